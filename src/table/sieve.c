#include "table/sieve.h"

#include "base/bounds.h"
#include "base/scratch.h"
#include "table/group_tree.h"

/* From its first rows a skimmed column learns, as it would in the whole table, that it is plain. */
enum { OPENING_ROWS = 8192 };

/* Past this much bookkeeping, the whole table would be no larger. */
enum { FREE_MIB = 32, BYTES_PER_ROW = 8 };

enum { WORD_BITS = 64 };
_Static_assert((int)TRACKED_LABELS <= WORD_BITS, "a word has a bit for each label");

typedef ARRAY(size_t) Places; /* among the table's columns */
typedef ARRAY(uint64_t) Words;

typedef struct {
    Words samples; /* a bit for each id that it has had */
    Row complete;  /* rows that lack no measure */
} Stratum;

struct Sieve {
    SievePlan plan;
    Table *table;
    ColumnList columns;
    size_t ids, point_keys;
    Places keys; /* the points' columns, then the strata's */
    Places measures, others;
    GroupLevel *levels; /* for each key */

    ARRAY(Moments) moments; /* by point, then by measure */
    ARRAY(Stratum) strata;
    Words labels; /* by stratum, then by other column: a bit for each code that it has had */
    Words hashes; /* of the ids */
    size_t sample_bytes, rows;
    bool has_repeats;
    ARRAY(Code) point_of_kept;

    /* For each row of the latest batch. */
    ARRAY(Code) point, stratum;
    bool is_one_point;
    ARRAY(bool) lacks_value, keeps;
    Rows kept;
};

Sieve *sieve_create(Run *run, const SievePlan *plan) {
    Sieve *sieve = NEW(run, Sieve);
    sieve->plan = *plan;
    return sieve;
}

static void find_places(Run *run, const Table *table, const Strings *names, Places *places) {
    for (size_t i = 0; i < table->columns.count; i++)
        if (strings_contain(names, table->columns.items[i]->name))
            PUSH(run, *places, i);
}

static void find_columns(Run *run, Sieve *sieve, Table *table) {
    const SievePlan *plan = &sieve->plan;
    sieve->table = table;
    sieve->ids = dictionary_find(table->index, slice_of(plan->ids));
    find_places(run, table, &plan->points, &sieve->keys);
    sieve->point_keys = sieve->keys.count;
    find_places(run, table, &plan->strata, &sieve->keys);
    find_places(run, table, &plan->measures, &sieve->measures);
    attempt_needs(run, sieve->ids != NO_CODE && sieve->measures.count == plan->measures.count,
                  "its columns");
    sieve->levels = NEW_ARRAY(run, GroupLevel, sieve->keys.count);
    for (size_t i = 0; i < table->columns.count; i++) {
        const Column *column = table->columns.items[i];
        PUSH(run, sieve->columns, column);
        if (i != sieve->ids && !strings_contain(&plan->points, column->name) &&
            !strings_contain(&plan->strata, column->name) && !sieve_skims(sieve, column))
            PUSH(run, sieve->others, i);
    }
}

bool sieve_skims(const Sieve *sieve, const Column *column) {
    return strings_contain(&sieve->plan.skimmed, column->name);
}

static void fill_codes(Code *codes, size_t first, size_t end) {
    for (size_t row = first; row < end; row++)
        codes[row] = codes[0];
}

/* A batch's groups by the keys so far. While those are level, the first row stands for all. */
typedef struct {
    size_t groups;
    size_t numbered; /* rows that have their group in `stratum`: 1, or all */
} Split;

static Split split_by_key(Run *run, Sieve *sieve, size_t key, const Cells *cells, size_t rows,
                          Split split) {
    const Cells *own = &cells[sieve->keys.items[key]];
    attempt_needs(run, own->codes != NULL, "keys with few values");
    const size_t numbered = own->is_level ? split.numbered : rows;
    fill_codes(sieve->stratum.items, split.numbered, numbered);
    group_level_split(run, &sieve->levels[key], split.groups, own->codes, sieve->stratum.items,
                      numbered);
    return (Split){sieve->levels[key].groups, numbered};
}

