#include "chart/figure/styles.h"

Palette chart_palette(Run *run, const Chart *chart) {
    Palette palette =
        chart->options->palette.count ? chart->options->palette : palette_named(run, "tab10");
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
