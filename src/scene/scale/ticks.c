#include "scene/scale/ticks.h"

#include "base/number.h"

#include <math.h>

/* The steps 1, 2, 5, 10, 20, ... are the rungs 0, 1, 2, 3, 4, ... of a ladder. */
static double rung_multiple(int rung, double index) {
    static const double mantissas[] = {1, 2, 5};
    const int exponent = (int)floor(rung / 3.0);
    const double digits = index * mantissas[rung - 3 * exponent];
    /* Dividing by a whole power gives 0.3 where multiplying by 0.1 gives 0.30000000000000004. */
    return (exponent < 0 ? digits / pow(10, -exponent) : digits * pow(10, exponent)) + 0.0;
}

static int rung_below(double step) {
    return 3 * (int)floor(log10(step));
}

static Ticks multiples_within(Run *run, double low, double high, int rung) {
    const double step = rung_multiple(rung, 1);
    const double first = ceil(low / step - 1e-9), last = floor(high / step + 1e-9);
    Ticks ticks = {0};
    for (int i = 0; i <= last - first; i++)
        PUSH(run, ticks, (Tick){.value = rung_multiple(rung, first + i)});
    return ticks;
}

/* Keeps evenly spaced ones, from the first on. */
static void thin_to(Ticks *ticks, size_t most) {
    if (ticks->count <= most)
        return;
    const size_t stride = most < 2 ? ticks->count : (ticks->count - 1) / most + 1;
    size_t kept = 0;
    for (size_t i = 0; i < ticks->count; i += stride)
        ticks->items[kept++] = ticks->items[i];
    ticks->count = kept;
}

/* The finest rung whose multiples the axis' data and format can both show. */
static int finest_rung(const Scale *scale, const TickFormat *format, size_t most) {
    int rung = rung_below((scale->high - scale->low) / (double)(most + 1));
    const int decimals = tick_format_decimals(format);
    const bool spans_two_whole = floor(scale->high) - ceil(scale->low) >= 1;
    if (scale->whole && spans_two_whole && rung < 0)
        rung = 0;
    if (decimals >= 0 && rung < -3 * decimals &&
        (scale->high - scale->low) * pow(10, decimals) >= 1)
        rung = -3 * decimals;
    return rung;
}

static Ticks linear_ticks(Run *run, const Scale *scale, const TickFormat *format, size_t most) {
    Ticks finer = {0};
    for (int rung = finest_rung(scale, format, most);; rung++) {
        Ticks ticks = multiples_within(run, scale->low, scale->high, rung);
        /* One tick gives no scale: rather thin the finer ones. */
        if (ticks.count < 2 && finer.count) {
            thin_to(&finer, most);
            return finer;
        }
        if (ticks.count <= most)
            return ticks;
        finer = ticks;
    }
}

static Ticks decade_ticks(Run *run, const Scale *scale, const char *digits, int stride) {
    Ticks ticks = {0};
    for (int power = (int)floor(log10(scale->low)); power <= (int)ceil(log10(scale->high));
         power++) {
        for (const char *digit = digits; *digit && power % stride == 0; digit++) {
            const double value = rung_multiple(3 * power, *digit - '0');
            if (scale_shows(scale, value))
                PUSH(run, ticks, (Tick){.value = value});
        }
    }
    return ticks;
}

static Ticks log_ticks(Run *run, const Scale *scale, const TickFormat *format, size_t most) {
    Ticks ticks = decade_ticks(run, scale, "1", 1);
    if (ticks.count < 2) {
        ticks = decade_ticks(run, scale, "125", 1);
        thin_to(&ticks, most);
        return ticks.count < size_min(most, 3) && scale->high < 10 * scale->low
                   ? linear_ticks(run, scale, format, most)
                   : ticks;
    }
    /* Two powers alone leave a short axis bare. */
    static const char *const finer_digits[] = {"125", "13"};
    for (size_t i = 0; ticks.count == 2 && i < COUNT_OF(finer_digits); i++) {
        const Ticks finer = decade_ticks(run, scale, finer_digits[i], 1);
        if (finer.count <= most)
            return finer;
    }
    for (int rung = 1; ticks.count > most; rung++) {
        const Ticks coarser = decade_ticks(run, scale, "1", (int)rung_multiple(rung, 1));
        if (coarser.count < 2)
            break;
        ticks = coarser;
    }
    return ticks;
}

