#include "read/json/choose.h"

#include "base/number.h"
#include "base/pattern.h"
#include "base/wording.h"
#include "read/json/select.h"
#include "table/names.h"
#include "table/words.h"

#include <stdlib.h>

enum { MOST_OTHERS = 4, MANY_NESTED = 24 };

/* What speaks for a table, and against it. */
static const double FOR_WANTED = 1000, FOR_INHERITED = 900, FOR_EXPECTED = 12, FOR_LAYER = 8,
                    FOR_PRESUMED_LAYER = 6, FOR_STEP = 5, FOR_INDEX = 2, FOR_METRIC = 2,
                    FOR_MIN_K = 3, FOR_DOUBLING = 0.5, FOR_CONDITIONS = 1, AGAINST_CONSTANT = 6,
                    AGAINST_DETAIL = 7, AGAINST_SETTINGS = 5, AGAINST_TRANSPOSED = 4,
                    AGAINST_KEYS = 12;

/* The first few rows of a lead, or of a --select path. */
typedef struct {
    Lead lead;
    const cJSON *root;
    const char *path;
    RowWriter writer;
    bool is_whole;
    double score, numbers;
    const char *measure; /* its first, or NULL */
    size_t order;
} Trial;

static void write_trial(Run *run, void *context) {
    Trial *trial = context;
    if (trial->path) {
        const Selector selector = selector_parse(run, trial->path);
        selector_walk(&trial->writer, &selector, trial->root);
    } else {
        lead_follow(&trial->writer, &trial->lead, trial->root, 0, NULL);
    }
}

static Trial try_rows(const RowWriter *writer, Trial trial) {
    Run *run = writer->run;
    trial.writer = (RowWriter){.run = run,
                               .table = table_create(run, writer->table->name),
                               .keeps_lists = writer->keeps_lists,
                               .axes = writer->axes,
                               .is_trial = true};
    trial.is_whole = run_attempt(run, write_trial, &trial) != ATTEMPT_FAILED;
    return trial;
}

static double wanted_score(Run *run, const Table *table, const Strings *wanted) {
    double score = 0;
    for (size_t i = 0; i < wanted->count; i++) {
        const Column *found = table_find(table, wanted->items[i]);
        const Pattern pattern = pattern_parse(run, wanted->items[i], STAR_MATCHES_ANYTHING);
        for (size_t j = 0; !found && !pattern_is_literal(&pattern) && j < table->columns.count; j++)
            if (pattern_match(run, &pattern, table->columns.items[j]->name))
                found = table->columns.items[j];
        score +=
            !found || found->consumed ? 0
            : found->inherited && !kind_is_key(name_kind(found->name)) && !column_has_text(found)
                ? FOR_INHERITED
                : FOR_WANTED;
    }
    return score;
}

static bool has_layer_number(Run *run, const char *label) {
    const NameNumbers numbers = name_numbers(run, label);
    return numbers.count && str_equal(numbers.items[0].column, "layer");
}

static bool is_level(const Lead *lead, const Column *column) {
    for (size_t at = 0; at < lead->levels.count; at++)
        if (str_equal(lead->levels.items[at].name, column->name))
            return true;
    return false;
}

/* layers.8.acc belongs to a table with a row for each layer. */
static bool holds_numbered_key(const char *name) {
    for (const char *dot = name; *dot && (dot = strchr(dot + 1, '.'));)
        if (is_digit(dot[-1]) && is_letter(dot[1]) && (dot - name == 1 || !is_letter(dot[-2])))
            return true;
    return false;
}

/* Mostly: a stray word among numbers is an error, not a reason to read something else. */
static bool holds_numbers(const Column *column) {
    size_t numbers = 0, texts = 0;
    for (size_t row = 0; row < column_length(column); row++) {
        numbers += column_cell(column, row).kind == CELL_NUMBER;
        texts += column_cell(column, row).kind == CELL_TEXT;
    }
    return numbers && numbers >= texts;
}

