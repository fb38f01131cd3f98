/* What stats make, moves change and marks draw. All of it is in data units. */
#pragma once

#include "base/numeric/sample.h"
#include "base/str.h"

#include <math.h>

/* What some bands or tests rest on, as bits to collect. The values decide it, so a caption cannot
 * tell from the options. */
typedef enum {
    METHOD_USUAL = 1,      /* for the estimator, such as Student's t, Yuen's or DeLong's */
    METHOD_SCORE = 2,      /* for shares: Wilson's or Newcombe's, or the score test */
    METHOD_RANGE = 4,      /* of a median with too few values */
    METHOD_PAIRED = 8,     /* Bonett and Price's; or DeLong's test on the same samples */
    METHOD_FROM_ZERO = 16, /* a rate whose threshold has no bound */
    METHOD_WIDENED = 32,   /* a rate whose resamples were surer than Wilson's interval */
} Method;

/* How many clusters of one id the points have. */
typedef struct {
    const char *name;
    size_t least, most;
} ClusterCount;

typedef struct {
    unsigned methods;
    ARRAY(ClusterCount) clusters;
} Basis;

void basis_add_clusters(Run *run, Basis *basis, const Clusters *clusters);
void basis_merge(Run *run, Basis *basis, const Basis *other);

/* ", clustered by seed and prompt", or "" if there are no clusters. */
const char *clustering_words(Run *run, const Basis *basis);

typedef struct {
    double x;           /* a number, or the index of a category */
    size_t count;       /* n; 0 where every value is missing */
    double y;           /* such as an estimate, or a box's median */
    double lo, hi;      /* such as a band's edges or a box's whiskers; NaN where there are none */
    const double *more; /* a number for each of its curve's `channels` */
    bool is_partial;    /* it lacks many of the seeds, prompts or tasks that its curve has */
    bool is_unsure;     /* its t interval rests on two values or two clusters, and is vast */
} DataPoint;

/* With no lo and no hi. */
static inline DataPoint bare_point(double x, size_t count, double y, const double *more) {
    return (DataPoint){x, count, y, NAN, NAN, more};
}

/* Points of one series in one panel. */
typedef struct {
    size_t panel, series;
    const DataPoint *points;
    size_t count;
    const char *channels;     /* "q1|q3": what each point has besides y, lo and hi; or NULL */
    size_t lane, lanes;       /* its place among so many side by side; both 0 unless it dodges */
    const char *const *texts; /* for each point, under --text; else NULL */
    const Basis *basis;       /* of its bands or tests; or NULL */
} Curve;

typedef ARRAY(Curve) Curves;

bool curve_has_values(const Curve *curve);
size_t curves_count_points(const Curves *curves);

/* y, lo, hi or one of the curve's `channels`; NaN if it has no such channel. */
double point_channel(const Curve *curve, const DataPoint *point, const char *name);

/* The same in two steps, to look a name up once for a curve of many points. */
typedef struct {
    size_t usual, own; /* its place from 1 among y, lo and hi, and among `channels`; else 0 */
} Channel;

Channel curve_channel(const Curve *curve, const char *name);
double channel_value(Channel channel, const DataPoint *point);

static inline bool curve_is_of_boxes(const Curve *curve) {
    return curve_channel(curve, "q1").own > 0;
}

/* Where a point stands on its axis: at y, unless it was stacked on others. */
double point_top(const Curve *curve, const DataPoint *point);

/* The highest or the lowest point of some curves. */
typedef struct {
    const Curve *curve;
    const DataPoint *point; /* NULL until one is found */
} Peak;

typedef struct {
    bool is_lowest;
    bool log_x, log_y; /* only what such axes can show counts */
} PeakSearch;

/* One for each curve that has a value, or if `pools`, one in all. Partial and infinite points are
 * passed by. */
typedef ARRAY(Peak) Peaks;
Peaks curves_peaks(Run *run, const Curves *curves, PeakSearch search, bool pools);

typedef struct {
    const double *items;
    size_t count;
} ValueList;

/* The last channel may count further values, which follow it in `more`, as a box's outliers do. */
ValueList point_list(const Curve *curve, const DataPoint *point, const char *name);

/* Whether a point, its band or its dots reach an infinity. */
typedef struct {
    bool above, below;
} Infinities;

Infinities point_infinities(const Curve *curve, const DataPoint *point);
