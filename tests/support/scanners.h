/* Needs only scan.c and the C library, so that it can be built for another processor. */
#pragma once

#include "read/csv/scan.h"

/* Whether it finds in many random texts just what a byte-by-byte count does. */
bool scanner_is_right(Scanner scanner);
