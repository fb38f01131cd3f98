/* What speaks for a table of a document, and against it. */
#include "guess/json/path.h"

#include "base/number.h"
#include "guess/weights.h"
#include "table/melt.h"

/* The options are obeyed: a column that they name outweighs all prices, and less so one that is
 * only repeated from above. */
static const double FOR_WANTED = 1000, FOR_INHERITED = 900;

enum { COUNTED_MEASURES = 4, COMPARED_KEYS = 24, CURVE_POINTS = 3, MANY_TEXTS = 20 };

bool column_holds_numbers(const Column *column) {
    size_t numbers = 0, texts = 0;
    for (size_t row = 0; row < column_length(column); row++) {
        numbers += column_cell(column, row).kind == CELL_NUMBER;
        texts += column_cell(column, row).kind == CELL_TEXT;
    }
    return numbers && numbers >= texts;
}

static bool is_measure(Run *run, const Trial *trial, const Column *column, bool keeps_lists) {
    const NameKind kind = name_kind(column->name);
    /* As layers_a and critical_layers do. */
    const Words words = words_of(slice_of(column->name));
    const bool lists_layers = !column->fractional_spellings && words_have(&words, "layers");
    return ((kind == NAME_OTHER && !lists_layers) || means_measure(kind)) && !column->inherited &&
           !column->consumed && !path_has_level(&trial->path, column->name) &&
           (column_holds_numbers(column) || is_plus_minus(column_text(run, column, 0)) ||
            (keeps_lists && column_has_lists(column)));
}

static double axis_score(Run *run, const TablePath *path, const Column *column) {
    const NameKind kind = name_kind(column->name);
    const NameNumbers numbers =
        name_numbers(run, path_has_level(path, column->name) ? column_text(run, column, 0) : "");
    const bool is_layer =
        means_layer(kind) || (numbers.count && str_equal(numbers.items[0].column, "layer"));
    if (path->axes) /* its names are only a suggestion */
        return weigh(FOR_INDEX, is_layer || kind == NAME_INDEX);
    if (is_layer)
        return price(path->presumes_layer ? FOR_PRESUMED_LAYER : FOR_LAYER);
    return weigh(FOR_STEP, means_position(kind) || kind == NAME_SETTING) +
           weigh(FOR_INDEX, kind == NAME_INDEX);
}

/* Of loss, zlib and min_k side by side, any may be the first. */
static bool path_names(const TablePath *path, NameKind least, NameKind most) {
    for (size_t at = 0; at < path->depth; at++) {
        const Dictionary *keys = path->levels.items[at].keys;
        for (size_t i = 0; keys && i < size_min(keys->spellings.count, COMPARED_KEYS); i++) {
            const NameKind kind = name_kind(keys->spellings.items[i].text);
            if (kind >= least && kind <= most)
                return true;
        }
    }
    return false;
}

/* Whether the file's own name has a word of `name`, other than one that any file may have. */
static bool file_repeats(const Trial *trial, const char *name) {
    const char *slash = strrchr(trial->table->name, '/');
    const Words file = words_of(slice_of(slash ? slash + 1 : trial->table->name)),
                words = words_of(slice_of(name));
    for (size_t i = 0; i < file.count; i++)
        for (size_t j = 0; j < words.count; j++)
            if (is_letter(*words.items[j].start) && slice_equal(file.items[i], words.items[j]) &&
                !words_at(&words, j, EMPTY_WORDS "|" LAYER_WORDS "|json|per|by|all"))
                return true;
    return false;
}

static bool is_stored_curve(const Trial *trial) {
    size_t axes = 0;
    FOR_EACH(const Column *const, column, trial->measures)
        axes += word_listed(slice_of((*column)->name), CURVE_WORDS);
    return axes > 0 && trial->path.layout != LAYOUT_ROW && path_has_level(&trial->path, "index");
}

static double measures_score(const Trial *trial, bool keeps_lists) {
    const TablePath *path = &trial->path;
    bool varies = !trial->is_whole || path->rows == 1, has_tokens = false, is_in_file_name = false,
         has_metric = path_names(path, NAME_DELTA_P, NAME_CONTROL);
    FOR_EACH(const Column *const, measure, trial->measures) {
        const char *name = (*measure)->name;
        varies |= (*measure)->dictionary->spellings.count > 1;
        has_tokens |= keeps_lists && name_is_log_probability(name) && column_has_lists(*measure);
        has_metric |= means_measure(name_kind(name)) && !str_starts(name, "value");
        is_in_file_name |= file_repeats(trial, name);
    }
    FOR_EACH(const Level, level, path->levels)
        is_in_file_name |= level->key && file_repeats(trial, level->key);
    return price(FOR_TOKENS) * has_tokens + price(FOR_METRIC) * has_metric +
           price(FOR_FILE_NAME) * is_in_file_name +
           price(FOR_DOUBLING) *
               log2((double)(size_min(trial->measures.count, COUNTED_MEASURES) * path->rows)) -
           price(AGAINST_FEW_ROWS) * (path->rows < CURVE_POINTS) -
           price(AGAINST_CONSTANT) * !varies - price(AGAINST_CURVE) * is_stored_curve(trial);
}

