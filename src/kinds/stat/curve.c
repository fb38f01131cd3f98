#include "kinds/stat/curve.h"

#include <math.h>

bool curve_has_values(const Curve *curve) {
    for (size_t i = 0; i < curve->count; i++)
        if (curve->points[i].count)
            return true;
    return false;
}

size_t curves_count_points(const Curves *curves) {
    size_t count = 0;
    FOR_EACH(const Curve, curve, *curves)
        count += curve->count;
    return count;
}

Channel curve_channel(const Curve *curve, const char *name) {
    return (Channel){word_place(slice_of(name), "y|lo|hi"),
                     curve->channels ? word_place(slice_of(name), curve->channels) : 0};
}

double channel_value(Channel channel, const DataPoint *point) {
    const double usual[] = {NAN, point->y, point->lo, point->hi};
    return channel.own && point->more ? point->more[channel.own - 1] : usual[channel.usual];
}

double point_channel(const Curve *curve, const DataPoint *point, const char *name) {
    return channel_value(curve_channel(curve, name), point);
}

double point_top(const Curve *curve, const DataPoint *point) {
    const double top = point_channel(curve, point, "top");
    return isnan(top) ? point->y : top;
}

ValueList point_list(const Curve *curve, const DataPoint *point, const char *name) {
    const size_t place = curve_channel(curve, name).own;
    return place && point->more ? (ValueList){point->more + place, (size_t)point->more[place - 1]}
                                : (ValueList){0};
}

Infinities point_infinities(const Curve *curve, const DataPoint *point) {
    double least = fmin(point->y, point->lo), most = fmax(point->y, point->hi);
    const ValueList dots = isnan(point->lo) ? (ValueList){0} : point_list(curve, point, "dots");
    if (dots.count) {
        least = fmin(least, dots.items[0]);
        most = fmax(most, dots.items[dots.count - 1]);
    }
    return (Infinities){isinf(most) && most > 0, isinf(least) && least < 0};
}

Peaks curves_peaks(Run *run, const Curves *curves, PeakSearch search, bool pools) {
    Peaks peaks = {0};
    Peak peak = {0};
    for (size_t i = 0; i < curves->count; i++) {
        const Curve *curve = &curves->items[i];
        for (const DataPoint *point = curve->points; point < curve->points + curve->count; point++)
            if (point->count && !point->is_partial && isfinite(point->y) &&
                (!search.log_x || point->x > 0) && (!search.log_y || point->y > 0) &&
                (!peak.point ||
                 (search.is_lowest ? point->y < peak.point->y : point->y > peak.point->y)))
                peak = (Peak){curve, point};
        if (peak.point && (!pools || i + 1 == curves->count)) {
            PUSH(run, peaks, peak);
            peak = (Peak){0};
        }
    }
    return peaks;
}
