/* One model of a table: which columns tell its rows apart, and what each of the others is.
 * docs/input.md states the roles for users. */
#pragma once

#include "guess/profile.h"
#include "kinds/kind.h"
#include "table/melt.h"
#include "table/steps.h"

/* A column to draw, or a family such as loss_layer_0, loss_layer_1. */
typedef struct {
    const char *name;   /* in the column `variable` */
    const char *option; /* its item for -y */
    double least, most;
    double worth;             /* the more, the likelier that its author wants to see it */
    bool is_binary, is_level; /* yes or no; a constant such as chance */
    size_t order;             /* in the file */
    size_t quantity;          /* the same for those that can share a panel */
} Variable;

typedef ARRAY(Variable) Variables;

/* --derive and --where. The late ones read a capture, such as the layer of -y 'acc_{layer}', which
 * is a column only once the table is melted. */
typedef struct {
    ARRAY(Expression) derive, late_derive;
    Conditions where, late_where;
    Strings late_names, captures; /* each late column, and the first capture that it is made of */
} RowSteps;

RowSteps row_steps_of(Run *run, const Table *table, const Settings *settings);

/* The capture that a name is or is made of; else NULL. */
const char *capture_behind(const RowSteps *steps, const char *name);

typedef struct {
    Run *run;
    const Table *table;
    const Table *all_rows; /* `table`, unless that holds only some of their samples */
    const Spec *spec;
    const Settings *settings;
    const Kind *kind; /* that the options ask for, or else lines */
    Profiles profiles;
    Spread *spreads; /* for each profile */

    /* The columns that -y names, or else any families of them; the numbers in their names are keys
     * too, and are profiled in `captures`. */
    Measures measures;
    Profiles captures;
    RowSteps row_steps;

    ProfileList keys;       /* axes and conditions */
    ProfileList replicates; /* those that are keys too */
    bool has_repeats;       /* some rows agree in every key and every replicate */
    bool needs_index;       /* the row number is the axis, and no column holds it */
    bool is_path;           /* its rows are a finished curve, whose ties must stay apart */
    bool x_is_no_key;       /* the kind has no x, or scatters the rows along a measure */
    bool color_is_shade;    /* --color gives each row a colour, and makes no series */
    Variables variables;    /* best first */
} Model;

/* Whether the values are judged against the classes of --positive. */
static inline bool is_detecting(const Model *model) {
    return kind_detects(model->kind, &model->settings->panel.stat);
}

/* Whether a point may have several rows. */
static inline bool has_repetitions(const Model *model) {
    return model->has_repeats || model->replicates.count;
}

/* NULL for NULL, and where table_exact or table_find finds nothing. */
Profile *model_profile(const Model *model, const Column *column);
Profile *model_exact(const Model *model, const char *name);
Profile *model_find(const Model *model, const char *name);

const Spread *model_spread(const Model *model, const Column *column);

/* Of a family, the first. */
const Column *model_column_of(const Model *model, const Variable *variable);

/* The steps of model_of that have files of their own, in order. */
void find_operands(Model *model);
void find_annotating_columns(Model *model);
void find_class_twins(Model *model);
void find_families(Model *model);
void find_keys(Model *model);
void find_variables(Model *model);

/* One for each name among the measures, in their order. */
Variables variables_of(const Model *model, const Measures *measures);

/* The columns beside the model's `measures`, best first; none unless the best is worth drawing. */
Variables variables_beside_measures(const Model *model);

/* The first of them, with those of about its worth. There must be one. */
Variables variables_foremost(const Model *model, Variables variables);

/* Whether it is that of a result; and whether at least that of a count or a flag. */
bool worth_is_main(double worth);
bool worth_is_drawable(double worth);

/* By how much it falls short of the best, or of any named metric; at least 0. */
double worth_lacking(double worth, double best);

/* Whether it runs from 0 to 1, and is an accuracy or the like or has no unit. */
bool variable_is_share(const Variable *variable);

/* Whether their names have one first word, and no unlike units or sizes. */
bool variables_begin_alike(const Variable *a, const Variable *b);

/* Numbers the quantities in order of first appearance. With
 * `joins_scores`, an accuracy and an F1 that have no others of their kind are one. */
void quantities_assign(Variables *variables, bool joins_scores);

/* Adds the columns `quantity` and `variant` to a melted table: for train_acc and test_acc, "acc"
 * and "train" or "test". */
void quantities_add_columns(Run *run, Table *melted, const Variables *variables);
