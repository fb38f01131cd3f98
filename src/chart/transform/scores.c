/* --mink and --score: from the log-probabilities of a sample's tokens to its score. */
#include "chart/transform/steps.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/parallel.h"
#include "base/wording.h"
#include "chart/transform/tokens.h"
#include "table/names.h"

#include <zlib.h>

/* Rounding can put a certain token this far above 0. */
static const double ROUNDING = 1e-4;

/* Servers write this, or less, where they have no value. */
static const double NO_VALUE = -9999;

/* What was left out. With several scores, a sample comes once for each and counts once. */
typedef struct {
    size_t infinite, valueless, padding; /* tokens */
    size_t missing;                      /* samples */
    Row first_missing;
    size_t unscaled[MAX_COPIES], too_short[MAX_COPIES]; /* tokens and samples, by score */
} Losses;

typedef struct {
    Run *run;
    const Mapping *mapping;
    const Scores *ways;
    const char *option;     /* that asked for them */
    const Score *reference; /* whose list is being scored, in the place of y; or NULL */
    bool takes_all;         /* by --mask none */
    const double *places;   /* of the tokens, if each has a row; or NULL */
    TokenReader reader;
    ZeroPadding zeros;
    ZeroCensus census;
    Losses losses;
    Tokens tokens;
    Numbers scores; /* of those tokens */
    Buffer packed;
} Scorer;

static const Score *way_at(const Scorer *scorer, Row row) {
    const Column *names = scorer->mapping->score;
    const Score *way = scorer->ways->items;
    while (names && !str_equal(way->name, column_text(scorer->run, names, row)))
        way++;
    return way;
}

/* `format` with the column in place of its question mark, ready to paste. */
static const char *derive_option(Run *run, const char *format, const char *column) {
    const bool is_plain = !is_digit(*column) && str_equal(column, shell_word(run, column)) &&
                          !strpbrk(column, "+-/=,:@%");
    const char *operand = is_plain ? column : str_format(run, "`%s`", column);
    return shell_word(run, str_format(run, "%.*s%s%s", (int)strcspn(format, "?"), format, operand,
                                      strchr(format, '?') + 1));
}

static _Noreturn void refuse_positive(const Scorer *scorer, const Token *token) {
    Run *run = scorer->run;
    const char *name = mapping_y_name(run, scorer->mapping, token->row),
               *use = scorer->reference ? "with ref:lp" : "-y lp";
    fail_data(run, table_place(run, scorer->mapping->table, token->row),
              str_format(run, "for losses add --derive %s %s, and for probabilities --derive %s %s",
                         derive_option(run, "lp=-?", name), use,
                         derive_option(run, "lp=log(?)", name), use),
              "%s takes log-probabilities, but %s holds the positive value %s", scorer->option,
              quoted(run, name), number_format(token->log_p).text);
}

static void check_scale(const Scorer *scorer, const Token *token) {
    Run *run = scorer->run;
    const Mapping *mapping = scorer->mapping;
    if (token->sigma < 0)
        fail_data(run, table_place(run, mapping->table, token->row),
                  "--mink-pp takes MU first, then SIGMA",
                  "a standard deviation must be positive, but %s holds %s",
                  quoted(run, mapping->sigma->name), number_format(token->sigma).text);
    if (token->mu > ROUNDING)
        fail_data(run, table_place(run, mapping->table, token->row),
                  str_format(run, "for entropies or mean losses, use --derive %s --mink-pp %s",
                             derive_option(run, "mean_lp=-?", mapping->mu->name),
                             shell_word(run, str_format(run, "mean_lp,%s", mapping->sigma->name))),
                  "MU is a mean log-probability, but %s holds the positive value %s",
                  quoted(run, mapping->mu->name), number_format(token->mu).text);
}

/* NaN if the token is left out. */
static double token_score(const Scorer *scorer, const Token *token, Losses *losses,
                          size_t *unscaled) {
    if (token->log_p > ROUNDING)
        refuse_positive(scorer, token);
    const bool is_valueless = token->log_p <= NO_VALUE && !scorer->takes_all;
    if (isnan(token->log_p) || is_valueless || token->log_p < -MAX_MAGNITUDE) {
        losses->infinite += token->log_p < -MAX_MAGNITUDE;
        losses->valueless += is_valueless && token->log_p >= -MAX_MAGNITUDE;
        return NAN;
    }
    check_scale(scorer, token);
    const double score = ((token->log_p > 0 ? 0 : token->log_p) - token->mu) / token->sigma;
    const bool is_known = isfinite(token->sigma) && fabs(score) <= MAX_MAGNITUDE;
    *unscaled += !is_known;
    return is_known ? score : (double)NAN;
}

