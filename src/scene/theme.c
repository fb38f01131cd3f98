#include "scene/scene.h"

/* Thinner lines drop out in print, and ICML forbids them. */
static const double THINNEST = 0.5;

Theme theme_for(const PageOptions *options) {
    const Venue *venue = venue_or_default(options->venue);
    const double size = options->font_size > 0 ? options->font_size : venue->label_size;
    const double unit = size / 9, tick_size = size * venue->tick_size / venue->label_size;
    return (Theme){
        .label_size = size,
        .tick_size = tick_size,
        .letter_size = size * venue->letter_size / venue->label_size,
        .line_width = fmax(1.2 * unit, THINNEST),
        .axis_width = fmax(0.6 * unit, THINNEST),
        .grid_width = fmax(0.5 * unit, THINNEST),
        .edge_width = fmax(0.7 * unit, THINNEST),
        .marker_size = 3.6 * unit,
        .tick_length = 2.6 * unit,
        /* The lowest y label reaches half a line down, and must end above the x labels. */
        .tick_gap = fmax(2 * unit, 0.57 * tick_size - 2.6 * unit),
        .margin = 2 * unit,
        .ink = color_from_hex(0x1A1A1A),
        .soft_ink = color_from_hex(0x484848),
        .grid = color_from_hex(0xE8E8E8),
    };
}
