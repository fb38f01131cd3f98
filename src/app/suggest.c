#include "app/pipeline.h"

#include "base/utf8.h"
#include "chart/chart.h"
#include "chart/check/check.h"
#include "guess/guess.h"

enum { MOST_SUGGESTIONS = 5, MOST_TRIED = 12, FROM_OTHER_TABLES = 2 };

/* A figure that is worse than the best by more than this is not worth a line. */
static const double MUCH_WORSE = 11;

typedef struct {
    const Job *job;
    const Spec *spec;
    const Table *input; /* or NULL, to read it again */
    Guesses guesses;
    size_t rank;
    const char *line;
} Suggestion;

static void find_guesses(Run *run, Suggestion *suggestion) {
    const Settings *settings = spec_settings(run, suggestion->spec, NULL);
    const ReadOptions options = read_options_of(run, settings);
    const Table *input = suggestion->input
                             ? suggestion->input
                             : inputs_read(run, &options, 1, NULL, &(Strings){0}).tables[0];
    suggestion->guesses = infer_guesses(
        run, suggestion->spec,
        prepare_table(run, input, &settings->prepare, settings->mapping.x, &options.wanted));
}

/* Goes as far as the checks, so that only a command that works is offered. */
static void try_figure(Run *run, void *context) {
    Suggestion *suggestion = context;
    const Job *job = suggestion->job;
    if (!suggestion->guesses.planner)
        find_guesses(run, suggestion);
    const Inference guess = infer_figure(run, &suggestion->guesses, suggestion->rank);
    const Transformed rows = transform_rows(run, &guess.mapping, &guess.settings->transform);
    check_rows(run, guess.kind, &guess.settings->panel.stat,
               suggestion->guesses.planner->model->all_rows, &rows);
    const Chart *chart =
        chart_summarise(run, guess.kind, guess.spec, &guess.settings->chart, &rows);
    check_figure(run, figure_assemble(run, &job->request, &job->settings->chart,
                                      &job->settings->page, (Charts){&chart, 1, 1}));
    const char *options = chart_guesses(run, chart);
    suggestion->line =
        str_format(run, "%s%s%s  # %s", spec_as_command(run, suggestion->spec), *options ? " " : "",
                   options, utf8_printable(run, guess.summary, ESCAPE_NEWLINES));
}

static void offer(Run *run, Suggestion suggestion, size_t most_warnings, Strings *lines) {
    if (run_attempt(run, try_figure, &suggestion) <= most_warnings &&
        !strings_contain(lines, suggestion.line))
        PUSH(run, *lines, suggestion.line);
}

/* Boxes are the default for distributions, but not the only view of them. */
static void offer_distributions(Run *run, const Suggestion *best, size_t warnings, Strings *lines) {
    static const char *const kinds[] = {"violin", "hist"};
    if (best->guesses.plans.items[0].kind != KIND_box || spec_find(best->spec, "kind") ||
        spec_find(best->spec, "x"))
        return;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Spec *spec = spec_copy(run, best->spec);
        spec_set(run, spec, "kind", kinds[i], ORIGIN_COMMAND);
        offer(run, (Suggestion){best->job, spec, best->input, .line = NULL}, warnings, lines);
    }
}

const char *suggest_commands(Run *run, const Job *job, const Table *input) {
    Suggestion best = {job, &job->specs[0], input, .line = NULL};
    Strings lines = {0}, others = {0};
    const size_t warnings = run_attempt(run, try_figure, &best);
    if (warnings == ATTEMPT_FAILED)
        try_figure(run, &best); /* to fail aloud */
    PUSH(run, lines, best.line);

    const bool can_read_again = !strings_contain(&job->inputs[0].inputs, "-");
    for (size_t i = 0;
         can_read_again && i < input->choice.others.count && others.count < FROM_OTHER_TABLES;
         i++) {
        const Alternative *other = &input->choice.others.items[i];
        Spec *spec = spec_copy(run, best.spec);
        spec_set(run, spec, "select", other->select, ORIGIN_COMMAND);
        if (other->axes)
            spec_set(run, spec, "axes", other->axes, ORIGIN_COMMAND);
        if (!spec_find(best.spec, "select"))
            offer(run, (Suggestion){job, spec, .input = NULL}, warnings, &others);
    }
    offer_distributions(run, &best, warnings, &others);
    const Plans *plans = &best.guesses.plans;
    for (best.rank = 1; best.rank < size_min(plans->count, MOST_TRIED) &&
                        lines.count + others.count < MOST_SUGGESTIONS;
         best.rank++)
        if (plans->items[best.rank].cost < plans->items[0].cost + MUCH_WORSE &&
            !(plans->items[best.rank].x && plans->items[best.rank].x->profile->constant))
            offer(run, best, warnings, &lines);
    for (size_t i = 0; i < others.count && lines.count < MOST_SUGGESTIONS; i++)
        PUSH(run, lines, others.items[i]);
    return strings_join(run, &lines, "\n");
}
