#include "table/steps.h"

#include "base/bounds.h"
#include "base/utf8.h"
#include "base/wording.h"

typedef struct {
    Run *run;
    const char *text, *at;
    int depth;
    Expression expression;
} Parser;

static double add(double a, double b) {
    return a + b;
}

static double subtract(double a, double b) {
    return a - b;
}

static double multiply(double a, double b) {
    return a * b;
}

/* A zero has no sign in the data, so nothing says which infinity the quotient would be. */
static double divide(double a, double b) {
    return b == 0 ? (double)NAN : a / b;
}

static double negate(double a) {
    return -a;
}

static const struct {
    const char *name;
    Step step;
} FUNCTIONS[] = {
    {"abs", {STEP_UNARY, .unary = fabs}},    {"log", {STEP_UNARY, .unary = log}},
    {"log2", {STEP_UNARY, .unary = log2}},   {"log10", {STEP_UNARY, .unary = log10}},
    {"exp", {STEP_UNARY, .unary = exp}},     {"sqrt", {STEP_UNARY, .unary = sqrt}},
    {"floor", {STEP_UNARY, .unary = floor}}, {"ceil", {STEP_UNARY, .unary = ceil}},
    {"round", {STEP_UNARY, .unary = rint}}, /* halves go to the even side, as in Python */
    {"min", {STEP_BINARY, .binary = fmin}},  {"max", {STEP_BINARY, .binary = fmax}},
};

static const char *const COMPARISONS[] = {
    [IS_EQUAL] = "==",   [IS_UNEQUAL] = "!=", [IS_LESS] = "<",
    [IS_AT_MOST] = "<=", [IS_MORE] = ">",     [IS_AT_LEAST] = ">="};

static _Noreturn void refuse(const Parser *parser, const char *problem) {
    Run *run = parser->run;
    const char *before = utf8_printable(
        run, str_copy(run, parser->text, (size_t)(parser->at - parser->text)), ESCAPE_NEWLINES);
    const int place = utf8_length(before);
    fail_usage(
        run,
        str_format(run, "%s\n%*s^", utf8_printable(run, parser->text, ESCAPE_NEWLINES), place, ""),
        "--derive: %s at character %d", problem, place + 1);
}

static bool accept(Parser *parser, const char *symbol) {
    while (is_space(*parser->at))
        parser->at++;
    if (!str_starts(parser->at, symbol))
        return false;
    parser->at += strlen(symbol);
    return true;
}

static void expect(Parser *parser, const char *symbol, const char *problem) {
    if (!accept(parser, symbol))
        refuse(parser, problem);
}

static void emit(Parser *parser, Step step) {
    PUSH(parser->run, parser->expression.steps, step);
}

static bool is_name_byte(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '.' || (unsigned char)c >= 0x80;
}

static const char *parse_quoted_name(Parser *parser) {
    const char *start = parser->at, *end = strchr(start, '`');
    if (!end) {
        parser->at--;
        refuse(parser, "a backtick is not closed");
    }
    parser->at = end + 1;
    return str_copy(parser->run, start, (size_t)(end - start));
}

static void parse_number(Parser *parser) {
    const char *end = parser->at + strspn(parser->at, "0123456789.");
    if (to_lower(*end) == 'e') {
        end += 1 + (end[1] == '-' || end[1] == '+');
        end += strspn(end, "0123456789");
    }
    Step step = {.kind = STEP_NUMBER};
    if (!number_parse((Slice){parser->at, (size_t)(end - parser->at)}, &step.number))
        refuse(parser, "a malformed number");
    parser->at = end;
    emit(parser, step);
}

static void parse_comparison(Parser *parser);

static void parse_call(Parser *parser, const char *name, const char *start) {
    size_t i = 0;
    while (i < COUNT_OF(FUNCTIONS) && !str_equal(FUNCTIONS[i].name, name))
        i++;
    if (i == COUNT_OF(FUNCTIONS)) {
        parser->at = start;
        refuse(parser, str_format(parser->run, "unknown function %s", quoted(parser->run, name)));
    }
    const Step step = FUNCTIONS[i].step;
    parse_comparison(parser);
    if (step.kind == STEP_BINARY) {
        expect(parser, ",", "expected ',' and a second argument");
        do {
            parse_comparison(parser);
            emit(parser, step);
        } while (accept(parser, ","));
    } else {
        emit(parser, step);
    }
    expect(parser, ")", "expected ')'");
}

