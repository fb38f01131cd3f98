/* A large file gives the same numbers and messages whether it is streamed or read whole. */
#include "unit/test.h"

#include "base/scratch.h"
#include "report/report.h"
#include "stream/stream.h"
#include "table/samples.h"

#include <stdio.h>

enum { MODELS = 2, SEEDS = 2, LAYERS = 18, STRATA = MODELS * SEEDS * LAYERS, SAMPLES = 3000 };
enum { ROWS = STRATA * SAMPLES };

typedef enum { BY_LAYER, BY_SAMPLE, SHUFFLED } Order;
typedef enum { PLAIN, QUOTED, WITH_PROMPTS, JSON_LINES } Form;

typedef struct {
    bool streams;
    const char *options;
    const char *tail; /* more rows, after the last */
    const char *said; /* by some message, so that the case is the one that it is meant to be */
    size_t gap;       /* one value in about this many is missing; or 0 */
    Form form;
    Order order;
} Case;

static void add_row(Run *run, Buffer *text, const Case *test, size_t index, Random *random) {
    static const char *const formats[] = {
        [PLAIN] = "m%zu,%zu,%zu,%zu,0.5,%s,%.5f\n",
        [QUOTED] = "\"m%zu\",\"%zu\",\"%zu\",\"%zu\",\"0.5\",\"%s\",\"%.5f\"\r\n",
        [WITH_PROMPTS] = "m%zu,%zu,%zu,%zu,0.5,%s,%.5f,\"Who said \"\"no\"\",\nin part %zu?\"\n",
        [JSON_LINES] = ("{\"model\": \"m%zu\", \"seed\": %zu, \"layer\": %zu, \"sample\": %zu, "
                        "\"chance\": 0.5, \"delta_p\": %s, \"other\": %.5f}\n")};
    const size_t place = test->order == SHUFFLED ? index * 100003 % ROWS : index,
                 stratum = test->order == BY_SAMPLE ? place % STRATA : place / SAMPLES,
                 sample = test->order == BY_SAMPLE ? place / STRATA : place % SAMPLES;
    char value[32] = "null", row[200];
    if (!test->gap || pick(random, test->gap))
        (void)snprintf(value, sizeof value, "%.4f", (double)stratum / 9 + normal(random));
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    (void)snprintf(row, sizeof row, formats[test->form], stratum / LAYERS / SEEDS,
                   stratum / LAYERS % SEEDS, stratum % LAYERS, sample, value, uniform(random),
                   sample);
    buffer_add_text(run, text, row);
}

static const char *write_table(Run *run, const Case *test, Random *random) {
    Buffer text = {0};
    if (test->form != JSON_LINES)
        buffer_format(run, &text, "model,seed,layer,sample,chance,delta_p,other%s\n",
                      test->form == WITH_PROMPTS ? ",prompt" : "");
    for (size_t i = 0; i < ROWS; i++)
        add_row(run, &text, test, i, random);
    buffer_add_text(run, &text, test->tail ? test->tail : "");
    return scratch_file(run, (Slice){text.items, text.count});
}

static Spec command_for(Run *run, const char *input, const char *options) {
    Spec command = spec_from_lines(run, options ? options : "");
    spec_set(run, &command, "input", input, ORIGIN_COMMAND);
    spec_set(run, &command, "describe", "true", ORIGIN_COMMAND);
    return command;
}

typedef struct {
    Spec command;
    Buffer text;
} Outcome;

static void add_stats(Run *run, void *context) {
    Outcome *outcome = context;
    const Figure *figure = pipeline_run(run, &outcome->command, NULL, REPORTS_AS_MESSAGES);
    const Slice stats = stats_csv(run, figure, (bool[]){true});
    buffer_add(run, &outcome->text, stats.start, stats.length);
}

/* Its statistics and all its messages. */
static const char *outcome_of(Run *run, Spec command) {
    Outcome outcome = {command, {0}};
    run->messages.count = 0;
    if (!run_try(run, add_stats, &outcome))
        PUSH(run, run->messages, run->error);
    for (const Message *at = run->messages.items; at < run->messages.items + run->messages.count;
         at++)
        buffer_format(run, &outcome.text, "%s: %s (%s)\n", at->place ? at->place : "", at->text,
                      at->hint ? at->hint : "");
    return buffer_text(&outcome.text);
}

