#include "figure/ramps.h"

#include "base/bounds.h"

/* Positive values that span this factor, as learning rates do, get a logarithmic ramp. */
static const double LOG_SPAN = 100;

/* A panel that uses this many times less than the whole ramp shows nearly one colour. */
static const double FLATTENED = 20;

static Palette grey_ramp(Run *run, uint32_t lightest) {
    Color *stops = NEW_ARRAY(run, Color, 2);
    stops[0] = color_from_hex(lightest);
    stops[1] = color_from_hex(0x111111);
    return (Palette){.kind = PALETTE_SEQUENTIAL, .colors = stops, .count = 2};
}

/* False if some value is no number. */
static bool add_color_values(const Chart *chart, Range *range) {
    for (size_t row = 0; row < chart->points.table->rows; row++) {
        const double value = column_cell(chart->points.color, row).number;
        if (!(fabs(value) <= MAX_MAGNITUDE))
            return false;
        range_add(range, value);
    }
    return true;
}

const ColorScale *ramp_for_series(Run *run, const Charts *charts, const Chart *chart,
                                  const Levels *values) {
    Palette palette = chart->settings->palette;
    Range range = {0};
    if ((palette.kind == PALETTE_DISTINCT && palette.count >= values->count) ||
        !add_color_values(chart, &range))
        return NULL;
    /* Parts that colour by one column share its scale. */
    for (size_t i = 0; i < charts->count; i++) {
        const Chart *other = charts->items[i];
        if (!other->points.color ||
            !str_equal(other->points.color->name, chart->points.color->name))
            continue;
        if (other->ramp)
            return other->ramp;
        add_color_values(other, &range);
    }
    if (palette.kind == PALETTE_GREYS)
        palette = grey_ramp(run, 0xC8C8C8);
    else if (palette.kind == PALETTE_DISTINCT && !palette.listed)
        palette = palette_named(run, "viridis");
    /* Viridis' last stop is too faint for a line on white. */
    palette.count -= palette.kind == PALETTE_SEQUENTIAL && palette.count > 2;
    const double middle = column_cell(chart->points.color, values->rows[values->count / 2]).number;
    const AxisOptions options = {.log = range.least > 0 && range.most >= LOG_SPAN * range.least &&
                                        middle < range.most / 5};
    ColorScale *ramp = NEW(run, ColorScale);
    *ramp = (ColorScale){scale_fit(range, &options, (Margins){0}), palette};
    ramp->scale.whole = !range.fractional;
    if (range.least >= 0 || range.most <= 0)
        ramp->ramp.kind = PALETTE_SEQUENTIAL;
    return ramp;
}

Range panel_value_range(const Chart *chart, const Panel *panel) {
    Range range = {0};
    const Curves *const lists[] = {&panel->curves, &panel->traces};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (size_t j = 0; j < lists[i]->count; j++)
            for (size_t k = 0; k < lists[i]->items[j].count; k++)
                if (lists[i]->items[j].points[k].count)
                    chart->mark->extend(panel->settings, &lists[i]->items[j].points[k], &range);
    return range;
}

const ColorScale *ramp_for_values(Run *run, const Chart *chart) {
    static const char own_scale[] = "for a colour bar each, draw them as \"parts\" of a spec";
    const Column *metrics = chart->points.variable;
    Range range = {0};
    double narrowest = INFINITY;
    for (size_t i = 0; i < chart->panels.count; i++) {
        const Range own = panel_value_range(chart, &chart->panels.items[i]);
        range_merge(&range, &own);
        narrowest = own.most > own.least ? fmin(narrowest, own.most - own.least) : narrowest;
    }
    if (metrics && (metrics == chart->points.row || metrics == chart->points.col) &&
        !chart->settings->y_axis.log && FLATTENED * narrowest < range.most - range.least)
        run_warn(run, str_format(run, "choose one with -y; %s", own_scale),
                 "metrics of very different ranges share one colour bar, so some look flat");
    if (spec_overrides(&chart->spec, NULL, "ylim|logy|yticks|yformat"))
        run_warn(
            run, own_scale,
            "a heatmap's panels share one colour bar, so their own options for y have no effect");
    ColorScale *ramp = NEW(run, ColorScale);
    ramp->scale = scale_fit(range, &chart->settings->y_axis, (Margins){0});
    ramp->scale.percent = chart->data.y->percent;
    ramp->ramp = chart->settings->palette;
    if (ramp->ramp.kind == PALETTE_GREYS)
        ramp->ramp = grey_ramp(run, 0xF0F0F0);
    else if (ramp->ramp.kind == PALETTE_DISTINCT && !ramp->ramp.listed)
        ramp->ramp =
            palette_named(run, ramp->scale.low < 0 && ramp->scale.high > 0 ? "rdbu" : "viridis");
    return ramp;
}
