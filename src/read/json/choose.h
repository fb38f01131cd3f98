/* Which of its tables a JSON document most likely means. */
#ifndef READ_JSON_CHOOSE_H
#define READ_JSON_CHOOSE_H

#include "read/json/lead.h"

/* The lead that has most of the columns that the options name, and among those the likeliest.
 * The table's `choice` is filled in. Fails if the document holds no numbers. */
Lead json_choose(RowWriter *writer, const cJSON *root, const ReadOptions *options);

#endif
