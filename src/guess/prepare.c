#include "guess/guess.h"

#include "base/number.h"
#include "base/wording.h"
#include "table/names.h"

static bool asks_for_parts(const Table *table, const Strings *wanted) {
    FOR_EACH(const char *const, name, *wanted)
        if (!table_find(table, *name) &&
            (word_listed(slice_of(*name), "sublayer|stem") ||
             (means_key(name_kind(*name)) && !str_equal(*name, "index"))))
            return true;
    return false;
}

static bool captures_layers(const Strings *wanted) {
    FOR_EACH(const char *const, name, *wanted)
        if (strstr(*name, "{layer}"))
            return true;
    return false;
}

/* Guessing must see the column k, so the rows are repeated here and scored later. */
static Table *repeat_for_each_k(Run *run, Table *table, const Percents *percents) {
    const size_t count = table->rows * percents->count;
    check_row_limit(run, count, table->name);
    Column *own = table_exact(table, K_COLUMN);
    if (own) {
        own->name = table_unused_name(run, table, own->name);
        run_note(run, NULL, "--mink makes the column k, so the file's own is called %s", own->name);
    }
    Row *rows = NEW_ARRAY(run, Row, count);
    for (size_t i = 0; i < count; i++)
        rows[i] = (Row)(i % table->rows);
    Table *repeated = table_take(run, table, rows, count);
    run_release(run, rows);
    Column *k = table_add_column(run, repeated, K_COLUMN);
    for (size_t i = 0; i < percents->count; i++)
        column_add_repeated(run, k, slice_of(number_format(percents->items[i]).text), table->rows);
    return repeated;
}

/* Lists of log-probabilities are left for --mink to score. */
bool holds_lists_to_draw(const Column *column) {
    return !column->consumed && column_has_lists(column) && !name_is_log_probability(column->name);
}

/* Those that -y names; or else the first with fractions, if no other column has any. */
static const Column *lists_to_draw(Run *run, const Table *table, const char *y) {
    const Column *first = y ? table_find(table, table_split_names(run, table, y).items[0]) : NULL;
    for (size_t i = 0; !y && i < table->columns.count; i++) {
        const Column *column = table->columns.items[i];
        if (column->fractional_spellings || (column->plain && !column->is_free_text))
            return NULL;
        if (!first && holds_lists_to_draw(column) && strchr(column_text(run, column, 0), '.'))
            first = column;
    }
    return first && holds_lists_to_draw(first) ? first : NULL;
}

const Table *prepare_table(Run *run, const Table *input, const Settings *settings,
                           const Strings *wanted) {
    const PrepareOptions *options = &settings->prepare;
    Table *table = pivot_undo(run, table_view(run, input), wanted);
    table_fill_merged(run, table);
    const Column *lists =
        settings->read.keeps_lists ? NULL : lists_to_draw(run, table, settings->mapping.y);
    table = lists ? table_explode(run, table, lists) : table;
    /* A command that has all its columns already, or takes the layer from their names, is left as
     * it is. */
    const bool is_asked = asks_for_parts(table, wanted);
    if ((is_asked || !settings->mapping.x) && !captures_layers(wanted))
        labels_split(run, table, is_asked);
    if (strings_contain(wanted, "index"))
        table_add_index(run, table);
    layers_read_numbers(run, table);
    if (options->copies.count)
        table = repeat_for_each_k(run, table, &options->copies);
    for (size_t i = 0; i < options->derive.count; i++) {
        const Expression expression = expression_parse(run, options->derive.items[i]);
        derive_column(run, table, &expression);
    }
    filter_warn_of_failed(run, input, &options->where);
    table = filter_rows(run, table, &options->where);
    /* With "embed" filtered out, the other layers' names may be numbers after all. */
    layers_read_numbers(run, table);
    return table;
}
