/* What a document says about the levels of a path. "layer" needs evidence. */
#include "guess/json/path.h"

/* The record that a level leads to, or NULL. */
static const cJSON *record_of(const TablePath *path, size_t at) {
    const cJSON *child = at == path->depth && path->layout == LAYOUT_ARRAYS
                             ? path->end
                             : path->levels.items[at].child;
    return cJSON_IsObject(child) ? child : NULL;
}

/* Whether a level, or a member of a record on the way, is the column `name` already. */
static bool is_taken(const TablePath *path, const char *name) {
    const bool is_layer = str_equal(name, "layer");
    for (size_t i = 0; i < path->levels.count; i++) {
        const bool as_array = i == path->depth && path->layout != LAYOUT_RECORDS;
        const cJSON *own = json_position_member(record_of(path, i), as_array);
        const cJSON *same = json_member(record_of(path, i), name);
        if ((is_layer && own && name_is_layer(own->string)) ||
            (same && !json_is_container(same) && path->levels.items[i].kind == LEVEL_LIST))
            return true;
    }
    return path_has_level(path, name) ||
           (path->layout == LAYOUT_KEYED_COLUMNS && is_layer &&
            !str_equal(json_index_name(NULL, path->end, path->layout), "layer"));
}

static void offer(TablePath *path, Level *level, const char *name) {
    if (name && !level->name && !is_taken(path, name))
        level->name = name;
}

static bool means_labels(NameKind kind) {
    return kind == NAME_MODEL || kind == NAME_CONDITION;
}

/* The layer of last_layer_logits or layer_12_scores is one layer. */
Strings key_nouns(Run *run, const char *key) {
    const Words words = words_of(slice_of(key ? key : ""));
    Strings nouns = {0};
    for (size_t i = 0; i < words.count; i++) {
        const bool follows_per = i && words_at(&words, i - 1, "per|by|top");
        const bool is_one = (i && words_at(&words, i - 1, ONE_OF_WORDS)) ||
                            (i + 1 < words.count && is_digit(words.items[i + 1].start[0]));
        const char *noun =
            words_at(&words, i, "layerwise") ? "layer" : name_of_key(run, words.items[i]);
        if (!noun || is_one || (words.items[i].length == 1 && !follows_per))
            continue;
        const NameKind kind = name_kind(noun);
        const bool stands_out = i == 0 || i + 1 == words.count || nouns.count;
        if (kind == NAME_LAYER || follows_per || words.count == 1 ||
            (stands_out && !means_labels(kind)))
            PUSH(run, nouns, noun);
    }
    return nouns;
}

/* The keys' own word: layer_3, step_2000. Keys with more in them are split later, as labels. */
static void name_by_stem(Run *run, TablePath *path, Level *level) {
    const cJSON *keyed = level->child ? level->child : level->parent->child;
    while (keyed->next && !json_key_has_digit(keyed))
        keyed = keyed->next;
    const NameNumbers numbers = name_numbers(run, keyed->string);
    const NameNumber *number = numbers.items;
    if (!numbers.count || (numbers.count == 1 && !number->column && !number->word.length))
        return;
    const bool is_layer = str_equal(number->column, "layer");
    const char *rest = number->digits.start + number->digits.length;
    const bool is_whole_key = !*rest || !keyed->next || str_ends(keyed->next->string, rest);
    if (numbers.count == 1 && (is_layer ? is_whole_key && *keyed->string != '(' : !*rest))
        offer(path, level, number->column);
    if (level->name && !is_layer)
        level->stem = str_copy(run, keyed->string, (size_t)(number->digits.start - keyed->string));
    level->name = level->name ? level->name : "";
}

static bool labels_items(const cJSON *list) {
    FOR_EACH_CHILD(item, list)
        if (json_is_container(item) || cJSON_IsNull(item) ||
            (item != list->child && cJSON_Compare(item, list->child, true)))
            return false;
    return true;
}

