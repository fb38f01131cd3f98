/* From data units to places along an axis or a colour ramp. */
#pragma once

#include "scene/text/label.h"
#include "spec/settings.h"

/* Categories, evenly spaced at 0, 1, 2, ... */
typedef struct {
    size_t count;
    const char **names; /* as the data spells them */
    Label *labels;
    double *numbers;   /* what each stands for, if all are numbers; else NULL */
    bool plain_labels; /* the labels are just those numbers, so a tick format may rewrite them */
    bool ordered;      /* labels may be left out, since the rest still give the position */
} Categories;

typedef struct {
    double low, high;
    bool log, reversed;
    bool whole;                   /* the data is whole numbers, so ticks are too */
    bool percent;                 /* the data was written with % */
    const Categories *categories; /* or NULL */
} Scale;

/* Whether they are numbers with unequal steps, so that no label implies its neighbours. */
bool categories_are_uneven(const Categories *categories);

/* What an axis has to show. */
typedef struct {
    double least, most, least_positive;
    bool any, fractional;
} Range;

void range_add(Range *range, double value); /* NaN and infinities are ignored */
void range_merge(Range *range, const Range *other);

typedef struct {
    double padding;     /* at each end, as a share of the range */
    bool rests_on_zero; /* an end at zero is not padded */
} Margins;

/* A numeric scale that covers `range` and the listed ticks, unless limits say otherwise. */
Scale scale_fit(Range range, const AxisOptions *options, Margins margins);

/* 0 at the low end and 1 at the high. NaN for what a log scale cannot show. */
double scale_place(const Scale *scale, double value);
double scale_value_at(const Scale *scale, double place);
bool scale_shows(const Scale *scale, double value);

/* Where a number falls among numbered categories; an index, if they have no numbers. */
double categories_locate(const Categories *categories, double number);

/* The value of a typed number or category name. `categories` may be NULL. NaN if there is none. */
double position_of(const Categories *categories, const char *text);

typedef struct {
    Scale scale;
    Palette ramp;
    bool has_lower, has_higher; /* some value lies beyond that end */
} ColorScale;

/* A diverging ramp has its middle at zero. Values beyond the ends take the end's colour. */
Color color_scale_at(const ColorScale *colors, double value);
