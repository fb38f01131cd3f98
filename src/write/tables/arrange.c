/* Gives each result its row and its column. Series are rows, x is columns, and panels are groups;
 * but a chart with no series or no x has its panels in their place. */
#include "write/tables/tables.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/wording.h"
#include "chart/naming.h"
#include "scene/scale/ticks.h"
#include "table/melt.h"

/* About as many cells with a band fit across a page. */
enum { PAGE_COLUMNS = 6 };

/* One of a result's series, x and panel. */
typedef struct {
    const char *key; /* the same for the same row or column, in any part */
    Label label, title;
    size_t part;
    double order; /* within that part */
} Tag;

typedef struct {
    Tag row, column, group;
} Address;

static const char *key_of(Run *run, const Label *label) {
    return str_format(run, "%s\n%s", label_name(label), label_source(label));
}

static Label title_of(Run *run, const Chart *chart, const ColumnList *columns) {
    const Column *only = columns->count == 1 ? columns->items[0] : NULL;
    const bool has_name = only && !column_is_nameless(chart, only) &&
                          !mapping_names_metrics(&chart->points, only) &&
                          !str_equal(only->name, VARIANT_COLUMN);
    return has_name ? column_label(run, chart, only->name) : (Label){0};
}

/* Bars that are coloured by their x are in its order. */
static Tag series_tag(Run *run, const Result *result) {
    const SummaryCurve *rows = result->rows;
    const Chart *chart = rows->chart;
    const char *typed = chart->options->legend.title;
    const Label title =
        typed ? label_typed(run, typed, NULL) : title_of(run, chart, &chart->points.series);
    const double x = chart->ranking.is_of_series || result->has_x ? 0 : result->point->x;
    return (Tag){key_of(run, &rows->series->label), rows->series->label, title, rows->part,
                 x * MAX_SERIES + (double)rows->curve->series};
}

static Tag x_tag(Run *run, const Result *result) {
    const Axis *axis = &result->plot->position;
    const double x = result->point->x;
    const char *name;
    const double number = summary_x(run, result->rows->chart, result->point, &name);
    Tick tick = {number_is_whole(x) ? x : strtod(str_format(run, "%.4g", x), NULL)};
    /* One by one, a million would get a power of ten and its neighbours none. */
    if (!axis->scale.categories && !axis->scale.percent &&
        axis->options->format.notation == NOTATION_PLAIN && number_is_whole(x) && fabs(x) < 1e15)
        tick.label = cell_label(run, str_format(run, "%.0f", x + 0));
    else
        tick_labels_write(run, &axis->scale, &axis->options->format, &(Ticks){&tick, 1, 1});
    return (Tag){str_format(run, "%s\n%s", name ? name : number_format(number).text,
                            label_source(&tick.label)),
                 tick.label, axis_title(run, result->plan, result->plot, SUBJECT_X),
                 result->rows->part, x};
}

static void add_clause(Run *run, Label *label, Label more) {
    label_append_text(run, label, label_is_empty(label) || label_is_empty(&more) ? "" : ", ");
    label_append(run, label, more);
}

/* What the user calls the panel; or else its values, after what its part measures if there are
 * several parts or no values. */
static Tag panel_tag(Run *run, const Result *result, bool has_parts, bool has_pages) {
    const Chart *chart = result->rows->chart;
    const Panel *panel = result->rows->panel;
    ColumnList columns = has_pages ? mapping_panel_columns(run, &chart->points) : (ColumnList){0};
    columns_add(run, &columns, chart->points.row);
    columns_add(run, &columns, chart->points.col);
    const char *typed = panel->options->caption ? panel->options->caption : panel->options->title;
    const char *of_part = has_parts ? chart->options->title : NULL;
    Label label = plot_text(run, result->plan, result->plot, typed ? typed : of_part);
    if (label_is_empty(&label) && (has_parts || !columns.count))
        label = axis_title(run, result->plan, result->plot, SUBJECT_VALUES);
    Label whole = {0};
    add_clause(run, &whole, label);
    for (size_t i = 0; !typed && i < columns.count; i++)
        add_clause(run, &whole, named_value_label(run, chart, columns.items[i], panel->point));
    const size_t index = (size_t)(panel - chart->panels.items);
    return (Tag){str_format(run, "%zu %zu", result->rows->part, index), whole,
                 title_of(run, chart, &columns), result->rows->part, (double)index};
}

