/* Series that only their colour tells apart, where a colour-blind reader cannot. */
#include "chart/check/check.h"

/* Thin lines this near in colour are confused. Okabe and Ito's are all further apart. */
static const double ALIKE = 10;

/* More series than this have run out of colours anyway. */
enum { MOST_COMPARED = 16 };

static bool look_alike(const SeriesStyle *a, const SeriesStyle *b) {
    return color_to_hex(a->color) != color_to_hex(b->color) &&
           color_blind_distance(a->color, b->color) < ALIKE;
}

static bool differ_only_in_color(const ChartStyle *style) {
    for (const SeriesStyle *own = style->series; own < style->series + style->series_count; own++)
        if (own->dash != style->series->dash || own->marker != style->series->marker)
            return false;
    return true;
}

static bool note_alike_pair(Run *run, const Chart *chart, const ChartStyle *style,
                            const Curves *curves) {
    for (size_t i = 0; i < size_min(curves->count, MOST_COMPARED); i++) {
        for (size_t j = 0; j < i; j++) {
            const size_t a = curves->items[j].series, b = curves->items[i].series;
            if (!look_alike(&style->series[a], &style->series[b]) ||
                !curve_has_values(&curves->items[i]) || !curve_has_values(&curves->items[j]))
                continue;
            run_note(run, NULL,
                     "%s and %s look alike to a colour-blind reader; --palette okabe-ito keeps "
                     "them apart",
                     quoted(run, label_source(&chart->series.items[a].label)),
                     quoted(run, label_source(&chart->series.items[b].label)));
            return true;
        }
    }
    return false;
}

void check_colors(Run *run, const Figure *figure) {
    for (size_t i = 0; i < figure->charts.count; i++) {
        const Chart *chart = figure->charts.items[i];
        const ChartStyle *style = &figure->styles[i];
        const Palette *palette = &chart->options->palette;
        const bool may_confuse = palette->kind == PALETTE_DISTINCT && palette->count &&
                                 !str_equal(palette->name, "okabe-ito");
        /* Bars and boxes have their places, a ramp its order, and direct labels name each line. */
        const bool has_other_clue =
            chart->lanes > 1 || style->colors || figure_legend(figure, i)->place == LEGEND_DIRECT;
        if (!may_confuse || has_other_clue || !style->legend_columns.count ||
            !differ_only_in_color(style))
            continue;
        for (size_t j = 0; j < chart->panels.count; j++)
            if (note_alike_pair(run, chart, style, &chart->panels.items[j].curves[0]))
                return;
    }
}
