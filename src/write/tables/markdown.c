/* A table as GitHub's Markdown has it, with its source in line too. */
#include "write/tables/tables.h"

#include "base/utf8.h"

static void add_fenced(Run *run, Buffer *out, const char *fence, const char *text,
                       const char *special) {
    buffer_add_text(run, out, fence);
    for (const char *at = text; *at; at++) {
        if (str_starts(at, DIGIT_BLANK) || str_starts(at, MINUS_BLANK)) {
            at += strlen(DIGIT_BLANK) - 1;
            continue;
        }
        buffer_add_text(run, out, strchr(special, *at) ? "\\" : "");
        buffer_add_char(run, out, *at);
    }
    buffer_add_text(run, out, fence);
}

/* Only the brackets of a cell's band are sure to make no link. */
static const char *markdown_of(Run *run, const Label *label, bool is_number) {
    Buffer out = {0};
    FOR_EACH(const Span, span, label->spans) {
        const char *special = is_number ? "\\`*_|<>&~$" : "\\`*_|<>&~$[]";
        if (!span->formula)
            add_fenced(run, &out, span->style.bold ? "**" : "", span->text ? span->text : " ",
                       special);
        else if (*span->formula)
            add_fenced(run, &out, "$", span->formula, "|<");
    }
    return buffer_text(&out);
}

static const char *cell_text(Run *run, const TableCell *cell) {
    return label_is_empty(&cell->label)
               ? "–"
               : str_format(run, "%s%.*s%s", markdown_of(run, &cell->label, true), 2 * cell->stars,
                            "\\*\\*\\*", cell->is_partial ? "†" : "");
}

typedef ARRAY(Strings) Lines;

/* There is one line for a header, so what stands over a column joins its name. */
static void add_section(Run *run, Lines *lines, const TableSection *section) {
    Strings line = {0};
    PUSH(run, line, markdown_of(run, &section->corner, false));
    FOR_EACH(const TableColumn, column, section->columns) {
        const char *joint = column->continues_over ? " " : ": ";
        PUSH(run, line,
             str_format(run, "%s%s%s", markdown_of(run, &column->over, false),
                        label_is_empty(&column->over) ? "" : joint,
                        markdown_of(run, &column->label, false)));
    }
    PUSH(run, *lines, line);
    FOR_EACH(const TableRow, row, section->rows) {
        line = (Strings){0};
        if (!label_is_empty(&row->heading)) {
            PUSH(run, line,
                 str_format(run, "*%s*", str_trim(run, markdown_of(run, &row->heading, false))));
            PUSH(run, *lines, line);
            line = (Strings){0};
        }
        PUSH(run, line, markdown_of(run, &row->label, false));
        for (size_t i = 0; i < section->columns.count; i++)
            PUSH(run, line, cell_text(run, &row->cells[i]));
        PUSH(run, *lines, line);
    }
}

static void add_table(Run *run, Buffer *out, const Lines *lines) {
    const size_t count = lines->items[0].count;
    int *widths = NEW_ARRAY(run, int, count);
    FOR_EACH(const Strings, line, *lines)
        for (size_t i = 0; i < line->count; i++)
            widths[i] = (int)fmax(fmax(widths[i], 2), utf8_length(line->items[i]));
    FOR_EACH(const Strings, line, *lines) {
        for (size_t i = 0; i < count; i++) {
            const char *text = i < line->count ? line->items[i] : "";
            const int blanks = widths[i] - utf8_length(text);
            buffer_format(run, out, "| %*s%s%*s ", i ? blanks : 0, "", text, i ? 0 : blanks, "");
        }
        buffer_add_text(run, out, "|\n");
        for (size_t i = 0; line == lines->items && i < count; i++) {
            buffer_add_text(run, out, i ? "|" : "|:");
            for (int dashes = 0; dashes <= widths[i]; dashes++)
                buffer_add_char(run, out, '-');
            buffer_format(run, out, "%s%s", i ? ":" : "", i + 1 == count ? "|\n" : "");
        }
    }
}

Slice markdown_table(Run *run, const TableSections *sections, const char *comment) {
    Buffer out = {0};
    buffer_add_text(run, &out, "<!-- ");
    /* A label with --> in it would end the comment. */
    for (const char *at = comment; *at; at++)
        buffer_format(run, &out, "%s%c", *at == '-' && at > comment && at[-1] == '-' ? " " : "",
                      *at);
    buffer_add_text(run, &out, " -->\n");
    FOR_EACH(const TableSection, section, *sections) {
        Lines lines = {0};
        add_section(run, &lines, section);
        buffer_add_text(run, &out, "\n");
        add_table(run, &out, &lines);
    }
    return buffer_slice(&out);
}
