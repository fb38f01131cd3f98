#include "table/groups.h"

#include "base/parallel.h"

/* Keys that are few beside the rows are listed in an array; more go through a hash table. */
static bool can_list(uint64_t keys, size_t rows) {
    enum { FREE_KEYS = 1 << 22 };
    return keys <= size_max(size_min(FREE_KEYS, 16 * rows + 1), 4 * rows);
}

static void add_digit(Run *run, Keys *keys, Digit digit) {
    PUSH(run, keys->digits, digit);
    keys->count *= digit.radix;
}

/* `groups` becomes the only digit. */
static void start_again(Run *run, Keys *keys, const Groups *groups) {
    keys->digits.count = 0;
    keys->count = 1;
    add_digit(run, keys, (Digit){&groups->of_row, size_max(groups->first_rows.count, 1)});
}

/* Each column is a digit of the rows' keys. When those grow too many to list, the groups so far
 * take the place of all earlier digits. */
static Groups group_rows(Run *run, const Groups *outer, const ColumnList *columns, size_t rows) {
    Keys keys = {.count = 1, .rows = rows};
    Groups *values = NEW_ARRAY(run, Groups, columns->count), so_far = {0};
    if (outer)
        start_again(run, &keys, outer);
    for (size_t i = 0; i < columns->count && so_far.first_rows.count < rows; i++) {
        const Column *column = columns->items[i];
        Digit digit = {&column->codes, column->dictionary->spellings.count};
        if (column->plain) {
            values[i] = number_values(run, column);
            digit = (Digit){&values[i].of_row, values[i].first_rows.count};
        }
        /* Most keys may never occur, as when each prompt has one dataset. */
        if (!can_list(keys.count * digit.radix, rows)) {
            Groups groups = number_keys(run, &keys);
            groups_release(run, &so_far);
            so_far = groups;
            const size_t count = groups.first_rows.count;
            if (count < rows && !can_list(count * digit.radix, rows)) {
                so_far = number_pairs(run, &groups.of_row, digit.codes);
                groups_release(run, &groups);
                digit.radix = 1;
            }
            start_again(run, &keys, &so_far);
        }
        if (digit.radix > 1 && so_far.first_rows.count < rows)
            add_digit(run, &keys, digit);
    }
    const bool is_numbered = so_far.first_rows.count && keys.digits.count == 1;
    const Groups groups = is_numbered ? so_far : number_keys(run, &keys);
    if (!is_numbered)
        groups_release(run, &so_far);
    for (size_t i = 0; i < columns->count; i++)
        groups_release(run, &values[i]);
    run_release(run, values);
    run_release(run, keys.digits.items);
    return groups;
}

Groups groups_by(Run *run, const ColumnList *columns, size_t rows) {
    return group_rows(run, NULL, columns, rows);
}

Groups groups_by_one(Run *run, const Column *column) {
    return column->plain ? number_values(run, column)
                         : groups_by(run, &(ColumnList){&column, 1, 1}, column_length(column));
}

Groups groups_refine(Run *run, const Groups *groups, const ColumnList *columns) {
    return group_rows(run, groups, columns, groups->of_row.count);
}

size_t groups_count(Run *run, const ColumnList *columns, size_t rows) {
    Groups groups = groups_by(run, columns, rows);
    const size_t count = groups.first_rows.count;
    groups_release(run, &groups);
    return count;
}

static uint64_t hash_row(const ColumnList *columns, size_t row) {
    uint64_t hash = 0;
    for (size_t i = 0; i < columns->count; i++)
        hash = (hash ^ hash >> 32 ^ column_key(columns->items[i], row)) * GOLDEN_RATIO_64;
    return hash;
}

