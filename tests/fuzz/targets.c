#include "fuzz/targets.h"

#include "base/utf8.h"
#include "guess/guess.h"
#include "layout/layout.h"
#include "read/csv/dialect.h"
#include "read/inputs.h"
#include "support/harness.h"
#include "support/invariants.h"
#include "write/reports/report.h"

#include <stdio.h>

/* Cuts off the text before the first blank line. */
static const char *take_options(Run *run, Slice *input) {
    const char *text = str_copy(run, input->start, input->length), *end = strstr(text, "\n\n");
    const size_t length = end ? (size_t)(end - text) : 0, taken = end ? length + 2 : 0;
    *input = (Slice){input->start + taken, input->length - taken};
    return str_copy(run, text, length);
}

static const char *try_csv(Run *run, Slice input) {
    /* Half of the inputs are repeated until they run past the head, where the blocks take over. */
    Buffer text = {0};
    do
        buffer_add(run, &text, input.start, input.length);
    while (input.length % 2 && text.count < 1500);
    bool refused;
    const char *difference = blocks_difference(run, (Slice){text.items, text.count},
                                               (Chunking){64, 128, 70, scanner_best()}, &refused);
    if (refused && !difference)
        fail_with(run, run->status, run->error);
    return difference;
}

static const char *table_fault(const Table *table) {
    for (size_t i = 0; i < table->columns.count; i++)
        if (column_length(table->columns.items[i]) != table->rows ||
            !utf8_valid(slice_of(table->columns.items[i]->name)))
            return "a column is malformed";
    return NULL;
}

static const char *try_json(Run *run, Slice input) {
    const char *path = take_options(run, &input);
    const ReadOptions options = {.select = *path ? path : NULL,
                                 .keeps_lists = input.length % 5 == 0};
    return table_fault(table_from_text(run, input, &options));
}

/* Enough ordinary records for a template, and then the input as their values, one to a line. */
static const char *try_records(Run *run, Slice input) {
    Buffer text = {0};
    for (int i = 0; i < 66; i++)
        buffer_format(run, &text, "{\"layer\": %d, \"v\": 0.5}\n", i);
    for (Slice rest = input; rest.length;) {
        const Slice line = take_line(&rest);
        buffer_add_text(run, &text, "{\"layer\": 1, \"v\": ");
        buffer_add(run, &text, line.start, line.length - (line.start[line.length - 1] == '\n'));
        buffer_add_text(run, &text, "}\n");
    }
    bool refused;
    const char *difference =
        json_difference(run, (Slice){text.items, text.count},
                        &(ReadOptions){.keeps_lists = input.length % 2}, 70, &refused);
    if (refused && !difference)
        fail_with(run, run->status, run->error);
    return difference;
}

/* Options, then an .npy or an .npz file. */
static const char *try_array(Run *run, Slice input) {
    const Spec spec = spec_from_lines(run, take_options(run, &input));
    if (input.length < 2 || (*input.start != 'P' && *input.start != '\x93'))
        return NULL; /* text has other targets */
    const Table *table = table_from_text(run, input, &spec_settings(run, &spec, NULL)->read);
    const char *fault = table_fault(table);
    for (size_t i = 0; !fault && i < table->columns.count; i++)
        if (!utf8_valid(slice_of(column_text(run, table->columns.items[i], table->rows - 1))))
            fault = "a cell is malformed";
    return fault;
}

static const char *try_spec(Run *run, Slice input) {
    Spec command = {0};
    spec_set(run, &command, "spec", scratch_file(run, input), ORIGIN_COMMAND);
    const Request request = request_assemble(run, &command);
    Figure figure = {.request = &request};
    for (size_t part = 0; part < size_max(request.parts.count, 1); part++) {
        Chart *chart = NEW(run, Chart);
        Spec *spec = NEW(run, Spec);
        *spec = request_part(run, &request, part);
        chart->spec = spec;
        for (size_t i = 0; i < spec->count; i++)
            spec_settings(run, chart->spec,
                          spec->items[i].panel ? &(Strings){&spec->items[i].panel, 1, 1} : NULL);
        PUSH(run, figure.charts, chart);
    }
    Spec again = {0};
    spec_set(run, &again, "spec", scratch_file(run, spec_dump(run, &figure, "spec.json")),
             ORIGIN_COMMAND);
    return request_assemble(run, &again).parts.count == request.parts.count ? NULL
                                                                            : "a dump loses parts";
}

