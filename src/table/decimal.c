#include "table/table.h"

#include "base/wording.h"

/* DECIMAL_OPEN unless the clues are of one mark only. */
static DecimalMark proven_mark(Clues clues) {
    const int proven = clues & (CLUE_POINT | CLUE_COMMA);
    return proven == CLUE_POINT   ? DECIMAL_POINT
           : proven == CLUE_COMMA ? DECIMAL_COMMA
                                  : DECIMAL_OPEN;
}

static const char *doubt_of(Run *run, const Table *table, const Column *column, Clue doubtful,
                            DecimalMark mark) {
    FOR_EACH(const Spelling, spelling, column->dictionary->spellings) {
        if (spelling->cell.clue == doubtful)
            return str_format(
                run, "%s: %s in column %s could hold thousands or decimals; it is read as %g",
                table->name, quoted(run, spelling->text), quoted(run, column->name),
                cell_parse(slice_of(spelling->text), mark).number);
    }
    return NULL;
}

static DecimalMark choose_mark(Run *run, const Table *table, Column *column, Clues whole,
                               char delimiter) {
    if ((column->clues & CLUE_POINT) && (column->clues & CLUE_COMMA))
        return delimiter == ',' ? DECIMAL_POINT : DECIMAL_EITHER;
    if (proven_mark(column->clues) != DECIMAL_OPEN)
        return proven_mark(column->clues);
    if (proven_mark(whole) != DECIMAL_OPEN)
        return proven_mark(whole);
    const DecimalMark mark = delimiter == ';' ? DECIMAL_EITHER : DECIMAL_POINT;
    column->doubt = doubt_of(run, table, column,
                             delimiter == ';' ? CLUE_DOUBTFUL_POINT : CLUE_DOUBTFUL_COMMA, mark);
    return mark;
}

void decimal_settle(Run *run, const Table *table, char delimiter) {
    Clues whole = CLUE_NONE;
    /* An answer such as "1,2" among words says nothing of the file's numbers. */
    for (size_t i = 0; i < table->columns.count; i++)
        if (table->columns.items[i]->clues && !column_is_mostly_text(table->columns.items[i]))
            whole |= table->columns.items[i]->clues;
    for (size_t i = 0; i < table->columns.count; i++) {
        Column *column = table->columns.items[i];
        if (column->clues)
            column_settle_mark(run, column, choose_mark(run, table, column, whole, delimiter));
    }
}
