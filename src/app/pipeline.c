#include "app/pipeline.h"

#include "base/wording.h"
#include "chart/chart.h"
#include "chart/check/check.h"
#include "guess/guess.h"
#include "layout/page/plan.h"
#include "write/reports/report.h"

static void note_guesses(Run *run, const Job *job, size_t part, const Chart *chart) {
    const char *guesses = chart_guesses(run, chart);
    const char *prefix = job->request.parts.count ? str_format(run, "part %zu: ", part + 1) : "";
    if (*guesses)
        run_say(run, MESSAGE_GUESS, str_format(run, "%susing %s", prefix, guesses));
}

static const Chart *make_chart(Run *run, const Job *job, size_t part, const Table *table,
                               const Inference *guess) {
    const Transformed rows = transform_rows(run, &guess->mapping, &guess->settings->transform);
    check_rows(run, guess->kind, &guess->settings->panel.stat, table, &rows);
    check_texts(run, guess->kind, &guess->settings->chart, &rows.compared);
    const Chart *chart =
        chart_summarise(run, guess->kind, guess->spec, &guess->settings->chart, &rows);
    note_guesses(run, job, part, chart);
    return chart;
}

/* A chart for each part; none if the job only asks about the columns. */
static Charts read_charts(Run *run, const Job *job, const Table *in_memory, Dependencies *read) {
    const OutputOptions *output = &job->settings->output;
    Charts charts = {0};
    const Inputs inputs = inputs_read(run, job->inputs, job->parts, in_memory, &job->request.files);
    *read = inputs.read;
    for (size_t part = 0; part < job->parts; part++) {
        const Settings *given = job->part_settings[part];
        const Table *table = prepare_table(run, inputs.tables[part], &given->prepare,
                                           given->mapping.x, &job->inputs[part].wanted);
        if (output->columns)
            run_say(run, MESSAGE_REPORT, columns_report(run, &job->specs[part], table));
        if (output->suggest)
            run_say(run, MESSAGE_REPORT, suggest_commands(run, job, inputs.tables[part]));
        if (!job->wants_figure)
            continue;
        const Guesses guesses = infer_guesses(run, &job->specs[part], table);
        const Inference guess = infer_figure(run, &guesses, 0);
        PUSH(run, charts, make_chart(run, job, part, table, &guess));
    }
    return charts;
}

static void enforce_strict(Run *run) {
    const size_t warnings = run_warnings(run);
    if (warnings)
        fail_data(run, NULL, NULL, "--strict makes %s an error; nothing was written",
                  warnings > 1 ? "each warning" : "the warning");
}

const Figure *pipeline_run(Run *run, const Spec *command, const Table *in_memory,
                           ReportRoute reports) {
    const Job *job = job_create(run, command, in_memory != NULL);
    const Settings *settings = job->settings;
    run->threads = settings->threads;
    run->quiet = settings->quiet;
    /* They load while the data is read. */
    Fonts *fonts = settings->output.pictures.count || settings->output.show
                       ? fonts_open(run, &settings->render)
                       : NULL;

    Dependencies read;
    const Charts charts = read_charts(run, job, in_memory, &read);

    const Figure *figure = NULL;
    Outputs outputs = {0};
    if (job->wants_figure) {
        figure = figure_assemble(run, &job->request, &settings->chart, &settings->page, charts);
        check_figure(run, figure);
        if (fonts) {
            check_colors(run, figure);
            outputs = render_pictures(run, &settings->output, &settings->render, fonts, figure);
        } else { /* so that a mistake in a label shows even when no picture is drawn */
            plan_page(run, figure, &figure->pages.items[0], (PageSize){0});
        }
        add_report_files(run, &outputs, &settings->output, figure, &read);
    }

    if (settings->strict)
        enforce_strict(run);
    if (settings->output.describe)
        run_say(run, MESSAGE_REPORT, figure_describe(run, figure));
    if (reports == REPORTS_AS_OUTPUT)
        add_printed_reports(run, &outputs);
    run_progress(run, "writing", 1);
    deliver(run, &outputs, &read.files);
    return figure;
}
