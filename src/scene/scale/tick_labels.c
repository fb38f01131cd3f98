/* Numbers as tick labels: one precision for an axis, and a true minus. */
#include "scene/scale/ticks.h"

#include <math.h>

/* Longer numbers are written with a power of ten, if that is shorter. */
enum { LONGEST_PLAIN = 6, POWER_LENGTH = 4, DOUBLE_DIGITS = 15 };

/* A number as significant digits and the power of ten of the first. */
typedef struct {
    const char *digits;
    int power;
} Digits;

static Digits digits_of(Run *run, double value) {
    char *text = str_format(run, "%.*e", DOUBLE_DIGITS - 1, fabs(value));
    char *end = strchr(text, 'e');
    if (!end)
        return (Digits){"0", 0};
    const int power = (int)strtol(end + 1, NULL, 10);
    text[1] = text[0];
    while (end > text + 2 && end[-1] == '0')
        end--;
    *end = '\0';
    return (Digits){text + 1, power};
}

static int decimals_of(Run *run, double value) {
    const Digits digits = digits_of(run, value);
    const int decimals = (int)strlen(digits.digits) - 1 - digits.power;
    return decimals > 0 ? decimals : 0;
}

/* What all the labels of an axis have in common. */
typedef struct {
    int decimals; /* or -1 for as many as each needs */
    bool uses_powers, bare_powers;
} Manner;

static Manner choose_manner(Run *run, const double *values, size_t count, bool log) {
    int decimals = 0, whole_digits = 1, significant = 1;
    bool all_powers = log && count > 1;
    for (size_t i = 0; i < count; i++) {
        const Digits digits = digits_of(run, values[i]);
        const int own = decimals_of(run, values[i]), length = (int)strlen(digits.digits);
        decimals = own > decimals ? own : decimals;
        whole_digits = digits.power + 1 > whole_digits ? digits.power + 1 : whole_digits;
        significant = length > significant ? length : significant;
        all_powers = all_powers && str_equal(digits.digits, "1");
    }
    const int length = whole_digits + decimals + (decimals > 0);
    return (Manner){log ? -1 : decimals,
                    all_powers || (length > LONGEST_PLAIN && length > significant + POWER_LENGTH),
                    all_powers};
}

static const char *with_true_minus(Run *run, const char *text) {
    if (text[0] != '-')
        return text;
    const bool is_zero = !strpbrk(text, "123456789");
    return is_zero ? text + 1 : str_format(run, "−%s", text + 1);
}

static Label power_label(Run *run, double value, bool bare) {
    const Digits digits = digits_of(run, value);
    if (value == 0)
        return label_literal(run, "0");
    Label label = label_literal(
        run, bare ? "10"
                  : str_format(run, "%s%c%s%s×10", value < 0 ? "−" : "", digits.digits[0],
                               digits.digits[1] ? "." : "", digits.digits + 1));
    label_append(run, &label,
                 label_superscript(run, with_true_minus(run, str_format(run, "%d", digits.power))));
    return label;
}

static Label plain_label(Run *run, double value, Manner manner) {
    if (manner.uses_powers)
        return power_label(run, value, manner.bare_powers);
    const int decimals = manner.decimals < 0 ? decimals_of(run, value) : manner.decimals;
    return label_literal(run, with_true_minus(run, str_format(run, "%.*f", decimals, value)));
}

static Label si_label(Run *run, double value) {
    static const char *const prefixes[] = {"p", "n", "µ", "m", "", "k", "M", "G", "T", "P", "E"};
    const int power = digits_of(run, value).power;
    const int thousands = power < 0 && power >= -2 ? 0 : (int)floor(power / 3.0);
    if (thousands < -4 || thousands > 6)
        return power_label(run, value, false);
    Label label = plain_label(run, value / pow(1000, thousands), (Manner){.decimals = -1});
    label_append_text(run, &label, prefixes[thousands + 4]);
    return label;
}

static const char *group_thousands(Run *run, const char *text) {
    const size_t start = strcspn(text, "0123456789"),
                 end = start + strspn(text + start, "0123456789");
    Buffer grouped = {0};
    for (size_t i = 0; text[i]; i++) {
        if (i > start && i < end && (end - i) % 3 == 0)
            buffer_add_char(run, &grouped, ',');
        buffer_add_char(run, &grouped, text[i]);
    }
    return buffer_text(&grouped);
}

static bool ends_inside_maths(const char *text) {
    bool inside = false;
    for (; *text; text++) {
        inside ^= *text == '$';
        text += *text == '\\' && text[1];
    }
    return inside;
}

/* Puts `filling` into the template's hole, which may lie inside maths, as in '$\ell_{}$'. */
static Label framed(Run *run, const TickFormat *format, Label filling) {
    const char *text = label_source(&filling);
    if (ends_inside_maths(format->before) && !strpbrk(text, "\\{}$^"))
        return label_typed(
            run, str_format(run, "%s{\\text{%s}}%s", format->before, text, format->after), NULL);
    Label label = label_typed(run, format->before, NULL);
    label_append(run, &label, filling);
    label_append(run, &label, label_typed(run, format->after, NULL));
    return label;
}

