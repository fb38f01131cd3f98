/* The readings of one table, and the plans of each. */
#include "guess/search/search.h"

#include "guess/keys.h"
#include "guess/weights.h"

/* A later figure has few panels, so that it can be read at the overview's size. */
enum { LATER_PANELS = 6, MOST_PAGES = 8, MOST_PLANS = 150, MOST_RECAST = 3, LONGEST_CURVE = 200 };

/* Each reading looks at every column anew, which is too slow for a table of thousands. */
enum { MOST_COLUMNS_REREAD = 500 };

typedef struct {
    SearchTable *table;
    Candidates *candidates;
    const Planner *first; /* of the reading that assumes nothing */
    Spec *spec;
    double cost;
    size_t most_plans; /* of each planner */
} Reading;

/* The bits of a candidate's `compared`: measures share a panel, unlike ones do, and the keys. */
enum { MEASURES_SHARE = 1, UNLIKE_SHARE = 2, FIRST_KEY = 4, KEY_BITS = 62 };

/* A bit for each of those keys that varies. */
static uint64_t key_bits(const Reading *reading, const Planner *planner, KeySet set) {
    uint64_t bits = 0;
    FOR_EACH(const Key, key, planner->keys) {
        if (!(set & key->bit) || key->profile->constant || key->is_variable)
            continue;
        const Slice name = slice_of(key->profile->column->name);
        const Code code = dictionary_intern(planner->model->run, reading->table->keys, name);
        bits |= (uint64_t)FIRST_KEY << code % KEY_BITS;
    }
    return bits;
}

static uint64_t sharing_bits(const Plan *plan) {
    const Key *names = plan->planner->variable_key;
    if (names ? plan->placed[PLACE_PANEL] & names->bit : plan->split == SPLIT_APART)
        return 0;
    return MEASURES_SHARE | (names || plan->planner->joins_quantities ? UNLIKE_SHARE : 0);
}

static uint64_t register_measure(SearchTable *table, const Model *model, const Variable *variable) {
    const Code code = dictionary_intern(model->run, table->names, slice_of(variable->name));
    if (code == table->columns.count)
        PUSH(model->run, table->columns, model_column_of(model, variable));
    return measure_bit(code);
}

static Candidate candidate_of(const Reading *reading, const Plan *plan) {
    const Planner *planner = plan->planner;
    const Model *model = planner->model;
    Candidate candidate = {reading->table, *plan, .cost = reading->cost + plan->cost};
    double worth = 0;
    for (size_t i = 0; i < planner->variables.count; i++) {
        const Variable *variable = &planner->variables.items[i];
        if (!(plan->drawn >> i & 1))
            continue;
        candidate.measures |= register_measure(reading->table, model, variable);
        worth = fmax(worth, variable->worth);
    }
    const double best = reading->first->model->variables.items[0].worth;
    candidate.cost += weigh(LESSER_MEASURE, worth_lacking(worth, best));
    candidate.detects = is_detecting(model) && !is_detecting(reading->first->model);
    candidate.is_minor = !worth_is_main(worth) && worth < best;
    const size_t room = size_min(LATER_PANELS, reading->first->variables.count),
                 drawn = size_min(room, (size_t)__builtin_popcountll(candidate.measures));
    candidate.cost += weigh(FEW_MEASURES, 1 - (double)drawn / (double)room);
    /* Lines, bars and cells all show means. */
    const KindChoice kind = plan->kind->choice;
    const bool shows_means = kind == KIND_line || kind == KIND_bar || kind == KIND_heatmap;
    const uint64_t statistic = shows_means ? 0 : kind;
    const KeySet along = plan->placed[PLACE_X];
    candidate.numbers = hash_combine(key_bits(reading, planner, keys_shown(plan)),
                                     2 * statistic + is_detecting(model));
    candidate.compared =
        key_bits(reading, planner, along | plan->placed[PLACE_SERIES]) | sharing_bits(plan);
    candidate.along = kind == KIND_heatmap ? 0 : key_bits(reading, planner, along);
    return candidate;
}