static void parse_operand(Parser *parser) {
    if (accept(parser, "(")) {
        parse_comparison(parser);
        expect(parser, ")", "expected ')'");
    } else if (accept(parser, "`")) {
        emit(parser, (Step){STEP_COLUMN, .column = parse_quoted_name(parser)});
    } else if (is_digit(*parser->at) || *parser->at == '.') {
        parse_number(parser);
    } else if (is_name_byte(*parser->at)) {
        const char *start = parser->at;
        while (is_name_byte(*parser->at) && !str_starts(parser->at, "−"))
            parser->at++;
        const char *name = str_copy(parser->run, start, (size_t)(parser->at - start));
        if (accept(parser, "("))
            parse_call(parser, name, start);
        else
            emit(parser, (Step){STEP_COLUMN, .column = name});
    } else {
        refuse(parser, "expected a number, a column or '('");
    }
}

/* Powers bind tighter than a sign on their left and group to the right, as in Python. */
static void parse_factor(Parser *parser) {
    if (parser->depth++ > MAX_EXPRESSION_DEPTH)
        refuse(parser, str_format(parser->run, "nesting deeper than the limit of %d",
                                  MAX_EXPRESSION_DEPTH));
    if (accept(parser, "-") || accept(parser, "−")) {
        parse_factor(parser);
        emit(parser, (Step){STEP_UNARY, .unary = negate});
    } else if (accept(parser, "+")) {
        parse_factor(parser);
    } else {
        parse_operand(parser);
        if (accept(parser, "^") || accept(parser, "**")) {
            parse_factor(parser);
            emit(parser, (Step){STEP_BINARY, .binary = pow});
        }
    }
    parser->depth--;
}

static void parse_product(Parser *parser) {
    parse_factor(parser);
    for (bool times; (times = accept(parser, "*")) || accept(parser, "/");) {
        parse_factor(parser);
        emit(parser, (Step){STEP_BINARY, .binary = times ? multiply : divide});
    }
}

static void parse_sum(Parser *parser) {
    parse_product(parser);
    for (bool plus; (plus = accept(parser, "+")) || accept(parser, "-") || accept(parser, "−");) {
        parse_product(parser);
        emit(parser, (Step){STEP_BINARY, .binary = plus ? add : subtract});
    }
}

/* From the last, so that <= is not taken for <. */
static bool accept_comparison(Parser *parser, Comparison *comparison) {
    for (size_t i = COUNT_OF(COMPARISONS); i-- > 0;) {
        *comparison = (Comparison)i;
        if (accept(parser, COMPARISONS[i]))
            return true;
    }
    return false;
}

/* Python and C read 0 < p < 1 differently, so it is refused. */
static void parse_comparison(Parser *parser) {
    parse_sum(parser);
    Step step = {.kind = STEP_COMPARISON};
    if (!accept_comparison(parser, &step.comparison))
        return;
    parse_sum(parser);
    emit(parser, step);
    if (accept_comparison(parser, &step.comparison))
        refuse(parser, "a second comparison (write (0<p)*(p<1) for both)");
}

Expression expression_parse(Run *run, const char *text) {
    Parser parser = {.run = run, .text = text, .at = text};
    if (accept(&parser, "`")) {
        parser.expression.name = parse_quoted_name(&parser);
    } else {
        parser.at += strcspn(parser.at, "=");
        parser.expression.name = str_trim(run, str_copy(run, text, (size_t)(parser.at - text)));
    }
    if (!*parser.expression.name || !accept(&parser, "="))
        refuse(&parser, "expected NAME=EXPRESSION");
    parse_comparison(&parser);
    if (*parser.at)
        refuse(&parser, "expected an operator (odd column names go in backticks)");
    return parser.expression;
}
