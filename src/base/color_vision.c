/* How colours look: contrast, and red-green colour blindness. */
#include "base/color.h"

#include <math.h>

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
