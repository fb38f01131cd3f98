/* --overview, --pick and --suggest: the figures on offer, as commands and as one page. */
#include "app/pipeline.h"

#include "base/scratch.h"
#include "base/utf8.h"
#include "base/wording.h"
#include "chart/check/check.h"
#include "layout/sheet.h"

enum { MOST_SUGGESTIONS = 5 };

#define OUTPUT_OPTIONS                                                                             \
    "output|format|show|show-protocol|stats|numbers|describe|columns|depfile|dump-spec|dpi"

/* The command's own options, and the offer's guesses. */
static Spec *spec_with_guesses(Run *run, const Spec *given, const Spec *offered) {
    Spec *spec = spec_copy(run, given);
    FOR_EACH(const Entry, entry, *offered)
        if (entry->origin == ORIGIN_GUESS)
            PUSH(run, *spec,
                 (Entry){entry->option, str_format(run, "%s", entry->text), ORIGIN_GUESS, NULL});
    return spec;
}

typedef struct {
    Offer offer;
    const Figure *figure;
    size_t warnings;
    const Measurer *measurer;
    Scene scene;
} Trial;

static void assemble(Run *run, void *context) {
    Trial *trial = context;
    const Settings *settings = spec_settings(run, trial->offer.spec, NULL);
    const Request *request = NEW_WITH(run, Request, .common = *trial->offer.spec);
    Charts charts = {0};
    Inference guess;
    PUSH(run, charts, chart_of(run, trial->offer.spec, trial->offer.input, &guess));
    trial->figure = figure_assemble(run, request, &settings->chart, &settings->page, charts);
    check_figure(run, trial->figure);
    trial->offer.title = utf8_printable(run, figure_title(run, &guess), ESCAPE_NEWLINES);
    if (trial->measurer)
        trial->scene = lay_out_small(run, trial->measurer, trial->figure);
}

static void assemble_quietly(Run *run, void *context) {
    Trial *trial = context;
    trial->warnings = run_attempt(run, assemble, trial);
}

typedef struct {
    const Spec *given;
    size_t usual_warnings; /* those of the first figure */
    Strings guesses;       /* of each that has passed */
} Tester;

/* With its keys named, a figure may prove to average over one more. Its command must say so. */
static void pool_leftovers(Run *run, void *context) {
    Offer *offer = context;
    const Guesses guesses =
        infer_guesses(run, offer->spec, prepare_for(run, offer->spec, offer->input));
    const Inference guess = infer_figure(run, &guesses);
    const Strings names = columns_names(run, &guess.mapping.leftovers);
    Spec *spec = spec_copy(run, offer->spec);
    if (names.count)
        spec_set(run, spec, "pool", list_join(run, &names), ORIGIN_GUESS);
    offer->spec = spec;
}

/* Completes the offer if it works, and no earlier one has its command. */
static bool try_offer(Run *run, Tester *tester, Offer *offer, size_t most_warnings) {
    Trial trial = {*offer, .figure = NULL};
    Scratch *scratch = scratch_run(run, assemble_quietly, &trial);
    const Chart *chart = trial.warnings <= most_warnings ? trial.figure->charts.items[0] : NULL;
    const bool is_new = chart && !strings_contain(&tester->guesses, chart_guesses(run, chart));
    if (is_new) {
        Spec *spec = spec_with_guesses(run, tester->given, chart->spec);
        if (!chart->has_bands && !spec_find(tester->given, "band"))
            spec_remove(spec, "band");
        offer->spec = spec;
        offer->title = str_format(run, "%s", trial.offer.title);
        tester->usual_warnings = tester->guesses.count ? tester->usual_warnings : trial.warnings;
        PUSH(run, tester->guesses, chart_guesses(run, chart));
    }
    run_release(run, scratch);
    return is_new;
}

