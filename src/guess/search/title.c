#include "guess/search/search.h"

enum { NAMED_MEASURES = 3 };

/* "a, b and c" */
static const char *in_words(Run *run, Strings names) {
    const char *last = names.items[--names.count];
    return names.count ? str_format(run, "%s and %s", strings_join(run, &names, ", "), last) : last;
}

static const char *measure_words(Run *run, const Inference *figure) {
    const Settings *settings = figure->settings;
    Strings names = table_split_names(run, figure->mapping.table, settings->mapping.y);
    const size_t count = names.count;
    if (count > NAMED_MEASURES) {
        names.count = NAMED_MEASURES - 1;
        PUSH(run, names, str_format(run, "%zu more", count - (NAMED_MEASURES - 1)));
    }
    if (!settings->transform.scores.count && !settings->transform.mink.count)
        return in_words(run, names);
    return str_format(run, "the %s of %s", settings->transform.mink.count ? "MIN-K%" : "scores",
                      in_words(run, names));
}

/* "results" for results.{layer}; "" if the path has no plain key. */
static const char *table_words(Run *run, const Settings *settings) {
    const Strings steps = str_split(run, settings->read.select ? settings->read.select : "", '.');
    for (size_t i = steps.count; i-- > 0;)
        if (is_letter(*steps.items[i]) && !strpbrk(steps.items[i], "{*"))
            return strstr(settings->mapping.y, steps.items[i])
                       ? ""
                       : str_format(run, " in %s", steps.items[i]);
    return "";
}

static const char *kind_words(const Inference *figure) {
    static const char *const words[] = {
        [KIND_line] = "Lines",      [KIND_box] = "Boxes",
        [KIND_bar] = "Bars",        [KIND_heatmap] = "Heatmap",
        [KIND_scatter] = "Scatter", [KIND_hist] = "Histogram",
        [KIND_violin] = "Violins",  [KIND_roc] = "ROC curve",
        [KIND_density] = "Density", [KIND_ecdf] = "Cumulative shares"};
    const KindChoice kind = figure->kind->choice;
    if (figure->settings->panel.stat.estimator.kind == ESTIMATOR_AUROC &&
        !figure->mapping.estimator)
        return "AUROC";
    return kind < COUNT_OF(words) ? words[kind] : figure->kind->name;
}

static bool tells_points_apart(const Mapping *mapping, const Column *column) {
    return !mapping_names_metrics(mapping, column) && !str_equal(column->name, VARIANT_COLUMN) &&
           (column->plain || column->dictionary->spellings.count > 1);
}

static void add_keys(Run *run, Buffer *title, const char *lead, const Mapping *mapping,
                     const ColumnList *columns) {
    Strings names = {0};
    for (size_t i = 0; i < columns->count; i++)
        if (tells_points_apart(mapping, columns->items[i]))
            PUSH(run, names, columns->items[i]->name);
    if (names.count)
        buffer_format(run, title, "%s%s", lead, in_words(run, names));
}

const char *figure_title(Run *run, const Inference *figure) {
    const Mapping *mapping = &figure->mapping;
    const ColumnList shown = mapping_point_columns(run, mapping);
    ColumnList within = {0}, apart = {0}, pooled = {0};
    columns_add(run, &within, mapping->final_x ? mapping->final_x : mapping->x);
    columns_add_all(run, &within, &mapping->series);
    columns_add(run, &apart, mapping->row);
    columns_add(run, &apart, mapping->col);
    for (size_t i = 0; i < mapping->pooled.count; i++)
        if (mapping->pooled.items[i] != mapping->positive &&
            groups_vary_by(run, &shown, mapping->pooled.items[i]))
            PUSH(run, pooled, mapping->pooled.items[i]);
    Buffer title = {0};
    buffer_format(run, &title, "%s of %s%s", kind_words(figure), measure_words(run, figure),
                  table_words(run, figure->settings));
    if (mapping->final_x)
        buffer_format(run, &title, " (%s)", spec_find(figure->spec, "reduce")->text);
    add_keys(run, &title, " by ", mapping, &within);
    if (mapping->positive)
        buffer_format(run, &title, " for %s", figure->settings->panel.stat.positive.text);
    add_keys(run, &title, ", a panel per ", mapping, &apart);
    add_keys(run, &title, ", pooled over ", mapping, &pooled);
    FOR_EACH(const Entry, entry, *figure->spec)
        if (entry->origin == ORIGIN_GUESS && str_equal(entry->option->name, "where"))
            buffer_format(run, &title, ", where %s", entry->text);
    return title.items;
}
