#include "chart/chart.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/utf8.h"
#include "chart/naming.h"
#include "table/names.h"
#include "table/steps.h"

typedef struct {
    size_t listed;
    double key;
    Code group;
    Row row;          /* its first */
    const char *text; /* unless the column is numbers */
    const char *name; /* that breaks a tie of keys, or NULL */
    bool is_blank;    /* among numbers, where it comes after inf and None */
    double size;      /* of a model, which breaks a tie of keys first; else 0 */
} Ranked;

typedef ARRAY(Ranked) RankedList;

static int compare_ranked(const void *left, const void *right) {
    const Ranked *a = left, *b = right;
    if (a->listed != b->listed)
        return a->listed < b->listed ? -1 : 1;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    if (a->size != b->size)
        return a->size < b->size ? -1 : 1;
    if (a->is_blank != b->is_blank)
        return a->is_blank ? 1 : -1;
    if (a->name && b->name && !str_equal(a->name, b->name))
        return str_compare_naturally(a->name, b->name);
    return a->group < b->group ? -1 : a->group > b->group;
}

const Ordering *ordering_for(const ChartOptions *options, const Column *column) {
    for (size_t i = options->order.count; i-- > 0;)
        if (str_equal_folded(options->order.items[i].column, column->name))
            return &options->order.items[i];
    return NULL;
}

size_t place_in_order(Run *run, const Ordering *ordering, const Column *column, Row row) {
    const char *text = column_text(run, column, row);
    const double number = number_without_noise(column_cell(column, row).number);
    for (size_t i = 0; i < ordering->values.count; i++)
        if (utf8_equivalent(ordering->values.items[i], text))
            return i;
    for (size_t i = 0; i < ordering->values.count; i++)
        if (number_without_noise(
                cell_parse(slice_of(ordering->values.items[i]), DECIMAL_POINT).number) == number)
            return i;
    return SIZE_MAX;
}

/* A deeper model's extra layers belong after the layer that they follow, not after "final". */
static void follow_predecessors(Run *run, const Groups *groups, Ranked *ranked) {
    const size_t count = groups->first_rows.count;
    Code *next = NEW_ARRAY(run, Code, count);
    next[0] = NO_CODE;
    for (Code group = 1; group < count; group++) {
        const Code before = codes_at(&groups->of_row, groups->first_rows.items[group] - 1);
        next[group] = next[before];
        next[before] = group;
    }
    double place = 0;
    for (Code group = 0; group != NO_CODE; group = next[group])
        ranked[group].key = place++;
}

/* Before any numbered layer for the embeddings, and after them for another word. */
static double depth_of(const char *name) {
    const double number = name_layer_number(name);
    if (!isnan(number))
        return number;
    const Words words = words_of(slice_of(name));
    return words_have(&words, BEFORE_LAYERS_WORDS) ? -1 : HUGE_VAL;
}

static bool is_sorted_as_text(const char *before, const char *after) {
    const size_t stem = strcspn(before, "0123456789");
    return strncmp(before, after, stem) == 0 && is_digit(after[stem]) &&
           strcmp(before, after) < 0 && isfinite(depth_of(before)) &&
           depth_of(before) > depth_of(after);
}

/* A file sorted by name has layer_10 before layer_2, which would put false cliffs in a curve.
 * `ranked` is in order. */
static void undo_text_order(const RankedList *ranked) {
    bool needs_undoing = false;
    for (size_t i = 1; i < ranked->count; i++)
        needs_undoing |= is_sorted_as_text(ranked->items[i - 1].text, ranked->items[i].text);
    if (!needs_undoing)
        return;
    FOR_EACH(Ranked, own, *ranked) {
        own->key = depth_of(own->text);
        own->name = own->text;
    }
    SORT(*ranked, compare_ranked);
}

/* False, and no key is changed, unless every label is a date or missing. */
static bool follow_dates(const Column *column, const RankedList *ranked) {
    FOR_EACH(const Ranked, own, *ranked)
        if (column_cell(column, own->row).kind != CELL_MISSING && isnan(date_seconds(own->text)))
            return false;
    FOR_EACH(Ranked, own, *ranked)
        own->key = fmin(date_seconds(own->text), INFINITY);
    return true;
}

static void follow_versions(Run *run, const Column *column, const RankedList *ranked) {
    FOR_EACH(Ranked, own, *ranked) {
        const char *point = strchr(column_text(run, column, own->row), '.');
        own->key = floor(own->key) + (point ? strtod(point + 1, NULL) / 100 : 0);
    }
}

static bool differ_only_in_digits(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, "0123456789");
        b += strspn(b, "0123456789");
        if (*a != *b || !*a)
            return *a == *b;
    }
}

/* 1.4e9 for pythia-1.4b-deduped, whose family is then pythia--deduped; 0 if it names no size. */
static double model_size(Run *run, const char *name, const char **family) {
    static const char units[] = "kmbt";
    for (const char *at = name; *at; at++) {
        const size_t digits = strspn(at, "0123456789.");
        const char *unit = at[digits] ? strchr(units, to_lower(at[digits])) : NULL;
        double size;
        if (unit && is_digit(*at) && (at == name || !(is_digit(at[-1]) || at[-1] == '.')) &&
            !is_letter(at[digits + 1]) && number_parse((Slice){at, digits}, &size)) {
            *family = str_format(run, "%.*s%s", (int)(at - name), name, at + digits + 1);
            return size * pow(1000, (double)(unit - units + 1));
        }
    }
    return 0;
}

/* Neighbours that differ only in a size go by it, 70m before 1.4b. Those that differ in other
 * numbers do so if a shell or pandas has sorted them as text, with L10H0 before L9H6. */
