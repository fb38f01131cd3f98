/* What speaks for a table of a document, and against it. */
#include "guess/json/choose.h"

#include "base/number.h"
#include "base/pattern.h"
#include "read/reader.h"
#include "table/names.h"

enum { COUNTED_MEASURES = 4, MANY_NESTED = 24 };

static const double FOR_WANTED = 1000;   /* each column that an option names */
static const double FOR_INHERITED = 900; /* one that is only repeated from a record above */
static const double FOR_EXPECTED = 12;   /* all the columns of the first file */
static const double FOR_TOKENS = 20;     /* under --mink, lists of log-probabilities */
static const double FOR_LAYER = 8, FOR_PRESUMED_LAYER = 6, FOR_STEP = 5, FOR_INDEX = 2;
static const double FOR_METRIC = 2, FOR_MIN_K = 3, FOR_HEADS = 1, FOR_CONDITIONS = 1;
static const double FOR_DOUBLING = 0.5;     /* of its numbers */
static const double AGAINST_TRANSPOSED = 4; /* the same numbers read better another way */
static const double AGAINST_SETTINGS = 5, AGAINST_CONSTANT = 6, AGAINST_DETAIL = 7;
static const double AGAINST_KEYS = 12; /* it holds no results */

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

static bool is_measure(Run *run, const Trial *trial, const Column *column, bool keeps_lists) {
    const NameKind kind = name_kind(column->name);
    return (kind == NAME_OTHER || means_measure(kind)) && !column->inherited && !column->consumed &&
           !path_has_level(&trial->path, column->name) && !holds_numbered_key(column->name) &&
           (holds_numbers(column) || is_plus_minus(column_text(run, column, 0)) ||
            (keeps_lists && column_has_lists(column)));
}

static double axis_score(Run *run, const TablePath *path, const Column *column) {
    const NameKind kind = name_kind(column->name);
    const NameNumbers numbers =
        name_numbers(run, path_has_level(path, column->name) ? column_text(run, column, 0) : "");
    if (means_layer(kind) || (numbers.count && str_equal(numbers.items[0].column, "layer")))
        return path->presumes_layer ? FOR_PRESUMED_LAYER : FOR_LAYER;
    return means_position(kind) || kind == NAME_SETTING ? FOR_STEP
           : kind == NAME_INDEX                         ? FOR_INDEX
                                                        : 0;
}

/* Of loss, zlib and min_k side by side, any may be the first. */
static bool path_names(const TablePath *path, NameKind least, NameKind most) {
    for (size_t at = 0; at < path->depth; at++) {
        const Level *level = &path->levels.items[at];
        const size_t count = level->kind == LEVEL_WORDS && !level->key ? MANY_NESTED : 1;
        const cJSON *member = level->child;
        for (size_t i = 0; member && member->string && i < count; i++, member = member->next)
            if (name_kind(member->string) >= least && name_kind(member->string) <= most &&
                (!i || (cJSON_IsObject(member) && cJSON_IsObject(level->child) &&
                        records_alike(level->child, member))))
                return true;
    }
    return false;
}

static double columns_score(Run *run, Trial *trial, bool keeps_lists) {
    const TablePath *path = &trial->path;
    bool varies = !trial->is_whole || path->rows == 1, has_heads = false, has_tokens = false,
         has_metric = path_names(path, NAME_DELTA_P, NAME_CONTROL);
    double axis = 0;
    size_t nested = 0;
    for (size_t i = 0; i < trial->table->columns.count; i++) {
        const Column *column = trial->table->columns.items[i];
        const bool differs = column->dictionary->spellings.count > 1;
        if (column_length(column) && (differs || !trial->is_whole))
            axis = fmax(axis, axis_score(run, path, column));
        has_heads |= differs && str_equal(column->name, "head");
        if (!column_length(column) || !is_measure(run, trial, column, keeps_lists))
            continue;
        trial->first_measure = trial->measures++ ? trial->first_measure : column->name;
        nested += strchr(column->name, '.') != NULL;
        varies |= differs;
        has_tokens |=
            keeps_lists && name_is_log_probability(column->name) && column_has_lists(column);
        has_metric |= means_measure(name_kind(column->name)) && !str_starts(column->name, "value");
    }
    if (!trial->measures)
        return -AGAINST_KEYS;
    return axis + FOR_HEADS * has_heads + FOR_TOKENS * has_tokens +
           FOR_METRIC * (has_metric - (path->rows == 1)) +
           FOR_DOUBLING * log2((double)(size_min(trial->measures, COUNTED_MEASURES) * path->rows)) -
           AGAINST_CONSTANT * !varies -
           AGAINST_TRANSPOSED * (nested > size_max(MANY_NESTED, path->rows));
}

/* A layer's own results stand above its folds, classes or samples; less so any other record's. */
static double detail_cost(const Level *level) {
    const cJSON *own = json_position_member(level->child, false);
    const NameKind kind = name_kind(own ? own->string : level->name ? level->name : "");
    if (!cJSON_IsObject(level->child) || level_kind(level->child) != LEVEL_WORDS)
        return 0;
    FOR_EACH_CHILD(member, level->child)
        if (cJSON_IsNumber(member) &&
            (means_measure(name_kind(member->string)) ||
             (name_kind(member->string) == NAME_OTHER && !number_is_whole(member->valuedouble))))
            return AGAINST_DETAIL / (means_layer(kind) ? 1 : means_position(kind) ? 2 : 3);
    return 0;
}