static void add_minor_ticks(Run *run, const Scale *scale, Ticks *ticks) {
    const double decades = log10(scale->high) - log10(scale->low);
    if (decades > 30)
        return;
    const Ticks fine = decade_ticks(run, scale, decades <= 7 ? "123456789" : "1", 1);
    const size_t majors = ticks->count;
    FOR_EACH(const Tick, tick, fine) {
        bool taken = false;
        for (size_t i = 0; i < majors; i++)
            taken |= fabs(ticks->items[i].value / tick->value - 1) < 1e-9;
        if (!taken)
            PUSH(run, *ticks, (Tick){tick->value, .minor = true});
    }
}

static int compare_ticks(const void *left, const void *right) {
    const Tick *a = left, *b = right;
    return a->value < b->value ? -1 : a->value > b->value;
}

static Ticks listed_ticks(Run *run, const Scale *scale, const Strings *texts) {
    const Categories *categories = scale->categories;
    Ticks ticks = {0};
    FOR_EACH(const char *const, text, *texts) {
        const double value = position_of(categories, *text);
        const bool exists = !categories || (number_is_whole(value) && value >= 0 &&
                                            value < (double)categories->count);
        if (exists && scale_shows(scale, value))
            PUSH(run, ticks, (Tick){.value = value});
    }
    SORT(ticks, compare_ticks);
    return ticks;
}

/* Numbered categories, such as a bar per layer, keep their round numbers if evenly spaced. */
static void keep_round_categories(Ticks *ticks, const double *numbers, size_t most) {
    const double first = numbers[(size_t)ticks->items[0].value];
    const double span = fabs(numbers[(size_t)ticks->items[ticks->count - 1].value] - first);
    if (!(span > 1e-200))
        return;
    for (int rung = rung_below(span / (double)(most + 1)); rung_multiple(rung, 1) <= span; rung++) {
        size_t count = 0, start = 0, stride = 0;
        bool even = true;
        for (size_t i = 0; i < ticks->count; i++) {
            const double steps = numbers[(size_t)ticks->items[i].value] / rung_multiple(rung, 1);
            if (fabs(steps - round(steps)) > 1e-9)
                continue;
            start = count == 0 ? i : start;
            stride = count == 1 ? i - start : stride;
            even = even && i == start + count++ * stride;
        }
        if (even && count >= 2 && count <= most && start < stride &&
            start + count * stride >= ticks->count) {
            for (size_t i = 0; i < count; i++)
                ticks->items[i] = ticks->items[start + i * stride];
            ticks->count = count;
            return;
        }
    }
}

static Ticks category_ticks(Run *run, const Scale *scale, size_t most) {
    Ticks ticks = {0};
    for (size_t i = 0; i < scale->categories->count; i++)
        if (scale_shows(scale, (double)i))
            PUSH(run, ticks, (Tick){.value = (double)i});
    if (ticks.count > most && scale->categories->numbers)
        keep_round_categories(&ticks, scale->categories->numbers, most);
    return ticks;
}

static void drop_repeated_labels(Ticks *ticks) {
    size_t kept = 0;
    for (size_t i = 0; i < ticks->count; i++)
        if (!kept || !str_equal(ticks->items[i].label.source, ticks->items[kept - 1].label.source))
            ticks->items[kept++] = ticks->items[i];
    ticks->count = kept;
}

Ticks ticks_choose(Run *run, const Scale *scale, const AxisOptions *options, size_t most) {
    Ticks ticks;
    if (options->ticks.count)
        ticks = listed_ticks(run, scale, &options->ticks);
    else if (scale->categories)
        ticks = category_ticks(run, scale, most);
    else
        ticks = (scale->log ? log_ticks : linear_ticks)(run, scale, &options->format, most);
    thin_to(&ticks, most);
    tick_labels_write(run, scale, &options->format, &ticks);
    if (!scale->categories || (scale->categories->numbers && scale->categories->ordered))
        drop_repeated_labels(&ticks);
    if (scale->log)
        add_minor_ticks(run, scale, &ticks);
    return ticks;
}

size_t ticks_labelled(const Ticks *ticks) {
    size_t count = 0;
    FOR_EACH(const Tick, tick, *ticks)
        count += !tick->minor;
    return count;
}
