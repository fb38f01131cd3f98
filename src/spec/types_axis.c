/* Options about axes, and the annotations placed on them. */
#include "spec/types.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/wording.h"

static double number_in(Run *run, Argument argument, const char *text, const char *expected) {
    double value;
    if (!read_between(text, -MAX_MAGNITUDE, MAX_MAGNITUDE, &value))
        argument_refuse(run, argument, expected);
    return value;
}

static void parse_limits(Run *run, Argument argument, void *field) {
    static const char expected[] = "LOW:HIGH with LOW below HIGH, either end optional";
    const char *high = argument.text;
    const char *low = argument_cut(run, &high, ':');
    Limits limits = {.has_low = *low != '\0', .has_high = !high || *high};
    if (limits.has_low)
        limits.low = number_in(run, argument, low, expected);
    if (limits.has_high)
        limits.high = number_in(run, argument, high, expected);
    if (limits.has_low && limits.has_high && limits.low >= limits.high)
        argument_refuse(run, argument, expected);
    *(Limits *)field = limits;
}

static Strings stepped_ticks(Run *run, Argument argument) {
    static const char expected[] = "LOW:HIGH:STEP with a positive step";
    const char *rest = argument.text;
    const double low = number_in(run, argument, argument_cut(run, &rest, ':'), expected);
    const double high = number_in(run, argument, argument_cut(run, &rest, ':'), expected);
    const double step = number_in(run, argument, rest, expected);
    if (step <= 0 || high < low)
        argument_refuse(run, argument, expected);
    const double steps = floor((high - low) / step + 1e-9);
    Strings ticks = {0};
    for (int i = 0; i <= steps && i <= MAX_TICKS; i++) {
        /* Fifteen digits of the largest end drop the rounding error of sums like 0.1 + 0.2. */
        const double tick = low + i * step, largest = fmax(fmax(fabs(low), fabs(high)), step);
        const int digits = 14 - (int)(ceil(log10(largest)) - ceil(log10(fmax(fabs(tick), 1e-307))));
        PUSH(run, ticks, digits < 1 ? "0" : str_format(run, "%.*g", digits, tick));
    }
    return ticks;
}

static void parse_ticks(Run *run, Argument argument, void *field) {
    const bool stepped = strchr(argument.text, ':') && !strchr(argument.text, ',');
    const Strings ticks = stepped ? stepped_ticks(run, argument) : list_split(run, argument.text);
    if (ticks.count > MAX_TICKS)
        argument_refuse(run, argument, str_format(run, "up to the limit of %d ticks", MAX_TICKS));
    *(Strings *)field = ticks;
}

/* The part of Python's format specification that suits ticks: [+][,][.DIGITS][fegd%]. */
static bool parse_conversion(const char *at, TickFormat *format) {
    format->plus = *at == '+';
    at += format->plus;
    format->thousands = *at == ',';
    at += format->thousands;
    format->precision = -1;
    if (at[0] == '.' && is_digit(at[1])) {
        format->precision = *++at - '0';
        if (is_digit(*++at))
            format->precision = format->precision * 10 + *at++ - '0';
        format->conversion = 'g';
    }
    if (*at == 'd') {
        format->conversion = 'f';
        format->precision = 0;
        at++;
    } else if (*at && strchr("feg%", *at)) {
        format->conversion = *at++;
    }
    return *at == '}' && format->precision <= 17;
}

static void parse_tick_format(Run *run, Argument argument, void *field) {
    TickFormat *format = field;
    const char *text = argument.text;
    if (word_listed(slice_of(text), argument.option->choices)) {
        *format = (TickFormat){.notation = (Notation)argument_choice(run, argument, text)};
        return;
    }
    *format = (TickFormat){.notation = NOTATION_TEMPLATE};
    const char *hole = text;
    while (*hole && !str_starts(hole, "{}") && !str_starts(hole, "{:"))
        hole++;
    if (!*hole || !parse_conversion(hole + (hole[1] == ':' ? 2 : 1), format))
        argument_refuse(run, argument, "percent, si, or a template such as 'L{}' or '{:.2f}'");
    format->before = str_copy(run, text, (size_t)(hole - text));
    format->after = strchr(hole, '}') + 1;
}

