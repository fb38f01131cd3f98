#include "read/json/choose.h"

#include "base/number.h"
#include "base/pattern.h"
#include "base/wording.h"
#include "read/json/search.h"
#include "read/json/select.h"
#include "table/names.h"

enum { MOST_SUGGESTIONS = 8, MOST_ARRAYS = 3, FEWEST_HEADS = 8, MOST_LAYERS = 80 };

static bool has_own_layer(const Leaf *leaf) {
    const cJSON *position = json_position_member(
        leaf->form == FORM_RECORDS ? leaf->node->child : leaf->node, leaf->form == FORM_ARRAYS);
    return position && name_is_position(position->string);
}

/* The column for each level of keys; NULL for a wrapper, whose key is the same for every leaf.
 * The innermost numbered level is the layer, unless the rows say where they are themselves. */
static Strings name_levels(Run *run, const Candidate *candidate) {
    const Leaf *first = &candidate->leaves.items[0];
    Strings names = {0};
    const Route *innermost = NULL;
    for (const Route *route = first->route; route; route = route->next) {
        PUSH(run, names, route->numbered ? "" : NULL);
        innermost = route->numbered ? route : innermost;
    }
    for (size_t i = 1; i < candidate->leaves.count; i++) {
        const Route *a = first->route, *b = candidate->leaves.items[i].route;
        for (size_t level = 0; a && b; level++, a = a->next, b = b->next)
            if (!str_equal(a->key, b->key))
                names.items[level] = "";
    }
    size_t level = 0, keys = 0;
    for (const Route *route = first->route; route; route = route->next, level++) {
        if (route == innermost && !has_own_layer(first))
            names.items[level] = "layer";
        else if (route == innermost && first->form == FORM_ROW)
            names.items[level] = "index";
        else if (names.items[level])
            names.items[level] = str_format(run, "key%zu", ++keys);
    }
    return names;
}

static void add_key(Run *run, Buffer *path, const char *key) {
    for (const char *at = pattern_escape(run, key); *at; at++)
        buffer_format(run, path, "%s%c", *at == '.' ? "\\" : "", *at);
}

static const char *route_path(Run *run, const Route *route, const Strings *names) {
    Buffer path = {0};
    for (size_t level = 0; route; route = route->next, level++) {
        buffer_add_text(run, &path, level ? "." : "");
        if (names->items[level])
            buffer_format(run, &path, "{%s}", names->items[level]);
        else
            add_key(run, &path, route->key);
    }
    return buffer_text(&path);
}

static const char *select_option(Run *run, const char *path, const char *rest) {
    const char *whole = str_format(run, "%s%s%s", path, *path && *rest ? "." : "", rest);
    return str_format(run, "--select %s", shell_word(run, *whole ? whole : "."));
}

static void suggest_candidate(Run *run, const Candidate *candidate, Strings *lines) {
    const Strings names = name_levels(run, candidate);
    const Leaf *first = &candidate->leaves.items[0];
    const char *path = route_path(run, first->route, &names);
    const cJSON *member;
    if (first->form == FORM_MATRIX) {
        PUSH(run, *lines, select_option(run, path, "{layer}.{sample}"));
        PUSH(run, *lines, select_option(run, path, "{sample}.{layer}"));
    } else if (first->form == FORM_ARRAYS && selector_takes_as_row(first->node)) {
        const size_t end = lines->count + MOST_ARRAYS;
        cJSON_ArrayForEach(member, first->node) {
            if (lines->count == end || json_array_form(member) != FORM_VALUES ||
                !json_has_number(member))
                continue;
            Buffer rest = {0};
            add_key(run, &rest, member->string);
            buffer_add_text(run, &rest,
                            strings_contain(&names, "layer") ? ".{sample}" : ".{layer}");
            PUSH(run, *lines, select_option(run, path, rest.items));
        }
    } else {
        PUSH(run, *lines, select_option(run, path, ""));
    }
}

static const char *suggest(Run *run, const Candidates *candidates, Likeness least) {
    Strings lines = {0};
    for (size_t i = 0; i < candidates->count && lines.count < MOST_SUGGESTIONS; i++)
        if (candidates->items[i].likeness >= least)
            suggest_candidate(run, &candidates->items[i], &lines);
    return lines.count ? str_format(run, "these find rows:\n%s", strings_join(run, &lines, "\n"))
                       : NULL;
}

