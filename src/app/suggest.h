/* --suggest: the best few figures for an input, as commands. */
#pragma once

#include "app/job.h"
#include "table/table.h"

/* A line for each. `input` is the job's table as it was read. */
const char *suggest_commands(Run *run, const Job *job, const Table *input);
