/* sRGB colours with channels from 0 to 1. A zeroed colour is invisible. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double red, green, blue, alpha;
} Color;

#define COLOR_WHITE ((Color){1, 1, 1, 1})
#define COLOR_BLACK ((Color){0, 0, 0, 1})

Color color_from_hex(uint32_t rgb);
uint32_t color_to_hex(Color color);

/* Reads #rgb, #rrggbb or a name. */
bool color_parse(const char *text, Color *color);

Color color_mix(Color from, Color to, double share);
Color color_faded(Color color, double alpha);

/* From 0 for black to 1 for white, roughly as the eye sees it. */
double color_lightness(Color color);

/* Black or white, whichever has more contrast with `background`. */
Color color_legible_on(Color background);

/* Darkened, if need be, until small text in it reads on white. */
Color color_for_text(Color color);

/* How far apart two colours look to a reader without red cones or without green ones, whichever is
 * less. It is CIE's 1976 distance, where about 2 can just be seen in patches that touch. */
double color_blind_distance(Color a, Color b);
