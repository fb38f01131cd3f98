/* The steps from a table and some options to a complete figure. */
#pragma once

#include "guess/model.h"

/* Adds the kind that an option such as --bins calls for, turns a histogram's -x into -y, and
 * chooses the two measures of a scatter. */
void add_implied_options(Run *run, Spec *spec, const Table *table);

/* Gives each column of a table its role. */
Model model_of(Run *run, const Table *table, const Spec *spec);

/* The names in --series, in the output paths, and in --pool. They are not checked. */
Strings series_names(Run *run, const Table *table, const Settings *settings);
Strings split_names(Run *run, const Settings *settings);
Strings pool_names(Run *run, const Table *table, const Settings *settings);

/* Adds each {name} of a path or a pattern. */
void add_pattern_names(Run *run, const char *text, Strings *names);

/* The -x that ranks a table's heads one by one, as layer,head; NULL if none is called for. */
const char *ranked_keys(Run *run, const Table *table, const Settings *settings);

/* Looks up x, the unit and every grouping column. A spec file may pool columns that are absent. */
void mapping_resolve(const Model *model, Mapping *mapping, const Kind *kind,
                     const Settings *settings, bool pool_is_typed);

/* A column of ones, for a chart whose rows all stand at one x. */
Column *constant_column(Run *run, const char *name, size_t rows);

/* The columns of y and of its given p-values and band, wide or long. */
typedef enum { STACK_Y, STACK_P, STACK_LO, STACK_HI, STACK_ERR, STACK_COUNT } StackName;

typedef struct {
    Measures measures; /* those of --y2 come last */
    size_t second;     /* how many they are */
    Stack stacks[STACK_COUNT];
    bool band_is_guessed;
} Values;

/* Reads `list` as -y does, and `second` as --y2 unless it is NULL. The band is from the options,
 * or else from the columns' names. */
Values values_find(const Model *model, const char *list, const char *second);

/* The model's rows, in which equal labels are merged; but the values keep every digit, and the
 * texts that options read keep their spellings, as the tokens 7 and 007 must. */
const Table *values_restore(const Model *model, Values *values, const Table *as_read);

/* A mapping with its table and those columns, melting the table if they are wide. It gets the
 * columns for `quantities` too, unless that is NULL, and those that wait for its captures. */
Mapping values_stack(const Model *model, Values *values, const Table *table,
                     const Variables *quantities);

/* Adds the guessed band to the spec. */
void values_record_band(Run *run, const Values *values, Spec *spec);

/* Fills in the mapping's lists of them, by what guessing took each for. */
void list_averaged(const Model *model, const Kind *kind, Mapping *mapping);

/* A row of means below the folds would count as one more fold. This adds a --where against such
 * rows to the spec, unless it has one on their column. */
void leave_out_summaries(const Model *model, const Mapping *mapping, Spec *spec);
