/* Gives every column a use. The rules, in order, are the table at the end of survey.c;
 * docs/input.md states them for users. */
#ifndef GUESS_SURVEY_H
#define GUESS_SURVEY_H

#include "guess/spread.h"
#include "spec/spec.h"

typedef struct {
    Run *run;
    const Table *table;
    const Spec *spec;
    const Settings *settings;
    Profiles profiles;
    Spreads spreads;
    bool is_melted;
    Profile *x;                 /* NULL if it lies in the column names, or nothing will do */
    const char *layer_patterns; /* the -y that reads layers from the column names, or NULL */
} Survey;

/* Profiles the table. */
Survey survey_begin(Run *run, const Table *table, const Spec *spec);

/* Applies the rules. `values` are y's column and those of its given band, if they are known. */
void survey_assign(Survey *survey, const ColumnList *values);

/* The rules that have files of their own. */
void rule_x(Survey *survey);
void rule_conditions(Survey *survey);

/* Whether it could still be y, and whether any column but `except` could. */
bool survey_could_be_y(const Profile *profile);
bool survey_has_other_y(const Survey *survey, const Profile *except);

/* The columns that tell one line from another: named groups, then conditions. */
ColumnList survey_line_columns(const Survey *survey);

/* Stops because no one reading is best. Each of `choices` is options that would settle it. */
_Noreturn void survey_refuse(const Survey *survey, const char *problem, const Strings *choices);

#endif