static double score_columns(Run *run, Trial *trial) {
    const Table *table = trial->writer.table;
    double axis = 0, heads = 0, measures = 0, metric = 0;
    for (size_t at = 0; at < trial->lead.depth; at++) {
        const char *key = trial->lead.levels.items[at].child->string;
        metric = key && kind_is_measure(name_kind(key)) ? FOR_METRIC : metric;
    }
    size_t nested = 0;
    bool varies = !trial->is_whole || trial->lead.rows == 1;
    for (size_t i = 0; i < table->columns.count; i++) {
        const Column *column = table->columns.items[i];
        if (!column_length(column))
            continue;
        const NameKind kind = name_kind(column->name);
        const char *first = column_text(run, column, 0);
        const bool differs = column->dictionary->spellings.count > 1;
        const bool is_key = is_level(&trial->lead, column);
        if (differs || !trial->is_whole)
            axis = fmax(axis, kind_is_layer(kind) || (is_key && has_layer_number(run, first))
                                  ? (trial->lead.presumes_layer ? FOR_PRESUMED_LAYER : FOR_LAYER)
                              : kind_is_position(kind) || kind == NAME_SETTING ? FOR_STEP
                              : kind == NAME_INDEX                             ? FOR_INDEX
                                                                               : 0);
        heads += str_equal(column->name, "head") && differs;
        if (is_key || holds_numbered_key(column->name) || column->inherited || column->consumed ||
            !(kind == NAME_OTHER || kind_is_measure(kind)) ||
            !(holds_numbers(column) || (trial->writer.keeps_lists && cell_is_list(first))))
            continue;
        trial->measure = trial->measure ? trial->measure : column->name;
        measures++;
        nested += strchr(column->name, '.') != NULL;
        varies |= differs;
        metric = fmax(metric,
                      kind_is_measure(kind) && !str_starts(column->name, "value") ? FOR_METRIC : 0);
    }
    trial->numbers = measures * (double)trial->lead.rows;
    if (!measures)
        return -AGAINST_KEYS;
    return axis + heads + metric +
           FOR_DOUBLING * log2(fmin(measures, MOST_OTHERS) * (double)trial->lead.rows) -
           (varies ? 0 : AGAINST_CONSTANT) - (trial->lead.rows == 1 ? FOR_METRIC : 0) -
           (nested > MANY_NESTED && nested > trial->lead.rows ? AGAINST_TRANSPOSED : 0);
}

/* A layer's own results stand above its folds, classes or samples; less so any other record's. */
static double detail_cost(const Level *level) {
    const cJSON *own = json_position_member(level->child, false), *member;
    const NameKind kind = name_kind(own ? own->string : level->name ? level->name : "");
    if (!cJSON_IsObject(level->child) || level_kind(level->child) != LEVEL_WORDS)
        return 0;
    cJSON_ArrayForEach(member, level->child)
        if (cJSON_IsNumber(member) &&
            (kind_is_measure(name_kind(member->string)) ||
             (name_kind(member->string) == NAME_OTHER && !number_is_whole(member->valuedouble))))
            return AGAINST_DETAIL / (kind_is_layer(kind) ? 1 : kind_is_position(kind) ? 2 : 3);
    return 0;
}

static bool names_metrics(const cJSON *object) {
    const cJSON *member;
    cJSON_ArrayForEach(member, object) {
        const NameKind kind = json_is_container(member) ? name_kind(member->string) : NAME_OTHER;
        if (kind_is_position(kind) || (kind_is_measure(kind) && kind != NAME_CONTROL))
            return true;
    }
    return false;
}

