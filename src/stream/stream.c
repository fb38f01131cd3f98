/* A preview foresees the figure, and so what a sieve must sum up. The guess that counts is made
 * afterwards, from the samples that the whole table would give too. If it needs another sieve, the
 * file is read once more. */
#include "stream/stream.h"

#include "base/scratch.h"
#include "prepare/prepare.h"
#include "stream/verify.h"

#include <sys/stat.h>

/* No smaller file has LARGE_ROWS rows of a sample, a place and a value. */
enum { SMALLEST_BYTES = 8 * LARGE_ROWS };

enum { MOST_PASSES = 2 };

typedef struct {
    const Spec *given;
    const Settings *settings;
    ReadOptions options;
    const Strings *spec_files;
    Guesses guesses;
    SievePlan plan;
    Streamed *result;
} Streaming;

/* Only the messages of the last reading stand. */
static void read_file(Run *run, Streaming *streaming) {
    run->messages.count = 0;
    streaming->result->inputs =
        inputs_read(run, &streaming->options, 1, NULL, streaming->spec_files);
}

static void guess_figure(Run *run, Streaming *streaming) {
    Streamed *result = streaming->result;
    result->table = prepare_table(run, result->inputs.tables[0], &streaming->settings->prepare,
                                  streaming->settings->mapping.x, &streaming->options.wanted);
    streaming->guesses = infer_guesses(run, streaming->given, result->table);
    result->guess = infer_figure(run, &streaming->guesses, 0);
    attempt_needs(run, needs_only_moments(run, &result->guess), "a statistic of moments");
}

static void foresee(Run *run, void *context) {
    Streaming *streaming = context;
    streaming->options.is_preview = true;
    read_file(run, streaming);
    streaming->options.is_preview = false;
    const Table *preview = streaming->result->inputs.tables[0];
    const Column *ids = table_find_sample_ids(preview, preview->rows - 1);
    attempt_needs(run, ids != NULL, "ids of samples");
    guess_figure(run, streaming);
    const Strings dense = find_dense_columns(run, preview);
    streaming->plan =
        plan_sieve(run, streaming->guesses.planner->model, &streaming->result->guess, ids, &dense);
    attempt_needs(run, !strings_contain(&streaming->plan.points, ids->name),
                  "points of many samples");
}

static void stream(Run *run, void *context) {
    Streaming *streaming = context;
    const Guesses *guesses = &streaming->guesses;
    Inference *guess = &streaming->result->guess;
    Scratch *preview = scratch_run(run, foresee, streaming);
    SievePlan plan = copy_sieve_plan(run, &streaming->plan);
    run_release(run, preview);
    for (size_t pass = 1;; pass++) {
        streaming->options.sieve = sieve_create(run, &plan);
        read_file(run, streaming);
        guess_figure(run, streaming);
        attempt_needs(run, guesses->ids != NULL, "samples that stand for the table");
        const SievePlan needed =
            plan_sieve(run, guesses->planner->model, guess, guesses->ids, &plan.skimmed);
        if (sieve_plans_agree(&plan, &needed))
            break;
        attempt_needs(run, pass < MOST_PASSES, "one plan");
        plan = needed;
    }
    const Sifted sifted = {streaming->options.sieve, &plan, guesses, guess};
    attempt_needs(run, stands_for_all_rows(&sifted), "rows that stand for the others");
    guess->mapping.moments = moments_by_row(run, &sifted);
    attempt_needs(run, guess->mapping.moments != NULL, "a sum for each point");
}

static bool is_one_large_file(const Strings *inputs) {
    struct stat status;
    return inputs->count == 1 && !str_equal(inputs->items[0], "-") &&
           stat(inputs->items[0], &status) == 0 && S_ISREG(status.st_mode) &&
           status.st_size >= SMALLEST_BYTES;
}

const Streamed *stream_input(Run *run, const Spec *given, const ReadOptions *options,
                             const Strings *spec_files) {
    if (!is_one_large_file(&options->inputs))
        return NULL;
    Streaming streaming = {given, spec_settings(run, given, NULL), *options, spec_files,
                           .result = NEW(run, Streamed)};
    return !streaming.settings->prepare.derive.count && !options->keeps_lists &&
                   scratch_attempt(run, stream, &streaming)
               ? streaming.result
               : NULL;
}
