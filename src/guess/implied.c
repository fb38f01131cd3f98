/* Options that follow from the given ones, before the table has a model. */
#include "guess/steps.h"

/* With fewer rows than this at each layer, a scatter runs along the layers. */
enum { CLOUD_ROWS = 10 };

/* An option that only one kind obeys asks for that kind, if guessing would never choose it. */
static void imply_kind(Run *run, Spec *spec) {
    for (size_t i = 0; i < spec->count && !spec_find(spec, "kind"); i++) {
        const Entry entry = spec->items[i];
        const Kind *only = NULL, *kind;
        size_t obeying = 0;
        for (size_t j = 0; entry.origin == ORIGIN_COMMAND && (kind = kind_at(j)); j++) {
            if (kind_obeys(kind, entry.option->name)) {
                only = kind;
                obeying++;
            }
        }
        if (obeying == 1 && only->choice > KIND_heatmap &&
            spec_turns_on(run, spec, entry.option->name))
            spec_set(run, spec, "kind", only->name, ORIGIN_GUESS);
    }
}

static void take_x_as_y(Run *run, Spec *spec) {
    const Entry *x = spec_find(spec, "x");
    if (x && !spec_find(spec, "y"))
        spec_set(run, spec, "y", x->text, x->origin);
    spec_remove(spec, "x");
}

static bool could_be_scattered(const Profile *profile, const Spread *spread, const Strings *named) {
    return profile->numeric && profile->numbers && !profile->constant && !is_binary(profile) &&
           !spread->owner && !profile->column->consumed && !is_file_column(profile) &&
           !means_key(profile->name) && profile->name != NAME_TIMESTAMP &&
           !strings_contain(named, profile->column->name);
}

/* pc1 and pc2: the first measures in the file that no option names. Whole numbers may only number
 * the rows, so they are taken only for lack of others. */
static void choose_measures(Run *run, Spec *spec, const Table *table, const Settings *settings) {
    const MappingOptions *given = &settings->mapping;
    const Profiles profiles = profiles_of(run, table);
    const Spread *spreads = spreads_find(run, &profiles, false);
    Strings all = {0}, fractions = {0};
    for (size_t i = 0; i < profiles.count; i++) {
        const Profile *profile = &profiles.items[i];
        if (means_position(profile->name) && !profile->constant &&
            table->rows < CLOUD_ROWS * profile->distinct &&
            !strings_contain(&settings->read.wanted, profile->column->name))
            return;
        if (!could_be_scattered(profile, &spreads[i], &settings->read.wanted) ||
            strings_contain(&settings->read.beside, profile->column->name))
            continue;
        PUSH(run, all, profile->column->name);
        if (!profile->whole)
            PUSH(run, fractions, profile->column->name);
    }
    const size_t needed = (size_t)!given->x + !given->y;
    const Strings measures = fractions.count < needed ? all : fractions;
    if (measures.count < needed || (given->y && !table_find(table, given->y)))
        return;
    if (!given->x)
        spec_set(run, spec, "x", measures.items[0], ORIGIN_GUESS);
    const Strings last = {&measures.items[needed - 1], 1, 1};
    if (!given->y)
        spec_set(run, spec, "y", table_join_names(run, &last), ORIGIN_GUESS);
}

/* A column of single values called "mask" may be a condition. */
static bool is_mask_called(const Column *column, const char *name) {
    const char *dot = strrchr(column->name, '.');
    return str_equal_folded(dot ? dot + 1 : column->name, name) &&
           (column_has_lists(column) || (!str_equal(name, "mask") && !column_has_text(column)));
}

/* The most telling name comes first. */
static void imply_mask(Run *run, Spec *spec, const Table *table) {
    const Strings names = str_split(run, MASK_WORDS, '|');
    for (size_t i = 0; i < names.count; i++)
        for (size_t j = 0; j < table->columns.count && !spec_find(spec, "mask"); j++)
            if (is_mask_called(table->columns.items[j], names.items[i]))
                spec_set(run, spec, "mask", table->columns.items[j]->name, ORIGIN_GUESS);
}

const char *ranked_keys(Run *run, const Table *table, const Settings *settings) {
    const MappingOptions *given = &settings->mapping;
    const Mark *mark = kind_mark(kind_for(given->kind));
    const bool has_slots = given->kind ? mark->lane_share > 0 : settings->chart.top > 0;
    if (!ranks_by_value(&settings->chart) || given->x || !has_slots)
        return NULL;
    Strings names = {0}, indexes = {0};
    FOR_EACH(Column *const, each, table->columns) {
        const Column *column = *each;
        const NameKind kind = name_kind(column->name);
        if ((means_layer(kind) || kind == NAME_INDEX) && !column->consumed &&
            !column_has_text(column) && !strings_contain(&settings->read.wanted, column->name) &&
            groups_count(run, &(ColumnList){&column, 1, 1}, table->rows) > 1)
            PUSH(run, *(kind == NAME_INDEX ? &indexes : &names), column->name);
    }
    FOR_EACH(const char *const, index, indexes)
        PUSH(run, names, *index);
    return names.count > 1 ? list_join(run, &names) : NULL;
}

void add_implied_options(Run *run, Spec *spec, const Table *table) {
    imply_kind(run, spec);
    const Settings *settings = spec_settings(run, spec, NULL);
    const Kind *kind = kind_under(run, settings->mapping.kind, spec);
    kind_check_options(run, kind, settings);
    if (settings->transform.scores.count)
        imply_mask(run, spec, table);
    if (kind_stat(kind)->x_source != X_FROM_COLUMN)
        take_x_as_y(run, spec);
    else if (kind_mark(kind)->encoding->dotted && !(settings->mapping.x && settings->mapping.y))
        choose_measures(run, spec, table, settings);
}
