#include "write/reports/report.h"

#include "base/utf8.h"
#include "guess/guess.h"
#include "guess/steps.h"
#include "table/groups.h"

typedef struct {
    Model model;
    Values values;
    Mapping mapping;
} Trial;

static void try_guess(Run *run, void *context) {
    Trial *trial = context;
    const Guesses guesses = infer_guesses(run, trial->model.spec, trial->model.table);
    const Inference guess = infer_figure(run, &guesses);
    trial->mapping = guess.mapping;
    trial->values = values_find(&trial->model, guess.settings->mapping.y,
                                guess.mapping.second.count ? guess.settings->mapping.y2 : NULL);
}

static bool names_column(const Column *column, const Column *wanted) {
    return column && str_equal(column->name, wanted->name);
}

static const char *role_of(const Trial *trial, const Profile *profile) {
    static const char *const roles[] = {
        [COLUMN_OPEN] = "unused",           [COLUMN_AXIS] = "condition",
        [COLUMN_CONDITION] = "condition",   [COLUMN_REPLICATE] = "replicate",
        [COLUMN_ATTRIBUTE] = "attribute",   [COLUMN_OUTCOME] = "outcome",
        [COLUMN_COORDINATE] = "coordinate", [COLUMN_SPREAD] = "band",
        [COLUMN_MEASURE] = "measure",       [COLUMN_CONSTANT] = "constant",
        [COLUMN_UNUSED] = "unused"};
    const Mapping *mapping = &trial->mapping;
    if (columns_contain(&trial->values.stacks[STACK_Y].sources, profile->column))
        return "y";
    if (names_column(mapping->x, profile->column))
        return "x";
    if (names_column(mapping->row, profile->column) || names_column(mapping->col, profile->column))
        return "panel";
    FOR_EACH(const Column *const, column, mapping->series)
        if (names_column(*column, profile->column))
            return "series";
    if (names_column(mapping->positive, profile->column))
        return "class";
    FOR_EACH(const Column *const, column, mapping->pooled)
        if (names_column(*column, profile->column))
            return "pooled";
    if (profile->is_operand)
        return "operand";
    return profile->column->consumed ? "derived from" : roles[profile->role];
}

static const char *type_of(const Profile *profile) {
    if (!profile->numbers && !profile->texts)
        return "empty";
    return profile->holds_lists ? "list"
           : !profile->numeric  ? "text"
           : profile->texts     ? "mixed"
           : profile->whole     ? "integer"
                                : "number";
}

static void add_line(Run *run, Buffer *report, const Trial *trial, const Profile *profile,
                     int width) {
    const char *name = utf8_printable(run, profile->column->name, ESCAPE_NEWLINES);
    Groups groups = groups_by_one(run, profile->column);
    const Row *sizes = groups_sizes(run, &groups);
    size_t distinct = 0, missing = 0;
    for (size_t i = 0; i < groups.first_rows.count; i++) {
        const Row row = groups.first_rows.items[i];
        /* Among labels, None and NA are labels too. */
        const bool is_missing = column_cell(profile->column, row).kind == CELL_MISSING &&
                                (profile->numeric || !*column_text(run, profile->column, row));
        distinct += !is_missing;
        missing += is_missing ? sizes[i] : 0;
    }
    groups_release(run, &groups);
    buffer_format(run, report, "\n%s%*s  %-7s  %8zu  %7zu  %s", name, width - utf8_length(name), "",
                  type_of(profile), distinct, missing, role_of(trial, profile));
}

const char *columns_report(Run *run, const Spec *spec, const Table *table) {
    Trial trial = {.model = model_of(run, table, spec)};
    if (run_attempt(run, try_guess, &trial) == ATTEMPT_FAILED && !run->error.hint)
        fail_with(run, STATUS_DATA, run->error);
    int width = utf8_length("column");
    FOR_EACH(Column *const, column, table->columns) {
        const int length = utf8_length(utf8_printable(run, (*column)->name, ESCAPE_NEWLINES));
        width = length > width ? length : width;
    }
    Buffer report = {0};
    buffer_format(run, &report, "%-*s  type     distinct  missing  role", width, "column");
    FOR_EACH(const Profile, profile, trial.model.profiles)
        add_line(run, &report, &trial, profile, width);
    return report.items;
}