static double score_path(const Lead *lead) {
    double score = 0;
    bool has_min_k = false, has_settings = false;
    double detail = 0;
    for (size_t at = 0; at < lead->depth; at++) {
        const Level *level = &lead->levels.items[at];
        const char *key = level->child->string ? level->child->string : "";
        const Words words = words_of(slice_of(key));
        has_min_k |= name_kind(key) == NAME_MIN_K;
        has_settings |=
            level->key &&
            words_have(&words,
                       "config|args|meta|metadata|settings|params|summary|best|top|critical");
        detail = level->child == lead->end && lead->form == FORM_ROW
                     ? detail
                     : fmax(detail, detail_cost(level));
        if (level->kind == LEVEL_WORDS && !level->key)
            score += names_metrics(level->parent) ? -FOR_CONDITIONS : FOR_CONDITIONS;
    }
    const bool is_list =
        lead->form == FORM_VALUES && cJSON_IsArray(lead->levels.items[lead->depth].parent);
    const Level *last = lead->depth ? &lead->levels.items[lead->depth - 1] : NULL;
    const Level *rows = &lead->levels.items[lead->depth];
    /* Lists side by side are columns, and numbered keys are rows. */
    if (is_list
            ? last && last->kind == LEVEL_WORDS && !last->key
            : lead->form != FORM_VALUES &&
                  level_kind(lead->form == FORM_RECORDS ? rows->child : lead->end) == LEVEL_NUMBERS)
        score -= AGAINST_TRANSPOSED;
    const bool is_of_pairs = lead->levels.count > lead->depth && json_is_pair(rows->parent) &&
                             rows->name &&
                             word_listed(slice_of(rows->name), "index|sample|column") && last;
    if (is_of_pairs || (is_list && ((lead->end->string && json_is_whole(lead->end) && last &&
                                     last->kind == LEVEL_WORDS &&
                                     !kind_is_measure(name_kind(lead->end->string))))))
        score -= AGAINST_KEYS;
    return score + FOR_MIN_K * has_min_k - AGAINST_SETTINGS * has_settings - detail -
           AGAINST_KEYS * lead->is_loose;
}

static int compare_trials(const void *left, const void *right) {
    const Trial *a = left, *b = right;
    return a->score != b->score ? (a->score > b->score ? -1 : 1) : a->order < b->order ? -1 : 1;
}

/* The lead's path, if --select would read the same rows from it; else NULL. */
static const char *exact_path(const RowWriter *writer, const Trial *trial) {
    Run *run = writer->run;
    const char *path = lead_path(run, &trial->lead);
    const Table *own = trial->writer.table,
                *other = try_rows(writer, (Trial){.root = trial->root, .path = path}).writer.table;
    if (own->rows != other->rows || own->columns.count != other->columns.count)
        return NULL;
    for (size_t i = 0; i < own->columns.count; i++) {
        const Column *a = own->columns.items[i], *b = table_exact(other, a->name);
        if (!b || column_length(a) != column_length(b))
            return NULL;
        for (size_t row = 0; row < column_length(a); row++)
            if (!str_equal(column_text(run, a, row), column_text(run, b, row)))
                return NULL;
    }
    /* Further on, the path may meet what the lead passes by. */
    for (size_t at = 0; !trial->is_whole && at < trial->lead.levels.count; at++) {
        const Level *level = &trial->lead.levels.items[at];
        for (const cJSON *child = level->parent->child; level->name && level->child && child;
             child = child->next)
            if (child->type != level->child->type ||
                (cJSON_IsObject(child) && level_kind(child) == LEVEL_WORDS
                     ? !records_alike(child, level->child)
                     : level_kind(child) != level_kind(level->child)))
                return NULL;
    }
    return path;
}

static void describe_choice(RowWriter *writer, const Trial *trials, size_t count) {
    Choice *choice = &writer->table->choice;
    for (size_t i = 1; i < count && choice->others.count < MOST_OTHERS; i++) {
        const Trial *trial = &trials[i];
        bool is_new =
            trial->measure && trial->lead.rows > 1 && !trial->lead.is_loose && trial->score > 0;
        for (size_t j = 0; j < i; j++)
            is_new &= trials[j].numbers != trial->numbers || trials[j].lead.end != trial->lead.end;
        const char *path = is_new ? exact_path(writer, trial) : NULL;
        if (path || (is_new && !str_equal(trial->measure, "value") &&
                     !table_find(trials[0].writer.table, trial->measure)))
            PUSH(writer->run, choice->others,
                 (Alternative){path ? "select" : "y", path ? path : trial->measure});
    }
    bool names_a_key = false;
    for (size_t at = 0; at < trials[0].lead.depth; at++)
        names_a_key |= trials[0].lead.levels.items[at].key && !trials[0].lead.levels.items[at].name;
    if (choice->others.count && names_a_key)
        choice->select = exact_path(writer, &trials[0]);
}

