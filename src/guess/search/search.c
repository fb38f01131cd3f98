#include "guess/search/search.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/wording.h"
#include "guess/weights.h"
#include "read/inputs.h"

enum { MOST_TRIED = 4 * MAX_OFFERS, COMPARED_NUMBERS = 64, REMEMBERED_NUMBERS = 50000 };

typedef struct {
    Candidate candidate;
    Offer offer;
    bool has_new_data; /* results that no earlier figure shows */
} Chosen;

typedef struct {
    Run *run;
    const Spec *given;
    const Table *input;
    size_t other_tables; /* that can be read */
    size_t others_read;
    ARRAY(SearchTable *) tables;
    Candidates candidates;
    ARRAY(Chosen) chosen;
    Dictionary *numbers; /* that those show, by their bytes */
    Dictionary *keys;    /* for all the tables */
} Search;

static void read_table(Run *run, void *context) {
    SearchTable *table = context;
    const ReadOptions options = read_options_of(run, spec_settings(run, table->spec, NULL));
    table->table = inputs_read(run, &options, 1, NULL, &(Strings){0}).tables[0];
}

/* Whole numbers recur by chance, so only fractions tell. */
static bool is_fraction(double number) {
    return isfinite(number) && !number_is_whole(number);
}

static Slice bytes_of(const double *number) {
    return (Slice){(const char *)number, sizeof *number};
}

/* A cell's number, or the last of its list, as a list of log-probabilities may start with none. */
static double number_at(Run *run, const Column *column, size_t row) {
    const Cell cell = column_cell(column, row);
    Numbers list = {0};
    if (cell.kind == CELL_TEXT &&
        cell_parse_list(run, slice_of(column_text(run, column, row)), &list) && list.count)
        return list.items[list.count - 1];
    return cell.number;
}

static bool is_shown_already(const Search *search, const Column *column) {
    const size_t rows = column_length(column), stride = rows / COMPARED_NUMBERS + 1;
    size_t fractions = 0, shown = 0;
    for (size_t row = 0; row < rows; row += stride) {
        const double number = number_at(search->run, column, row);
        fractions += is_fraction(number);
        shown +=
            is_fraction(number) && dictionary_find(search->numbers, bytes_of(&number)) != NO_CODE;
    }
    return fractions > 0 && 4 * shown >= 3 * fractions;
}

/* The tables of a document overlap: one may hold another's numbers, arranged otherwise. */
static void mark_shown(const Search *search, SearchTable *table) {
    for (size_t i = 0; i < table->columns.count; i++)
        if (is_shown_already(search, table->columns.items[i]))
            table->shown_elsewhere |= measure_bit(i);
}

static void remember_numbers(const Search *search, const Candidate *chosen) {
    for (size_t i = 0; search->other_tables && i < chosen->table->columns.count; i++) {
        const Column *column = chosen->table->columns.items[i];
        const size_t rows = chosen->measures & measure_bit(i) ? column_length(column) : 0;
        for (size_t row = 0; row < size_min(rows, REMEMBERED_NUMBERS); row++) {
            const double number = number_at(search->run, column, row);
            dictionary_intern(search->run, search->numbers, bytes_of(&number));
        }
    }
    FOR_EACH(SearchTable *const, table, search->tables)
        if (*table != chosen->table)
            mark_shown(search, *table);
}

/* The input is read again for it, unless `spec` is the given one. */
static void add_table(Search *search, const Spec *spec, double cost) {
    Run *run = search->run;
    SearchTable *table =
        NEW_WITH(run, SearchTable, spec, search->input, cost, search->keys, dictionary_create(run));
    if (spec != search->given && run_attempt(run, read_table, table) == ATTEMPT_FAILED)
        return;
    PUSH(run, search->tables, table);
    candidates_add(run, table, &search->candidates);
    mark_shown(search, table);
}

/* However unlikely a table is, its first figure is worth more than another view of a known one. */
static double table_cost(const Alternative *table) {
    return fmin(weigh(LESSER_TABLE, table->cost), price(DATA_SHOWN) - 1);
}

static void add_other_table(Search *search, const Alternative *other) {
    Spec *spec = spec_copy(search->run, search->given);
    if (other->select)
        spec_set(search->run, spec, "select", other->select, ORIGIN_GUESS);
    if (other->axes)
        spec_set(search->run, spec, "axes", other->axes, ORIGIN_GUESS);
    add_table(search, spec, table_cost(other));
}

