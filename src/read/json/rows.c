#include "read/json/rows.h"

#include "table/names.h"

static void add_value(RowWriter *writer, const char *name, const cJSON *node) {
    const size_t length = writer->name.count, columns = writer->table->columns.count;
    buffer_add_text(writer->run, &writer->name, name);
    if (cJSON_IsObject(node)) {
        buffer_add_char(writer->run, &writer->name, '.');
        FOR_EACH_CHILD(member, node)
            add_value(writer, member->string, member);
        lookups_count(writer->run, &writer->lookups, writer->table, writer->name.items,
                      writer->table->columns.count - columns);
    } else if (!lookups_exclude(&writer->lookups, buffer_text(&writer->name))) {
        json_add_cell(writer, writer->name.count ? writer->name.items : "index", node);
    }
    buffer_truncate(&writer->name, length);
}

void json_add_row(RowWriter *writer, const Strands *strands) {
    json_begin_row(writer);
    FOR_EACH(const Strand, strand, *strands) {
        if (cJSON_IsNumber(strand->node) && *strand->name)
            json_add_cell(writer, strand->name, strand->node);
        else
            add_value(writer, strand->name, strand->node);
    }
    json_end_row(writer);
}

void json_add_record(RowWriter *writer, const cJSON *record, const PathStep *step) {
    json_begin_row(writer);
    FOR_EACH_CHILD(member, record)
        if (step_admits(step, member->string))
            add_value(writer, member->string, member);
    json_end_row(writer);
}

static void bind(RowWriter *writer, const char *name, const cJSON *scalar) {
    PUSH(writer->run, writer->bindings, (Binding){.name = name, .node = scalar});
}

/* A metric beside a table is its summary, which would only pass for one more curve. */
static bool is_label(const cJSON *member) {
    const NameKind kind = cJSON_IsNumber(member) ? name_kind(member->string) : NAME_OTHER;
    return !json_is_container(member) && (!means_measure(kind) || kind == NAME_CONTROL);
}

void json_bind_members(RowWriter *writer, const cJSON *record, const PathStep *next) {
    const bool walks_keys = next->kind == PATH_ROWS && !next->key;
    FOR_EACH_CHILD(member, record) {
        const bool is_row = walks_keys && step_admits(next, member->string) &&
                            (next->listed || json_key_has_digit(member));
        if (!is_row && is_label(member))
            bind(writer, member->string, member);
    }
    FOR_EACH_CHILD(group, record) {
        if (!cJSON_IsObject(group) || !json_names_settings(group->string))
            continue;
        FOR_EACH_CHILD(setting, group)
            if (is_label(setting) && !json_member(record, setting->string))
                bind(writer, setting->string, setting);
    }
}

static const cJSON *member_at(const cJSON *object, const char *path) {
    for (const cJSON *member = object->child; member && member->string; member = member->next) {
        const char *rest = str_starts(path, member->string) ? path + strlen(member->string) : "?";
        const cJSON *found = !*rest ? member : *rest == '.' ? member_at(member, rest + 1) : NULL;
        if (found)
            return found;
    }
    return NULL;
}

static bool has_key(const cJSON *node, const char *key) {
    FOR_EACH_CHILD(child, node)
        if (has_key(child, key))
            return true;
    return str_equal(node->string, key);
}

/* A scalar must neither hide a key on the way, nor fill the gaps in a column of its name below. */
static void bind_field(RowWriter *writer, const cJSON *object, const PathStep *next,
                       const char *name) {
    const cJSON *field = member_at(object, name);
    if (!field || json_is_container(field) || json_is_bound_key(writer, name))
        return;
    FOR_EACH_CHILD(member, object)
        if (step_admits(next, member->string) && (member != field || next->key) &&
            has_key(member, name))
            return;
    bind(writer, name, field);
}

void json_bind_fields(RowWriter *writer, const cJSON *object, const PathStep *next) {
    const ReadOptions *options = writer->options;
    for (size_t i = 0; i < options->beside.count; i++)
        bind_field(writer, object, next, options->beside.items[i]);
    for (size_t i = 0; next->kind != PATH_END && i < options->wanted.count; i++)
        bind_field(writer, object, next, options->wanted.items[i]);
    /* {"layer": 3, "scores": [...]} tells its file or its run from the others. */
    if (next->key && cJSON_IsNumber(json_member(object, "layer")))
        bind_field(writer, object, next, "layer");
}
