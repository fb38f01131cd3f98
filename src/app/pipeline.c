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

/* A chart for each part. */
static Charts make_charts(Run *run, const Job *job, const Inputs *inputs, const Offer *picked) {
    Charts charts = {0};
    for (size_t part = 0; part < job->parts; part++) {
        Inference guess;
        const Chart *chart = picked
                                 ? chart_of(run, picked->spec, picked->input, &guess)
                                 : chart_of(run, &job->specs[part], inputs->tables[part], &guess);
        note_guesses(run, job, part, chart);
        PUSH(run, charts, chart);
    }
    return charts;
}

static Outputs draw_figure(Run *run, const Job *job, Fonts *fonts, const Figure *figure) {
    check_figure(run, figure);
    if (!fonts) { /* so that a mistake in a label shows even when no picture is drawn */
        plan_page(run, figure, &figure->pages.items[0], (PageSize){0});
        return (Outputs){0};
    }
    check_colors(run, figure);
    return render_pictures(run, &job->output, &job->settings->render, fonts, figure);
}

/* It is for a screen, and print's resolution would only make it slow. */
static Outputs draw_overview(Run *run, const Job *job, Fonts *fonts, const Overview *overview) {
    enum { SCREEN_DPI = 144 };
    const OutputOptions *output = &job->settings->output;
    const Measurer measurer = fonts_measurer(run, fonts);
    const Scene scene = overview_draw(run, job, overview, &measurer);
    RenderOptions options = job->settings->render;
    options.dpi = spec_find(&job->request.common, "dpi") ? options.dpi : SCREEN_DPI;
    return encode_scene(run, output, &options, fonts, &scene, &output->pictures);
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
    const OutputOptions *output = &job->output;
    run->threads = settings->threads;
    run->quiet = settings->quiet;
    /* They load while the data is read. */
    Fonts *fonts =
        output->pictures.count || output->show ? fonts_open(run, &settings->render) : NULL;

    const Inputs inputs = inputs_read(run, job->inputs, job->parts, in_memory, &job->request.files);
    for (size_t part = 0; output->columns && part < job->parts; part++)
        run_say(run, MESSAGE_REPORT,
                columns_report(run, &job->specs[part],
                               prepare_for(run, &job->specs[part], inputs.tables[part])));
    const Overview overview =
        job->wants_offers ? overview_find(run, job, inputs.tables[0]) : (Overview){{0}};
    if (output->overview || output->suggest)
        overview_report(run, job, &overview);

    const Figure *figure = NULL;
    Outputs outputs = output->overview ? draw_overview(run, job, fonts, &overview) : (Outputs){0};
    if (job->wants_figure) {
        const Offer *picked = output->pick ? overview_pick(run, &overview, output->pick) : NULL;
        figure = figure_assemble(run, &job->request, &settings->chart, &settings->page,
                                 make_charts(run, job, &inputs, picked));
        outputs = draw_figure(run, job, fonts, figure);
    }
    if (job->wants_figure || output->overview)
        add_report_files(run, &outputs, job, figure, &inputs.read);

    if (settings->strict)
        enforce_strict(run);
    if (output->describe)
        run_say(run, MESSAGE_REPORT, figure_describe(run, figure));
    if (reports == REPORTS_AS_OUTPUT)
        add_printed_reports(run, &outputs);
    run_progress(run, "writing", 1);
    deliver(run, &outputs, &inputs.read.files);
    return figure;
}
