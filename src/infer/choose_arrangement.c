/* The kind of chart, and which conditions are series and which panels. */
#include "infer/choose.h"

#include "base/bounds.h"
#include "base/wording.h"

#include "kind/kind.h"
#include "table/groups.h"
#include "table/melt.h"

enum { FEW_DEPTHS = 6, DISTINCT_COLORS = 10, MOST_SUGGESTED = 16 };

bool points_have_replicates(const Roles *roles, const Column *y) {
    Run *run = roles->run;
    ColumnList columns = roles_line_columns(roles);
    columns_add(run, &columns, roles->x ? roles->x->column : NULL);
    Groups points = groups_by(run, &columns, roles->table->rows);
    bool *seen = NEW_ARRAY(run, bool, points.first_rows.count), repeats = false;
    for (size_t row = 0; row < roles->table->rows && !repeats; row++) {
        if (column_cell(y, row).kind == CELL_MISSING)
            continue;
        repeats = seen[codes_at(&points.of_row, row)];
        seen[codes_at(&points.of_row, row)] = true;
    }
    groups_release(run, &points);
    run_release(run, seen);
    return repeats;
}

static KindChoice choose_kind(const Roles *roles, Spec *spec) {
    const Profile *x = roles->x;
    if (roles->settings->mapping.kind != KIND_AUTO)
        return roles->settings->mapping.kind;
    const bool is_category = (x->texts > 0 && !name_is_layer(x->column->name)) ||
                             (x->name == NAME_DEPTH && x->distinct <= FEW_DEPTHS);
    const bool boxes =
        is_category && points_have_replicates(
                           roles, profiles_in_use(roles->run, &roles->profiles, USE_Y).items[0]);
    spec_set(roles->run, spec, "kind", boxes ? "box" : "line",
             boxes ? ORIGIN_GUESS : ORIGIN_DEFAULT);
    return boxes ? KIND_box : KIND_line;
}

typedef ARRAY(const Profile *) ProfileList;

static ProfileList conditions_by_size(const Roles *roles, const Profile *except) {
    ProfileList list = {0};
    for (size_t i = 0; i < roles->profiles.count; i++) {
        const Profile *profile = &roles->profiles.items[i];
        if (profile->use != USE_CONDITION || profile == except)
            continue;
        PUSH(roles->run, list, profile);
        for (size_t at = list.count - 1; at > 0 && profile->distinct < list.items[at - 1]->distinct;
             at--) {
            list.items[at] = list.items[at - 1];
            list.items[at - 1] = profile;
        }
    }
    return list;
}

static const char *name_list(Run *run, const ProfileList *list, size_t from, size_t to) {
    Strings names = {0};
    for (size_t i = from; i < to; i++)
        PUSH(run, names, list->items[i]->column->name);
    return names.count == 1 ? names.items[0] : list_join(run, &names);
}

/* Suggests the fewest values as series, the next as panels, and pooling the rest. Where x is
 * only another category, the one with most values takes its place. */
static _Noreturn void refuse_crowd(const Roles *roles, const Spec *spec, size_t count,
                                   const Profile *variable) {
    Run *run = roles->run;
    ProfileList list = conditions_by_size(roles, variable);
    const char *problem = str_format(run, "%s would make %zu series, too many to read",
                                     name_list(run, &list, 0, list.count), count);
    Buffer options = {0};
    const Entry *y = spec_find(spec, "y");
    if (y->origin == ORIGIN_GUESS)
        buffer_format(
            run, &options, "-y %s ",
            shell_word(run, variable ? column_text(run, variable->column, roles->table->rows - 1)
                                     : y->text));
    if (!roles->settings->mapping.x && roles->x->texts && list.count > 1 &&
        list.items[list.count - 1]->distinct > roles->x->distinct) {
        buffer_format(run, &options, "-x %s ",
                      shell_word(run, list.items[list.count - 1]->column->name));
        list.items[list.count - 1] = list.items[1];
        list.items[1] = roles->x;
    }
    size_t used = 0;
    Strings choices = {0};
    if (list.count == 1)
        PUSH(run, choices, str_format(run, "%s--kind heatmap", buffer_text(&options)));
    for (; used < size_min(list.count, 2) && list.items[used]->distinct <= MOST_SUGGESTED; used++)
        buffer_format(run, &options, "--%s %s ", used ? "panel" : "series",
                      shell_word(run, list.items[used]->column->name));
    if (used < list.count)
        buffer_format(run, &options, "--pool %s",
                      shell_word(run, name_list(run, &list, used, list.count)));
    PUSH(run, choices, str_trim(run, buffer_text(&options)));
    roles_refuse(roles, problem, &choices);
}

