#include "stat/curve.h"

#include <math.h>

static const double *find_channel(const Curve *curve, const DataPoint *point, const char *name) {
    const size_t place =
        curve->channels && point->more ? word_place(slice_of(name), curve->channels) : 0;
    return place ? &point->more[place - 1] : NULL;
}

double point_channel(const Curve *curve, const DataPoint *point, const char *name) {
    const double usual[] = {NAN, point->y, point->lo, point->hi},
                 *own = find_channel(curve, point, name);
    return own ? *own : usual[word_place(slice_of(name), "y|lo|hi")];
}

ValueList point_list(const Curve *curve, const DataPoint *point, const char *name) {
    const double *count = find_channel(curve, point, name);
    return count ? (ValueList){count + 1, (size_t)*count} : (ValueList){0};
}
