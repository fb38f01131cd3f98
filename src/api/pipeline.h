/* The whole way from options to files. */
#ifndef API_PIPELINE_H
#define API_PIPELINE_H

#include "figure/figure.h"
#include "read/files.h"

/* Reads, guesses and summarises. `in_memory` is extra input, or NULL. The figure has no charts
 * if only --columns was asked for. */
Figure pipeline_figure(Run *run, const Request *request, const Table *in_memory,
                       Dependencies *read);

typedef enum { REPORTS_AS_MESSAGES, REPORTS_AS_OUTPUT } ReportRoute;

void pipeline_run(Run *run, const Spec *command, const Table *in_memory, ReportRoute reports);

#endif
