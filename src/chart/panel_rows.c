#include "chart/chart.h"

#include "chart/naming.h"
#include "table/steps.h"

static int compare_groups(const void *left, const void *right) {
    const RowGroup *a = left, *b = right;
    if (a->panel != b->panel)
        return a->panel < b->panel ? -1 : 1;
    if (a->series != b->series)
        return a->series < b->series ? -1 : 1;
    return a->x < b->x ? -1 : a->x > b->x;
}

RowGroups groups_on_axis(Run *run, const Chart *chart, const RowSet *sets, bool is_second) {
    const Mapping *points = &chart->points;
    const double *xs = chart->categories ? NULL : table_numbers(run, points->table, points->x);
    const RowFacts *facts = &chart->facts;
    const StatOptions *options = &chart->panel_options->stat;
    /* What --top leaves out was tested too, and counts in the correction. */
    const bool is_tested =
        (options->test.is_given || options->pvalue) && kind_obeys(chart->kind, "test");
    size_t series = chart->series.count, categories = xs ? 0 : chart->categories->count;
    if (is_tested && chart->ranking.count) {
        series = chart->ranking.is_of_series ? chart->ranking.count : series;
        categories = chart->ranking.is_of_series ? categories : chart->ranking.count;
    }
    RowGroups groups = {0};
    bool is_sorted = true;
    RESERVE(run, groups, points->table->rows);
    for (size_t i = 0; i < points->table->rows; i++) {
        const RowGroup group = {
            chart->panel_levels.of_row[i],
            chart->series_levels.of_row[i],
            xs ? xs[i] : (double)chart->x_levels.of_row[i],
            sets[i],
            .is_partial = facts->is_partial && facts->is_partial[i],
            .is_baseline = facts->baselines && !facts->baselines[row_set_at(sets[i], 0)],
            .whole = facts->wholes ? facts->wholes[i] : 0,
            .estimator = (uint8_t)mapping_estimator_at(run, points, options, i)};
        if ((xs ? isnan(group.x) : group.x >= (double)categories) || group.series >= series ||
            mapping_is_second(run, points, i) != is_second)
            continue;
        is_sorted = is_sorted &&
                    (!groups.count || compare_groups(&groups.items[groups.count - 1], &group) <= 0);
        PUSH(run, groups, group);
    }
    if (!is_sorted)
        SORT(groups, compare_groups);
    return groups;
}

static const double *optional_numbers(Run *run, const Mapping *mapping, const Column *column) {
    return column ? table_numbers(run, mapping->table, column) : NULL;
}

static Code point_of(const Chart *chart, const RowGroup *group) {
    return codes_at(&chart->rows.points.of_row, row_set_at(group->rows, 0));
}

/* As for --baseline, a partner differs from its point only in the column that --test names. */
static const RowGroup *const *find_partners(Run *run, const Chart *chart, const RowGroups *groups) {
    const Condition *condition = &chart->panel_options->stat.test.partner;
    const Mapping *points = &chart->points;
    const Column *column = table_require(run, points->table, condition->column);
    const bool *is_partner = filter_require(run, points->table, column, condition, "--test");
    const ColumnList shared = mapping_partner_columns(run, points, column);
    Groups alike = groups_by(run, &shared, points->table->rows);
    const RowGroup **found = NEW_ARRAY(run, const RowGroup *, alike.first_rows.count),
                   **partners = NEW_ARRAY(run, const RowGroup *, groups->count);
    FOR_EACH(const RowGroup, group, *groups)
        if (is_partner[point_of(chart, group)])
            found[codes_at(&alike.of_row, point_of(chart, group))] = group;
    for (size_t i = 0; i < groups->count; i++)
        partners[i] = found[codes_at(&alike.of_row, point_of(chart, &groups->items[i]))];
    groups_release(run, &alike);
    return partners;
}

static const Column *renamed_texts(Run *run, const Chart *chart) {
    const Column *texts = chart->rows.mapping.text;
    if (!texts || !chart->options->rename.count)
        return texts;
    Column *shown = column_create(run, texts->name);
    shown->keeps_spaces = true;
    for (size_t row = 0; row < column_length(texts); row++) {
        const char *text = column_text(run, texts, row),
                   *name = renamed(chart->options, texts, text);
        column_add_text(run, shown, slice_of(name ? name : text), DECIMAL_POINT);
    }
    return shown;
}

