#include "table/groups.h"

/* Keys below this index an array directly; larger ones go through a hash table. */
enum { DIRECT_KEYS = 1 << 22, FIRST_BITS = 8, RUN_BATCH = 128, MOST_BITS_PER_ROW = 256 };

/* One digit of a row's key, in a mixed radix. */
typedef struct {
    const Codes *codes;
    uint64_t radix;
} Digit;

typedef ARRAY(Digit) Digits;

typedef struct {
    uint64_t key;
    Code group; /* plus one; 0 in an empty slot */
} KeySlot;

typedef struct {
    Code *direct; /* group plus one, by key; or NULL */
    KeySlot *slots;
    unsigned bits;
    Groups groups;
} Numbering;

static KeySlot *find_slot(KeySlot *slots, unsigned bits, uint64_t key) {
    size_t at = hash_slot(key, bits);
    while (slots[at].group && slots[at].key != key)
        at = (at + 1) & (((size_t)1 << bits) - 1);
    return &slots[at];
}

static void grow_slots(Run *run, Numbering *numbering) {
    const unsigned bits = numbering->slots ? numbering->bits + 1 : FIRST_BITS;
    KeySlot *slots = NEW_ARRAY(run, KeySlot, (size_t)1 << bits);
    for (size_t i = 0; numbering->slots && i < (size_t)1 << numbering->bits; i++)
        if (numbering->slots[i].group)
            *find_slot(slots, bits, numbering->slots[i].key) = numbering->slots[i];
    run_release(run, numbering->slots);
    numbering->slots = slots;
    numbering->bits = bits;
}

static Code *hashed_group(Run *run, Numbering *numbering, uint64_t key) {
    if (!numbering->slots || 2 * numbering->groups.first_rows.count >= (size_t)1 << numbering->bits)
        grow_slots(run, numbering);
    KeySlot *slot = find_slot(numbering->slots, numbering->bits, key);
    slot->key = key;
    return &slot->group;
}

/* Numbers `count` rows. Those after the `keyed` first ones repeat the first. */
static void number_batch(Run *run, Numbering *numbering, const uint64_t *keys, size_t keyed,
                         size_t count) {
    Groups *groups = &numbering->groups;
    Code batch[CODE_BATCH], *direct = numbering->direct;
    for (size_t i = 0; i < keyed; i++) {
        Code *group = direct ? &direct[keys[i]] : hashed_group(run, numbering, keys[i]);
        if (!*group) {
            PUSH(run, groups->first_rows, (Row)(groups->of_row.count + i));
            *group = (Code)groups->first_rows.count;
        }
        batch[i] = *group - 1;
    }
    for (size_t i = keyed; i < count; i++)
        batch[i] = batch[0];
    codes_append(run, &groups->of_row, batch, count, (Code)groups->first_rows.count - 1);
}

static Groups finish(Run *run, Numbering *numbering) {
    run_release(run, numbering->direct);
    run_release(run, numbering->slots);
    return numbering->groups;
}

static void read_keys(const Digits *digits, size_t first, size_t count, uint64_t *keys) {
    Code codes[CODE_BATCH];
    uint64_t place = 1, shared = 0;
    memset(keys, 0, count * sizeof *keys);
    for (size_t d = 0; d < digits->count; place *= digits->items[d++].radix) {
        if (codes_are_level(digits->items[d].codes, first, count)) {
            shared += codes_at(digits->items[d].codes, first) * place;
            continue;
        }
        codes_read(digits->items[d].codes, first, count, codes);
        /* A product of two 32-bit numbers is one vector instruction. */
        const uint32_t small_place = (uint32_t)place;
        for (size_t i = 0; i < count; i++)
            keys[i] += (uint64_t)codes[i] * small_place;
    }
    for (size_t i = 0; shared && i < count; i++)
        keys[i] += shared;
}

static Groups number_by_digits(Run *run, const Digits *digits, uint64_t key_count, size_t rows) {
    Numbering numbering = {0};
    if (key_count <= size_min(DIRECT_KEYS, 16 * rows))
        numbering.direct = NEW_ARRAY(run, Code, key_count);
    for (size_t first = 0; first < rows; first += CODE_BATCH) {
        const size_t count = size_min(CODE_BATCH, rows - first);
        size_t keyed = 1;
        for (size_t d = 0; d < digits->count && keyed == 1; d++)
            keyed = codes_are_level(digits->items[d].codes, first, count) ? 1 : count;
        uint64_t keys[CODE_BATCH];
        read_keys(digits, first, keyed, keys);
        number_batch(run, &numbering, keys, keyed, count);
    }
    return finish(run, &numbering);
}

