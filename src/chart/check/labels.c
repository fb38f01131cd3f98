/* Labels that may be one but are drawn apart, and several that would be drawn as one. */
#include "chart/check/check.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/utf8.h"
#include "chart/naming.h"
#include "table/melt.h"

/* What is left of a label without its letter case, a final full stop or a final zero. */
static const char *loosely(Run *run, const Column *column, Row row) {
    const Spelling *spelling = &column->dictionary->spellings.items[column_key(column, row)];
    if (spelling->cell.kind == CELL_NUMBER && !spelling_is_long_id(spelling))
        return str_format(run, "%s", number_format(spelling->cell.number).text);
    return utf8_fold(
        run, str_copy(run, spelling->text,
                      spelling->length - (spelling->length > 1 && str_ends(spelling->text, "."))));
}

/* `say` is run_note or run_warn. */
static void tell_of_alike(Run *run, const Column *column, const Rows *rows,
                          void (*say)(Run *, const char *, const char *, ...)) {
    const size_t spellings = column->dictionary->spellings.count;
    if (column->plain || column->keeps_spaces || spellings > MAX_SERIES)
        return;
    bool *is_seen = NEW_ARRAY(run, bool, spellings);
    Dictionary *loose = dictionary_create(run);
    Strings firsts = {0};
    for (size_t i = 0; i < rows->count; i++) {
        const Row row = rows->items[i];
        if (is_seen[column_key(column, row)])
            continue;
        is_seen[column_key(column, row)] = true;
        const Code code = dictionary_intern(run, loose, slice_of(loosely(run, column, row)));
        if (code < firsts.count) {
            say(run, "if they are one, spell them alike in the file",
                "%s and %s are kept apart in %s", quoted(run, firsts.items[code]),
                quoted(run, column_text(run, column, row)), quoted(run, column->name));
            return;
        }
        PUSH(run, firsts, column_text(run, column, row));
    }
}

/* "Member" beside "member" would be one more negative, and nothing in the figure shows that. */
static void check_classes(Run *run, const Column *column) {
    Groups classes = groups_by_one(run, column);
    tell_of_alike(run, column, &classes.first_rows, run_warn);
    if (classes.first_rows.count > 2)
        run_note(run, NULL, "%s has %zu values, and all but that of --positive count as negative",
                 quoted(run, column->name), classes.first_rows.count);
    groups_release(run, &classes);
}

/* "(empty)" in a legend does not say which rows those are. */
static void note_empty_labels(Run *run, const MappedRows *rows, const Column *column) {
    const Rows *firsts = &rows->points.first_rows;
    /* A measure with no variant goes by its quantity's name. */
    const bool is_variant = rows->mapping.quantity && str_equal(column->name, VARIANT_COLUMN);
    if (is_variant || !column_may_lack_values(column) ||
        ((column == rows->mapping.x || column == rows->mapping.final_x) &&
         !column_has_text(column)))
        return;
    for (size_t i = 0; i < firsts->count; i++) {
        const Row row = firsts->items[i];
        if (column_cell(column, row).kind == CELL_MISSING && !*column_text(run, column, row)) {
            run_note(run, NULL, "rows with no %s are labelled (empty), the first at %s",
                     quoted(run, column->name), table_place(run, rows->mapping.table, row));
            return;
        }
    }
}

void check_labels(Run *run, const MappedRows *rows) {
    const ColumnList shown = mapping_point_columns(run, &rows->mapping);
    for (size_t i = 0; i < shown.count; i++) {
        tell_of_alike(run, shown.items[i], &rows->points.first_rows, run_note);
        note_empty_labels(run, rows, shown.items[i]);
    }
    if (rows->mapping.positive)
        check_classes(run, rows->mapping.positive);
}

/* Neither spaces around a word nor Unicode's normal form can be seen. */
static bool read_alike(Run *run, const char *one, const char *other) {
    return *str_trim(run, one) && utf8_equivalent(str_trim(run, one), str_trim(run, other));
}

static void require_one_text(Run *run, const MappedRows *rows, const ColumnList *keys,
                             const Column *texts, const char *option, const char *place) {
    const Table *table = rows->mapping.table;
    Groups groups = groups_by(run, keys, table->rows);
    for (size_t row = 0; row < table->rows; row++) {
        const Row first = groups.first_rows.items[codes_at(&groups.of_row, row)];
        if (column_key(texts, row) == column_key(texts, first))
            continue;
        const char *one = column_text(run, texts, first), *other = column_text(run, texts, row);
        if (!read_alike(run, one, other))
            fail_data(run, table_place(run, table, row),
                      "keep them apart with --panel, or keep one with --where",
                      "%s has two texts for one %s: %s and %s", option, place, quoted(run, one),
                      quoted(run, other));
    }
    groups_release(run, &groups);
}

void check_texts(Run *run, const Kind *kind, const ChartOptions *options, const MappedRows *rows) {
    const Mapping *mapping = &rows->mapping;
    const ColumnList shown = mapping_point_columns(run, mapping);
    for (size_t i = 0; i < shown.count; i++) {
        const Column *column = shown.items[i],
                     *texts = labelling_column(run, options, mapping->table, column);
        /* Each panel has axes and a title of its own, but all share the legend. */
        const bool is_in_legend = column != mapping->x &&
                                  columns_contain(&mapping->series, column) &&
                                  kind_mark(kind)->encoding->color == SUBJECT_SERIES;
        ColumnList keys = is_in_legend ? (ColumnList){0} : mapping_panel_columns(run, mapping);
        columns_add(run, &keys, column);
        if (texts)
            require_one_text(run, rows, &keys, texts, "--labels", column->name);
    }
    ColumnList keys = shown;
    const bool keeps_rows = stat_keeps_rows(kind_stat(kind));
    columns_add(run, &keys, keeps_rows ? mapping->unit : NULL);
    if (mapping->text && (!keeps_rows || (mapping->unit && !kind_mark(kind)->joins_points)))
        require_one_text(run, rows, &keys, mapping->text, "--text", kind_mark(kind)->noun);
}
