/* Notes that another --unit, or none, would suit the rows better. */
#include "chart/check/check.h"

#include "table/names.h"
#include "table/steps.h"

/* Whether each value of `id` that has a row has one of its own among the partners too. Without
 * `is_partner`, any other row is one. */
static bool pairs_up(Run *run, const Groups *partners, const Column *id, const bool *is_partner) {
    Groups pairs = groups_refine(run, partners, &(ColumnList){&id, 1, 1});
    bool *has_partner = NEW_ARRAY(run, bool, pairs.first_rows.count);
    for (size_t row = 0; row < pairs.of_row.count; row++) {
        const Code pair = codes_at(&pairs.of_row, row);
        has_partner[pair] |= is_partner ? is_partner[row] : row != pairs.first_rows.items[pair];
    }
    bool all = pairs.first_rows.count > partners->first_rows.count;
    for (size_t i = 0; i < pairs.first_rows.count; i++)
        all &= has_partner[i];
    groups_release(run, &pairs);
    run_release(run, has_partner);
    return all;
}

/* As `sample` does beside `prompt`. Beside `seed`, it names items. */
static bool counts_draws_of(const Column *counter, const Column *id) {
    return name_may_count_draws(counter->name) && name_kind(id->name) != NAME_SEED;
}

/* --unit would pair by one of two crossed ids, and lose sight of the other. */
static bool is_crossed(Run *run, const Mapping *mapping, const Column *id) {
    for (size_t i = 0; i < mapping->ids.count; i++) {
        const Column *other = mapping->ids.items[i];
        if (other != id && !counts_draws_of(other, id) &&
            groups_vary_by(run, &(ColumnList){&id, 1, 1}, other) &&
            groups_vary_by(run, &(ColumnList){&other, 1, 1}, id))
            return true;
    }
    return false;
}

void note_pairs(Run *run, const Mapping *mapping, const Condition *condition, const char *option) {
    if (!condition->column || mapping->ignores_ids || !mapping->ids.count)
        return;
    const Column *column = table_require(run, mapping->table, condition->column);
    const bool *is_partner =
        str_equal(option, "--baseline") && baseline_is_previous(column, condition)
            ? NULL
            : filter_require(run, mapping->table, column, condition, option);
    const ColumnList shared = mapping_partner_columns(run, mapping, column);
    Groups partners = groups_by(run, &shared, mapping->table->rows);
    for (size_t i = 0; i < mapping->ids.count; i++) {
        if (pairs_up(run, &partners, mapping->ids.items[i], is_partner) &&
            !is_crossed(run, mapping, mapping->ids.items[i])) {
            const char *name = shell_word(run, mapping->ids.items[i]->name);
            run_note(run, NULL, "each %s is in %s too; if those rows are pairs, add --unit %s",
                     name,
                     is_partner ? shell_word(run, condition->text)
                                : str_format(run, "the previous %s", column->name),
                     name);
            break;
        }
    }
    groups_release(run, &partners);
}

/* The means of three seeds on the same prompts do not show how much the prompts vary. */
void note_crossed_units(Run *run, const MappedRows *rows) {
    const Mapping *mapping = &rows->mapping;
    for (size_t i = 0; mapping->unit && i < mapping->ids.count; i++) {
        const Column *id = mapping->ids.items[i];
        if (id == mapping->unit || counts_draws_of(id, mapping->unit))
            continue;
        Groups own = groups_refine(run, &rows->points, &(ColumnList){&id, 1, 1});
        if (own.first_rows.count > rows->points.first_rows.count &&
            groups_vary(run, &own, mapping->unit, rows->y))
            run_note(run, "without --unit, the band allows for that too",
                     "the %s share their %s, so the band leaves out how much those vary",
                     name_of_items(run, mapping->unit->name), name_of_items(run, id->name));
        groups_release(run, &own);
    }
}
