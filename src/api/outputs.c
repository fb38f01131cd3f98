#include "api/outputs.h"

#include "base/wording.h"
#include "files/out_paths.h"
#include "layout/fit_page.h"
#include "page/plan.h"
#include "render/formats.h"
#include "report/depfile.h"
#include "report/spec_dump.h"
#include "report/stats_csv.h"

#include <unistd.h>

void outputs_check(Run *run, const Settings *settings) {
    const char *const texts[] = {settings->output.stats, settings->output.depfile,
                                 settings->output.dump_spec};
    size_t to_standard = 0;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        to_standard += str_equal(texts[i], "-");
    for (size_t i = 0; i < settings->output.pictures.count; i++) {
        const Format format =
            out_format(run, &settings->output, settings->output.pictures.items[i]);
        if (!str_equal(settings->output.pictures.items[i], "-"))
            continue;
        to_standard += 1U + (settings->output.describe || settings->output.columns);
        if (format != FORMAT_SVG && isatty(STDOUT_FILENO))
            fail_usage(run, "redirect it, or name a file with -o",
                       "a PDF or a PNG is not written to a terminal");
    }
    if (to_standard > 1)
        fail_usage(run, NULL, "only one output can go to standard output");
    if (settings->output.depfile && !settings->output.pictures.count && !settings->output.stats)
        fail_usage(run, NULL, "--depfile needs a file to write the rule for: add -o or --stats");
}

static void add_pictures(Run *run, const Settings *settings, const Figure *figure, Fonts *fonts,
                         Outputs *outputs) {
    static Slice (*const encoders[])(Run *, Fonts *, const Scene *, const RenderOptions *) = {
        [FORMAT_PDF] = encode_pdf, [FORMAT_SVG] = encode_svg, [FORMAT_PNG] = encode_png};

    const Measurer measurer = fonts_measurer(run, fonts);
    Strings *paths = NEW_ARRAY(run, Strings, settings->output.pictures.count);
    for (size_t i = 0; i < settings->output.pictures.count; i++) {
        paths[i] = out_paths(run, figure, settings->output.pictures.items[i]);
        for (size_t page = 1; page < figure->pages.count; page++)
            if (strings_contain(&(Strings){paths[i].items, page, 0}, paths[i].items[page]))
                fail_usage(run, "give every output the same {names}",
                           "%s would get several figures", quoted(run, paths[i].items[page]));
    }
    for (size_t page = 0; page < figure->pages.count; page++) {
        run_progress(run, "drawing", (double)page / (double)figure->pages.count);
        const Scene scene = fit_page(run, &measurer, figure, &figure->pages.items[page]);
        for (size_t i = 0; i < settings->output.pictures.count; i++) {
            const Format format =
                out_format(run, &settings->output, settings->output.pictures.items[i]);
            PUSH(run, *outputs,
                 (Output){paths[i].items[page],
                          encoders[format](run, fonts, &scene, &settings->render)});
        }
    }
    fonts_warn_of_missing(run, fonts);
}

static void add_stats(Run *run, const Settings *settings, const Figure *figure, Outputs *outputs) {
    const Strings paths = out_paths(run, figure, settings->output.stats);
    bool *wanted = NEW_ARRAY(run, bool, paths.count);
    for (size_t page = 0; page < paths.count; page++) {
        if (strings_contain(&(Strings){paths.items, page, 0}, paths.items[page]))
            continue;
        for (size_t i = 0; i < paths.count; i++)
            wanted[i] = str_equal(paths.items[i], paths.items[page]);
        PUSH(run, *outputs, (Output){paths.items[page], stats_csv(run, figure, wanted)});
    }
}

static Slice make_depfile(Run *run, const Outputs *outputs, const Dependencies *read) {
    Strings targets = {0}, prerequisites = {0};
    for (size_t i = 0; i < outputs->count; i++)
        if (!str_equal(outputs->items[i].path, "-"))
            PUSH(run, targets, outputs->items[i].path);
    if (!targets.count)
        fail_usage(run, NULL, "--depfile needs a file to write the rule for, not standard output");
    for (size_t i = 0; i < read->files.count; i++)
        PUSH(run, prerequisites, read->files.items[i]);
    for (size_t i = 0; i < read->folders.count; i++)
        PUSH(run, prerequisites, read->folders.items[i]);
    return depfile_text(run, &targets, &prerequisites);
}

Outputs outputs_make(Run *run, const Settings *settings, const Figure *figure, Fonts *fonts,
                     const Dependencies *read) {

    Outputs outputs = {0};
    if (settings->output.pictures.count)
        add_pictures(run, settings, figure, fonts, &outputs);
    else /* so that a mistake in a label shows even when no picture is drawn */
        plan_page(run, figure, &figure->pages.items[0], 0, 0);
    if (settings->output.stats)
        add_stats(run, settings, figure, &outputs);
    if (settings->output.depfile) {
        const Output depfile = {settings->output.depfile, make_depfile(run, &outputs, read)};
        PUSH(run, outputs, depfile);
    }
    if (settings->output.dump_spec)
        PUSH(run, outputs,
             (Output){settings->output.dump_spec,
                      spec_dump(run, figure, settings->output.dump_spec)});
    return outputs;
}

void outputs_take_reports(Run *run, Outputs *outputs) {
    Buffer text = {0};
    for (size_t i = 0; i < run->messages.count; i++)
        if (run->messages.items[i].kind == MESSAGE_REPORT)
            buffer_format(run, &text, "%s\n", run->messages.items[i].text);
    if (!text.count)
        return;
    PUSH(run, *outputs, (Output){"-", {text.items, text.count}});
    size_t kept = 0;
    for (size_t i = 0; i < run->messages.count; i++)
        if (run->messages.items[i].kind != MESSAGE_REPORT)
            run->messages.items[kept++] = run->messages.items[i];
    run->messages.count = kept;
}
