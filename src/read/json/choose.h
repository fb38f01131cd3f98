/* Reads the table that a JSON document most likely means. */
#ifndef READ_JSON_CHOOSE_H
#define READ_JSON_CHOOSE_H

#include "read/json/rows.h"

/* Fails, listing --select paths, if several tables are equally likely. */
void json_add_likeliest(RowWriter *writer, const cJSON *root);

/* The --select options that would find rows in the document, a line each; or NULL. */
const char *json_suggest_paths(Run *run, const cJSON *root);

#endif
