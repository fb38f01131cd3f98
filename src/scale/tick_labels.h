/* Numbers as tick labels: one precision for an axis, and a true minus. */
#ifndef SCALE_TICK_LABELS_H
#define SCALE_TICK_LABELS_H

#include "scale/scale.h"

void tick_labels_write(Run *run, const Scale *scale, const TickFormat *format, Ticks *ticks);

/* One value to three significant digits, in the axis' format. */
Label tick_label_rounded(Run *run, const Scale *scale, const TickFormat *format, double value);

/* The decimals of a value that the format can show; -1 if it has no fixed number. */
int tick_format_decimals(const TickFormat *format);

#endif