/* 0 if the file is not streamed. */
static size_t rows_kept(Run *run, const Spec *command) {
    const Streamed *streamed =
        stream_input(run, command, &spec_settings(run, command, NULL)->read, &(Strings){0});
    return streamed ? streamed->table->rows : 0;
}

typedef struct {
    const Case *test;
    size_t index;
} Trial;

static void compare(Run *run, void *context) {
    const Trial *trial = context;
    const Case *test = trial->test;
    Random random = {trial->index + 1};
    const char *path = write_table(run, test, &random);
    Spec command = command_for(run, path, test->options);
    const size_t kept = rows_kept(run, &command);
    if ((kept > 0) != test->streams || kept > ROWS / 4)
        fail_msg("case %zu streams %zu rows", trial->index, kept);
    spec_set(run, &command, "threads", trial->index % 2 ? "1" : "8", ORIGIN_COMMAND);
    /* What a pattern finds is read whole. */
    const char *found = outcome_of(run, command),
               *whole =
                   outcome_of(run, command_for(run, str_format(run, "%s*", path), test->options));
    assert_string_equal(found, whole);
    if (test->said && !strstr(whole, test->said))
        fail_msg("case %zu lacks '%s' in:\n%s", trial->index, test->said, whole);
}

static void compare_all(Run *run, const Case *cases, size_t count) {
    for (size_t i = 0; i < count; i++)
        run_release(run, scratch_run(run, compare, &(Trial){&cases[i], i}));
}

static void every_form_and_order_streams(Run *run) {
    static const Case cases[] = {
        {true, .said = "n counts 'seed' and 'sample' at once"},
        {true, .form = QUOTED, .order = SHUFFLED, .gap = 50000, .said = "missing values left out"},
        {true, .form = WITH_PROMPTS, .order = BY_SAMPLE, .gap = 100},
        {true, .form = JSON_LINES, .gap = 100000},
    };
    compare_all(run, cases, COUNT_OF(cases));
}

static void options_of_moments_stream_and_others_do_not(Run *run) {
    static const Case cases[] = {
        {true, "y=delta_p,other\nband=sd\nwhere=layer>2", .gap = 1000, .order = SHUFFLED},
        {true, "x=layer\ny=delta_p\nseries=none\nband=range\nhline=chance",
         .said = "averages over model"},
        {true, "kind=heatmap\nestimator=max\nwhere=seed=1", .order = BY_SAMPLE},
        {true, "kind=bar\nx=model\npool=layer\nestimator=count"},
        {false, "estimator=median\nband=none"},
        {false, "unit=seed"},
        {false, "y=delta_p,other\nwhere=other<0.5"},
        {true, "y=delta_p,seed\nwhere=seed=1"},
        {false, "x=model\nkind=bar\nwhere=layer<9\npool=layer"},
    };
    compare_all(run, cases, COUNT_OF(cases));
}

static void what_comes_last_is_not_missed(Run *run) {
    static const Case cases[] = {
        {true, .tail = "m1,1,17,3000,0.5,1e6,oops\n"},
        {true, .tail = "m1,1,17,3000,0.5,-inf,0.1\n", .said = ":216002"},
        {true, .tail = "m1,1,17,3000,0.5,0.", .said = ":216002: the last line is cut short"},
        {false, .tail = "m2,0,17,5,0.5,0.25,0.1\n", .said = "m2"},
        {false, .tail = "m1,1,17,3000,0.5,oops,0.1\n", .said = ":216002: 'oops'"},
        {false, .tail = "m1,1,17,3000,0.5,\"0,25\",0.1\n", .said = ":216002: '0,25'"},
        {false, .tail = "m1,1,17,3000,0.5,25%,0.1\n", .said = "has no % sign"},
        {false, .tail = "m1,1,17,5,0.5,0.25,0.1\n", .said = ":216002"},
        {false, .tail = "m1,1.0,17,5,0.5,0.25,0.1\n", .said = ":216002"},
        {false, .tail = "m1,1,,5,0.5,0.25,0.1\n", .said = "'layer' is missing"},
        {false, .tail = "m1,1\n", .said = ":216002: the row has 2 fields"},
        {false, "hline=chance", "m1,1,17,3000,0.7,0.25,0.1\n", .order = SHUFFLED},
        {false, .form = JSON_LINES, .tail = "{\"model\": \"m1\", \"layer\": 3, \"new\": 1}\n"},
    };
    compare_all(run, cases, COUNT_OF(cases));
}

