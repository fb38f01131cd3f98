/* Which column is x. */
#include "guess/survey.h"

#include "base/pattern.h"
#include "base/wording.h"
#include "table/groups.h"

typedef bool (*Test)(const Survey *survey, const Profile *profile);

static bool is_setting(const Survey *survey, const Profile *profile) {
    return profile->texts == 0 && profile->name < NAME_DELTA_P && profile->name != NAME_TIMESTAMP &&
           profile->name != NAME_MODEL && survey_has_other_y(survey, profile);
}

/* A number that the text columns settle, as a model settles its size, only describes them. */
static bool describes_labels(const Survey *survey, const Profile *profile) {
    ColumnList labels = profiles_in_use(survey->run, &survey->profiles, USE_GROUP);
    for (size_t i = 0; i < survey->profiles.count; i++) {
        const Profile *other = &survey->profiles.items[i];
        if (other->use == USE_OPEN && !other->numeric && !other->holds_lists &&
            2 * other->singletons < other->distinct)
            PUSH(survey->run, labels, other->column);
    }
    return !groups_vary_by(survey->run, &labels, profile->column);
}

static bool recurs(const Survey *survey, const Profile *profile) {
    return is_setting(survey, profile) && 2 * profile->singletons < profile->distinct &&
           !describes_labels(survey, profile);
}

static bool rises(const Profile *profile) {
    for (size_t row = 1; row < column_length(profile->column); row++)
        if (!(column_cell(profile->column, row).number >
              column_cell(profile->column, row - 1).number))
            return false;
    return true;
}

static bool counts_steps(const Survey *survey, const Profile *profile) {
    return is_setting(survey, profile) && profile->whole &&
           name_mentions_step(profile->column->name) && rises(profile);
}

static bool is_text(const Survey *survey, const Profile *profile) {
    (void)survey;
    return !profile->numeric && !profile->holds_lists;
}

/* Where rows have labels of their own, the row number that pandas saved is not what they vary by.
 */
static bool is_index(const Survey *survey, const Profile *profile) {
    for (size_t i = 0; i < survey->profiles.count; i++) {
        const Profile *other = &survey->profiles.items[i];
        if (other->use == USE_OPEN && !other->constant && is_text(survey, other) &&
            !name_holds_tokens(other->column->name))
            return false;
    }
    return is_setting(survey, profile) && profile->whole &&
           (profile->name == NAME_ROW_INDEX || rises(profile));
}

static bool is_sweep(const Survey *survey, const Profile *profile) {
    const bool leads =
        profile == survey->profiles.items && profile->distinct == survey->table->rows;
    return is_setting(survey, profile) && (leads || rises(profile));
}

static bool is_named_position(const Survey *survey, const Profile *profile) {
    (void)survey;
    return name_is_position(profile->column->name) && profile->name != NAME_TIME;
}

static Profile *first_passing(const Survey *survey, Test test, bool may_be_constant) {
    for (size_t i = 0; i < survey->profiles.count; i++) {
        Profile *profile = &survey->profiles.items[i];
        if (profile->use == USE_OPEN && (may_be_constant || !profile->constant) &&
            test(survey, profile))
            return profile;
    }
    return NULL;
}

static Profile *first_by_name(const Survey *survey) {
    /* NameKind lists the positions in order of preference. */
    for (NameKind kind = NAME_LAYER; kind <= NAME_DEPTH_MEASURE; kind++) {
        for (size_t i = 0; i < survey->profiles.count; i++) {
            Profile *profile = &survey->profiles.items[i];
            const bool is_stamp =
                profile->name == NAME_TIMESTAMP && str_starts(profile->column->name, "time");
            if (profile->use == USE_OPEN && !profile->constant &&
                (is_stamp ? NAME_TIME : profile->name) == kind &&
                (kind < NAME_TIME || survey_has_other_y(survey, profile)))
                return profile;
        }
    }
    return NULL;
}

/* source_layer by target_layer is a matrix, and either could run along x. */
static void refuse_rival_layers(const Survey *survey, const Profile *chosen) {
    Run *run = survey->run;
    for (size_t i = 0; i < survey->profiles.count; i++) {
        const Profile *rival = &survey->profiles.items[i];
        if (rival == chosen || rival->use != USE_OPEN || rival->constant ||
            rival->name != chosen->name || profile_determines(run, chosen, rival) ||
            profile_determines(run, rival, chosen))
            continue;
        const char *a = shell_word(run, chosen->column->name),
                   *b = shell_word(run, rival->column->name);
        Strings choices = {0};
        PUSH(run, choices, str_format(run, "-x %s", a));
        PUSH(run, choices, str_format(run, "-x %s", b));
        PUSH(run, choices, str_format(run, "-x %s --kind heatmap", b));
        survey_refuse(survey, str_format(run, "either %s or %s could be x", a, b), &choices);
    }
}

/* A pattern for each family of columns like loss_layer_0, loss_layer_1, as a list for -y. */
static const char *find_layer_patterns(const Survey *survey, const char *capture) {
    Run *run = survey->run;
    Strings seen = {0}, patterns = {0};
    for (size_t i = 0; i < survey->profiles.count && seen.count < MAX_PANELS; i++) {
        const Profile *profile = &survey->profiles.items[i];
        NumberedName parts;
        if (profile->use != USE_OPEN || !profile->numeric ||
            !name_split_layer(profile->column->name, &parts))
            continue;
        const char *pattern =
            str_format(run, "%s{%s}%s",
                       pattern_escape(run, str_copy(run, parts.before.start, parts.before.length)),
                       capture, pattern_escape(run, parts.after.start));
        Strings *list = strings_contain(&seen, pattern) ? &patterns : &seen;
        if (!strings_contain(list, pattern))
            PUSH(run, *list, pattern);
    }
    return patterns.count ? list_join(run, &patterns) : NULL;
}

void rule_x(Survey *survey) {
    const Settings *settings = survey->settings;
    if (settings->x) {
        survey->x = profile_for(&survey->profiles, table_find(survey->table, settings->x));
        if (!survey->x && !settings->y && name_is_layer(settings->x))
            survey->layer_patterns = find_layer_patterns(survey, settings->x);
        return;
    }
    Profile *x = first_by_name(survey);
    if (x && name_is_layer(x->column->name))
        refuse_rival_layers(survey, x);
    if (!x && !settings->y && !table_find(survey->table, "layer"))
        survey->layer_patterns = find_layer_patterns(survey, "layer");
    if (survey->layer_patterns)
        return;
    x = x ? x : first_passing(survey, counts_steps, false);
    x = x ? x : first_passing(survey, recurs, false);
    x = x ? x : first_passing(survey, is_index, false);
    x = x ? x : first_passing(survey, is_named_position, true);
    x = x ? x : first_passing(survey, is_text, false);
    x = x ? x : first_passing(survey, is_sweep, false);
    x = x ? x : first_passing(survey, is_text, true);
    survey->x = x;
    if (x)
        x->use = USE_X;
}
