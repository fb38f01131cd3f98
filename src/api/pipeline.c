#include "api/pipeline.h"

#include "api/outputs.h"
#include "base/message.h"
#include "prepare/derive.h"
#include "prepare/filter.h"
#include "prepare/layers.h"
#include "prepare/modules.h"
#include "read/inputs.h"
#include "read/spec_file.h"
#include "report/columns.h"
#include "report/describe.h"

static Table *prepare_table(Run *run, const Settings *settings, const Table *in_memory,
                            Dependencies *read) {
    /* Mistakes in the command are reported before a long read, not after it. */
    ARRAY(Expression) expressions = {0};
    for (size_t i = 0; i < settings->prepare.derive.count; i++)
        PUSH(run, expressions, expression_parse(run, settings->prepare.derive.items[i]));
    Table *table = inputs_read(run, &settings->read, in_memory, read);
    if (settings->mapping.x ? str_equal(settings->mapping.x, "layer")
                            : !names_grouping(&settings->mapping))
        modules_split(run, table);
    layers_read_numbers(run, table);
    for (size_t i = 0; i < expressions.count; i++)
        derive_column(run, table, &expressions.items[i]);
    table = filter_rows(run, table, &settings->prepare.where);
    /* With "embed" filtered out, the other layers' names may be numbers after all. */
    layers_read_numbers(run, table);
    return table;
}

static bool wants_figure(const Settings *settings) {
    return settings->output.pictures.count || settings->output.stats || settings->output.describe ||
           settings->output.dump_spec;
}

Figure pipeline_figure(Run *run, const Request *request, const Table *in_memory,
                       Dependencies *read) {
    const Settings *settings = spec_settings(run, &request->common, NULL);
    Figure figure = {request, &settings->chart, &settings->page, .charts = {0}};
    for (size_t part = 0; part < size_max(request->parts.count, 1); part++) {
        const Spec spec = request_part(run, request, part);
        Table *table = prepare_table(run, spec_settings(run, &spec, NULL), in_memory, read);
        if (settings->output.columns)
            run_note(run, MESSAGE_REPORT, columns_report(run, &spec, table));
        if (settings->output.columns && !wants_figure(settings))
            continue;
        Chart *chart = chart_build(run, spec, table);
        PUSH(run, figure.charts, chart);
        const char *guesses = spec_as_options(run, &chart->spec, ORIGIN_GUESS);
        if (*guesses && !settings->quiet)
            run_note(run, MESSAGE_GUESS,
                     request->parts.count ? str_format(run, "part %zu: using %s", part + 1, guesses)
                                          : str_format(run, "using %s", guesses));
    }
    if (figure.charts.count)
        figure_complete(run, &figure);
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
