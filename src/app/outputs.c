#include "app/pipeline.h"

#include "base/scratch.h"
#include "base/wording.h"
#include "layout/layout.h"
#include "write/pictures/formats.h"
#include "write/reports/report.h"
#include "write/tables/tables.h"

static Strings picture_paths(Run *run, const Figure *figure, const char *pattern) {
    const Strings paths = out_paths(run, figure, pattern);
    for (size_t page = 1; page < paths.count; page++)
        if (strings_repeat_at(&paths, page))
            fail_usage(run, "give every output the same {names}", "%s would get several figures",
                       quoted(run, paths.items[page]));
    return paths;
}

typedef struct {
    const OutputOptions *output;
    const RenderOptions *options;
    Fonts *fonts;
    Measurer measurer;
    const Figure *figure;
    const char *description;
    const Strings *paths; /* for each -o */
    size_t page;
    Outputs drawn; /* of that page */
} Pictures;

Outputs encode_scene(Run *run, const OutputOptions *output, const RenderOptions *options,
                     Fonts *fonts, const Scene *scene, const Strings *paths) {
    static Slice (*const encoders[])(Run *, Fonts *, const Scene *, const RenderOptions *) = {
        [FORMAT_PDF] = encode_pdf, [FORMAT_SVG] = encode_svg, [FORMAT_PNG] = encode_png};
    Outputs drawn = {0};
    for (size_t i = 0; i < output->pictures.count; i++) {
        const Format format = out_format(run, output, output->pictures.items[i]);
        PUSH(run, drawn,
             (Output){paths->items[i], encoders[format](run, fonts, scene, options),
                      out_named_format(run, output->pictures.items[i]) ? FILE_ANY : FILE_PICTURE});
    }
    if (output->show)
        PUSH(run, drawn,
             (Output){"-", encode_preview(run, fonts, scene, options,
                                          terminal_protocol(run, output->show_protocol))});
    return drawn;
}

static void draw_page(Run *run, void *context) {
    Pictures *pictures = context;
    const Figure *figure = pictures->figure;
    Scene scene =
        lay_out_page(run, &pictures->measurer, figure, &figure->pages.items[pictures->page]);
    scene.description = pictures->description;
    Strings paths = {0};
    for (size_t i = 0; i < pictures->output->pictures.count; i++)
        PUSH(run, paths, pictures->paths[i].items[pictures->page]);
    pictures->drawn =
        encode_scene(run, pictures->output, pictures->options, pictures->fonts, &scene, &paths);
}

Outputs render_pictures(Run *run, const OutputOptions *output, const RenderOptions *options,
                        Fonts *fonts, const Figure *figure) {
    const Measurer measurer = fonts_measurer(run, fonts);
    Strings *paths = NEW_ARRAY(run, Strings, output->pictures.count);
    for (size_t i = 0; i < output->pictures.count; i++)
        paths[i] = picture_paths(run, figure, output->pictures.items[i]);
    Pictures pictures = {output, options,  fonts, measurer, figure, figure_describe(run, figure),
                         paths,  .page = 0};
    Outputs outputs = {0};
    for (; pictures.page < figure->pages.count; pictures.page++) {
        run_progress(run, "drawing", (double)pictures.page / (double)figure->pages.count);
        /* Laying out a page takes many times the memory of its file. */
        Scratch *scratch = scratch_run(run, draw_page, &pictures);
        for (size_t i = 0; i < pictures.drawn.count; i++) {
            Output drawn = pictures.drawn.items[i];
            drawn.bytes.start = str_copy(run, drawn.bytes.start, drawn.bytes.length);
            PUSH(run, outputs, drawn);
        }
        run_release(run, scratch);
    }
    fonts_warn_of_missing(run, fonts);
    return outputs;
}

/* A file for each path that the pattern gives: a table in that format, or with none --stats. */
static void add_tables(Run *run, Outputs *outputs, const Figure *figure, const char *pattern,
                       Format format) {
    const Strings paths = out_paths(run, figure, pattern);
    bool *wanted = NEW_ARRAY(run, bool, paths.count);
    for (size_t page = 0; page < paths.count; page++) {
        if (strings_repeat_at(&paths, page))
            continue;
        for (size_t i = 0; i < paths.count; i++)
            wanted[i] = str_equal(paths.items[i], paths.items[page]);
        PUSH(run, *outputs,
             format
                 ? (Output){paths.items[page], table_text(run, figure, wanted, format), FILE_TABLE}
                 : (Output){paths.items[page], stats_csv(run, figure, wanted), FILE_STATS});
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

void add_report_files(Run *run, Outputs *outputs, const Job *job, const Figure *figure,
                      const Dependencies *read) {
    const OutputOptions *options = &job->output;
    FOR_EACH(const char *const, path, job->tables)
        add_tables(run, outputs, figure, *path, out_format(run, options, *path));
    if (options->stats)
        add_tables(run, outputs, figure, options->stats, FORMAT_AUTO);
    if (options->numbers)
        PUSH(run, *outputs,
             (Output){options->numbers, numbers_text(run, figure, options->numbers), FILE_NUMBERS});
    if (options->depfile) {
        const Output depfile = {options->depfile, make_depfile(run, outputs, read), FILE_DEPFILE};
        PUSH(run, *outputs, depfile);
    }
    if (options->dump_spec)
        PUSH(run, *outputs,
             (Output){options->dump_spec, spec_dump(run, figure, options->dump_spec), FILE_SPEC});
}

void add_printed_reports(Run *run, Outputs *outputs) {
    Buffer text = {0};
    for (size_t i = 0; i < run->messages.count; i++)
        if (run->messages.items[i].kind == MESSAGE_REPORT)
            buffer_format(run, &text, "%s\n", run->messages.items[i].text);
    if (!text.count)
        return;
    PUSH(run, *outputs, (Output){"-", buffer_slice(&text)});
    size_t kept = 0;
    for (size_t i = 0; i < run->messages.count; i++)
        if (run->messages.items[i].kind != MESSAGE_REPORT)
            run->messages.items[kept++] = run->messages.items[i];
    run->messages.count = kept;
}
