/* Which values that gave no rows are failed runs, and not settings or a log's first line. */
#include "read/json/rows.h"

/* Another value of the same list or object, where one is at hand. */
static const cJSON *neighbour_of(const cJSON *node) {
    return node->next ? node->next : node->prev != node ? node->prev : NULL;
}

/* It has a list if that list's key is spelled another way. */
static bool is_like_the_records(const Table *table, const cJSON *item) {
    FOR_EACH_CHILD(member, item)
        if (table_exact(table, member->string) || json_member(neighbour_of(item), member->string) ||
            (cJSON_IsArray(member) && json_has_number(member)))
            return true;
    return false;
}

static bool is_empty(const cJSON *node) {
    return !node->child && !json_holds_numbers(node);
}

static bool has_failed(const Table *table, const cJSON *child) {
    const cJSON *neighbour = neighbour_of(child);
    if (!child->string)
        return cJSON_IsObject(child) ? is_like_the_records(table, child) : is_empty(child);
    for (const cJSON *member = child->child; member && member->string; member = member->next) {
        const cJSON *usual = json_member(neighbour, member->string);
        if (is_empty(member) && usual && usual->child)
            return true;
    }
    return is_empty(child) && json_key_has_digit(child) && neighbour &&
           strncmp(child->string, neighbour->string, strcspn(child->string, "0123456789")) == 0;
}

void json_add_if_failed(RowWriter *writer, const cJSON *child) {
    Run *run = writer->run;
    Table *table = writer->table;
    if (!has_failed(table, child))
        return;
    if (!table->failed.count)
        PUSH(run, table->failed, (Failed){table_create(run, table->name), NULL});
    const char *place = writer->place;
    writer->is_unique = true;
    writer->table = table->failed.items->records;
    json_end_row(writer);
    table_pad(run, writer->table);
    writer->table = table;
    writer->place = place;
}
