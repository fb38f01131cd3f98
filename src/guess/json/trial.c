#include "guess/json/choose.h"

#include "read/json/rows.h"

typedef struct {
    RowWriter writer;
    const cJSON *root;
    const TablePath *path; /* or */
    const char *select;
} Attempt;

static void write_rows(Run *run, void *context) {
    Attempt *attempt = context;
    if (attempt->path) {
        path_follow(&attempt->writer, attempt->path, attempt->root, 0, NULL);
        return;
    }
    const Selector selector = selector_parse(run, attempt->select);
    selector_walk(&attempt->writer, &selector, attempt->root);
}

static Trial attempt_rows(const RowWriter *writer, Attempt attempt) {
    Run *run = writer->run;
    attempt.writer = (RowWriter){run, table_create(run, writer->table->name),
                                 .options = writer->options, .is_trial = true};
    const bool is_whole = run_attempt(run, write_rows, &attempt) != ATTEMPT_FAILED;
    return (Trial){.table = attempt.writer.table, .is_whole = is_whole};
}

Trial trial_of(const RowWriter *writer, const cJSON *root, const TablePath *path) {
    Trial trial = attempt_rows(writer, (Attempt){.root = root, .path = path});
    trial.path = *path;
    return trial;
}

static bool same_cells(Run *run, const Table *one, const Table *other) {
    bool same = one->rows == other->rows && one->columns.count == other->columns.count;
    for (size_t i = 0; same && i < one->columns.count; i++) {
        const Column *a = one->columns.items[i], *b = table_exact(other, a->name);
        same = b && column_length(a) == column_length(b);
        for (size_t row = 0; same && row < column_length(a); row++)
            same = str_equal(column_text(run, a, row), column_text(run, b, row));
    }
    return same;
}

/* Whether a path that walks every key of the level would meet anything unlike the first. */
static bool has_strangers(const Level *level) {
    const cJSON *first = level->child;
    FOR_EACH_CHILD(child, level->parent)
        if (child->type != first->type || level_kind(child) != level_kind(first) ||
            (cJSON_IsObject(child) && level_kind(child) == LEVEL_WORDS &&
             !records_alike(child, first)))
            return true;
    return false;
}

const char *trial_exact_select(const RowWriter *writer, const cJSON *root, const Trial *trial) {
    const char *select = path_as_select(writer->run, &trial->path);
    for (size_t at = 0; !trial->is_whole && at < trial->path.levels.count; at++) {
        const Level *level = &trial->path.levels.items[at];
        if (level->name && level->child && has_strangers(level))
            return NULL;
    }
    return same_cells(writer->run, trial->table,
                      attempt_rows(writer, (Attempt){.root = root, .select = select}).table)
               ? select
               : NULL;
}
