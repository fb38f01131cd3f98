#include "kinds/stat/curve.h"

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

static bool is_new_peak(const DataPoint *point, const DataPoint *peak, PeakSearch search) {
    const bool is_shown = (!search.log_x || point->x > 0) && (!search.log_y || point->y > 0);
    if (!point->count || point->is_partial || !isfinite(point->y) || !is_shown)
        return false;
    return !peak || (search.is_lowest ? point->y < peak->y : point->y > peak->y);
}

Peaks curves_peaks(Run *run, const Curves *curves, PeakSearch search, bool pools) {
    Peaks peaks = {0};
    Peak peak = {0};
    for (size_t i = 0; i < curves->count; i++) {
        const Curve *curve = &curves->items[i];
        for (const DataPoint *point = curve->points; point < curve->points + curve->count; point++)
            if (is_new_peak(point, peak.point, search))
                peak = (Peak){curve, point};
        if (peak.point && (!pools || i + 1 == curves->count)) {
            PUSH(run, peaks, peak);
            peak = (Peak){0};
        }
    }
    return peaks;
}

static void add_count(Run *run, Basis *basis, ClusterCount count) {
    FOR_EACH(ClusterCount, known, basis->clusters) {
        if (str_equal(known->name, count.name)) {
            known->least = size_min(known->least, count.least);
            known->most = size_max(known->most, count.most);
            return;
        }
    }
    PUSH(run, basis->clusters, count);
}

void basis_add_clusters(Run *run, Basis *basis, const Clusters *clusters) {
    FOR_EACH(const Partition, level, clusters->levels)
        add_count(run, basis, (ClusterCount){level->name, level->count, level->count});
}

void basis_merge(Run *run, Basis *basis, const Basis *other) {
    basis->methods |= other->methods;
    FOR_EACH(const ClusterCount, count, other->clusters)
        add_count(run, basis, *count);
}

const char *clustering_words(Run *run, const Basis *basis) {
    Buffer words = {0};
    for (size_t i = 0; i < basis->clusters.count; i++)
        buffer_format(run, &words, "%s%s", i ? " and " : ", clustered by ",
                      basis->clusters.items[i].name);
    return buffer_text(&words);
}
