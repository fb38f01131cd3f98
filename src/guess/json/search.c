/* Finds every lead of a document in one walk. */
#include "guess/json/choose.h"

#include "base/hash.h"
#include "read/json/likeness.h"

enum { MOST_LEADS = 256 };

typedef struct {
    Run *run;
    bool keeps_lists, has_axes;
    Level path[MOST_LEVELS];
    Leads leads;
} Search;

static void add_end(Search *search, Lead found) {
    const Level rows = row_level(found.end, found.form, search->keeps_lists);
    const cJSON *parent = found.depth ? search->path[found.depth - 1].parent : NULL;
    found.shape = hash_combine(found.shape, found.is_loose ? FORM_NONE : found.form);
    found.rows = rows.parent ? json_count(rows.parent) : found.form == FORM_ROW ? 1 : 2;
    for (size_t i = 0; i < search->leads.count; i++) {
        Lead *lead = &search->leads.items[i];
        if (lead->shape != found.shape || lead->depth != found.depth ||
            !is_like_end(lead, parent, found.end, search->keeps_lists))
            continue;
        for (size_t at = 0; at < found.depth; at++)
            if (!str_equal(lead->levels.items[at].key, search->path[at].key))
                lead->levels.items[at].key = NULL;
        if (rows.parent && rows.kind == LEVEL_NUMBERS &&
            lead->levels.items[found.depth].kind == LEVEL_LIST)
            lead->levels.items[found.depth] = rows;
        lead->rows += found.rows;
        return;
    }
    if (search->leads.count == MOST_LEADS)
        return;
    for (size_t at = 0; at < found.depth; at++)
        PUSH(search->run, found.levels, search->path[at]);
    if (rows.parent)
        PUSH(search->run, found.levels, rows);
    PUSH(search->run, search->leads, found);
}

static void visit(Search *search, const cJSON *node, size_t depth, uint64_t shape) {
    static const Form forms[] = {FORM_SPLIT,  FORM_MATRIX,        FORM_RECORDS, FORM_VALUES,
                                 FORM_ARRAYS, FORM_KEYED_COLUMNS, FORM_ROW};
    const LevelKind kind = level_kind(node);
    /* Items are rows of their parent already. */
    const bool is_item = depth && search->path[depth - 1].kind != LEVEL_WORDS;
    if (is_item && kind == LEVEL_WORDS && json_is_flat(node))
        return;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        Lead found = {.depth = depth, .form = forms[i], .end = node, .shape = shape};
        if ((is_item && forms[i] == FORM_ROW) || (search->has_axes && forms[i] == FORM_MATRIX) ||
            !has_form(node, forms[i], search->keeps_lists))
            continue;
        add_end(search, found);
        if (forms[i] == FORM_SPLIT || forms[i] == FORM_MATRIX)
            return;
        found.is_loose =
            kind == LEVEL_NUMBERS && (forms[i] == FORM_RECORDS || forms[i] == FORM_VALUES);
        if (found.is_loose)
            add_end(search, found);
    }
    for (const cJSON *child = node->child; child && depth < MOST_LEVELS; child = child->next) {
        search->path[depth] = (Level){kind, child->string, node, child, .name = NULL};
        if (child->child)
            visit(search, child, depth + 1, hash_combine(shape, kind == LEVEL_WORDS));
    }
}

Leads leads_find(Run *run, const cJSON *root, const ReadOptions *options) {
    Search search = {run, options->keeps_lists, .has_axes = options->axes != NULL};
    if (root->child)
        visit(&search, root, 0, 1);
    return search.leads;
}
