/* Which columns are conditions: the things that an experiment varied on purpose. */
#include "infer/roles.h"

#include "table/groups.h"

enum { FEW_LABELS = 12, MANY_LABELS = 40 };

/* The shares of all pairs of x and value that a column must have, to recur at every x. */
static const double FULL_COVER = 0.8, HALF_COVER = 0.5;

static ColumnList point_columns(const Roles *roles) {
    ColumnList columns = roles_line_columns(roles);
    columns_add(roles->run, &columns, roles->x ? roles->x->column : NULL);
    return columns;
}

/* Whether it differs between rows that would otherwise be averaged, beyond what --pool accepts. */
static bool splits_points(const Roles *roles, const Profile *profile) {
    ColumnList columns = point_columns(roles);
    const ColumnList pooled = profiles_in_use(roles->run, &roles->profiles, USE_POOLED);
    columns_add_all(roles->run, &columns, &pooled);
    return groups_vary_by(roles->run, &columns, profile->column);
}

/* Whether it splits the rows just as x, replicates and earlier conditions do, alone or jointly. */
static bool is_redundant(const Roles *roles, const Profile *profile) {
    ColumnList settled = {0};
    for (size_t i = 0; i < roles->profiles.count; i++) {
        const Profile *other = &roles->profiles.items[i];
        const bool counts = other->use == USE_X || other->use == USE_GROUP ||
                            other->use == USE_POOLED || other->use == USE_CONDITION ||
                            (other->use == USE_REPLICATE && profile->name != NAME_MODEL);
        if (!counts || other->constant || !profile_determines(roles->run, profile, other))
            continue;
        if (other->distinct == profile->distinct)
            return true;
        PUSH(roles->run, settled, other->column);
    }
    return settled.count > 1 &&
           groups_count(roles->run, &settled, roles->table->rows) == profile->distinct;
}

typedef struct {
    double cover;
    bool balanced; /* each value has about as many rows at one x as at the next */
} Recurrence;

static Recurrence measure_recurrence(const Roles *roles, const Profile *profile) {
    Run *run = roles->run;
    ColumnList columns = {0};
    columns_add(run, &columns, roles->x ? roles->x->column : NULL);
    const double positions = (double)groups_count(run, &columns, roles->table->rows);
    columns_add(run, &columns, profile->column);
    const double pairs = (double)groups_count(run, &columns, roles->table->rows),
                 values = (double)profile->distinct;
    if (pairs < fmin(2, positions) * values)
        return (Recurrence){0};
    columns = point_columns(roles);
    columns_add(run, &columns, profile->column);
    Groups groups = groups_by(run, &columns, roles->table->rows);
    const Row *sizes = groups_sizes(run, &groups);
    Row *usual = NEW_ARRAY(run, Row, profile->column->dictionary->spellings.count);
    size_t agreeing = 0;
    for (size_t i = 0; i < groups.first_rows.count; i++) {
        Row *size = &usual[codes_at(&profile->column->codes, groups.first_rows.items[i])];
        agreeing += !*size || *size == sizes[i];
        *size = sizes[i];
    }
    const Recurrence recurrence = {pairs / (positions * values),
                                   (double)agreeing >=
                                       FULL_COVER * (double)groups.first_rows.count};
    groups_release(run, &groups);
    return recurrence;
}

static bool is_numeric_condition(const Roles *roles, const Profile *profile) {
    const char *baseline = roles->settings->transform.baseline.column;
    if (profile->name == NAME_MODEL ||
        (baseline && table_find(roles->table, baseline) == profile->column))
        return true;
    if (profile->column->plain || profile->name >= NAME_DELTA_P ||
        profile->name == NAME_ROW_INDEX || profile->name == NAME_TIMESTAMP ||
        !roles_has_other_y(roles, profile) ||
        (roles->x && roles->x->distinct > 1 && 2 * profile->singletons > profile->distinct))
        return false;
    const Recurrence recurrence = measure_recurrence(roles, profile);
    /* A right-or-wrong outcome also recurs at every x, but not in equal numbers. */
    const bool is_binary = profile->whole && profile->least == 0 && profile->most == 1;
    const bool recurs = is_binary
                            ? recurrence.balanced && recurrence.cover >= FULL_COVER
                            : recurrence.cover >= (recurrence.balanced ? HALF_COVER : FULL_COVER);
    return recurs && splits_points(roles, profile);
}