static void find_groups(Run *run, Sieve *sieve, const Cells *cells, size_t rows) {
    Code *point = RESERVE(run, sieve->point, rows), *stratum = RESERVE(run, sieve->stratum, rows);
    Split split = {1, 1};
    stratum[0] = 0;
    for (size_t key = 0; key < sieve->point_keys; key++)
        split = split_by_key(run, sieve, key, cells, rows, split);
    memcpy(point, stratum, split.numbered * sizeof *point);
    fill_codes(point, split.numbered, rows);
    sieve->is_one_point = split.numbered == 1;
    while (sieve->moments.count < split.groups * sieve->measures.count)
        PUSH(run, sieve->moments, (Moments){0});

    for (size_t key = sieve->point_keys; key < sieve->keys.count; key++)
        split = split_by_key(run, sieve, key, cells, rows, split);
    fill_codes(stratum, split.numbered, rows);
    while (sieve->strata.count < split.groups)
        PUSH(run, sieve->strata, (Stratum){.complete = 0});
    while (sieve->labels.count < split.groups * sieve->others.count)
        PUSH(run, sieve->labels, 0);
}

static void add_values(Sieve *sieve, size_t measure, const Cells *cells, size_t rows) {
    const size_t place = sieve->measures.items[measure], stride = sieve->measures.count;
    const Column *column = sieve->columns.items[place];
    const Spelling *spellings = column->dictionary->spellings.items;
    const Cells own = cells[place];
    const Code *point = sieve->point.items;
    Moments *moments = sieve->moments.items + measure;
    for (size_t row = 0; row < rows; row++) {
        double value = own.codes ? spellings[own.codes[row]].cell.number : own.numbers[row];
        if (isnan(value))
            value = column_unbox(column, value).number;
        if (fabs(value) <= MAX_MAGNITUDE)
            moments_add(&moments[point[row] * stride], value);
        else
            sieve->lacks_value.items[row] = true;
        if (sieve->is_one_point && own.numbers)
            row += moments_add_usual(&moments[point[0] * stride], own.numbers + row + 1,
                                     rows - row - 1);
    }
}

static void offer_new_ids(Run *run, Sieve *sieve) {
    const Dictionary *known = sieve->columns.items[sieve->ids]->dictionary;
    while (sieve->hashes.count < known->spellings.count) {
        const uint64_t hash = sample_hash(&known->spellings.items[sieve->hashes.count]);
        picker_offer(&sieve->plan.picker, hash);
        PUSH(run, sieve->hashes, hash);
    }
}

/* Neighbouring rows tend to have neighbouring ids, whose bits are gathered and set at once. */
static void add_samples(Run *run, Sieve *sieve, const Code *ids, size_t rows) {
    const uint64_t limit = picker_limit(&sieve->plan.picker), *hashes = sieve->hashes.items;
    const Code *of_row = sieve->stratum.items;
    const bool *lacks_value = sieve->lacks_value.items;
    bool *keeps = sieve->keeps.items;
    uint64_t again = 0;
    for (size_t row = 0; row < rows;) {
        const Code own = of_row[row], word = ids[row] / WORD_BITS;
        Stratum *stratum = &sieve->strata.items[own];
        for (; stratum->samples.count <= word; sieve->sample_bytes += sizeof again)
            PUSH(run, stratum->samples, 0);
        uint64_t seen = stratum->samples.items[word];
        Row complete = stratum->complete;
        do {
            const uint64_t bit = UINT64_C(1) << ids[row] % WORD_BITS;
            again |= seen & bit;
            seen |= bit;
            keeps[row] = lacks_value[row] | (complete < 2) | (hashes[ids[row]] <= limit);
            complete += !lacks_value[row];
        } while (++row < rows && of_row[row] == own && ids[row] / WORD_BITS == word);
        stratum->samples.items[word] = seen;
        stratum->complete = complete;
    }
    sieve->has_repeats |= again != 0;
}

static void add_labels(Sieve *sieve, size_t other, const Code *codes, size_t rows) {
    for (size_t row = 0; codes && row < rows; row++) {
        if (codes[row] >= TRACKED_LABELS || sieve->lacks_value.items[row])
            continue;
        uint64_t *seen =
            &sieve->labels.items[sieve->stratum.items[row] * sieve->others.count + other];
        sieve->keeps.items[row] |= !(*seen >> codes[row] & 1);
        *seen |= UINT64_C(1) << codes[row];
    }
}