/* Two rows score the same sample if they have the same ids and class, or were one row when read. */
static const Codes *number_samples(Run *run, const Mapping *mapping) {
    ColumnList ids = {0};
    if (!mapping->ignores_ids)
        columns_add_all(run, &ids, &mapping->ids);
    columns_add(run, &ids, mapping->unit);
    const Numbers anonymous = numbers_create(run, mapping->table->rows);
    for (size_t row = 0; row < anonymous.count; row++) {
        bool has_id = false;
        FOR_EACH(const Column *const, id, ids)
            has_id |= !column_is_blank(run, *id, row);
        anonymous.items[row] = has_id ? -1 : (double)table_read_row(mapping->table, row);
    }
    PUSH(run, ids, column_of_numbers(run, "", anonymous));
    PUSH(run, ids, mapping->positive);
    Groups *samples = NEW(run, Groups);
    *samples = groups_by(run, &ids, anonymous.count);
    return &samples->of_row;
}

PanelRows chart_rows(Run *run, const Chart *chart, const RowGroups *groups) {
    const Mapping *mapping = &chart->rows.mapping;
    const StatOptions *options = &chart->panel_options->stat;
    /* A line that is fitted to a scatter draws on all of its series, and not on one point's rows.
     */
    const ColumnList point = mapping_point_columns(run, mapping);
    const Ids ids = ids_shared(run, mapping, stat_keeps_rows(chart->stat) ? NULL : &point);
    PanelRows all = {options,
                     groups->items,
                     groups->count,
                     chart->categories != NULL,
                     .y = chart->rows.y,
                     .lo = optional_numbers(run, mapping, mapping->lo),
                     .hi = optional_numbers(run, mapping, mapping->hi),
                     .err = optional_numbers(run, mapping, mapping->err),
                     .p = optional_numbers(run, mapping, mapping->p),
                     .shade = optional_numbers(run, mapping, mapping->shade),
                     .baselines = chart->facts.baselines,
                     .ids = ids,
                     .text = renamed_texts(run, chart)};
    if (mapping->unit) {
        Groups *units = NEW(run, Groups);
        *units = groups_by_one(run, mapping->unit);
        all.units = &units->of_row;
        all.unit_count = units->first_rows.count;
    }
    if (mapping->positive)
        all.is_positive = filter_require(run, mapping->table, mapping->positive, &options->positive,
                                         "--positive");
    if (options->test.partner.column && kind_obeys(chart->kind, "test"))
        all.partners = find_partners(run, chart, groups);
    if (all.partners && mapping->positive)
        all.samples = number_samples(run, mapping);
    return all;
}

static RowShares shares_by_metric(Run *run, const Chart *chart, const PanelRows *all) {
    const Mapping *points = &chart->points;
    const ColumnList places = mapping_panel_columns(run, points);
    const Column *metric = NULL;
    for (size_t i = 0; i < places.count; i++)
        metric = mapping_names_metrics(points, places.items[i]) ? places.items[i] : metric;
    const Levels metrics = levels_of(run, chart, metric);
    RowGroups *own = NEW_ARRAY(run, RowGroups, metrics.count);
    for (const RowGroup *group = all->groups; group < all->groups + all->count; group++)
        PUSH(run, own[metrics.of_row[point_of(chart, group)]], *group);
    RowShares shares = {0};
    for (size_t i = 0; i < metrics.count; i++) {
        PanelRows share = *all;
        share.groups = own[i].items;
        share.count = own[i].count;
        if (share.count)
            PUSH(run, shares, share);
    }
    return shares;
}

RowShares rows_for_stat(Run *run, const Chart *chart, const Stat *stat, const PanelRows *all) {
    /* Panels that do not share x get bins of their own, unless --bins says which. */
    const Share axes = chart->options->share;
    if (stat->joins_panels && (spec_find(chart->spec, "bins") ||
                               (axes != SHARE_NONE && axes != SHARE_Y && axes != SHARE_ROW)))
        return shares_by_metric(run, chart, all);
    RowShares shares = {0};
    for (size_t first = 0, end = 0; first < all->count; first = end) {
        while (end < all->count && all->groups[end].panel == all->groups[first].panel)
            end++;
        PanelRows share = *all;
        share.options = &chart->panels.items[all->groups[first].panel].options->stat;
        share.groups += first;
        share.partners = all->partners ? all->partners + first : NULL;
        share.count = end - first;
        PUSH(run, shares, share);
    }
    return shares;
}