static double keys_score(Run *run, const Trial *trial) {
    double axis = 0;
    FOR_EACH(Column *const, column, trial->table->columns)
        if (column_length(*column) &&
            ((*column)->dictionary->spellings.count > 1 || !trial->is_whole))
            axis = fmax(axis, axis_score(run, &trial->path, *column));
    const Level *rows = path_rows(&trial->path);
    return axis +
           price(FOR_LABELS) * (rows && rows->labels && trial->path.depth && rows[-1].labels);
}

/* A number of its own, or in an object of them that is not on the way. */
static bool has_result(const cJSON *record, const cJSON *way) {
    FOR_EACH_CHILD(member, record) {
        const NameKind kind = cJSON_IsNumber(member) ? name_kind(member->string) : NAME_COUNT;
        if (means_measure(kind) || (kind == NAME_OTHER && !number_is_whole(member->valuedouble)))
            return true;
        if (way && member != way && cJSON_IsObject(member) && json_is_flat(member) &&
            level_kind(member) == LEVEL_WORDS && !json_names_settings(member->string) &&
            has_result(member, NULL))
            return true;
    }
    return false;
}

static bool runs_along_tokens(const TablePath *path) {
    const Level *rows = path_rows(path);
    return level_is_axis(rows) && rows->name && !path_has_level(path, "layer") &&
           word_listed(slice_of(rows->name), "position|token|index") &&
           path->rows >= MANY_TEXTS * json_count(rows->parent);
}

/* Records with results of their own sum up the folds, classes or histories in them. */
static double detail_cost(const TablePath *path, const Level *level) {
    const cJSON *record = level->child, *own = json_position_member(record, false);
    const bool is_end = record == path->end;
    if (!cJSON_IsObject(record) || level_kind(record) != LEVEL_WORDS ||
        (is_end && (path->layout == LAYOUT_ROW || !path_rows(path))))
        return 0;
    const cJSON *way = is_end ? path_rows(path)->parent : level[1].child;
    if (!has_result(record, path->layout == LAYOUT_ROW ? NULL : way))
        return 0;
    const char *name = own ? own->string : level->name;
    const bool is_curve = name && means_layer(name_kind(name)) &&
                          (!level->keys || level->keys->spellings.count >= CURVE_POINTS);
    return price(is_curve ? AGAINST_DETAIL : AGAINST_ITEM_DETAIL) +
           price(AGAINST_TOKEN_DETAIL) * runs_along_tokens(path);
}

/* "configs" may also hold the accuracy of each. */
static bool holds_settings(const Trial *trial) {
    const TablePath *path = &trial->path;
    bool is_named_so = false, has_scores = false;
    for (size_t at = 0; at < path->depth; at++)
        is_named_so |= path->levels.items[at].kind == LEVEL_WORDS &&
                       json_names_settings(path->levels.items[at].child->string);
    FOR_EACH(const Column *const, measure, trial->measures)
        has_scores |=
            (*measure)->fractional_spellings > 1 && means_measure(name_kind((*measure)->name));
    return path->has_header || (is_named_so && !has_scores);
}

