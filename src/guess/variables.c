/* Which measures are worth drawing, best first. */
#include "guess/keys.h"

#include "guess/weights.h"

enum { MOST_COMPARED = 16 };

/* Worth adds up from these: a setting or a constant, and a count, a time or a flag. */
static const double LAST_RESORT = 1, DETAIL = 2;

static double plain_worth(void) {
    return DETAIL + price(PLAIN_MEASURE);
}

static double headline_worth(void) {
    return plain_worth() + price(HEADLINE_MEASURE);
}

bool worth_is_main(double worth) {
    return worth >= plain_worth() - price(TELLING_WORD);
}

bool worth_is_drawable(double worth) {
    return worth >= DETAIL - price(TELLING_WORD);
}

double worth_lacking(double worth, double best) {
    const double metric = plain_worth() + price(NAMED_METRIC);
    return fmax(0, fmin(fmax(best, plain_worth()), metric) - worth);
}

/* How surely it holds what --mink scores; 0 if it cannot. The name says more than the lists do. */
static double token_evidence(const Model *model, const Profile *profile) {
    if (!model->settings->transform.scores.count || profile->column->consumed)
        return 0;
    if (profile->holds_lists && profile->whole) /* token ids, or offsets */
        return 0.5;
    const bool is_named = (profile->holds_lists || profile->numeric) &&
                          name_is_log_probability(profile->column->name);
    return 2 * is_named + profile->holds_lists;
}

static double name_worth(const char *name, NameKind kind) {
    const Words words = words_of(slice_of(name));
    if (kind == NAME_DIAGNOSTIC || kind == NAME_TIME ||
        (kind == NAME_SETTING && words_have(&words, LEARNING_RATE_WORDS)) ||
        words_have(&words, SURE_SPREAD_WORDS))
        return DETAIL;
    const int telling = words_have(&words, HELD_OUT_WORDS) + words_have(&words, MEAN_WORDS) +
                        (kind == NAME_SCORE || kind == NAME_MIN_K) +
                        !words_have(&words, LESSER_WORDS);
    return plain_worth() + weigh(NAMED_METRIC, means_main_measure(kind)) +
           weigh(TELLING_WORD, telling);
}

static bool could_be_drawn(const Profile *profile) {
    const NameKind kind = profile->name;
    return profile->numbers && profile->numeric && !profile->given &&
           profile->role >= COLUMN_ATTRIBUTE && profile->role != COLUMN_SPREAD &&
           profile->role != COLUMN_UNUSED && !is_file_column(profile) && kind != NAME_ROW_INDEX &&
           (!means_position(kind) || kind == NAME_TIME);
}

/* An accuracy of 1 at every layer is a result, and so is a level of chance. */
static bool is_flat_result(const Model *model, const Profile *profile) {
    const NameKind kind = profile->name;
    return profile->role == COLUMN_CONSTANT && !profile->column->inherited &&
           !str_starts(profile->column->name, "best") &&
           (kind == NAME_SCORE || kind == NAME_CONTROL || kind == NAME_DELTA_P ||
            (kind == NAME_OTHER && model->settings->panel.stat.stack) ||
            (means_measure(kind) && strstr(profile->column->name, "control")) ||
            model_spread(model, profile->column)->err || model->table->rows == 1);
}

/* A final result, on the last row of a log, is no curve. */
static bool is_lone_value(const Model *model, const Profile *profile) {
    return profile->numbers <= 2 && model->table->rows > 2 * profile->numbers + 2;
}

/* The second of [0.5, 0.02] is likely a deviation, though nothing says so. */
static bool is_spread_of_pair(const Model *model, const Profile *profile) {
    return str_ends(profile->column->name, ".1") && profile != model->profiles.items &&
           str_ends(profile[-1].column->name, ".0") && profile->least >= 0 &&
           2 * profile->most < profile[-1].most;
}

static bool some_name_has(const Model *model, const char *word) {
    FOR_EACH(const Profile, profile, model->profiles) {
        const Words words = words_of(slice_of(profile->column->name));
        if (words_have(&words, word))
            return true;
    }
    return false;
}

/* A band has two edges. Without a "lo", the hi of acc_en and acc_hi is Hindi. */
static bool is_edge_of_band(const Model *model, const Words *words) {
    return words_have(words, "lo|hi") && some_name_has(model, "lo") && some_name_has(model, "hi");
}

static bool is_bookkeeping(const Model *model, const Profile *profile) {
    const Words words = words_of(slice_of(profile->column->name));
    return is_spread_of_pair(model, profile) || is_edge_of_band(model, &words) ||
           (profile->name == NAME_OTHER && profile->whole && words_have(&words, TALLY_WORDS)) ||
           (profile->name != NAME_SCORE && profile->name != NAME_METRIC &&
            looks_designed(model, profile)) ||
           (profile->name == NAME_COUNT && profile->whole &&
            !model_spread(model, profile->column)->err) ||
           (profile->name == NAME_SETTING && !has_position_key(model) &&
            profile->distinct < model->table->rows);
}

