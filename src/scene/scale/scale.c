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

/* Half of the range to show around a lone value of that size. */
static double lone_reach(Range range, double size, bool log) {
    if (log)
        return 0.5;
    return size < TINIEST || (!range.fractional && size < 1e6) ? 1 : size / 10;
}

static Range with_ticks(Range range, const Strings *ticks) {
    double tick;
    FOR_EACH(const char *const, text, *ticks)
        if (number_parse_typed(*text, &tick))
            range_add(&range, tick);
    return range;
}

Scale scale_fit(Range range, const AxisOptions *options, Margins margins) {
    const Limits *limits = &options->limits;
    const bool log = options->log;
    const Range shown = with_ticks(range, &options->ticks);
    const bool is_usable = shown.any && (!log || shown.most > 0);
    double low = is_usable ? stretched(log, log ? shown.least_positive : shown.least) : 0,
           high = is_usable ? stretched(log, shown.most) : 1;
    low = limits->has_low ? stretched(log, limits->low) : low;
    high = limits->has_high ? stretched(log, limits->high) : high;
    const double size = fmax(fmax(fabs(low), fabs(high)), log),
                 narrowest = fmax(size * NARROWEST, TINIEST);
    bool keep_low = limits->has_low, keep_high = limits->has_high;
    if (high - low <= narrowest) {
        const double centre = keep_high ? high : low;
        const double half = keep_low && keep_high ? narrowest : lone_reach(range, size, log);
        keep_high = keep_high && !keep_low;
        low = keep_low ? centre : centre - half;
        high = keep_high ? centre : centre + half;
    }
    const double padding = (high - low) * margins.padding;
    /* Bars on a log scale start at the floor, which must lie well below the shortest. */
    const double floor_drop = log && margins.rests_on_zero ? 0.3 + padding : padding;
    const bool rests = margins.rests_on_zero && !log;
    low -= keep_low || (rests && low == 0 && range.least == 0) ? 0 : floor_drop;
    high += keep_high || (rests && high == 0 && range.most == 0) ? 0 : padding;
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
