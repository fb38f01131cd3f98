/* The tables that a JSON document offers, and which of them comes first. */
#include "unit/test.h"

#include <stdlib.h>

/* Spells a document briefly: ' is ", ~ is the next of some noise, and <N TEXT> is N times TEXT with
 * commas between, in which # counts from 0. */
static const char *expand(Run *run, const char *at, size_t index, Random *random, Buffer *text) {
    for (; *at && *at != '>'; at++) {
        if (*at == '<') {
            char *body;
            for (size_t i = 0, count = strtoul(at + 1, &body, 10); i < count; i++) {
                buffer_add_text(run, text, i ? "," : "");
                at = expand(run, body, i, random, text);
            }
        } else if (*at == '#') {
            buffer_format(run, text, "%zu", index);
        } else if (*at == '~') {
            buffer_format(run, text, "%.6f", random_share(random));
        } else {
            buffer_add_char(run, text, *at == '\'' ? '"' : *at);
        }
    }
    return at;
}

static Slice document(Run *run, const char *brief) {
    Buffer text = {0};
    expand(run, brief, 0, &(Random){5}, &text);
    return buffer_slice(&text);
}

static const Table *read_by(Run *run, Slice text, const char *select) {
    return table_from_text(run, text, &(ReadOptions){.select = select});
}

