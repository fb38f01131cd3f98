#include "table/melt.h"

#include "base/bounds.h"
#include "base/pattern.h"
#include "base/wording.h"
#include "table/names.h"

/* "loss" from "loss (layer )": what is left of a name once a capture and its label are out. */
static const char *tidy_variable(Run *run, const char *text, const Strings *names) {
    const Words words = words_of(slice_of(text));
    const char *labels = strings_join(run, names, "|");
    Buffer tidy = {0};
    const char *gap = NULL; /* after the last word that was kept */
    for (size_t i = 0; i < words.count; i++) {
        const Slice word = words.items[i];
        if (word_listed(word, labels) || word_listed(word, LAYER_WORDS "|l"))
            continue;
        if (gap && gap < word.start && !strchr("([", *gap))
            buffer_add_char(run, &tidy, *gap);
        buffer_add(run, &tidy, word.start, word.length);
        gap = word.start + word.length;
    }
    return tidy.count ? tidy.items : "value";
}

static Measure matched_measure(Run *run, const Column *column, const Pattern *pattern,
                               const Slice *taken) {
    Measure measure = {.column = column, .variable = column->name};
    Buffer rest = {0}, holes = {0};
    for (size_t i = 0; i < pattern->count; i++) {
        const char *text = str_copy(run, taken[i].start, taken[i].length);
        if (pattern->items[i].kind != PIECE_TEXT)
            buffer_format(run, &holes, "%s\n", text);
        buffer_add_text(run, &rest, pattern->items[i].kind == PIECE_NAME ? " " : text);
        if (pattern->items[i].kind == PIECE_NAME) {
            PUSH(run, measure.names, pattern->items[i].text);
            PUSH(run, measure.values, text);
        }
    }
    measure.holes = buffer_text(&holes);
    if (measure.names.count)
        measure.variable = tidy_variable(run, rest.items, &measure.names);
    return measure;
}

static bool captures_number(const Measure *measure) {
    return measure->values.count &&
           cell_parse(slice_of(measure->values.items[0]), DECIMAL_POINT).kind == CELL_NUMBER;
}

/* L{layer} also fits a column named Label. Beside numbered columns, only numbers can be values. */
static void drop_stray_labels(Measures *measures, size_t from) {
    bool numbered = false;
    for (size_t i = from; i < measures->count; i++)
        numbered |= captures_number(&measures->items[i]);
    size_t kept = from;
    for (size_t i = from; i < measures->count; i++) {
        const Measure *measure = &measures->items[i];
        const bool is_label = numbered && !captures_number(measure) &&
                              (column_cell(measure->column, 0).kind == CELL_TEXT ||
                               means_key(name_kind(measure->column->name)));
        if (!is_label)
            measures->items[kept++] = *measure;
    }
    measures->count = kept;
}

const Column *measure_column(Run *run, const Table *table, const char *name) {
    const Column *column = table_find(table, name);
    return column ? column : table_find(table, str_format(run, "%s.mean", name));
}

static void add_matches(Run *run, const Table *table, const char *item, Measures *measures) {
    const size_t before = measures->count;
    const Column *named = measure_column(run, table, item);
    const Pattern pattern = named ? (Pattern){0} : pattern_parse(run, item, STAR_MATCHES_ANYTHING);
    if (pattern_is_literal(&pattern)) {
        named = named || str_equal(item, "none") ? named : table_require(run, table, item);
        PUSH(run, *measures, (Measure){.column = named, .variable = named ? named->name : item});
        return;
    }
    FOR_EACH(Column *const, column, table->columns) {
        const char *name = (*column)->name;
        const Slice *taken = str_equal(name, "file") ? NULL : pattern_match(run, &pattern, name);
        if (taken)
            PUSH(run, *measures, matched_measure(run, *column, &pattern, taken));
    }
    if (measures->count == before)
        table_require(run, table, item);
    drop_stray_labels(measures, before);
}

Measures measures_find(Run *run, const Table *table, const char *list) {
    const Strings items = table_split_names(run, table, list);
    Measures measures = {0};
    for (size_t i = 0, known = 0; i < items.count; i++) {
        add_matches(run, table, items.items[i], &measures);
        for (; known < measures.count; known++)
            measures.items[known].item = items.items[i];
    }
    return measures;
}

bool measures_are_wide(const Measures *measures) {
    return measures->count > 1 || measures->items[0].names.count > 0;
}

static _Noreturn void refuse_capture(Run *run, const char *place, const char *name) {
    fail_data(run, place, "capture it under another name",
              "-y captures {%s}, but there is a column of that name", name);
}

Table *measures_table(Run *run, const Measures *measures) {
    Table *table = table_create(run, NULL);
    Column *variable = table_add_column(run, table, VARIABLE_COLUMN);
    variable->keeps_spaces = true; /* the keys " the" and "the" are two tokens */
    for (; table->rows < measures->count; table->rows++) {
        const Measure *measure = &measures->items[table->rows];
        column_add_text(run, variable, slice_of(measure->variable), DECIMAL_POINT);
        for (size_t i = 0; i < measure->names.count; i++) {
            const char *name = measure->names.items[i];
            Column *column = table_exact(table, name);
            column = column ? column : table_add_column(run, table, name);
            if (column == variable)
                refuse_capture(run, NULL, name);
            if (column_length(column) > table->rows)
                fail_usage(run, NULL, "-y captures {%s} twice", name);
            column_pad(run, column, table->rows);
            column_add_text(run, column, slice_of(measure->values.items[i]), DECIMAL_POINT);
        }
    }
    table_pad(run, table);
    return table;
}

static Table *without_sources(Run *run, const Table *table, const Stack *stacks,
                              size_t stack_count) {
    ColumnList stacked = {0};
    for (size_t i = 0; i < stack_count; i++)
        FOR_EACH(const Column *const, source, stacks[i].sources)
            if (*source)
                PUSH(run, stacked, *source);
    Table *kept = table_without(run, table, &stacked);
    Column *own = table_exact(kept, VARIABLE_COLUMN);
    if (!own)
        return kept;
    own->name = table_unused_name(run, table, own->name);
    return table_view(run, kept); /* which knows it by its new name */
}

Table *melt(Run *run, const Table *table, const Measures *measures, Stack *stacks,
            size_t stack_count) {
    const size_t rows = table->rows;
    if (rows * measures->count > MAX_ROWS)
        fail_data(run, table->name, "name fewer columns with -y",
                  "%s of %zu rows are more than the limit of %d rows",
                  counted(run, measures->count, "column"), rows, MAX_ROWS);
    const Table *kept = without_sources(run, table, stacks, stack_count);
    Row *repeated = NEW_ARRAY(run, Row, rows * measures->count);
    for (size_t i = 0; i < rows * measures->count; i++)
        repeated[i] = (Row)(i % rows);
    Table *long_table = table_take(run, kept, repeated, rows * measures->count);
    const Table *names = measures_table(run, measures);
    for (size_t i = 0; i < rows * measures->count; i++)
        repeated[i] = (Row)(i / rows);
    FOR_EACH(Column *const, column, names->columns) {
        if (table_exact(kept, (*column)->name))
            refuse_capture(run, kept->name, (*column)->name);
        table_put(run, long_table, column_take(run, *column, repeated, long_table->rows));
    }
    run_release(run, repeated);
    for (size_t i = 0; i < stack_count; i++) {
        if (!stacks[i].sources.count)
            continue;
        Column *result = columns_stack(run, &stacks[i].sources, rows,
                                       table_unused_name(run, long_table, "value"));
        table_put(run, long_table, result);
        stacks[i].result = result;
    }
    return long_table;
}
