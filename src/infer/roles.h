/* Gives every column a use. The rules, in order, are the table at the end of roles.c;
 * docs/input.md states them for users. */
#ifndef INFER_ROLES_H
#define INFER_ROLES_H

#include "infer/spread.h"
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
} Roles;

/* Profiles the table. */
Roles roles_begin(Run *run, const Table *table, const Spec *spec);

/* Applies the rules. `values` are y's column and those of its given band, if they are known. */
void roles_assign(Roles *roles, const ColumnList *values);

/* The rules that have files of their own. */
void rule_x(Roles *roles);
void rule_conditions(Roles *roles);

/* Whether it could still be y, and whether any column but `except` could. */
bool roles_could_be_y(const Profile *profile);
bool roles_has_other_y(const Roles *roles, const Profile *except);

/* The columns that tell one line from another: named groups, then conditions. */
ColumnList roles_line_columns(const Roles *roles);

/* Stops because no one reading is best. Each of `choices` is options that would settle it. */
_Noreturn void roles_refuse(const Roles *roles, const char *problem, const Strings *choices);

#endif