static double worth_of(const Model *model, const Profile *profile) {
    const NameKind kind = profile->name;
    if (token_evidence(model, profile) > 0)
        return headline_worth() + token_evidence(model, profile);
    if (!could_be_drawn(profile))
        return 0;
    if ((profile->role != COLUMN_MEASURE && !is_flat_result(model, profile)) ||
        is_lone_value(model, profile) || (profile->texts && !means_measure(kind)))
        return LAST_RESORT + weigh(TELLING_WORD, means_measure(kind) ? 2 : !profile->constant);
    if (kind == NAME_DELTA_P || (kind == NAME_MIN_K && has_position_key(model)))
        return headline_worth();
    /* One yes or no for each point is a flag. */
    const bool is_rate = kind == NAME_SCORE || kind == NAME_METRIC ||
                         (means_measure(kind) && has_repetitions(model));
    if (is_binary(profile))
        return is_rate ? plain_worth() + weigh(NAMED_METRIC, has_position_key(model)) : DETAIL;
    if (is_bookkeeping(model, profile))
        return DETAIL;
    const Spread *spread = model_spread(model, profile->column);
    const bool has_band = spread->err || spread->lo,
               is_flat = profile->constant && kind != NAME_SCORE;
    return name_worth(profile->column->name, kind) + weigh(TELLING_WORD, has_band - is_flat);
}

static int compare_variables(const void *left, const void *right) {
    const Variable *a = left, *b = right;
    if (a->worth != b->worth)
        return a->worth > b->worth ? -1 : 1;
    const size_t a_length = strlen(a->name), b_length = strlen(b->name);
    if (a_length != b_length)
        return a_length < b_length ? -1 : 1;
    return strcmp(a->name, b->name);
}

static bool is_difference(const Model *model, const Variable *of, const Variable *a,
                          const Variable *b) {
    const Profile *profiles = model->profiles.items;
    for (size_t row = 0; row < model->table->rows; row++)
        if (fabs(number_in(&profiles[of->order], row) - number_in(&profiles[a->order], row) +
                 number_in(&profiles[b->order], row)) > 1e-3 * (of->most - of->least))
            return false;
    return of->most - of->least > 0 && b->most > b->least;
}

static size_t count_dots(const char *name) {
    size_t dots = 0;
    for (; *name; name++)
        dots += *name == '.' && is_letter(name[1]);
    return dots;
}

/* Beside mae, per_category.units.mae is a detail. */
static void demote_nested(Variables *variables) {
    size_t least = SIZE_MAX;
    FOR_EACH(const Variable, variable, *variables)
        if (variable->worth >= plain_worth() + price(NAMED_METRIC))
            least = size_min(least, count_dots(variable->name));
    FOR_EACH(Variable, variable, *variables)
        if (least < SIZE_MAX && count_dots(variable->name) > least + 1)
            variable->worth = fmin(variable->worth, DETAIL);
}

/* gap = a - b is also b = a - gap, so of the three the one nearest to zero gives way. */
static void demote_differences(const Model *model, Variables *variables) {
    const size_t count = size_min(variables->count, MOST_COMPARED);
    for (size_t i = 0; i < count * count * count; i++) {
        Variable *of = &variables->items[i / count / count];
        const Variable *a = &variables->items[i / count % count], *b = &variables->items[i % count];
        if (of != a && of != b && a != b && of->worth > plain_worth() &&
            of->worth < headline_worth() && fabs(of->least + of->most) < fabs(b->least + b->most) &&
            is_difference(model, of, a, b))
            of->worth = plain_worth();
    }
}

Variables variables_of(const Model *model, const Measures *measures) {
    Run *run = model->run;
    Variables variables = {0};
    Dictionary *names = dictionary_create(run);
    for (size_t i = 0; i < measures->count; i++) {
        const Measure *measure = &measures->items[i];
        const Profile *profile = model_profile(model, measure->column);
        const Code code = dictionary_intern(run, names, slice_of(measure->variable));
        if (code == variables.count)
            PUSH(run, variables,
                 (Variable){measure->variable, measure->item, INFINITY, -INFINITY,
                            name_worth(measure->variable, name_kind(measure->variable)), true,
                            .order = i});
        Variable *variable = &variables.items[code];
        variable->least = fmin(variable->least, profile->least);
        variable->most = fmax(variable->most, profile->most);
        variable->is_binary &= is_binary(profile);
    }
    return variables;
}

/* One for each column that could be drawn and is not among the model's `measures`, best first. */
static Variables variables_unstacked(const Model *model) {
    Variables variables = {0};
    FOR_EACH(const Profile, profile, model->profiles) {
        const char *name = profile->column->name;
        const double worth =
            profile->is_stacked || profile->is_operand ? 0 : worth_of(model, profile);
        if (worth > 0)
            PUSH(model->run, variables,
                 (Variable){name, name, profile->least, profile->most, worth, is_binary(profile),
                            profile->constant && profile->name == NAME_CONTROL,
                            .order = (size_t)(profile - model->profiles.items)});
    }
    demote_nested(&variables);
    SORT(variables, compare_variables);
    demote_differences(model, &variables);
    SORT(variables, compare_variables);
    return variables;
}

void find_variables(Model *model) {
    model->variables =
        model->measures.count ? variables_of(model, &model->measures) : variables_unstacked(model);
    if (!model->settings->mapping.y)
        SORT(model->variables, compare_variables);
}

Variables variables_beside_measures(const Model *model) {
    const Variables others = model->measures.count ? variables_unstacked(model) : (Variables){0};
    return others.count && worth_is_drawable(others.items[0].worth) ? others : (Variables){0};
}

static bool worth_is_about(double worth, double best) {
    if (best >= headline_worth() || !worth_is_drawable(best))
        return worth == best;
    return worth_is_main(best) ? worth_is_main(worth) : worth_is_drawable(worth);
}

Variables variables_foremost(const Model *model, Variables variables) {
    if (model->settings->mapping.y)
        return variables;
    /* Two axes are all that a panel has. */
    if (model->settings->mapping.y2)
        variables.count = 1;
    while (!worth_is_about(variables.items[variables.count - 1].worth, variables.items[0].worth))
        variables.count--;
    return variables;
}
