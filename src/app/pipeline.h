/* The whole way from options to files. */
#pragma once

#include "chart/figure/figure.h"

typedef enum { REPORTS_AS_MESSAGES, REPORTS_AS_OUTPUT } ReportRoute;

/* `in_memory` is extra input, or NULL. Returns what was drawn; NULL for --columns alone. */
const Figure *pipeline_run(Run *run, const Spec *command, const Table *in_memory,
                           ReportRoute reports);
