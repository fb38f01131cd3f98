#include "unit/test.h"

void assert_close(double actual, double expected, double relative) {
    if (!(isnan(actual) && isnan(expected)) &&
        !(fabs(actual - expected) <= relative * fmax(fabs(actual), fabs(expected))))
        fail_msg("%.17g is not %.17g", actual, expected);
}

void assert_refused(Run *run, RunBody body, const char *text, const char *expected) {
    if (run_try(run, body, str_format(run, "%s", text)))
        fail_msg("%s was accepted", text);
    else if (!strstr(run->error.text, expected))
        fail_msg("%s gave: %s", text, run->error.text);
}

size_t pick(Random *random, size_t count) {
    return (size_t)(random_next(random) % count);
}

double normal(Random *random) {
    const double radius = sqrt(-2 * log(1 - random_share(random)));
    return radius * cos(2 * M_PI * random_share(random));
}

static void call_body(Run *run, void *test) {
    ((const TestCase *)test)->body(run);
}

static void run_case(void **test) {
    Run run = {.heap = heap_create()};
    if (!run_try(&run, call_body, *test))
        fail_msg("%s: %s", run.error.place ? run.error.place : "failed", run.error.text);
    heap_destroy(run.heap);
}

int main(int count, char **words) {
    enum { MOST_TESTS = 200 };
    const TestCase *const lists[] = {
        BASE_TESTS,  TABLE_TESTS,     READ_TESTS,  BLOCKS_TESTS,  JSON_TESTS,      SKIM_TESTS,
        STATS_TESTS, TEXT_TESTS,      SCALE_TESTS, OVERLAY_TESTS, SCENE_TESTS,     PAGE_TESTS,
        SWEEP_TESTS, READ_BACK_TESTS, API_TESTS,   CORPUS_TESTS,  SIMULATION_TESTS};
    struct CMUnitTest tests[MOST_TESTS];
    size_t total = 0;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const TestCase *test = lists[i]; test->name; test++) {
            if (total == MOST_TESTS)
                return 1;
            tests[total++] = (struct CMUnitTest){
                .name = test->name, .test_func = run_case, .initial_state = (void *)test};
        }
    }
    if (count > 1)
        cmocka_set_test_filter(words[1]);
    return _cmocka_run_group_tests("layerplot", tests, total, NULL, NULL) != 0;
}
