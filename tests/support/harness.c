#include "support/harness.h"

#include "base/utf8.h"
#include "base/wording.h"
#include "guess/guess.h"
#include "layout/layout.h"
#include "read/inputs.h"
#include "read/json/document.h"
#include "write/files/files.h"
#include "write/reports/report.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static Extent measure_fake(Run *run, void *context, const char *text, Face face) {
    (void)run;
    (void)context;
    double width = 0;
    for (; *text; text++)
        width += utf8_is_continuation(*text) ? 0 : 0.55 * face.size;
    return (Extent){width, 0, width, 0.7 * face.size, 0.2 * face.size};
}

const Measurer FAKE_FONT = {measure_fake, NULL};

typedef struct {
    char *folder, *path;
} ScratchFile;

static void remove_scratch(void *block) {
    const ScratchFile *scratch = block;
    if (scratch->path)
        unlink(scratch->path);
    if (scratch->folder)
        rmdir(scratch->folder);
}

/* A file's name is evidence for the guess, so only its folder's is random. */
const char *scratch_file(Run *run, Slice bytes) {
    const char *folder = getenv("TMPDIR");
    ScratchFile *scratch = NEW_RESOURCE(run, ScratchFile, remove_scratch);
    scratch->folder = mkdtemp(str_format(run, "%s/layerplot-XXXXXX", folder ? folder : "/tmp"));
    if (!scratch->folder)
        abort();
    scratch->path = str_format(run, "%s/scratch", scratch->folder);
    const int descriptor = creat(scratch->path, 0600);
    if (descriptor < 0 || write_all(descriptor, bytes) != 0 || close(descriptor) != 0)
        abort();
    return scratch->path;
}

static ReadOptions with_guesser(Run *run, const ReadOptions *options) {
    Settings *settings = NEW(run, Settings);
    if (options)
        settings->read = *options;
    return read_options_of(run, settings);
}

const Table *table_from_text(Run *run, Slice text, const ReadOptions *options) {
    ReadOptions own = with_guesser(run, options);
    own.inputs = (Strings){0};
    PUSH(run, own.inputs, scratch_file(run, text));
    return inputs_read(run, &own, 1, NULL, &(Strings){0}).tables[0];
}

/* NaN may stand for null in a list, and 0.50 for 0.5. */
static bool is_same_text(Run *run, const char *a, const char *b) {
    Numbers one = {0}, other = {0};
    if (str_equal(a, b))
        return true;
    bool same = cell_parse_list(run, slice_of(a), &one) &&
                cell_parse_list(run, slice_of(b), &other) && one.count == other.count;
    for (size_t i = 0; same && i < one.count; i++)
        same = one.items[i] == other.items[i] || (isnan(one.items[i]) && isnan(other.items[i]));
    return same;
}

static const char *table_difference(Run *run, const Table *a, const Table *b) {
    if (a->rows != b->rows || a->columns.count != b->columns.count)
        return str_format(run, "%zu by %zu against %zu by %zu", a->rows, a->columns.count, b->rows,
                          b->columns.count);
    for (size_t row = 0; row < a->rows; row++) {
        if (!str_equal(table_place(run, a, row), table_place(run, b, row)))
            return str_format(run, "row %zu is from another line", row);
        for (size_t i = 0; i < a->columns.count; i++) {
            const Column *left = a->columns.items[i], *right = b->columns.items[i];
            const Cell one = column_cell(left, row), other = column_cell(right, row);
            const bool keeps_spelling = one.kind == CELL_TEXT || (!left->plain && !right->plain);
            if (one.kind != other.kind || (one.kind == CELL_NUMBER && one.number != other.number) ||
                left->percent != right->percent ||
                (keeps_spelling &&
                 !is_same_text(run, column_text(run, left, row), column_text(run, right, row))))
                return str_format(run, "row %zu differs in %s", row, left->name);
        }
    }
    return NULL;
}

typedef struct {
    const char *path;
    Chunking chunking;
    const ReadOptions *json; /* NULL for delimited text */
    const Table *table;
    const char *error;
} TwoReadings;

static void read_chunks(Run *run, void *context) {
    TwoReadings *reading = context;
    Source *source = source_open(run, reading->path);
    Buffer *text = NEW(run, Buffer);
    const ReadOptions options = with_guesser(run, reading->json);
    if (reading->json)
        reader_for(run, source, text);
    reading->table = reading->json
                         ? json_read(run, source, text, &options, reading->chunking.block_bytes)
                         : delimited_read(run, source, text, &(ReadOptions){0}, reading->chunking);
}

static const char *readings_difference(Run *run, TwoReadings in_blocks, bool *refused) {
    TwoReadings readings[] = {in_blocks, in_blocks};
    readings[0].chunking.block_bytes = 0;
    for (size_t i = 0; i < COUNT_OF(readings); i++)
        if (!run_try(run, read_chunks, &readings[i]))
            readings[i].error = str_format(run, "%s: %s", run->error.place, run->error.text);
    *refused = !readings[0].table || !readings[1].table;
    if (*refused)
        return str_equal(readings[0].error, readings[1].error) ? NULL : "the errors differ";
    return table_difference(run, readings[0].table, readings[1].table);
}

const char *blocks_difference(Run *run, Slice text, Chunking chunking, bool *refused) {
    return readings_difference(run, (TwoReadings){scratch_file(run, text), chunking}, refused);
}

const char *json_difference(Run *run, Slice text, const ReadOptions *options, size_t block_bytes,
                            bool *refused) {
    return readings_difference(
        run, (TwoReadings){scratch_file(run, text), {.block_bytes = block_bytes}, options},
        refused);
}

Spec spec_from_lines(Run *run, const char *options) {
    Spec spec = {0};
    for (const char *line = options; *line; line += *line == '\n') {
        const size_t length = strcspn(line, "\n"), name = strcspn(line, "=\n");
        const Option *option = option_find(str_copy(run, line, name));
        if (!option || option->path != PATH_NO)
            fail_usage(run, NULL, "not an option for a test: %.*s", (int)length, line);
        spec_set(run, &spec, option->name,
                 name < length ? str_copy(run, line + name + 1, length - name - 1) : "true",
                 ORIGIN_COMMAND);
        line += length;
    }
    return spec;
}

static const Figure *figure_from_spec(Run *run, Slice table, const char *options,
                                      const char *spec) {
    Spec command = spec_from_lines(run, options);
    if (spec)
        spec_set(run, &command, "spec", scratch_file(run, slice_of(spec)), ORIGIN_COMMAND);
    spec_set(run, &command, "input", scratch_file(run, table), ORIGIN_COMMAND);
    spec_set(run, &command, "describe", "true", ORIGIN_COMMAND);
    return pipeline_run(run, &command, NULL, REPORTS_AS_MESSAGES);
}

const Figure *figure_from_text(Run *run, Slice table, const char *options) {
    return figure_from_spec(run, table, options, NULL);
}

Scene scene_from_text(Run *run, Slice table, const char *options) {
    return scene_from_spec(run, table, options, NULL);
}

Scene scene_from_spec(Run *run, Slice table, const char *options, const char *spec) {
    const Figure *figure = figure_from_spec(run, table, options, spec);
    Scene scene = lay_out_page(run, &FAKE_FONT, figure, figure->pages.items);
    scene.description = figure_describe(run, figure);
    return scene;
}
