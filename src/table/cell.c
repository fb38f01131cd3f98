#include "table/cell.h"

#include "base/number.h"

enum { LONGEST_SPELLING = 64 };

static const char MISSING[] = "|na|n/a|nan|-nan|null|none|-|–|—|<na>|#n/a";
static const char INFINITE[] = "inf|+inf|infinity|+infinity|∞";
static const char MINUS_INFINITE[] = "-inf|−inf|-infinity|-∞|−∞";

static bool take_prefix(Slice *text, const char *prefix) {
    const size_t length = strlen(prefix);
    if (text->length < length || memcmp(text->start, prefix, length) != 0)
        return false;
    *text = slice_from(*text, length);
    return true;
}

static bool starts_like_call(Slice text) {
    return take_prefix(&text, "tensor") || take_prefix(&text, "np.") ||
           take_prefix(&text, "numpy.") || take_prefix(&text, "array") ||
           take_prefix(&text, "Array");
}

/* tensor(0.5, device='cuda:0') and np.float64(0.5) give "0.5"; tensor([1, 2]) gives the list. */
static Slice unwrap_call(Slice text) {
    if (!text.length || text.start[text.length - 1] != ')' || !starts_like_call(text))
        return text;
    const char *open = memchr(text.start, '(', text.length), *close = text.start + text.length - 1;
    if (!open)
        return text;
    const char *end = open + 1;
    while (end < close && *end != (open[1] == '[' ? ']' : ','))
        end++;
    return slice_trim((Slice){open + 1, (size_t)(end - open - 1) + (*end == ']')});
}

static size_t count_digits(Slice text) {
    size_t digits = 0;
    while (digits < text.length && is_digit(text.start[digits]))
        digits++;
    return digits;
}

/* Takes a separator of thousands, if three digits follow it. */
static bool take_grouping(Slice *text, DecimalMark mark) {
    Slice rest = *text;
    const bool found = (mark == DECIMAL_POINT && take_prefix(&rest, ",")) ||
                       (mark == DECIMAL_COMMA && take_prefix(&rest, ".")) ||
                       take_prefix(&rest, " ") || take_prefix(&rest, "\u00a0") ||
                       take_prefix(&rest, "\u202f") || take_prefix(&rest, "'") ||
                       take_prefix(&rest, "’");
    if (!found || count_digits(rest) != 3)
        return false;
    *text = rest;
    return true;
}

/* Rewrites a true minus, thousands and a decimal comma, then reads the plain number. */
static bool parse_localised(Slice text, DecimalMark mark, double *value) {
    char plain[LONGEST_SPELLING + 1];
    size_t length = 0;
    if (text.length > LONGEST_SPELLING)
        return false;
    const bool negative =
        take_prefix(&text, "-") || take_prefix(&text, "−") || take_prefix(&text, "–");
    plain[length++] = negative ? '-' : '+';
    if (!negative)
        take_prefix(&text, "+");
    const size_t digits = count_digits(text);
    const bool may_be_grouped = digits >= 1 && digits <= 3 && *text.start != '0';
    do {
        for (; text.length && is_digit(*text.start); text = slice_from(text, 1))
            plain[length++] = *text.start;
    } while (may_be_grouped && take_grouping(&text, mark));
    if (mark != DECIMAL_POINT && take_prefix(&text, ","))
        plain[length++] = '.';
    memcpy(plain + length, text.start, text.length);
    return number_parse((Slice){plain, length + text.length}, value);
}

Cell cell_of_number(double value) {
    return isfinite(value)
               ? (Cell){.kind = CELL_NUMBER, .number = value}
               : (Cell){.kind = CELL_MISSING, .infinity = value < 0 ? -1 : 1, .number = NAN};
}

static bool parse_either_way(Slice text, double *value, Clues *clue) {
    double by_comma;
    const bool as_point = parse_localised(text, DECIMAL_POINT, value),
               as_comma = parse_localised(text, DECIMAL_COMMA, &by_comma);
    if (!as_point && !as_comma)
        return false;
    if (as_point && as_comma && *value != by_comma)
        *clue = slice_has(text, ',') ? CLUE_DOUBTFUL_COMMA : CLUE_DOUBTFUL_POINT;
    else if (as_point != as_comma || slice_has(text, '.'))
        *clue = as_point ? CLUE_POINT : CLUE_COMMA;
    if (*clue == CLUE_COMMA || *clue == CLUE_DOUBTFUL_COMMA)
        *value = by_comma;
    return true;
}

