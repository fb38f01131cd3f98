/* Gives each column of a table its role. */
#ifndef INFER_ROLES_H
#define INFER_ROLES_H

#include "infer/model.h"

Model model_of(Run *run, const Table *table, const Spec *spec);

#endif
