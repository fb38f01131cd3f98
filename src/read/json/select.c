#include "read/json/select.h"

/* Takes the =a,b or !=a,b or @labels out of a step's braces, and returns the rest of the step. */
static const char *parse_clause(Run *run, const char *text, PathStep *step) {
    const char *open = strchr(text, '{');
    const char *mark = open && str_ends(text, "}") ? open + strcspn(open, "}@=") : "";
    if (*mark != '@' && *mark != '=')
        return text;
    const char *clause = str_copy(run, mark + 1, strlen(mark) - strlen("=}"));
    if (*mark == '@') {
        step->labels = clause;
    } else {
        const Strings keys = str_split(run, clause, ',');
        Dictionary *listed = dictionary_create(run);
        for (size_t i = 0; i < keys.count; i++)
            dictionary_intern(run, listed, slice_of(keys.items[i]));
        step->listed = listed;
        step->excludes = mark[-1] == '!';
        mark -= step->excludes;
    }
    return mark == open + 1 ? "*" : str_format(run, "%.*s}", (int)(mark - text), text);
}

static PathStep parse_step(Run *run, const char *text) {
    PathStep step = {PATH_ROWS};
    const char *rest = parse_clause(run, text, &step);
    const Pattern pattern = pattern_parse(run, rest, STAR_MATCHES_ANYTHING);
    if (str_equal(rest, "{*}"))
        step.kind = PATH_COLUMNS;
    else if (pattern.count > 1)
        step.pattern = pattern;
    else if (pattern.items->kind == PIECE_NAME)
        step.name = pattern.items->text;
    else if (pattern.items->kind == PIECE_TEXT)
        step.key = pattern.items->text;
    return step;
}

const PathStep *select_parse(Run *run, const char *path) {
    ARRAY(PathStep) steps = {0};
    const Strings texts = str_split(run, path, '.');
    for (size_t i = 0; i < texts.count; i++)
        if (*texts.items[i])
            PUSH(run, steps, parse_step(run, texts.items[i]));
    PUSH(run, steps, (PathStep){PATH_END});
    return steps.items;
}

bool select_counts_items(const PathStep *path) {
    const bool skips_first =
        path->excludes && path->listed->spellings.count == 1 && !step_admits(path, "0");
    return path->kind == PATH_ROWS &&
           (path->key ? is_digit(*path->key)
                      : path->name || path->pattern.count || (path->listed && !skips_first));
}

JsonLayout select_end_layout(const cJSON *node, bool keeps_lists) {
    if (!cJSON_IsObject(node))
        return cJSON_IsArray(node) ? json_array_layout(node) : LAYOUT_ROW;
    const JsonLayout layout = json_object_layout(node);
    const bool is_row_of_lists = layout == LAYOUT_ARRAYS &&
                                 (json_has_number(node) || keeps_lists) &&
                                 !json_position_member(node, true);
    return is_row_of_lists ? LAYOUT_ROW : layout;
}
