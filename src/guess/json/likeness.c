/* Which JSON values are alike, and so belong to one table. */
#include "guess/json/path.h"

enum { COMPARED_KEYS = 64, FEWEST_NUMBERED = 3 };

/* 0.5, layer_3, step_2000 and 3-7; but neither f1 nor layer_3_acc. */
static bool is_numbered(const char *key) {
    NumberedName parts;
    if (!name_split_number(key, 0, &parts))
        return false;
    if (*key == '(')
        return true;
    const Words words = words_of(parts.before);
    if (!words.count)
        return !parts.after.start[strspn(parts.after.start, "0123456789.,-_ ()e")];
    char last[16] = "";
    memcpy(last, words.items[words.count - 1].start,
           size_min(words.items[words.count - 1].length, sizeof last - 1));
    const bool ends_in_number = !parts.after.start[strspn(parts.after.start, "0123456789.")];
    return (name_split_layer(key, &parts) || (ends_in_number && means_key(name_kind(last)))) &&
           ((words.count == 1 && !parts.after.length) || !means_measure(name_kind(key)));
}

LevelKind level_kind(const cJSON *node) {
    if (cJSON_IsArray(node))
        return LEVEL_LIST;
    size_t count = 0, digits = 0, containers = 0;
    const cJSON *first = NULL, *last = NULL;
    for (const cJSON *member = node->child; member && member->string && count < COMPARED_KEYS;
         member = member->next, count++) {
        if (!json_key_has_digit(member))
            continue;
        digits++;
        containers += json_is_container(member);
        first = first ? first : member;
        last = member;
    }
    const bool are_many =
        2 * digits > count || (digits > 1 && 2 * digits == count) || containers >= FEWEST_NUMBERED;
    const bool are_numbers = are_many && is_numbered(first->string) && is_numbered(last->string);
    return are_numbers ? LEVEL_NUMBERS : LEVEL_WORDS;
}

/* LAYOUT_RECORDS for a record; LAYOUT_VALUES for a scalar, a pair or a list that is one cell. */
static JsonLayout item_layout(const cJSON *node, bool keeps_lists) {
    if (cJSON_IsObject(node))
        return node->child ? LAYOUT_RECORDS : LAYOUT_NONE;
    const bool is_cell =
        !cJSON_IsArray(node) || (keeps_lists ? json_is_flat(node) : json_is_pair(node));
    return is_cell ? LAYOUT_VALUES : LAYOUT_NONE;
}

/* A null may stand for anything, and a text for a list that failed. */
static bool values_alike(const cJSON *a, const cJSON *b) {
    const bool are_list_and_number =
        (cJSON_IsArray(a) && cJSON_IsNumber(b)) || (cJSON_IsNumber(a) && cJSON_IsArray(b));
    return cJSON_IsNull(a) || cJSON_IsNull(b) ||
           (cJSON_IsObject(a) == cJSON_IsObject(b) && !are_list_and_number);
}

/* Two thirds of their keys are shared, or one has all of the other's. */
bool records_alike(const cJSON *a, const cJSON *b) {
    size_t shared = 0, count = 0, other_count = 0;
    const cJSON *other = b->child;
    for (const cJSON *member = a->child; member && count < COMPARED_KEYS; member = member->next) {
        /* Keys mostly come in one order, which saves the search. */
        const cJSON *same = other && str_equal(member->string, other->string)
                                ? other
                                : json_member(b, member->string);
        shared += same && values_alike(member, same);
        count++;
        other = other ? other->next : NULL;
    }
    for (other = b->child; other && other_count < COMPARED_KEYS; other = other->next)
        other_count++;
    return 3 * shared >= 2 * size_max(count, other_count) ||
           (shared > 1 && shared == size_min(count, other_count));
}

/* The first item of that layout that holds numbers. */
static const cJSON *first_item(const cJSON *node, JsonLayout layout, bool keeps_lists) {
    FOR_EACH_CHILD(item, node)
        if (item_layout(item, keeps_lists) == layout && json_holds_numbers(item) &&
            (!item->string || json_key_has_digit(item)))
            return item;
    return NULL;
}

