#include "read/json/writer.h"

#include "base/wording.h"

/* A field is a lookup once it has this many keys, and this many times as many as one record has. */
enum { MANY_KEYS = 500, SPARSENESS = 8 };

static bool may_want_all(const Strings *wanted, const char *prefix) {
    for (size_t i = 0; i < wanted->count; i++) {
        const char *name = wanted->items[i];
        const size_t literal = strcspn(name, "*{");
        if (name[literal] && strncmp(name, prefix, size_min(literal, strlen(prefix))) == 0)
            return true;
    }
    return false;
}

void lookups_count(Run *run, Lookups *lookups, const Table *table, const char *prefix,
                   size_t added) {
    if (!lookups->wanted || !added)
        return;
    lookups->prefixes = lookups->prefixes ? lookups->prefixes : dictionary_create(run);
    const Code code = dictionary_intern(run, lookups->prefixes, slice_of(prefix));
    if (code == lookups->fields.count)
        PUSH(run, lookups->fields, (Field){0});
    Field *field = &lookups->fields.items[code];
    field->columns += added;
    field->widest = size_max(field->widest, added);
    if (field->is_lookup || field->columns < size_max(MANY_KEYS, SPARSENESS * field->widest))
        return;
    /* An object that holds a lookup has added its columns too, but is none itself. */
    for (size_t i = 0; i < lookups->found.count; i++)
        if (str_starts(lookups->found.items[i], prefix))
            return;
    field->is_lookup = true;
    if (!may_want_all(lookups->wanted, prefix))
        PUSH(run, lookups->found, lookups->prefixes->spellings.items[code].text);
    FOR_EACH(Column *const, column, table->columns)
        if (!(*column)->is_unread && lookups_exclude(lookups, (*column)->name))
            column_stop_reading(run, *column);
}

bool lookups_exclude(const Lookups *lookups, const char *name) {
    bool is_under = false;
    for (size_t i = 0; i < lookups->found.count && !is_under; i++)
        is_under = str_starts(name, lookups->found.items[i]);
    for (size_t i = 0; is_under && i < lookups->wanted->count; i++)
        if (str_equal_folded(lookups->wanted->items[i], name))
            return false;
    return is_under;
}

Table *lookups_remove(Run *run, const Lookups *lookups, Table *table) {
    ColumnList excluded = {0};
    for (size_t i = 0; i < table->columns.count; i++)
        if (lookups_exclude(lookups, table->columns.items[i]->name))
            PUSH(run, excluded, table->columns.items[i]);
    for (size_t i = 0; !lookups->wanted->count && i < lookups->found.count; i++)
        run_note(run, "-y can name one of them",
                 "not read: %s*, whose keys differ from record to record", lookups->found.items[i]);
    return excluded.count ? table_without(run, table, &excluded) : table;
}
