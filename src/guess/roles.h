/* Gives each column of a table its role. */
#pragma once

#include "guess/model.h"

Model model_of(Run *run, const Table *table, const Spec *spec);
