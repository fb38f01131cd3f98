#include "unit/test.h"

#include "app/pipeline.h"
#include "read/inputs.h"

/* Over the size of a head, with a number or a sentence of its own in each cell but the first two.
 */
static const char *large_file(Run *run, const char *header, const char *row_format) {
    Random random = {7};
    Buffer text = {0};
    buffer_add_text(run, &text, header);
    for (size_t row = 0; row < 50000; row++) {
        for (const char *at = row_format; *at; at++) {
            if (*at == 'L' || *at == 'S')
                buffer_format(run, &text, "%zu", *at == 'L' ? row % 10 : row / 10);
            else if (*at == '#')
                buffer_format(run, &text, "%.9f", random_share(&random));
            else if (*at == '?')
                buffer_format(run, &text, "It is number %zu of them.", row);
            else
                buffer_add_char(run, &text, *at);
        }
    }
    return scratch_file(run, buffer_slice(&text));
}

/* The columns that were not read, and in brackets those that were only hashed. */
static const char *spared_columns(Run *run, const char *path, const char *options) {
    Spec command = spec_from_lines(run, options);
    spec_set(run, &command, "input", path, ORIGIN_COMMAND);
    spec_set(run, &command, "describe", "true", ORIGIN_COMMAND);
    const Job *job = job_create(run, &command, false);
    const Table *table = inputs_read(run, job->inputs, 1, NULL, &(Strings){0}).tables[0];
    Strings names = {0};
    for (size_t i = 0; i < table->columns.count; i++) {
        const Column *column = table->columns.items[i];
        assert_int_equal(column_length(column), 50000);
        if (column->is_unread || (column->is_free_text && column->plain))
            PUSH(run, names, str_format(run, column->is_unread ? "%s" : "(%s)", column->name));
    }
    return strings_join(run, &names, " ");
}

static void what_no_option_or_guess_needs_is_not_read(Run *run) {
    static const char *const cases[][2] = {{"", "b c c_std (response)"},
                                           {"y=c", "a b (response)"},
                                           {"y=a,b,c", "(response)"},
                                           {"y=c*", "a b (response)"},
                                           {"where=b>2\ny=delta_p", "c c_std"},
                                           {"where=b>2", ""},
                                           {"kind=scatter\nx=a", "(response)"},
                                           {"derive=d=b*2\ny=d", "a c c_std (response)"},
                                           {"text=response", "b c c_std"},
                                           {"y=nothing", ""},
                                           {"columns", ""}};
    const char *path =
        large_file(run, "layer,sample,delta_p,a,b,c,c_std,alpha,response\n", "L,S,#,#,#,#,#,#,?\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(spared_columns(run, path, cases[i][0]), cases[i][1]);
}

static void a_list_beside_the_measure_is_not_read(Run *run) {
    const char *path =
        large_file(run, "", "{\"layer\": L, \"id\": S, \"acc\": #, \"logits\": [#, #, #]}\n");
    assert_string_equal(spared_columns(run, path, "y=acc"), "logits");
}

const TestCase SKIM_TESTS[] = {CASE(what_no_option_or_guess_needs_is_not_read),
                               CASE(a_list_beside_the_measure_is_not_read),
                               {0}};
