#include "unit/test.h"

#include "base/number.h"
#include "base/parallel.h"
#include "base/pattern.h"
#include "base/utf8.h"
#include "base/wording.h"

#include <stdlib.h>

/* As a cell of a big file, where the digits before it must not be taken for its own. */
static bool parse_in_column(Run *run, const char *text, double *value) {
    const char *row = str_format(run, "%s,%s,7", "12345678901234567890123456789012345678.9", text);
    const uint32_t before = (uint32_t)strcspn(row, ","),
                   after = before + 1 + (uint32_t)strlen(text);
    return numbers_parse((Fields){row, &before, &after, 1}, 0, 1, value) == 1;
}

static void assert_parses_as_strtod(Run *run, const char *text) {
    double alone, in_column;
    assert_true(number_parse(slice_of(text), &alone));
    assert_true(parse_in_column(run, text, &in_column));
    assert_int_equal(double_bits(alone), double_bits(strtod(text, NULL)));
    assert_int_equal(double_bits(in_column), double_bits(alone));
}

static void decimals_parse_as_strtod_does(Run *run) {
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        const double value =
            (random_share(&random) - 0.5) * pow(10, (double)pick(&random, 40) - 20);
        const int digits = (int)pick(&random, 20);
        const char *text =
            i % 2 ? str_format(run, "%.*f", digits, value) : str_format(run, "%.*e", digits, value);
        assert_parses_as_strtod(run, text);
    }
}

static void a_point_may_stand_anywhere(Run *run) {
    static const char *const digits[] = {"9876543210987654321098765432109876",
                                         "0000000000000000000123456789012345",
                                         "1844674407370955161700000000000000"};
    for (size_t i = 0; i < COUNT_OF(digits); i++)
        for (int count = 1; count <= 34; count++)
            for (int whole = 0; whole <= count; whole++)
                assert_parses_as_strtod(run,
                                        str_format(run, "%s%.*s.%.*s", whole % 2 ? "-" : "", whole,
                                                   digits[i], count - whole, digits[i] + whole));
}

/* From 2^51 on, doubles are half a unit apart or more, so ties can be written in 19 digits. */
static void long_decimals_round_ties_to_even(Run *run) {
    static const char *const endings[] = {"25", "249", "251", "5", "499", "501", "75", "000"};
    Random random = {6};
    for (size_t i = 0; i < 4000; i++) {
        const char *text = str_format(run, "%s%.0f.%s", i % 3 ? "" : "-00",
                                      floor(0x1p51 * (1 + 3.4 * random_share(&random))),
                                      endings[i % COUNT_OF(endings)]);
        assert_parses_as_strtod(run, text);
    }
}

static void only_whole_plain_numbers_parse(Run *run) {
    const Strings refused = list_split(
        run, ",-,.,1e,1e+,0x10,nan,inf,1.2.3,1 2,1.23:5,1.23/5,1.2345678:9,12345.6/8,--1,e5,"
             "-.,e-05,.e-05,1e-0x,1e-05e-05,1-2,1.234567890123456.7,1x234567890123456789,1\xb5");
    double value;
    for (size_t i = 0; i < refused.count; i++)
        assert_false(number_parse(slice_of(refused.items[i]), &value) ||
                     parse_in_column(run, refused.items[i], &value));
    assert_false(parse_in_column(run, "1e999", &value));
}

static void formatted_numbers_round_trip(Run *run) {
    (void)run;
    Random random = {2};
    for (int i = 0; i < 5000; i++) {
        const double value = ldexp(random_share(&random) - 0.5, (int)pick(&random, 600) - 300);
        assert_close(strtod(number_format(value).text, NULL), value, 0);
    }
    assert_string_equal(number_format(0.1).text, "0.1");
    assert_string_equal(number_format(-1200).text, "-1200");
    assert_string_equal(number_format(-0.0).text, "0");
}