static void the_first_table_is_the_main_result(Run *run) {
    static const char *const cases[][2] = {
        /* A summary, and not its raw material. */
        {"[<4 {'layer': #, 'loss_history': [<12 ~>], 'metrics': {'acc': ~}}>]", "."},
        {"[<30 {'loss': ~, 'token_losses': [<40 ~>]}>]", "."},
        {"{'predictions': {'real': [<60 ~>], 'fake': [<70 ~>]}, 'log': [<80 {'loss': ~}>]}",
         "predictions.{key1}.{sample}"},
        {"{'pr': {'precision': [<40 0.#1>], 'recall': [<40 0.#2>]}, 'out': [<30 {'gap': ~}>]}",
         "out"},
        {"{'member_scores': [<60 ~>], 'other_scores': [<70 ~>], 'n': 2}", "{key1}.{sample}"},
        {"{'a': {'b': {'c': [<5 {'layer': #, 'acc': ~}>]}}, 'd': [<5 {'layer': #, 'f1': ~}>]}",
         "d"},
        {"{'only': {'auc_a': ~, 'auc_b': ~, 'auc_c': ~}}", "only"},
        /* An axis, a known measure or labels outweigh more rows. */
        {"{'a': [<9 {'gap': ~}>], 'b': [<5 {'step': #, 'rise': ~}>]}", "b"},
        {"{'a': [<9 {'gap': ~}>], 'b': [<5 {'head': #, 'rise': ~}>]}", "b"},
        {"{'a': [<9 {'gap': ~}>], 'b': [<5 {'acc': ~}>]}", "b"},
        {"{'out': [<40 {'layer': #, 'gap': ~}>], 'layers_a': [<4 #>], 'layers_b': [<5 #>],"
         " 'grid': [<4 [<5 ~>]>]}",
         "grid.{layer_a@layers_a}.{layer_b@layers_b}"},
        /* What lists run over. */
        {"[<60 [<12 ~>]>]", "{sample}.{layer}"},
        {"[<12 [<12 ~>]>]", "{row}.{column}"},
        {"{<9 'm#x': {'acc': [<5 ~>], 'f1': [<5 ~>]}>, 'n': 5}", "{key1}.{*}.{sample}"},
        {"{<9 'm#x': {'acc': [<5 #.5>], 'f1': [<5 #.25>]}>, 'n': 5}", "{key1}.{*}.{index}"},
        {"[<9 {'id': #, 'tokens': [<9 'a'>], 'logits': [<9 ~>]}>]", "*.{*}.{position}"},
        {"{<2 'L#': {'layer_a': #, 'cka': ~, 'grid': [<4 [<5 ~>]>], 'layers_a': [<4 #>], "
         "'layers_b': [<5 #>]}>, 'x': 1, 'y': 2, 'z': 3}",
         "{key1}.grid.{layer_a@layers_a}.{layer_b@layers_b}"},
        {"{'configs': {<4 'm#x': {'acc': ~}>}, 'gap': ~}", "configs.{key1}"},
        {"{'n': 1, 'acc': {<3 'm#x': [<9 ~>]>}, 'loss': {<3 'm#x': [<9 ~>]>}}",
         "{*=acc,loss}.{key1}.{index}"},
        /* Settings may have the keys of the results, and more rows. */
        {"{'higher_is_better': {'a': {'acc': true}, 'b': {'acc': false}, 'c': {'acc': true}},"
         " 'results': {'a': {'acc': ~}, 'b': {'acc': ~}}}",
         "results.{key1}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *select = read_by(run, document(run, cases[i][0]), NULL)->choice.select;
        if (!str_equal(select, cases[i][1]))
            fail_msg("%s gave %s", cases[i][0], select ? select : "no choice");
    }
}

static double cost_of(const Choice *choice, const char *select) {
    FOR_EACH(const Alternative, other, choice->others)
        if (str_equal(other->select, select))
            return other->cost;
    fail_msg("%s is not on offer", select);
    return 0;
}

static bool is_bookkeeping(const Choice *choice, const char *select) {
    FOR_EACH(const Alternative, other, choice->others)
        if (str_equal(other->select, select))
            return other->is_bookkeeping;
    fail_msg("%s is not on offer", select);
    return false;
}

static void other_readings_are_on_offer(Run *run) {
    const Choice *matrix = &read_by(run, document(run, "[<8 [<9 ~>]>]"), NULL)->choice;
    assert_int_equal(matrix->others.count, 2);
    assert_close(cost_of(matrix, "{sample}.{layer}"), 2, 1e-9);
    assert_close(cost_of(matrix, "{layer}.{sample}"), 2, 1e-9);
    const Slice scalars = document(run, "{'gap': ~, 'config': {'acc': ~, 'rise': ~}}");
    assert_true(is_bookkeeping(&read_by(run, scalars, NULL)->choice, "config"));
    const Slice mixed =
        document(run, "{'base': {'a': ~, 'b': ~}, 'x': {'a': [<9 ~>], 'b': [<9 ~>]},"
                      " 'y': {'a': [<9 ~>], 'b': [<9 ~>]}}");
    assert_false(is_bookkeeping(&read_by(run, mixed, NULL)->choice, "base"));
    const char *brief =
        "{'config': {'lr': ~}, 'auc_a': ~, 'auc_b': ~, 'auc_c': ~, 'gain': {<9 'm#x': [<5 ~>]>},"
        "  'out': [<9 {'gap': ~, 'folds': [<2 {'n': #}>]}>]}";
    const Choice *choice = &read_by(run, document(run, brief), NULL)->choice;
    assert_true(is_bookkeeping(choice, "config"));
    assert_true(is_bookkeeping(choice, "out.*.folds"));
    assert_false(is_bookkeeping(choice, "{metric!=config,gain,out}"));
    assert_false(is_bookkeeping(choice, "gain.{key1}.{sample}"));
}

/* Brief text in which each number is a ~. */
static void add_shape(Run *run, Random *random, size_t depth, Buffer *brief) {
    static const char *const words[] = {"acc",   "loss", "norm", "gap",
                                        "probe", "lens", "a.b",  "c,d"};
    static const char *const forms[][2] = {
        {"{<3 '#':", ">}"}, {"{<2 'm#x':", ">}"}, {"[<3 ", ">]"}};
    const size_t form = pick(random, COUNT_OF(forms) + 2), word = pick(random, COUNT_OF(words) - 1);
    if (!depth) {
        buffer_add_char(run, brief, '~');
    } else if (form < COUNT_OF(forms)) {
        buffer_add_text(run, brief, forms[form][0]);
        add_shape(run, random, depth - 1, brief);
        buffer_add_text(run, brief, forms[form][1]);
    } else {
        for (size_t i = 0; i < 2; i++) {
            buffer_format(run, brief, "%s'%s':", i ? "," : "{", words[word + i]);
            add_shape(run, random, pick(random, depth), brief);
        }
        buffer_add_char(run, brief, '}');
    }
}

static void add_fractions(Run *run, const Table *table, Dictionary *seen) {
    FOR_EACH(Column *const, column, table->columns)
        for (size_t row = 0; row < table->rows; row++)
            if (column_cell(*column, row).kind == CELL_NUMBER)
                dictionary_intern(
                    run, seen, slice_of(str_format(run, "%.6f", column_cell(*column, row).number)));
}

static void every_number_is_in_some_table(Run *run) {
    Random random = {3};
    for (size_t round = 0; round < 300; round++) {
        Buffer brief = {0};
        for (size_t i = 0; i < 2; i++) {
            buffer_add_text(run, &brief, i ? ",'two':" : "{'one':");
            add_shape(run, &random, 1 + pick(&random, 3), &brief);
        }
        const char *one = str_format(run, "%s,'three':~}", brief.items);
        const Slice text = document(run, round % 3 ? one : str_format(run, "%s\n%s\n", one, one));
        const Table *table = read_by(run, text, NULL);
        Dictionary *seen = dictionary_create(run);
        add_fractions(run, table->choice.select ? read_by(run, text, table->choice.select) : table,
                      seen);
        FOR_EACH(const Alternative, other, table->choice.others)
            add_fractions(run, read_by(run, text, other->select), seen);
        for (const char *at = text.start; (at = strstr(at, "0.")); at++)
            if (dictionary_find(seen, (Slice){at, strlen("0.123456")}) == NO_CODE)
                fail_msg("%.8s of %s is in no table", at, text.start);
    }
}

const TestCase JSON_TESTS[] = {CASE(the_first_table_is_the_main_result),
                               CASE(other_readings_are_on_offer),
                               CASE(every_number_is_in_some_table),
                               {0}};
