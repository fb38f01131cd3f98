#include "read/json/likeness.h"

#include "read/json/columns.h"
#include "table/names.h"
#include "table/words.h"

enum { COMPARED_KEYS = 64, FEWEST_NUMBERED = 3 };

/* 0.5, layer_3, step_2000 and 3-7; but neither f1 nor layer_3_acc. */
static bool is_numbered(const char *key) {
    NumberedName parts;
    if (!name_split_number(key, 0, &parts))
        return false;
    const Words words = words_of(parts.before);
    if (*key == '(')
        return true;
    if (!words.count)
        return !parts.after.start[strspn(parts.after.start, "0123456789.,-_ ()e")];
    char last[16] = "";
    memcpy(last, words.items[words.count - 1].start,
           size_min(words.items[words.count - 1].length, sizeof last - 1));
    const bool ends_in_number = !parts.after.start[strspn(parts.after.start, "0123456789.")];
    return (name_split_layer(key, &parts) || (ends_in_number && kind_is_key(name_kind(last)))) &&
           ((words.count == 1 && !parts.after.length) || !kind_is_measure(name_kind(key)));
}

LevelKind level_kind(const cJSON *node) {
    size_t count = 0, digits = 0, containers = 0;
    const cJSON *first = NULL, *last = NULL;
    for (const cJSON *member = node->child; member && member->string && count < COMPARED_KEYS;
         member = member->next, count++) {
        if (!strpbrk(member->string, "0123456789"))
            continue;
        digits++;
        containers += json_is_container(member);
        first = first ? first : member;
        last = member;
    }
    const bool are_many =
        2 * digits > count || (digits > 1 && 2 * digits == count) || containers >= FEWEST_NUMBERED;
    return cJSON_IsArray(node)                                                   ? LEVEL_LIST
           : are_many && is_numbered(first->string) && is_numbered(last->string) ? LEVEL_NUMBERS
                                                                                 : LEVEL_WORDS;
}

Form item_form(const cJSON *node, bool keeps_lists) {
    if (cJSON_IsObject(node))
        return node->child ? FORM_RECORDS : FORM_NONE;
    if (cJSON_IsArray(node))
        return (keeps_lists ? json_is_flat(node) : json_is_pair(node)) ? FORM_VALUES : FORM_NONE;
    return FORM_VALUES;
}

/* Two thirds of their keys are shared, or one has all of the other's. */
bool records_alike(const cJSON *a, const cJSON *b) {
    size_t shared = 0, count = 0, other_count = 0;
    for (const cJSON *member = a->child, *other = b->child;
         (member || other) && size_max(count, other_count) < COMPARED_KEYS;) {
        const cJSON *same = !member ? NULL
                            : other && str_equal(member->string, other->string)
                                ? other
                                : json_member(b, member->string);
        shared += same && (cJSON_IsObject(same) == cJSON_IsObject(member) || cJSON_IsNull(same) ||
                           cJSON_IsNull(member));
        count += member != NULL;
        other_count += other != NULL;
        member = member ? member->next : NULL;
        other = other ? other->next : NULL;
    }
    return 3 * shared >= 2 * size_max(count, other_count) ||
           (shared > 1 && shared == size_min(count, other_count));
}

/* The first item of that form that holds numbers. */
static const cJSON *first_item(const cJSON *node, Form form, bool keeps_lists) {
    const cJSON *item;
    cJSON_ArrayForEach(item, node)
        if (item_form(item, keeps_lists) == form && json_holds_numbers(item) &&
            (!item->string || strpbrk(item->string, "0123456789")))
            return item;
    return NULL;
}

Level row_level(const cJSON *end, Form form, bool keeps_lists) {
    const cJSON *rows = form == FORM_VALUES || form == FORM_RECORDS ? end
                        : form == FORM_KEYED_COLUMNS                ? json_first_keyed_column(end)
                                                                    : NULL;
    for (const cJSON *list = end->child; form == FORM_ARRAYS && list; list = list->next)
        if (cJSON_IsArray(list) && json_is_flat(list) &&
            (!rows || json_count(list) > json_count(rows)))
            rows = list;
    return (Level){.kind = cJSON_IsArray(rows) ? LEVEL_LIST : LEVEL_NUMBERS,
                   .parent = rows,
                   .child = rows == end ? first_item(end, form, keeps_lists) : NULL};
}

static bool has_number_list(const cJSON *object, bool keeps_lists) {
    return json_object_form(object) == FORM_ARRAYS
               ? !keeps_lists || json_position_member(object, true)
               : !keeps_lists && level_kind(object) == LEVEL_WORDS &&
                     json_has_number(row_level(object, FORM_ARRAYS, false).parent);
}

bool has_form(const cJSON *node, Form form, bool keeps_lists) {
    switch (form) {
    case FORM_ROW:
        return cJSON_IsObject(node) ? json_holds_numbers(node) : keeps_lists && json_is_flat(node);
    case FORM_VALUES:
    case FORM_RECORDS:
        return level_kind(node) != LEVEL_WORDS && first_item(node, form, keeps_lists) &&
               !(keeps_lists && cJSON_IsArray(node) && json_is_flat(node));
    case FORM_MATRIX:
        return json_array_form(node) == FORM_MATRIX && json_names_its_columns(node);
    case FORM_ARRAYS:
        return cJSON_IsObject(node) && has_number_list(node, keeps_lists);
    case FORM_KEYED_COLUMNS:
        return cJSON_IsObject(node) && json_first_keyed_column(node);
    default:
        return cJSON_IsObject(node) && json_object_form(node) == form;
    }
}

/* {"mcc": 0.5} and {"acc": 0.9} are alike as the results of two tasks. */
static bool names_only_results(const cJSON *record) {
    const cJSON *member;
    size_t results = 0;
    cJSON_ArrayForEach(member, record) {
        if (!cJSON_IsNumber(member) && !json_is_pair(member))
            return false;
        results += kind_is_measure(name_kind(member->string));
    }
    return results > 0;
}

bool is_like_end(const Lead *lead, const cJSON *parent, const cJSON *node, bool keeps_lists) {
    if (lead->is_loose)
        return level_kind(node) == LEVEL_NUMBERS;
    if (lead->form == FORM_RECORDS)
        return records_alike(lead->levels.items[lead->depth].child,
                             first_item(node, FORM_RECORDS, keeps_lists));
    /* Records that share neither a parent nor a name must have just the same keys. */
    if (lead->form == FORM_ROW && lead->depth &&
        parent != lead->levels.items[lead->depth - 1].parent &&
        !str_equal(node->string, lead->end->string) && json_count(node) != json_count(lead->end))
        return false;
    if (cJSON_IsObject(node) && cJSON_IsObject(lead->end))
        return lead->form == FORM_VALUES || records_alike(lead->end, node) ||
               (lead->form == FORM_ROW && names_only_results(lead->end) &&
                names_only_results(node));
    if (lead->form == FORM_MATRIX && cJSON_IsNumber(node->child->child) &&
        cJSON_IsNumber(lead->end->child->child))
        return json_count(node->child) == json_count(lead->end->child);
    /* Lists of other names and lengths, as critical_layers beside scores, are other things. */
    return !lead->depth ||
           (lead->levels.items[lead->depth - 1].kind != LEVEL_WORDS &&
            cJSON_IsArray(node) == cJSON_IsArray(lead->end)) ||
           str_equal(node->string, lead->end->string) || json_count(node) == json_count(lead->end);
}
