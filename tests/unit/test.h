/* Each test gets a Run of its own, and fails if it fails. Tests run from the project's root. */
#pragma once

#include "support/harness.h"

#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>

typedef struct {
    const char *name;
    void (*body)(Run *run);
} TestCase;

#define CASE(body)                                                                                 \
    { #body, body }

/* Each list ends with an empty case. */
extern const TestCase BASE_TESTS[], TABLE_TESTS[], READ_TESTS[], BLOCKS_TESTS[], JSON_TESTS[],
    SKIM_TESTS[], STATS_TESTS[], TEXT_TESTS[], SCALE_TESTS[], OVERLAY_TESTS[], SCENE_TESTS[],
    PAGE_TESTS[], SWEEP_TESTS[], READ_BACK_TESTS[], API_TESTS[], CORPUS_TESTS[], SIMULATION_TESTS[];

/* Within `relative` of the larger of the two; NaN equals NaN. */
void assert_close(double actual, double expected, double relative);

/* Passes `text` to `body`, which must fail with a message that holds `expected`. */
void assert_refused(Run *run, RunBody body, const char *text, const char *expected);

/* From 0 up to `count`. */
size_t pick(Random *random, size_t count);
double normal(Random *random);