/* Returns the variables that the best plan draws. */
static uint64_t add_plans(const Reading *reading, const Planner *planner) {
    const Plans plans = plans_rank(planner, price(LAST_VIEW));
    for (size_t i = 0; i < size_min(plans.count, reading->most_plans); i++)
        if (!i || !plan_is_filler(&plans.items[i], plans.items))
            PUSH(planner->model->run, *reading->candidates, candidate_of(reading, &plans.items[i]));
    return plans.count ? plans.items[0].drawn : UINT64_MAX;
}

/* ref_old and ref_new may be there to be compared, though nothing says that they have one unit. */
static void add_like_names(const Reading *reading, const Planner *planner) {
    const Variables *variables = &planner->variables;
    bool is_grouped[MOST_VARIABLES] = {0};
    for (size_t i = 0, groups = 0; i < variables->count && groups < MOST_PAGES; i++) {
        if (is_grouped[i])
            continue;
        Variables alike = {0};
        for (size_t j = i; j < variables->count; j++) {
            if (variables_begin_alike(&variables->items[i], &variables->items[j])) {
                is_grouped[j] = true;
                PUSH(planner->model->run, alike, variables->items[j]);
            }
        }
        groups += alike.count > 1;
        if (alike.count > 1)
            add_plans(reading, planner_for(planner, alike, 1, true));
    }
}

static void add_each_quantity(const Reading *reading, const Planner *planner) {
    for (size_t quantity = 0; quantity < MOST_PAGES; quantity++) {
        Variables alike = {0};
        FOR_EACH(const Variable, variable, planner->variables)
            if (variable->quantity == quantity)
                PUSH(planner->model->run, alike, *variable);
        if ((alike.count > 1 || !quantity) && alike.count < planner->variables.count)
            add_plans(reading, planner_for(planner, alike, LATER_PANELS, false));
    }
    Variables shares = {0};
    FOR_EACH(const Variable, variable, planner->variables)
        if (variable_is_share(variable))
            PUSH(planner->model->run, shares, *variable);
    if (shares.count > 1)
        add_plans(reading, planner_for(planner, shares, 1, true));
}

/* Page after page, until each measure is on one. */
static void add_pages(const Reading *reading, const Planner *planner) {
    const Model *model = planner->model;
    uint64_t drawn = add_plans(reading, planner);
    if (model->settings->mapping.y || model->settings->read.keeps_lists)
        return;
    add_each_quantity(reading, planner);
    add_like_names(reading, planner);
    Variables left = model->variables;
    for (size_t page = 1; page < MOST_PAGES; page++) {
        Variables rest = {0};
        for (size_t i = 0; i < left.count; i++)
            if (i >= planner->variables.count || !(drawn >> i & 1))
                PUSH(model->run, rest, left.items[i]);
        left = rest;
        if (!left.count || !worth_is_drawable(left.items[0].worth))
            return;
        planner = planner_for(planner, variables_foremost(model, left), LATER_PANELS, false);
        drawn = add_plans(reading, planner);
    }
}

static void read_as(Run *run, void *context) {
    Reading *reading = context;
    const Table *table = prepare_for(run, reading->spec, reading->table->table);
    const Planner *planner = infer_guesses(run, reading->spec, table).planner;
    if (!reading->first)
        reading->first = planner;
    add_pages(reading, planner);
}

/* `options` are pairs of a name and a value, and then NULL. They never replace a given one. */
static void assume(const Reading *plain, double cost, const char *const *options) {
    Run *run = plain->first->model->run;
    Reading reading = *plain;
    reading.spec = spec_copy(run, plain->spec);
    reading.cost += cost;
    reading.most_plans = str_equal(options[0], "y") ? MOST_PLANS : 1;
    for (; *options; options += 2) {
        if (!spec_find(plain->spec, options[0]))
            spec_set(run, reading.spec, options[0], options[1], ORIGIN_GUESS);
        else if (!str_equal(options[0], "y"))
            return;
    }
    if (reading.spec->count > plain->spec->count)
        run_attempt(run, read_as, &reading);
}

#define ASSUME(reading, cost, ...) assume(reading, cost, (const char *const[]){__VA_ARGS__, NULL})

