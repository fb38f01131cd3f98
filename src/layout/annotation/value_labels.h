/* --values and --text: in each cell, on each bar or beside each point. */
#pragma once

#include "layout/annotation/free_space.h"

/* How far the labels would reach beyond the value axis, and whether they can fit at all. */
Overshoot value_labels_overshoot(const Backdrop *panel);

/* What the longest takes beyond the end of its bar, in points. */
double value_labels_room(const Backdrop *panel);

/* False if one finds no room. Those of stacked bars that are too thin are counted and left out. */
bool value_labels_draw(const Backdrop *panel, size_t *left_out);
