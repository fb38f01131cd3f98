#include "guess/plan/view.h"

/* A page of the default size holds about this many names on end, bars, heatmaps and hues. */
enum { PAGE_NAMES = 48, PAGE_LANES = 120, MOST_HEATMAPS = 9 };

/* With fewer rows to a point, on average, a repeat is an accident. */
static const double REPLICATED = 1.4;

View view_of(Plan *plan) {
    const Planner *planner = plan->planner;
    const Mark *mark = kind_mark(kind_for(plan->kind->choice));
    View view = {planner,
                 planner->model,
                 &planner->model->settings->mapping,
                 plan,
                 plan->x,
                 .is_heatmap = mark->encoding->value_axis == SUBJECT_SERIES,
                 .along = plan->placed[PLACE_X],
                 .series = plan->placed[PLACE_SERIES],
                 .panels = plan->placed[PLACE_PANEL]};
    view.is_line = !view.is_heatmap && !mark->needs_categories;
    view.is_box = !view.is_heatmap && !view.is_line && !mark->from_zero;
    view.lines = view.series | view.panels | plan->placed[PLACE_FILE] | plan->placed[PLACE_FIXED];
    FOR_EACH(const Key, key, planner->keys)
        if (view.series == key->bit)
            view.only_series = key;
    view.positions = plan->x ? keys_count(planner, view.along) : planner->most_alike;
    view.series_count = keys_count(planner, view.series);
    const size_t points = keys_count(planner, (view.along | view.lines) & ~planner->captures);
    view.has_replicates = (double)planner->model->table->rows > REPLICATED * (double)points;
    return view;
}

bool is_few_depths(const View *view) {
    return view->has_replicates && view->x->profile->name == NAME_DEPTH &&
           view->positions <= FEW_VALUES;
}

/* Cuts the key of panels that has most values down to what fits. */
static bool limit_panels(View *view) {
    size_t keys = 0, least = SIZE_MAX;
    FOR_EACH(const Key, key, view->planner->keys) {
        if (!(view->panels & key->bit))
            continue;
        keys++;
        least = size_min(least, key->profile->distinct);
        view->longest_side = size_max(view->longest_side, key->profile->distinct);
    }
    const size_t limit = keys > 1 ? size_min(MOST_ROWS, MOST_PANELS / least) : MOST_PANELS;
    const bool fits = names_grouping(view->given) || (keys <= 2 && view->longest_side <= limit);
    view->plan->panel_limit = fits ? 0 : limit;
    view->key_panels = fits ? view_count(view, view->panels) : MOST_PANELS;
    const bool can_cut = !(view->panels & view->planner->captures);
    return fits || (can_cut && (keys == 1 || (keys == 2 && least <= MOST_COLUMNS)));
}

static size_t panels_across(const View *view) {
    const bool has_names = view->x && !view->x->profile->numeric && !view->x->is_axis,
               has_lanes = view->x && !view->is_line && !view->is_heatmap;
    const size_t names = has_names ? view->positions : 0,
                 lanes =
                     has_lanes ? view->positions * (view->series_count + (view->series != 0)) : 0;
    return size_max(
        1, size_min(MOST_COLUMNS, size_min(PAGE_NAMES / (names + 3), PAGE_LANES / (lanes + 1))));
}

/* How many panels the measures may have, beside those of the keys. */
static size_t room_for_measures(const View *view) {
    if (view->plan->split == SPLIT_NONE || has_several(view->panels) ||
        view->key_panels > view->across)
        return 1;
    const size_t room = size_max(1, size_min(view->planner->most_panels / view->key_panels,
                                             view->panels ? MOST_ROWS : view->across * MOST_ROWS));
    if (!names_its_rows(view))
        return view->is_heatmap ? size_min(room, MOST_HEATMAPS) : room;
    const size_t beside =
        view->only_series && view->only_series->profile->longest > LONG_NAME ? 2 : 3;
    return size_min(room, beside * size_max(1, PAGE_LINES / (view->series_count + FEW_VALUES)));
}

/* Chance is worth a line beside an accuracy but no panel, and a yes or no makes no box. */
static bool is_pointless(const View *view, const Variable *variable) {
    return (view->is_box && variable->is_binary) ||
           (variable->is_level && view->plan->split == SPLIT_APART && view->series);
}

static bool is_placed_as_key(const View *view, const Variable *variable) {
    FOR_EACH(const Key, key, view->planner->keys)
        if (!(view->plan->placed[PLACE_NONE] & key->bit) &&
            key->profile->column->name == variable->name)
            return true;
    return false;
}

static void select_measures(View *view, size_t room) {
    const Variables *variables = &view->planner->variables;
    Plan *plan = view->plan;
    size_t each = MOST_VARIABLES; /* in one panel */
    if (view->x && !(view->is_heatmap && !view->series))
        each = view->is_heatmap ? 1 : size_max(1, MOST_LINES / view->series_count);
    size_t members[MOST_VARIABLES] = {0};
    double all = 0;
    for (size_t i = 0; i < variables->count; i++) {
        const Variable *variable = &variables->items[i];
        const size_t panel = plan->split == SPLIT_APART ? i : variable->quantity;
        const double share = 1 / (1 + 0.5 * (double)i);
        if (is_placed_as_key(view, variable) || (view->drawn && is_pointless(view, variable)))
            continue;
        all += share;
        if (members[panel] ? members[panel] == each : plan->measure_panels == room) {
            view->left_out += share;
            continue;
        }
        plan->drawn |= (uint64_t)1 << i;
        plan->measure_panels += !members[panel];
        view->drawn++;
        view->sharing = size_max(view->sharing, ++members[panel]);
    }
    view->left_out /= fmax(all, 1);
}

bool fill_page(View *view) {
    if (!limit_panels(view))
        return false;
    view->across = panels_across(view);
    view->sharing = 1;
    view->plan->drawn = view->given->y ? UINT64_MAX : 0;
    view->plan->measure_panels = 0;
    if (!view->given->y)
        select_measures(view, room_for_measures(view));
    const Key *series = view->only_series;
    view->plan->is_ramp = view->is_line && series && series->profile->numeric &&
                          !series->profile->texts && (view->sharing == 1 || !view->x) &&
                          view->series_count > DISTINCT_COLORS;
    return true;
}
