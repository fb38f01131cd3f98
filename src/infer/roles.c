#include "infer/roles.h"

#include "base/message.h"
#include "infer/named_columns.h"
#include "table/words.h"

enum { MOST_CHOICES = 5, FEW_LABELS = 40 };

Roles roles_begin(Run *run, const Table *table, const Spec *spec) {
    Roles roles = {.run = run,
                   .table = table,
                   .spec = spec,
                   .settings = spec_settings(run, spec, NULL),
                   .profiles = profiles_of(run, table)};
    roles.spreads = spreads_find(run, &roles.profiles);
    return roles;
}

static void claim(Roles *roles, const char *name, Use use) {
    Profile *profile = name ? profile_for(&roles->profiles, table_find(roles->table, name)) : NULL;
    if (profile && profile->use == USE_OPEN)
        profile->use = use;
}

static void claim_all(Roles *roles, Strings names, Use use) {
    for (size_t i = 0; i < names.count; i++)
        claim(roles, names.items[i], use);
}

/* Names that are no column yet may become one when a wide table is melted. */
static void rule_named(Roles *roles) {
    const Settings *settings = roles->settings;
    const char *const groups[] = {settings->mapping.color,  settings->mapping.dash,
                                  settings->mapping.marker, settings->mapping.panel,
                                  settings->mapping.row,    settings->mapping.col};
    claim(roles, settings->mapping.x, USE_X);
    claim_all(roles, series_names(roles->run, roles->table, settings), USE_GROUP);
    claim_all(roles, split_names(roles->run, settings), USE_GROUP);
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        claim(roles, groups[i], USE_GROUP);
    claim(roles, settings->panel.stat.unit, USE_REPLICATE);
    claim_all(roles, pool_names(roles->run, roles->table, settings), USE_POOLED);
    claim(roles, settings->panel.stat.lo, USE_SPREAD);
    claim(roles, settings->panel.stat.hi, USE_SPREAD);
    claim(roles, settings->panel.stat.err, USE_SPREAD);
}

static bool is_free_text(const Roles *roles, const Profile *profile) {
    const Words words = words_of(slice_of(profile->column->name));
    if (profile->numeric || profile->constant || profile->name == NAME_MODEL ||
        name_is_position(profile->column->name))
        return false;
    return profile->holds_sentences || profile->name == NAME_TIMESTAMP ||
           words_spell(&words, "text|sentence|statement|passage|response|completion|generation") ||
           (profile->distinct > FEW_LABELS && 2 * profile->distinct > roles->table->rows &&
            !str_equal(profile->column->name, "file"));
}

static void rule_replicates(Roles *roles) {
    const bool scores_tokens =
        roles->settings->transform.mink > 0 && roles->settings->panel.stat.unit;
    for (size_t i = 0; i < roles->profiles.count; i++) {
        Profile *profile = &roles->profiles.items[i];
        if (profile->use != USE_OPEN || profile->holds_lists)
            continue;
        const bool is_token = scores_tokens && name_is_token_position(profile->column->name) &&
                              profile->name != NAME_METRIC;
        if (!is_token && (profile->name == NAME_SEED || profile->name == NAME_SAMPLE))
            profile->use = USE_REPLICATE;
        else if (is_token || is_free_text(roles, profile))
            profile->use = USE_FREE_TEXT;
    }
}

static void rule_spreads(Roles *roles) {
    for (size_t i = 0; i < roles->profiles.count; i++) {
        Profile *profile = &roles->profiles.items[i];
        if (profile->use == USE_OPEN && spread_owner(&roles->spreads, profile->column))
            profile->use = USE_SPREAD;
    }
}

static void rule_left_out(Roles *roles) {
    for (size_t i = 0; i < roles->profiles.count; i++) {
        Profile *profile = &roles->profiles.items[i];
        if (profile->use == USE_OPEN && profile->column->consumed)
            profile->use = USE_CONSUMED;
        else if (profile->use == USE_OPEN && profile->constant)
            profile->use = USE_CONSTANT;
    }
}

bool roles_could_be_y(const Profile *profile) {
    const NameKind name = profile->name;
    const bool is_clock = name == NAME_TIMESTAMP || (name == NAME_TIME && profile->least > 1e9);
    return (profile->use == USE_OPEN || profile->use == USE_CONSTANT) && profile->numeric &&
           profile->numbers > 0 && !is_clock && name != NAME_ROW_INDEX && name != NAME_MODEL;
}

bool roles_has_other_y(const Roles *roles, const Profile *except) {
    for (size_t i = 0; i < roles->profiles.count; i++) {
        const Profile *profile = &roles->profiles.items[i];
        if (profile != except &&
            (profile->use == USE_Y ||
             (roles->settings->transform.mink > 0 && profile->holds_lists) ||
             (roles_could_be_y(profile) && (!profile->constant || profile->name >= NAME_DELTA_P))))
            return true;
    }
    return false;
}

ColumnList roles_line_columns(const Roles *roles) {
    ColumnList columns = profiles_in_use(roles->run, &roles->profiles, USE_GROUP);
    const ColumnList conditions = profiles_in_use(roles->run, &roles->profiles, USE_CONDITION);
    columns_add_all(roles->run, &columns, &conditions);
    return columns;
}

_Noreturn void roles_refuse(const Roles *roles, const char *problem, const Strings *choices) {
    Run *run = roles->run;
    Buffer hint = {0};
    buffer_add_text(run, &hint,
                    choices->count ? "choose, as with"
                                   : "--columns lists the columns; name two with -x and -y");
    for (size_t i = 0; i < size_min(choices->count, MOST_CHOICES); i++)
        buffer_format(run, &hint, "\n%s %s", spec_as_command(run, roles->spec), choices->items[i]);
    fail_data(run, roles->table->name, hint.items, "%s", problem);
}

/* Each rule sees only the columns that the rules before it left open. What is open after the
 * last is numeric, varies, and is where y comes from. */
static void (*const RULES[])(Roles *) = {
    rule_named,      /* what the command says */
    rule_replicates, /* seeds, samples, ids and free text */
    rule_spreads,    /* acc_std beside acc */
    rule_x,          /* a layer, else a step, else the likeliest position */
    rule_left_out,   /* constants, and what --derive consumed */
    rule_conditions, /* text, and numbers that recur at every x */
};

void roles_assign(Roles *roles, const ColumnList *values) {
    for (size_t i = 0; i < values->count; i++)
        profile_for(&roles->profiles, values->items[i])->use = i == 0 ? USE_Y : USE_SPREAD;
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        RULES[i](roles);
}
