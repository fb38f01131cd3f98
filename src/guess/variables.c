/* Which measures are worth drawing, best first. */
#include "guess/keys.h"

#include "table/names.h"

enum { MOST_COMPARED = 16 };

/* Measures below WORTH_PLAIN are drawn only where there are no better. */
static const double WORTH_HEADLINE = 8, WORTH_MIN_K = 5, WORTH_METRIC = 4, WORTH_PLAIN = 3,
                    WORTH_DETAIL = 2, WORTH_LAST_RESORT = 1, NUDGE = 0.2;

/* How surely it holds what --mink scores; 0 if it cannot. The name says more than the lists do. */
static double token_evidence(const Model *model, const Profile *profile) {
    if (!model->settings->transform.mink.count || profile->column->consumed)
        return 0;
    if (profile->holds_lists && profile->whole) /* token ids, or offsets */
        return NUDGE;
    const bool is_named = (profile->holds_lists || profile->numeric) &&
                          name_is_log_probability(profile->column->name);
    return 2 * is_named + profile->holds_lists;
}

static double name_worth(const char *name, NameKind kind) {
    const Words words = words_of(slice_of(name));
    if (kind == NAME_DIAGNOSTIC || kind == NAME_TIME ||
        (kind == NAME_SETTING && words_have(&words, "lr|learning")) ||
        words_have(&words, "std|sd|sem|stderr|ci|ci95|lo|hi"))
        return WORTH_DETAIL;
    return (kind == NAME_MIN_K                            ? WORTH_MIN_K
            : means_measure(kind) && kind != NAME_CONTROL ? WORTH_METRIC
                                                          : WORTH_PLAIN) +
           NUDGE * (words_have(&words, "test|val|valid|dev|eval|heldout|cv") +
                    words_have(&words, "mean|avg") + (kind == NAME_SCORE) +
                    !words_have(
                        &words,
                        "train|best|median|min|max|abs|random|baseline|control|precision|recall"));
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

static double worth_of(const Model *model, const Profile *profile) {
    const NameKind kind = profile->name;
    if (profile->is_operand)
        return 0;
    if (token_evidence(model, profile) > 0)
        return WORTH_HEADLINE + token_evidence(model, profile);
    if (!profile->numbers || !profile->numeric || profile->given ||
        profile->role < COLUMN_ATTRIBUTE || profile->role == COLUMN_SPREAD ||
        profile->role == COLUMN_UNUSED || is_file_column(profile) || kind == NAME_ROW_INDEX ||
        means_position(kind) > (kind == NAME_TIME))
        return 0;
    const bool is_result = profile->role == COLUMN_MEASURE ||
                           (profile->role == COLUMN_CONSTANT && !profile->column->inherited &&
                            !str_starts(profile->column->name, "best") &&
                            (kind == NAME_SCORE || kind == NAME_CONTROL || kind == NAME_DELTA_P ||
                             (kind == NAME_OTHER && model->settings->panel.stat.stack) ||
                             (means_measure(kind) && strstr(profile->column->name, "control")) ||
                             model_spread(model, profile->column)->err || model->table->rows == 1));
    if (!is_result || is_lone_value(model, profile) || (profile->texts && !means_measure(kind)))
        return WORTH_LAST_RESORT + NUDGE * (means_measure(kind) ? 2 : !profile->constant);
    if (kind == NAME_DELTA_P || (kind == NAME_MIN_K && has_position_key(model)))
        return WORTH_HEADLINE;
    const Spread *spread = model_spread(model, profile->column);
    if (is_spread_of_pair(model, profile))
        return WORTH_DETAIL;
    if (is_binary(profile) && !profile->constant)
        return !means_measure(kind)      ? WORTH_DETAIL
               : has_position_key(model) ? WORTH_METRIC
                                         : WORTH_PLAIN;
    if ((kind == NAME_COUNT && profile->whole && !spread->err) ||
        (kind == NAME_SETTING && !has_position_key(model) &&
         profile->distinct < model->table->rows))
        return WORTH_DETAIL;
    return name_worth(profile->column->name, kind) + NUDGE * (spread->err || spread->lo) -
           (profile->constant && kind != NAME_SCORE ? NUDGE : 0);
}

static int compare_variables(const void *left, const void *right) {
    const Variable *a = left, *b = right;
    if (a->worth != b->worth)
        return a->worth > b->worth ? -1 : 1;
    const size_t a_length = strlen(a->name), b_length = strlen(b->name);
    return a_length != b_length ? (a_length < b_length ? -1 : 1) : strcmp(a->name, b->name);
}

static void sort_variables(Variables *variables) {
    SORT(*variables, compare_variables);
}

static bool is_difference(const Model *model, const Variable *of, const Variable *a,
                          const Variable *b) {
    const Column *columns[] = {model->table->columns.items[of->order],
                               model->table->columns.items[a->order],
                               model->table->columns.items[b->order]};
    for (size_t row = 0; row < model->table->rows; row++)
        if (fabs(column_cell(columns[0], row).number - column_cell(columns[1], row).number +
                 column_cell(columns[2], row).number) > 1e-3 * (of->most - of->least))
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
    for (size_t i = 0; i < variables->count; i++)
        if (variables->items[i].worth >= WORTH_METRIC)
            least = size_min(least, count_dots(variables->items[i].name));
    for (size_t i = 0; least < SIZE_MAX && i < variables->count; i++)
        if (count_dots(variables->items[i].name) > least + 1)
            variables->items[i].worth = fmin(variables->items[i].worth, WORTH_DETAIL);
}

/* gap = a - b is also b = a - gap, so of the three the one nearest to zero gives way. */
static void demote_differences(const Model *model, Variables *variables) {
    const size_t count = size_min(variables->count, MOST_COMPARED);
    for (size_t i = 0; i < count * count * count; i++) {
        Variable *of = &variables->items[i / count / count];
        const Variable *a = &variables->items[i / count % count], *b = &variables->items[i % count];
        if (of != a && of != b && a != b && of->worth > WORTH_PLAIN && of->worth < WORTH_HEADLINE &&
            fabs(of->least + of->most) < fabs(b->least + b->most) && is_difference(model, of, a, b))
            of->worth = WORTH_PLAIN;
    }
    sort_variables(variables);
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

void find_variables(Model *model) {
    Variables *variables = &model->variables;
    *variables = variables_of(model, &model->measures);
    if (model->settings->mapping.y)
        return;
    for (size_t i = 0; !model->measures.count && i < model->profiles.count; i++) {
        const Profile *profile = &model->profiles.items[i];
        const char *name = profile->column->name;
        const Variable variable = {name,
                                   name,
                                   profile->least,
                                   profile->most,
                                   worth_of(model, profile),
                                   is_binary(profile),
                                   profile->constant && profile->name == NAME_CONTROL,
                                   .order = i};
        if (variable.worth > 0)
            PUSH(model->run, *variables, variable);
    }
    demote_nested(variables);
    sort_variables(variables);
    if (!model->measures.count)
        demote_differences(model, variables);
    const double best = variables->count ? variables->items[0].worth : 0;
    const double least = best >= WORTH_HEADLINE ? best
                         : best >= WORTH_PLAIN  ? WORTH_PLAIN - NUDGE
                         : best >= WORTH_DETAIL ? WORTH_DETAIL - NUDGE
                                                : best;
    while (variables->count && variables->items[variables->count - 1].worth < least)
        variables->count--;
    /* Two axes are all that a panel has. */
    if (model->settings->mapping.y2)
        variables->count = size_min(variables->count, 1);
}
