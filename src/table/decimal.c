#include "table/table.h"

#include "base/wording.h"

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
    enum { BOTH = CLUE_POINT | CLUE_COMMA };
    const int own = column->clues & BOTH, proven = own ? own : whole & BOTH;
    if (own == BOTH)
        return delimiter == ',' ? DECIMAL_POINT : DECIMAL_EITHER;
    if (proven == CLUE_POINT || proven == CLUE_COMMA)
        return proven == CLUE_POINT ? DECIMAL_POINT : DECIMAL_COMMA;
    const DecimalMark mark = delimiter == ';' ? DECIMAL_EITHER : DECIMAL_POINT;
    column->doubt = doubt_of(run, table, column,
                             delimiter == ';' ? CLUE_DOUBTFUL_POINT : CLUE_DOUBTFUL_COMMA, mark);
    return mark;
}

void decimal_settle(Run *run, const Table *table, char delimiter) {
    Clues whole = CLUE_NONE;
    /* An answer such as "1,2" among words says nothing of the file's numbers. */
    FOR_EACH(Column *const, column, table->columns)
        if ((*column)->clues && !column_is_mostly_text(*column))
            whole |= (*column)->clues;
    FOR_EACH(Column *const, column, table->columns)
        if ((*column)->clues)
            column_settle_mark(run, *column, choose_mark(run, table, *column, whole, delimiter));
}
