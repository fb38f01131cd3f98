#include "api/outputs.h"

#include "base/wording.h"
#include "files/out_paths.h"
#include "render/formats.h"
#include "render/preview.h"
#include "report/report.h"

static Strings picture_paths(Run *run, const Figure *figure, const char *pattern) {
    const Strings paths = out_paths(run, figure, pattern);
    for (size_t page = 1; page < paths.count; page++)
        if (strings_contain(&(Strings){paths.items, page, 0}, paths.items[page]))
            fail_usage(run, "give every output the same {names}", "%s would get several figures",
                       quoted(run, paths.items[page]));
    return paths;
}

Outputs render_pictures(Run *run, const OutputOptions *output, const RenderOptions *options,
                        Fonts *fonts, const Figure *figure, const Scene *scenes) {
    static Slice (*const encoders[])(Run *, Fonts *, const Scene *, const RenderOptions *) = {
        [FORMAT_PDF] = encode_pdf, [FORMAT_SVG] = encode_svg, [FORMAT_PNG] = encode_png};
    const Strings *patterns = &output->pictures;
    Strings *paths = NEW_ARRAY(run, Strings, patterns->count);
    for (size_t i = 0; i < patterns->count; i++)
        paths[i] = picture_paths(run, figure, patterns->items[i]);
    Outputs outputs = {0};
    for (size_t page = 0; page < figure->pages.count; page++) {
        run_progress(run, "drawing", (double)page / (double)figure->pages.count);
        for (size_t i = 0; i < patterns->count; i++) {
            const Format format = out_format(run, output, patterns->items[i]);
            PUSH(run, outputs,
                 (Output){paths[i].items[page],
                          encoders[format](run, fonts, &scenes[page], options)});
        }
        if (output->show)
            PUSH(run, outputs,
                 (Output){"-", encode_preview(run, fonts, &scenes[page], options,
                                              preview_protocol(run, output->show_protocol))});
    }
    fonts_warn_of_missing(run, fonts);
    return outputs;
}

static void add_stats(Run *run, Outputs *outputs, const Figure *figure, const char *pattern) {
    const Strings paths = out_paths(run, figure, pattern);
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
        if (!str_equal(read->files.items[i], "-"))
            PUSH(run, prerequisites, read->files.items[i]);
    for (size_t i = 0; i < read->folders.count; i++)
        PUSH(run, prerequisites, read->folders.items[i]);
    return depfile_text(run, &targets, &prerequisites);
}

void add_report_files(Run *run, Outputs *outputs, const OutputOptions *options,
                      const Figure *figure, const Dependencies *read) {
    if (options->stats)
        add_stats(run, outputs, figure, options->stats);
    if (options->depfile) {
        const Output depfile = {options->depfile, make_depfile(run, outputs, read)};
        PUSH(run, *outputs, depfile);
    }
    if (options->dump_spec)
        PUSH(run, *outputs,
             (Output){options->dump_spec, spec_dump(run, figure, options->dump_spec)});
}

void add_printed_reports(Run *run, Outputs *outputs) {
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