static double path_score(const TablePath *path) {
    double score = price(FOR_MIN_K) * path_names(path, NAME_MIN_K, NAME_MIN_K), detail = 0;
    bool is_excerpt = false;
    for (size_t at = 0; at < path->depth; at++) {
        const Level *level = &path->levels.items[at];
        const Words words = words_of(slice_of(level->key ? level->key : ""));
        is_excerpt |= words_have(&words, EXCERPT_WORDS);
        detail = fmax(detail, detail_cost(path, level));
        score -= price(AGAINST_DEPTH) * (level->key != NULL);
        if (level_is_words(level))
            score += price(FOR_CONDITIONS) * (names_metrics(level->parent) ? -1 : 1) -
                     price(AGAINST_NO_CONDITION) * names_a_column(level);
    }
    return score - detail - price(AGAINST_EXCERPT) * is_excerpt -
           price(AGAINST_RECAST) * path->is_recast -
           price(AGAINST_WHOLE_TREE) * path_is_whole_tree(path);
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

/* A record may well have recall_l1 and recall_l2 among its many fields. */
static bool is_keyed_by_layers(const cJSON *object) {
    size_t fields = 0;
    FOR_EACH_CHILD(member, object)
        fields += member->string && !json_key_has_digit(member) && !json_is_container(member);
    return level_kind(object) == LEVEL_NUMBERS &&
           (fields <= COUNTED_MEASURES || 3 * fields < json_count(object));
}

bool path_is_misread(const TablePath *path) {
    const Level *rows = path_rows(path), *above = path_above(path);
    const bool mixes_lists = path->layout == LAYOUT_ROW && cJSON_IsArray(path->end) &&
                             level_is_words(above) && describes_tokens(above->parent),
               cuts_a_record = path->layout == LAYOUT_VALUES && rows->kind == LEVEL_NUMBERS &&
                               !is_keyed_by_layers(rows->parent),
               averages_pairs = above && rows && json_is_pair(rows->parent) && rows->name &&
                                word_listed(slice_of(rows->name), "index|sample|column");
    return mixes_lists || cuts_a_record || averages_pairs;
}

static double layout_score(const TablePath *path) {
    const Level *rows = path_rows(path), *above = path_above(path);
    const bool is_under_words = level_is_words(above);
    const bool is_named_list = path->layout == LAYOUT_VALUES && rows->kind == LEVEL_LIST && above &&
                               above->kind == LEVEL_WORDS;
    /* critical_layers: [1, 2, 5] is no result. */
    if (path_is_misread(path) ||
        (is_named_list && json_is_whole(path->end) && !means_measure(name_kind(path->end->string))))
        return -price(AGAINST_KEYS);
    if (path->layout != LAYOUT_VALUES)
        return -price(AGAINST_TRANSPOSED) *
               is_keyed_by_layers(path->layout == LAYOUT_RECORDS ? rows->child : path->end);
    /* Lists side by side are columns, unless they are groups' samples or the columns are above. */
    bool has_columns = false;
    FOR_EACH(const Level, level, path->levels)
        has_columns |= level->makes_columns && is_under_words && !names_metrics(above->parent);
    const bool are_groups = is_under_words && str_equal(rows->name, "sample") &&
                            json_count(rows->parent) >= MANY_SAMPLES && names_groups(above);
    return price(FOR_CLASSES) * are_groups -
           price(AGAINST_TRANSPOSED) *
               (is_under_words && is_named_list && !are_groups && !has_columns);
}

/* A pattern such as layer_{layer} brings the columns that it captures, so they must be new. */
static double pattern_fit(Run *run, const Table *table, const Pattern *pattern) {
    const Strings captures = pattern_names(run, pattern);
    if (captures.count && table_exact(table, captures.items[0]))
        return 0;
    FOR_EACH(Column *const, column, table->columns)
        if (pattern_match(run, pattern, (*column)->name) && !(*column)->inherited)
            return FOR_WANTED * (double)(1 + captures.count);
    return 0;
}

static double name_fit(Run *run, const Trial *trial, const char *name, bool keeps_lists) {
    const Column *column = measure_column(run, trial->table, name);
    const Pattern pattern = pattern_parse(run, name, STAR_MATCHES_ANYTHING);
    if (!column && !pattern_is_literal(&pattern))
        return pattern_fit(run, trial->table, &pattern);
    if (!column)
        return FOR_WANTED * (str_equal(name, VARIABLE_COLUMN) && trial->measures.count > 1);
    if (column_length(column) && !keeps_lists && cell_is_list(column_text(run, column, 0)))
        return 0;
    const bool is_repeated = column->inherited && column_holds_numbers(column);
    return is_repeated && !means_key(name_kind(name)) ? FOR_INHERITED : FOR_WANTED;
}

static double options_fit(Run *run, const Trial *trial, const ReadOptions *options) {
    double score = 0;
    for (size_t i = 0; i < options->wanted.count; i++)
        score += name_fit(run, trial, options->wanted.items[i], options->keeps_lists);
    size_t shared = 0;
    for (size_t i = 0; i < options->expected.count; i++)
        shared += table_exact(trial->table, options->expected.items[i]) != NULL;
    const size_t all = size_max(1, options->expected.count + trial->table->columns.count - shared);
    return score + weigh(FOR_EXPECTED, (double)shared) / (double)all;
}

void trial_judge(Run *run, Trial *trial, const ReadOptions *options) {
    FOR_EACH(Column *const, column, trial->table->columns)
        if (column_length(*column) && is_measure(run, trial, *column, options->keeps_lists))
            PUSH(run, trial->measures, *column);
    trial->score = options_fit(run, trial, options) + path_score(&trial->path) +
                   layout_score(&trial->path) - price(AGAINST_SETTINGS) * holds_settings(trial);
    if (trial->measures.count)
        trial->score += keys_score(run, trial) + measures_score(trial, options->keeps_lists);
    else
        trial->score -= price(AGAINST_KEYS);
}

bool trial_is_bookkeeping(const Trial *trial) {
    size_t results = 0;
    FOR_EACH(const Column *const, measure, trial->measures)
        results += means_measure(name_kind((*measure)->name)) || (*measure)->fractional_spellings;
    return !trial->measures.count || holds_settings(trial) ||
           (trial->path.rows == 1 && results < 2);
}
