/* Takes a label apart into several columns, and makes one label of several. */
#include "table/steps.h"

#include "base/pattern.h"
#include "base/wording.h"
#include "table/groups.h"

/* A column with each group's text in all of its rows. */
static Column *column_of_groups(Run *run, const char *name, const Groups *groups,
                                const Slice *texts) {
    Column *column = column_create(run, name);
    Code *codes = NEW_ARRAY(run, Code, groups->first_rows.count);
    for (size_t i = 0; i < groups->first_rows.count; i++)
        codes[i] = column_encode(run, column, texts[i], DECIMAL_POINT);
    codes_append_mapped(run, &column->codes, &groups->of_row, codes,
                        (Code)column->dictionary->spellings.count - 1);
    return column;
}

void table_split_labels(Run *run, Table *table, const Condition *split) {
    const Column *labels = table_consume(run, table, split->column);
    const Pattern pattern = pattern_parse(run, split->operand, STAR_MATCHES_ANYTHING);
    Groups groups = groups_by_one(run, labels);
    const size_t count = groups.first_rows.count;
    const Slice **taken = NEW_ARRAY(run, const Slice *, count);
    Slice *texts = NEW_ARRAY(run, Slice, count);
    bool any_matches = false;
    for (size_t i = 0; i < count; i++) {
        texts[i] = slice_of(column_text(run, labels, groups.first_rows.items[i]));
        taken[i] = pattern_match_label(run, &pattern, texts[i].start);
        any_matches |= taken[i] != NULL;
    }
    if (!any_matches)
        run_warn(run, filter_describe_values(run, labels), "--split %s matches no label",
                 shell_word(run, split->text));
    for (size_t piece = 0; piece < pattern.count; piece++) {
        if (pattern.items[piece].kind != PIECE_NAME)
            continue;
        for (size_t i = 0; i < count; i++)
            if (taken[i])
                texts[i] = taken[i][piece];
        const Column *own = table_exact(table, pattern.items[piece].text);
        if (own && own != labels)
            run_warn(run, "capture it under another name to keep both",
                     "{%s} in --split replaces the column of that name", own->name);
        table_put(run, table, column_of_groups(run, pattern.items[piece].text, &groups, texts));
        /* A label that does not match stays whole in the first column, and is empty in the rest. */
        for (size_t i = 0; i < count; i++)
            texts[i].length = 0;
    }
    groups_release(run, &groups);
}

/* Numbers get their column's initial, as in L9H6. Words stand apart, as in "gpt2 L9". */
static Slice combined_label(Run *run, const ColumnList *columns, Row row) {
    Buffer label = {0};
    bool follows_number = false;
    FOR_EACH(const Column *const, column, *columns) {
        const char *text = column_text(run, *column, row), initial = to_lower(*(*column)->name);
        const bool is_number = (is_digit(*text) || *text == '-') && is_letter(initial) &&
                               column_cell(*column, row).kind == CELL_NUMBER;
        buffer_add_text(run, &label, label.count && !(is_number && follows_number) ? " " : "");
        if (is_number)
            buffer_add_char(run, &label, (char)(initial - 'a' + 'A'));
        buffer_add_text(run, &label, text);
        follows_number = is_number;
    }
    return slice_of(buffer_text(&label));
}

void table_combine_labels(Run *run, Table *table, const char *list) {
    const Strings names = list_split(run, list);
    ColumnList columns = {0};
    FOR_EACH(const char *const, name, names) {
        const Column *column = table_consume(run, table, *name);
        PUSH(run, columns, column_is_literal(column) ? column : column_by_value(run, column));
    }
    Groups groups = groups_by(run, &columns, table->rows);
    Slice *texts = NEW_ARRAY(run, Slice, groups.first_rows.count);
    for (size_t i = 0; i < groups.first_rows.count; i++)
        texts[i] = combined_label(run, &columns, groups.first_rows.items[i]);
    table_put(run, table, column_of_groups(run, list, &groups, texts));
    groups_release(run, &groups);
}
