#include "read/json/node.h"

#include "base/number.h"
#include "read/reader.h"
#include "table/cell.h"
#include "table/names.h"

enum { TELLING_KEYS = 256 };

bool json_is_container(const cJSON *node) {
    return cJSON_IsObject(node) || cJSON_IsArray(node);
}

bool json_has_spelling(const cJSON *node) {
    return cJSON_IsNumber(node) && node->valuestring;
}

size_t json_count(const cJSON *node) {
    return (size_t)cJSON_GetArraySize(node);
}

const cJSON *json_member(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

JsonLayout json_array_layout(const cJSON *array) {
    size_t objects = 0, arrays = 0, scalars = 0;
    if (!cJSON_IsArray(array))
        return LAYOUT_NONE;
    FOR_EACH_CHILD(item, array) {
        objects += cJSON_IsObject(item) != 0;
        arrays += cJSON_IsArray(item) != 0;
        scalars += !json_is_container(item) && !cJSON_IsNull(item);
    }
    return objects   ? LAYOUT_RECORDS
           : arrays  ? LAYOUT_MATRIX
           : scalars ? LAYOUT_VALUES
                     : LAYOUT_NONE;
}

bool json_is_keyed_by_number(const cJSON *node) {
    size_t numbered = 0, count = 0;
    if (!cJSON_IsObject(node))
        return false;
    for (const cJSON *member = node->child; member && count < TELLING_KEYS; member = member->next) {
        NumberedName parts;
        const char *key = member->string + (member->string[0] == '-');
        numbered += name_split_layer(key, &parts) &&
                    ((parts.before.length < sizeof "layers_" && !parts.after.length) ||
                     !means_measure(name_kind(key)));
        count++;
    }
    return 2 * numbered > count || (numbered > 1 && 2 * numbered == count);
}

bool json_has_number(const cJSON *object) {
    FOR_EACH_CHILD(member, object)
        if (cJSON_IsNumber(member) || cJSON_IsBool(member))
            return true;
    return false;
}

const cJSON *json_position_member(const cJSON *object, bool as_array) {
    const cJSON *found = NULL;
    if (!cJSON_IsObject(object))
        return NULL;
    FOR_EACH_CHILD(member, object) {
        if (as_array ? json_array_layout(member) != LAYOUT_VALUES : json_is_container(member))
            continue;
        if (name_is_layer(member->string))
            return member;
        if (!found && name_is_position(member->string))
            found = member;
    }
    return found;
}

bool json_is_flat(const cJSON *object) {
    FOR_EACH_CHILD(member, object)
        if (json_is_container(member))
            return false;
    return true;
}

bool json_holds_numbers(const cJSON *node) {
    FOR_EACH_CHILD(child, node)
        if (json_holds_numbers(child))
            return true;
    return cJSON_IsNumber(node) || cJSON_IsBool(node) ||
           (cJSON_IsString(node) &&
            (cell_parse(slice_of(node->valuestring), DECIMAL_POINT).kind == CELL_NUMBER ||
             is_plus_minus(node->valuestring)));
}

bool json_is_whole(const cJSON *list) {
    FOR_EACH_CHILD(item, list)
        if (!cJSON_IsNumber(item) || !number_is_whole(item->valuedouble))
            return false;
    return true;
}

bool json_is_pair(const cJSON *node) {
    return cJSON_IsArray(node) && cJSON_IsNumber(node->child) &&
           cJSON_IsNumber(node->child->next) && !node->child->next->next;
}

/* {"a": {"0": 1}, "b": {"0": 2}} is either columns by row label or conditions by layer.
 * It is columns if a key is named like one, or if it holds text. */
static bool is_keyed_columns(const cJSON *object) {
    bool named_like_columns = false;
    FOR_EACH_CHILD(member, object) {
        if (!cJSON_IsObject(member) || !member->child || !json_is_flat(member) ||
            json_count(member) != json_count(object->child) ||
            !json_member(object->child, member->child->string))
            return false;
        named_like_columns |=
            name_is_position(member->string) ||
            (json_is_keyed_by_number(member) &&
             (name_kind(member->string) != NAME_OTHER || !json_has_number(member)));
    }
    return named_like_columns;
}

/* pandas writes the labels of a MultiIndex as "('base', 0)". */
static bool is_keyed_by_tuple(const cJSON *object) {
    return object->child && str_starts(object->child->string, "(") &&
           strchr(object->child->string, '\'') && strpbrk(object->child->string, "0123456789");
}

const cJSON *json_first_keyed_column(const cJSON *object) {
    FOR_EACH_CHILD(member, object)
        if (cJSON_IsObject(member) && json_is_flat(member) &&
            (json_is_keyed_by_number(member) || is_keyed_by_tuple(member)))
            return member;
    return is_keyed_columns(object) ? object->child : NULL;
}

static bool has_number_array(const cJSON *object, const cJSON *position) {
    FOR_EACH_CHILD(member, object) {
        if (position && cJSON_IsObject(member) && has_number_array(member, position))
            return true;
        if (member != position && json_array_layout(member) == LAYOUT_VALUES &&
            json_has_number(member) &&
            (position ? json_count(member) == json_count(position)
                      : name_kind(member->string) != NAME_SEED))
            return true;
    }
    return false;
}

JsonLayout json_object_layout(const cJSON *object) {
    if (json_array_layout(json_member(object, "columns")) != LAYOUT_NONE &&
        json_array_layout(json_member(object, "data")) == LAYOUT_MATRIX)
        return LAYOUT_SPLIT;
    if (json_is_flat(object) || json_is_keyed_by_number(object))
        return LAYOUT_ROW;
    if (is_keyed_columns(object))
        return LAYOUT_KEYED_COLUMNS;
    return has_number_array(object, json_position_member(object, true)) ? LAYOUT_ARRAYS
                                                                        : LAYOUT_ROW;
}

bool json_names_settings(const char *key) {
    const Words words = words_of(slice_of(key));
    return words_end_in(&words, SETTINGS_WORDS) || words_spell(&words, HARNESS_WORDS);
}
