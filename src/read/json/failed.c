#include "read/json/rows.h"

static bool shares_a_key(const cJSON *record, const cJSON *model) {
    for (const cJSON *member = model->child; member && member->string; member = member->next)
        if (json_member(record, member->string))
            return true;
    return false;
}

/* As it has if the key of its list is spelled another way. */
static bool has_list(const cJSON *record) {
    FOR_EACH_CHILD(member, record)
        if (cJSON_IsArray(member) && json_has_number(member))
            return true;
    return false;
}

/* The key under which the records of that level have their results; NULL if there is not one. */
static const char *results_key(const TablePath *path, size_t at) {
    const Level *below = at + 1 < path->levels.count ? &path->levels.items[at + 1] : NULL;
    if (at + 1 < path->depth)
        return below->key;
    return below && below->parent != path->end ? below->parent->string : NULL;
}

/* Among words, and on a log's first line, there may also stand settings, which are no records. */
static bool has_failed(const Level *level, const char *key, const cJSON *child) {
    const bool is_item = !child->string && level->kind == LEVEL_LIST;
    if (!cJSON_IsObject(child))
        return !child->child && !json_holds_numbers(child) &&
               (is_item || (child->string && level->kind == LEVEL_NUMBERS &&
                            strpbrk(child->string, "0123456789")));
    if (is_item)
        return shares_a_key(child, level->child) || has_list(child);
    const cJSON *results = key ? json_member(child, key) : NULL;
    return level->name && results && !results->child && !cJSON_IsNumber(results);
}

void json_add_failed(RowWriter *writer, const char *lacked) {
    Run *run = writer->run;
    Table *table = writer->table;
    if (!table->failed.count)
        PUSH(run, table->failed,
             (Failed){table_create(run, table->name), str_format(run, "%s", lacked)});
    const char *place = writer->place;
    writer->is_unique = true;
    writer->table = table->failed.items->records;
    json_end_row(writer);
    table_pad(run, writer->table);
    writer->table = table;
    writer->place = place;
}

void json_add_if_failed(RowWriter *writer, const TablePath *path, size_t at, const cJSON *child) {
    const char *key = results_key(path, at);
    if (!writer->is_trial && has_failed(&path->levels.items[at], key, child))
        json_add_failed(writer, key ? key : path->value_name);
}
