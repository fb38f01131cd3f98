#include "read/reader.h"

/* Longer text is prose. */
enum { LONGEST_CELL = 80 };

typedef struct {
    Slice value, spread;
} Halves;

/* Less the brackets of "60.1 (±0.9)" and the dollars of "60.1 $\pm$ 0.9". */
static Slice bare(const char *start, const char *end) {
    while (start < end && strchr(" $", *start))
        start++;
    while (start < end && strchr(" $()", end[-1]))
        end--;
    return (Slice){start, (size_t)(end - start)};
}

/* One seed gives "0.5 ± nan", and none "nan ± nan". */
static bool cut_in_two(const char *text, Halves *halves) {
    static const char *const signs[] = {"±", "+/-", "+-", "\\pm"};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        const char *sign = strstr(text, signs[i]);
        if (!sign)
            continue;
        *halves = (Halves){bare(text, sign), bare(sign + strlen(signs[i]), text + strlen(text))};
        return halves->value.length && halves->spread.length &&
               cell_parse(halves->value, DECIMAL_OPEN).kind != CELL_TEXT &&
               cell_parse(halves->spread, DECIMAL_OPEN).kind != CELL_TEXT;
    }
    return false;
}

bool is_plus_minus(const char *text) {
    Halves halves;
    return strnlen(text, LONGEST_CELL) < LONGEST_CELL && cut_in_two(text, &halves);
}

static bool mostly_has_spreads(const Column *column) {
    size_t texts = 0, pairs = 0;
    FOR_EACH(const Spelling, spelling, column->dictionary->spellings) {
        if (spelling->cell.kind != CELL_TEXT)
            continue;
        texts++;
        pairs += is_plus_minus(spelling->text);
    }
    return pairs && 2 * pairs >= texts && !column->keeps_spaces;
}

static Column *spread_column(Run *run, const Table *table, const Column *owner) {
    Column *spread =
        column_create(run, table_unused_name(run, table, str_format(run, "%s_err", owner->name)));
    spread->is_spread = true;
    if (owner->heading) {
        Heading *heading = NEW(run, Heading);
        *heading = *owner->heading;
        heading->measure = str_format(run, "%s_err", heading->measure ? heading->measure : "value");
        spread->heading = heading;
    }
    return spread;
}

void split_plus_minus(Run *run, Table *table, char decimal) {
    Table *made = table_create(run, table->name);
    for (size_t i = 0; i < table->columns.count; i++) {
        const Column *column = table->columns.items[i];
        if (!mostly_has_spreads(column))
            continue;
        Column *values = table_add_column(run, made, column->name),
               *spreads = spread_column(run, table, column);
        values->heading = column->heading;
        table_put(run, made, spreads);
        for (size_t row = 0; row < table->rows; row++) {
            const char *text = column_text(run, column, row);
            Halves halves;
            if (!cut_in_two(text, &halves))
                halves = (Halves){slice_of(text), slice_of("")};
            column_add_text(run, values, halves.value, decimal_given(decimal));
            column_add_text(run, spreads, halves.spread, decimal_given(decimal));
        }
    }
    decimal_settle(run, made, '\0');
    for (size_t i = 0; i < made->columns.count; i++)
        table_put(run, table, made->columns.items[i]);
}
