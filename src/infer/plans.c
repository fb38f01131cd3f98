/* Lists every way to place the keys. */
#include "infer/plan.h"

#include "infer/keys.h"

#include <stdlib.h>

/* Keys beyond these stay where they are, and get a warning. */
enum { MOST_OPEN_KEYS = 6, MOST_LABELS = 64 };

static bool names_metrics(const Profile *profile) {
    const Dictionary *labels = profile->column->dictionary;
    size_t metrics = 0, units = 0;
    Slice unit = {"", 0};
    for (size_t i = 0; !profile->numeric && i < size_min(labels->spellings.count, MOST_LABELS);
         i++) {
        const Meaning meaning = name_meaning(labels->spellings.items[i].text);
        const bool is_metric =
            meaning.kind == NAME_METRIC || meaning.kind == NAME_SCORE || meaning.kind == NAME_MIN_K;
        metrics += is_metric;
        units += is_metric && !slice_equal(meaning.word, unit);
        unit = is_metric ? meaning.word : unit;
    }
    return !str_equal(profile->column->name, VARIABLE_COLUMN) &&
           ((word_listed(name_meaning(profile->column->name).word, "metric") &&
             (units != 1 || metrics < profile->distinct)) ||
            (units > 1 && 2 * metrics > profile->distinct));
}

static void add_key(Planner *planner, const Profile *profile, bool is_capture, bool is_label) {
    /* Beside a column of AUROC, "loss" and "zlib" are methods. */
    const NameKind measured = name_kind(planner->variables.items[0].name);
    if (planner->key_count < MOST_KEYS)
        planner->keys[planner->key_count++] =
            (Key){profile, is_capture, is_label,
                  names_metrics(profile) && measured != NAME_SCORE && measured != NAME_METRIC};
}

bool joins_scores(const Model *model) {
    return model->keys.count + (model->captures.count > 1 ? model->captures.count - 1 : 0) <= 1;
}

Planner planner_of(const Model *model) {
    Run *run = model->run;
    Planner planner = {model, .variables = model->variables};
    for (size_t i = 0; i < model->keys.count; i++)
        if (model->keys.items[i]->given)
            add_key(&planner, model->keys.items[i], false, false);
    for (size_t i = 0; i < model->captures.count; i++) {
        const Profile *capture = &model->captures.items[i];
        if (capture->given || (i ? !capture->constant || model->captures.count == 2
                                 : model->settings->mapping.y && !capture->constant))
            add_key(&planner, capture, true, false);
    }
    for (size_t i = 0; i < model->keys.count; i++)
        if (!model->keys.items[i]->given)
            add_key(&planner, model->keys.items[i], false, false);
    const Profile *label = NULL;
    for (size_t i = 0; !model->has_repeats && i < model->labels.count; i++)
        if (!label || strcmp(model->labels.items[i]->column->name, label->column->name) < 0)
            label = model->labels.items[i];
    if (label && label->distinct <= MOST_LABELS)
        add_key(&planner, label, false, true);
    /* Where nothing varies, one box stands over the only layer, or over the file's name. */
    const Profile *single = NULL;
    for (size_t i = 0; i < model->profiles.count; i++) {
        const Profile *profile = &model->profiles.items[i];
        if (profile->role == COLUMN_CONSTANT &&
            (kind_is_position(profile->name) || (!single && is_file_column(profile))))
            single = !single || !kind_is_position(single->name) ? profile : single;
    }
    if (single)
        add_key(&planner, single, false, true);

    ColumnList columns = {0};
    for (size_t i = 0; i < planner.key_count; i++)
        if (!planner.keys[i].is_capture && planner.keys[i].profile->distinct > 1)
            PUSH(run, columns, planner.keys[i].profile->column);
    Groups points = columns.count > 1 ? groups_by(run, &columns, model->table->rows) : (Groups){0};
    planner.point_count = points.first_rows.count;
    for (size_t i = 0; i < planner.key_count; i++)
        if (columns.count > 1 && !planner.keys[i].is_capture)
            planner.points[i] = column_take(run, planner.keys[i].profile->column,
                                            points.first_rows.items, planner.point_count);
    groups_release(run, &points);
    planner.counts = NEW_ARRAY(run, size_t, (size_t)1 << planner.key_count);
    planner.variables.count = size_min(planner.variables.count, MOST_VARIABLES);
    quantities_assign(&planner.variables, joins_scores(model));
    size_t members[MOST_VARIABLES] = {0};
    for (size_t i = 0; i < planner.variables.count; i++)
        planner.most_alike =
            size_max(planner.most_alike, ++members[planner.variables.items[i].quantity]);
    return planner;
}

