#include "scene/text/symbols.h"

#include "base/bounds.h"
#include "base/utf8.h"
#include "base/wording.h"

/* In ems. The spaces are TeX's thin, medium and thick ones. */
static const double SUBSCRIPT_DROP = 0.22, THIN = 3 / 18.0, MEDIUM = 4 / 18.0, THICK = 5 / 18.0;

typedef enum { LETTERS_ITALIC, LETTERS_UPRIGHT, LETTERS_SCRIPT, LETTERS_DOUBLE } Letters;

typedef struct {
    SpanStyle span;
    Letters letters;
    bool is_text; /* inside \text, where spaces count and nothing is an operator */
} Style;

typedef struct {
    Run *run;
    const char *formula, *at;
    Spans *spans;
    AtomClass previous;
    double space; /* asked for with \, and the like */
    int depth;
} Parser;

static const struct {
    const char *names;
    Letters letters;
    bool bold, is_text;
} FONTS[] = {
    {"mathrm|mathsf|mathtt|operatorname", LETTERS_UPRIGHT, false, false},
    {"mathit", LETTERS_ITALIC, false, false},
    {"mathbf", LETTERS_UPRIGHT, true, false},
    {"boldsymbol|bm", LETTERS_ITALIC, true, false},
    {"mathcal", LETTERS_SCRIPT, false, false},
    {"mathbb", LETTERS_DOUBLE, false, false},
    {"text|textrm|textsf|texttt|mbox", LETTERS_UPRIGHT, false, true},
    {"textit", LETTERS_ITALIC, false, true},
    {"textbf", LETTERS_UPRIGHT, true, true},
};

static const struct {
    const char *names, *glyph;
} ACCENTS[] = {{"hat|widehat", "ˆ"},  {"tilde|widetilde", "˜"},
               {"bar|overline", "¯"}, {"dot", "˙"},
               {"ddot", "¨"},         {"vec", "→"}};

static const struct {
    const char *names;
    double ems;
} SPACES[] = {{",", 3 / 18.0}, {":|>", 4 / 18.0}, {";| ", 5 / 18.0},         {"!", -3 / 18.0},
              {"quad", 1},     {"qquad", 2},      {"left|right|big|bigg", 0}};

static _Noreturn void refuse(const Parser *parser, const char *hint, const char *problem) {
    Run *run = parser->run;
    fail_usage(run, hint, "%s in the maths %s", problem, quoted(run, parser->formula));
}

static double space_between(AtomClass left, AtomClass right) {
    if (left == ATOM_NONE || left == ATOM_OPEN || right == ATOM_CLOSE || right == ATOM_PUNCTUATION)
        return 0;
    if (left == ATOM_RELATION || right == ATOM_RELATION)
        return left == right ? 0 : THICK;
    if (left == ATOM_BINARY || right == ATOM_BINARY)
        return MEDIUM;
    const bool is_by_function =
        right == ATOM_FUNCTION || (left == ATOM_FUNCTION && right != ATOM_OPEN);
    return left == ATOM_PUNCTUATION || is_by_function ? THIN : 0;
}

static void emit_mark(Parser *parser, SpanKind kind) {
    PUSH(parser->run, *parser->spans, (Span){.kind = kind});
}

static bool are_alike(SpanStyle a, SpanStyle b) {
    return a.italic == b.italic && a.bold == b.bold && a.level == b.level && a.rise == b.rise;
}

static void emit(Parser *parser, Atom atom, Style style) {
    const AtomClass previous = parser->previous;
    /* With nothing to its left to act on, a minus is a sign. */
    if (atom.class == ATOM_BINARY && previous != ATOM_VARIABLE && previous != ATOM_ORDINARY &&
        previous != ATOM_CLOSE)
        atom.class = previous == ATOM_RELATION ? ATOM_OPEN : ATOM_ORDINARY;
    Span span = {SPAN_MATHS, atom.text, style.span, parser->space};
    span.style.italic = atom.class == ATOM_VARIABLE && style.letters != LETTERS_UPRIGHT;
    span.space += style.span.level ? 0 : space_between(previous, atom.class);
    parser->previous = atom.class;
    parser->space = 0;
    Span *last = parser->spans->count ? &parser->spans->items[parser->spans->count - 1] : NULL;
    if (last && last->kind == SPAN_MATHS && span.space == 0 && are_alike(last->style, span.style))
        last->text = str_format(parser->run, "%s%s", last->text, span.text);
    else
        PUSH(parser->run, *parser->spans, span);
}