static void follow_numbers(Run *run, const Column *column, Ranked *ranked, size_t count) {
    const char **families = NEW_ARRAY(run, const char *, count);
    bool is_sorted = true;
    for (size_t i = 0; i < count; i++) {
        ranked[i].size = model_size(run, ranked[i].text, &families[i]);
        is_sorted &= i == 0 || strcmp(ranked[i - 1].text, ranked[i].text) < 0;
    }
    for (size_t first = 0, end = 1; first < count; first = end++) {
        const char *text = ranked[first].text;
        const bool has_sizes = ranked[first].size > 0;
        while (end < count && (ranked[end].size > 0) == has_sizes &&
               (has_sizes ? str_equal(families[first], families[end])
                          : differ_only_in_digits(text, ranked[end].text)))
            end++;
        bool has_unlike_lengths = false;
        for (size_t i = first; i < end; i++)
            has_unlike_lengths |= strlen(ranked[i].text) != strlen(text);
        const bool goes_by_name = has_unlike_lengths && (is_sorted || name_is_file(column->name));
        for (size_t i = first; i < end; i++) {
            ranked[i].key = (double)first;
            ranked[i].name = goes_by_name ? ranked[i].text : NULL;
        }
    }
}

Levels levels_in_order(Run *run, const Column *column, const Ordering *ordering) {
    Groups groups = groups_by_one(run, column);
    const size_t count = groups.first_rows.count, rows = groups.of_row.count;
    Levels levels = {count, NEW_ARRAY(run, Code, rows), NEW_ARRAY(run, Row, count),
                     !column_has_text(column)};
    const RankedList ranked = {NEW_ARRAY(run, Ranked, count), count, count};
    for (Code group = 0; group < count; group++) {
        const Row row = groups.first_rows.items[group];
        Ranked *own = &ranked.items[group];
        *own = (Ranked){ordering ? place_in_order(run, ordering, column, row) : 0, .group = group,
                        .row = row};
        if (levels.numeric) {
            own->key = fmin(cell_rank(column_cell(column, row)), INFINITY); /* NaN comes last */
            own->is_blank = column_is_blank(run, column, row);
        } else {
            own->text = column_text(run, column, row);
        }
    }
    const bool is_unordered = !levels.numeric && !follow_dates(column, &ranked);
    if (is_unordered && name_is_layer(column->name))
        follow_predecessors(run, &groups, ranked.items);
    else if (is_unordered && count <= MAX_CATEGORIES)
        follow_numbers(run, column, ranked.items, count);
    if (levels.numeric && column_is_versions(column))
        follow_versions(run, column, &ranked);
    SORT(ranked, compare_ranked);
    if (is_unordered && name_is_layer(column->name) && !ordering)
        undo_text_order(&ranked);
    Code *rank = NEW_ARRAY(run, Code, count);
    for (Code level = 0; level < count; level++) {
        rank[ranked.items[level].group] = level;
        levels.rows[level] = ranked.items[level].row;
    }
    for (size_t row = 0; row < rows; row++)
        levels.of_row[row] = rank[codes_at(&groups.of_row, row)];
    run_release(run, ranked.items);
    run_release(run, rank);
    groups_release(run, &groups);
    return levels;
}

Levels levels_of(Run *run, const Chart *chart, const Column *column) {
    if (!column)
        return (Levels){1, NEW_ARRAY(run, Code, chart->points.table->rows), NEW(run, Row), false};
    return levels_in_order(run, column, ordering_for(chart->options, column));
}

Levels levels_cross(Run *run, const Chart *chart, Levels outer, Levels inner) {
    if (outer.count == 1 || inner.count == 1)
        return outer.count == 1 ? inner : outer;
    const Numbers keys = numbers_create(run, chart->points.table->rows);
    for (size_t row = 0; row < keys.count; row++)
        keys.items[row] = (double)outer.of_row[row] * (double)inner.count + inner.of_row[row];
    Column *combined = column_of_numbers(run, "", keys);
    const Levels levels = levels_in_order(run, combined, NULL);
    column_release_cells(run, combined);
    return levels;
}

/* Whether a column only labels the numbers of the one before it, as token does pos. Tokens always
 * do, although two prompts may have different ones in one place. */
static bool labels_position(Run *run, const Column *place, const Column *label) {
    if (column_has_text(place))
        return false;
    return (name_holds_tokens(label->name) && column_has_text(label)) ||
           ((name_is_position(place->name) || name_is_token_position(place->name) ||
             name_kind(place->name) == NAME_INDEX) &&
            !groups_vary_by(run, &(ColumnList){&place, 1, 1}, label));
}

Levels levels_of_all(Run *run, const Chart *chart, const ColumnList *columns) {
    Levels all = levels_of(run, chart, NULL);
    for (size_t i = 0; i < columns->count; i++) {
        const Column *column = columns->items[i];
        const Levels own = levels_of(run, chart, column);
        const bool follows = i > 0 && !ordering_for(chart->options, column) &&
                             labels_position(run, columns->items[i - 1], column);
        all = follows ? levels_cross(run, chart, all, own) : levels_cross(run, chart, own, all);
    }
    return all;
}

bool x_is_category(Run *run, const Chart *chart) {
    const Column *x = chart->points.x;
    return chart->stat->x_source == X_FROM_COLUMN &&
           (column_has_text(x) || chart->mark->needs_categories || chart->points.has_arms ||
            ordering_for(chart->options, x) || column_is_versions(x) ||
            label_texts(run, chart, x) || renames_single_out(chart->options, x));
}
