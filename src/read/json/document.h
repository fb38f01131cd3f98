/* JSON and JSON Lines. */
#pragma once

#include "read/json/template.h"
#include "read/json/text.h"

/* `window` holds what was read of `source` so far. The table does not depend on `block_bytes`, of
 * which 0 leaves every record to cJSON. */
Table *json_read(Run *run, Source *source, Buffer *window, const ReadOptions *options,
                 size_t block_bytes);

/* Reads the records that are written like an earlier one in blocks, on all cores. */
typedef struct {
    JsonText *text;
    RowWriter *writer;
    BlockReader *blocks;
    Template template;
    size_t pause, last_pause; /* in records, after a template that was of little use */
} AlikeReader;

/* The example's tree is the text's latest value. In an array, a comma parts it from the next.
 * Returns the number of records read, at most `most`. */
size_t alike_read(AlikeReader *reader, Example example, bool in_array, size_t most);

bool json_recognises(Slice head);
bool json_opens_records(const char *head); /* as [{ does */
