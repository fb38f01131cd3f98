#include "read/json_choose.h"

#include "base/pattern.h"
#include "base/wording.h"
#include "read/json_search.h"
#include "table/names.h"

enum { MOST_SUGGESTIONS = 8 };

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

static const char *select_option(Run *run, const Candidate *candidate) {
    const Strings names = name_levels(run, candidate);
    const Leaf *first = &candidate->leaves.items[0];
    Buffer path = {0};
    size_t level = 0;
    for (const Route *route = first->route; route; route = route->next, level++) {
        buffer_add_text(run, &path, level ? "." : "");
        if (names.items[level])
            buffer_format(run, &path, "{%s}", names.items[level]);
        for (const char *at = pattern_escape(run, route->key); !names.items[level] && *at; at++)
            buffer_format(run, &path, "%s%c", *at == '.' ? "\\" : "", *at);
    }
    if (first->form == FORM_MATRIX)
        buffer_add_text(run, &path, level ? ".{layer}.{sample}" : "{layer}.{sample}");
    return str_format(run, "--select %s", shell_word(run, path.count ? path.items : "."));
}

static const char *suggest(Run *run, const Candidates *candidates, Likeness least) {
    Strings lines = {0};
    for (size_t i = 0; i < candidates->count && lines.count < MOST_SUGGESTIONS; i++)
        if (candidates->items[i].likeness >= least)
            PUSH(run, lines, select_option(run, &candidates->items[i]));
    return lines.count ? str_format(run, "these find rows:\n%s", strings_join(run, &lines, "\n"))
                       : NULL;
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
}
