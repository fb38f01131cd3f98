/* Results saved by module, head or file, with no column for the layer. */
#include "prepare/prepare.h"

#include "table/names.h"

/* Text with more spellings than this is prose. */
enum { MOST_LABELS = 100000, FIRST_LABELS = 16 };

static const char SEPARATORS[] = " _-./:=,()[]'\"";

static bool has_layer(const NameNumbers *numbers) {
    for (size_t i = 0; i < numbers->count; i++)
        if (str_equal(numbers->items[i].column, "layer"))
            return true;
    return false;
}

static bool mostly_has_layers(Run *run, const Column *column) {
    const Dictionary *labels = column->dictionary;
    const size_t count = size_min(labels->spellings.count, FIRST_LABELS);
    size_t layers = 0;
    for (size_t i = 0; !column->plain && labels->spellings.count <= MOST_LABELS && i < count; i++) {
        const Spelling *label = &labels->spellings.items[i * labels->spellings.count / count];
        const NameNumbers numbers =
            label->cell.kind == CELL_TEXT ? name_numbers(run, label->text) : (NameNumbers){0};
        layers += has_layer(&numbers);
    }
    return 2 * layers > count;
}

static void add_trimmed(Run *run, Buffer *rest, const char *start, const char *end) {
    while (start < end && strchr(SEPARATORS, *start))
        start++;
    while (start < end && strchr(SEPARATORS, end[-1]))
        end--;
    buffer_add_text(run, rest, start < end && rest->count ? "_" : "");
    buffer_add(run, rest, start, (size_t)(end - start));
}

static bool is_path(const NameNumber *number) {
    return str_equal(number->column, "layer") && number->word.length &&
           number->digits.start[-1] == '.' && number->digits.start[number->digits.length] == '.';
}

/* Adds a row of `parts`: the named numbers of `label`, and as `sublayer` what is left of it. Of a
 * path, that is what follows the layer, with what comes before it in `tower`. */
static void split_label(Run *run, Table *parts, const char *label) {
    const NameNumbers numbers = name_numbers(run, label);
    Buffer rest = {0}, tower = {0};
    const char *at = label;
    for (size_t i = 0; has_layer(&numbers) && i < numbers.count && !tower.count; i++) {
        const NameNumber *number = &numbers.items[i];
        Column *column = number->column ? table_exact(parts, number->column) : NULL;
        if (!number->column || (column && column_length(column) > parts->rows))
            continue;
        column = column ? column : table_add_column(run, parts, number->column);
        column_add_repeated(run, column, slice_of(""), parts->rows - column_length(column));
        column_add_text(run, column, number->digits, DECIMAL_POINT);
        if (is_path(number))
            buffer_add(run, &tower, label, (size_t)(number->digits.start - label));
        else
            add_trimmed(run, &rest, at, number->word.start);
        at = number->digits.start + number->digits.length;
    }
    if (!tower.count)
        add_trimmed(run, &rest, at, at + strlen(at));
    column_add_text(run, parts->columns.items[0], slice_of(buffer_text(&tower)), DECIMAL_POINT);
    column_add_text(run, parts->columns.items[1],
                    slice_of(tower.count ? at + 1 : buffer_text(&rest)), DECIMAL_POINT);
    parts->rows++;
    table_pad(run, parts);
}

/* The spellings of `column` among the labels that have a layer. */
static size_t count_with_layer(Run *run, const Table *parts, const Column *column) {
    Dictionary *seen = dictionary_create(run);
    for (size_t row = 0; row < parts->rows; row++)
        if (*column_text(run, table_exact(parts, "layer"), row))
            dictionary_intern(run, seen, slice_of(column_text(run, column, row)));
    return seen->spellings.count;
}

/* A row for each spelling of `labels`. An encoder's mlp is not the decoder's. */
static Table *split_labels(Run *run, const Column *labels) {
    Table *parts = table_create(run, labels->name);
    const Column *tower = table_add_column(run, parts, "tower"),
                 *rest = table_add_column(run, parts, "sublayer");
    for (size_t i = 0; i < labels->dictionary->spellings.count; i++)
        split_label(run, parts, labels->dictionary->spellings.items[i].text);
    Column *whole =
        count_with_layer(run, parts, tower) > 1 ? table_add_column(run, parts, "sublayer") : NULL;
    for (size_t row = 0; whole && row < parts->rows; row++)
        column_add_text(run, whole,
                        slice_of(str_format(run, "%s%s", column_text(run, tower, row),
                                            column_text(run, rest, row))),
                        DECIMAL_POINT);
    return parts;
}

static bool split_column(Run *run, Table *table, Column *labels) {
    const Table *parts = split_labels(run, labels);
    const Column *layer = table_exact(parts, "layer");
    size_t varying = 0;
    for (size_t i = 1; i < parts->columns.count; i++)
        varying += count_with_layer(run, parts, parts->columns.items[i]) > 1;
    /* embed, h.0.mlp, h.1.mlp are an axis as they stand, and so are a layer column's own names. */
    if (count_with_layer(run, parts, layer) < 2 ||
        (varying == 1 && (name_is_layer(labels->name) ||
                          dictionary_find(layer->dictionary, slice_of("")) != NO_CODE)))
        return false;
    Row *spellings = NEW_ARRAY(run, Row, table->rows);
    codes_read(&labels->codes, 0, table->rows, spellings);
    for (size_t i = 1; i < parts->columns.count; i++) {
        Column *part = column_take(run, parts->columns.items[i], spellings, table->rows);
        if (table_find(table, part->name))
            part->name = str_format(run, "%s_number", part->name);
        if (count_with_layer(run, parts, parts->columns.items[i]) > 1 &&
            !table_find(table, part->name))
            table_put(run, table, part);
    }
    run_release(run, spellings);
    labels->consumed = true;
    return true;
}

void labels_split(Run *run, Table *table) {
    for (size_t i = 0; i < table->columns.count; i++) {
        const Column *column = table->columns.items[i];
        if ((column->plain || column->dictionary->spellings.count > 1) &&
            name_is_position(column->name) && !column_has_text(column))
            return;
    }
    for (size_t i = 0; i < table->columns.count; i++)
        if (mostly_has_layers(run, table->columns.items[i]) &&
            split_column(run, table, table->columns.items[i]))
            return;
}