/* Texts are told apart by the MIN-K% of their tokens, far more than by the tokens. */
static void add_min_k(Search *search, const ReadOptions *options) {
    const bool are_items = table_exact(search->input, "index") != NULL;
    bool has_tokens = false;
    FOR_EACH(Column *const, column, search->input->columns)
        has_tokens |=
            name_is_log_probability((*column)->name) && (are_items || column_has_lists(*column));
    if (!has_tokens || options->keeps_lists || !files_can_be_read_again(&options->inputs))
        return;
    Spec *spec = spec_copy(search->run, search->given);
    spec_set(search->run, spec, "mink", "20", ORIGIN_GUESS);
    add_table(search, spec, 0);
}

/* Those that are worth drawing, and can be read. */
static size_t count_other_tables(const ReadOptions *options, const Table *input) {
    size_t count = 0;
    FOR_EACH(const Alternative, other, input->choice.others)
        count += !other->is_bookkeeping;
    return count && !options->select && files_can_be_read_again(&options->inputs) ? count : 0;
}

static double share_of(uint64_t some, uint64_t all) {
    return (double)__builtin_popcountll(some) / __builtin_popcountll(all);
}

/* What earlier figures have of a candidate's measures. */
typedef struct {
    uint64_t data, numbers, along, alike; /* each is a part of the one before */
    double times;                         /* that each was shown, on average */
    size_t lookalikes; /* figures with the same keys and statistic, of any measure */
} Shown;

static Shown shown_of(const Search *search, const Candidate *candidate) {
    const uint64_t elsewhere = candidate->table->shown_elsewhere & candidate->measures;
    Shown shown = {elsewhere, .times = share_of(elsewhere, candidate->measures)};
    FOR_EACH(const Chosen, chosen, search->chosen) {
        const Candidate *earlier = &chosen->candidate;
        const bool same_table = earlier->table == candidate->table,
                   same_numbers = earlier->numbers == candidate->numbers,
                   same_x = same_numbers && earlier->along == candidate->along,
                   compares_more = candidate->compared & ~earlier->compared,
                   is_close_up = earlier->plan.measure_panels > MOST_COLUMNS &&
                                 candidate->plan.measure_panels == 1,
                   looks_alike = earlier->plan.kind == candidate->plan.kind && !is_close_up &&
                                 (!same_table || (same_x && !compares_more));
        const uint64_t both = same_table ? earlier->measures & candidate->measures : elsewhere;
        shown.data |= both;
        shown.numbers |= same_numbers ? both : 0;
        shown.along |=
            same_x || (same_numbers && candidate->plan.kind->choice == KIND_heatmap) ? both : 0;
        shown.alike |= looks_alike ? both : 0;
        shown.lookalikes += same_table && same_numbers;
        shown.times += same_table ? share_of(both, candidate->measures) : 0;
    }
    return shown;
}

/* Infinite where it is not worth a place. */
static double cost_after_chosen(const Search *search, const Candidate *candidate) {
    const Shown shown = shown_of(search, candidate);
    const uint64_t all = candidate->measures;
    const double last = search->chosen.items[0].candidate.cost +
                        price(shown.numbers == all ? LAST_ARRANGEMENT : LAST_VIEW);
    const bool is_poor_view = shown.data == all && (candidate->is_minor || candidate->cost > last),
               is_too_early = candidate->detects && !shown.data;
    if (candidate->is_tried || shown.alike == all || is_poor_view || is_too_early)
        return INFINITY;
    return candidate->cost + weigh(DATA_SHOWN, candidate->detects ? 0 : share_of(shown.data, all)) +
           weigh(NUMBERS_SHOWN, share_of(shown.numbers, all)) +
           weigh(SAME_X, share_of(shown.along, all)) + weigh(SHOWN_AGAIN, shown.times) +
           weigh(DATA_SHOWN, candidate->has_failed) + weigh(SAME_LOOK, (double)shown.lookalikes);
}

/* Other tables are read only once one of their figures could be the next. */
static Candidate *next_candidate(Search *search) {
    for (;;) {
        Candidate *best = NULL;
        double least = INFINITY;
        FOR_EACH(Candidate, candidate, search->candidates) {
            const double cost = cost_after_chosen(search, candidate);
            best = cost < least ? candidate : best;
            least = fmin(least, cost);
        }
        const Alternative *others = search->input->choice.others.items;
        if (search->others_read == search->other_tables ||
            table_cost(&others[search->others_read]) >= least)
            return best;
        add_other_table(search, &others[search->others_read++]);
    }
}

static void apply_plan(Run *run, void *context) {
    Chosen *chosen = context;
    const Plan *plan = &chosen->candidate.plan;
    Spec *spec = spec_copy(run, plan->planner->model->spec);
    plan_apply(plan, spec);
    /* Its command will not say what is only a default, so the offer must do without. */
    size_t kept = 0;
    FOR_EACH(const Entry, entry, *spec)
        if (entry->origin != ORIGIN_DEFAULT)
            spec->items[kept++] = *entry;
    spec->count = kept;
    chosen->offer.spec = spec;
}

