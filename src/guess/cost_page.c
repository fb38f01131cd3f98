/* How much fits a page: which measures and panels a plan shows, and how crowded they are. */
#include "guess/costs.h"

/* A page of the default size holds about this many lines of text, names on end, and bars. */
enum {
    PAGE_LINES = 54,
    PAGE_NAMES = 48,
    PAGE_LANES = 120,
    MOST_HEATMAPS = 9,
    DISTINCT_COLORS = 10
};

static const double PER_LINE = 0.15, PER_ENTRY = 0.13;

static bool is_two_way(const View *view) {
    return view->panels & (view->panels - 1);
}

/* Cuts the key of panels that has most values down to what fits. */
static double limit_panels(const View *view) {
    size_t keys = 0, least = SIZE_MAX, most = 1;
    bool can_cut = true;
    for (size_t i = 0; i < view->planner->key_count; i++) {
        const Key *key = &view->planner->keys[i];
        if (!(view->panels >> i & 1))
            continue;
        keys++;
        least = size_min(least, key->profile->distinct);
        most = size_max(most, key->profile->distinct);
        can_cut &= !key->is_capture;
    }
    const size_t limit = keys > 1 ? size_min(MOST_ROWS, MOST_PANELS / least) : MOST_PANELS;
    view->plan->panel_limit = names_grouping(view->given) || most <= limit ? 0 : limit;
    if (names_grouping(view->given) || (keys <= 2 && most <= limit))
        return 0;
    return can_cut && (keys == 1 || (keys == 2 && least <= MOST_COLUMNS))
               ? partial_cost(limit, most)
               : (double)INFINITY;
}

/* How many panels fit side by side, given the names and the boxes or bars along x. */
static size_t panels_across(const View *view) {
    const size_t names =
        view->x && !view->x->profile->numeric && !view->x->is_axis ? view->positions : 0;
    const size_t lanes = view->is_line || view->is_heatmap
                             ? 0
                             : view->positions * (view->series_count + (view->series != 0));
    return size_max(
        1, size_min(MOST_COLUMNS, size_min(PAGE_NAMES / (names + 3), PAGE_LANES / (lanes + 1))));
}

static bool names_its_rows(const View *view) {
    return view->is_heatmap && !(view->only_series && view->only_series->is_axis);
}

