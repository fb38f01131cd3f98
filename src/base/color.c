#include "base/color.h"

#include "base/str.h"

#include <math.h>

/* The first ten are the default palette's, and the rest CSS's. */
static const struct {
    const char *names;
    uint32_t rgb;
} NAMED[] = {
    {"blue|c0", 0x1B70A9},
    {"orange|c1", 0xFF8008},
    {"green|c2", 0x36A957},
    {"red|c3", 0xD42322},
    {"purple|c4", 0xA579D9},
    {"brown|c5", 0x8C564B},
    {"pink|c6", 0xE77ABE},
    {"grey|gray|c7", 0x808080},
    {"olive|c8", 0xBABC36},
    {"cyan|c9", 0x00C0D4},
    {"black", 0x000000},
    {"white", 0xFFFFFF},
    {"yellow", 0xFFFF00},
    {"gold", 0xFFD700},
    {"magenta", 0xFF00FF},
    {"navy", 0x000080},
    {"teal", 0x008080},
    {"maroon", 0x800000},
    {"crimson", 0xDC143C},
    {"coral", 0xFF7F50},
    {"salmon", 0xFA8072},
    {"tomato", 0xFF6347},
    {"indigo", 0x4B0082},
    {"violet", 0xEE82EE},
    {"lime", 0x00FF00},
    {"turquoise", 0x40E0D0},
    {"silver", 0xC0C0C0},
    {"steelblue", 0x4682B4},
    {"skyblue", 0x87CEEB},
    {"royalblue", 0x4169E1},
    {"lightblue", 0xADD8E6},
    {"darkblue", 0x00008B},
    {"darkgreen", 0x006400},
    {"forestgreen", 0x228B22},
    {"seagreen", 0x2E8B57},
    {"darkred", 0x8B0000},
    {"firebrick", 0xB22222},
    {"darkorange", 0xFF8C00},
    {"goldenrod", 0xDAA520},
    {"lightgrey|lightgray", 0xD3D3D3},
    {"darkgrey|darkgray", 0xA9A9A9},
    {"dimgrey|dimgray", 0x696969},
};

Color color_from_hex(uint32_t rgb) {
    return (Color){(rgb >> 16 & 0xFF) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0, 1};
}

uint32_t color_to_hex(Color color) {
    return (uint32_t)(lround(color.red * 255) << 16 | lround(color.green * 255) << 8 |
                      lround(color.blue * 255));
}

static bool parse_hex(const char *digits, Color *color) {
    const size_t length = strlen(digits);
    if ((length != 3 && length != 6) || strspn(digits, "0123456789abcdefABCDEF") != length)
        return false;
    uint32_t rgb = (uint32_t)strtoul(digits, NULL, 16);
    if (length == 3)
        rgb = ((rgb & 0xF00) << 8 | (rgb & 0xF0) << 4 | (rgb & 0xF)) * 0x11;
    *color = color_from_hex(rgb);
    return true;
}

bool color_parse(const char *text, Color *color) {
    if (text[0] == '#')
        return parse_hex(text + 1, color);
    const Slice name = slice_of(str_starts(text, "tab:") ? text + strlen("tab:") : text);
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (word_listed(name, NAMED[i].names)) {
            *color = color_from_hex(NAMED[i].rgb);
            return true;
        }
    }
    return false;
}

Color color_mix(Color from, Color to, double share) {
    return (Color){from.red + (to.red - from.red) * share,
                   from.green + (to.green - from.green) * share,
                   from.blue + (to.blue - from.blue) * share, from.alpha};
}

Color color_faded(Color color, double alpha) {
    color.alpha = alpha;
    return color;
}

double color_lightness(Color color) {
    return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue; /* ITU-R BT.601 luma */
}

/* How colours look: contrast, and red-green colour blindness. */

enum { CHANNELS = 3, DEFICIENCIES = 2 };

typedef struct {
    double of[CHANNELS];
} Triple;

typedef double Matrix[CHANNELS][CHANNELS];

/* Machado, Oliveira and Fernandes (2009), on linear RGB: protanopia and deuteranopia. */
static const Matrix DICHROMATS[DEFICIENCIES] = {
    {{0.152286, 1.052583, -0.204868},
     {0.114503, 0.786281, 0.099216},
     {-0.003882, -0.048116, 1.051998}},
    {{0.367322, 0.860646, -0.227968},
     {0.280085, 0.672501, 0.047413},
     {-0.011820, 0.042940, 0.968881}},
};

/* To CIE XYZ, with each row scaled so that white is 1. */
static const Matrix TO_XYZ = {
    {0.43395, 0.37622, 0.18983}, {0.2126, 0.7152, 0.0722}, {0.01773, 0.10947, 0.8728}};

static Triple linear(Color color) {
    Triple light = {{color.red, color.green, color.blue}};
    for (int i = 0; i < CHANNELS; i++)
        light.of[i] =
            light.of[i] <= 0.04045 ? light.of[i] / 12.92 : pow((light.of[i] + 0.055) / 1.055, 2.4);
    return light;
}

static Triple transformed(const Matrix matrix, Triple light) {
    Triple result = {{0}};
    for (int row = 0; row < CHANNELS; row++) {
        for (int i = 0; i < CHANNELS; i++)
            result.of[row] += matrix[row][i] * light.of[i];
        result.of[row] = fmin(fmax(result.of[row], 0), 1);
    }
    return result;
}

/* WCAG's ratio of white to the colour, from 1 to 21. */
static double contrast_with_white(Color color) {
    return 1.05 / (transformed(TO_XYZ, linear(color)).of[1] + 0.05);
}

Color color_legible_on(Color background) {
    return contrast_with_white(background) > sqrt(21) ? COLOR_WHITE : COLOR_BLACK;
}

Color color_for_text(Color color) {
    while (contrast_with_white(color) < 3.5)
        color = color_mix(color, COLOR_BLACK, 0.05);
    return color;
}

static Triple lab_of(Triple light) {
    Triple root = transformed(TO_XYZ, light);
    for (int i = 0; i < CHANNELS; i++)
        root.of[i] = root.of[i] > 0.008856 ? cbrt(root.of[i]) : 7.787 * root.of[i] + 16.0 / 116;
    return (Triple){
        {116 * root.of[1] - 16, 500 * (root.of[0] - root.of[1]), 200 * (root.of[1] - root.of[2])}};
}

double color_blind_distance(Color a, Color b) {
    double least = INFINITY;
    for (int i = 0; i < DEFICIENCIES; i++) {
        const Triple one = lab_of(transformed(DICHROMATS[i], linear(a))),
                     other = lab_of(transformed(DICHROMATS[i], linear(b)));
        least = fmin(least, hypot(one.of[0] - other.of[0],
                                  hypot(one.of[1] - other.of[1], one.of[2] - other.of[2])));
    }
    return least;
}