/* As len(zlib.compress(text.encode())) in Python. */
static double compressed_bytes(Scorer *scorer, const Score *way, Row row) {
    Run *run = scorer->run;
    const Table *table = scorer->mapping->table;
    const char *text = column_text(run, table_require(run, table, way->column), row);
    if (!*text)
        fail_data(run, table_place(run, table, row), NULL,
                  "--score %s needs a text, but %s is empty", way->name, quoted(run, way->column));
    uLongf length = compressBound(strlen(text));
    if (compress((Bytef *)RESERVE(run, scorer->packed, length), &length, (const Bytef *)text,
                 strlen(text)) != Z_OK)
        fail_memory(run);
    return (double)length;
}

static double score_sample(Scorer *scorer, RowSet rows) {
    const Row first = row_set_at(rows, 0);
    const Score *way = way_at(scorer, first);
    if (scorer->reference && way != scorer->reference)
        return 0;
    const size_t place = (size_t)(way - scorer->ways->items);
    Losses again = {0},
           *losses = scorer->reference || way == way_at(scorer, 0) ? &scorer->losses : &again;

    scorer->reader.standardises = way->kind == SCORE_MIN_K_PP;
    Tokens *tokens = &scorer->tokens;
    bool has_tokens = false;
    tokens->count = scorer->scores.count = 0;
    for (size_t i = 0; i < rows.count; i++)
        has_tokens |= tokens_read(&scorer->reader, row_set_at(rows, i), tokens);
    if (!has_tokens) {
        losses->first_missing = losses->missing++ ? losses->first_missing : first;
        return NAN;
    }
    if (!scorer->mapping->mask && !scorer->takes_all) {
        if (scorer->places)
            tokens_sort(tokens, scorer->places);
        zeros_count(&scorer->census, tokens);
        losses->padding += tokens_unpad(tokens, scorer->zeros);
    }
    double *scores = RESERVE(scorer->run, scorer->scores, tokens->count);
    size_t count = 0;
    FOR_EACH(const Token, token, *tokens) {
        scores[count] = token_score(scorer, token, losses, &scorer->losses.unscaled[place]);
        count += isnan(scores[count]) ? 0U : 1U;
    }
    const double score = min_k_score(scores, count, way->percent);
    scorer->losses.too_short[place] += isnan(score) != 0;
    return way->kind == SCORE_ZLIB && !isnan(score) ? score / compressed_bytes(scorer, way, first)
                                                    : score;
}

typedef struct {
    Scorer *parts;
    const RowSet *samples; /* NULL if each row is one */
    Numbers scores;
} Scoring;

static void score_part(Run *run, void *context, Stretch samples) {
    const Scoring *all = context;
    Scorer scorer = all->parts[samples.part];
    scorer.run = scorer.reader.run = run;
    for (size_t i = samples.first; i < samples.end; i++)
        all->scores.items[i] =
            score_sample(&scorer, all->samples ? all->samples[i] : (RowSet){NULL, (Row)i, 1});
    all->parts[samples.part] = scorer;
}

static void add_findings(Scorer *scorer, const Scorer *part) {
    Losses *losses = &scorer->losses;
    losses->first_missing = losses->missing ? losses->first_missing : part->losses.first_missing;
    losses->missing += part->losses.missing;
    losses->infinite += part->losses.infinite;
    losses->valueless += part->losses.valueless;
    losses->padding += part->losses.padding;
    for (size_t i = 0; i < scorer->ways->count; i++) {
        losses->unscaled[i] += part->losses.unscaled[i];
        losses->too_short[i] += part->losses.too_short[i];
    }
    scorer->reader.shifted_mask |= part->reader.shifted_mask;
    zeros_merge(&scorer->census, &part->census);
}

static void tell_of_losses(const Scorer *scorer) {
    Run *run = scorer->run;
    const Losses *losses = &scorer->losses;
    const Mapping *mapping = scorer->mapping;
    const char *option = scorer->option;
    if (losses->missing)
        run_warn(run, NULL, "%s",
                 missing_words(run, losses->missing,
                               mapping_y_name(run, mapping, losses->first_missing),
                               table_place(run, mapping->table, losses->first_missing)));
    if (losses->infinite)
        run_warn(run, NULL, "%s leaves out %s, so those samples score too low", option,
                 counted(run, losses->infinite, "infinite log-probability value"));
    if (losses->valueless)
        run_warn(run, NULL, "%s leaves out %s at -9999 or less, which stands for no value", option,
                 counted(run, losses->valueless, "token"));
    if (losses->padding)
        run_note(run, "--mask none scores them",
                 "%s takes %s of 0 or -100 at the ends of the lists for padding, and leaves "
                 "them out",
                 option, counted(run, losses->padding, "value"));
    if (scorer->reader.shifted_mask)
        run_note(run, NULL, "%s is one longer than the tokens, so its first item is left out",
                 quoted(run, mapping->mask->name));
    for (size_t i = 0; i < scorer->ways->count; i++) {
        const Score *way = &scorer->ways->items[i];
        if (losses->unscaled[i])
            run_warn(run, NULL, "--mink-pp leaves out %s with no mean or no deviation",
                     counted(run, losses->unscaled[i], "token"));
        if (losses->too_short[i])
            run_warn(run, way->percent < 1 ? "K is a percentage, so a fifth is 20" : NULL,
                     "%s %s leaves out %s too short to keep one token", option, way->name,
                     counted(run, losses->too_short[i], "sample"));
    }
}

