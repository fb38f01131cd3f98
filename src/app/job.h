/* A request whose options are parsed, and checked as far as they can be before any data is read. */
#pragma once

#include "spec/spec.h"

typedef struct {
    Request request;
    const Settings *settings; /* of the whole figure */
    bool wants_figure;        /* and not only --columns */

    /* Per part. A figure of one chart has one part. */
    size_t parts;
    Spec *specs;
    const Settings **part_settings;
    ReadOptions *inputs;
} Job;

/* `has_columns` says that there is input in memory. */
const Job *job_create(Run *run, const Spec *command, bool has_columns);
