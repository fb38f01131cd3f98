/* Tells lists of repetitions from lists along an axis. */
#include "guess/json/path.h"

enum { FEWEST_SEEDS = 3, MOST_SEEDS = 5, FEWEST_LAYERS = 6, SAMPLES_PER_LAYER = 4 };
enum { MOST_LISTS = 64 };

/* Three numbers that only rise or fall are at most this rough. */
static const double SMOOTH = 0.75;

typedef struct {
    size_t length, lists;
    double sum;
    bool is_uneven;
} Roughness;

static void add_list(Roughness *roughness, const cJSON *list) {
    Sequence values = {0};
    FOR_EACH_CHILD(item, list)
        sequence_add(&values, item->valuedouble - list->child->valuedouble);
    const double rough = sequence_roughness(&values); /* NaN if all are equal */
    roughness->is_uneven |= json_count(list) != roughness->length;
    roughness->sum += rough > 0 ? rough : 0;
    roughness->lists += rough > 0;
}

static void add_lists(Roughness *roughness, const TablePath *path, size_t at, const cJSON *node) {
    const Dictionary *keys = at < path->depth ? path->levels.items[at].keys : NULL;
    if (at == path->depth + (path->layout == LAYOUT_ARRAYS)) {
        if (json_array_layout(node) == LAYOUT_VALUES && !json_is_whole(node))
            add_list(roughness, node);
        return;
    }
    for (const cJSON *child = node->child; child && roughness->lists < MOST_LISTS;
         child = child->next)
        if (!keys || (child->string && dictionary_find(keys, slice_of(child->string)) != NO_CODE))
            add_lists(roughness, path, at + 1, child);
}

/* A few seeds under each of several names, or the scores of many samples. A list inside a record
 * is about that record, and so is neither. */
static bool are_repetitions(const TablePath *path, size_t length) {
    const bool is_short = length >= FEWEST_SEEDS && length <= MOST_SEEDS;
    for (size_t at = 0; at < path->depth; at++)
        if (path->levels.items[at].kind == LEVEL_LIST)
            return false;
    if ((!is_short && length < MANY_SAMPLES) || json_position_member(path->end, true))
        return false;
    Roughness roughness = {length};
    add_lists(&roughness, path, 0, path->depth ? path->levels.items->parent : path->end);
    return roughness.sum > SMOOTH * (double)roughness.lists &&
           (!is_short || (roughness.lists > 1 && !roughness.is_uneven));
}

static bool is_samples_by_layer(const Level *outer, size_t length) {
    const size_t lists = json_count(outer->parent);
    return level_is_axis(outer) && !outer->name &&
           lists >= size_max(MANY_SAMPLES, SAMPLES_PER_LAYER * length) && length >= FEWEST_LAYERS &&
           length <= MOST_LAYERS;
}

void path_presume_samples(TablePath *path) {
    if (!level_is_axis(path_rows(path)) || path_has_level(path, "sample"))
        return;
    Level *rows = &path->levels.items[path->depth];
    const size_t length = json_count(rows->parent);
    if (path->depth && is_samples_by_layer(rows - 1, length)) {
        rows[-1].name = "sample";
        if (!rows->name && !path_has_level(path, "layer")) {
            rows->name = "layer";
            path->presumes_layer = true;
        }
    } else if (!rows->name && are_repetitions(path, length)) {
        rows->name = "sample";
        if (rows->child && level_is_words(path_above(path)) && length >= MANY_SAMPLES &&
            names_groups(rows - 1))
            rows[-1].name = NULL; /* they are no metrics */
    }
}
