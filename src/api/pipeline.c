#include "api/pipeline.h"

#include "api/outputs.h"
#include "base/message.h"
#include "chart/build.h"
#include "check/figure.h"
#include "check/rows.h"
#include "infer/infer.h"
#include "prepare/prepare.h"
#include "read/inputs.h"
#include "read/spec_file.h"
#include "report/columns.h"
#include "report/describe.h"

static bool wants_figure(const Settings *settings) {
    return settings->output.pictures.count || settings->output.stats || settings->output.describe ||
           settings->output.dump_spec;
}

Figure pipeline_figure(Run *run, const Request *request, const Table *in_memory,
                       Dependencies *read) {
    const Settings *settings = spec_settings(run, &request->common, NULL);
    Figure figure = {request, &settings->chart, &settings->page, .charts = {0}};
    const size_t parts = size_max(request->parts.count, 1);
    ReadOptions *inputs = NEW_ARRAY(run, ReadOptions, parts);
    for (size_t part = 0; part < parts; part++) {
        const Spec spec = request_part(run, request, part);
        const Settings *given = spec_settings(run, &spec, NULL);
        prepare_check_options(run, &given->prepare);
        inputs[part] = given->read;
    }
    const Tables tables = inputs_read(run, inputs, parts, in_memory, read);
    for (size_t part = 0; part < parts; part++) {
        const Spec spec = request_part(run, request, part);
        const Settings *given = spec_settings(run, &spec, NULL);
        const Table *table =
            prepare_table(run, tables.items[part], &given->prepare, &given->mapping);
        if (settings->output.columns)
            run_note(run, MESSAGE_REPORT, columns_report(run, &spec, table));
        if (settings->output.columns && !wants_figure(settings))
            continue;
        const Inference guess = infer(run, &spec, table);
        const Transformed rows = transform_rows(run, &guess.mapping, &guess.settings->transform);
        check_rows(run, guess.kind, table, &rows);
        const Chart *chart =
            chart_build(run, guess.kind, guess.spec, &guess.settings->chart, &rows);
        PUSH(run, figure.charts, chart);
        const char *guesses = spec_guesses(run, chart->spec, chart->has_bands ? NULL : "band");
        if (*guesses && !settings->quiet)
            run_note(run, MESSAGE_GUESS,
                     request->parts.count ? str_format(run, "part %zu: using %s", part + 1, guesses)
                                          : str_format(run, "using %s", guesses));
    }
    if (figure.charts.count) {
        figure = *figure_assemble(run, request, &settings->chart, &settings->page, figure.charts);
        check_figure(run, &figure);
    }
    return figure;
}

static void check_request(Run *run, const Request *request, const Settings *settings,
                          bool has_columns) {
    const size_t widths = request->widths.count;
    if (!settings->read.inputs.count && !request->parts.count && !has_columns)
        fail_usage(run, "layerplot data.csv -o fig.pdf; --help has more", "no input");
    if (!wants_figure(settings) && !settings->output.columns)
        fail_usage(run, "add -o fig.pdf, --stats - or --columns", "no output");
    if (widths && widths != request->parts.count &&
        (!request->parts.count || widths != settings->chart.wrap))
        fail_usage(
            run, NULL,
            "\"widths\" needs a number for each of the \"parts\", or for each in a row of them");
    outputs_check(run, settings);
}

static void enforce_strict(Run *run) {
    size_t warnings = 0;
    for (size_t i = 0; i < run->messages.count; i++)
        warnings += run->messages.items[i].kind == MESSAGE_WARNING;
    if (warnings)
        fail_data(run, NULL, NULL, "--strict makes %s an error; nothing was written",
                  warnings > 1 ? "each warning" : "the warning");
}

void pipeline_run(Run *run, const Spec *command, const Table *in_memory, ReportRoute reports) {
    const Request request = request_assemble(run, command);
    const Settings *settings = spec_settings(run, &request.common, NULL);
    run->threads = settings->threads;
    check_request(run, &request, settings, in_memory != NULL);
    Fonts *fonts = settings->output.pictures.count ? fonts_open(run, &settings->render) : NULL;

    Dependencies read = {.files = request.files};
    const Figure figure = pipeline_figure(run, &request, in_memory, &read);
    Outputs outputs =
        figure.charts.count ? outputs_make(run, settings, &figure, fonts, &read) : (Outputs){0};
    if (settings->strict)
        enforce_strict(run);
    if (settings->output.describe)
        run_note(run, MESSAGE_REPORT, figure_describe(run, &figure));
    if (strings_contain(&settings->read.inputs, "-"))
        PUSH(run, read.files, "-");
    if (reports == REPORTS_AS_OUTPUT)
        outputs_take_reports(run, &outputs);
    run_progress(run, "writing", 1);
    deliver(run, &outputs, &read.files);
}