static Address address_of(Run *run, const Result *result, Tag panel) {
    const Chart *chart = result->rows->chart;
    const Tag none = {""};
    Address address = {result->has_series ? series_tag(run, result) : panel,
                       result->has_x ? x_tag(run, result) : panel,
                       result->has_series && result->has_x ? panel : none};
    if (!result->has_series && !result->has_x) {
        address.column.label = axis_title(run, result->plan, result->plot, SUBJECT_VALUES);
        address.column.key = key_of(run, &address.column.label);
        if (str_equal(panel.label.source, address.column.label.source))
            address.row.label = (Label){0};
    }
    if (!result->has_x)
        address.column.title = (Label){0};
    /* Bars that guessing has turned for their long names have those down the side already. */
    if (chart->options->horizontal &&
        (result->has_x || spec_find(chart->spec, "horizontal")->origin < ORIGIN_GUESS))
        return (Address){address.column, address.row, address.group};
    return address;
}

typedef ARRAY(Tag) Tags;

static int compare_tags(const void *left, const void *right) {
    const Tag *a = left, *b = right;
    if (a->part != b->part)
        return a->part < b->part ? -1 : 1;
    return a->order != b->order ? (a->order < b->order ? -1 : 1) : strcmp(a->key, b->key);
}

typedef enum { ROWS, COLUMNS } Dimension;

typedef struct {
    Run *run;
    const Address *addresses;
    TableSection section;
    size_t *places[2]; /* the row and the column of each result, in its section */
} Arranger;

static const Tag *tag_at(const Arranger *arranger, size_t index, Dimension dimension) {
    return dimension == ROWS ? &arranger->addresses[index].row : &arranger->addresses[index].column;
}

/* The distinct rows or columns of those results, in order. */
static Tags tags_of(const Arranger *arranger, size_t first, size_t end, Dimension dimension) {
    Tags tags = {0};
    Dictionary *seen = dictionary_create(arranger->run);
    for (size_t i = first; i < end; i++) {
        const Tag *tag = tag_at(arranger, i, dimension);
        if (dictionary_intern(arranger->run, seen, slice_of(tag->key)) == tags.count)
            PUSH(arranger->run, tags, *tag);
    }
    SORT(tags, compare_tags);
    return tags;
}

/* The same, and gives the results their places among them, counted from `start`. */
static Tags place_results(Arranger *arranger, size_t first, size_t end, Dimension dimension,
                          size_t start) {
    const Tags tags = tags_of(arranger, first, end, dimension);
    Dictionary *places = dictionary_create(arranger->run);
    FOR_EACH(const Tag, tag, tags)
        dictionary_intern(arranger->run, places, slice_of(tag->key));
    for (size_t i = first; i < end; i++)
        arranger->places[dimension][i] =
            start + dictionary_find(places, slice_of(tag_at(arranger, i, dimension)->key));
    return tags;
}

static size_t group_end(const Address *addresses, size_t first, size_t end) {
    size_t at = first;
    while (at < end && str_equal(addresses[at].group.key, addresses[first].group.key))
        at++;
    return at;
}

/* One header serves the results whose rows and columns have the same titles. */
static size_t section_end(const Address *addresses, size_t first, size_t end) {
    size_t at = first;
    while (at < end &&
           str_equal(addresses[at].column.title.source, addresses[first].column.title.source) &&
           (addresses[at].row.part == addresses[first].row.part ||
            !*addresses[at].group.key == !*addresses[first].group.key))
        at++;
    return at;
}

static bool is_bare_number(const Label *label) {
    return label->source && is_digit(label->source[strspn(label->source, "−-+")]) &&
           !strpbrk(label->source, "abcdfghijlnoqrstuvwxyzB");
}

/* Numbers stand under their title, or after it where a group's heading has that place. */
static void add_columns(Arranger *arranger, size_t first, size_t end, const Label *group) {
    Run *run = arranger->run;
    const size_t start = arranger->section.columns.count;
    const Tags own = place_results(arranger, first, end, COLUMNS, start);
    bool needs_title = true;
    FOR_EACH(const Tag, heading, own)
        needs_title &= is_bare_number(&heading->label) && !label_is_empty(&heading->title);
    FOR_EACH(const Tag, heading, own) {
        TableColumn column = {.group = start, .continues_over = !group};
        if (group || needs_title)
            column.over = group ? *group : heading->title;
        if (group && needs_title) {
            label_append(run, &column.label, heading->title);
            label_append_text(run, &column.label, " ");
        }
        label_append(run, &column.label, heading->label);
        PUSH(run, arranger->section.columns, column);
    }
}