Level row_level(const cJSON *end, JsonLayout layout, bool keeps_lists) {
    const cJSON *rows = layout == LAYOUT_VALUES || layout == LAYOUT_RECORDS ? end : NULL;
    if (layout == LAYOUT_KEYED_COLUMNS)
        rows = json_first_keyed_column(end);
    for (const cJSON *list = end->child; layout == LAYOUT_ARRAYS && list; list = list->next)
        if (cJSON_IsArray(list) && json_is_flat(list) &&
            (!rows || json_count(list) > json_count(rows)))
            rows = list;
    return (Level){.kind = cJSON_IsArray(rows) ? LEVEL_LIST : LEVEL_NUMBERS,
                   .parent = rows,
                   .child = rows == end ? first_item(end, layout, keeps_lists) : NULL};
}

/* Some of its numbers are negative, and none is positive. */
static bool may_be_log_probabilities(const cJSON *list) {
    bool has_negative = false;
    FOR_EACH_CHILD(item, list) {
        if (item->valuedouble > 0)
            return false;
        has_negative |= item->valuedouble < 0;
    }
    return has_negative;
}

/* {"label": [0, 1], "logprobs": [[-1, -2], [-3]]} is two texts. Beside a flat list of
 * log-probabilities, such lists are the alternatives to each token of one text. */
static bool lists_texts(const cJSON *object) {
    const cJSON *rows = row_level(object, LAYOUT_ARRAYS, true).parent;
    bool has_texts = false;
    FOR_EACH_CHILD(member, object) {
        const JsonLayout layout = json_array_layout(member);
        if (layout == LAYOUT_VALUES && may_be_log_probabilities(member))
            return false;
        has_texts |= rows && layout == LAYOUT_MATRIX && name_is_log_probability(member->string) &&
                     json_count(member) == json_count(rows);
    }
    return has_texts;
}

static bool has_number_list(const cJSON *object, bool keeps_lists) {
    if (keeps_lists && lists_texts(object))
        return true;
    if (json_object_layout(object) == LAYOUT_ARRAYS)
        return !keeps_lists || json_position_member(object, true);
    return !keeps_lists && level_kind(object) == LEVEL_WORDS &&
           json_has_number(row_level(object, LAYOUT_ARRAYS, false).parent);
}

bool has_layout(const cJSON *node, JsonLayout layout, bool keeps_lists) {
    switch (layout) {
    case LAYOUT_ROW:
        return cJSON_IsObject(node) ? json_holds_numbers(node) : keeps_lists && json_is_flat(node);
    case LAYOUT_VALUES:
    case LAYOUT_RECORDS:
        return level_kind(node) != LEVEL_WORDS && first_item(node, layout, keeps_lists) &&
               !(keeps_lists && cJSON_IsArray(node) && json_is_flat(node));
    case LAYOUT_MATRIX:
        return json_array_layout(node) == LAYOUT_MATRIX && json_names_its_columns(node);
    case LAYOUT_ARRAYS:
        return cJSON_IsObject(node) && has_number_list(node, keeps_lists);
    case LAYOUT_KEYED_COLUMNS:
        return cJSON_IsObject(node) && json_first_keyed_column(node);
    default:
        return cJSON_IsObject(node) && json_object_layout(node) == layout;
    }
}

/* {"mcc": 0.5} and {"acc": 0.9} are alike as the results of two tasks. */
static bool names_only_results(const cJSON *record) {
    size_t results = 0;
    FOR_EACH_CHILD(member, record) {
        if (!cJSON_IsNumber(member) && !json_is_pair(member))
            return false;
        results += means_measure(name_kind(member->string));
    }
    return results > 0;
}

