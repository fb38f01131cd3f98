#include "table/steps.h"

#include "base/utf8.h"
#include "base/wording.h"
#include "table/groups.h"

enum { LISTED_NUMBERS = 12 };

/* No number further from a bound than this can be a noisy spelling of it. */
static const double NOISE_REACH = 1e-6;

bool comparison_holds(double a, Comparison comparison, double b) {
    if (a != b && fabs(a - b) <= NOISE_REACH * (1 + fabs(b)) &&
        number_without_noise(a) == number_without_noise(b))
        a = b;
    switch (comparison) {
    case IS_LESS:
        return a < b;
    case IS_AT_MOST:
        return a <= b;
    case IS_MORE:
        return a > b;
    case IS_AT_LEAST:
        return a >= b;
    default:
        return (a == b) == (comparison == IS_EQUAL);
    }
}

/* Marks the groups of one value, and says whether there were any. */
static bool match_value(Run *run, const Column *column, const Groups *groups, const char *value,
                        bool *matched) {
    const Spelling typed = {value, strlen(value), cell_parse(slice_of(value), DECIMAL_POINT)};
    const double wanted = number_without_noise(cell_rank(typed.cell));
    bool found = false;
    for (size_t i = 0; i < groups->first_rows.count; i++) {
        const Row row = groups->first_rows.items[i];
        if ((!column->plain || column_cell(column, row).kind != CELL_NUMBER) &&
            utf8_equivalent(column_text(run, column, row), value))
            found = matched[i] = true;
    }
    /* 3.1 and 3.10 are two versions, and two long ids may round alike, but 5 is 5.0. */
    if (found && (column->keeps_spaces || spelling_is_long_id(&typed) ||
                  (!number_is_whole(wanted) && column_is_literal(column))))
        return true;
    for (size_t i = 0; i < groups->first_rows.count; i++)
        if (number_without_noise(cell_rank(column_cell(column, groups->first_rows.items[i]))) ==
            wanted)
            found = matched[i] = true;
    return found;
}

/* A value that is spelled as a label is no glob, and no slip even if no row that is left has it. */
static bool match_glob(Run *run, const Column *column, const Groups *groups, const char *glob,
                       bool *matched) {
    if (dictionary_find(column->dictionary, slice_of(glob)) != NO_CODE)
        return true;
    bool found = false;
    for (size_t i = 0; strpbrk(glob, "*?") && i < groups->first_rows.count; i++)
        if (utf8_matches_glob(column_text(run, column, groups->first_rows.items[i]), glob))
            found = matched[i] = true;
    return found;
}

static bool *match_rows(Run *run, const Column *column, const Strings *values, bool takes_globs,
                        Strings *unmatched) {
    Groups groups = groups_by_one(run, column);
    bool *matched = NEW_ARRAY(run, bool, groups.first_rows.count);
    FOR_EACH(const char *const, value, *values)
        if (!match_value(run, column, &groups, *value, matched) &&
            !(takes_globs && match_glob(run, column, &groups, *value, matched)))
            PUSH(run, *unmatched, *value);
    bool *rows = NEW_ARRAY(run, bool, column_length(column));
    for (size_t row = 0; row < column_length(column); row++)
        rows[row] = matched[codes_at(&groups.of_row, row)];
    groups_release(run, &groups);
    return rows;
}

bool *filter_match(Run *run, const Column *column, const Strings *values, Strings *unmatched) {
    return match_rows(run, column, values, false, unmatched);
}

bool *filter_require(Run *run, const Table *table, const Column *column, const Condition *equality,
                     const char *option) {
    Strings wanted = {0}, unmatched = {0};
    PUSH(run, wanted, column->keeps_spaces ? equality->operand : str_trim(run, equality->operand));
    bool *rows = filter_match(run, column, &wanted, &unmatched);
    if (unmatched.count)
        fail_data(run, table->name, filter_describe_values(run, column), "%s %s matches no row",
                  option, shell_word(run, equality->text));
    return rows;
}

const char *filter_describe_values(Run *run, const Column *column) {
    const Groups groups = groups_by_one(run, column);
    double least = INFINITY, most = -INFINITY;
    bool has_text = false;
    FOR_EACH(const Row, row, groups.first_rows) {
        const Cell cell = column_cell(column, *row);
        has_text |= cell.kind == CELL_TEXT;
        least = fmin(least, cell.number);
        most = fmax(most, cell.number);
    }
    if (!has_text && groups.first_rows.count > LISTED_NUMBERS)
        return str_format(run, "the values of %s run from %s to %s", quoted(run, column->name),
                          number_format(least).text, number_format(most).text);
    Strings values = {0};
    FOR_EACH(const Row, row, groups.first_rows)
        PUSH(run, values, column_text(run, column, *row));
    return str_format(run, "the values of %s are %s", quoted(run, column->name),
                      listed(run, &values));
}

static bool *compare_rows(Run *run, const Column *column, const Condition *condition) {
    double bound = 0;
    number_parse_typed(condition->operand, &bound);
    column_warn_of_doubt(run, column);
    bool *rows = NEW_ARRAY(run, bool, column_length(column));
    for (size_t row = 0; row < column_length(column); row++)
        rows[row] =
            comparison_holds(cell_rank(column_cell(column, row)), condition->comparison, bound);
    return rows;
}