/* {"loss": {"mean": [...]}} is a metric, but {"loss": {"tpr": [...]}} a method. */
static bool names_metrics(const cJSON *object) {
    FOR_EACH_CHILD(member, object) {
        const NameKind kind =
            member->string && json_is_container(member) ? name_kind(member->string) : NAME_OTHER;
        if (means_position(kind) || (means_measure(kind) && kind != NAME_CONTROL))
            return true;
    }
    return false;
}

static double path_score(const TablePath *path) {
    double score = FOR_MIN_K * path_names(path, NAME_MIN_K, NAME_MIN_K), detail = 0;
    bool has_settings = false;
    for (size_t at = 0; at < path->depth; at++) {
        const Level *level = &path->levels.items[at];
        const Words words = words_of(slice_of(level->key ? level->key : ""));
        has_settings |= words_have(
            &words, "config|args|meta|metadata|settings|params|summary|best|top|critical");
        if (level->child != path->end || path->layout != LAYOUT_ROW)
            detail = fmax(detail, detail_cost(level));
        if (level->kind == LEVEL_WORDS && !level->key)
            score += names_metrics(level->parent) &&
                             !(path->layout == LAYOUT_ARRAYS && names_metrics(level->child))
                         ? -FOR_CONDITIONS
                         : FOR_CONDITIONS;
    }
    return score - AGAINST_SETTINGS * has_settings - detail;
}

/* A mean and its deviation are columns, and not two conditions. */
static bool names_spread(const cJSON *object) {
    FOR_EACH_CHILD(member, object) {
        const Words words = words_of(slice_of(member->string));
        if (words_end_in(&words, "std|sd|sem|stderr"))
            return true;
    }
    return false;
}

/* Beside "logprobs", a mask or the token ids are no more texts. */
static bool describes_tokens(const cJSON *record) {
    size_t lists = 0, scores = 0, masks = 0;
    FOR_EACH_CHILD(member, record) {
        if (!cJSON_IsArray(member))
            continue;
        lists++;
        scores += name_is_log_probability(member->string);
        masks += str_ends(member->string, "mask");
    }
    return masks > 0 || (scores > 0 && scores < lists);
}

static double layout_cost(const TablePath *path) {
    const Level *rows = path_rows(path),
                *above = path->depth ? &path->levels.items[path->depth - 1] : NULL;
    const bool is_named_list = path->layout == LAYOUT_VALUES && rows->kind == LEVEL_LIST && above &&
                               above->kind == LEVEL_WORDS;
    /* A pair is seldom two samples, and critical_layers: [1, 2, 5] is no result. */
    const bool mixes_lists = path->layout == LAYOUT_ROW && cJSON_IsArray(path->end) && above &&
                             above->kind == LEVEL_WORDS && !above->key &&
                             describes_tokens(above->parent);
    if (path->is_loose || mixes_lists ||
        (above && rows && json_is_pair(rows->parent) && rows->name &&
         word_listed(slice_of(rows->name), "index|sample|column")) ||
        (is_named_list && json_is_whole(path->end) && !means_measure(name_kind(path->end->string))))
        return AGAINST_KEYS;
    /* Lists side by side are columns, and numbered keys are rows. */
    const bool is_transposed =
        path->layout == LAYOUT_VALUES
            ? above && above->kind == LEVEL_WORDS && !above->key &&
                  (is_named_list || names_spread(above->parent))
            : level_kind(path->layout == LAYOUT_RECORDS ? rows->child : path->end) == LEVEL_NUMBERS;
    return AGAINST_TRANSPOSED * is_transposed;
}

double trial_likelihood(Run *run, Trial *trial, bool keeps_lists) {
    return columns_score(run, trial, keeps_lists) + path_score(&trial->path) -
           layout_cost(&trial->path);
}

/* A pattern such as layer_{layer} brings the columns that it captures, so they must be new. */
static double pattern_fit(Run *run, const Table *table, const Pattern *pattern) {
    const Strings captures = pattern_names(run, pattern);
    for (size_t i = 0;
         i < table->columns.count && !(captures.count && table_exact(table, captures.items[0]));
         i++)
        if (pattern_match(run, pattern, table->columns.items[i]->name) &&
            !table->columns.items[i]->inherited)
            return FOR_WANTED * (double)(1 + captures.count);
    return 0;
}

static double name_fit(Run *run, const Trial *trial, const char *name, bool keeps_lists) {
    const Column *column = table_find(trial->table, name);
    const Pattern pattern = pattern_parse(run, name, STAR_MATCHES_ANYTHING);
    if (!column)
        return !pattern_is_literal(&pattern)
                   ? pattern_fit(run, trial->table, &pattern)
                   : FOR_WANTED * (str_equal(name, "variable") && trial->measures > 1);
    if (column_length(column) && !keeps_lists && cell_is_list(column_text(run, column, 0)))
        return 0;
    return column->inherited && holds_numbers(column) && !means_key(name_kind(name)) ? FOR_INHERITED
                                                                                     : FOR_WANTED;
}

double trial_fit(Run *run, const Trial *trial, const ReadOptions *options) {
    double score = 0;
    for (size_t i = 0; i < options->wanted.count; i++)
        score += name_fit(run, trial, options->wanted.items[i], options->keeps_lists);
    size_t shared = 0;
    for (size_t i = 0; i < options->expected.count; i++)
        shared += table_exact(trial->table, options->expected.items[i]) != NULL;
    return score +
           FOR_EXPECTED * (double)shared /
               (double)size_max(1, options->expected.count + trial->table->columns.count - shared);
}
