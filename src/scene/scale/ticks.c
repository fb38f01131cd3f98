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

static void keep_every(Ticks *ticks, size_t stride) {
    size_t kept = 0;
    for (size_t i = 0; i < ticks->count; i += stride)
        ticks->items[kept++] = ticks->items[i];
    ticks->count = kept;
}

static size_t stride_for(size_t count, size_t most) {
    return count <= most ? 1 : most < 2 ? count : (count - 1) / most + 1;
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
            keep_every(&finer, stride_for(finer.count, most));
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
        keep_every(&ticks, stride_for(ticks.count, most));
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
    keep_every(&ticks, stride_for(ticks.count, most));
    return ticks;
}

static void add_minor_ticks(Run *run, const Scale *scale, Ticks *ticks) {
    const double decades = log10(scale->high) - log10(scale->low);
    const Ticks fine = decade_ticks(run, scale,
                                    decades <= 7    ? "123456789"
                                    : decades <= 30 ? "1"
                                                    : "",
                                    1);
    const size_t majors = ticks->count;
    for (size_t i = 0; i < fine.count; i++) {
        bool taken = false;
        for (size_t j = 0; j < majors; j++)
            taken |= fabs(ticks->items[j].value / fine.items[i].value - 1) < 1e-9;
        if (!taken)
            PUSH(run, *ticks, (Tick){.value = fine.items[i].value, .minor = true});
    }
}

static int compare_ticks(const void *left, const void *right) {
    const Tick *a = left, *b = right;
    return a->value < b->value ? -1 : a->value > b->value;
}

static Ticks listed_ticks(Run *run, const Scale *scale, const Strings *texts) {
    Ticks ticks = {0};
    for (size_t i = 0; i < texts->count; i++) {
        const double value = position_of(scale->categories, texts->items[i]);
        if (!scale_shows(scale, value) ||
            (scale->categories &&
             (!number_is_whole(value) || value < 0 || value >= (double)scale->categories->count)))
            continue;
        PUSH(run, ticks, (Tick){.value = value});
    }
    SORT(ticks, compare_ticks);
    return ticks;
}

/* Numbered categories, such as a bar per layer, keep the round numbers if those are evenly spaced.
 */
static bool keep_round_categories(Ticks *ticks, const double *numbers, size_t most) {
    const double first = numbers[(size_t)ticks->items[0].value];
    const double span = fabs(numbers[(size_t)ticks->items[ticks->count - 1].value] - first);
    if (!(span > 1e-200))
        return false;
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
            return true;
        }
    }
    return false;
}

static Ticks category_ticks(Run *run, const Scale *scale, size_t most) {
    Ticks ticks = {0};
    for (size_t i = 0; i < scale->categories->count; i++)
        if (scale_shows(scale, (double)i))
            PUSH(run, ticks, (Tick){.value = (double)i});
    if (ticks.count > most && !(scale->categories->numbers &&
                                keep_round_categories(&ticks, scale->categories->numbers, most)))
        keep_every(&ticks, stride_for(ticks.count, most));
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
    if (options->ticks.count) {
        ticks = listed_ticks(run, scale, &options->ticks);
        keep_every(&ticks, stride_for(ticks.count, most));
    } else {
        ticks = scale->categories ? category_ticks(run, scale, most)
                : scale->log      ? log_ticks(run, scale, &options->format, most)
                                  : linear_ticks(run, scale, &options->format, most);
    }
    tick_labels_write(run, scale, &options->format, &ticks);
    if (!scale->categories || (scale->categories->numbers && scale->categories->ordered))
        drop_repeated_labels(&ticks);
    if (scale->log)
        add_minor_ticks(run, scale, &ticks);
    return ticks;
}

size_t ticks_labelled(const Ticks *ticks) {
    size_t count = 0;
    for (size_t i = 0; i < ticks->count; i++)
        count += !ticks->items[i].minor;
    return count;
}
