/* --join: a left join on the column names that two tables share. */
#include "table/steps.h"

#include "base/wording.h"
#include "table/groups.h"

/* The columns that both tables have, pair by pair. */
typedef struct {
    ColumnList own, other;
    ARRAY(bool) are_literal;
} SharedColumns;

static const char *listed_columns(Run *run, const Table *table) {
    const Strings names = table_column_names(run, table);
    return listed(run, &names);
}

static SharedColumns find_shared(Run *run, const Table *table, const Table *other) {
    SharedColumns shared = {.own = {0}};
    FOR_EACH(Column *const, column, other->columns) {
        const Column *own = table_find(table, (*column)->name);
        if (!own)
            continue;
        PUSH(run, shared.own, own);
        PUSH(run, shared.other, *column);
        PUSH(run, shared.are_literal, column_is_literal(own) || column_is_literal(*column));
    }
    if (!shared.own.count)
        fail_data(
            run, other->name,
            str_format(run, "the input has %s, and this file has %s", listed_columns(run, table),
                       listed_columns(run, other)),
            "--join matches rows on the column names that both tables have, and there is none");
    return shared;
}

static Slice key_at(Run *run, const SharedColumns *shared, const ColumnList *side, Row row,
                    Buffer *key) {
    buffer_truncate(key, 0);
    for (size_t i = 0; i < side->count; i++)
        key_add_cell(run, key, side->items[i], row, shared->are_literal.items[i]);
    return buffer_slice(key);
}

/* "model 'small' and seed '2'" */
static const char *key_words(Run *run, const Table *table, const Strings *keys, Row row) {
    Strings words = {0};
    FOR_EACH(const char *const, name, *keys)
        PUSH(run, words,
             str_format(run, "%s %s", *name,
                        quoted(run, column_text(run, table_find(table, *name), row))));
    return strings_join(run, &words, " and ");
}

/* A key's code is its row. */
static Dictionary *index_rows(Run *run, const SharedColumns *shared, const Join *join) {
    Dictionary *index = dictionary_create(run);
    Buffer key = {0};
    for (Row row = 0; row < join->other->rows; row++) {
        const Row first =
            dictionary_intern(run, index, key_at(run, shared, &shared->other, row, &key));
        if (first != row)
            fail_data(run, table_place(run, join->other, row),
                      str_format(run, "the first is at %s", table_place(run, join->other, first)),
                      "--join needs one row for each key, but this is a second with %s",
                      key_words(run, join->other, &join->keys, row));
    }
    return index;
}

Join table_join(Run *run, Table *table, const Table *other) {
    const SharedColumns shared = find_shared(run, table, other);
    Join join = {other, columns_names(run, &shared.own), NULL};
    Dictionary *index = index_rows(run, &shared, &join);
    Groups groups = groups_by(run, &shared.own, table->rows);
    Row *of_group = NEW_ARRAY(run, Row, groups.first_rows.count),
        *partners = NEW_ARRAY(run, Row, table->rows);
    Buffer key = {0};
    bool has_unmatched = false;
    for (size_t i = 0; i < groups.first_rows.count; i++) {
        const Code code = dictionary_find(
            index, key_at(run, &shared, &shared.own, groups.first_rows.items[i], &key));
        of_group[i] = code == NO_CODE ? (Row)other->rows : code;
        has_unmatched |= code == NO_CODE;
    }
    for (size_t row = 0; row < table->rows; row++)
        partners[row] = of_group[codes_at(&groups.of_row, row)];
    FOR_EACH(Column *const, column, other->columns) {
        if (columns_contain(&shared.other, *column))
            continue;
        Column *padded = column_create(run, (*column)->name);
        column_add_column(run, padded, *column);
        column_pad(run, padded, other->rows + has_unmatched);
        table_put(run, table, column_take(run, padded, partners, table->rows));
    }
    if (has_unmatched) {
        Column *marks = column_create(run, join.marks = table_unused_name(run, table, "unmatched"));
        column_add_repeated(run, marks, slice_of("0"), other->rows);
        column_add_number(run, marks, 1);
        table_put(run, table, column_take(run, marks, partners, table->rows));
    }
    run_release(run, partners);
    groups_release(run, &groups);
    dictionary_release(run, index);
    return join;
}

Table *join_review(Run *run, const Join *join, Table *table, const Conditions *conditions) {
    const Column *marks = join->marks ? table_exact(table, join->marks) : NULL;
    if (!marks)
        return table;
    size_t count = 0;
    Row first = 0;
    const Rows rows = filter_find_possible(run, table, conditions);
    FOR_EACH(const Row, row, rows)
        if (column_cell(marks, *row).number == 1 && count++ == 0)
            first = *row;
    run_release(run, rows.items);
    if (count)
        run_warn(run, "they stay, with empty cells in its columns",
                 "%s has no partner for %s, the first at %s with %s", join->other->name,
                 counted(run, count, "row"), table_place(run, table, first),
                 key_words(run, table, &join->keys, first));
    return table_without(run, table, &(ColumnList){&marks, 1, 1});
}
