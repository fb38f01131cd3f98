#include "spec/palette.h"

#include "base/number.h"
#include "base/str.h"

static const uint32_t TAB10[] = {0x1F77B4, 0xFF7F0E, 0x2CA02C, 0xD62728, 0x9467BD,
                                 0x8C564B, 0xE377C2, 0x7F7F7F, 0xBCBD22, 0x17BECF};
/* Okabe and Ito's eight, with yellow last because it is faint on white. */
static const uint32_t OKABE_ITO[] = {0x0072B2, 0xE69F00, 0x009E73, 0xD55E00,
                                     0xCC79A7, 0x56B4E9, 0x000000, 0xF0E442};
/* Paul Tol's "bright" scheme. */
static const uint32_t TOL[] = {0x4477AA, 0xEE6677, 0x228833, 0xCCBB44,
                               0x66CCEE, 0xAA3377, 0xBBBBBB};
static const uint32_t GREYS[] = {0x1A1A1A, 0x6B6B6B, 0xA6A6A6};
/* Van der Walt and Smith's viridis at 17 stops, and ColorBrewer's RdBu with red high. */
static const uint32_t VIRIDIS[] = {0x440154, 0x48186A, 0x472D7B, 0x424086, 0x3B528B, 0x33638D,
                                   0x2C728E, 0x26828E, 0x21918C, 0x1FA088, 0x28AE80, 0x3FBC73,
                                   0x5EC962, 0x84D44B, 0xADDC30, 0xD8E219, 0xFDE725};
static const uint32_t RDBU[] = {0x053061, 0x2166AC, 0x4393C3, 0x92C5DE, 0xD1E5F0, 0xF7F7F7,
                                0xFDDBC7, 0xF4A582, 0xD6604D, 0xB2182B, 0x67001F};

static const struct {
    const char *names;
    PaletteKind kind;
    const uint32_t *colors;
    size_t count;
} PALETTES[] = {
    {"tab10", PALETTE_DISTINCT, TAB10, COUNT_OF(TAB10)},
    {"okabe-ito", PALETTE_DISTINCT, OKABE_ITO, COUNT_OF(OKABE_ITO)},
    {"tol", PALETTE_DISTINCT, TOL, COUNT_OF(TOL)},
    {"grey|gray", PALETTE_GREYS, GREYS, COUNT_OF(GREYS)},
    {"viridis", PALETTE_SEQUENTIAL, VIRIDIS, COUNT_OF(VIRIDIS)},
    {"rdbu", PALETTE_DIVERGING, RDBU, COUNT_OF(RDBU)},
};

/* With matplotlib's spellings. */
static const char *const DASH_NAMES[DASH_COUNT] = {"solid|-", "dashed|--", "dotted", "dashdot|-.",
                                                   "dashdotdot"};
static const char *const MARKER_NAMES[MARKER_COUNT] = {"none",       "o|circle",  "s|square",
                                                       "^|triangle", "d|diamond", "v",
                                                       "+|p|plus",   "x|cross",   "*|star"};

Palette palette_named(Run *run, const char *name) {
    for (size_t i = 0; i < COUNT_OF(PALETTES); i++) {
        if (!word_listed(slice_of(name), PALETTES[i].names))
            continue;
        Color *colors = NEW_ARRAY(run, Color, PALETTES[i].count);
        for (size_t j = 0; j < PALETTES[i].count; j++)
            colors[j] = color_from_hex(PALETTES[i].colors[j]);
        return (Palette){.kind = PALETTES[i].kind, .colors = colors, .count = PALETTES[i].count};
    }
    return (Palette){0};
}

Color palette_ramp(const Palette *palette, double place) {
    const size_t last = palette->count - 1;
    const double stop = number_clamp(place, 0, 1) * (double)last;
    const size_t below = (size_t)stop;
    return color_mix(palette->colors[below], palette->colors[size_min(below + 1, last)],
                     stop - (double)below);
}

static size_t find_name(const char *text, const char *const *names, size_t count) {
    size_t index = 0;
    while (index < count && !word_listed(slice_of(text), names[index]))
        index++;
    return index;
}

bool dash_parse(const char *text, Dash *dash) {
    *dash = (Dash)find_name(text, DASH_NAMES, DASH_COUNT);
    return *dash != DASH_COUNT;
}

bool marker_parse(const char *text, Marker *marker) {
    *marker = (Marker)find_name(text, MARKER_NAMES, MARKER_COUNT);
    return *marker != MARKER_COUNT;
}
