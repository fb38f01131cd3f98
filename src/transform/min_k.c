/* MIN-K% and MIN-K%++: from the log-probabilities of a sample's tokens to its score. */
#include "transform/steps.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/wording.h"
#include "table/names.h"

typedef struct {
    Run *run;
    const Mapping *mapping;
    const Percents *percents;
    Numbers tokens, mus, sigmas; /* of the latest row */
    size_t infinities, unscaled; /* tokens that were left out */
} Scorer;

static double percent_of(const Scorer *scorer, size_t row) {
    return scorer->mapping->k ? column_cell(scorer->mapping->k, row).number
                              : scorer->percents->items[0];
}

static _Noreturn void refuse_list(const Scorer *scorer, const Column *column, size_t row) {
    Run *run = scorer->run;
    fail_data(run, table_place(run, scorer->mapping->table, row), NULL,
              "%s in column %s is not a list of numbers",
              quoted(run, column_text(run, column, row)), quoted(run, column->name));
}

/* A number, or an empty cell, is a list of one. */
static void read_list(const Scorer *scorer, const Column *column, size_t row, Numbers *numbers) {
    Run *run = scorer->run;
    const Cell cell = column_cell(column, row);
    numbers->count = 0;
    if (cell.kind != CELL_TEXT)
        PUSH(run, *numbers, cell_rank(cell));
    else if (!cell_parse_list(run, slice_of(column_text(run, column, row)), numbers))
        refuse_list(scorer, column, row);
}

/* One number stands for all of the row's tokens. */
static void read_beside(const Scorer *scorer, const Column *column, size_t row, Numbers *numbers) {
    Run *run = scorer->run;
    const size_t tokens = scorer->tokens.count;
    read_list(scorer, column, row, numbers);
    while (column_cell(column, row).kind != CELL_TEXT && numbers->count < tokens)
        PUSH(run, *numbers, cell_rank(column_cell(column, row)));
    if (tokens && numbers->count != tokens &&
        column_cell(scorer->mapping->y, row).kind != CELL_MISSING)
        fail_data(run, table_place(run, scorer->mapping->table, row), NULL,
                  "%s has %s, but %s has %zu", quoted(run, column->name),
                  counted(run, numbers->count, "value"), quoted(run, scorer->mapping->y->name),
                  tokens);
}

static double standardised(Scorer *scorer, size_t row, size_t at) {
    Run *run = scorer->run;
    const double mu = at < scorer->mus.count ? scorer->mus.items[at] : (double)NAN,
                 sigma = at < scorer->sigmas.count ? scorer->sigmas.items[at] : (double)NAN;
    if (sigma <= 0)
        fail_data(run, table_place(run, scorer->mapping->table, row),
                  "--mink-pp takes MU first, then SIGMA",
                  "a standard deviation must be positive, but %s holds %s",
                  quoted(run, scorer->mapping->sigma->name), number_format(sigma).text);
    const double score = (scorer->tokens.items[at] - mu) / sigma;
    const bool is_known = isfinite(sigma) && fabs(score) <= MAX_MAGNITUDE;
    scorer->unscaled += !is_known;
    return is_known ? score : (double)NAN;
}

static double checked(const Scorer *scorer, size_t row, double value) {
    Run *run = scorer->run;
    if (value > 0 || value < -MAX_MAGNITUDE)
        fail_data(run, table_place(run, scorer->mapping->table, row),
                  "for losses use --derive 'lp=-loss', and for probabilities 'lp=log(p)'",
                  "--mink takes log-probabilities, but %s holds %s%s",
                  quoted(run, scorer->mapping->y->name), value > 0 ? "the positive value " : "",
                  number_format(value).text);
    return value;
}

/* Adds the scores of that row's tokens to `scores`. Nulls are passed over. */
static void add_tokens(Scorer *scorer, size_t row, Numbers *scores) {
    const Mapping *mapping = scorer->mapping;
    read_list(scorer, mapping->y, row, &scorer->tokens);
    if (mapping->mu) {
        read_beside(scorer, mapping->mu, row, &scorer->mus);
        read_beside(scorer, mapping->sigma, row, &scorer->sigmas);
    }
    /* With several K, each token comes once for each. */
    const bool is_first_time = percent_of(scorer, row) == percent_of(scorer, 0);
    const size_t unscaled = scorer->unscaled;
    for (size_t i = 0; i < scorer->tokens.count; i++) {
        const double token = scorer->tokens.items[i], score = !isfinite(token) ? (double)NAN
                                                              : mapping->mu
                                                                  ? standardised(scorer, row, i)
                                                                  : checked(scorer, row, token);
        scorer->infinities += is_first_time && isinf(token);
        if (!isnan(score))
            PUSH(scorer->run, *scores, score);
    }
    scorer->unscaled = is_first_time ? scorer->unscaled : unscaled;
}