/* "layers": [0, 8, 16], beside a list of that length. */
static void name_by_labels(Run *run, TablePath *path, Level *level, const cJSON *labels) {
    const Strings nouns = key_nouns(run, labels->string);
    const bool is_whole = !cJSON_IsNumber(labels->child) || json_is_whole(labels);
    if (nouns.count != 1 || !(is_whole || name_kind(nouns.items[0]) == NAME_SETTING))
        return;
    const char *noun = nouns.items[0];
    if (str_equal(noun,
                  "token")) { /* they repeat, so they only show that the items are positions */
        offer(path, level, "position");
        return;
    }
    /* layers_a and layers_b label a side each. */
    const Words words = words_of(slice_of(labels->string));
    const bool names_side = words.count == 2 && words_at(&words, 1, SIDE_WORDS);
    offer(path, level, names_side ? str_format(run, "%s_%c", noun, *words.items[1].start) : noun);
    level->labels = level->name ? labels : NULL;
}

/* Such labels, or "n_heads": 12 beside a list of that length. */
static void name_by_neighbour(Run *run, TablePath *path, Level *level, const cJSON *member) {
    const double length = (double)json_count(level->parent);
    const Words words = words_of(slice_of(member->string));
    if (cJSON_IsNumber(member) && words.count == 2 && words_at(&words, 0, "n|num")) {
        const char *noun = name_of_key(run, words.items[1]);
        const double extra = length - member->valuedouble; /* the embeddings may count as a layer */
        offer(path, level, extra == 0 || (extra == 1 && str_equal(noun, "layer")) ? noun : NULL);
    } else if (cJSON_IsArray(member) && member != level->parent &&
               (double)json_count(member) == length && !means_measure(name_kind(member->string)) &&
               labels_items(member)) {
        name_by_labels(run, path, level, member);
    }
}

static void name_by_neighbours(Run *run, TablePath *path, size_t at) {
    Level *level = &path->levels.items[at];
    for (size_t owner = at; owner-- > 0 && !level->name;) {
        const cJSON *member = path->levels.items[owner].parent->child;
        for (size_t i = 0; member && member->string && i < NEARBY_MEMBERS && !level->name; i++) {
            name_by_neighbour(run, path, level, member);
            const bool is_settings = cJSON_IsObject(member) && path->levels.items[owner].key &&
                                     member != path->levels.items[owner].child;
            for (const cJSON *inner = member->child; is_settings && inner && !level->name;
                 inner = inner->next)
                name_by_neighbour(run, path, level, inner);
            member = member->next;
        }
    }
}

/* The columns' own names: head_means, acc_by_k, layer_acc; but not a list called token_acc. */
static void name_by_columns(Run *run, TablePath *path, Level *level) {
    const Strings nouns = key_nouns(run, level->parent->string);
    if (nouns.count == 1 && (level->kind == LEVEL_NUMBERS ||
                             word_listed(slice_of(nouns.items[0]), "head|neuron|position")))
        offer(path, level, nouns.items[0]);
    FOR_EACH_CHILD(list, path->end) {
        if (json_is_per_layer(list))
            offer(path, level, "layer");
        else if (cJSON_IsArray(list) && name_holds_tokens(list->string))
            offer(path, level, "position");
    }
}

/* The key above a run of numbered levels names them. With fewer nouns than levels, as in
 * head_effects[12][12], a layer is the outermost, and anything else the innermost of lists. */
static void name_by_parent(Run *run, TablePath *path, size_t at) {
    Level *levels = path->levels.items, *level = &levels[at];
    size_t first = at, end = at + 1;
    while (first > 0 && levels[first - 1].kind != LEVEL_WORDS &&
           (!levels[first].parent->string || levels[first - 1].kind == LEVEL_NUMBERS))
        first--;
    while (end < path->levels.count && levels[end].kind != LEVEL_WORDS && levels[end].child)
        end++;
    const Strings nouns = key_nouns(run, (level->child ? levels[first].parent : path->end)->string);
    const char *last = nouns.count ? nouns.items[nouns.count - 1] : NULL;
    /* {"metrics": {"loss": [3, 2, 1]}} says what the columns are. */
    if (!level->child && last && means_labels(name_kind(last)))
        last = NULL;
    if (last && nouns.count >= end - first)
        offer(path, level, nouns.items[at - first]);
    else if (str_equal(last, "head") && at + 2 == end && level->kind == LEVEL_LIST)
        offer(path, level, "layer");
    else if (at == (level->kind == LEVEL_LIST ? end - 1 : first) && !str_equal(last, "layer"))
        offer(path, level, last);
    if (!level->child)
        name_by_columns(run, path, level);
    /* A key further up, as in by_layer.gpt2.0, names the first numbered level below it. */
    for (size_t above = first + 1; above-- > 0 && json_count(level->parent) <= MOST_LAYERS;) {
        const Strings further = key_nouns(run, levels[above].parent->string);
        if (above < first && levels[above].kind != LEVEL_WORDS && !levels[above].name)
            break;
        offer(path, level, strings_contain(&further, "layer") ? "layer" : NULL);
    }
}

