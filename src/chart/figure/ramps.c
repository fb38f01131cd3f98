#include "chart/figure/styles.h"

#include "base/bounds.h"
#include "base/wording.h"

/* Positive values that span this factor, as learning rates do, get a logarithmic ramp. */
static const double LOG_SPAN = 100;

static const double NEAR_END = 0.05; /* a share of the range */

static Palette grey_ramp(Run *run, uint32_t lightest, bool is_reversed) {
    Color *stops = NEW_ARRAY(run, Color, 2);
    stops[is_reversed] = color_from_hex(lightest);
    stops[!is_reversed] = color_from_hex(0x111111);
    return (Palette){.kind = PALETTE_SEQUENTIAL, .colors = stops, .count = 2};
}

/* False if some value is no number. */
static bool add_color_values(Run *run, const Chart *chart, Numbers *values) {
    FOR_EACH(const Series, series, chart->series) {
        const double value = column_cell(chart->points.color, series->point).number;
        if (!(fabs(value) <= MAX_MAGNITUDE))
            return false;
        size_t at = 0;
        while (at < values->count && values->items[at] < value)
            at++;
        if (at == values->count || values->items[at] != value)
            INSERT(run, *values, at, value);
    }
    return true;
}

/* `values` are distinct and rise. Where a zero rules out the log scale that the others call for,
 * as with weight decays, each value gets an equal step. */
static Scale series_scale(Run *run, const Numbers *values) {
    Range range = {0};
    FOR_EACH(const double, value, *values)
        range_add(&range, *value);
    const bool is_log = range.least >= 0 && range.most >= LOG_SPAN * range.least_positive &&
                        values->items[values->count / 2] < range.most / 5;
    if (is_log && range.least == 0) {
        Categories *categories = NEW_WITH(run, Categories, values->count, .numbers = values->items,
                                          .plain_labels = true, .ordered = true);
        return (Scale){0, (double)values->count - 1, .whole = true, .categories = categories};
    }
    Scale scale = scale_fit(range, &(AxisOptions){.log = is_log}, (Margins){0});
    scale.whole = !range.fractional;
    return scale;
}

/* For thin ink on white, and numbers from `least` to `most`. */
static Palette ink_ramp(Run *run, Palette palette, double least, double most) {
    if (palette.kind == PALETTE_GREYS)
        palette = grey_ramp(run, 0xC8C8C8, palette.is_reversed);
    else if (palette.kind == PALETTE_DISTINCT && !palette.listed)
        palette = palette_named(run, "viridis");
    palette = palette_for_ink(palette);
    if (least >= 0 || most <= 0)
        palette.kind = PALETTE_SEQUENTIAL;
    return palette;
}

const ColorScale *ramp_for_rows(Run *run, const Chart *chart) {
    const Mapping *mapping = &chart->rows.mapping;
    const double *values = table_numbers(run, mapping->table, mapping->shade);
    Range range = {0};
    for (size_t row = 0; row < mapping->table->rows; row++)
        range_add(&range, values[row]);
    const size_t missing = count_missing(values, mapping->table->rows);
    if (missing)
        run_note(run, NULL, "%s with no %s drawn in grey", counted(run, missing, "row"),
                 quoted(run, mapping->shade->name));
    ColorScale *ramp = NEW(run, ColorScale);
    ramp->scale = scale_fit(range, &(AxisOptions){0}, (Margins){0});
    ramp->scale.whole = !range.fractional;
    ramp->ramp = ink_ramp(run, chart->options->palette, range.least, range.most);
    return ramp;
}

const ColorScale *ramp_for_series(Run *run, const Charts *charts, const Chart *chart,
                                  size_t count) {
    const Palette palette = chart->options->palette;
    Numbers values = {0};
    if ((palette.kind == PALETTE_DISTINCT && palette.count >= count) ||
        !add_color_values(run, chart, &values))
        return NULL;
    /* Parts that colour by one column share its scale. */
    for (size_t i = 0; i < charts->count; i++) {
        const Chart *other = charts->items[i];
        if (other->points.color && str_equal(other->points.color->name, chart->points.color->name))
            add_color_values(run, other, &values);
    }
    return NEW_WITH(run, ColorScale, series_scale(run, &values),
                    ink_ramp(run, palette, values.items[0], values.items[values.count - 1]));
}

Color ramp_color(const ColorScale *ramp, double value) {
    return color_scale_at(
        ramp, ramp->scale.categories ? categories_locate(ramp->scale.categories, value) : value);
}

/* Probabilities from 0.01 to 0.98 are coloured from 0 to 1, so that the bar has those ticks. */
static Range with_natural_ends(Range range) {
    const double reach = NEAR_END * (range.most - range.least);
    if (fmin(fabs(range.least), fabs(range.most)) <= reach || range.least == range.most)
        range_add(&range, 0);
    if (range.most < 1 && range.most + reach >= 1)
        range_add(&range, 1);
    return range;
}

const ColorScale *ramp_for_values(Run *run, const Figure *figure, const Chart *chart, size_t first,
                                  size_t end) {
    Range range = {0};
    for (size_t i = first; i < end; i++)
        range_merge(&range, &chart->panels.items[i].ranges.values);
    FOR_EACH(const Chart *const, other, figure->charts)
        if (*other != chart && (*other)->value_categories &&
            parts_share(run, figure, chart, *other, SUBJECT_VALUES))
            FOR_EACH(const Panel, panel, (*other)->panels)
                range_merge(&range, &panel->ranges.values);
    ColorScale *ramp = NEW(run, ColorScale);
    const AxisOptions *axis = &chart->panel_options->y_axis;
    ramp->scale = scale_fit(axis->log ? range : with_natural_ends(range), axis, (Margins){0});
    ramp->has_lower = axis->limits.has_low &&
                      (ramp->scale.log ? range.least_positive : range.least) < ramp->scale.low;
    ramp->has_higher = axis->limits.has_high && range.most > ramp->scale.high;
    for (size_t i = first; i < end; i++) {
        ramp->has_lower |= chart->panels.items[i].infinities.below;
        ramp->has_higher |= chart->panels.items[i].infinities.above;
    }
    ramp->scale.percent = chart->points.y->percent;
    ramp->ramp = chart->options->palette;
    if (ramp->ramp.kind == PALETTE_GREYS)
        ramp->ramp = grey_ramp(run, 0xF0F0F0, ramp->ramp.is_reversed);
    else if (ramp->ramp.kind == PALETTE_DISTINCT && !ramp->ramp.listed)
        ramp->ramp =
            palette_named(run, ramp->scale.low < 0 && ramp->scale.high > 0 ? "rdbu" : "viridis");
    return ramp;
}