/* A figure that warns gets a second try, after all that could show its data cleanly. */
static void try_candidate(Search *search, Candidate *candidate, OfferTest test, void *context) {
    const bool is_first = !search->chosen.count,
               is_new =
                   !candidate->is_minor && shown_of(search, candidate).data != candidate->measures;
    const bool may_warn = is_first || (is_new && candidate->has_failed);
    Chosen chosen = {
        *candidate, {search->given, candidate->table->table, NULL, may_warn}, is_first || is_new};
    const bool works =
        (is_first || run_attempt(search->run, apply_plan, &chosen) != ATTEMPT_FAILED) &&
        test(search->run, &chosen.offer, context);
    candidate->is_tried = works || !is_new;
    if (works) {
        PUSH(search->run, search->chosen, chosen);
        remember_numbers(search, candidate);
    }
    /* New data that cannot be drawn is to blame itself, whatever the arrangement. */
    FOR_EACH(Candidate, other, search->candidates) {
        if (!works && is_new && other->table == candidate->table &&
            other->measures == candidate->measures) {
            other->is_tried |= chosen.candidate.has_failed;
            other->has_failed = true;
        }
    }
}

static const char *as_option(Run *run, const char *select) {
    return str_format(run, "what --select %s reads", shell_word(run, select ? select : "."));
}

static Strings list_unshown(const Search *search) {
    Run *run = search->run;
    Strings names = {0};
    FOR_EACH(SearchTable *const, entry, search->tables) {
        const SearchTable *table = *entry;
        const Entry *select = spec_find(table->spec, "select");
        const uint64_t shown = shown_of(search, &(Candidate){table, .measures = UINT64_MAX}).data;
        if (!shown && table->columns.count && select)
            PUSH(run, names, as_option(run, select->text));
        for (size_t i = 0; shown && i < table->columns.count; i++)
            if (!(shown & measure_bit(i)) &&
                !strings_contain(&names, table->names->spellings.items[i].text))
                PUSH(run, names, table->names->spellings.items[i].text);
    }
    const Choice *choice = &search->input->choice;
    for (size_t i = search->others_read; i < choice->others.count; i++)
        PUSH(run, names, as_option(run, choice->others.items[i].select));
    return names;
}

Overview search_figures(Run *run, const Spec *given, const Table *input, OfferTest test,
                        void *context) {
    const ReadOptions *options = &spec_settings(run, given, NULL)->read;
    Search search = {run,
                     given,
                     input,
                     count_other_tables(options, input),
                     .numbers = dictionary_create(run),
                     .keys = dictionary_create(run)};
    add_table(&search, given, 0);
    if (search.candidates.count)
        add_min_k(&search, options);
    Candidate *next = search.candidates.items;
    for (size_t tried = 0; next && tried < MOST_TRIED; tried++) {
        try_candidate(&search, next, test, context);
        const bool has_room = search.chosen.count && search.chosen.count < MAX_OFFERS;
        next = has_room ? next_candidate(&search) : NULL;
    }
    Overview overview = {.unshown = list_unshown(&search)};
    for (int is_new = 1; is_new >= 0; is_new--)
        FOR_EACH(const Chosen, chosen, search.chosen)
            if (chosen->has_new_data == is_new)
                PUSH(run, overview.offers, chosen->offer);
    return overview;
}

static bool leaves_measures_out(const Guesses *guesses) {
    const Model *model = guesses->planner->model;
    FOR_EACH(const Profile, profile, model->profiles)
        if (profile->column->is_unread && !profile->holds_lists)
            return true;
    size_t drawable = variables_beside_measures(model).count > 0;
    FOR_EACH(const Variable, variable, model->variables)
        drawable += worth_is_drawable(variable->worth);
    return (size_t)__builtin_popcountll(guesses->plans.items[0].drawn) < drawable;
}

void note_other_figures(Run *run, const Spec *given, const Guesses *guesses) {
    if (spec_find(given, "y"))
        return;
    /* Tables overlap, and those that only repeat another's numbers get no figure. */
    const ReadOptions *options = &spec_settings(run, given, NULL)->read;
    const size_t tables = count_other_tables(options, guesses->as_read);
    const size_t count = leaves_measures_out(guesses) + (tables + 1) / 2;
    if (count)
        run_note(run, NULL, "not all is drawn; --overview has at least %s",
                 counted(run, count, "other figure"));
}
