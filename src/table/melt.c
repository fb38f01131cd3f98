#include "table/melt.h"

#include "base/bounds.h"
#include "base/pattern.h"
#include "base/wording.h"
#include "table/names.h"
#include "table/words.h"

/* "loss" from "loss (layer )": what is left of a name once a capture and its label are out. */
static const char *tidy_variable(Run *run, const char *text, const Strings *names) {
    const Words words = words_of(slice_of(text));
    const char *labels = strings_join(run, names, "|");
    Buffer tidy = {0};
    const char *copied = NULL;
    for (size_t i = 0; i < words.count; i++) {
        const Slice word = words.items[i];
        if (word_listed(word, labels) || word_listed(word, "l|layer|layers|block|blocks"))
            continue;
        if (copied)
            buffer_add(run, &tidy, copied,
                       *copied && copied < word.start && !strchr("([", *copied));
        buffer_add(run, &tidy, word.start, word.length);
        copied = word.start + word.length;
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

static bool has_column(const Measures *measures, size_t count, const Column *column) {
    for (size_t i = 0; i < count; i++)
        if (measures->items[i].column == column)
            return true;
    return false;
}

static bool captures_layer_number(const Measure *measure) {
    for (size_t i = 0; i < measure->names.count; i++)
        if (name_is_layer(measure->names.items[i]))
            return cell_parse(slice_of(measure->values.items[i]), DECIMAL_POINT).kind ==
                   CELL_NUMBER;
    return false;
}

/* L{layer} also fits a column named Label. Beside numbered layers, only numbers can be values. */
static void drop_stray_labels(Measures *measures, size_t from) {
    bool numbered = false;
    for (size_t i = from; i < measures->count; i++)
        numbered |= captures_layer_number(&measures->items[i]);
    size_t kept = from;
    for (size_t i = from; i < measures->count; i++) {
        const Measure *measure = &measures->items[i];
        const bool is_label = column_cell(measure->column, 0).kind == CELL_TEXT ||
                              name_kind(measure->column->name) == NAME_SAMPLE ||
                              name_kind(measure->column->name) == NAME_SEED ||
                              name_kind(measure->column->name) == NAME_ROW_INDEX;
        if (!numbered || captures_layer_number(measure) || !is_label)
            measures->items[kept++] = *measure;
    }
    measures->count = kept;
}

static void add_matches(Run *run, const Table *table, const char *item, Measures *measures) {
    const size_t before = measures->count;
    const Column *named = table_find(table, item);
    const Pattern pattern = named ? (Pattern){0} : pattern_parse(run, item, STAR_MATCHES_ANYTHING);
    if (pattern_is_literal(&pattern)) {
        named = named || str_equal(item, "none") ? named : table_require(run, table, item);
        PUSH(run, *measures, (Measure){.column = named, .variable = named ? named->name : item});
        return;
    }
    bool matched = false;
    for (size_t i = 0; i < table->columns.count; i++) {
        const Column *column = table->columns.items[i];
        const Slice *taken =
            str_equal(column->name, "file") ? NULL : pattern_match(run, &pattern, column->name);
        matched |= taken != NULL;
        if (taken && !has_column(measures, before, column))
            PUSH(run, *measures, matched_measure(run, column, &pattern, taken));
    }
    if (!matched)
        table_require(run, table, item);
    drop_stray_labels(measures, before);
}

Measures measures_find(Run *run, const Table *table, const char *list) {
    const Strings items = table_split_names(run, table, list);
    Measures measures = {0};
    for (size_t i = 0; i < items.count; i++)
        add_matches(run, table, items.items[i], &measures);
    return measures;
}

bool measures_are_wide(const Measures *measures) {
    return measures->count > 1 || measures->items[0].names.count > 0;
}

static const char *unused_name(Run *run, const Table *table, const char *name) {
    while (table_find(table, name))
        name = str_format(run, "%s_", name);
    return name;
}

static void add_captures(Run *run, Table *long_table, const Table *kept, const Measures *measures,
                         size_t rows) {
    for (size_t i = 0; i < measures->count; i++) {
        const Measure *measure = &measures->items[i];
        for (size_t j = 0; j < measure->names.count; j++) {
            const char *name = measure->names.items[j];
            if (table_exact(kept, name) || str_equal(name, VARIABLE_COLUMN))
                fail_data(run, kept->name, "capture it under another name",
                          "-y captures {%s}, but there is a column of that name", name);
            Column *column = table_exact(long_table, name);
            column = column ? column : table_add_column(run, long_table, name);
            if (column_length(column) > i * rows)
                fail_usage(run, NULL, "-y captures {%s} twice", name);
            column_add_repeated(run, column, slice_of(""), i * rows - column_length(column));
            column_add_repeated(run, column, slice_of(measure->values.items[j]), rows);
        }
    }
    table_pad(run, long_table);
}

static Table *without_sources(Run *run, const Table *table, const Stack *stacks,
                              size_t stack_count) {
    Table *kept = table_create(run, table->name);
    kept->provenance = table->provenance;
    kept->read_rows = table->read_rows;
    for (size_t i = 0; i < table->columns.count; i++) {
        const Column *column = table->columns.items[i];
        bool stacked = false;
        for (size_t j = 0; j < stack_count; j++)
            stacked |= columns_contain(&stacks[j].sources, column);
        if (stacked)
            continue;
        Column *view = column_view(run, column);
        if (str_equal(view->name, VARIABLE_COLUMN))
            view->name = unused_name(run, table, view->name);
        table_put(run, kept, view);
    }
    return kept;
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
    run_release(run, repeated);
    Column *variable = table_add_column(run, long_table, VARIABLE_COLUMN);
    for (size_t i = 0; i < measures->count; i++)
        column_add_repeated(run, variable, slice_of(measures->items[i].variable), rows);
    add_captures(run, long_table, kept, measures, rows);
    for (size_t i = 0; i < stack_count; i++) {
        if (!stacks[i].sources.count)
            continue;
        Column *result = table_add_column(run, long_table, unused_name(run, long_table, "value"));
        for (size_t j = 0; j < measures->count; j++) {
            if (stacks[i].sources.items[j])
                column_add_column(run, result, stacks[i].sources.items[j]);
            else
                column_add_repeated(run, result, slice_of(""), rows);
        }
        stacks[i].result = result;
    }

    return long_table;
}