static void patterns_capture_greedily(Run *run) {
    const Pattern pattern = pattern_parse(run, "{model}_s{seed}.*{{}}", STAR_MATCHES_ANYTHING);
    const Slice *taken = pattern_match(run, &pattern, "a_small_s12.csv{}");
    assert_non_null(taken);
    assert_true(slice_is(taken[0], "a_small") && slice_is(taken[2], "12") &&
                slice_is(taken[4], "csv"));
    assert_null(pattern_match(run, &pattern, "_s12.csv{}"));
    assert_null(pattern_match(run, &pattern, "a_s12.csv"));
}

static void lists_survive_joining(Run *run) {
    const char *items[] = {"a,b", "back\\", "c"};
    const Strings again = list_split(run, list_join(run, &(Strings){items, 3, 3}));
    assert_int_equal(again.count, 3);
    for (size_t i = 0; i < 3; i++)
        assert_string_equal(again.items[i], items[i]);
}

static void unsafe_text_is_spelled_out(Run *run) {
    assert_string_equal(utf8_printable(run, "é\033[0m\n\xff\xc2\x9b\xef\xbf\xbe", ESCAPE_NEWLINES),
                        "é\\x1b[0m\\n\\xff\\u009b\ufffd");
    assert_string_equal(utf8_repair(run, slice_of("\x80 caf\xe9")), "€ café");
    assert_string_equal(utf8_repair(run, slice_of("\x81\x93x\x9d")), "\ufffd“x\ufffd");
    assert_false(utf8_valid(slice_of("\xc0\xaf")) || utf8_valid(slice_of("\xed\xa0\x80")));
    assert_string_equal(shell_word(run, "it's $x"), "'it'\\''s $x'");
    assert_string_equal(shell_word(run, "a\n'"), "$'a\\n\\''");
}

static void fail_on_multiples_of_seven(Run *run, void *context, size_t index) {
    (void)context;
    if (index && index % 7 == 0)
        fail_usage(run, NULL, "task %zu.", index);
}

static void run_failing_tasks(Run *run, void *context) {
    parallel_for(run, NULL, 1000, fail_on_multiples_of_seven, context);
}

static void the_first_failing_task_is_reported(Run *run) {
    for (int i = 0; i < 50; i++)
        assert_refused(run, run_failing_tasks, "tasks", "task 7.");
}

static void warn_then_fail(Run *run, void *context, size_t index) {
    run_warn(run, NULL, "every task");
    run_warn(run, NULL, "task %zu", index);
    if (index >= *(const size_t *)context)
        fail_usage(run, NULL, "stop");
}

static void run_warning_tasks(Run *run, void *first_to_fail) {
    parallel_for(run, NULL, 100, warn_then_fail, first_to_fail);
}

static void tasks_warn_as_on_one_thread(Run *run) {
    for (size_t first_to_fail = 0; first_to_fail <= 100; first_to_fail += 20) {
        run->messages.count = 0;
        assert_int_equal(run_try(run, run_warning_tasks, &first_to_fail), first_to_fail == 100);
        assert_int_equal(run->messages.count, 1 + size_min(first_to_fail + 1, 100));
        for (size_t i = 1; i < run->messages.count; i++)
            assert_string_equal(run->messages.items[i].text, str_format(run, "task %zu", i - 1));
    }
}

const TestCase BASE_TESTS[] = {CASE(decimals_parse_as_strtod_does),
                               CASE(a_point_may_stand_anywhere),
                               CASE(long_decimals_round_ties_to_even),
                               CASE(only_whole_plain_numbers_parse),
                               CASE(formatted_numbers_round_trip),
                               CASE(patterns_capture_greedily),
                               CASE(lists_survive_joining),
                               CASE(unsafe_text_is_spelled_out),
                               CASE(the_first_failing_task_is_reported),
                               CASE(tasks_warn_as_on_one_thread),
                               {0}};
