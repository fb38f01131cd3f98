/* What each venue's template asks of a figure. */
#pragma once

#include <stdbool.h>

#define POINTS_PER_INCH 72.0
#define POINTS_PER_MM (72.0 / 25.4)

typedef enum { TYPEFACE_HELVETICA, TYPEFACE_TIMES, TYPEFACE_PALATINO } Typeface;

typedef struct {
    const char *name;
    double width, column_width, label_size, tick_size; /* points */
    Typeface typeface;
    bool outlines_text, bans_grid;
    double letter_size; /* of the bold letters that it gives panels; 0 if it gives none */
    double aspect;      /* the height of a full-width page over its width; 0 if that is open */
} Venue;

typedef struct {
    const Venue *venue; /* or NULL */
    bool one_column;
} VenueChoice;

const Venue *venue_find(const char *name);

/* The chosen venue, or the house defaults. */
const Venue *venue_or_default(VenueChoice choice);
