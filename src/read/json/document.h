/* JSON and JSON Lines. */
#ifndef READ_JSON_DOCUMENT_H
#define READ_JSON_DOCUMENT_H

#include "read/source.h"
#include "spec/settings.h"
#include "table/table.h"

/* Whether a file that starts with `head` is JSON rather than a delimited table. */
bool json_looks_likely(const char *head);

/* `window` holds what was read of `source` so far. */
Table *json_read(Run *run, Source *source, Buffer *window, const ReadOptions *options);

#endif
