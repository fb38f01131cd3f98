/* The arithmetic of --derive, compiled to steps for a stack machine. */
#pragma once

#include "table/table.h"

typedef enum { STEP_NUMBER, STEP_COLUMN, STEP_UNARY, STEP_BINARY } StepKind;

typedef struct {
    StepKind kind;
    double number;
    const char *column;
    double (*unary)(double);
    double (*binary)(double, double);
} Step;

typedef struct {
    const char *name; /* of the new column */
    ARRAY(Step) steps;
} Expression;

/* Reads NAME=EXPRESSION. An error's hint points at its place. */
Expression expression_parse(Run *run, const char *text);

/* Adds the expression's column and marks the columns that it read as consumed.
 * A row is missing if any operand is, or if any step is undefined. */
void derive_column(Run *run, Table *table, const Expression *expression);