/* Rows that agree have one hash, so only the few that share theirs need grouping. */
static bool any_repeat_by_hash(Run *run, const ColumnList *columns, size_t rows) {
    enum { MET = 1, MET_TWICE = 2, MARKS_PER_WORD = 32 };
    unsigned bits = 5;
    while ((size_t)1 << bits < 8 * rows)
        bits++;
    uint64_t *marks = NEW_ARRAY(run, uint64_t, ((size_t)1 << bits) / MARKS_PER_WORD);
    uint32_t *slots = NEW_ARRAY(run, uint32_t, rows);
    for (size_t row = 0; row < rows; row++)
        slots[row] = (uint32_t)hash_slot(hash_row(columns, row), bits);
    for (size_t row = 0; row < rows; row++) {
        uint64_t *word = &marks[slots[row] / MARKS_PER_WORD];
        const uint64_t met = (uint64_t)MET << 2 * (slots[row] % MARKS_PER_WORD);
        *word |= met | (*word & met) << 1;
    }
    size_t count = 0;
    for (Row row = 0; row < rows; row++)
        if (marks[slots[row] / MARKS_PER_WORD] >> 2 * (slots[row] % MARKS_PER_WORD) & MET_TWICE)
            slots[count++] = row;
    run_release(run, marks);
    ColumnList shared = {0};
    FOR_EACH(const Column *const, column, *columns)
        PUSH(run, shared, column_take(run, *column, slots, count));
    run_release(run, slots);
    return groups_count(run, &shared, count) < count;
}

bool groups_any_repeat(Run *run, const ColumnList *columns, size_t rows) {
    enum { MOST_BITS_PER_ROW = 256 };
    const size_t most_keys = size_min(UINT32_MAX, MOST_BITS_PER_ROW * rows);
    Keys keys = {.count = 1, .rows = rows};
    for (size_t i = 0; i < columns->count; i++) {
        const Column *column = columns->items[i];
        const Digit digit = {&column->codes, column->dictionary->spellings.count};
        if (!column->plain && keys.count * digit.radix <= most_keys)
            add_digit(run, &keys, digit);
    }
    /* Where some of the columns tell the rows apart, the others need no look. */
    const bool repeats = keys_repeat(run, &keys) && (keys.digits.count == columns->count ||
                                                     any_repeat_by_hash(run, columns, rows));
    run_release(run, keys.digits.items);
    return repeats;
}

void groups_release(Run *run, Groups *groups) {
    codes_release(run, &groups->of_row);
    run_release(run, groups->first_rows.items);
    *groups = (Groups){0};
}

size_t groups_find_variation(Run *run, const Groups *groups, const Column *column,
                             const double *values) {
    const size_t rows = groups->of_row.count;
    if (groups->first_rows.count == rows || (!column->plain && column->codes.width == 0))
        return rows;
    /* Each group's first key, inverted so that 0 can mean "none yet". */
    uint64_t *seen = NEW_ARRAY(run, uint64_t, groups->first_rows.count);
    size_t row = 0;
    for (; row < rows; row++) {
        if (values && isnan(values[row]))
            continue;
        const uint64_t key = ~column_key(column, row);
        uint64_t *first = &seen[codes_at(&groups->of_row, row)];
        if (*first && *first != key)
            break;
        *first = key;
    }
    run_release(run, seen);
    return row;
}

bool groups_vary_by(Run *run, const ColumnList *columns, const Column *column) {
    Groups groups = groups_by(run, columns, column_length(column));
    const bool varies = groups_vary(run, &groups, column, NULL);
    groups_release(run, &groups);
    return varies;
}

typedef struct {
    const Groups *groups;
    Row *sizes;
} Tally;

static void tally_rows(Run *run, void *context, Stretch rows) {
    (void)run;
    const Tally *tally = context;
    codes_tally(&tally->groups->of_row, rows.first, rows.end,
                tally->sizes + rows.part * tally->groups->first_rows.count);
}

Row *groups_sizes_by_part(Run *run, const Groups *groups, size_t *parts) {
    const size_t count = groups->first_rows.count, rows = groups->of_row.count;
    *parts = size_min(parallel_parts(run, rows), rows / (count + 1) + 1);
    Tally tally = {groups, NEW_ARRAY(run, Row, *parts * count)};
    parallel_stretches(run, rows, *parts, tally_rows, &tally);
    return tally.sizes;
}

Row *groups_sizes(Run *run, const Groups *groups) {
    const size_t count = groups->first_rows.count;
    size_t parts;
    Row *sizes = groups_sizes_by_part(run, groups, &parts);
    for (size_t part = 1; part < parts; part++)
        for (size_t i = 0; i < count; i++)
            sizes[i] += sizes[part * count + i];
    return sizes;
}