/* Only the script and double-struck capitals that common fonts have; the rest stay italic. */
static const char *special_letter(char letter, Letters letters) {
    static const char *const script[] = {"Bℬ", "Eℰ", "Fℱ", "Hℋ", "Iℐ", "Lℒ", "Mℳ", "Rℛ"};
    static const char *const doubled[] = {"Cℂ", "E𝔼", "Hℍ", "Nℕ", "Pℙ", "Qℚ", "Rℝ", "Zℤ"};
    for (size_t i = 0; i < COUNT_OF(script) && letters >= LETTERS_SCRIPT; i++) {
        const char *pair = letters == LETTERS_SCRIPT ? script[i] : doubled[i];
        if (pair[0] == letter)
            return pair + 1;
    }
    return NULL;
}

static Atom character_atom(Parser *parser, Style style) {
    Codepoint code;
    const size_t length = size_max(utf8_decode(slice_of(parser->at), &code), 1);
    const char c = *parser->at, *special = special_letter(c, style.letters);
    const char *text =
        utf8_printable(parser->run, str_copy(parser->run, parser->at, length), ESCAPE_NEWLINES);
    parser->at += length;
    if (special)
        return (Atom){special, ATOM_ORDINARY};
    if (is_letter(c) || (code >= 0x3B1 && code <= 0x3C9) || (style.is_text && c == ' '))
        return (Atom){text, ATOM_VARIABLE};
    if (style.is_text || (c == '-' && style.letters == LETTERS_UPRIGHT))
        return (Atom){text, ATOM_ORDINARY};
    if (c == '-' || c == '\'')
        return c == '-' ? (Atom){"−", ATOM_BINARY} : (Atom){"′", ATOM_ORDINARY};
    return (Atom){text, strchr("+*", c)     ? ATOM_BINARY
                        : strchr("=<>:", c) ? ATOM_RELATION
                        : strchr("([", c)   ? ATOM_OPEN
                        : strchr(")]", c)   ? ATOM_CLOSE
                        : strchr(",;", c)   ? ATOM_PUNCTUATION
                                            : ATOM_ORDINARY};
}

static void parse_list(Parser *parser, Style style);
static void parse_atom(Parser *parser, Style style);

static void parse_argument(Parser *parser, Style style) {
    parser->at += strspn(parser->at, " ");
    if (!*parser->at || strchr("}_^", *parser->at))
        refuse(parser, NULL, "an argument is missing");
    parse_atom(parser, style);
}

/* The end of the group, command or character at `at`. */
static const char *skip_token(const char *at) {
    if (*at == '\\') {
        const char *name = ++at;
        while (is_letter(*at))
            at++;
        return at + (at == name && *at);
    }
    for (int depth = 0; *at;) {
        depth += (*at == '{') - (*at == '}');
        at++;
        if (depth <= 0 && !utf8_is_continuation(*at))
            break;
    }
    return at;
}

/* Whether a group holds one number or one symbol with its scripts, as n_i does and 2n does not. */
static bool is_one_factor(const char *group) {
    const size_t digits = strspn(group + 1, "0123456789.");
    const char *at = digits ? group + 1 + digits : skip_token(group + 1);
    while (*at == '{' || *at == '_' || *at == '^')
        at = skip_token(at + (*at != '{'));
    return *at == '}';
}

/* Whether a group adds or subtracts. A sign at its start does neither. */
static bool is_sum(Run *run, const char *group) {
    const char *rest = str_copy(run, group, (size_t)(skip_token(group) - group)) + 2;
    return strpbrk(rest, "+-") || strstr(rest, "\\pm") || strstr(rest, "\\mp");
}

static const char *skip_argument(const char *at) {
    return skip_token(at + strspn(at, " "));
}

typedef enum { BRACKET_SUMS, BRACKET_PRODUCTS } Bracketing;

/* A fraction or a root is set on one line, so a compound argument gets brackets. */
static void parse_bracketed(Parser *parser, Style style, Bracketing bracketing) {
    const char *at = parser->at + strspn(parser->at, " ");
    const bool is_group = at[0] == '{' && at[1];
    const bool compound = is_group && (is_sum(parser->run, at) ||
                                       (bracketing == BRACKET_PRODUCTS && !is_one_factor(at)));
    if (compound)
        emit(parser, (Atom){"(", ATOM_OPEN}, style);
    parse_argument(parser, style);
    if (compound)
        emit(parser, (Atom){")", ATOM_CLOSE}, style);
}

/* Of the command whose backslash is at `at`. */
static const char *command_name(Run *run, const char *at) {
    return str_copy(run, at + 1, (size_t)(skip_token(at) - at - 1));
}

static bool starts_factor(Run *run, const char *at) {
    at += strspn(at, " ");
    if (*at != '\\')
        return is_letter(*at) || is_digit(*at) || *at == '(';
    const char *name = command_name(run, at);
    return is_letter(*name) && !str_equal(name, "right") &&
           symbol_find(run, name).class <= ATOM_FUNCTION;
}

