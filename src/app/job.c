#include "app/pipeline.h"

#include "base/pattern.h"
#include "base/wording.h"
#include "guess/guess.h"
#include "read/skim.h"
#include "write/pictures/formats.h"
#include "write/tables/tables.h"

#include <unistd.h>

static void check_outputs(Run *run, const OutputOptions *options) {
    const char *const texts[] = {options->stats, options->depfile, options->dump_spec};
    size_t to_standard = 0;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        to_standard += str_equal(texts[i], "-");
    for (size_t i = 0; i < options->pictures.count; i++) {
        const Format format = out_format(run, options, options->pictures.items[i]);
        if (!str_equal(options->pictures.items[i], "-"))
            continue;
        to_standard +=
            1U + (options->describe || options->columns || options->suggest || options->overview);
        if ((format == FORMAT_PDF || format == FORMAT_PNG) && isatty(STDOUT_FILENO))
            fail_usage(run, "redirect it, or name a file with -o",
                       "a PDF or a PNG is not written to a terminal");
    }
    if (options->numbers)
        numbers_macro_name(run, options->numbers);
    if (options->show)
        terminal_protocol(run, options->show_protocol);
    /* On a terminal, the picture and a table can follow each other. */
    to_standard += options->show && !isatty(STDOUT_FILENO);
    if (to_standard > 1)
        fail_usage(run, NULL, "only one output can go to standard output");
    if (options->depfile && !options->pictures.count && !options->stats && !options->numbers)
        fail_usage(run, NULL, "--depfile needs a file to write the rule for: add -o or --stats");
}

/* Those of a spec file may be meant for another command. */
static void check_output_options(Run *run, const Job *job) {
    const Spec *spec = &job->request.common;
    const Settings *settings = job->settings;
    const OutputOptions *output = &settings->output;
    bool has_svg = false;
    for (size_t i = 0; i < output->pictures.count; i++)
        has_svg |= out_format(run, output, output->pictures.items[i]) == FORMAT_SVG;
    if (settings->render.editable_text && spec_typed(spec, "editable-text") && !has_svg)
        run_warn(run, NULL, "--editable-text has no effect, as no output is an SVG");
    if (spec_typed(spec, "bold") && !job->tables.count)
        run_warn(run, "add -o table.tex or -o table.md",
                 "--bold has no effect, as no output is a table");
    if (output->show_protocol && !output->show)
        run_warn(run, NULL, "--show-protocol has no effect without --show");
}

static void check_overview(Run *run, const Job *job) {
    const OutputOptions *output = &job->output;
    if (output->pick || output->stats || output->numbers || job->tables.count || output->describe ||
        output->dump_spec)
        fail_usage(run, "give --pick N in its place",
                   "--overview draws many figures, and --pick, --stats, --numbers, --describe, "
                   "--dump-spec and tables are for one");
    if (!output->pictures.count && !output->show)
        fail_usage(run, "add -o sheet.png or --show; --suggest only prints commands",
                   "--overview needs somewhere to draw");
    for (size_t i = 0; i < output->pictures.count; i++) {
        const Pattern path = pattern_parse(run, output->pictures.items[i], STAR_IS_TEXT);
        if (!pattern_is_literal(&path))
            fail_usage(run, NULL, "--overview draws one page, so its name can hold no {COLUMN}");
    }
}

static void check_request(Run *run, const Job *job, bool has_columns) {
    const Request *request = &job->request;
    const Settings *settings = job->settings;
    if (!settings->read.inputs.count && !request->parts.count && !has_columns)
        fail_usage(run, "layerplot data.csv -o fig.pdf; --help has more", "no input");
    if (settings->output.overview)
        check_overview(run, job);
    else if (!job->wants_figure && !settings->output.columns && !settings->output.suggest)
        fail_usage(run, "add -o fig.pdf, --show, --stats -, --columns or --suggest", "no output");
    request_check_grid(run, request, settings->chart.wrap);
    if (job->wants_offers && request->parts.count)
        fail_usage(run, "give it the input of one part",
                   "--overview, --pick and --suggest are for a figure without \"parts\"");
    check_outputs(run, &settings->output);
    check_output_options(run, job);
}

const Job *job_create(Run *run, const Spec *command, bool has_columns) {
    Job *job = NEW(run, Job);
    job->request = request_assemble(run, command);
    job->settings = spec_settings(run, &job->request.common, NULL);
    const OutputOptions *output = &job->settings->output;
    job->wants_figure =
        !output->overview && (output->pictures.count || output->show || output->stats ||
                              output->numbers || output->describe || output->dump_spec);
    job->wants_offers = output->suggest || output->overview || output->pick;
    job->output = *output;
    job->output.pictures = (Strings){0};
    FOR_EACH(const char *const, path, output->pictures)
        PUSH(run,
             *(format_is_table(out_format(run, output, *path)) ? &job->tables
                                                               : &job->output.pictures),
             *path);
    check_request(run, job, has_columns);
    job->parts = size_max(job->request.parts.count, 1);
    job->specs = NEW_ARRAY(run, Spec, job->parts);
    job->part_settings = NEW_ARRAY(run, const Settings *, job->parts);
    job->inputs = NEW_ARRAY(run, ReadOptions, job->parts);
    for (size_t i = 0; i < job->parts; i++) {
        job->specs[i] = request_part(run, &job->request, i);
        job->part_settings[i] = spec_settings(run, &job->specs[i], NULL);
        job->inputs[i] = read_options_of(run, job->part_settings[i]);
        Skim *skim = NEW(run, Skim);
        skim->spec = &job->specs[i];
        if (!output->columns && !job->wants_offers)
            PUSH(run, job->inputs[i].skims, skim);
    }
    return job;
}