/* More than two levels of bare lists are no figure until they have names. */
static void check_axes(RowWriter *writer, const Lead *lead) {
    Run *run = writer->run;
    Strings sizes = {0};
    bool is_unnamed = false;
    for (size_t at = 0; at < lead->levels.count; at++) {
        const Level *level = &lead->levels.items[at];
        if (level->kind != LEVEL_LIST || cJSON_IsObject(level->child))
            continue;
        PUSH(run, sizes, str_format(run, "%zu", json_count(level->parent)));
        is_unnamed |= level->name && str_starts(level->name, "key");
    }
    if (writer->axes ? list_split(run, writer->axes).count == sizes.count : !is_unnamed)
        return;
    if (!sizes.count)
        json_refuse(writer, NULL, "--axes is for lists of numbers, and the rows here are not");
    Strings names = list_split(run, sizes.count == 1   ? "layer"
                                    : sizes.count == 2 ? "layer,head"
                                                       : "sample,layer,head");
    while (names.count < sizes.count)
        PUSH(run, names, str_format(run, "axis%zu", names.count + 1));
    json_refuse(writer, str_format(run, "name each, as with --axes %s", list_join(run, &names)),
                str_format(run, "the lists have the shape %s", strings_join(run, &sizes, " by ")));
}

Lead json_choose(RowWriter *writer, const cJSON *root, const ReadOptions *options) {
    Run *run = writer->run;
    const Leads leads = json_search(run, root, options->keeps_lists);
    const size_t namings = options->wanted.count ? 2 : 1;
    Trial *trials = NEW_ARRAY(run, Trial, namings * leads.count);
    size_t count = 0;
    for (size_t i = 0; i < namings * leads.count; i++) {
        const Lead *lead = &leads.items[i % leads.count];
        if (lead->is_loose && !options->wanted.count)
            continue;
        Trial *trial = &trials[count++];
        *trial = (Trial){lead_named(run, lead, options, i >= leads.count), root, .order = i};
        if (leads.count == 1 && !lead->depth && lead->form == FORM_RECORDS && cJSON_IsArray(root) &&
            !writer->axes)
            return trial->lead;
        *trial = try_rows(writer, *trial);
        /* Plain names are only for those who ask for them. */
        trial->score = i >= leads.count ? trials[i % leads.count].score - 1
                                        : score_columns(run, trial) + score_path(&trial->lead);
    }
    if (!count)
        json_refuse(writer, NULL, "the JSON holds no rows of numbers");
    for (size_t i = 0; i < count; i++) {
        const Table *table = trials[i].writer.table;
        size_t shared = 0;
        for (size_t j = 0; j < options->expected.count; j++)
            shared += table_exact(table, options->expected.items[j]) != NULL;
        trials[i].score +=
            wanted_score(run, table, &options->wanted) +
            FOR_EXPECTED * (double)shared /
                (double)size_max(1, options->expected.count + table->columns.count - shared);
    }
    qsort(trials, count, sizeof *trials, compare_trials);
    check_axes(writer, &trials[0].lead);
    describe_choice(writer, trials, count);
    const Lead *best = &trials[0].lead;
    const Level *rows = best->levels.count > best->depth ? &best->levels.items[best->depth] : NULL;
    if (rows && rows->kind == LEVEL_LIST && str_equal(rows->name, "sample") &&
        !options->wanted.count)
        run_note(run, rows->child ? "--axes names them otherwise, as --axes head does" : NULL,
                 "the %zu items of each list are taken for samples", json_count(rows->parent));
    return trials[0].lead;
}
