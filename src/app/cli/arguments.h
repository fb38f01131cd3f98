/* The command line, as calls of lp_set. */
#pragma once

#include "base/run.h"

typedef enum {
    ACTION_RENDER,
    ACTION_SHORT_HELP,
    ACTION_HELP,
    ACTION_VERSION,
    ACTION_LICENSES
} Action;

typedef struct {
    const char *name, *value; /* the value is NULL where it is missing, or for a bare switch */
} Assignment;

typedef struct {
    Action action;
    ARRAY(Assignment) assignments;
} Arguments;

/* Unknown options and bad values are passed on, for lp_set to refuse. */
Arguments arguments_parse(Run *run, char *const *words);
