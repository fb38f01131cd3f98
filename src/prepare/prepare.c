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

const Table *prepare_table(Run *run, const Table *input, const PrepareOptions *options,
                           const char *x, const Strings *wanted) {
    Table *table = table_view(run, input);
    bool needs_layer = !x;
    for (size_t i = 0; i < wanted->count; i++)
        needs_layer |= name_is_layer(wanted->items[i]) && !table_find(table, wanted->items[i]);
    if (needs_layer)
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