/* 1, 5, 10, 20 and 1, 2, 4, 8 are a sweep of some k. Layers are taken at even steps. */
static bool keys_spread_out(const cJSON *object) {
    double last = NAN, step = 0;
    size_t growths = 0;
    FOR_EACH_CHILD(member, object) {
        const double key = cell_parse(slice_of(member->string), DECIMAL_POINT).number;
        if (key - last < step || !(key > 0))
            return false;
        growths += step > 0 && key - last > step;
        step = isnan(last) ? 0 : key - last;
        last = key;
    }
    return growths >= 2;
}

/* The least of keys that could number layers, from the front or from the back; else NaN. */
static double first_layer(const Level *level) {
    if (level->kind != LEVEL_NUMBERS || level->name || !json_is_keyed_by_number(level->parent) ||
        keys_spread_out(level->parent))
        return NAN;
    double least = INFINITY, most = -INFINITY;
    FOR_EACH_CHILD(member, level->parent) {
        const double key = cell_parse(slice_of(member->string), DECIMAL_POINT).number;
        least = fmin(least, key);
        most = fmax(most, key);
    }
    const bool from_front = least >= -1 && most <= MOST_LAYERS,
               from_back = least >= -MOST_LAYERS && most < 0;
    return from_front || from_back ? least : (double)NAN;
}

/* Of numbered keys that nothing explains, the innermost are layers; but {layer: {head: 0.5}} is
 * told from {prompt: {layer: 0.5}} by its counts. */
static void presume_layer(TablePath *path) {
    Level *levels = path->levels.items, *chosen = NULL;
    for (size_t at = path->levels.count; at-- > 0;) {
        const size_t count = json_count(levels[at].parent),
                     inner = chosen ? json_count(chosen->parent) : 0;
        const double least = first_layer(&levels[at]);
        if (chosen ? inner > 2 && count >= inner && count <= 4 * inner && least <= 1
                   : !isnan(least))
            chosen = &levels[at];
    }
    if (path->layout == LAYOUT_RECORDS && json_position_member(record_of(path, path->depth), false))
        return;
    if (chosen && !cJSON_IsNumber(json_member(levels->parent, "layer")))
        offer(path, chosen, "layer");
    path->presumes_layer = chosen && chosen->name;
    /* Keys that count from 0 are heads or positions within a layer, or if many, samples. */
    Level *last = &levels[path->levels.count - 1];
    if (!json_member(last->parent, "0") || !json_member(last->parent, "1"))
        return;
    if (json_count(last->parent) > MOST_LAYERS)
        offer(path, last, "index");
    else if (path_has_level(path, "layer"))
        offer(path, last, "column");
}

void path_name_by_evidence(Run *run, TablePath *path) {
    FOR_EACH(Level, level, path->levels) {
        if (level->kind == LEVEL_NUMBERS)
            name_by_stem(run, path, level);
        else if (level_is_words(level) && means_main_measure(name_kind(level->child->string)))
            offer(path, level, "metric");
    }
    for (size_t at = 0; at < path->levels.count; at++) {
        Level *level = &path->levels.items[at];
        const cJSON *record = record_of(path, at);
        const bool is_list = level->kind == LEVEL_LIST;
        if (level->kind == LEVEL_WORDS ||
            (is_list && json_position_member(record, record == path->end)))
            continue;
        if (level_is_axis(level))
            name_by_neighbours(run, path, at);
        name_by_parent(run, path, at);
        /* Records that have names of their own need no number, unless it is their layer. */
        if (is_list && cJSON_IsObject(level->child) && !str_equal(level->name, "layer"))
            level->name = NULL;
    }
    if (path->levels.count)
        presume_layer(path);
}