static void add_annotation(Run *run, Argument argument, void *field, Annotation annotation) {
    Annotations *annotations = field;
    if (annotations->count == MAX_ANNOTATIONS)
        fail_usage(run, NULL, "more than the limit of %d annotations", MAX_ANNOTATIONS);
    if ((annotation.x && !*annotation.x) || (annotation.x_end && !*annotation.x_end))
        argument_refuse(run, argument, argument.option->value_name);
    PUSH(run, *annotations, annotation);
}

static void parse_hlines(Run *run, Argument argument, void *field) {
    Annotation line = {.kind = ANNOTATION_HLINE, .text = argument.text};
    const char *y = argument_cut(run, &line.text, ':');
    if (*y && !strchr("0123456789+-.", *y) && !word_listed(slice_of(y), "nan|inf") &&
        !number_parse_typed(y, &line.y))
        line.column = y;
    else
        line.y = number_in(run, argument, y, "a number or a column, as Y[:TEXT]");
    add_annotation(run, argument, field, line);
}

static void parse_vlines(Run *run, Argument argument, void *field) {
    Annotation line = {.kind = ANNOTATION_VLINE, .text = argument.text};
    line.x = argument_cut(run, &line.text, ':');
    add_annotation(run, argument, field, line);
}

static void parse_spans(Run *run, Argument argument, void *field) {
    Annotation span = {.kind = ANNOTATION_SPAN, .text = argument.text};
    span.x = argument_cut(run, &span.text, ':');
    span.x_end = span.text ? argument_cut(run, &span.text, ':') : "";
    add_annotation(run, argument, field, span);
}

static void parse_hspans(Run *run, Argument argument, void *field) {
    static const char expected[] = "two numbers, as A:B[:TEXT]";
    Annotation span = {.kind = ANNOTATION_HSPAN, .text = argument.text};
    span.y = number_in(run, argument, argument_cut(run, &span.text, ':'), expected);
    span.y_end = number_in(run, argument, argument_cut(run, &span.text, ':'), expected);
    add_annotation(run, argument, field, span);
}

static void parse_notes(Run *run, Argument argument, void *field) {
    const bool has_arrow = str_equal(argument.option->name, "arrow");
    Annotation note = {.kind = has_arrow ? ANNOTATION_ARROW : ANNOTATION_NOTE,
                       .text = argument.text};
    note.x = argument_cut(run, &note.text, ':');
    const char *y = argument_cut(run, &note.text, ':');
    note.y = number_in(run, argument, note.text ? y : NULL, "X:Y:TEXT with a number for Y");
    add_annotation(run, argument, field, note);
}

static void parse_peaks(Run *run, Argument argument, void *field) {
    const bool highest = argument_choice(run, argument, argument.text) == 1;
    add_annotation(run, argument, field,
                   (Annotation){.kind = highest ? ANNOTATION_MAX : ANNOTATION_MIN});
}

const OptionType TYPE_LIMITS = {parse_limits, SHAPE_RANGE, false};
const OptionType TYPE_TICKS = {parse_ticks, SHAPE_LIST, false};
const OptionType TYPE_TICK_FORMAT = {parse_tick_format, SHAPE_TEXT, false};
const OptionType TYPE_HLINES = {parse_hlines, SHAPE_NUMBER, true};
const OptionType TYPE_VLINES = {parse_vlines, SHAPE_NUMBER, true};
const OptionType TYPE_SPANS = {parse_spans, SHAPE_TEXT, true};
const OptionType TYPE_NOTES = {parse_notes, SHAPE_TEXT, true};
const OptionType TYPE_PEAKS = {parse_peaks, SHAPE_TEXT, true};
const OptionType TYPE_HSPANS = {parse_hspans, SHAPE_TEXT, true};
