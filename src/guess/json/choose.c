/* Which of its tables a JSON document most likely means. */
#include "guess/json/path.h"

#include "base/wording.h"

typedef ARRAY(Trial) Trials;

typedef struct {
    RowWriter writer;
    const cJSON *root;
    const char *select;
} Attempt;

static void write_rows(Run *run, void *context) {
    Attempt *attempt = context;
    select_walk(&attempt->writer, select_parse(run, attempt->select), attempt->root);
}

static void digest_numbers(Trial *trial) {
    FOR_EACH(Column *const, each, trial->table->columns) {
        const Column *column = *each;
        if (column->inherited || path_has_level(&trial->path, column->name) ||
            !column_holds_numbers(column))
            continue;
        trial->columns++;
        for (size_t row = 0; row < column_length(column); row++)
            if (column_cell(column, row).kind == CELL_NUMBER)
                trial->digest += hash_combine(0, double_bits(column_cell(column, row).number));
    }
}

static void try_path(const RowWriter *writer, const cJSON *root, TablePath path, Trials *trials) {
    Run *run = writer->run;
    const ReadOptions *options = writer->options;
    path_name_levels(run, &path, options, writer->line > 0);
    Table *table = table_create(run, writer->table->name);
    Attempt attempt = {{run, table, .options = options, .is_trial = true},
                       root,
                       path_spell(run, &path, root, options)};
    FOR_EACH(const Trial, earlier, *trials)
        if (str_equal(earlier->select, attempt.select))
            return;
    const bool is_whole = run_attempt(run, write_rows, &attempt) != ATTEMPT_FAILED;
    path.rows = is_whole ? table->rows : path.rows;
    Trial trial = {path, attempt.select, table, is_whole, .order = trials->count};
    digest_numbers(&trial);
    trial_judge(run, &trial, options);
    if (path.rows)
        PUSH(run, *trials, trial);
}

/* Best first, and equals in the document's order. */
static int compare_trials(const void *left, const void *right) {
    const Trial *a = left, *b = right;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static bool holds(const cJSON *node, const TablePath *path) {
    FOR_EACH(const Level, level, path->levels)
        if (level->parent == node)
            return true;
    return path->end == node;
}

/* With a few seeds under each name, the names may be conditions as well as columns. */
static bool has_named_seeds(const TablePath *path) {
    const Level *rows = path_rows(path);
    return path->layout == LAYOUT_VALUES && level_is_words(path_above(path)) &&
           str_equal(rows->name, "sample") && json_count(rows->parent) < MANY_SAMPLES &&
           !str_equal(rows[-1].name, "metric");
}

/* Lists side by side hold what they hold one below another. Large tables are only counted. */
static bool is_same_table(const Trial *a, const Trial *b) {
    if (a->path.is_recast || b->path.is_recast ||
        has_named_seeds(&a->path) != has_named_seeds(&b->path))
        return false;
    if (a->is_whole && b->is_whole)
        return a->digest == b->digest;
    const bool share_a_branch = holds(a->path.end, &b->path) || holds(b->path.end, &a->path);
    return share_a_branch && a->columns * a->path.rows == b->columns * b->path.rows;
}

/* "layers_a": [5, 6, 7] and "alphas": [0.5, 1] are keys of some other table. */
static bool lists_only_keys(const TablePath *path) {
    const char *name = path->end->string;
    if (!name || !cJSON_IsArray(path->end) || path->layout != LAYOUT_VALUES)
        return false;
    const Words words = words_of(slice_of(name));
    return name_kind(name) == NAME_SETTING ||
           (json_is_whole(path->end) && words_have(&words, "layers"));
}

static bool is_another_table(const Trials *trials, const Trial *trial) {
    for (const Trial *better = trials->items; better < trial; better++)
        if ((better == trials->items || !path_is_whole_tree(&better->path)) &&
            is_same_table(better, trial))
            return false;
    return trial->columns + trial->measures.count > 0 && !path_is_whole_tree(&trial->path) &&
           !path_is_misread(&trial->path) && !lists_only_keys(&trial->path);
}

static int compare_costs(const void *left, const void *right) {
    const Alternative *a = left, *b = right;
    if (a->is_bookkeeping != b->is_bookkeeping)
        return a->is_bookkeeping ? 1 : -1;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    return strcmp(a->select, b->select);
}

static Choice choice_among(Run *run, const Trials *trials, bool is_later_file) {
    const Trial *best = trials->items;
    Choice choice = {0};
    for (const Trial *trial = best + 1; trial < best + trials->count; trial++)
        if (is_another_table(trials, trial))
            PUSH(run, choice.others,
                 (Alternative){trial->select, NULL, best->score - trial->score,
                               trial_is_bookkeeping(trial)});
    SORT(choice.others, compare_costs);
    choice.others.count = size_min(choice.others.count, MOST_ALTERNATIVES);
    choice.select = choice.others.count || is_later_file ? best->select : NULL;
    return choice;
}

static void check_axes(const RowWriter *writer, const TablePath *path) {
    Run *run = writer->run;
    Sizes sizes = {0};
    FOR_EACH(const Level, level, path->levels)
        if (level_is_axis(level))
            PUSH(run, sizes, json_count(level->parent));
    if (!sizes.count)
        json_refuse(writer, NULL, "--axes is for lists of numbers, and the rows here are not");
    if (list_split(run, writer->options->axes).count != sizes.count)
        json_refuse(writer,
                    str_format(run, "name each, as with --axes %s", axes_example(run, sizes.count)),
                    str_format(run, "the lists have the shape %s", axes_shape(run, &sizes)));
}

const char *json_choose(RowWriter *writer, const cJSON *root) {
    Run *run = writer->run;
    const ReadOptions *options = writer->options;
    TablePaths paths = paths_find(run, root, options, writer->line > 0);
    paths_recast(run, &paths, root, &options->wanted);
    Trials trials = {0};
    FOR_EACH(const TablePath, path, paths)
        try_path(writer, root, *path, &trials);
    if (!trials.count)
        json_refuse(writer, NULL, "the JSON holds no rows of numbers");
    SORT(trials, compare_trials);
    const Trial *best = trials.items;
    const Level *rows = path_rows(&best->path);
    if (options->axes)
        check_axes(writer, &best->path);
    writer->table->choice = choice_among(run, &trials, options->expected.count > 0);
    if (rows && rows->kind == LEVEL_LIST && str_equal(rows->name, "sample") &&
        !options->wanted.count)
        run_note(run, "--axes names them otherwise, as --axes head does",
                 "the %zu items of each list are taken for samples", json_count(rows->parent));
    return best->select;
}
