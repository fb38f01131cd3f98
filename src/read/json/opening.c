/* Tells JSON from a table whose first name is in brackets, as in [CLS],the,cat or {layer},acc.
 * What only nearly is JSON, as Python prints it, counts as JSON, whose errors explain it better. */
#include "read/json/document.h"

/* Where the first bracket of the line ends, also in an interval such as [0, 10). NULL if none does.
 */
static const char *first_closer(const char *line) {
    const size_t to_bracket = strcspn(line, "]}\r\n"), to_round = strcspn(line, "()\r\n");
    if (line[to_round] == ')' && to_round < to_bracket)
        return line + to_round;
    return line[to_bracket] == ']' || line[to_bracket] == '}' ? line + to_bracket : NULL;
}

static bool starts_with_value(Slice text) {
    const Slice word = {text.start, strcspn(text.start, ", ]})")};
    return !text.length || is_digit(*text.start) || *text.start == '-' ||
           word_listed(word, "null|true|false|NaN|Infinity|inf|None");
}

static bool is_header(const char *line) {
    const char *end = line + strcspn(line, "\r\n"), *next_line = end + strspn(end, JSON_SPACE);
    const char *closer = first_closer(line), *start = line + strspn(line, "[{ \t");
    if (!closer)
        return false;
    const Slice opening = {line, (size_t)(start - line)},
                inside = {start, (size_t)(closer - start)};
    const bool has_string = slice_has(inside, '"') || *start == '\'';
    const bool has_key = slice_has(opening, '{') && slice_has(inside, ':');
    const bool has_more_names = closer + strspn(closer, "]}), \t") < end;
    const bool has_row_below = *next_line && *next_line != *line;
    if (has_string || has_key)
        return false;
    if (!starts_with_value(inside))
        return has_more_names || has_row_below;
    const bool is_one_name = *closer == ')' || (opening.length == 1 && !slice_has(inside, ','));
    return is_one_name && has_more_names && has_row_below; /* as in [0],[1],[2] */
}

bool json_recognises(Slice head) {
    const char *text = head.start + strspn(head.start, JSON_SPACE);
    /* JSON behind a comment or a Markdown fence is better refused as JSON than as CSV. */
    if (str_starts(text, "//") || str_starts(text, "```"))
        text += strcspn(text, "\n") + (strchr(text, '\n') != NULL);
    return (*text == '{' || *text == '[') && !is_header(text);
}

bool json_opens_records(const char *head) {
    head += strspn(head, JSON_SPACE);
    return head[0] == '[' && head[1 + strspn(head + 1, JSON_SPACE)] == '{';
}
