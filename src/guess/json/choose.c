#include "guess/json/choose.h"

#include "base/wording.h"
#include "read/reader.h"

enum { MOST_OTHERS = 16 };

typedef ARRAY(Trial) Trials;

/* Best first, and equals in the document's order. */
static int compare_trials(const void *left, const void *right) {
    const Trial *a = left, *b = right;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

/* Plain names, and loose paths, are only for options that ask for them. */
static void try_path(const RowWriter *writer, const cJSON *root, const TablePath *path,
                     const ReadOptions *options, Trials *trials) {
    Run *run = writer->run;
    double likelihood = 0;
    size_t measures = 0;
    for (int plainly = 0; plainly < (options->wanted.count ? 2 : !path->is_loose); plainly++) {
        const TablePath named = path_named(run, path, options, plainly);
        Trial trial = trial_of(writer, root, &named);
        likelihood = plainly ? likelihood - 1 : trial_likelihood(run, &trial, options->keeps_lists);
        trial.measures = measures = plainly ? measures : trial.measures;
        trial.score = likelihood + trial_fit(run, &trial, options);
        trial.order = trials->count;
        PUSH(run, *trials, trial);
    }
}

static bool is_another_table(const Trials *trials, size_t at) {
    const Trial *trial = &trials->items[at];
    bool is_new =
        trial->first_measure && trial->path.rows > 1 && !trial->path.is_loose && trial->score > 0;
    for (size_t i = 0; i < at; i++)
        is_new &= trials->items[i].path.end != trial->path.end ||
                  trials->items[i].measures * trials->items[i].path.rows !=
                      trial->measures * trial->path.rows;
    return is_new;
}

static void describe_choice(RowWriter *writer, const cJSON *root, const Trials *trials) {
    const Trial *best = trials->items;
    Choice *choice = &writer->table->choice;
    for (size_t i = 1; i < trials->count && choice->others.count < MOST_OTHERS; i++) {
        if (!is_another_table(trials, i))
            continue;
        const char *select = trial_exact_select(writer, root, &trials->items[i]);
        if (select)
            PUSH(writer->run, choice->others,
                 (Alternative){select, .cost = best->score - trials->items[i].score});
    }
    /* A path that takes every key leaves nothing out, and so tells of no choice. */
    for (size_t at = 0; choice->others.count && at < best->path.depth; at++) {
        if (best->path.levels.items[at].key && !best->path.levels.items[at].name) {
            choice->select = trial_exact_select(writer, root, best);
            break;
        }
    }
}

/* More than two levels of bare lists are no figure until they have names. */
static void check_axes(RowWriter *writer, const TablePath *path) {
    Run *run = writer->run;
    Sizes sizes = {0};
    bool is_unnamed = false;
    FOR_EACH(const Level, level, path->levels) {
        if (level->kind != LEVEL_LIST || cJSON_IsObject(level->child))
            continue;
        PUSH(run, sizes, json_count(level->parent));
        is_unnamed |= level->name && str_starts(level->name, "key");
    }
    if (writer->options->axes ? list_split(run, writer->options->axes).count == sizes.count
                              : !is_unnamed)
        return;
    if (!sizes.count)
        json_refuse(writer, NULL, "--axes is for lists of numbers, and the rows here are not");
    json_refuse(writer,
                str_format(run, "name each, as with --axes %s", axes_example(run, sizes.count)),
                str_format(run, "the lists have the shape %s", axes_shape(run, &sizes)));
}

TablePath json_choose(RowWriter *writer, const cJSON *root, const ReadOptions *options) {
    Run *run = writer->run;
    const TablePaths paths = paths_find(run, root, options);
    Trials trials = {0};
    for (size_t i = 0; i < paths.count; i++)
        try_path(writer, root, &paths.items[i], options, &trials);
    if (!trials.count)
        json_refuse(writer, NULL, "the JSON holds no rows of numbers");
    SORT(trials, compare_trials);
    const TablePath *best = &trials.items[0].path;
    const Level *rows = path_rows(best);
    check_axes(writer, best);
    describe_choice(writer, root, &trials);
    if (rows && rows->kind == LEVEL_LIST && str_equal(rows->name, "sample") &&
        !options->wanted.count)
        run_note(run, "--axes names them otherwise, as --axes head does",
                 "the %zu items of each list are taken for samples", json_count(rows->parent));
    return *best;
}
