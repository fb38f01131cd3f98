/* A sample's real tokens, out of what a model or a server wrote. */
#pragma once

#include "table/mapping.h"

typedef struct {
    double log_p; /* NaN for a null */
    double mu, sigma;
    Row row;
    double place; /* only for tokens_sort */
} Token;

typedef ARRAY(Token) Tokens;

/* Its room is used again from row to row. */
typedef struct {
    Run *run;
    const Mapping *mapping;
    Numbers values, mus, sigmas, mask;
    bool standardises; /* by the mapping's mu and sigma */
    bool shifted_mask; /* some mask was one longer than its list */
} TokenReader;

/* Adds those of the row's tokens that its mask keeps. False if the row has none to read, as its
 * cell is empty or says that the run failed. */
bool tokens_read(TokenReader *reader, Row row, Tokens *tokens);

/* By the place of each one's row, so that padding is at the ends however the rows were saved. */
void tokens_sort(Tokens *tokens, const double *places);

/* What the samples so far show of zeros at their ends. */
typedef struct {
    size_t samples, as_long_as_last, first_length, last_length;
    size_t zeros;
    struct {
        size_t zeros, longest_run;
    } ends[2]; /* the start, then the end */
} ZeroCensus;

void zeros_count(ZeroCensus *census, const Tokens *tokens);
void zeros_merge(ZeroCensus *census, const ZeroCensus *later);

/* The ends at which zeros are padding, and no certain tokens. */
typedef struct {
    bool at[2];
} ZeroPadding;

ZeroPadding zeros_judge(const ZeroCensus *census);

/* Turns a run of -100 at either end into nulls, and such zeros. Returns their number. */
size_t tokens_unpad(Tokens *tokens, ZeroPadding zeros);
