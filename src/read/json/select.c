#include "read/json/rows.h"

#include "base/number.h"

Selector selector_parse(Run *run, const char *path) {
    Selector selector = {0};
    const Strings steps = str_split(run, path, '.');
    for (size_t i = 0; i < steps.count; i++)
        if (*steps.items[i])
            PUSH(run, selector, pattern_parse(run, steps.items[i], STAR_MATCHES_ANYTHING));
    return selector;
}

static JsonLayout final_layout(const RowWriter *writer, const cJSON *node) {
    if (cJSON_IsArray(node))
        return json_array_layout(node);
    if (!cJSON_IsObject(node))
        return LAYOUT_ROW;
    const JsonLayout layout = json_object_layout(node);
    const bool is_row_of_lists = layout == LAYOUT_ARRAYS &&
                                 (json_has_number(node) || writer->options->keeps_lists) &&
                                 !json_position_member(node, true);
    return is_row_of_lists ? LAYOUT_ROW : layout;
}

static void walk(RowWriter *writer, const Selector *selector, size_t step, const cJSON *node,
                 const char *value_name);

/* `before` is the number of rows before that item was walked. */
static void count_record(RowWriter *writer, const cJSON *item, size_t before) {
    if (item->string || !cJSON_IsObject(item) || writer->is_trial)
        return;
    writer->met_lists |= writer->table->rows > before + 1;
    if (writer->table->rows == before)
        json_add_failed(writer, writer->options->select);
}

static void walk_into(RowWriter *writer, const Selector *selector, size_t step, const char *key,
                      const cJSON *child, const char *value_name) {
    Run *run = writer->run;
    const Pattern *pattern = &selector->items[step];
    Slice *taken = pattern_match(run, pattern, key);
    if (!taken)
        return;
    const size_t bound = writer->bindings.count, path = json_enter(writer, key);
    /* An array's item is known by its own members, as an object's is by its key. */
    if (!child->string && step + 1 < selector->count)
        json_bind_members(writer, child);
    const size_t captures = writer->bindings.count;
    for (size_t i = 0; i < pattern->count; i++)
        if (pattern->items[i].kind == PIECE_NAME)
            PUSH(run, writer->bindings,
                 (Binding){pattern->items[i].text, str_copy(run, taken[i].start, taken[i].length),
                           NULL});
    run_release(run, taken);
    const bool names_value = pattern_is_literal(pattern) && child->string;
    const size_t end = writer->bindings.count, rows = writer->table->rows;
    walk(writer, selector, step + 1, child, names_value ? key : value_name);
    count_record(writer, child, rows);
    for (size_t i = captures; i < end; i++)
        run_release(run, (char *)writer->bindings.items[i].text);
    writer->bindings.count = bound;
    buffer_truncate(&writer->path, path);
}

static void walk(RowWriter *writer, const Selector *selector, size_t step, const cJSON *node,
                 const char *value_name) {
    json_bind_fields(writer, node);
    if (step == selector->count) {
        /* In 'layer.{layer}' the last plain key cannot name the value too. */
        for (size_t i = 0; i < writer->bindings.count; i++)
            if (str_equal(writer->bindings.items[i].name, value_name))
                value_name = "value";
        json_add_rows(writer, node, final_layout(writer, node), value_name);
        return;
    }
    size_t index = 0;
    for (const cJSON *child = node->child; child; child = child->next, index++)
        walk_into(writer, selector, step,
                  child->string ? child->string : number_format((double)index).text, child,
                  value_name);
}

void selector_walk(RowWriter *writer, const Selector *selector, const cJSON *root) {
    const size_t bound = writer->bindings.count;
    walk(writer, selector, 0, root, "value");
    writer->bindings.count = bound;
}

bool selector_counts_items(const Selector *selector) {
    if (!selector->count)
        return false;
    const Pattern *first = &selector->items[0];
    return pattern_is_literal(first) ? is_digit(first->items[0].text[0])
                                     : first->count > 1 || first->items[0].kind == PIECE_NAME;
}

void selector_walk_item(RowWriter *writer, const Selector *selector, const cJSON *item,
                        size_t index) {
    const Pattern *first = selector->count ? &selector->items[0] : NULL;
    if (first && (!pattern_is_literal(first) || is_digit(first->items[0].text[0]))) {
        walk_into(writer, selector, 0, number_format((double)index).text, item, "value");
        return;
    }
    const size_t bound = writer->bindings.count, rows = writer->table->rows;
    if (first)
        json_bind_members(writer, item);
    selector_walk(writer, selector, item);
    count_record(writer, item, rows);
    writer->bindings.count = bound;
}