static Groups number_by_value(Run *run, const Column *column) {
    const Numbers *numbers = &column->numbers;
    Numbering numbering = {0};
    for (size_t first = 0; first < numbers->count; first += CODE_BATCH) {
        const size_t count = size_min(CODE_BATCH, numbers->count - first);
        uint64_t keys[CODE_BATCH];
        for (size_t i = 0; i < count; i++)
            keys[i] = column_key(column, first + i);
        number_batch(run, &numbering, keys, count, count);
    }
    return finish(run, &numbering);
}

static Groups group_rows(Run *run, const Groups *outer, const ColumnList *columns, size_t rows) {
    Digits digits = {0};
    Groups *scratch = NEW_ARRAY(run, Groups, 2 * columns->count);
    uint64_t key_count = outer ? outer->first_rows.count : 1;
    if (outer)
        PUSH(run, digits, (Digit){&outer->of_row, key_count});
    for (size_t i = 0; i < columns->count; i++) {
        const Column *column = columns->items[i];
        Groups *values = &scratch[2 * i], *folded = values + 1;
        Digit digit = {&column->codes, column->dictionary->spellings.count};
        if (column->plain) {
            *values = number_by_value(run, column);
            digit = (Digit){&values->of_row, values->first_rows.count};
        }
        /* A digit's place must fit 32 bits. Numbering the keys so far makes room. */
        if (key_count > UINT32_MAX) {
            *folded = number_by_digits(run, &digits, key_count, rows);
            key_count = folded->first_rows.count;
            digits.items[0] = (Digit){&folded->of_row, key_count};
            digits.count = 1;
        }
        if (digit.radix > 1) {
            PUSH(run, digits, digit);
            key_count *= digit.radix;
        }
    }
    const Groups groups = number_by_digits(run, &digits, key_count, rows);
    for (size_t i = 0; i < 2 * columns->count; i++)
        groups_release(run, &scratch[i]);
    run_release(run, scratch);
    run_release(run, digits.items);
    return groups;
}

Groups groups_by(Run *run, const ColumnList *columns, size_t rows) {
    return group_rows(run, NULL, columns, rows);
}

Groups groups_by_one(Run *run, const Column *column) {
    return column->plain ? number_by_value(run, column)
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

bool groups_any_repeat(Run *run, const ColumnList *columns, size_t rows) {
    Digits digits = {0};
    uint64_t key_count = 1;
    for (size_t i = 0; i < columns->count; i++) {
        const Column *column = columns->items[i];
        PUSH(run, digits, (Digit){&column->codes, column->dictionary->spellings.count});
        key_count *= column->dictionary->spellings.count;
        if (column->plain || key_count > size_min(UINT32_MAX, MOST_BITS_PER_ROW * rows))
            return groups_count(run, columns, rows) < rows;
    }
    uint64_t *seen = NEW_ARRAY(run, uint64_t, key_count / 64 + 1), again = 0;
    for (size_t first = 0; first < rows && !again; first += CODE_BATCH) {
        const size_t count = size_min(CODE_BATCH, rows - first);
        uint64_t keys[CODE_BATCH];
        read_keys(&digits, first, count, keys);
        for (size_t i = 0; i < count; i++) {
            const uint64_t bit = UINT64_C(1) << keys[i] % 64;
            again |= seen[keys[i] / 64] & bit;
            seen[keys[i] / 64] |= bit;
        }
    }
    run_release(run, seen);
    return again != 0;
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

Row *groups_sizes(Run *run, const Groups *groups) {
    const Codes *codes = &groups->of_row;
    Row *sizes = NEW_ARRAY(run, Row, groups->first_rows.count);
    for (size_t row = 0, length; row < codes->count; row += length) {
        const bool starts_batch = row % RUN_BATCH == 0 && row + RUN_BATCH <= codes->count;
        length = starts_batch && codes_are_level(codes, row, RUN_BATCH) ? RUN_BATCH : 1;
        sizes[codes_at(codes, row)] += (Row)length;
    }
    return sizes;
}