static const char *try_expression(Run *run, Slice input) {
    const Expression expression = expression_parse(run, utf8_repair(run, input));
    Table *table =
        table_view(run, table_from_text(run, slice_of("a,b,p after\n1,0,-2\n,1e300,0.5\n"), NULL));
    derive_column(run, table, &expression);
    return isinf(column_cell(table_exact(table, expression.name), 1).number)
               ? "an infinity was derived"
               : NULL;
}

/* Options such as --split, --derive and --where, then a table. */
static const char *try_prepare(Run *run, Slice input) {
    const Spec spec = spec_from_lines(run, take_options(run, &input));
    return table_fault(prepare_for(run, &spec, table_from_text(run, input, NULL)));
}

/* The rows of a "layout", one to a line, with a part for each letter. A whole spec could name files
 * to write, so the target for specs draws nothing. */
static const char *try_layout(Run *run, Slice input) {
    const Strings rows = str_split(run, utf8_repair(run, input), '\n');
    if (slice_has(input, '"') || slice_has(input, '\\'))
        return NULL;
    Strings parts = {0};
    for (char letter = 'a'; letter <= 'z' && slice_has(input, letter); letter++)
        PUSH(run, parts, letter % 2 ? "{}" : "{\"kind\": \"bar\", \"panel\": \"m\"}");
    const char *spec =
        str_format(run, "{\"layout\": [\"%s\"], \"parts\": [%s]}",
                   strings_join(run, &rows, "\", \""), strings_join(run, &parts, ","));
    const Scene scene =
        scene_from_spec(run, slice_of("m,layer,v\na,0,1\na,1,2\nb,0,3\nb,1,5\n"), "", spec);
    return parts_fault(run, &scene);
}

static const char *try_maths(Run *run, Slice input) {
    const Label label = label_typed(run, utf8_repair(run, input), NULL);
    const TextBlock block =
        typeset(run, &FAKE_FONT, &label, (TextStyle){9, (double)(input.length % 4) * 20, 0.5});
    for (size_t i = 0; i < block.runs.count; i++)
        if (!isfinite(block.runs.items[i].x + block.runs.items[i].y) ||
            !utf8_valid(slice_of(block.runs.items[i].text)))
            return "a run is malformed";
    return NULL;
}

static const char *try_scene(Run *run, Slice input) {
    const char *options = take_options(run, &input);
    const Spec spec = spec_from_lines(run, options);
    if (spec_settings(run, &spec, NULL)->panel.stat.resamples > 1000)
        return NULL; /* slow by request */
    const Figure *figure = figure_from_text(run, input, options);
    stats_csv(run, figure, (bool[]){true});
    const Scene scene = lay_out_page(run, &FAKE_FONT, figure, figure->pages.items);
    const char *fault = scene_fault(run, &scene);
    /* Two categories may well be renamed alike, or be the same token. */
    const bool has_own_labels = figure->options->rename.count || figure->options->labels.count;
    return fault && str_starts(fault, "two ticks") && has_own_labels ? NULL : fault;
}

static const FuzzTarget TARGETS[] = {{"csv", try_csv},         {"json", try_json},
                                     {"records", try_records}, {"array", try_array},
                                     {"spec", try_spec},       {"expression", try_expression},
                                     {"prepare", try_prepare}, {"layout", try_layout},
                                     {"maths", try_maths},     {"scene", try_scene}};

const FuzzTarget *fuzz_target_at(size_t index) {
    return index < COUNT_OF(TARGETS) ? &TARGETS[index] : NULL;
}

typedef struct {
    const FuzzTarget *target;
    Slice input;
    const char *fault;
} Trial;

static void run_trial(Run *run, void *context) {
    Trial *trial = context;
    trial->fault = trial->target->try_input(run, trial->input);
}

FuzzOutcome fuzz_one(const FuzzTarget *target, Slice input) {
    Run run = {.heap = heap_create(), .threads = 1};
    Trial trial = {target, input, NULL};
    const bool accepted = run_try(&run, run_trial, &trial);
    if (!accepted && strpbrk(run.error.text, "\n\r\033"))
        trial.fault = "a message holds a control character";
    if (trial.fault)
        (void)fprintf(stderr, "%s: %s\n", target->name, trial.fault);
    heap_destroy(run.heap);
    return trial.fault ? FUZZ_BROKEN : accepted ? FUZZ_ACCEPTED : FUZZ_REFUSED;
}
