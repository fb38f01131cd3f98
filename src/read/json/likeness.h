/* Which JSON values are alike. Finding a lead and following it must agree on that. */
#pragma once

#include "read/json/table_path.h"

LevelKind level_kind(const cJSON *node);

/* FORM_RECORDS for a record; FORM_VALUES for a scalar, a pair or a list that is one cell. */
Form item_form(const cJSON *node, bool keeps_lists);

bool records_alike(const cJSON *a, const cJSON *b);
bool has_form(const cJSON *node, Form form, bool keeps_lists);

/* The level that runs along the rows of `end`; its parent is NULL if there is none. */
Level row_level(const cJSON *end, Form form, bool keeps_lists);

/* Whether `node`, which has the lead's form and stands in `parent`, holds more of its rows. */
bool is_like_end(const Lead *lead, const cJSON *parent, const cJSON *node, bool keeps_lists);
