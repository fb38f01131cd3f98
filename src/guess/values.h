/* The columns of y and of its given p-values and band, wide or long. */
#pragma once

#include "guess/model.h"
#include "table/mapping.h"
#include "table/melt.h"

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

/* Equal labels are merged, but values keep every digit. Returns `merged` with those of `as_read`.
 */
const Table *values_restore(Run *run, Values *values, const Table *merged, const Table *as_read);

/* A mapping with its table and those columns, melting the table if they are wide. It gets the
 * columns for `quantities` too, unless that is NULL. */
Mapping values_stack(Run *run, Values *values, const Table *table, const Variables *quantities);

/* Adds the guessed band to the spec. */
void values_record_band(Run *run, const Values *values, Spec *spec);
