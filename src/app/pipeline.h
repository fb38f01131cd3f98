/* A run from its options to its outputs. */
#pragma once

#include "read/inputs.h"
#include "write/files/files.h"
#include "write/pictures/fonts.h"

/* A request whose options are parsed, and checked as far as they can be before any data is read. */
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

/* Lays out each page, and draws it in the format of each -o. */
Outputs render_pictures(Run *run, const OutputOptions *output, const RenderOptions *options,
                        Fonts *fonts, const Figure *figure);

/* --stats, --depfile and --dump-spec. */
void add_report_files(Run *run, Outputs *outputs, const OutputOptions *options,
                      const Figure *figure, const Dependencies *read);

/* Moves the text of --columns and --describe from the messages to standard output. */
void add_printed_reports(Run *run, Outputs *outputs);

/* A line for each. `input` is the job's table as it was read. */
const char *suggest_commands(Run *run, const Job *job, const Table *input);

typedef enum { REPORTS_AS_MESSAGES, REPORTS_AS_OUTPUT } ReportRoute;

/* `in_memory` is extra input, or NULL. Returns what was drawn; NULL for --columns alone. */
const Figure *pipeline_run(Run *run, const Spec *command, const Table *in_memory,
                           ReportRoute reports);
