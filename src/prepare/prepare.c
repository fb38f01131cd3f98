#include "prepare/prepare.h"

#include "prepare/filter.h"
#include "prepare/layers.h"
#include "table/names.h"

void prepare_add_operands(Run *run, const PrepareOptions *options, Strings *wanted) {
    for (size_t i = 0; i < options->derive.count; i++) {
        const Expression expression = expression_parse(run, options->derive.items[i]);
        for (size_t j = 0; j < expression.steps.count; j++)
            if (expression.steps.items[j].kind == STEP_COLUMN)
                PUSH(run, *wanted, expression.steps.items[j].column);
    }
}

/* A command that has all its columns already, or takes the layer from their names, is left as it
 * is. */
static bool needs_splitting(const Table *table, const char *x, const Strings *wanted) {
    bool needs = !x;
    for (size_t i = 0; i < wanted->count; i++) {
        const char *name = wanted->items[i];
        if (strstr(name, "{layer}"))
            return false;
        needs |= !table_find(table, name) &&
                 (word_listed(slice_of(name), "sublayer|stem") ||
                  (kind_is_key(name_kind(name)) && !str_equal(name, "index")));
    }
    return needs;
}

const Table *prepare_table(Run *run, const Table *input, const PrepareOptions *options,
                           const char *x, const Strings *wanted) {
    Table *table = pivot_undo(run, table_view(run, input), wanted);
    if (needs_splitting(table, x, wanted))
        labels_split(run, table);
    if (strings_contain(wanted, "index"))
        table_add_index(run, table);
    layers_read_numbers(run, table);
    for (size_t i = 0; i < options->derive.count; i++) {
        const Expression expression = expression_parse(run, options->derive.items[i]);
        derive_column(run, table, &expression);
    }
    table = filter_rows(run, table, &options->where);
    /* With "embed" filtered out, the other layers' names may be numbers after all. */
    layers_read_numbers(run, table);
    return table;
}
