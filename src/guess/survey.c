#include "guess/survey.h"

#include "base/message.h"
#include "guess/mapping.h"
#include "table/words.h"

enum { MOST_CHOICES = 5, FEW_LABELS = 40 };

Survey survey_begin(Run *run, const Table *table, const Spec *spec) {
    Survey survey = {.run = run,
                     .table = table,
                     .spec = spec,
                     .settings = spec_settings(run, spec, NULL),
                     .profiles = profiles_of(run, table)};
    survey.spreads = spreads_find(run, &survey.profiles);
    return survey;
}

static void claim(Survey *survey, const char *name, Use use) {
    Profile *profile =
        name ? profile_for(&survey->profiles, table_find(survey->table, name)) : NULL;
    if (profile && profile->use == USE_OPEN)
        profile->use = use;
}

static void claim_all(Survey *survey, Strings names, Use use) {
    for (size_t i = 0; i < names.count; i++)
        claim(survey, names.items[i], use);
}

/* Names that are no column yet may become one when a wide table is melted. */
static void rule_named(Survey *survey) {
    const Settings *settings = survey->settings;
    const char *const groups[] = {settings->color, settings->dash, settings->marker,
                                  settings->panel, settings->row,  settings->col};
    claim(survey, settings->x, USE_X);
    claim_all(survey, series_names(survey->run, survey->table, settings), USE_GROUP);
    claim_all(survey, split_names(survey->run, settings), USE_GROUP);
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        claim(survey, groups[i], USE_GROUP);
    claim(survey, settings->unit, USE_REPLICATE);
    claim_all(survey, pool_names(survey->run, survey->table, settings), USE_POOLED);
    claim(survey, settings->lo, USE_SPREAD);
    claim(survey, settings->hi, USE_SPREAD);
    claim(survey, settings->err, USE_SPREAD);
}

static bool is_free_text(const Survey *survey, const Profile *profile) {
    const Words words = words_of(slice_of(profile->column->name));
    if (profile->numeric || profile->constant || profile->name == NAME_MODEL ||
        name_is_position(profile->column->name))
        return false;
    return profile->holds_sentences || profile->name == NAME_TIMESTAMP ||
           words_spell(&words, "text|sentence|statement|passage|response|completion|generation") ||
           (profile->distinct > FEW_LABELS && 2 * profile->distinct > survey->table->rows &&
            !str_equal(profile->column->name, "file"));
}

static void rule_replicates(Survey *survey) {
    const bool scores_tokens = survey->settings->mink > 0 && survey->settings->unit;
    for (size_t i = 0; i < survey->profiles.count; i++) {
        Profile *profile = &survey->profiles.items[i];
        if (profile->use != USE_OPEN || profile->holds_lists)
            continue;
        const bool is_token = scores_tokens && name_is_token_position(profile->column->name) &&
                              profile->name != NAME_METRIC;
        if (!is_token && (profile->name == NAME_SEED || profile->name == NAME_SAMPLE))
            profile->use = USE_REPLICATE;
        else if (is_token || is_free_text(survey, profile))
            profile->use = USE_FREE_TEXT;
    }
}

static void rule_spreads(Survey *survey) {
    for (size_t i = 0; i < survey->profiles.count; i++) {
        Profile *profile = &survey->profiles.items[i];
        if (profile->use == USE_OPEN && spread_owner(&survey->spreads, profile->column))
            profile->use = USE_SPREAD;
    }
}

static void rule_left_out(Survey *survey) {
    for (size_t i = 0; i < survey->profiles.count; i++) {
        Profile *profile = &survey->profiles.items[i];
        if (profile->use == USE_OPEN && profile->column->consumed)
            profile->use = USE_CONSUMED;
        else if (profile->use == USE_OPEN && profile->constant)
            profile->use = USE_CONSTANT;
    }
}

bool survey_could_be_y(const Profile *profile) {
    const NameKind name = profile->name;
    const bool is_clock = name == NAME_TIMESTAMP || (name == NAME_TIME && profile->least > 1e9);
    return (profile->use == USE_OPEN || profile->use == USE_CONSTANT) && profile->numeric &&
           profile->numbers > 0 && !is_clock && name != NAME_ROW_INDEX && name != NAME_MODEL;
}

bool survey_has_other_y(const Survey *survey, const Profile *except) {
    for (size_t i = 0; i < survey->profiles.count; i++) {
        const Profile *profile = &survey->profiles.items[i];
        if (profile != except &&
            (profile->use == USE_Y || (survey->settings->mink > 0 && profile->holds_lists) ||
             (survey_could_be_y(profile) && (!profile->constant || profile->name >= NAME_DELTA_P))))
            return true;
    }
    return false;
}

ColumnList survey_line_columns(const Survey *survey) {
    ColumnList columns = profiles_in_use(survey->run, &survey->profiles, USE_GROUP);
    const ColumnList conditions = profiles_in_use(survey->run, &survey->profiles, USE_CONDITION);
    columns_add_all(survey->run, &columns, &conditions);
    return columns;
}

_Noreturn void survey_refuse(const Survey *survey, const char *problem, const Strings *choices) {
    Run *run = survey->run;
    Buffer hint = {0};
    buffer_add_text(run, &hint,
                    choices->count ? "choose, as with"
                                   : "--columns lists the columns; name two with -x and -y");
    for (size_t i = 0; i < size_min(choices->count, MOST_CHOICES); i++)
        buffer_format(run, &hint, "\n%s %s", spec_as_command(run, survey->spec), choices->items[i]);
    fail_data(run, survey->table->name, hint.items, "%s", problem);
}

/* Each rule sees only the columns that the rules before it left open. What is open after the
 * last is numeric, varies, and is where y comes from. */
static void (*const RULES[])(Survey *) = {
    rule_named,      /* what the command says */
    rule_replicates, /* seeds, samples, ids and free text */
    rule_spreads,    /* acc_std beside acc */
    rule_x,          /* a layer, else a step, else the likeliest position */
    rule_left_out,   /* constants, and what --derive consumed */
    rule_conditions, /* text, and numbers that recur at every x */
};

void survey_assign(Survey *survey, const ColumnList *values) {
    for (size_t i = 0; i < values->count; i++)
        profile_for(&survey->profiles, values->items[i])->use = i == 0 ? USE_Y : USE_SPREAD;
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        RULES[i](survey);
}
