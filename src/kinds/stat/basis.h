/* What some bands or tests rest on. The values decide it, so a caption cannot tell from the
 * options. */
#pragma once

#include "base/numeric/sample.h"

/* Each is a bit, so that they can be collected. */
typedef enum {
    METHOD_USUAL = 1,      /* for the estimator, such as Student's t, Yuen's or DeLong's */
    METHOD_SCORE = 2,      /* for shares: Wilson's or Newcombe's, or the score test */
    METHOD_RANGE = 4,      /* of a median with too few values */
    METHOD_PAIRED = 8,     /* Bonett and Price's */
    METHOD_FROM_ZERO = 16, /* a rate whose threshold has no bound */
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