/* Unlike a stored curve, which only rises or falls. */
static bool may_be_samples(const cJSON *list) {
    bool rises = false, falls = false;
    for (const cJSON *item = list->child; item->next && !(rises && falls); item = item->next) {
        rises |= item->next->valuedouble > item->valuedouble;
        falls |= item->next->valuedouble < item->valuedouble;
    }
    return rises && falls && json_count(list) >= MANY_SAMPLES && !json_is_whole(list);
}

bool is_like_end(const TablePath *path, const cJSON *parent, const cJSON *node, bool keeps_lists) {
    if (path->layout == LAYOUT_RECORDS)
        return records_alike(path->levels.items[path->depth].child,
                             first_item(node, LAYOUT_RECORDS, keeps_lists));
    if (cJSON_IsObject(node) && cJSON_IsObject(path->end))
        return path->layout == LAYOUT_VALUES || records_alike(path->end, node) ||
               (path->layout == LAYOUT_ROW && names_only_results(path->end) &&
                names_only_results(node));
    if (path->layout == LAYOUT_MATRIX && cJSON_IsNumber(node->child->child) &&
        cJSON_IsNumber(path->end->child->child))
        return json_count(node->child) == json_count(path->end->child);
    /* Lists of other names and lengths, as critical_layers beside scores, are other things. */
    const Level *above = path_above(path);
    return !above ||
           (above->kind != LEVEL_WORDS && cJSON_IsArray(node) == cJSON_IsArray(path->end)) ||
           str_equal(node->string, path->end->string) ||
           json_count(node) == json_count(path->end) ||
           (parent == above->parent && cJSON_IsArray(node) && may_be_samples(node) &&
            may_be_samples(path->end));
}

/* best_layer among the layers is no layer, but embed is. */
bool is_like_row(const TablePath *path, const cJSON *member, bool keeps_lists) {
    if (json_key_has_digit(member) && !member->child)
        return true;
    if (item_layout(member, keeps_lists) != path->layout)
        return false;
    if (json_key_has_digit(member))
        return true;
    if (path->layout == LAYOUT_RECORDS)
        return records_alike(path_rows(path)->child, member);
    return (!cJSON_IsString(member) || json_holds_numbers(member)) &&
           name_kind(member->string) == NAME_OTHER &&
           !word_listed(slice_of(member->string), SUMMARY_WORDS);
}

bool names_metrics(const cJSON *object) {
    size_t count = 0;
    for (const cJSON *member = object->child; member && count++ < COMPARED_KEYS;
         member = member->next) {
        const NameKind kind =
            member->string && json_is_container(member) ? name_kind(member->string) : NAME_OTHER;
        if (means_position(kind) || means_main_measure(kind))
            return true;
    }
    return false;
}

/* A spread is called just that, or extends another key, as acc_se does and sv_se does not. */
static bool is_spread_among(const Spelling *key, const Dictionary *keys) {
    const Words words = words_of(slice_of(key->text));
    if (!words_end_in(&words, SPREAD_WORDS))
        return false;
    for (size_t i = 0; i < size_min(keys->spellings.count, COMPARED_KEYS); i++) {
        const Words other = words_of(slice_of(keys->spellings.items[i].text));
        if (&keys->spellings.items[i] != key && other.count &&
            slice_equal(other.items[0], words.items[0]))
            return true;
    }
    return words.count == 1;
}

bool names_a_column(const Level *level) {
    FOR_EACH(const Spelling, key, level->keys->spellings)
        if (is_spread_among(key, level->keys) || name_is_layer(key->text))
            return true;
    return false;
}

/* member_scores and other_scores are one measure of two groups, but acc and loss are two. */
bool names_groups(const Level *level) {
    const Spelling *keys = level->keys->spellings.items;
    const size_t count = size_min(level->keys->spellings.count, COMPARED_KEYS);
    const Meaning first = name_meaning(keys->text);
    size_t like_first = 0;
    for (size_t i = 0; i < count; i++) {
        const Meaning own = name_meaning(keys[i].text);
        like_first += means_measure(first.kind) ? slice_equal(first.word, own.word)
                                                : !means_measure(own.kind);
    }
    return 2 * like_first > count;
}
