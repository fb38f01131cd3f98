/* What readers ask of guessing: above all, which columns a figure can do without. */
#include "guess/guess.h"

#include "guess/json/path.h"
#include "guess/steps.h"

enum { MANY_VALUES = 256 };

/* Whether it is sure to be no condition and no id, whatever rows follow. */
static bool holds_measurements(const Profile *profile) {
    const bool has_many = profile->column->plain || !recurs(profile) ||
                          (means_measure(profile->name) && profile->distinct > MANY_VALUES);
    return (profile->role == COLUMN_MEASURE || profile->role == COLUMN_SPREAD) && has_many &&
           !profile->whole && !means_key(profile->name);
}

static bool holds_free_text(const Profile *profile) {
    return profile->role == COLUMN_REPLICATE && !profile->numeric && !recurs(profile) &&
           profile->name != NAME_SEED && profile->name != NAME_TIMESTAMP;
}

static bool continues_name(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

/* Any option may name a column, as --where 'kl<2' and --derive 'bits=kl*1.44' name kl. */
static bool is_mentioned(const Spec *spec, const char *name) {
    FOR_EACH(const Entry, entry, *spec) {
        const char *text = entry->text;
        for (const char *at = text; *name && (at = strcasestr(at, name)); at++)
            if ((at == text || !continues_name(at[-1])) && !continues_name(at[strlen(name)]))
                return true;
    }
    return false;
}

/* For each column, whether the options name it or any guess may draw it. */
static bool *find_wanted(const Planner *planner, const Spec *given) {
    const Model *model = planner->model;
    const Profile *profiles = model->profiles.items;
    bool *is_wanted = NEW_ARRAY(model->run, bool, model->profiles.count);
    for (size_t i = 0; i < model->profiles.count; i++) {
        const Column *column = profiles[i].column;
        is_wanted[i] = profiles[i].given || profiles[i].is_operand || column->consumed ||
                       is_mentioned(given, column->name) ||
                       is_mentioned(model->spec, column->name) ||
                       dictionary_find(planner->names, slice_of(column->name)) != NO_CODE;
    }
    for (size_t i = 0; i < model->measures.count; i++)
        is_wanted[model_profile(model, model->measures.items[i].column) - profiles] = true;
    const bool bands_are_named = model->settings->panel.stat.err || model->settings->panel.stat.lo;
    for (size_t i = 0; i < model->profiles.count; i++) {
        const Profile *owner = model_profile(model, model->spreads[i].owner);
        is_wanted[i] |= profiles[i].role == COLUMN_SPREAD &&
                        (bands_are_named || !owner || is_wanted[owner - profiles]);
    }
    return is_wanted;
}

/* Most large tables have one measure and a few labels, and so nothing to spare. */
static bool may_have_spare(const Table *head) {
    size_t measures = 0;
    for (size_t i = 0; i < head->columns.count; i++) {
        const Column *column = head->columns.items[i];
        const bool has_many_texts =
            2 * column->dictionary->spellings.count > head->rows && column_is_mostly_text(column);
        measures += column->fractional_spellings > 0;
        if (measures > 1 || has_many_texts || column_has_lists(column))
            return true;
    }
    return false;
}

static SpareColumns find_spare_columns(Run *run, const Spec *given, const Table *head) {
    if (!may_have_spare(head))
        return (SpareColumns){{0}};
    /* The rows that --where keeps may all be still to come. */
    Spec *spec = spec_copy(run, given);
    spec_remove(spec, "where");
    const Settings *settings = spec_settings(run, spec, NULL);
    const Strings named = read_options_of(run, spec_settings(run, given, NULL)).wanted;
    const Table *table = prepare_table(run, head, settings, &named);
    const Planner *planner = infer_guesses(run, spec, table).planner;
    const Profiles *profiles = &planner->model->profiles;
    bool *is_wanted = find_wanted(planner, given);
    FOR_EACH(const Table *const, joined, head->joins)
        for (size_t i = 0; i < profiles->count; i++)
            is_wanted[i] |= table_find(*joined, profiles->items[i].column->name) != NULL;
    /* Among the few rows that a filter may leave, any text can be a label and any measure the best.
     * And a scatter takes its first measures only while no layer or step varies much. */
    const bool is_filtered = spec_find(given, "where"),
               y_is_settled =
                   settings->mapping.y || (!is_filtered && !planner->model->settings->mapping.y);
    SpareColumns spare = {{0}};
    bool has_witness = false;
    for (size_t i = 0; i < profiles->count; i++) {
        const Profile *profile = &profiles->items[i];
        const bool is_measure = profile->role == COLUMN_MEASURE;
        if (!is_wanted[i] && !is_filtered && holds_free_text(profile))
            PUSH(run, spare.free_texts, profile->column->name);
        if (is_wanted[i] || !y_is_settled || !(profile->holds_lists || holds_measurements(profile)))
            continue;
        /* One other measure stays, by which the checks know the rows of a restarted log. */
        if (has_witness || !is_measure)
            PUSH(run, spare.unused, profile->column->name);
        has_witness |= is_measure && !profile->missing;
    }
    return spare;
}

ReadOptions read_options_of(Run *run, const Settings *settings) {
    static const Guesser guesser = {json_choose, find_spare_columns};
    ReadOptions options = settings->read;
    options.guesser = &guesser;
    Strings made = {0};
    FOR_EACH(const Copies, copies, settings->prepare.copies)
        PUSH(run, made, copies->column);
    FOR_EACH(const Condition, split, settings->prepare.split)
        add_pattern_names(run, split->operand, &made);
    FOR_EACH(const char *const, text, settings->prepare.derive) {
        const Expression expression = expression_parse(run, *text);
        PUSH(run, made, expression.name);
        FOR_EACH(const Step, step, expression.steps)
            if (step->kind == STEP_COLUMN)
                PUSH(run, options.wanted, step->column);
    }
    /* --relative-x needs a line's depth from the files that are cut off too. */
    FOR_EACH(const Condition, condition, settings->prepare.where)
        if (!strings_contain(&made, condition->column) && !settings->transform.relative_x)
            PUSH(run, options.early, *condition);
    return options;
}

const Table *prepare_for(Run *run, const Spec *spec, const Table *input) {
    const Settings *settings = spec_settings(run, spec, NULL);
    const Strings wanted = read_options_of(run, settings).wanted;
    return prepare_table(run, input, settings, &wanted);
}
