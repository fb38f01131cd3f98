#include "spec/venue.h"

#include "base/str.h"

#define IN POINTS_PER_INCH
#define MM POINTS_PER_MM
#define PICA (12 / 72.27 * IN) /* TeX's */

static const Venue VENUES[] = {
    {"acl", 160 * MM, 77 * MM, 9, 8, .typeface = TYPEFACE_TIMES},
    {"neurips", 5.5 * IN, 2.75 * IN, 9, 7, .typeface = TYPEFACE_TIMES},
    {"iclr", 5.5 * IN, 2.75 * IN, 9, 7, .typeface = TYPEFACE_TIMES},
    {"icml", 6.75 * IN, 3.25 * IN, 8, 7, .typeface = TYPEFACE_TIMES},
    {"cvpr", 6.875 * IN, 3.28125 * IN, 8, 7, .typeface = TYPEFACE_TIMES},
    {"aaai", 7 * IN, 3.3125 * IN, 9, 9, .typeface = TYPEFACE_TIMES, .outlines_text = true},
    {"colm", 5.5 * IN, 2.75 * IN, 9, 9, .typeface = TYPEFACE_PALATINO},
    {"ieee", 43 * PICA, 21 * PICA, 8, 8, .typeface = TYPEFACE_TIMES},
    {"nature", 183 * MM, 89 * MM, 7, 6, .bans_grid = true, .letter_size = 8},
    {"slide", 40 * IN / 3, 6.4 * IN, 20, 17, .aspect = 9.0 / 16},
};

static const Venue HOUSE = {"", 6.3 * IN, 3.6 * IN, 9, 8, .typeface = TYPEFACE_HELVETICA};

const Venue *venue_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(VENUES); i++)
        if (str_equal_folded(name, VENUES[i].name))
            return &VENUES[i];
    return NULL;
}

const Venue *venue_or_default(VenueChoice choice) {
    return choice.venue ? choice.venue : &HOUSE;
}