static bool test_offer(Run *run, Offer *offer, void *context) {
    Tester *tester = context;
    const size_t any = ATTEMPT_FAILED - 1;
    if (try_offer(run, tester, offer, tester->guesses.count ? tester->usual_warnings : any))
        return true;
    return run_attempt(run, pool_leftovers, offer) != ATTEMPT_FAILED &&
           try_offer(run, tester, offer, offer->may_warn ? any : tester->usual_warnings);
}

/* Options that only change the look change no figure's number, so that --pick 3 --logy is the
 * overview's third figure still. */
static const Spec *without_looks(Run *run, const Spec *spec) {
    Spec *bare = NEW(run, Spec);
    FOR_EACH(const Entry, entry, *spec)
        if (!option_is_for_looks(entry->option))
            PUSH(run, *bare, *entry);
    spec_remove(bare, OUTPUT_OPTIONS "|band|band-style|order|rename|labels|style|wrap");
    return bare;
}

Overview overview_find(Run *run, const Job *job, const Table *input) {
    const Spec *given = without_looks(run, &job->specs[0]);
    Tester tester = {given, .guesses = {0}};
    Overview overview = search_figures(run, given, input, test_offer, &tester);
    if (!overview.offers.count) /* this fails, and says why */
        assemble(run, &(Trial){{given, input, NULL}, .figure = NULL});
    FOR_EACH(Offer, offer, overview.offers) {
        Spec *guesses = spec_copy(run, offer->spec);
        if (spec_find(&job->specs[0], "band"))
            spec_remove(guesses, "band|lo|hi|err");
        offer->spec = spec_with_guesses(run, &job->specs[0], guesses);
    }
    return overview;
}

void overview_report(Run *run, const Job *job, const Overview *overview) {
    const bool is_whole = job->settings->output.overview;
    Strings lines = {0};
    for (size_t i = 0; i < overview->offers.count && (is_whole || i < MOST_SUGGESTIONS); i++) {
        const Offer *offer = &overview->offers.items[i];
        Spec *spec = spec_copy(run, offer->spec);
        spec_remove(spec, OUTPUT_OPTIONS);
        const char *guesses = spec_guesses(run, spec, NULL);
        PUSH(run, lines,
             str_format(run, "%s%s%s  # %s", spec_as_command(run, spec), *guesses ? " " : "",
                        guesses, offer->title));
    }
    run_say(run, MESSAGE_REPORT, strings_join(run, &lines, "\n"));
    if (is_whole && overview->unshown.count)
        run_note(run, NULL, "no figure shows %s", listed(run, &overview->unshown));
}

const Offer *overview_pick(Run *run, const Overview *overview, size_t number) {
    if (number > overview->offers.count)
        fail_data(run, NULL, "--overview shows them", "--pick %zu, but the input has %s", number,
                  counted(run, overview->offers.count, "figure"));
    return &overview->offers.items[number - 1];
}

/* --logx or --order may not suit each figure, and then that one does without. */
static void draw_offer(Run *run, void *context) {
    Trial *trial = context;
    if (run_attempt(run, assemble, trial) != ATTEMPT_FAILED)
        return;
    trial->offer.spec = without_looks(run, trial->offer.spec);
    assemble_quietly(run, trial);
}

Scene overview_draw(Run *run, const Job *job, const Overview *overview, const Measurer *measurer) {
    Sheet sheet = sheet_create(&job->settings->page, overview->offers.count);
    Strings titles = {0};
    FOR_EACH(const Offer, offer, overview->offers) {
        Trial trial = {*offer, .measurer = measurer};
        run_progress(run, "drawing", (double)sheet.count / (double)overview->offers.count);
        Scratch *scratch = scratch_run(run, draw_offer, &trial);
        sheet_add(run, measurer, &sheet, offer->title, &trial.scene);
        run_release(run, scratch);
        PUSH(run, titles, str_format(run, "%zu. %s.", sheet.count, offer->title));
    }
    sheet.scene.description = strings_join(run, &titles, " ");
    return sheet.scene;
}
