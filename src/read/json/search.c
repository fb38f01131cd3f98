#include "read/json/search.h"

#include "base/bounds.h"
#include "base/hash.h"
#include "table/names.h"

/* The same for objects with the same keys, in any order. */
static uint64_t keys_shape(const cJSON *object) {
    uint64_t shape = 0;
    const cJSON *member;
    if (cJSON_IsObject(object))
        cJSON_ArrayForEach(member, object)
            shape += hash_mix(hash_bytes(member->string, strlen(member->string)));
    return shape;
}

static Likeness position_likeness(const cJSON *position) {
    return !position ? LIKE_TABLE : name_is_layer(position->string) ? LIKE_LAYERS : LIKE_STEPS;
}

static Likeness form_likeness(const cJSON *node, Form form) {
    if (form == FORM_RECORDS)
        return json_inner_table(node->child)
                   ? LIKE_LAYERS
                   : position_likeness(json_position_member(node->child, false));
    if (form == FORM_ARRAYS && !json_position_member(node, true) && json_per_layer_member(node))
        return LIKE_NAMED_ARRAY;
    if (form == FORM_ARRAYS)
        return position_likeness(json_position_member(node, true));
    if (form == FORM_KEYED_COLUMNS || form == FORM_SPLIT)
        return LIKE_NUMBERED;
    return form == FORM_ROW ? LIKE_SETTINGS : LIKE_TABLE;
}

static Candidates single(Run *run, const cJSON *node, Form form) {
    Candidate candidate = {
        .shape = hash_combine(form, keys_shape(form == FORM_RECORDS ? node->child : node)),
        .likeness = form_likeness(node, form)};
    PUSH(run, candidate.leaves, (Leaf){.node = node, .form = form});
    Candidates found = {0};
    PUSH(run, found, candidate);
    return found;
}

/* Adds what was found under `key` to the candidates of the object that has that key. */
static void merge(Run *run, Candidates *all, Candidates found, const char *key, bool numbered) {
    for (size_t i = 0; i < found.count; i++) {
        Candidate *child = &found.items[i];
        Candidate parent = {.shape = hash_combine(child->shape, numbered),
                            .likeness = child->likeness};
        if (numbered && parent.likeness < LIKE_NUMBERED && parent.likeness != LIKE_STEPS)
            parent.likeness = LIKE_NUMBERED;
        if (!numbered && parent.likeness != LIKE_SETTINGS && strstr(key, "layer"))
            parent.likeness = LIKE_LAYERS;
        size_t at = 0;
        while (at < all->count && all->items[at].shape != parent.shape)
            at++;
        if (at == MAX_SERIES)
            continue; /* far too many to choose from already */
        if (at == all->count)
            PUSH(run, *all, parent);
        for (size_t j = 0; j < child->leaves.count; j++) {
            Leaf leaf = child->leaves.items[j];
            Route *route = NEW(run, Route);
            *route = (Route){key, numbered, leaf.route};
            leaf.route = route;
            PUSH(run, all->items[at].leaves, leaf);
        }
        run_release(run, child->leaves.items);
    }
    run_release(run, found.items);
}

/* Under a number stands one row, unless a clearer table lies deeper. */
static Candidates search_under_number(Run *run, const cJSON *node) {
    Candidates found = json_search(run, node);
    const bool has_metrics =
        cJSON_IsObject(node) && json_has_number(node) && !json_is_keyed_by_number(node);
    const Likeness least = has_metrics ? LIKE_LAYERS : LIKE_TABLE;
    size_t kept = 0;
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i].likeness >= least)
            found.items[kept++] = found.items[i];
    found.count = kept;
    if (kept || (json_is_container(node) && !node->child))
        return found;
    found = single(run, node, FORM_ROW);
    found.items[0].shape = FORM_ROW; /* layers need not all have the same metrics */
    return found;
}

static bool holds_numbers(const cJSON *node) {
    const cJSON *child;
    cJSON_ArrayForEach(child, node)
        if (holds_numbers(child))
            return true;
    return cJSON_IsNumber(node) || cJSON_IsBool(node) ||
           (cJSON_IsString(node) && is_digit(node->valuestring[node->valuestring[0] == '-']));
}

static Candidates search_object(Run *run, const cJSON *object) {
    if (json_member(json_member(object, "schema"), "fields") && json_member(object, "data")) {
        Candidates table = {0};
        merge(run, &table, json_search(run, json_member(object, "data")), "data", false);
        return table;
    }
    const Form form = json_object_form(object);
    if (form == FORM_SPLIT || form == FORM_KEYED_COLUMNS)
        return single(run, object, form);
    Candidates all = form == FORM_ARRAYS ? single(run, object, form) : (Candidates){0};
    const bool numbered = json_is_keyed_by_number(object);
    const bool takes_nested_arrays = form == FORM_ARRAYS && json_position_member(object, true);
    const cJSON *member;
    cJSON_ArrayForEach(member, object) {
        if (numbered)
            merge(run, &all, search_under_number(run, member), member->string, true);
        else if (json_array_form(member) != FORM_VALUES &&
                 !(takes_nested_arrays && cJSON_IsObject(member)))
            merge(run, &all, json_search(run, member), member->string, false);
    }
    return all.count || !json_has_number(object) ? all : single(run, object, FORM_ROW);
}

Candidates json_search(Run *run, const cJSON *root) {
    if (!json_is_container(root) || !holds_numbers(root))
        return (Candidates){0};
    return cJSON_IsArray(root) ? single(run, root, json_array_form(root))
                               : search_object(run, root);
}
