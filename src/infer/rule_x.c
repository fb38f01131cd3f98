/* Which column is x. */
#include "infer/roles.h"

#include "base/pattern.h"
#include "base/wording.h"
#include "table/groups.h"

typedef bool (*Test)(const Roles *roles, const Profile *profile);

static bool is_setting(const Roles *roles, const Profile *profile) {
    return profile->texts == 0 && profile->name < NAME_DELTA_P && profile->name != NAME_TIMESTAMP &&
           profile->name != NAME_MODEL && roles_has_other_y(roles, profile);
}

/* A number that the text columns settle, as a model settles its size, only describes them. */
static bool describes_labels(const Roles *roles, const Profile *profile) {
    ColumnList labels = profiles_in_use(roles->run, &roles->profiles, USE_GROUP);
    for (size_t i = 0; i < roles->profiles.count; i++) {
        const Profile *other = &roles->profiles.items[i];
        if (other->use == USE_OPEN && !other->numeric && !other->holds_lists &&
            2 * other->singletons < other->distinct)
            PUSH(roles->run, labels, other->column);
    }
    return !groups_vary_by(roles->run, &labels, profile->column);
}

static bool recurs(const Roles *roles, const Profile *profile) {
    return is_setting(roles, profile) && 2 * profile->singletons < profile->distinct &&
           !describes_labels(roles, profile);
}

static bool rises(const Profile *profile) {
    for (size_t row = 1; row < column_length(profile->column); row++)
        if (!(column_cell(profile->column, row).number >
              column_cell(profile->column, row - 1).number))
            return false;
    return true;
}

static bool counts_steps(const Roles *roles, const Profile *profile) {
    return is_setting(roles, profile) && profile->whole &&
           name_mentions_step(profile->column->name) && rises(profile);
}

static bool is_text(const Roles *roles, const Profile *profile) {
    (void)roles;
    return !profile->numeric && !profile->holds_lists;
}

/* Where rows have labels of their own, the row number that pandas saved is not what they vary by.
 */
static bool is_index(const Roles *roles, const Profile *profile) {
    for (size_t i = 0; i < roles->profiles.count; i++) {
        const Profile *other = &roles->profiles.items[i];
        if (other->use == USE_OPEN && !other->constant && is_text(roles, other) &&
            !name_holds_tokens(other->column->name))
            return false;
    }
    return is_setting(roles, profile) && profile->whole &&
           (profile->name == NAME_ROW_INDEX || rises(profile));
}

static bool is_sweep(const Roles *roles, const Profile *profile) {
    const bool leads = profile == roles->profiles.items && profile->distinct == roles->table->rows;
    return is_setting(roles, profile) && (leads || rises(profile));
}

static bool is_named_position(const Roles *roles, const Profile *profile) {
    (void)roles;
    return name_is_position(profile->column->name) && profile->name != NAME_TIME;
}

static Profile *first_passing(const Roles *roles, Test test, bool may_be_constant) {
    for (size_t i = 0; i < roles->profiles.count; i++) {
        Profile *profile = &roles->profiles.items[i];
        if (profile->use == USE_OPEN && (may_be_constant || !profile->constant) &&
            test(roles, profile))
            return profile;
    }
    return NULL;
}

static Profile *first_by_name(const Roles *roles) {
    /* NameKind lists the positions in order of preference. */
    for (NameKind kind = NAME_LAYER; kind <= NAME_DEPTH_MEASURE; kind++) {
        for (size_t i = 0; i < roles->profiles.count; i++) {
            Profile *profile = &roles->profiles.items[i];
            const bool is_stamp =
                profile->name == NAME_TIMESTAMP && str_starts(profile->column->name, "time");
            if (profile->use == USE_OPEN && !profile->constant &&
                (is_stamp ? NAME_TIME : profile->name) == kind &&
                (kind < NAME_TIME || roles_has_other_y(roles, profile)))
                return profile;
        }
    }
    return NULL;
}

/* source_layer by target_layer is a matrix, and either could run along x. */
static void refuse_rival_layers(const Roles *roles, const Profile *chosen) {
    Run *run = roles->run;
    for (size_t i = 0; i < roles->profiles.count; i++) {
        const Profile *rival = &roles->profiles.items[i];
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
        roles_refuse(roles, str_format(run, "either %s or %s could be x", a, b), &choices);
    }
}

/* A pattern for each family of columns like loss_layer_0, loss_layer_1, as a list for -y. */
static const char *find_layer_patterns(const Roles *roles, const char *capture) {
    Run *run = roles->run;
    Strings seen = {0}, patterns = {0};
    for (size_t i = 0; i < roles->profiles.count && seen.count < MAX_PANELS; i++) {
        const Profile *profile = &roles->profiles.items[i];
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

void rule_x(Roles *roles) {
    const Settings *settings = roles->settings;
    if (settings->mapping.x) {
        roles->x = profile_for(&roles->profiles, table_find(roles->table, settings->mapping.x));
        if (!roles->x && !settings->mapping.y && name_is_layer(settings->mapping.x))
            roles->layer_patterns = find_layer_patterns(roles, settings->mapping.x);
        return;
    }
    Profile *x = first_by_name(roles);
    if (x && name_is_layer(x->column->name))
        refuse_rival_layers(roles, x);
    if (!x && !settings->mapping.y && !table_find(roles->table, "layer"))
        roles->layer_patterns = find_layer_patterns(roles, "layer");
    if (roles->layer_patterns)
        return;
    x = x ? x : first_passing(roles, counts_steps, false);
    x = x ? x : first_passing(roles, recurs, false);
    x = x ? x : first_passing(roles, is_index, false);
    x = x ? x : first_passing(roles, is_named_position, true);
    x = x ? x : first_passing(roles, is_text, false);
    x = x ? x : first_passing(roles, is_sweep, false);
    x = x ? x : first_passing(roles, is_text, true);
    roles->x = x;
    if (x)
        x->use = USE_X;
}
