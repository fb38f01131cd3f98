#include "unit/test.h"

/* At size 10 the fake font's characters are 5.5 wide. */
static TextBlock set(Run *run, const char *typed, double width) {
    const Label label = label_typed(run, typed, NULL);
    return typeset(run, &FAKE_FONT, &label, (TextStyle){10, width, 0});
}

static void variables_are_italic_and_words_upright(Run *run) {
    const TextBlock block = set(run, "$\\Delta P \\log\\mathbf{w}\\text{a b}$", 0);
    static const struct {
        const char *text;
        bool italic, bold;
    } expected[] = {{"Δ", false, false},
                    {"P", true, false},
                    {"log", false, false},
                    {"w", false, true},
                    {"a b", false, false}};
    assert_int_equal(block.runs.count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(block.runs.items[i].text, expected[i].text);
        assert_true(block.runs.items[i].face.italic == expected[i].italic &&
                    block.runs.items[i].face.bold == expected[i].bold);
    }
}

static void scripts_are_smaller_and_stacked(Run *run) {
    const TextRun *runs = set(run, "$x_{ij}^2y$", 0).runs.items;
    assert_true(runs[1].face.size < 10 && runs[1].y > runs[0].y && runs[2].y < runs[0].y);
    assert_close(runs[1].x, runs[2].x, 0);
    assert_close(runs[3].x, 5.5 + 2 * 0.55 * runs[1].face.size, 1e-12);
}

static void operators_have_tex_spacing(Run *run) {
    assert_close(set(run, "$a-b$", 0).width, 3 * 5.5 + 2 * 40 / 18.0, 1e-12);
    assert_close(set(run, "$a=-b$", 0).width, 4 * 5.5 + 2 * 50 / 18.0, 1e-12);
    assert_close(set(run, "$-b$", 0).width, 2 * 5.5, 1e-12);
    assert_string_equal(set(run, "$-b$", 0).runs.items[0].text, "−");
}

static void an_accent_sits_over_its_base(Run *run) {
    const TextBlock block = set(run, "$\\bar{1}$", 0);
    assert_close(block.width, 5.5, 1e-12);
    assert_close(block.runs.items[1].x, block.runs.items[0].x, 1e-12);
    assert_true(block.runs.items[1].y <= block.runs.items[0].y - 7);
}

static void a_fraction_on_one_line_brackets_its_sums(Run *run) {
    static const struct {
        const char *typed, *shown;
    } cases[] = {{"$\\frac{x^{2}+1}{2}$", "(x2+1)/2"},
                 {"$\\frac{a\\pm b}{2}$", "(a±b)/2"},
                 {"$\\frac {a+b} {c+d}$", "(a+b)/(c+d)"},
                 {"$\\frac {1}{2}x$", "(1/2)x"},
                 {"$\\sqrt {a+b}$", "√(a+b)"},
                 {"$\\frac{-a}{b}+c$", "−a/b+c"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const TextBlock block = set(run, cases[i].typed, 0);
        Buffer shown = {0};
        FOR_EACH(const TextRun, piece, block.runs)
            buffer_add_text(run, &shown, piece->text);
        assert_string_equal(shown.items, cases[i].shown);
    }
}

static void dollars_can_be_literal(Run *run) {
    assert_string_equal(set(run, "\\$5 or \\$6", 0).runs.items[0].text, "$5 or $6");
    assert_string_equal(set(run, "cost in $", 0).runs.items[0].text, "cost in $");
    assert_string_equal(label_literal(run, "$x_1$ {a}").spans.items[0].text, "$x_1$ {a}");
}

static void labels_wrap_at_spaces_then_joins_then_anywhere(Run *run) {
    const TextBlock words = set(run, "aa bb-b cc", 28), joins = set(run, "aaaa-bbbb", 28),
                    letters = set(run, "aaaaaaaa", 28);
    assert_int_equal(words.lines, 3);
    assert_string_equal(words.runs.items[1].text, "bb-b");
    assert_string_equal(joins.runs.items[0].text, "aaaa-");
    assert_string_equal(letters.runs.items[0].text, "aaaaa");
    assert_true(letters.splits_words && !joins.splits_words);
    assert_int_equal(set(run, "a\\nb", 0).lines, 2);
}

static void set_typed(Run *run, void *text) {
    set(run, text, 0);
}

static void bad_maths_is_named(Run *run) {
    assert_refused(run, set_typed, "$\\alpah$", "unknown command \\alpah");
    assert_string_equal(run->error.hint, "did you mean \\alpha?");
    assert_refused(run, set_typed, "$x^$", "argument is missing");
    assert_refused(run, set_typed, "$x^1^2$", "double script");
    assert_refused(run, set_typed, "${x$", "not closed");
    assert_refused(run, set_typed, "${{{{{{{{{{{{{{{{{x}}}}}}}}}}}}}}}}}$", "limit of 16");
}

const TestCase TEXT_TESTS[] = {CASE(variables_are_italic_and_words_upright),
                               CASE(scripts_are_smaller_and_stacked),
                               CASE(operators_have_tex_spacing),
                               CASE(an_accent_sits_over_its_base),
                               CASE(a_fraction_on_one_line_brackets_its_sums),
                               CASE(dollars_can_be_literal),
                               CASE(labels_wrap_at_spaces_then_joins_then_anywhere),
                               CASE(bad_maths_is_named),
                               {0}};
