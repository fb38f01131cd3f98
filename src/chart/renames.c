#include "chart/naming.h"

static bool is_for(const Rename *rename, const Column *column) {
    return column && str_equal(rename->column, column->name);
}

bool rename_matches(const Rename *rename, const Table *table) {
    const char *rule = rename->rule;
    for (size_t i = 0; i < table->columns.count; i++) {
        const Column *column = table->columns.items[i];
        for (const char *end = strchr(rule, '='); end; end = strchr(end + 1, '=')) {
            const Slice old = {rule, (size_t)(end - rule)};
            const bool names_column = !rename->column && slice_is(old, column->name),
                       may_name_value = !rename->column || is_for(rename, column);
            if (names_column ||
                (may_name_value && dictionary_find(column->dictionary, old) != NO_CODE))
                return true;
        }
    }
    return false;
}

/* A value that is itself spelled COL:OLD keeps the rule for itself. */
static Rename resolved(Run *run, Rename rename, const Table *table) {
    const char *rule = rename.rule;
    if (rename_matches(&rename, table))
        return rename;
    for (const char *colon = strchr(rule, ':'); colon && strchr(colon, '=');
         colon = strchr(colon + 1, ':')) {
        const Column *column = table_find(table, str_copy(run, rule, (size_t)(colon - rule)));
        if (column)
            return (Rename){colon + 1, rename.optional, column->name};
    }
    return rename;
}

const ChartOptions *renames_resolve(Run *run, const ChartOptions *options, const Table *table) {
    ChartOptions *own = NEW(run, ChartOptions);
    *own = *options;
    own->rename = (Renames){0};
    FOR_EACH(const Rename, rename, options->rename)
        PUSH(run, own->rename, resolved(run, *rename, table));
    return own;
}

const char *renamed(const ChartOptions *options, const Column *column, const char *original) {
    const char *general = NULL;
    for (size_t i = options->rename.count; i-- > 0;) {
        const Rename *rename = &options->rename.items[i];
        const char *name = rename_new_name(rename, original);
        if (name && is_for(rename, column))
            return name;
        general = general || rename->column ? general : name;
    }
    return general;
}

bool renames_single_out(const ChartOptions *options, const Column *column) {
    FOR_EACH(const Rename, rename, options->rename)
        if (is_for(rename, column))
            return true;
    return false;
}

const Column *labelling_column(Run *run, const ChartOptions *options, const Table *table,
                               const Column *column) {
    for (size_t i = options->labels.count; i-- > 0;)
        if (str_equal_folded(options->labels.items[i].column, column->name))
            return table_require(run, table, options->labels.items[i].text_column);
    return NULL;
}