size_t keys_count(const Planner *planner, KeySet set) {
    if (planner->counts[set])
        return planner->counts[set];
    const Column *columns[MOST_KEYS];
    size_t count = 0, captured = 1, values = 1;
    for (size_t i = 0; i < planner->key_count; i++) {
        const Key *key = &planner->keys[i];
        if (!(set >> i & 1) || key->profile->distinct == 1)
            continue;
        *(key->is_capture ? &captured : &values) *= key->profile->distinct;
        if (!key->is_capture)
            columns[count++] = planner->points[i];
    }
    if (count > 1)
        values = groups_count(planner->model->run, &(ColumnList){columns, count, 0},
                              planner->point_count);
    return planner->counts[set] =
               size_min(captured, size_max(planner->model->measures.count, 1)) * values;
}

KeySet keys_placed(const Planner *planner, const Plan *plan, Place place) {
    KeySet set = 0;
    for (size_t i = 0; i < planner->key_count; i++)
        set |= (KeySet)(plan->places[i] == place) << i;
    return set;
}

/* Tries every place for the keys from `at` on, and keeps the best. */
static void place_keys(const Planner *planner, Plan *plan, size_t at, size_t open, Plan *best) {
    if (at == planner->key_count) {
        plan_weigh(planner, plan, best->cost);
        *best = plan->cost < best->cost ? *plan : *best;
        return;
    }
    const Key *key = &planner->keys[at];
    const bool is_open = key != plan->x && !key->profile->given && !key->is_label &&
                         open < MOST_OPEN_KEYS &&
                         !names_grouping(&planner->model->settings->mapping);
    if (!is_open) {
        plan->places[at] = key == plan->x ? PLACE_X : key->profile->given;
        place_keys(planner, plan, at + 1, open, best);
    }
    for (Place place = PLACE_SERIES;
         is_open && place <= (key->is_capture ? PLACE_POOLED : PLACE_FIXED); place++) {
        plan->places[at] = place;
        place_keys(planner, plan, at + 1, open + 1, best);
    }
}

static int compare_plans(const void *left, const void *right) {
    const Plan *a = left, *b = right;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    if (a->kind != b->kind || a->split != b->split)
        return a->kind != b->kind ? (int)a->kind - (int)b->kind : (int)a->split - (int)b->split;
    /* Of source_layer and target_layer, or layer_i and layer_j, the later runs along x. */
    return !a->x || !b->x ? !a->x - !b->x
                          : strcmp(b->x->profile->column->name, a->x->profile->column->name);
}

Plans plans_rank(const Planner *planner) {
    static const KindChoice usual[] = {KIND_line, KIND_box, KIND_bar, KIND_heatmap};
    const MappingOptions *given = &planner->model->settings->mapping;
    const bool has_choice = planner->variables.count > 1 && !given->y;
    Plans plans = {0};
    for (size_t kind = 0; kind < (given->kind ? 1 : COUNT_OF(usual)); kind++) {
        for (size_t x = 0; x < planner->key_count + has_choice; x++) {
            const Key *key = x < planner->key_count ? &planner->keys[x] : NULL;
            const bool is_named =
                key ? key->profile->given == PLACE_X : str_equal(given->x, VARIABLE_COLUMN);
            /* A series that an option names may be x too, where there is nothing else. */
            if (given->x ? !is_named
                         : key && key->profile->given && !key->is_capture &&
                               planner->keys[planner->key_count - 1].profile->given == PLACE_NONE)
                continue;
            for (Split split = SPLIT_APART; split <= (has_choice ? SPLIT_BY_QUANTITY : SPLIT_APART);
                 split++) {
                Plan plan = {given->kind ? given->kind : usual[kind], split, .x = key},
                     best = {.cost = INFINITY};
                place_keys(planner, &plan, 0, 0, &best);
                if (isfinite(best.cost))
                    PUSH(planner->model->run, plans, best);
            }
        }
    }
    if (plans.count)
        qsort(plans.items, plans.count, sizeof *plans.items, compare_plans);
    return plans;
}
