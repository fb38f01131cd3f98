/* JSON and JSON Lines. */
#pragma once

#include "read/reader.h"

/* `window` holds what was read of `source` so far. The table does not depend on `block_bytes`, of
 * which 0 leaves every record to cJSON. */
Table *json_read(Run *run, Source *source, Buffer *window, const ReadOptions *options,
                 size_t block_bytes);
