/* A run from its options to its outputs. */
#pragma once

#include "guess/search/search.h"
#include "read/inputs.h"
#include "write/files/files.h"
#include "write/pictures/fonts.h"

/* A request whose options are parsed, and checked as far as they can be before any data is read. */
typedef struct {
    Request request;
    const Settings *settings; /* of the whole figure */
    OutputOptions output;     /* theirs, with only the pictures of -o */
    Strings tables;           /* the rest of -o */
    bool wants_figure;        /* and not only --columns, --suggest or --overview */
    bool wants_offers;        /* for --suggest, --overview or --pick */

    /* Per part. A figure of one chart has one part. */
    size_t parts;
    Spec *specs;
    const Settings **part_settings;
    ReadOptions *inputs;
} Job;

/* `has_columns` says that there is input in memory. */
const Job *job_create(Run *run, const Spec *command, bool has_columns);

/* From a table as it was read to its chart. `guess` receives the completed options. */
const Chart *chart_of(Run *run, const Spec *spec, const Table *input, Inference *guess);

/* Draws the scene in the format of each -o, for the path of that index in `paths`, and for --show.
 */
Outputs encode_scene(Run *run, const OutputOptions *output, const RenderOptions *options,
                     Fonts *fonts, const Scene *scene, const Strings *paths);

/* Lays out each page, and draws it in the format of each -o. */
Outputs render_pictures(Run *run, const OutputOptions *output, const RenderOptions *options,
                        Fonts *fonts, const Figure *figure);

/* Tables, --stats, --numbers, --depfile and --dump-spec. */
void add_report_files(Run *run, Outputs *outputs, const Job *job, const Figure *figure,
                      const Dependencies *read);

/* Moves the text of --columns and --describe from the messages to standard output. */
void add_printed_reports(Run *run, Outputs *outputs);

/* The figures on offer, each with the job's options. `input` is its table as it was read. */
Overview overview_find(Run *run, const Job *job, const Table *input);

/* Their commands, and a note on what none of them shows. */
void overview_report(Run *run, const Job *job, const Overview *overview);

const Offer *overview_pick(Run *run, const Overview *overview, size_t number);
Scene overview_draw(Run *run, const Job *job, const Overview *overview, const Measurer *measurer);

typedef enum { REPORTS_AS_MESSAGES, REPORTS_AS_OUTPUT } ReportRoute;

/* `in_memory` is extra input, or NULL. Returns what was drawn; NULL for --columns alone. */
const Figure *pipeline_run(Run *run, const Spec *command, const Table *in_memory,
                           ReportRoute reports);
