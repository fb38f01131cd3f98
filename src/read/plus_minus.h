/* Cells that hold a value and its spread, as 60.1 ± 0.9 does. */
#pragma once

#include "table/table.h"

bool is_plus_minus(const char *text);

/* A column acc of such cells becomes acc and acc_err. `decimal` is that of --decimal, or 0. */
void split_plus_minus(Run *run, Table *table, char decimal);
