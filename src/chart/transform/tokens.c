#include "chart/transform/tokens.h"

#include "base/number.h"
#include "base/wording.h"

/* What PyTorch's losses ignore. */
static const double IGNORED = -100;

/* A number, or an empty cell, is a list of one. */
static void read_list(const TokenReader *reader, const Column *column, Row row, Numbers *numbers) {
    Run *run = reader->run;
    const Cell cell = column_cell(column, row);
    numbers->count = 0;
    if (cell.kind != CELL_TEXT)
        PUSH(run, *numbers, cell_rank(cell));
    else if (!cell_parse_list(run, slice_of(column_text(run, column, row)), numbers))
        table_refuse_list(run, reader->mapping->table, column, row);
}

/* One number stands for all of the row's tokens. A mask may be one longer, as the first token has
 * no log-probability. Returns the first token's item. */
static const double *read_beside(TokenReader *reader, const Column *column, Row row,
                                 Numbers *numbers) {
    Run *run = reader->run;
    const Mapping *mapping = reader->mapping;
    const size_t tokens = reader->values.count;
    read_list(reader, column, row, numbers);
    while (column_cell(column, row).kind != CELL_TEXT && numbers->count < tokens)
        PUSH(run, *numbers, cell_rank(column_cell(column, row)));
    const bool is_shifted = column == mapping->mask && numbers->count == tokens + 1;
    if (numbers->count != tokens && !is_shifted)
        fail_data(run, table_place(run, mapping->table, row),
                  column == mapping->mask ? "--mask names another, and --mask none does without"
                                          : NULL,
                  "%s has %s, but %s has %zu", quoted(run, column->name),
                  counted(run, numbers->count, "value"),
                  quoted(run, mapping_y_name(run, mapping, row)), tokens);
    reader->shifted_mask |= is_shifted;
    return numbers->items + is_shifted;
}

/* A row with no mask keeps all its tokens. */
static bool is_masked(const TokenReader *reader, Row row, double mask) {
    Run *run = reader->run;
    if (mask != 0 && mask != 1 && !isnan(mask))
        fail_data(run, table_place(run, reader->mapping->table, row), "--mask none does without",
                  "a mask is 0 or 1, but %s holds %s", quoted(run, reader->mapping->mask->name),
                  number_format(mask).text);
    return mask == 0;
}

bool tokens_read(TokenReader *reader, Row row, Tokens *tokens) {
    const Mapping *mapping = reader->mapping;
    const Cell cell = column_cell(mapping->y, row);
    if (!cell_has_value(cell) ||
        (cell.kind == CELL_TEXT && cell_is_remark(column_text(reader->run, mapping->y, row))))
        return false;
    read_list(reader, mapping->y, row, &reader->values);
    const size_t count = reader->values.count;
    if (!count)
        return true;
    const double *mask = NULL, *mus = NULL, *sigmas = NULL;
    if (mapping->mask)
        mask = read_beside(reader, mapping->mask, row, &reader->mask);
    if (reader->standardises) {
        mus = read_beside(reader, mapping->mu, row, &reader->mus);
        sigmas = read_beside(reader, mapping->sigma, row, &reader->sigmas);
    }
    RESERVE(reader->run, *tokens, count);
    for (size_t i = 0; i < count; i++)
        if (!mask || !is_masked(reader, row, mask[i]))
            tokens->items[tokens->count++] = (Token){reader->values.items[i], mus ? mus[i] : 0,
                                                     sigmas ? sigmas[i] : 1, row, .place = 0};
    return true;
}

static int compare_places(const void *left, const void *right) {
    const Token *a = left, *b = right;
    return (a->place > b->place) - (a->place < b->place);
}

void tokens_sort(Tokens *tokens, const double *places) {
    bool is_sorted = true;
    for (size_t i = 0; i < tokens->count; i++) {
        Token *token = &tokens->items[i];
        token->place = fmax(places[token->row], -INFINITY); /* NaN has no order */
        is_sorted &= i == 0 || token[-1].place <= token->place;
    }
    if (!is_sorted)
        SORT(*tokens, compare_places);
}

static Token *from_end(const Tokens *tokens, size_t end, size_t distance) {
    return &tokens->items[end ? tokens->count - 1 - distance : distance];
}

/* How many tokens at that end hold `value`. Nulls among them are passed over. */
static size_t run_at(const Tokens *tokens, size_t end, double value, bool clears) {
    size_t count = 0;
    for (size_t i = 0; i < tokens->count; i++) {
        double *log_p = &from_end(tokens, end, i)->log_p;
        if (*log_p != value && !isnan(*log_p))
            break;
        count += *log_p == value;
        *log_p = clears ? (double)NAN : *log_p;
    }
    return count;
}

void zeros_count(ZeroCensus *census, const Tokens *tokens) {
    ZeroCensus own = {1, .first_length = tokens->count, tokens->count};
    FOR_EACH(const Token, token, *tokens)
        own.zeros += token->log_p == 0;
    for (size_t end = 0; end < COUNT_OF(own.ends); end++)
        own.ends[end].zeros = own.ends[end].longest_run = run_at(tokens, end, 0, false);
    zeros_merge(census, &own);
}

void zeros_merge(ZeroCensus *census, const ZeroCensus *later) {
    if (!census->samples || !later->samples) {
        *census = census->samples ? *census : *later;
        return;
    }
    census->samples += later->samples;
    census->as_long_as_last +=
        later->as_long_as_last + (later->first_length == census->last_length);
    census->last_length = later->last_length;
    census->zeros += later->zeros;
    for (size_t end = 0; end < COUNT_OF(census->ends); end++) {
        census->ends[end].zeros += later->ends[end].zeros;
        census->ends[end].longest_run =
            size_max(census->ends[end].longest_run, later->ends[end].longest_run);
    }
}

/* A certain token has a log-probability of 0 too. Padding gives the texts of a batch one length,
 * and most of a file's zeros are then in runs at one end. */
ZeroPadding zeros_judge(const ZeroCensus *census) {
    const bool are_batched = 2 * census->as_long_as_last + 1 >= census->samples;
    ZeroPadding padding;
    for (size_t end = 0; end < COUNT_OF(census->ends); end++)
        padding.at[end] = are_batched && census->ends[end].longest_run > 1 &&
                          2 * census->ends[end].zeros >= census->zeros;
    return padding;
}

size_t tokens_unpad(Tokens *tokens, ZeroPadding zeros) {
    size_t count = 0;
    for (size_t end = 0; end < COUNT_OF(zeros.at); end++) {
        count += zeros.at[end] ? run_at(tokens, end, 0, true) : 0;
        count += run_at(tokens, end, IGNORED, true);
        count += run_at(tokens, end, -IGNORED, true); /* after --derive lp=-loss */
    }
    return count;
}