/* How many keys that level has, if they count up from 0 or 1 as layers do; else 0. */
static size_t counting_keys(const Candidate *candidate, size_t level) {
    double first = 0, last = 0;
    for (size_t i = 0; i < candidate->leaves.count; i++) {
        const Route *route = candidate->leaves.items[i].route;
        for (size_t at = 0; at < level; at++)
            route = route->next;
        double number;
        if (!number_parse(slice_of(route->key), &number) || number > last + 1)
            return 0;
        first = fmin(i ? first : number, number);
        last = fmax(last, number);
    }
    return first < 0 ? 0 : (size_t)(last - first) + 1;
}

static bool has_model_shape(size_t layers, size_t heads) {
    return heads >= FEWEST_HEADS && layers >= heads && layers <= 4 * heads && layers <= MOST_LAYERS;
}

/* {layer: {head: score}} is as common as {prompt: {layer: score}}. Reorders `names`. */
static void doubt_layer_level(RowWriter *writer, const Candidate *candidate, Strings names) {
    Run *run = writer->run;
    size_t inner = 0, outer = 0;
    while (inner < names.count && !str_equal(names.items[inner], "layer"))
        inner++;
    const size_t heads = inner < names.count ? counting_keys(candidate, inner) : 0;
    while (outer < inner && !has_model_shape(counting_keys(candidate, outer), heads))
        outer++;
    if (outer == inner)
        return;
    const Route *route = candidate->leaves.items[0].route;
    const char *taken = select_option(run, route_path(run, route, &names), "");
    names.items[inner] = names.items[outer];
    names.items[outer] = "layer";
    run_warn(run,
             str_format(run, "say which with %s or %s", taken,
                        select_option(run, route_path(run, route, &names), "")),
             "%s: the inner numbered keys were taken as the layers, but the outer ones could be",
             writer->table->name);
}

const char *json_suggest_paths(Run *run, const cJSON *root) {
    const Candidates candidates = json_search(run, root);
    return suggest(run, &candidates, LIKE_TABLE);
}

static void add_leaf(RowWriter *writer, const Leaf *leaf, const Strings *names) {
    const char *value_name = "value";
    size_t level = 0;
    for (const Route *route = leaf->route; route; route = route->next, level++) {
        json_enter(writer, route->key);
        if (names->items[level])
            PUSH(writer->run, writer->bindings, (Binding){names->items[level], route->key, NULL});
        else if (name_kind(route->key) >= NAME_DELTA_P)
            value_name = route->key;
    }
    const bool is_row_of_lists =
        writer->keeps_lists && leaf->form == FORM_ARRAYS && !json_position_member(leaf->node, true);
    json_add_rows(writer, leaf->node, is_row_of_lists ? FORM_ROW : leaf->form, value_name);
    writer->bindings.count = 0;
    buffer_truncate(&writer->path, 0);
}

/* Flat objects that repeat are a table by condition; alone they are settings. */
static void promote_repeated_rows(Candidates *candidates) {
    for (size_t i = 0; i < candidates->count; i++)
        if (candidates->items[i].likeness == LIKE_SETTINGS && candidates->items[i].leaves.count > 1)
            candidates->items[i].likeness = LIKE_TABLE;
}

void json_add_likeliest(RowWriter *writer, const cJSON *root) {
    Run *run = writer->run;
    Candidates candidates = json_search(run, root);
    promote_repeated_rows(&candidates);
    const Candidate *best = NULL;
    size_t ties = 0;
    for (size_t i = 0; i < candidates.count; i++) {
        const Candidate *candidate = &candidates.items[i];
        if (!best || candidate->likeness > best->likeness) {
            best = candidate;
            ties = 0;
        }
        ties += candidate->likeness == best->likeness;
    }
    /* One line of JSON Lines is a record, whatever lists it holds. */
    if (best && best->likeness <= LIKE_TABLE && json_position_member(root, false) &&
        (writer->keeps_lists || best->likeness == LIKE_SETTINGS)) {
        json_add_rows(writer, root, FORM_ROW, "value");
        return;
    }
    if (!best)
        json_refuse(writer, NULL, "the JSON holds no rows of numbers");
    if (ties > 1)
        json_refuse(writer, suggest(run, &candidates, best->likeness),
                    str_format(run, "%zu tables could be meant", ties));
    const Strings names = name_levels(run, best);
    for (size_t i = 0; i < best->leaves.count; i++)
        add_leaf(writer, &best->leaves.items[i], &names);
    doubt_layer_level(writer, best, names);
}
