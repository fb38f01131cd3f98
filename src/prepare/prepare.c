#include "prepare/prepare.h"

#include "prepare/filter.h"
#include "prepare/layers.h"

void prepare_check_options(Run *run, const PrepareOptions *options) {
    for (size_t i = 0; i < options->derive.count; i++)
        expression_parse(run, options->derive.items[i]);
}

const Table *prepare_table(Run *run, const Table *input, const PrepareOptions *options,
                           const MappingOptions *mapping) {
    Table *table = table_view(run, input);
    if (mapping->x ? str_equal(mapping->x, "layer") : !names_grouping(mapping))
        modules_split(run, table);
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
