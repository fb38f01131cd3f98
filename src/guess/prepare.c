#include "guess/guess.h"

#include "base/wording.h"
#include "guess/steps.h"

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

/* Guessing must see a column such as k, so the rows are repeated here and scored later. */
static Table *repeat_rows(Run *run, Table *table, const Copies *copies) {
    const size_t count = table->rows * copies->values.count;
    check_row_limit(run, count, table->name);
    Column *own = table_exact(table, copies->column);
    if (own) {
        own->name = table_unused_name(run, table, own->name);
        run_note(run, NULL, "%s makes the column %s, so the file's own is called %s",
                 copies->option, copies->column, own->name);
    }
    Row *rows = NEW_ARRAY(run, Row, count);
    for (size_t i = 0; i < count; i++)
        rows[i] = (Row)(i % table->rows);
    Table *repeated = table_take(run, table, rows, count);
    run_release(run, rows);
    Column *made = table_add_column(run, repeated, copies->column);
    FOR_EACH(const char *const, value, copies->values)
        column_add_repeated(run, made, slice_of(*value), table->rows);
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

const char *capture_behind(const RowSteps *steps, const char *name) {
    const size_t at = strings_find(&steps->late_names, name);
    return at < steps->late_names.count ? steps->captures.items[at] : NULL;
}

RowSteps row_steps_of(Run *run, const Table *table, const Settings *settings) {
    RowSteps steps = {.where = {0}};
    Strings captured = {0};
    add_pattern_names(run, settings->mapping.y ? settings->mapping.y : "", &captured);
    FOR_EACH(const char *const, name, captured) {
        if (!table_find(table, *name) && !table_find(table, settings->mapping.y)) {
            PUSH(run, steps.late_names, *name);
            PUSH(run, steps.captures, *name);
        }
    }
    FOR_EACH(const char *const, text, settings->prepare.derive) {
        const Expression expression = expression_parse(run, *text);
        const char *capture = NULL;
        FOR_EACH(const Step, step, expression.steps)
            if (!capture && step->kind == STEP_COLUMN)
                capture = capture_behind(&steps, step->column);
        PUSH(run, *(capture ? &steps.late_derive : &steps.derive), expression);
        if (capture) {
            PUSH(run, steps.late_names, expression.name);
            PUSH(run, steps.captures, capture);
        }
    }
    FOR_EACH(const Condition, condition, settings->prepare.where)
        PUSH(run, *(capture_behind(&steps, condition->column) ? &steps.late_where : &steps.where),
             *condition);
    return steps;
}

const Table *prepare_table(Run *run, const Table *input, const Settings *settings,
                           const Strings *wanted) {
    const PrepareOptions *options = &settings->prepare;
    Table *table = pivot_undo(run, table_view(run, input), wanted);
    table_fill_merged(run, table);
    ARRAY(Join) joins = {0};
    FOR_EACH(const Table *const, other, input->joins)
        PUSH(run, joins, table_join(run, table, *other));
    FOR_EACH(const Condition, split, options->split)
        table_split_labels(run, table, split);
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
    const RowSteps steps = row_steps_of(run, table, settings);
    FOR_EACH(const Copies, copies, options->copies)
        table = repeat_rows(run, table, copies);
    FOR_EACH(const Expression, expression, steps.derive)
        derive_column(run, table, expression);
    filter_warn_of_failed(run, input, &steps.where);
    FOR_EACH(const Join, join, joins)
        table = join_review(run, join, table, &steps.where);
    table = filter_rows(run, table, &steps.where);
    /* With "embed" filtered out, the other layers' names may be numbers after all. */
    layers_read_numbers(run, table);
    return table;
}
