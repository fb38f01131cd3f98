/* The public API. */
#include "layerplot.h"

#include "app/pipeline.h"
#include "base/utf8.h"
#include "base/wording.h"

#include <stdlib.h>

_Static_assert((int)LP_USAGE_ERROR == STATUS_USAGE && (int)LP_NOTE == MESSAGE_NOTE,
               "the public enums mirror the inner ones");

struct lp_figure {
    Heap *heap;        /* options and columns */
    Heap *render_heap; /* the latest render, kept for its messages */
    Run run;
    Spec command;
    Table *columns;
    Progress progress;
    ReportRoute reports;
};

const char *lp_version(void) {
    return LP_VERSION;
}

lp_figure *lp_new(void) {
    lp_figure *figure = calloc(1, sizeof *figure);
    if (figure && !(figure->heap = heap_create())) {
        free(figure);
        return NULL;
    }
    return figure;
}

void lp_free(lp_figure *figure) {
    if (!figure)
        return;
    heap_destroy(figure->render_heap);
    heap_destroy(figure->heap);
    free(figure);
}

typedef struct {
    lp_figure *figure;
    const char *name, *value;
    const double *numbers;
    const char *const *labels;
    size_t count;
} Call;

static lp_status perform(Heap *heap, RunBody body, Call call) {
    Run *run = &call.figure->run;
    *run = (Run){.heap = heap, .progress = call.figure->progress};
    if (!heap) {
        run->status = STATUS_DATA;
        run->error = (Message){.kind = MESSAGE_ERROR, .text = "out of memory"};
    } else {
        run_try(run, body, &call);
    }
    return (lp_status)run->status;
}

static void set_option(Run *run, void *context) {
    const Call *call = context;
    const char *name = call->name ? call->name : "";
    const Option *option = option_find(name);
    if (!option || option_prints_and_ends(option)) {
        const Option *nearest = option ? NULL : option_nearest(run, name);
        fail_usage(run,
                   nearest ? str_format(run, "did you mean %s?", option_flag(run, nearest))
                           : "layerplot --help lists the options",
                   "unknown option %s",
                   quoted(run, str_format(run, "%s%s", strlen(name) == 1 ? "-" : "--", name)));
    }
    if (!call->value && option->type->shape != SHAPE_SWITCH)
        fail_usage(run, NULL, "%s needs a value: %s", option_flag(run, option), option->value_name);
    spec_set(run, &call->figure->command, name,
             call->value ? str_format(run, "%s", call->value) : "true", ORIGIN_COMMAND);
}

lp_status lp_set(lp_figure *figure, const char *name, const char *value) {
    return perform(figure->heap, set_option, (Call){figure, name, .value = value});
}

lp_status lp_add_file(lp_figure *figure, const char *path) {
    return lp_set(figure, "input", path);
}

static void add_column(Run *run, void *context) {
    const Call *call = context;
    Table *table = call->figure->columns ? call->figure->columns : table_create(run, "memory");
    if (!call->name || !*call->name || !call->count || (!call->numbers && !call->labels))
        fail_usage(run, NULL, "a column needs a name and at least one value");
    const char *name = utf8_repair(run, slice_of(call->name));
    if (table_exact(table, name))
        fail_usage(run, NULL, "there is already a column %s", quoted(run, name));
    if (table->rows && call->count != table->rows)
        fail_data(run, NULL, NULL, "column %s has %s, but the others have %zu", quoted(run, name),
                  counted(run, call->count, "value"), table->rows);
    if (!table->rows)
        table_count_rows(run, table, call->count, table->name, 1);
    Column *column = column_create(run, name);
    column->keeps_spaces = true;
    for (size_t i = 0; i < call->count; i++) {
        if (call->numbers)
            column_add_number(run, column, call->numbers[i]);
        else
            column_add_text(run, column, slice_of(call->labels[i] ? call->labels[i] : ""),
                            DECIMAL_POINT);
    }
    check_column_limit(run, table->columns.count + 1, NULL);
    table_put(run, table, column);
    call->figure->columns = table;
}

lp_status lp_add_numbers(lp_figure *figure, const char *name, const double *values, size_t count) {
    return perform(figure->heap, add_column,
                   (Call){figure, name, .numbers = values, .count = count});
}

lp_status lp_add_labels(lp_figure *figure, const char *name, const char *const *labels,
                        size_t count) {
    return perform(figure->heap, add_column,
                   (Call){figure, name, .labels = labels, .count = count});
}

void lp_on_progress(lp_figure *figure, lp_progress report, void *context) {
    figure->progress = (Progress){report, context};
}

void lp_print_reports(lp_figure *figure) {
    figure->reports = REPORTS_AS_OUTPUT;
}

static void render(Run *run, void *context) {
    const lp_figure *figure = ((const Call *)context)->figure;
    pipeline_run(run, &figure->command, figure->columns, figure->reports);
}

lp_status lp_render(lp_figure *figure) {
    heap_destroy(figure->render_heap);
    figure->render_heap = heap_create();
    const lp_status status = perform(figure->render_heap, render, (Call){.figure = figure});
    /* Files are closed and threads ended now; only memory waits for the next call. */
    if (figure->render_heap)
        heap_finalize(figure->render_heap);
    return status;
}

const lp_message *lp_message_at(const lp_figure *figure, size_t index) {
    const Run *run = &figure->run;
    if (index < run->messages.count)
        return &run->messages.items[index];
    return index == run->messages.count && run->status != STATUS_OK ? &run->error : NULL;
}

lp_kind lp_message_kind(const lp_message *message) {
    return (lp_kind)message->kind;
}

const char *lp_message_text(const lp_message *message) {
    return message->text;
}

const char *lp_message_place(const lp_message *message) {
    return message->place;
}

const char *lp_message_hint(const lp_message *message) {
    return message->hint;
}