static const char *as_list(const Model *model, Variables variables, size_t most) {
    Strings items = {0};
    for (size_t i = 0; i < size_min(variables.count, most); i++)
        PUSH(model->run, items, variables.items[i].option);
    return list_join(model->run, &items);
}

static bool may_be_result(const Model *model, const Profile *key) {
    return is_condition(key) && key->numeric && !key->given && !means_key(key->name) &&
           recurs(key) && !has_position_key(model) &&
           (is_binary(key) || means_measure(key->name) || model->keys.count == 1) &&
           !only_counts(model, key);
}

/* A class of 0 and 1 may be a result, and so may lists, and the columns beside a family. */
static void assume_other_measures(const Reading *plain) {
    const Model *model = plain->first->model;
    const Variables others = variables_beside_measures(model);
    if (others.count)
        ASSUME(plain, 0, "y", as_list(model, variables_foremost(model, others), LATER_PANELS));
    size_t count = 0;
    FOR_EACH(const Profile, profile, model->profiles) {
        const bool is_lists = holds_lists_to_draw(profile->column) && !profile->whole;
        if ((is_lists || may_be_result(model, profile)) && count++ < MOST_RECAST)
            ASSUME(plain, price(is_lists ? OTHER_VIEW : DOUBTFUL_KEY), "y", profile->column->name);
    }
}

/* Rows with no axis of their own are either a curve or samples. */
static void assume_other_rows(const Reading *plain) {
    const Model *model = plain->first->model;
    bool runs_along_rows = false;
    FOR_EACH(Profile *const, key, model->keys)
        runs_along_rows |=
            (*key)->role == COLUMN_AXIS && !means_position((*key)->name) &&
            ((*key)->name == NAME_ROW_INDEX || (*key)->distinct == model->table->rows);
    const Profile *index = model_exact(model, "index");
    if (runs_along_rows)
        ASSUME(plain, price(OTHER_VIEW), "kind", "box");
    else if (!has_position_key(model) &&
             (index ? recurs(index) : !model->keys.count && model->table->rows <= LONGEST_CURVE))
        ASSUME(plain, price(NOISY_AXIS), "x", "index", "y", as_list(model, model->variables, 1));
}

/* Scores that point the other way get their own figure, so that their AUROC is not turned over. */
static void assume_detection(const Reading *plain) {
    const Model *model = plain->first->model;
    const Detection detection = detection_find(model);
    for (size_t i = 0; i < COUNT_OF(detection.scores) && detection.scores[i].count; i++) {
        const char *scores = as_list(model, detection.scores[i], LATER_PANELS),
                   *positive = detection.positive,
                   *if_low = detection.is_low == !i ? "positive-scores" : NULL;
        ASSUME(plain, 0, "kind", "roc", "y", scores, "positive", positive, if_low, "low");
        ASSUME(plain, 0, "estimator", "auroc", "y", scores, "positive", positive, if_low, "low");
    }
}

void candidates_add(Run *run, SearchTable *table, Candidates *candidates) {
    Reading plain = {table, candidates, .spec = spec_copy(run, table->spec), table->cost,
                     MOST_PLANS};
    if (run_attempt(run, read_as, &plain) == ATTEMPT_FAILED)
        return;
    const Model *model = plain.first->model;
    if (model->profiles.count > MOST_COLUMNS_REREAD)
        return;
    if (!model->settings->mapping.y && !model->settings->read.keeps_lists) {
        FOR_EACH(const Variable, variable, model->variables)
            register_measure(table, model, variable);
        assume_other_measures(&plain);
    }
    assume_other_rows(&plain);
    if (!plain.first->has_samples || model->variables.items[0].is_binary || is_detecting(model))
        return;
    assume_detection(&plain);
    if (has_position_key(model))
        return;
    const double boxes = price(SLOTS) + price(OTHER_VIEW);
    ASSUME(&plain, boxes, "kind", "hist", "y", as_list(model, model->variables, 1));
    if (variables_foremost(model, model->variables).count > 1 && !model->measures.count &&
        !model->variables.items[1].is_binary)
        ASSUME(&plain, boxes, "kind", "scatter", "x", model->variables.items[1].name, "y",
               as_list(model, model->variables, 1));
}
