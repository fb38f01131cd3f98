/* For a stat that makes one point of each group of rows. */
#pragma once

#include "kinds/stat/stat.h"

typedef struct {
    const PanelRows *panel;
    const RowGroup *source;
    Numbers values; /* a copy to reorder freely, with at least one value and none missing */
    Sample sample;  /* the same values; where it has clusters, in a copy of its own */
    Basis *basis;   /* takes the methods that are used */
    double known_freedom, known_t; /* the latest Student t, as most groups share their n */
} GroupValues;

typedef struct {
    /* Gets a point with only its x and count. It is called on several threads at once. */
    void (*summarise)(Run *run, GroupValues *group, DataPoint *point);
    const char *channels; /* of the curves */
    size_t passes;        /* over the values, roughly, by which the threads share the work */
    bool needs_clusters;
} Summariser;

/* For a point whose values hold both inf and -inf, where those would have to be added. */
void leave_out_undefined(Run *run, DataPoint *point);

/* The end of the groups from `first` on that are one series of one panel. */
size_t series_end(const PanelRows *rows, size_t first);

/* A curve for each series, from a point for each group. */
Curves curves_of_groups(Run *run, const PanelRows *rows, const DataPoint *points,
                        const char *channels, const Basis *basis);

/* The same, with the points that the summariser makes. */
Curves summarise_groups(Run *run, const PanelRows *rows, Summariser summariser);
