/* A program written for release 1.0.0. It calls every function, and is never edited.
 * It prints the --stats of columns in memory, then those of the file that it is given. */
#include <layerplot.h>

#include <stdio.h>
#include <string.h>

/* A program that was compiled then has these numbers and these types built in. */
_Static_assert(LP_OK == 0 && LP_DATA_ERROR == 1 && LP_USAGE_ERROR == 2, "statuses");
_Static_assert(LP_ERROR == 0 && LP_WARNING == 1 && LP_GUESS == 2 && LP_REPORT == 3, "kinds");
#define HAS_TYPE(function, ...)                                                                    \
    _Static_assert(_Generic(&(function), __VA_ARGS__ : 1, default : 0), #function)
HAS_TYPE(lp_version, const char *(*)(void));
HAS_TYPE(lp_new, lp_figure *(*)(void));
HAS_TYPE(lp_free, void (*)(lp_figure *));
HAS_TYPE(lp_set, lp_status (*)(lp_figure *, const char *, const char *));
HAS_TYPE(lp_add_file, lp_status (*)(lp_figure *, const char *));
HAS_TYPE(lp_add_numbers, lp_status (*)(lp_figure *, const char *, const double *, size_t));
HAS_TYPE(lp_add_labels, lp_status (*)(lp_figure *, const char *, const char *const *, size_t));
HAS_TYPE(lp_on_progress, void (*)(lp_figure *, void (*)(void *, const char *, double), void *));
HAS_TYPE(lp_print_reports, void (*)(lp_figure *));
HAS_TYPE(lp_render, lp_status (*)(lp_figure *));
HAS_TYPE(lp_message_at, const lp_message *(*)(const lp_figure *, size_t));
HAS_TYPE(lp_message_kind, lp_kind (*)(const lp_message *));
HAS_TYPE(lp_message_text, const char *(*)(const lp_message *));
HAS_TYPE(lp_message_place, const char *(*)(const lp_message *));
HAS_TYPE(lp_message_hint, const char *(*)(const lp_message *));

static int failures;

#define EXPECT(claim) expect(claim, #claim)
static void expect(int holds, const char *claim) {
    if (!holds)
        failures += fprintf(stderr, "untrue: %s\n", claim) != 0;
}

static const lp_message *first_of_kind(const lp_figure *figure, lp_kind kind) {
    const lp_message *message;
    for (size_t i = 0; (message = lp_message_at(figure, i)) && lp_message_kind(message) != kind;)
        i++;
    return message;
}

static void note_stage(void *is_writing, const char *stage, double fraction) {
    *(int *)is_writing = strcmp(stage, "writing") == 0 && fraction <= 1;
}

static void draw_from_memory(lp_figure *figure) {
    int is_writing = 0;
    lp_on_progress(figure, note_stage, &is_writing);
    EXPECT(lp_add_labels(figure, "method", (const char *[]){"a", "a", "a", "b"}, 4) == LP_OK);
    EXPECT(lp_add_numbers(figure, "layer", (double[]){0, 0, 1, 1}, 4) == LP_OK);
    EXPECT(lp_add_numbers(figure, "acc", (double[]){1, 3, 5, 7}, 4) == LP_OK);
    EXPECT(lp_add_numbers(figure, "short", (double[]){1}, 1) == LP_DATA_ERROR);
    EXPECT(lp_set(figure, "hue", "method") == LP_USAGE_ERROR);
    EXPECT(lp_message_hint(lp_message_at(figure, 0)) != NULL);
    EXPECT(lp_set(figure, "series", "method") == LP_OK);
    EXPECT(lp_set(figure, "describe", NULL) == LP_OK);
    EXPECT(lp_set(figure, "stats", "-") == LP_OK);
    EXPECT(lp_render(figure) == LP_OK);
    EXPECT(first_of_kind(figure, LP_GUESS) && first_of_kind(figure, LP_REPORT) && is_writing);
}

static void draw_from_file(lp_figure *figure, const char *path) {
    lp_print_reports(figure);
    EXPECT(lp_add_file(figure, path) == LP_OK);
    EXPECT(lp_set(figure, "stats", "-") == LP_OK);
    EXPECT(lp_set(figure, "y", "absent") == LP_OK);
    EXPECT(lp_render(figure) == LP_DATA_ERROR);
    const lp_message *error = first_of_kind(figure, LP_ERROR);
    EXPECT(strcmp(lp_message_place(error), path) == 0 && strstr(lp_message_text(error), "absent"));
    EXPECT(lp_set(figure, "y", "acc") == LP_OK);
    EXPECT(lp_set(figure, "series", "task") == LP_OK);
    EXPECT(lp_render(figure) == LP_OK);
    EXPECT(first_of_kind(figure, LP_WARNING) != NULL);
}

int main(int count, char **words) {
    lp_figure *const figures[] = {lp_new(), lp_new()};
    EXPECT(count == 2 && figures[0] && figures[1] && lp_version()[0] == LP_VERSION[0]);
    if (!failures) {
        draw_from_memory(figures[0]);
        draw_from_file(figures[1], words[1]);
    }
    lp_free(figures[0]);
    lp_free(figures[1]);
    return failures != 0;
}
