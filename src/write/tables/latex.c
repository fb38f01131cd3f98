/* A tabular with booktabs' rules. */
#include "write/tables/tables.h"

static void add_cell(Run *run, Buffer *out, const TableCell *cell) {
    buffer_format(run, out, " & %s",
                  label_is_empty(&cell->label) ? "--" : latex_of(run, &cell->label));
    /* They hang outside, so that the numbers stay in line. */
    if (cell->stars || cell->is_partial)
        buffer_format(run, out, "\\rlap{$^{%.*s%s}$}", cell->stars, "***",
                      cell->is_partial ? "\\dagger" : "");
    if (!label_is_empty(&cell->ghost))
        buffer_format(run, out, "\\phantom{%s}", latex_of(run, &cell->ghost));
}

static void add_spanning_row(Run *run, Buffer *out, const TableSection *section) {
    const TableColumn *columns = section->columns.items;
    Buffer row = {0}, rules = {0};
    for (size_t first = 0, end = 0; first < section->columns.count; first = end) {
        while (end < section->columns.count && columns[end].group == columns[first].group)
            end++;
        buffer_format(run, &row, " & \\multicolumn{%zu}{c}{%s}", end - first,
                      latex_of(run, &columns[first].over));
        if (!label_is_empty(&columns[first].over))
            buffer_format(run, &rules, "\\cmidrule(lr){%zu-%zu}", first + 2, end + 1);
    }
    if (rules.count)
        buffer_format(run, out, "%s \\\\\n%s\n", row.items, rules.items);
}

static void add_section(Run *run, Buffer *out, const TableSection *section) {
    add_spanning_row(run, out, section);
    buffer_add_text(run, out, latex_of(run, &section->corner));
    FOR_EACH(const TableColumn, column, section->columns)
        buffer_format(run, out, " & %s", latex_of(run, &column->label));
    buffer_add_text(run, out, " \\\\\n\\midrule\n");
    bool is_in_group = false;
    FOR_EACH(const TableRow, row, section->rows) {
        if (!label_is_empty(&row->heading)) {
            buffer_format(run, out, "%s\\multicolumn{%zu}{l}{\\textit{%s}} \\\\\n",
                          row > section->rows.items ? "\\addlinespace\n" : "",
                          section->columns.count + 1, latex_of(run, &row->heading));
            is_in_group = true;
        }
        buffer_format(run, out, "%s%s", is_in_group ? "\\enspace " : "",
                      latex_of(run, &row->label));
        for (size_t i = 0; i < section->columns.count; i++)
            add_cell(run, out, &row->cells[i]);
        buffer_add_text(run, out, " \\\\\n");
    }
}

/* Whether a cell at that place in any section has several stars or daggers. */
static bool has_wide_marks(const TableSections *sections, size_t column) {
    FOR_EACH(const TableSection, section, *sections)
        FOR_EACH(const TableRow, row, section->rows)
            if (column < section->columns.count &&
                row->cells[column].stars + row->cells[column].is_partial > 1)
                return true;
    return false;
}

Slice latex_table(Run *run, const TableSections *sections, const char *comment) {
    Buffer out = {0};
    buffer_format(run, &out, "%% %s\n\\begin{tabular}{l", comment);
    for (size_t i = 0; i < table_width(sections); i++)
        buffer_add_text(run, &out,
                        has_wide_marks(sections, i) ? "r@{\\hspace{2\\tabcolsep}\\hspace{0.6em}}"
                                                    : "r");
    buffer_add_text(run, &out, "}\n");
    FOR_EACH(const TableSection, section, *sections) {
        buffer_add_text(run, &out, section == sections->items ? "\\toprule\n" : "\\midrule\n");
        add_section(run, &out, section);
    }
    buffer_add_text(run, &out, "\\bottomrule\n\\end{tabular}%\n");
    return buffer_slice(&out);
}
