#include "scene/scale/scale.h"

#include "base/number.h"

#include <math.h>

/* Places further off are brought in to here, where a line's slope still looks the same. */
static const double FAR_AWAY = 1e12;

/* A range narrower than this share of its size has no distinct ticks. */
static const double NARROWEST = 1e-13, TINIEST = 1e-290, LARGEST = 1e307;

void range_add(Range *range, double value) {
    if (!isfinite(value))
        return;
    if (!range->any)
        *range = (Range){value, value, INFINITY, true, false};
    range->least = value < range->least ? value : range->least;
    range->most = value > range->most ? value : range->most;
    if (value > 0 && value < range->least_positive)
        range->least_positive = value;
    range->fractional = range->fractional || !number_is_whole(value);
}

void range_merge(Range *range, const Range *other) {
    if (!other->any)
        return;
    range_add(range, other->least);
    range_add(range, other->most);
    range->least_positive = fmin(range->least_positive, other->least_positive);
    range->fractional |= other->fractional;
}

static double stretched(bool log, double value) {
    return log ? log10(value) : value;
}

static double unstretched(bool log, double value) {
    return log ? pow(10, number_clamp(value, -307, 307)) : number_clamp(value, -LARGEST, LARGEST);
}

/* The ends of the data and the ticks, stretched for a log scale. */
static void natural_ends(Range range, const AxisOptions *options, double *low, double *high) {
    double tick;
    for (size_t i = 0; i < options->ticks.count; i++)
        if (number_parse_typed(options->ticks.items[i], &tick))
            range_add(&range, tick);
    const bool usable = range.any && (!options->log || range.most > 0);
    *low = !usable ? 0 : stretched(options->log, options->log ? range.least_positive : range.least);
    *high = !usable ? 1 : stretched(options->log, range.most);
}

Scale scale_fit(Range range, const AxisOptions *options, Margins margins) {
    const Limits *limits = &options->limits;
    const bool log = options->log;
    double low, high;
    natural_ends(range, options, &low, &high);
    const double data_low = log ? (double)NAN : range.least,
                 data_high = log ? (double)NAN : range.most;
    low = limits->has_low ? stretched(log, limits->low) : low;
    high = limits->has_high ? stretched(log, limits->high) : high;
    const double size = fmax(fmax(fabs(low), fabs(high)), log);
    bool keep_low = limits->has_low, keep_high = limits->has_high;
    if (high - low <= fmax(size * NARROWEST, TINIEST)) {
        const double centre = keep_high ? high : low;
        const double half = keep_low && keep_high ? fmax(size * NARROWEST, TINIEST)
                            : log                 ? 0.5
                            : size < TINIEST || (!range.fractional && size < 1e6) ? 1
                                                                                  : size / 10;
        keep_high = keep_high && !keep_low;
        low = keep_low ? centre : centre - half;
        high = keep_high ? centre : centre + half;
    }
    const double padding = (high - low) * margins.padding;
    /* Bars on a log scale start at the floor, which must lie well below the shortest. */
    const double floor_drop = log && margins.rests_on_zero ? 0.3 + padding : padding;
    low -= keep_low || (margins.rests_on_zero && low == 0 && data_low == 0) ? 0 : floor_drop;
    high += keep_high || (margins.rests_on_zero && high == 0 && data_high == 0) ? 0 : padding;
    return (Scale){.low = keep_low ? limits->low : unstretched(log, low),
                   .high = keep_high ? limits->high : unstretched(log, high),
                   .log = log};
}

double scale_place(const Scale *scale, double value) {
    if (scale->log && !(value > 0))
        return NAN;
    const double low = stretched(scale->log, scale->low), high = stretched(scale->log, scale->high);
    const double place = high > low ? (stretched(scale->log, value) - low) / (high - low) : 0.5;
    return number_clamp(scale->reversed ? 1 - place : place, -FAR_AWAY, FAR_AWAY);
}

double scale_value_at(const Scale *scale, double place) {
    const double low = stretched(scale->log, scale->low), high = stretched(scale->log, scale->high);
    return unstretched(scale->log, low + (high - low) * (scale->reversed ? 1 - place : place));
}

bool scale_shows(const Scale *scale, double value) {
    const double place = scale_place(scale, value);
    return place >= -1e-9 && place <= 1 + 1e-9;
}

bool categories_are_uneven(const Categories *categories) {
    const double *numbers = categories->numbers;
    for (size_t i = 2; numbers && i < categories->count; i++)
        if (fabs(numbers[i] - numbers[i - 1] - (numbers[1] - numbers[0])) >
            1e-9 * (numbers[1] - numbers[0]))
            return true;
    return false;
}

double categories_locate(const Categories *categories, double number) {
    const double *numbers = categories->numbers;
    if (!numbers)
        return number;
    for (size_t i = 0; i < categories->count; i++)
        if (numbers[i] == number)
            return (double)i;
    if (categories->count == 1)
        return number < numbers[0] ? -1 : 1;
    size_t after = 1;
    while (after + 1 < categories->count && numbers[after] < number)
        after++;
    const double gap = numbers[after] - numbers[after - 1];
    return (double)after -
           (gap != 0 ? number_clamp((numbers[after] - number) / gap, -FAR_AWAY, FAR_AWAY) : 0);
}

double position_of(const Categories *categories, const char *text) {
    double number;
    for (size_t i = 0; categories && i < categories->count; i++)
        if (str_equal(categories->names[i], text))
            return (double)i;
    if (!number_parse_typed(text, &number) || fabs(number) > LARGEST)
        return NAN;
    return categories ? categories_locate(categories, number) : number;
}

Color color_scale_at(const ColorScale *colors, double value) {
    const Scale *scale = &colors->scale;
    value = number_clamp(value, scale->low, scale->high);
    if (colors->ramp.kind == PALETTE_DIVERGING && !scale->log)
        return palette_ramp(&colors->ramp, 0.5 + value / fmax(-scale->low, scale->high) / 2);
    return palette_ramp(&colors->ramp, scale_place(scale, value));
}
