/* For a stat that makes one point of each group of rows. */
#ifndef STAT_EACH_GROUP_H
#define STAT_EACH_GROUP_H

#include "stat/stat.h"

typedef struct {
    const PanelRows *panel;
    RowSet rows;
    Numbers values;       /* a copy to reorder freely, with at least one value and none missing */
    size_t known_freedom; /* the latest Student t, kept because most groups share their n */
    double known_t;
} GroupValues;

typedef struct {
    /* Gets a point with only its x and count. It is called on several threads at once. */
    void (*summarise)(Run *run, GroupValues *group, DataPoint *point);
    const char *channels; /* of the curves */
    size_t passes;        /* over the values, roughly, by which the threads share the work */
} Summariser;

/* A curve for each series. */
Curves summarise_groups(Run *run, const PanelRows *rows, Summariser summariser);

#endif