static void choose_series(const Roles *roles, Spec *spec, const ProfileList *series,
                          KindChoice kind, const Profile *variable) {
    Run *run = roles->run;
    ColumnList columns = {0};
    size_t most = 1;
    for (size_t i = 0; i < series->count; i++) {
        PUSH(run, columns, series->items[i]->column);
        most = size_min(most * series->items[i]->distinct, MAX_ROWS);
    }
    const Encoding *encoding = kind_mark(kind_for(kind))->encoding;
    const bool is_ramp = encoding->color == SUBJECT_SERIES && !encoding->filled &&
                         series->count == 1 && series->items[0]->texts == 0 &&
                         most > DISTINCT_COLORS && !roles->settings->mapping.color;
    const bool is_wide = series->count == 1 && str_equal(columns.items[0]->name, VARIABLE_COLUMN);
    const size_t limit = is_ramp || is_wide ? MAX_ROWS : encoding->readable_series;
    if (most > limit && (most = groups_count(run, &columns, roles->table->rows)) > limit)
        refuse_crowd(roles, spec, most, variable);
    spec_set(run, spec, "series", name_list(run, series, 0, series->count), ORIGIN_GUESS);
    if (is_ramp)
        spec_set(run, spec, "color", columns.items[0]->name, ORIGIN_GUESS);
}

/* Takes `model` out of the series if it should be the panel. */
static const Profile *take_model(const Roles *roles, ProfileList *series, KindChoice kind) {
    const Settings *settings = roles->settings;
    const bool has_others = series->count > 1 || settings->mapping.color ||
                            settings->mapping.dash || settings->mapping.marker;
    for (size_t i = 0; i < series->count && (has_others || kind == KIND_box); i++) {
        const Profile *model = series->items[i];
        if (model->name != NAME_MODEL)
            continue;
        for (series->count--; i < series->count; i++)
            series->items[i] = series->items[i + 1];
        return model;
    }
    return NULL;
}

/* An axis of series needs some, and with no condition head_idx is what its user means. */
static void add_numbered_rows(const Roles *roles, ProfileList *series) {
    for (size_t i = 0; i < roles->profiles.count && !series->count; i++) {
        Profile *profile = &roles->profiles.items[i];
        if (profile->use == USE_REPLICATE && !profile->constant &&
            name_is_factor(profile->column->name)) {
            profile->use = USE_CONDITION;
            PUSH(roles->run, *series, profile);
        }
    }
}

/* Gives each metric a panel, in whichever direction is still free. */
static bool place_metrics(Run *run, Spec *spec) {
    const bool has_panel = spec_find(spec, "panel"), has_row = spec_find(spec, "row"),
               has_col = spec_find(spec, "col");
    if (has_panel + has_row + has_col > 1)
        return false;
    spec_set(run, spec,
             has_row                ? "col"
             : has_panel || has_col ? "row"
                                    : "panel",
             VARIABLE_COLUMN, ORIGIN_GUESS);
    return true;
}

void choose_arrangement(const Roles *roles, Spec *spec, bool metrics_apart) {
    Run *run = roles->run;
    const KindChoice kind = choose_kind(roles, spec);
    const Profile *variable =
        profile_for(&roles->profiles, table_exact(roles->table, VARIABLE_COLUMN));
    const Profile *metrics =
        metrics_apart && variable && variable->use == USE_CONDITION ? variable : NULL;
    if (!names_grouping(&roles->settings->mapping)) {
        ProfileList series = conditions_by_size(roles, metrics);
        if (kind_mark(kind_for(kind))->encoding->value_axis == SUBJECT_SERIES && !series.count &&
            !roles->settings->panel.stat.unit)
            add_numbered_rows(roles, &series);
        const Profile *model = take_model(roles, &series, kind);
        if (model)
            spec_set(run, spec, metrics ? "col" : "panel", model->column->name, ORIGIN_GUESS);
        if (series.count)
            choose_series(roles, spec, &series, kind, metrics);
    }
    const bool placed = metrics && place_metrics(run, spec);
    if (!spec_find(spec, "series")) {
        const bool is_series =
            roles->is_melted && variable && variable->use == USE_CONDITION && !placed;
        spec_set(run, spec, "series", is_series ? VARIABLE_COLUMN : "none", ORIGIN_DEFAULT);
    }
}
