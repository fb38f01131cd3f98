/* Cuts JSON text into values and hands each to cJSON, so that a long array or JSON Lines never
 * becomes one tree. On the way it mends what Python writes and cJSON refuses or misreads. */
#pragma once

#include "read/blocks/blocks.h"
#include "spec/settings.h"

#include <cJSON.h>

typedef struct JsonText JsonText;

/* `window` holds what was read of `source` so far. Errors in the text have `status`. */
JsonText *json_text_open(Run *run, Source *source, Buffer *window, Status status, int most_mib);
void json_text_close(JsonText *text);

/* From now on, the values are data to read with those options. Under --mink, a list of numbers and
 * nulls has its text in `valuestring`. */
void json_text_read_as_data(JsonText *text, const ReadOptions *options);

/* The next byte that is not white space, or EOF. */
int json_text_peek(JsonText *text);
bool json_text_accept(JsonText *text, char c);
size_t json_text_line(const JsonText *text);
size_t json_text_position(const JsonText *text); /* of its source */

/* Parses the next value. It lives until the next call. */
const cJSON *json_text_value(JsonText *text);

/* The same, but NULL if the text ends within the value's first line. */
const cJSON *json_text_line_value(JsonText *text);

/* The latest value's text, as mended; empty if it was very long, or its tree was pruned. */
const char *json_text_spelling(const JsonText *text);

/* The text at hand, which a NUL follows. */
Slice json_text_rest(JsonText *text);

/* Reads as many records as it can without cJSON, and takes their number from `records_left`.
 * Unless it `may_read_on`, it stops at the end of the text at hand. */
void json_text_take_blocks(JsonText *text, BlockReader *blocks, const BlockFormat *format,
                           size_t *records_left, bool may_read_on);

_Noreturn void json_text_refuse(const JsonText *text, const char *problem);

/* Leaves one value a position: that of the text's own token. What the options name stays. Returns
 * whether that changed the tree. */
bool json_keep_own_tokens(cJSON *node, const ReadOptions *options);
