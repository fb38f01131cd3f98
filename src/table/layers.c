#include "table/steps.h"

#include "table/groups.h"
#include "table/names.h"

/* Where the number starts in which two labels first differ. */
static size_t differing_offset(const char *a, const char *b) {
    size_t at = 0;
    while (a[at] && a[at] == b[at])
        at++;
    while (at > 0 && is_digit(a[at - 1]))
        at--;
    return at - (at > 0 && a[at - 1] == '-');
}

static void read_column(Run *run, Column *column) {
    Groups groups = groups_by_one(run, column);
    Dictionary *own = dictionary_view(run, column->dictionary);
    ARRAY(Spelling *) labels = {0};
    FOR_EACH(const Row, row, groups.first_rows) {
        Spelling *spelling = &own->spellings.items[codes_at(&column->codes, *row)];
        if (spelling->cell.kind != CELL_MISSING)
            PUSH(run, labels, spelling);
    }
    groups_release(run, &groups);
    NumberedName model, parts;
    if (!labels.count)
        return;
    const char *first = labels.items[0]->text;
    const size_t from = labels.count > 1 ? differing_offset(first, labels.items[1]->text) : 0;
    if (!(labels.count > 1 ? name_split_number(first, from, &model)
                           : name_split_layer(first, &model)))
        return;
    double *numbers = NEW_ARRAY(run, double, labels.count);
    for (size_t i = 0; i < labels.count; i++) {
        const Spelling *label = labels.items[i];
        if (label->cell.kind != CELL_TEXT || strlen(label->text) < from ||
            !name_split_number(label->text, from, &parts) ||
            !slice_equal(parts.before, model.before) || !slice_equal(parts.after, model.after) ||
            !number_parse(parts.digits, &numbers[i]) || !number_is_whole(numbers[i]))
            return;
    }
    for (size_t i = 0; i < labels.count; i++)
        labels.items[i]->cell = (Cell){.kind = CELL_NUMBER, .number = numbers[i]};
    column->dictionary = own;
}

void layers_read_numbers(Run *run, Table *table) {
    FOR_EACH(Column *const, column, table->columns)
        if (!(*column)->plain && name_is_layer((*column)->name) && column_has_text(*column))
            read_column(run, *column);
}
