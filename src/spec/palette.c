#include "spec/palette.h"

#include "base/number.h"

/* tab10's hues, moved as little as will part each two by 13 in color_blind_distance, the first
 * eight by 15 and the first four by 23. base/color.c has their names. */
static const uint32_t STANDARD[] = {0x1B70A9, 0xFF8008, 0x36A957, 0xD42322, 0xA579D9,
                                    0x8C564B, 0xE77ABE, 0x808080, 0xBABC36, 0x00C0D4};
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

/* Magma, by the same authors; Nuñez, Anderton and Renslow's cividis; and more of ColorBrewer's. */
static const uint32_t MAGMA[] = {0x000004, 0x0A0822, 0x1D1147, 0x36106B, 0x51127C, 0x6A1C81,
                                 0x832681, 0x9C2E7F, 0xB73779, 0xD0416F, 0xE75263, 0xF56B5C,
                                 0xFC8961, 0xFEA772, 0xFEC488, 0xFDE2A3, 0xFCFDBF};
static const uint32_t CIVIDIS[] = {0x00224E, 0x002E6A, 0x1A386F, 0x32436D, 0x434E6C, 0x535A6D,
                                   0x61656F, 0x6F7073, 0x7D7C78, 0x8C8878, 0x9B9476, 0xABA072,
                                   0xBCAE6C, 0xCDBB63, 0xDEC958, 0xF0D846, 0xFEE838};
static const uint32_t BLUES[] = {0xF7FBFF, 0xDEEBF7, 0xC6DBEF, 0x9ECAE1, 0x6BAED6,
                                 0x4292C6, 0x2171B5, 0x08519C, 0x08306B};
static const uint32_t GREENS[] = {0xF7FCF5, 0xE5F5E0, 0xC7E9C0, 0xA1D99B, 0x74C476,
                                  0x41AB5D, 0x238B45, 0x006D2C, 0x00441B};
static const uint32_t REDS[] = {0xFFF5F0, 0xFEE0D2, 0xFCBBA1, 0xFC9272, 0xFB6A4A,
                                0xEF3B2C, 0xCB181D, 0xA50F15, 0x67000D};
static const uint32_t PURPLES[] = {0xFCFBFD, 0xEFEDF5, 0xDADAEB, 0xBCBDDC, 0x9E9AC8,
                                   0x807DBA, 0x6A51A3, 0x54278F, 0x3F007D};

/* A lighter colour is too faint for a line on white. */
static const double LIGHTEST_INK = 0.8;

static const struct {
    const char *names;
    PaletteKind kind;
    const uint32_t *colors;
    size_t count;
} PALETTES[] = {
    {"default", PALETTE_DISTINCT, STANDARD, COUNT_OF(STANDARD)},
    {"tab10", PALETTE_DISTINCT, TAB10, COUNT_OF(TAB10)},
    {"okabe-ito", PALETTE_DISTINCT, OKABE_ITO, COUNT_OF(OKABE_ITO)},
    {"tol", PALETTE_DISTINCT, TOL, COUNT_OF(TOL)},
    {"grey|gray|greys", PALETTE_GREYS, GREYS, COUNT_OF(GREYS)},
    {"viridis", PALETTE_SEQUENTIAL, VIRIDIS, COUNT_OF(VIRIDIS)},
    {"magma", PALETTE_SEQUENTIAL, MAGMA, COUNT_OF(MAGMA)},
    {"cividis", PALETTE_SEQUENTIAL, CIVIDIS, COUNT_OF(CIVIDIS)},
    {"blues", PALETTE_SEQUENTIAL, BLUES, COUNT_OF(BLUES)},
    {"greens", PALETTE_SEQUENTIAL, GREENS, COUNT_OF(GREENS)},
    {"reds", PALETTE_SEQUENTIAL, REDS, COUNT_OF(REDS)},
    {"purples", PALETTE_SEQUENTIAL, PURPLES, COUNT_OF(PURPLES)},
    {"rdbu", PALETTE_DIVERGING, RDBU, COUNT_OF(RDBU)},
};

Palette palette_named(Run *run, const char *name) {
    const bool is_reversed = str_ends(name, "_r") || str_ends(name, "_R");
    const Slice stem = {name, strlen(name) - (is_reversed ? strlen("_r") : 0)};
    for (size_t i = 0; i < COUNT_OF(PALETTES); i++) {
        const size_t count = PALETTES[i].count;
        if (!word_listed(stem, PALETTES[i].names))
            continue;
        Color *colors = NEW_ARRAY(run, Color, count);
        for (size_t j = 0; j < count; j++)
            colors[j] = color_from_hex(PALETTES[i].colors[is_reversed ? count - 1 - j : j]);
        return (Palette){PALETTES[i].kind, colors, count, .name = PALETTES[i].names,
                         .is_reversed = is_reversed};
    }
    return (Palette){0};
}

Palette palette_for_ink(Palette ramp) {
    const size_t fewest = ramp.kind == PALETTE_SEQUENTIAL ? 2 : ramp.count;
    while (ramp.count > fewest && color_lightness(ramp.colors[0]) > LIGHTEST_INK) {
        ramp.colors++;
        ramp.count--;
    }
    while (ramp.count > fewest && color_lightness(ramp.colors[ramp.count - 1]) > LIGHTEST_INK)
        ramp.count--;
    return ramp;
}

Color palette_ramp(const Palette *palette, double place) {
    const size_t last = palette->count - 1;
    const double stop = number_clamp(place, 0, 1) * (double)last;
    const size_t below = (size_t)stop;
    return color_mix(palette->colors[below], palette->colors[size_min(below + 1, last)],
                     stop - (double)below);
}