/* A half of x is (1/2)x, lest it read as 1/(2x). */
static void parse_fraction(Parser *parser, Style style) {
    const bool multiplies = starts_factor(parser->run, skip_argument(skip_argument(parser->at)));
    if (multiplies)
        emit(parser, (Atom){"(", ATOM_OPEN}, style);
    parse_bracketed(parser, style, BRACKET_SUMS);
    emit(parser, (Atom){"/", ATOM_ORDINARY}, style);
    parse_bracketed(parser, style, BRACKET_PRODUCTS);
    if (multiplies)
        emit(parser, (Atom){")", ATOM_CLOSE}, style);
}

static bool parse_styling(Parser *parser, Slice name, Style style) {
    for (size_t i = 0; i < COUNT_OF(FONTS); i++) {
        if (!word_listed(name, FONTS[i].names))
            continue;
        style.letters = FONTS[i].letters;
        style.span.bold |= FONTS[i].bold;
        style.is_text = FONTS[i].is_text;
        parse_argument(parser, style);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(ACCENTS); i++) {
        if (!word_listed(name, ACCENTS[i].names))
            continue;
        emit_mark(parser, SPAN_OPEN);
        parse_argument(parser, style);
        style.span.level += slice_is(name, "vec") ? 2 : 0;
        PUSH(parser->run, *parser->spans, (Span){SPAN_ACCENT, ACCENTS[i].glyph, style.span, 0});
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(SPACES); i++) {
        if (word_listed(name, SPACES[i].names)) {
            parser->space += SPACES[i].ems;
            return true;
        }
    }
    return false;
}

static void parse_command(Parser *parser, Style style) {
    Run *run = parser->run;
    const char *name = command_name(run, parser->at);
    parser->at = skip_token(parser->at);
    const Atom symbol = symbol_find(run, name);
    if (symbol.class != ATOM_NONE) {
        emit(parser, symbol, style);
    } else if (word_listed(slice_of(name), "frac|tfrac|dfrac")) {
        parse_fraction(parser, style);
    } else if (str_equal(name, "sqrt")) {
        emit(parser, (Atom){"√", ATOM_OPEN}, style);
        parse_bracketed(parser, style, BRACKET_PRODUCTS);
    } else if (!parse_styling(parser, slice_of(name), style)) {
        const Strings names = symbol_names(run);
        refuse(parser, did_you_mean(run, name, "\\", &names),
               str_format(run, "unknown command \\%s", name));
    }
}

static void parse_atom(Parser *parser, Style style) {
    if (++parser->depth > MAX_MATHS_DEPTH)
        refuse(parser, NULL,
               str_format(parser->run, "nesting deeper than the limit of %d", MAX_MATHS_DEPTH));
    if (*parser->at == '\\') {
        parse_command(parser, style);
    } else if (*parser->at == '{') {
        parser->at++;
        parse_list(parser, style);
        if (*parser->at++ != '}')
            refuse(parser, NULL, "a { is not closed");
    } else {
        emit(parser, character_atom(parser, style), style);
    }
    parser->depth--;
}

static void parse_scripts(Parser *parser, Style base) {
    const AtomClass owner = parser->previous;
    emit_mark(parser, SPAN_OPEN);
    for (bool below = false, above = false; *parser->at == '_' || *parser->at == '^';) {
        bool *done = *parser->at == '^' ? &above : &below;
        if (*done)
            refuse(parser, "group them with { }", "a double script");
        if (below || above)
            emit_mark(parser, SPAN_RESTART);
        Style style = base;
        style.span.rise += level_scale(style.span.level++) *
                           (*parser->at == '^' ? SUPERSCRIPT_RISE : -SUBSCRIPT_DROP);
        *done = true;
        parser->at++;
        parser->previous = ATOM_NONE;
        parse_argument(parser, style);
    }
    emit_mark(parser, SPAN_CLOSE);
    parser->previous = owner == ATOM_NONE ? ATOM_ORDINARY : owner;
}

static void parse_list(Parser *parser, Style style) {
    while (*parser->at && *parser->at != '}') {
        if (*parser->at == '~' || (is_space(*parser->at) && !style.is_text))
            parser->space += *parser->at++ == '~' ? THICK : 0;
        else if (!style.is_text && (*parser->at == '_' || *parser->at == '^'))
            parse_scripts(parser, style);
        else
            parse_atom(parser, style);
    }
}

void maths_parse(Run *run, const char *formula, Spans *spans) {
    Parser parser = {.run = run, .formula = formula, .at = formula, .spans = spans};
    if (strlen(formula) > MAX_LABEL_BYTES)
        refuse(&parser, NULL, str_format(run, "more than the limit of %d bytes", MAX_LABEL_BYTES));
    parse_list(&parser, (Style){0});
    if (*parser.at)
        refuse(&parser, NULL, "a } has no partner");
}