/* A few labels that each name several rows; not a layer's top token or a remark. */
static bool is_plainly_condition(const Roles *roles, const Profile *profile) {
    return profile->name == NAME_MODEL ||
           (profile->distinct <= FEW_LABELS && profile->singletons == 0 &&
            !name_holds_tokens(profile->column->name) &&
            2 * profile->missing <= roles->table->rows);
}

/* Fewest values first, so that a run's name meets the columns it is made of. */
static bool goes_before(const Profile *a, const Profile *b) {
    if (a->distinct != b->distinct)
        return a->distinct < b->distinct;
    return a->name == NAME_MODEL;
}

typedef ARRAY(Profile *) Queue;

static Queue open_columns(const Roles *roles) {
    Queue queue = {0};
    for (size_t i = 0; i < roles->profiles.count; i++) {
        Profile *profile = &roles->profiles.items[i];
        if (profile->use != USE_OPEN || profile->holds_lists)
            continue;
        PUSH(roles->run, queue, profile);
        for (size_t at = queue.count - 1; at > 0 && goes_before(profile, queue.items[at - 1]);
             at--) {
            queue.items[at] = queue.items[at - 1];
            queue.items[at - 1] = profile;
        }
    }
    return queue;
}

static void accept(const Roles *roles, Profile *profile) {
    profile->use = is_redundant(roles, profile) ? USE_REDUNDANT : USE_CONDITION;
}

static bool is_file(const Profile *profile) {
    return str_equal(profile->column->name, "file") ||
           str_equal(profile->column->name, "input_file");
}

static void consider_labels(const Roles *roles, Profile *profile) {
    if (!profile->numeric && !is_file(profile) && is_plainly_condition(roles, profile))
        accept(roles, profile);
}

static void consider_numbers(const Roles *roles, Profile *profile) {
    if (profile->numeric && !is_file(profile) && is_numeric_condition(roles, profile))
        accept(roles, profile);
}

/* A number that tells the files apart names them better than their names do. */
static void consider_numbers_of_files(const Roles *roles, Profile *profile) {
    const Column *inputs = table_exact(roles->table, "input_file");
    const Profile *file =
        profile_for(&roles->profiles, inputs ? inputs : table_exact(roles->table, "file"));
    if (file && profile_determines(roles->run, file, profile))
        consider_numbers(roles, profile);
}

static void consider_file(const Roles *roles, Profile *profile) {
    if (is_file(profile))
        accept(roles, profile);
}

/* Other text is a condition only where it would otherwise be averaged over. */
static void consider_other_text(const Roles *roles, Profile *profile) {
    if (profile->numeric)
        return;
    const bool is_rare_note = 2 * profile->missing > roles->table->rows &&
                              profile->singletons == profile->texts &&
                              profiles_in_use(roles->run, &roles->profiles, USE_REPLICATE).count;
    const bool is_remark = is_rare_note || (profile->distinct > MANY_LABELS &&
                                            measure_recurrence(roles, profile).cover < HALF_COVER);
    if (is_remark || !splits_points(roles, profile))
        profile->use = USE_FREE_TEXT;
    else
        accept(roles, profile);
}

void rule_conditions(Roles *roles) {
    static void (*const passes[])(const Roles *, Profile *) = {
        consider_labels, consider_numbers_of_files, consider_file, consider_numbers,
        consider_other_text};
    const Queue queue = open_columns(roles);
    for (size_t pass = 0; pass < COUNT_OF(passes); pass++)
        for (size_t i = 0; i < queue.count; i++)
            if (queue.items[i]->use == USE_OPEN)
                passes[pass](roles, queue.items[i]);
}