static void add_rows(Arranger *arranger, size_t first, size_t end, Label heading) {
    const size_t start = arranger->section.rows.count;
    const Tags own = place_results(arranger, first, end, ROWS, start);
    FOR_EACH(const Tag, tag, own)
        PUSH(arranger->run, arranger->section.rows, (TableRow){.label = tag->label});
    arranger->section.rows.items[start].heading = heading;
}

/* Groups stand side by side if they fit the page and share most of their rows. */
static bool fit_side_by_side(const Arranger *arranger, size_t first, size_t end) {
    size_t columns = 0, most_rows = 0;
    for (size_t at = first, next; at < end; at = next) {
        next = group_end(arranger->addresses, at, end);
        columns += tags_of(arranger, at, next, COLUMNS).count;
        most_rows = size_max(most_rows, tags_of(arranger, at, next, ROWS).count);
    }
    return columns <= PAGE_COLUMNS &&
           2 * tags_of(arranger, first, end, ROWS).count <= 3 * most_rows;
}

static TableSection arrange_section(Arranger *arranger, size_t first, size_t end) {
    const Address *addresses = arranger->addresses;
    const bool has_groups =
                   first > 0 ? *addresses[first].group.key : group_end(addresses, first, end) < end,
               are_beside = has_groups && fit_side_by_side(arranger, first, end);
    arranger->section = (TableSection){.corner = addresses[first].row.title};
    if (are_beside)
        add_rows(arranger, first, end, (Label){0});
    else
        add_columns(arranger, first, end, NULL);
    for (size_t at = first, next; at < end; at = next) {
        next = group_end(addresses, at, end);
        if (are_beside)
            add_columns(arranger, at, next, &addresses[at].group.label);
        else
            add_rows(arranger, at, next, has_groups ? addresses[at].group.label : (Label){0});
    }
    return arranger->section;
}

static const Address *addresses_of(Run *run, const Results *results) {
    const Result *last = &results->items[results->count - 1];
    bool has_pages = false;
    FOR_EACH(const Result, result, *results)
        has_pages |= result->rows->page != last->rows->page;
    Address *addresses = NEW_ARRAY(run, Address, results->count);
    Tag panel = {0};
    for (size_t i = 0; i < results->count; i++) {
        const Result *result = &results->items[i];
        if (i == 0 || result->plot != result[-1].plot)
            panel = panel_tag(run, result, last->rows->part > 0, has_pages);
        addresses[i] = address_of(run, result, panel);
    }
    return addresses;
}

TableSections table_arrange(Run *run, const Results *results) {
    const size_t count = results->count;
    size_t *rows = NEW_ARRAY(run, size_t, count), *columns = NEW_ARRAY(run, size_t, count);
    Arranger arranger = {run, addresses_of(run, results), .places = {rows, columns}};
    TableSections sections = {0};
    for (size_t first = 0, end; first < count; first = end) {
        end = section_end(arranger.addresses, first, count);
        const TableSection section = arrange_section(&arranger, first, end);
        if (section.rows.count * section.columns.count > MAX_TABLE_CELLS)
            fail_data(run, NULL, "--where, --top and --reduce keep fewer, and --stats writes all",
                      "more than the limit of %d cells in a table", MAX_TABLE_CELLS);
        const TableCell *cells =
            table_cells(run, &(Results){results->items + first, end - first, 0}, columns + first);
        FOR_EACH(TableRow, row, section.rows)
            row->cells = NEW_ARRAY(run, TableCell, section.columns.count);
        for (size_t i = first; i < end; i++) {
            TableCell *cell = &section.rows.items[rows[i]].cells[columns[i]];
            const Chart *chart = results->items[i].rows->chart;
            const char *hint = chart->points.positive
                                   ? "--kind bar --estimator auroc gives the areas"
                                   : "--kind bar gives their mean, and --stats writes all";
            if (!label_is_empty(&cell->label))
                fail_usage(
                    run, hint,
                    "a table has one number for each series and x, and this %s chart has several",
                    chart->kind->name);
            *cell = cells[i - first];
        }
        PUSH(run, sections, section);
    }
    return sections;
}
