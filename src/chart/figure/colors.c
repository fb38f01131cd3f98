#include "chart/figure/styles.h"

#include "table/names.h"

static const double NEAR_SHADE = 0.2; /* a distance in RGB */

/* Many layers or steps, whose order a ramp shows and hues would not. */
static bool colors_are_ordered(Run *run, const Chart *chart) {
    const Mapping *points = &chart->points;
    const Column *only = points->series.count == 1 ? points->series.items[0] : NULL,
                 *column = points->color ? points->color : only;
    if (!column || chart->ranking.is_of_series || ordering_for(chart->options, column))
        return false;
    const Levels levels = levels_of(run, chart, column);
    double last = -INFINITY;
    for (size_t i = 0; i < levels.count && !levels.numeric; i++) {
        const double layer = name_layer_number(column_text(run, column, levels.rows[i]));
        if (!(layer > last))
            return false;
        last = layer;
    }
    return levels.count >= FEW_NUMBERS && (!levels.numeric || name_is_position(column->name));
}

Palette chart_palette(Run *run, const Chart *chart) {
    Palette palette = chart->options->palette;
    if (!palette.count)
        palette = palette_named(run, colors_are_ordered(run, chart) ? "viridis" : "default");
    /* Lines need dark greys to be seen, and fills pale ones to be told apart. */
    if (palette.kind == PALETTE_GREYS && chart->encoding->filled) {
        static const double greys[] = {0.36, 0.62, 0.88};
        Color *fills = NEW_ARRAY(run, Color, palette.count = COUNT_OF(greys));
        for (size_t i = 0; i < palette.count; i++)
            fills[palette.is_reversed ? palette.count - 1 - i : i] =
                color_mix(COLOR_BLACK, COLOR_WHITE, greys[i]);
        palette.colors = fills;
    }
    return palette;
}

static bool is_ramp(const Palette *palette) {
    return palette->kind == PALETTE_SEQUENTIAL || palette->kind == PALETTE_DIVERGING;
}

Color nth_color(const Palette *palette, size_t index, size_t count) {
    if (!is_ramp(palette))
        return palette->colors[index % palette->count];
    const double place = count > 1 ? (double)index / (double)(count - 1) : 0.25;
    const Palette inks = palette_for_ink(*palette);
    if (palette->kind == PALETTE_SEQUENTIAL)
        return palette_ramp(
            &inks, 0.94 * (count > 1 || color_lightness(*inks.colors) < 0.5 ? place : 1 - place));
    /* A diverging ramp's middle is white. */
    return palette_ramp(palette, place <= 0.5 ? 0.05 + 0.55 * place : 0.4 + 0.55 * place);
}

Color spare_color(const Palette *palette, size_t taken, size_t index, size_t count) {
    if (!taken || (!is_ramp(palette) && taken + count <= palette->count))
        return nth_color(palette, taken + index, count);
    return count > 1 ? color_mix(nth_color(palette, index, count), COLOR_WHITE, 0.55)
                     : color_from_hex(NEUTRAL_COLOR);
}

/* Whether a rule of --style names it or a near shade, as steelblue is to blue. */
static bool is_reserved(const StyleRules *rules, Color color) {
    FOR_EACH(const StyleRule, rule, *rules) {
        const Color named = rule->style.color;
        if (rule->has_color &&
            hypot(named.red - color.red,
                  hypot(named.green - color.green, named.blue - color.blue)) < NEAR_SHADE)
            return true;
    }
    return false;
}

Palette palette_without_reserved(Run *run, Palette palette, const StyleRules *rules, size_t held) {
    ARRAY(Color) spare = {0}, kept = {0};
    for (size_t i = 0; palette.kind == PALETTE_DISTINCT && i < palette.count; i++)
        if (!is_reserved(rules, palette.colors[(held + i) % palette.count]))
            PUSH(run, spare, palette.colors[(held + i) % palette.count]);
    if (!spare.count || spare.count == palette.count)
        return palette;
    size_t next = 0;
    for (size_t i = 0; i < size_min(held, palette.count); i++)
        PUSH(run, kept,
             is_reserved(rules, palette.colors[i]) ? spare.items[next++ % spare.count]
                                                   : palette.colors[i]);
    while (kept.count < spare.count)
        PUSH(run, kept, spare.items[next++]);
    palette.colors = kept.items;
    palette.count = kept.count;
    return palette;
}