static bool parse_digits(Slice text, DecimalMark mark, double *value, Clues *clue) {
    if (mark == DECIMAL_OPEN)
        return parse_either_way(text, value, clue);
    return parse_localised(text, mark, value) ||
           (mark == DECIMAL_EITHER && parse_localised(text, DECIMAL_POINT, value));
}

static bool ends_like_thousands(Slice text) {
    return text.length > 4 && text.start[text.length - 4] == '.';
}

Cell cell_parse(Slice text, DecimalMark mark) {
    double value;
    if (mark != DECIMAL_COMMA && number_parse(text, &value) &&
        !(mark == DECIMAL_OPEN && ends_like_thousands(text))) {
        Cell cell = cell_of_number(value);
        cell.clue = mark == DECIMAL_OPEN && slice_has(text, '.') ? CLUE_POINT : CLUE_NONE;
        return cell;
    }
    text = slice_trim(text);
    const Slice inner = unwrap_call(text);
    if (inner.length != text.length) {
        const bool bracketed = inner.length > 2 && inner.start[0] == '[';
        text = bracketed ? (Slice){inner.start + 1, inner.length - 2} : inner;
        mark = DECIMAL_POINT;
    }
    if (text.length > 2 * (size_t)LONGEST_SPELLING)
        return (Cell){.kind = CELL_TEXT, .number = NAN};
    const bool percent = text.length > 1 && text.start[text.length - 1] == '%';
    const Slice digits = percent ? slice_trim((Slice){text.start, text.length - 1}) : text;
    Clues clue = CLUE_NONE;
    if (parse_digits(digits, mark, &value, &clue)) {
        Cell cell = cell_of_number(value);
        cell.clue = clue;
        cell.percent = percent;
        return cell;
    }
    if (word_listed(text, "true|false|np.True_|np.False_"))
        return (Cell){CELL_NUMBER, .boolean = true, .number = word_listed(text, "true|np.True_")};
    if (word_listed(text, INFINITE))
        return cell_of_number(INFINITY);
    if (word_listed(text, MINUS_INFINITE))
        return cell_of_number(-INFINITY);
    return (Cell){.kind = word_listed(text, MISSING) ? CELL_MISSING : CELL_TEXT, .number = NAN};
}

static bool list_items(Slice text, Slice *items) {
    text = unwrap_call(slice_trim(text));
    if (text.length < 2)
        return false;
    const char first = text.start[0], last = text.start[text.length - 1];
    *items = (Slice){text.start + 1, text.length - 2};
    return (first == '[' && last == ']') || (first == '(' && last == ')' && slice_has(text, ','));
}

/* The next item, ended by a comma or a space outside brackets; empty at the list's end. */
static Slice next_item(Slice *items) {
    const char *at = items->start, *end = at + items->length;
    while (at < end && (*at == ',' || is_space(*at)))
        at++;
    const char *start = at;
    for (int depth = 0; at < end && (depth > 0 || (*at != ',' && !is_space(*at))); at++)
        depth += (*at == '(') - (*at == ')');
    *items = (Slice){at, (size_t)(end - at)};
    return (Slice){start, (size_t)(at - start)};
}

/* Most items are a plain number and a comma, which need no look at each byte. */
static bool take_plain_item(Slice *items, double *value) {
    const char *comma = memchr(items->start, ',', size_min(items->length, LONGEST_SPELLING));
    const size_t length = comma ? (size_t)(comma - items->start) : 0;
    if (!number_parse((Slice){items->start, length}, value))
        return false;
    *items = slice_from(*items, length + 1 + (length + 1 < items->length && comma[1] == ' '));
    return true;
}

bool cell_parse_list(Run *run, Slice text, Numbers *numbers) {
    Slice items;
    if (!list_items(text, &items))
        return false;
    for (;;) {
        for (double value; take_plain_item(&items, &value);)
            PUSH(run, *numbers, value);
        const Slice item = next_item(&items);
        const Cell cell = cell_parse(item, DECIMAL_POINT);
        if (!item.length || cell.kind == CELL_TEXT)
            return !item.length;
        PUSH(run, *numbers, cell_rank(cell));
        items = slice_trim(slice_from(items, items.length && *items.start == ','));
    }
}

bool cell_is_list(const char *text) {
    Slice items;
    return list_items(slice_of(text), &items) &&
           cell_parse(next_item(&items), DECIMAL_POINT).kind != CELL_TEXT;
}

bool cell_is_remark(const char *text) {
    const Slice bare = unwrap_call(slice_trim(slice_of(text)));
    return !bare.length || (*bare.start != '[' && !cell_is_list(text));
}
