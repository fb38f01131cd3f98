/* Several files are stacked, which is wrong for one that only describes the rows of another. */
#include "chart/check/check.h"

static bool any_file_has(const Table *table, const char *name) {
    for (size_t i = 0; i < table->files.count; i++)
        if (table_find(table->files.items[i], name))
            return true;
    return false;
}

/* The first of those names that other files have, if this one has none of them; else NULL. */
static const char *lacked_by(const Table *table, const Table *file, const Strings *names) {
    for (size_t i = 0; i < names->count; i++)
        if (table_find(file, names->items[i]))
            return NULL;
    for (size_t i = 0; i < names->count; i++)
        if (any_file_has(table, names->items[i]))
            return names->items[i];
    return NULL;
}

void check_stacked_files(Run *run, const Table *table, const Mapping *mapping) {
    Strings xs = {0}, ys = {0};
    /* Beside words, a row with no x is drawn all the same. */
    if (!column_has_text(mapping->x))
        PUSH(run, xs, mapping->x->name);
    if (!mapping->variable)
        PUSH(run, ys, mapping->y->name);
    else
        FOR_EACH(const Spelling, spelling, mapping->variable->dictionary->spellings)
            PUSH(run, ys, spelling->text);
    for (size_t i = 0; i < table->files.count; i++) {
        const Table *file = table->files.items[i];
        const char *lacked = lacked_by(table, file, &ys);
        lacked = lacked ? lacked : lacked_by(table, file, &xs);
        if (lacked) {
            run_warn(run,
                     str_format(run,
                                "files are stacked; --join %s adds its columns to the others' rows",
                                shell_word(run, file->name)),
                     "%s has no column %s, so none of its rows is drawn", file->name,
                     quoted(run, lacked));
            return;
        }
    }
}