static size_t surely_picked_sample(Run *run) {
    size_t best = 0;
    uint64_t lowest = UINT64_MAX;
    for (size_t sample = 0; sample < SAMPLES; sample++) {
        const char *id = str_format(run, "%zu", sample);
        const uint64_t hash = sample_hash(&(Spelling){id, strlen(id), {0}});
        best = hash < lowest ? sample : best;
        lowest = hash < lowest ? hash : lowest;
    }
    return best;
}

typedef void (*RowMaker)(Run *run, Buffer *text, size_t index);

/* The outcome for a file of those rows, which must stream, and keep few of them. */
static const char *streamed_outcome(Run *run, const char *header, RowMaker add) {
    Buffer text = {0};
    buffer_add_text(run, &text, header);
    for (size_t i = 0; i < ROWS; i++)
        add(run, &text, i);
    const char *path = scratch_file(run, (Slice){text.items, text.count});
    const Spec command = command_for(run, path, "");
    assert_in_range(rows_kept(run, &command), 1, ROWS / 4);
    const char *outcome = outcome_of(run, command);
    assert_string_equal(outcome,
                        outcome_of(run, command_for(run, str_format(run, "%s*", path), "")));
    return outcome;
}

static void add_with_rare_method(Run *run, Buffer *text, size_t i) {
    buffer_format(run, text, "%zu,a,%zu,%zu.5\n", i / STRATA, i % STRATA, i / STRATA % 4);
    if (i == ROWS / 2)
        buffer_format(run, text, "%zu,b,7,9.5\n", surely_picked_sample(run));
}

/* The preview misses the one row of the method b, and so plans to sum up both methods as one. */
static void a_misleading_preview_costs_a_second_reading(Run *run) {
    const char *outcome =
        streamed_outcome(run, "sample,method,layer,delta_p\n", add_with_rare_method);
    assert_non_null(strstr(outcome, ",a,7,3000,2,"));
    assert_non_null(strstr(outcome, ",b,7,1,9.5,"));
}

static void add_with_template(Run *run, Buffer *text, size_t i) {
    buffer_format(run, text, "%zu,%zu,%zu,%zu,0.%zu\n", i, i / STRATA % 5, i / STRATA, i % STRATA,
                  i % 997);
}

/* Each template has as many samples as the next; but not among those that are picked. */
static void a_number_that_samples_settle_is_a_condition_still(Run *run) {
    assert_non_null(
        strstr(streamed_outcome(run, ",template,sample,layer,delta_p\n", add_with_template),
               "--series template"));
}

static void add_with_answer(Run *run, Buffer *text, size_t i) {
    buffer_format(run, text, "%s,%zu,%zu,0.%zu,It is number %zu.\n", i % 2 ? "base" : "ours",
                  i % STRATA / 2, i / STRATA, i % 997, (i + 1) / 2 % 2999);
}

/* No sample gives one answer under both methods at a layer, so answers tell the rows apart too. */
static void answers_do_not_hide_a_condition(Run *run) {
    assert_non_null(
        strstr(streamed_outcome(run, "method,layer,sample,loss,answer\n", add_with_answer),
               "--series method"));
}

const TestCase STREAM_TESTS[] = {CASE(every_form_and_order_streams),
                                 CASE(options_of_moments_stream_and_others_do_not),
                                 CASE(what_comes_last_is_not_missed),
                                 CASE(a_misleading_preview_costs_a_second_reading),
                                 CASE(answers_do_not_hide_a_condition),
                                 CASE(a_number_that_samples_settle_is_a_condition_still),
                                 {0}};
