/* The fuzz targets. `make fuzz` drives them with libFuzzer, and the tests replay corpus/NAME/. */
#pragma once

#include "base/str.h"

typedef struct {
    const char *name;
    /* May fail as the product does. Returns NULL, or a property that does not hold. */
    const char *(*try_input)(Run *run, Slice input);
} FuzzTarget;

/* The targets in order, then NULL. */
const FuzzTarget *fuzz_target_at(size_t index);

typedef enum { FUZZ_ACCEPTED, FUZZ_REFUSED, FUZZ_BROKEN } FuzzOutcome;

/* FUZZ_BROKEN, after printing why, if a property does not hold. */
FuzzOutcome fuzz_one(const FuzzTarget *target, Slice input);