static void score_in_parts(Scorer *scorer, Scoring *all, size_t parts) {
    scorer->losses = (Losses){0};
    for (size_t i = 0; i < parts; i++)
        all->parts[i] = *scorer;
    parallel_stretches(scorer->run, all->scores.count, parts, score_part, all);
    for (size_t i = 0; i < parts; i++)
        add_findings(scorer, &all->parts[i]);
}

/* Only all samples can show that zeros are padding, and then they are scored again. */
static Numbers score_samples(Scorer scorer, const RowSet *samples, size_t count) {
    enum { USUAL_TOKENS = 100 };
    const size_t parts = parallel_parts(scorer.run, count * USUAL_TOKENS);
    Scoring all = {NEW_ARRAY(scorer.run, Scorer, parts), samples,
                   numbers_create(scorer.run, count)};
    score_in_parts(&scorer, &all, parts);
    scorer.zeros = zeros_judge(&scorer.census);
    if (scorer.zeros.at[0] || scorer.zeros.at[1])
        score_in_parts(&scorer, &all, parts);
    tell_of_losses(&scorer);
    return all.scores;
}

/* One id under two models or seeds is two samples. */
static ColumnList sample_columns(Run *run, const Mapping *mapping) {
    ColumnList sample = mapping_point_columns(run, mapping);
    columns_add(run, &sample, mapping->unit);
    columns_add(run, &sample, mapping->score);
    columns_add_all(run, &sample, &mapping->seeds);
    const ColumnList *const others[] = {&mapping->leftovers, &mapping->pooled};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        for (size_t j = 0; j < others[i]->count; j++)
            if (!name_is_token_position(others[i]->items[j]->name))
                columns_add(run, &sample, others[i]->items[j]);
    return sample;
}

/* For each row, its token's place in the text; NULL if the table does not say. */
static const double *token_places(Run *run, const Mapping *mapping) {
    for (size_t i = 0; i < mapping->samples.count; i++) {
        const Column *column = mapping->samples.items[i];
        if (name_numbers_tokens(column->name) && !column_has_text(column))
            return table_numbers(run, mapping->table, column);
    }
    return NULL;
}

/* Scores y, and takes from that the loss of each reference. */
static Numbers score_all(Scorer blank, const RowSet *samples, size_t count) {
    const Numbers scores = score_samples(blank, samples, count);
    FOR_EACH(const Score, way, *blank.ways) {
        if (way->kind != SCORE_REFERENCE)
            continue;
        Mapping other = *blank.mapping;
        other.y = table_require(blank.run, other.table, way->column);
        other.variable = NULL;
        Scorer own = blank;
        own.mapping = own.reader.mapping = &other;
        own.reference = way;
        const Numbers theirs = score_samples(own, samples, count);
        for (size_t i = 0; i < count; i++)
            scores.items[i] -= theirs.items[i];
    }
    return scores;
}

Mapping score_tokens(Run *run, Mapping mapping, const TransformOptions *options) {
    Scorer scorer = {run,
                     &mapping,
                     &options->scores,
                     options->mink.count ? "--mink" : "--score",
                     .takes_all = str_equal(options->mask, "none"),
                     .reader = {run, &mapping, .shifted_mask = false}};
    if (column_has_lists(mapping.y)) {
        for (size_t row = 0; row < mapping.table->rows; row++)
            if (column_cell(mapping.y, row).kind == CELL_NUMBER)
                table_refuse_list(run, mapping.table, mapping.y, row);
        mapping_replace(run, &mapping.y, score_all(scorer, NULL, mapping.table->rows));
        return mapping;
    }
    table_numbers(run, mapping.table, mapping.y);
    if (!mapping.unit)
        fail_usage(
            run, "name the column that tells samples apart with --unit",
            "%s needs a list of log-probabilities in each row, or a row per token and --unit",
            scorer.option);
    scorer.places = token_places(run, &mapping);
    const ColumnList columns = sample_columns(run, &mapping);
    Groups samples = groups_by(run, &columns, mapping.table->rows);
    RowSet *sets = row_sets_of(run, &samples);
    const Numbers scores = score_all(scorer, sets, samples.first_rows.count);
    row_sets_release(run, sets);
    return row_per_group(run, &mapping, &samples, scores);
}
