/* --labels and --text show one text where there may be several. */
#include "chart/check/check.h"

#include "base/utf8.h"
#include "base/wording.h"
#include "chart/naming.h"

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
    if (stat_keeps_rows(kind_stat(kind)))
        columns_add(run, &keys, mapping->unit);
    if (mapping->text &&
        (!stat_keeps_rows(kind_stat(kind)) || (mapping->unit && !kind_mark(kind)->joins_points)))
        require_one_text(run, rows, &keys, mapping->text, "--text", kind_mark(kind)->noun);
}
