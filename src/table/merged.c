#include "table/steps.h"

#include "base/wording.h"

/* Blocks of two rows could as well be remarks on every other one. */
enum { SHORTEST_BLOCK = 3 };

/* For each row, the labelled one that heads its block. NULL unless the labels stand exactly where
 * the positions start anew. */
static const Row *find_heads(Run *run, const Column *labels, const Column *positions, size_t rows) {
    Rows heads = {0};
    size_t blocks = 0;
    for (Row row = 0; row < rows; row++) {
        const bool is_head = !column_is_blank(run, labels, row);
        if (is_head != (column_key(positions, row) == column_key(positions, 0)))
            return NULL;
        blocks += is_head;
        PUSH(run, heads, is_head ? row : heads.items[row - 1]);
    }
    return blocks > 1 && rows >= SHORTEST_BLOCK * blocks ? heads.items : NULL;
}

void table_fill_merged(Run *run, Table *table) {
    if (table->columns.count < 2 || table->rows < 2)
        return;
    const Column *labels = table->columns.items[0];
    if (labels->is_unread || !column_is_blank(run, labels, 1))
        return;
    const Row *heads = find_heads(run, labels, table->columns.items[1], table->rows);
    if (!heads)
        return;
    table_put(run, table, column_take(run, labels, heads, table->rows));
    run_note(run, NULL, "each blank in %s takes the label above it, as in merged cells",
             quoted(run, labels->name));
}