static bool *test_rows(Run *run, const Column *column, const Condition *condition,
                       Strings *unmatched) {
    if (condition_has_bound(condition))
        return compare_rows(run, column, condition);
    Strings values = list_split(run, condition->operand);
    /* A value's exact spelling wins over its reading as a list. */
    if (dictionary_find(column->dictionary, slice_of(condition->operand)) != NO_CODE) {
        values.items[0] = condition->operand;
        values.count = 1;
    }
    bool *rows = match_rows(run, column, &values, true, unmatched);
    for (size_t row = 0; condition->comparison == IS_UNEQUAL && row < column_length(column); row++)
        rows[row] = !rows[row];
    return rows;
}

/* Excluding what a file lacks is harmless in a shared rule, unless it looks like a slip. */
static bool is_near_miss(Run *run, const Column *column, const char *value) {
    Strings labels = {0};
    for (Code code = 0; code < size_min(column->dictionary->spellings.count, 1000); code++)
        if (column_spelling(column, code)->cell.kind == CELL_TEXT)
            PUSH(run, labels, column_spelling(column, code)->text);
    const char *nearest = strlen(value) > 3 ? nearest_word(value, &labels) : NULL;
    return nearest && !str_equal(nearest, value);
}

/* "final" is neither above nor below 1, and its row must not vanish in silence. */
static void warn_of_uncompared(Run *run, const Table *table, const Column *column,
                               const Condition *condition, const Rows *rows) {
    size_t count = 0, first = 0;
    FOR_EACH(const Row, row, *rows)
        if (column_cell(column, *row).kind == CELL_TEXT && count++ == 0)
            first = *row;
    if (count && count < rows->count)
        run_warn(run, NULL, "--where %s leaves out %s whose %s is no number, the first %s at %s",
                 shell_word(run, condition->text), counted(run, count, "row"),
                 quoted(run, column->name), quoted(run, column_text(run, column, first)),
                 table_place(run, table, first));
}

static void narrow(Run *run, const Table *table, const Condition *condition, Rows *kept) {
    const Column *column = table_require(run, table, condition->column);
    Strings unmatched = {0};
    if (condition_has_bound(condition))
        warn_of_uncompared(run, table, column, condition, kept);
    bool *holds = test_rows(run, column, condition, &unmatched);
    size_t count = 0;
    for (size_t i = 0; i < kept->count; i++)
        if (holds[kept->items[i]])
            kept->items[count++] = kept->items[i];
    run_release(run, holds);
    if (count == 0)
        fail_data(run, table->name,
                  filter_describe_values(run, column_take(run, column, kept->items, kept->count)),
                  "--where %s keeps no row%s", shell_word(run, condition->text),
                  kept->count < table->rows ? " of those that the conditions before it keep" : "");
    if (unmatched.count &&
        (condition->comparison == IS_EQUAL || is_near_miss(run, column, unmatched.items[0])))
        run_warn(run, filter_describe_values(run, column), "--where %s: no row has %s",
                 shell_word(run, condition->text), listed(run, &unmatched));
    kept->count = count;
}

Rows filter_find(Run *run, const Table *table, const Conditions *conditions) {
    Rows kept = {0};
    RESERVE(run, kept, table->rows);
    for (; kept.count < table->rows; kept.count++)
        kept.items[kept.count] = (Row)kept.count;
    FOR_EACH(const Condition, condition, *conditions)
        narrow(run, table, condition, &kept);
    return kept;
}

Rows filter_find_possible(Run *run, const Table *records, const Conditions *conditions) {
    bool *is_left_out = NEW_ARRAY(run, bool, records->rows);
    FOR_EACH(const Condition, condition, *conditions) {
        const Column *column = table_find(records, condition->column);
        const bool *holds = column ? test_rows(run, column, condition, &(Strings){0}) : NULL;
        for (size_t row = 0; holds && row < records->rows; row++)
            is_left_out[row] |= !holds[row] && !column_is_blank(run, column, row);
    }
    Rows rows = {0};
    for (Row row = 0; row < records->rows; row++)
        if (!is_left_out[row])
            PUSH(run, rows, row);
    return rows;
}

void filter_warn_of_failed(Run *run, const Table *input, const Conditions *conditions) {
    const char *place = NULL, *lacked = NULL;
    size_t count = 0;
    FOR_EACH(const Failed, failed, input->failed) {
        const Rows rows = filter_find_possible(run, failed->records, conditions);
        if (rows.count && !count) {
            place = table_place(run, failed->records, rows.items[0]);
            lacked = failed->lacked;
        }
        count += rows.count;
    }
    if (count)
        run_warn(run, NULL, "%s", missing_words(run, count, lacked, place));
}

/* A loss must not get the % ticks of the accuracies that shared its column. */
static bool has_percent(const Column *column) {
    for (size_t row = 0; column->percent && row < column_length(column); row++)
        if (column_cell(column, row).percent)
            return true;
    return false;
}

Table *filter_rows(Run *run, Table *table, const Conditions *conditions) {
    if (!conditions->count)
        return table;
    const Rows kept = filter_find(run, table, conditions);
    Table *filtered = table_take(run, table, kept.items, kept.count);
    FOR_EACH(Column *const, column, filtered->columns)
        (*column)->percent = has_percent(*column);
    run_release(run, kept.items);
    filtered->unfiltered = table;
    return filtered;
}