static Mapping score_lists(Scorer *scorer) {
    Mapping scored = *scorer->mapping;
    Numbers scores = numbers_create(scorer->run, scored.table->rows), tokens = {0};
    for (size_t row = 0; row < scores.count; row++) {
        const Cell cell = column_cell(scored.y, row);
        if (cell.kind == CELL_NUMBER)
            refuse_list(scorer, scored.y, row);
        tokens.count = 0;
        if (cell.kind == CELL_TEXT)
            add_tokens(scorer, row, &tokens);
        scores.items[row] = min_k_score(tokens.items, tokens.count, percent_of(scorer, row));
    }
    mapping_replace(scorer->run, &scored.y, scores);
    return scored;
}

/* One id under two models or seeds is two samples. */
static ColumnList sample_columns(Run *run, const Mapping *mapping) {
    ColumnList sample = mapping_point_columns(run, mapping);
    columns_add(run, &sample, mapping->unit);
    columns_add(run, &sample, mapping->k);
    columns_add_all(run, &sample, &mapping->seeds);
    const ColumnList *const others[] = {&mapping->leftovers, &mapping->pooled};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        for (size_t j = 0; j < others[i]->count; j++)
            if (!name_is_token_position(others[i]->items[j]->name))
                columns_add(run, &sample, others[i]->items[j]);
    return sample;
}

static Mapping score_token_rows(Scorer *scorer) {
    Run *run = scorer->run;
    const Mapping *mapping = scorer->mapping;
    table_numbers(run, mapping->table, mapping->y);
    if (!mapping->unit)
        fail_usage(
            run, "name the column that tells samples apart with --unit",
            "--mink needs a list of log-probabilities in each row, or a row per token and --unit");
    const ColumnList columns = sample_columns(run, mapping);
    Groups samples = groups_by(run, &columns, mapping->table->rows);
    RowSet *sets = row_sets_of(run, &samples);
    Numbers scores = numbers_create(run, samples.first_rows.count), tokens = {0};
    for (size_t i = 0; i < scores.count; i++) {
        tokens.count = 0;
        for (size_t j = 0; j < sets[i].count; j++)
            add_tokens(scorer, row_set_at(sets[i], j), &tokens);
        scores.items[i] = min_k_score(tokens.items, tokens.count,
                                      percent_of(scorer, samples.first_rows.items[i]));
    }
    row_sets_release(run, sets);
    return row_per_group(run, mapping, &samples, scores);
}

static void warn_of_short_samples(Run *run, const Mapping *scored, const Percents *percents) {
    for (size_t i = 0; i < percents->count; i++) {
        size_t too_short = 0;
        for (size_t row = 0; row < scored->table->rows; row++)
            too_short += isnan(scored->y->numbers.items[row]) &&
                         (!scored->k || column_cell(scored->k, row).number == percents->items[i]);
        if (too_short)
            run_warn(run,
                     percents->items[i] < 1 ? "K is a percentage, so a fifth is --mink 20" : NULL,
                     "--mink %g leaves out %s too short to keep one token", percents->items[i],
                     counted(run, too_short, "sample"));
    }
}

Mapping score_min_k(Run *run, Mapping mapping, const Percents *percents) {
    Scorer scorer = {run, &mapping, percents, .infinities = 0};
    bool has_lists = false;
    for (size_t row = 0; row < mapping.table->rows && !has_lists; row++)
        has_lists = column_cell(mapping.y, row).kind == CELL_TEXT &&
                    cell_is_list(column_text(run, mapping.y, row));
    const Mapping scored = has_lists ? score_lists(&scorer) : score_token_rows(&scorer);
    if (scorer.infinities)
        run_warn(run, NULL, "--mink leaves out %s, so those samples score too low",
                 counted(run, scorer.infinities, "infinite log-probability value"));
    if (scorer.unscaled)
        run_warn(run, NULL, "--mink-pp leaves out %s with no mean or no deviation",
                 counted(run, scorer.unscaled, "token"));
    warn_of_short_samples(run, &scored, percents);
    return scored;
}
