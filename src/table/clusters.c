#include "table/clusters.h"

#include "table/names.h"

static bool is_shared(Run *run, const Column *id, const ColumnList *together, size_t rows) {
    ColumnList columns = {0};
    columns_add_all(run, &columns, together);
    columns_add(run, &columns, id);
    return groups_any_repeat(run, &columns, rows);
}

Ids ids_shared(Run *run, const Mapping *mapping, const ColumnList *together) {
    Ids ids = {0};
    for (size_t i = 0; !mapping->ignores_ids && i < mapping->ids.count; i++) {
        const Column *column = mapping->ids.items[i];
        if (!together || is_shared(run, column, together, mapping->table->rows))
            PUSH(run, ids,
                 (Id){column, name_kind(column->name) == NAME_SEED,
                      name_may_count_draws(column->name)});
    }
    return ids;
}

/* One id, at the rows in question. */
typedef struct {
    const Id *id;
    Column *cells;
    Partition partition;
} Candidate;

typedef ARRAY(Candidate) Candidates;

static Partition partition_of(Run *run, const Groups *groups) {
    Partition partition = {.of_value = NEW_ARRAY(run, Code, groups->of_row.count),
                           .count = groups->first_rows.count};
    codes_read(&groups->of_row, 0, groups->of_row.count, partition.of_value);
    return partition;
}

static uint64_t key_of(const Column *column, Row row) {
    if (column->plain)
        return column_key(column, row);
    return spelling_hash(column_spelling(column, codes_at(&column->codes, row)));
}

/* Rows with no id have nothing in common, so each is a cluster. */
static Partition partition_by(Run *run, const Id *id, const Column *cells) {
    Groups groups = groups_by_one(run, cells);
    Partition partition = partition_of(run, &groups);
    ARRAY(uint64_t) keys = {0};
    RESERVE(run, keys, partition.count);
    FOR_EACH(const Row, first, groups.first_rows)
        PUSH(run, keys, key_of(cells, *first));
    for (Code group = 0; group < groups.first_rows.count; group++) {
        const Row first = groups.first_rows.items[group];
        if (!column_is_blank(run, cells, first))
            continue;
        for (Row row = first + 1; row < groups.of_row.count; row++) {
            if (partition.of_value[row] != group)
                continue;
            partition.of_value[row] = (Code)keys.count;
            PUSH(run, keys, keys.count);
        }
    }
    groups_release(run, &groups);
    return (Partition){id->column->name, partition.of_value, keys.items, keys.count,
                       id->is_of_runs};
}

static bool repeats_in_a_class(Run *run, const Partition *partition, size_t count,
                               size_t first_class) {
    uint8_t *seen = NEW_ARRAY(run, uint8_t, partition->count);
    bool repeats = false;
    for (size_t i = 0; i < count && !repeats; i++) {
        const uint8_t class = i < first_class ? 1 : 2;
        repeats = seen[partition->of_value[i]] & class;
        seen[partition->of_value[i]] |= class;
    }
    run_release(run, seen);
    return repeats;
}

/* As each text of a book lies within that book. */
static bool lies_within(Run *run, const Partition *inner, const Partition *outer, size_t count) {
    Code *homes = NEW_ARRAY(run, Code, inner->count); /* plus one */
    bool holds = true;
    for (size_t i = 0; i < count && holds; i++) {
        Code *home = &homes[inner->of_value[i]];
        holds = !*home || *home == outer->of_value[i] + 1;
        *home = outer->of_value[i] + 1;
    }
    run_release(run, homes);
    return holds;
}

/* Samples 0 to 3 of each of 100 prompts are its generations: sample 2 of one prompt has nothing to
 * do with sample 2 of the next. But 100 samples under each of 4 prompts are items. */
static bool counts_draws_of(const Candidate *counter, const Candidate *item) {
    return counter->id->may_count_draws && !item->id->is_of_runs &&
           counter->partition.count <= item->partition.count;
}

static bool is_superseded(Run *run, const Candidate *own, const Candidate *other, size_t count) {
    return lies_within(run, &own->partition, &other->partition, count) ||
           (counts_draws_of(own, other) &&
            !lies_within(run, &other->partition, &own->partition, count));
}

static void drop_candidate(Run *run, Candidates *all, size_t at) {
    column_release_cells(run, all->items[at].cells);
    run_release(run, all->items[at].cells);
    run_release(run, all->items[at].partition.of_value);
    run_release(run, all->items[at].partition.keys);
    memmove(all->items + at, all->items + at + 1, (--all->count - at) * sizeof *all->items);
}

/* Leaves only the ids that cross each other. */
static void drop_superseded(Run *run, Candidates *all, size_t count) {
    for (size_t at = all->count; at-- > 0;) {
        bool goes = false;
        for (size_t other = 0; other < all->count && !goes; other++)
            goes = other != at && is_superseded(run, &all->items[at], &all->items[other], count);
        if (goes)
            drop_candidate(run, all, at);
    }
}

Clusters clusters_of(Run *run, const Ids *ids, const Rows *rows, size_t first_class) {
    Candidates all = {0};
    for (size_t i = 0; rows->count && i < ids->count; i++) {
        const Id *id = &ids->items[i];
        Column *cells = column_take(run, id->column, rows->items, rows->count);
        PUSH(run, all, (Candidate){id, cells, partition_by(run, id, cells)});
        const Partition *partition = &all.items[all.count - 1].partition;
        if (partition->count < 2 || !repeats_in_a_class(run, partition, rows->count, first_class))
            drop_candidate(run, &all, all.count - 1);
    }
    drop_superseded(run, &all, rows->count);
    Clusters clusters = {0};
    ColumnList columns = {0};
    FOR_EACH(Candidate, kept, all) {
        PUSH(run, clusters.levels, kept->partition);
        PUSH(run, columns, kept->cells);
        kept->partition = (Partition){0}; /* so that dropping it releases only its cells */
    }
    if (all.count > 1) {
        Groups cells = groups_by(run, &columns, rows->count);
        clusters.cells = partition_of(run, &cells);
        groups_release(run, &cells);
    }
    while (all.count)
        drop_candidate(run, &all, all.count - 1);
    run_release(run, all.items);
    run_release(run, columns.items);
    return clusters;
}

Sample sample_of(Run *run, const Ids *ids, RowSet rows, const double *values) {
    Numbers gathered = {0};
    row_set_gather(run, rows, values, &gathered);
    Sample sample = {gathered.items, .clusters = {{0}}};
    if (gathered.count)
        sample.moments = moments_of(gathered.items, gathered.count);
    if (ids->count) {
        const Rows filled = row_set_filled(run, rows, values);
        sample.clusters = clusters_of(run, ids, &filled, filled.count);
        run_release(run, filled.items);
    }
    return sample;
}

void sample_discard(Run *run, Sample *sample) {
    run_release(run, (double *)sample->items);
    clusters_release(run, &sample->clusters);
    sample->items = NULL;
}