static void take_in(Run *run, Sieve *sieve, const Cells *cells, size_t rows) {
    find_groups(run, sieve, cells, rows);
    memset(RESERVE(run, sieve->lacks_value, rows), 0, rows * sizeof(bool));
    RESERVE(run, sieve->keeps, rows);
    for (size_t i = 0; i < sieve->measures.count; i++)
        add_values(sieve, i, cells, rows);
    attempt_needs(run, cells[sieve->ids].codes != NULL, "fewer ids");
    offer_new_ids(run, sieve);
    add_samples(run, sieve, cells[sieve->ids].codes, rows);
    for (size_t i = 0; i < sieve->others.count; i++)
        add_labels(sieve, i, cells[sieve->others.items[i]].codes, rows);
    sieve->rows += rows;
    size_t bytes = sieve->sample_bytes + sieve->moments.count * sizeof(Moments);
    for (size_t i = 0; i < sieve->keys.count; i++)
        bytes += sieve->levels[i].bytes;
    attempt_needs(run, bytes < MIB(FREE_MIB) + BYTES_PER_ROW * sieve->rows, "fewer strata");
    check_row_limit(run, sieve->rows, NULL);
}

void sieve_catch_up(Run *run, Sieve *sieve, Table *table, size_t width) {
    if (!sieve->table)
        find_columns(run, sieve, table);
    attempt_needs(run, table->columns.count == width && sieve->columns.count == width,
                  "the same columns throughout");
    if (sieve->point_of_kept.count == table->rows)
        return;
    table_pad(run, table);
    Cells *cells = NEW_ARRAY(run, Cells, width);
    const size_t step = size_min(CODE_BATCH, table->rows - sieve->point_of_kept.count);
    Code *codes = NEW_ARRAY(run, Code, width * step);
    for (size_t first = sieve->point_of_kept.count; first < table->rows; first += step) {
        const size_t rows = size_min(step, table->rows - first);
        for (size_t i = 0; i < width; i++) {
            const Column *column = table->columns.items[i];
            if (!column->plain)
                codes_read(&column->codes, first, rows, codes + i * step);
            cells[i] = column->plain ? (Cells){.numbers = column->numbers.items + first}
                                     : (Cells){.codes = codes + i * step};
        }
        take_in(run, sieve, cells, rows);
        for (size_t row = 0; row < rows; row++)
            PUSH(run, sieve->point_of_kept, sieve->point.items[row]);
    }
    run_release(run, codes);
    run_release(run, cells);
}

const Rows *sieve_sift(Run *run, Sieve *sieve, const Cells *cells, size_t rows, bool may_be_last) {
    const bool is_opening = sieve->rows < OPENING_ROWS;
    take_in(run, sieve, cells, rows);
    bool *keeps = sieve->keeps.items;
    for (size_t row = is_opening ? 0 : rows - size_min(rows, may_be_last ? 2 : 0); row < rows;
         row++)
        keeps[row] = true;
    sieve->kept.count = 0;
    for (const bool *at = keeps; (at = memchr(at, true, (size_t)(keeps + rows - at))); at++) {
        PUSH(run, sieve->kept, (Row)(at - keeps));
        PUSH(run, sieve->point_of_kept, sieve->point.items[at - keeps]);
    }
    sieve->table->rows_read += rows - sieve->kept.count;
    return &sieve->kept;
}

void sieve_finish(Run *run, Sieve *sieve, Table *table) {
    sieve_catch_up(run, sieve, table, table->columns.count);
    /* Values were summed as they were first read, which a decimal comma anywhere could undo. */
    for (size_t i = 0; i < table->columns.count; i++) {
        const Clues clues = table->columns.items[i]->clues;
        attempt_needs(run, !clues || (clues & ~CLUE_DOUBTFUL_POINT) == CLUE_POINT,
                      "decimal points");
    }
    const Picker own = picker_of(table->columns.items[sieve->ids]);
    attempt_needs(run, picker_limit(&own) == picker_limit(&sieve->plan.picker),
                  "true ids in its plan");
}

bool sieve_met_repeats(const Sieve *sieve) {
    return sieve->has_repeats;
}

bool sieve_saw(const Sieve *sieve, const Column *column) {
    for (size_t i = 0; i < sieve->columns.count; i++)
        if (sieve->columns.items[i]->dictionary->slots == column->dictionary->slots)
            return str_equal(sieve->columns.items[i]->name, column->name);
    return false;
}

const Moments *sieve_moments(const Sieve *sieve, Row row, size_t measure) {
    return &sieve->moments.items[sieve->point_of_kept.items[row] * sieve->measures.count + measure];
}