/* How many panels the measures may have, beside the `panels` of the keys. */
static size_t room_for_measures(const View *view, size_t panels) {
    const size_t across = panels_across(view);
    if (view->plan->split == SPLIT_NONE || is_two_way(view) || panels > across)
        return 1;
    const size_t room =
        size_min(MOST_PANELS / panels, view->panels ? MOST_ROWS : across * MOST_ROWS);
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

typedef struct {
    size_t drawn, sharing; /* in all, and at most in one panel */
    double left;           /* the share left out, in which the best weigh most */
} Selection;

static Selection select_measures(const View *view, size_t room) {
    const Variables *variables = &view->planner->variables;
    Plan *plan = view->plan;
    const size_t each = !view->x || (view->is_heatmap && !view->series) ? MOST_VARIABLES
                        : view->is_heatmap                              ? 1
                                           : size_max(1, MOST_LINES / view->series_count);
    size_t members[MOST_VARIABLES] = {0};
    Selection selection = {.sharing = 1};
    double all = 0;
    plan->drawn = plan->measure_panels = 0;
    for (size_t i = 0; !view->given->y && i < variables->count; i++) {
        const size_t panel = plan->split == SPLIT_APART ? i : variables->items[i].quantity;
        const double weight = 1 / (1 + 0.5 * (double)i);
        if (i && is_pointless(view, &variables->items[i]))
            continue;
        all += weight;
        if (members[panel] ? members[panel] == each : plan->measure_panels == room) {
            selection.left += weight;
            continue;
        }
        plan->drawn |= (uint64_t)1 << i;
        plan->measure_panels += !members[panel];
        selection.drawn++;
        selection.sharing = size_max(selection.sharing, ++members[panel]);
    }
    selection.left /= fmax(all, 1);
    return selection;
}

/* Split by quantity, train_loss and train_acc are one series, which neither name stands for. */
static bool options_name_a_measure(const Model *model) {
    const ChartOptions *options = &model->settings->chart;
    const Strings pair =
        options->fill_between ? list_split(model->run, options->fill_between) : (Strings){0};
    for (size_t i = 0; i < model->variables.count; i++) {
        const char *name = model->variables.items[i].name;
        bool is_named = strings_contain(&pair, name);
        for (size_t j = 0; j < options->style.count; j++)
            is_named |=
                !options->style.items[j].optional && str_equal(options->style.items[j].match, name);
        for (size_t j = 0; j < options->rename.count; j++)
            is_named |= !options->rename.items[j].optional &&
                        rename_new_name(&options->rename.items[j], name);
        if (is_named)
            return true;
    }
    return false;
}

/* Each way to split the measures is for the cases that a simpler one does not cover. */
static bool is_possible(const View *view, Selection selection) {
    const Table *table = view->planner->model->table;
    if (view->plan->split != SPLIT_BY_QUANTITY)
        return view->plan->split == SPLIT_NONE ? selection.sharing > 1 : view->x != NULL;
    return view->x && selection.sharing > 1 && view->plan->measure_panels > 1 &&
           !table_find(table, QUANTITY_COLUMN) && !table_find(table, VARIANT_COLUMN) &&
           !options_name_a_measure(view->planner->model);
}

static double sharing_cost(const View *view, Selection selection) {
    const size_t alike = view->planner->most_alike, panels = view->plan->measure_panels;
    if (selection.sharing == 1)
        return panels > 1 && alike > 1 ? fmin(view->is_line ? 2 : OFF_KIND, (double)alike / 2) : 0;
    /* train and test may recur in every panel; else each measure has an entry in the legend. */
    const size_t variants =
        selection.drawn == selection.sharing * panels ? selection.sharing : selection.drawn;
    double cost = view->given->series ? 2 : 0;
    if (view->series && view->x)
        cost += PER_ENTRY * (double)(view->series_count * variants);
    else if (view->panels && !view->series) /* conditions, above all, are there to be compared */
        cost += 1;
    const bool has_gaps = variants > selection.sharing + 2,
               is_dense = selection.sharing > FEW_VALUES &&
                          view->positions * view->series_count * selection.sharing > MOST_SLOTS;
    return cost + (!view->is_line && !view->is_heatmap && (has_gaps || is_dense) ? CROWDED : 0);
}

static double series_cost(const View *view, size_t lines, size_t panels) {
    const Key *series = view->only_series;
    view->plan->is_ramp = view->is_line && series && series->profile->numeric &&
                          !series->profile->texts && lines == view->series_count &&
                          lines > DISTINCT_COLORS;
    if (view->given->series)
        return 0;
    if (view->is_heatmap)
        return names_its_rows(view) && lines * ((panels + 2) / 3) > PAGE_LINES
                   ? CROWDED + 3 * log2(fmax(1, (double)lines / PAGE_LINES))
                   : 0;
    if (view->plan->is_ramp)
        return 1 + (lines > MOST_SLOTS ? CROWDED : 0);
    const double over = (double)lines - MOST_LINES;
    return PER_LINE * fmax(0, (double)lines - FEW_VALUES) +
           (over > 0 ? CROWDED + fmin(UNTRUE, 2 * PER_LINE * over) : 0);
}

double page_cost(const View *view) {
    const double cut = limit_panels(view);
    const size_t panels = view->plan->panel_limit ? MOST_PANELS : view_count(view, view->panels),
                 across = panels_across(view);
    const Selection selection = select_measures(view, room_for_measures(view, panels));
    if (!is_possible(view, selection))
        return INFINITY;
    return cut + (panels > across * MOST_ROWS || (is_two_way(view) && across == 1) ? CROWDED : 0) +
           PARTIAL * selection.left / (view->is_heatmap ? 2 : 1) + sharing_cost(view, selection) +
           series_cost(view, view->series_count * (view->x ? selection.sharing : 1),
                       panels * size_max(1, view->plan->measure_panels));
}