static Label converted_label(Run *run, const TickFormat *format, double value, Manner manner) {
    const int precision = format->precision >= 0 ? format->precision : 6;
    const char *text = format->conversion == 'e'   ? str_format(run, "%.*e", precision, value)
                       : format->conversion == 'g' ? str_format(run, "%.*g", precision, value)
                       : format->precision >= 0    ? str_format(run, "%.*f", precision, value)
                                                   : NULL;
    manner.uses_powers = manner.uses_powers && !manner.bare_powers && !format->thousands;
    Label number =
        text ? label_literal(run, with_true_minus(run, text)) : plain_label(run, value, manner);
    if (format->thousands)
        number = label_literal(run, group_thousands(run, number.source));
    Label label = {0};
    label_append_text(run, &label, format->plus && value > 0 ? "+" : "");
    label_append(run, &label, number);
    label_append_text(run, &label, format->conversion == '%' ? "%" : "");
    return framed(run, format, label);
}

static double shown_value(const Scale *scale, const TickFormat *format, double value) {
    const bool is_share = format->notation == NOTATION_PERCENT || format->conversion == '%';
    return is_share && !scale->percent ? value * 100 : value;
}

static Label number_label(Run *run, const Scale *scale, const TickFormat *format, double value,
                          Manner manner) {
    if (format->notation == NOTATION_TEMPLATE)
        return converted_label(run, format, value, manner);
    const bool has_percent = format->notation == NOTATION_PERCENT || scale->percent;
    if (has_percent && manner.bare_powers && fabs(log10(value)) < 4)
        manner.uses_powers = false;
    Label label =
        format->notation == NOTATION_SI ? si_label(run, value) : plain_label(run, value, manner);
    label_append_text(run, &label, has_percent ? "%" : "");
    return label;
}

void tick_labels_write(Run *run, const Scale *scale, const TickFormat *format, Ticks *ticks) {
    const Categories *categories = scale->categories;
    const bool shows_names =
        categories &&
        (!categories->numbers || (!categories->plain_labels && format->notation == NOTATION_PLAIN));
    if (shows_names) {
        FOR_EACH(Tick, tick, *ticks) {
            const Label label = categories->labels[(size_t)tick->value];
            tick->label =
                format->notation == NOTATION_TEMPLATE ? framed(run, format, label) : label;
        }
        return;
    }
    double *values = NEW_ARRAY(run, double, ticks->count);
    for (size_t i = 0; i < ticks->count; i++) {
        const double value = ticks->items[i].value;
        values[i] =
            shown_value(scale, format, categories ? categories->numbers[(size_t)value] : value);
    }
    Manner manner = choose_manner(run, values, ticks->count, scale->log);
    if (categories && categories_are_uneven(categories))
        manner.decimals = -1;
    for (size_t i = 0; i < ticks->count; i++)
        ticks->items[i].label = number_label(run, scale, format, values[i], manner);
}

Label tick_label_rounded(Run *run, const Scale *scale, const TickFormat *format, double value) {
    value = shown_value(scale, format, value);
    /* Enough digits to place the value within a narrow axis too. */
    const double narrowness = fabs(scale->high) / (scale->high - scale->low);
    const int digits = (int)fmin(3 + fmax(0, floor(log10(fmax(narrowness, 1)))), DOUBLE_DIGITS);
    if (!(scale->whole && value == floor(value)))
        value = strtod(str_format(run, "%.*e", digits - 1, value), NULL);
    return number_label(run, scale, format, value, choose_manner(run, &value, 1, false));
}

static bool has_precision(const TickFormat *format) {
    return format->notation == NOTATION_TEMPLATE && format->precision >= 0;
}

Label tick_label_fixed(Run *run, const Scale *scale, const TickFormat *format, double value,
                       const Range *all) {
    const double size = shown_value(scale, format, fmax(fabs(all->least), fabs(all->most))),
                 span = shown_value(scale, format, all->most - all->least);
    /* 0.81, 8.13, 81.3 and 813, or up to two more digits where the values lie close together. */
    const double usual = (size < 1 ? 1 : 2) - floor(log10(size)),
                 to_tell_apart = span > 0 ? fmin(1 - floor(log10(span)), usual + 2) : 0,
                 decimals = all->fractional ? fmax(fmax(usual, to_tell_apart), 0) : 0;
    const bool spans_decades = all->fractional && size >= 100 &&
                               shown_value(scale, format, all->least) > 0 &&
                               all->most > 30 * all->least;
    const bool has_own_digits = scale->log || spans_decades || format->notation == NOTATION_SI ||
                                !(decimals < LONGEST_PLAIN) || size >= 1e7;
    if (has_own_digits && !has_precision(format))
        return tick_label_rounded(run, scale, format, value);
    return number_label(run, scale, format, shown_value(scale, format, value),
                        (Manner){.decimals = has_own_digits ? 0 : (int)decimals});
}

Label tick_label_decimal(Run *run, const Scale *scale, const TickFormat *format, double value,
                         int decimals) {
    const int shown = decimals - (int)lround(log10(shown_value(scale, format, 1)));
    const bool is_too_long = shown > LONGEST_PLAIN || fabs(value) >= 1e12;
    if ((is_too_long || format->notation == NOTATION_SI) && !has_precision(format))
        return tick_label_rounded(run, &(Scale){0, 1, .percent = scale->percent}, format, value);
    return number_label(run, scale, format, shown_value(scale, format, value),
                        (Manner){.decimals = shown > 0 ? shown : 0});
}

int tick_format_decimals(const TickFormat *format) {
    if (format->precision < 0 || (format->conversion != 'f' && format->conversion != '%'))
        return -1;
    return format->precision + (format->conversion == '%' ? 2 : 0);
}
