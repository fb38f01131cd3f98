/* Finds every table that a JSON document could mean. */
#ifndef READ_JSON_SEARCH_H
#define READ_JSON_SEARCH_H

#include "base/run.h"
#include "read/json/node.h"

#include <stdint.h>

/* The keys on the way to some rows, outermost first. */
typedef struct Route {
    const char *key;
    bool numbered; /* its siblings are numbers too, as layers are */
    const struct Route *next;
} Route;

typedef struct {
    const Route *route;
    const cJSON *node;
    Form form;
} Leaf;

/* How likely a table is to be the per-layer one, least first. */
typedef enum {
    LIKE_SETTINGS,
    LIKE_TABLE,
    LIKE_NAMED_ARRAY,
    LIKE_STEPS,
    LIKE_NUMBERED,
    LIKE_LAYERS,
} Likeness;

/* Leaves of one shape at one depth: the same table under different conditions. */
typedef struct {
    uint64_t shape;
    Likeness likeness;
    ARRAY(Leaf) leaves;
} Candidate;

typedef ARRAY(Candidate) Candidates;

Candidates json_search(Run *run, const cJSON *root);

#endif
