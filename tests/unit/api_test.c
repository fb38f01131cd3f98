#include "unit/test.h"

#include "layerplot.h"

static const char *file_text(Run *run, const char *path) {
    Buffer text = {0};
    Source *source = source_open(run, path);
    while (source_read(run, source, &text, 4096))
        continue;
    return buffer_text(&text);
}

static void count_call(void *calls, const char *stage, double fraction) {
    *(int *)calls += stage && fraction <= 1;
}

static void columns_from_memory_render_twice(Run *run) {
    const char *stats = scratch_file(run, slice_of(""));
    lp_figure *figure = lp_new();
    int calls = 0;
    lp_on_progress(figure, count_call, &calls);
    assert_int_equal(lp_add_numbers(figure, "layer", (double[]){0, 0, 1, 1}, 4), LP_OK);
    assert_int_equal(lp_add_labels(figure, "acc", (const char *[]){"1", "3", "5", NULL}, 4), LP_OK);
    assert_int_equal(lp_add_numbers(figure, "short", (double[]){0}, 1), LP_DATA_ERROR);
    assert_int_equal(lp_set(figure, "stats", stats), LP_OK);
    assert_int_equal(lp_set(figure, "band", "range"), LP_OK);
    assert_int_equal(lp_render(figure), LP_OK);
    assert_string_equal(file_text(run, stats),
                        "panel,series,x,n,y,lo,hi\n,,0,2,2,1,3\n,,1,1,5,,\n");
    assert_int_equal(lp_message_kind(lp_message_at(figure, 0)), LP_WARNING);
    assert_string_equal(lp_message_text(lp_message_at(figure, 1)), "using -x layer -y acc");
    assert_null(lp_message_at(figure, 2));
    assert_true(calls > 0);

    assert_int_equal(lp_set(figure, "where", "layer=1"), LP_OK);
    assert_int_equal(lp_render(figure), LP_OK);
    assert_string_equal(file_text(run, stats), "panel,series,x,n,y,lo,hi\n,,1,1,5,,\n");
    lp_free(figure);
}

static void errors_are_messages(Run *run) {
    (void)run;
    lp_figure *figure = lp_new();
    assert_int_equal(lp_set(figure, "hue", "a"), LP_USAGE_ERROR);
    assert_string_equal(lp_message_hint(lp_message_at(figure, 0)), "did you mean --series?");
    assert_int_equal(lp_set(figure, "width", "wide"), LP_USAGE_ERROR);
    assert_int_equal(lp_set(figure, NULL, NULL), LP_USAGE_ERROR);
    assert_int_equal(lp_set(figure, "describe", NULL), LP_OK);
    assert_null(lp_message_at(figure, 0));
    assert_int_equal(lp_add_file(figure, "no/such.csv"), LP_OK);
    assert_int_equal(lp_render(figure), LP_DATA_ERROR);
    assert_int_equal(lp_message_kind(lp_message_at(figure, 0)), LP_ERROR);
    assert_string_equal(lp_message_place(lp_message_at(figure, 0)), "no/such.csv");
    assert_string_equal(lp_version(), LP_VERSION);
    lp_free(figure);
    lp_free(NULL);
}

/* cairo numbers its surfaces across the whole process. */
static void a_second_svg_has_the_same_bytes(Run *run) {
    const char *path = scratch_file(run, slice_of(""));
    lp_figure *figure = lp_new();
    lp_add_file(figure, "data/probe.csv");
    lp_set(figure, "format", "svg");
    lp_set(figure, "output", path);
    assert_int_equal(lp_render(figure), LP_OK);
    const char *first = file_text(run, path);
    assert_int_equal(lp_render(figure), LP_OK);
    assert_true(strstr(first, "<svg") && str_equal(first, file_text(run, path)));
    lp_free(figure);
}

const TestCase API_TESTS[] = {CASE(columns_from_memory_render_twice),
                              CASE(errors_are_messages),
                              CASE(a_second_svg_has_the_same_bytes),
                              {0}};
