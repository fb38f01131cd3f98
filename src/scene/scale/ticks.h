/* Where an axis has ticks, and what they say. */
#pragma once

#include "scene/scale/scale.h"

typedef struct {
    double value;
    Label label; /* empty for a minor tick */
    bool minor;
} Tick;

typedef ARRAY(Tick) Ticks;

/* The densest round ticks with at most `most` labels, all distinct and rising; then minor ones.
 * Listed ticks and categories are thinned evenly to that number. */
Ticks ticks_choose(Run *run, const Scale *scale, const AxisOptions *options, size_t most);

size_t ticks_labelled(const Ticks *ticks);

void tick_labels_write(Run *run, const Scale *scale, const TickFormat *format, Ticks *ticks);

/* One value to three significant digits, in the axis' format. */
Label tick_label_rounded(Run *run, const Scale *scale, const TickFormat *format, double value);

/* One of many values that are read side by side, and so have the same decimals. */
Label tick_label_fixed(Run *run, const Scale *scale, const TickFormat *format, double value,
                       const Range *all);

/* A value with that many decimals, unless the format has its own or they are too many to read. */
Label tick_label_decimal(Run *run, const Scale *scale, const TickFormat *format, double value,
                         int decimals);

/* The decimals of a value that the format can show; -1 if it has no fixed number. */
int tick_format_decimals(const TickFormat *format);
