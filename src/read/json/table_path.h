/* One rule from any JSON document to tables: values that are alike, at the ends of paths that
 * are alike, are the rows of one table. Where their paths differ, the keys are a column. */
#pragma once

#include "read/json/writer.h"
#include "spec/settings.h"

#include <stdint.h>

enum { MOST_LEVELS = 12 };

typedef enum { LEVEL_WORDS, LEVEL_NUMBERS, LEVEL_LIST } LevelKind;

/* One step of the paths. */
typedef struct {
    LevelKind kind;
    const char *key;             /* the one key that all the paths have here, or NULL */
    const cJSON *parent, *child; /* on the first path */

    /* Set by lead_named. */
    const char *name;    /* of its column, or NULL for none */
    bool reads_number;   /* step_2000 is 2000 */
    const cJSON *labels; /* a list of the same length that labels the items, as "layers": [0, 8] */
    size_t labels_owner; /* the level whose parent holds that list; SIZE_MAX for none */
} Level;

/* The way to a table. Unless it is a FORM_ROW, or names its own columns, its last level runs along
 * the rows of `end`. */
typedef struct Lead {
    ARRAY(Level) levels;
    size_t depth; /* the levels above `end` */
    Form form;
    const cJSON *end; /* of the first path */
    bool is_loose;    /* it takes whatever stands under numbered keys, alike or not */
    uint64_t shape;
    size_t rows;

    /* Set by lead_named. */
    const char *value_name;
    bool is_plain;
    bool presumes_layer; /* no name says that its layer is one */
} Lead;

typedef ARRAY(Lead) Leads;

/* The level along the rows, or NULL. */
static inline const Level *lead_rows(const Lead *lead) {
    return lead->levels.count > lead->depth ? &lead->levels.items[lead->depth] : NULL;
}

/* Writes the lead's rows. The items of `root` are numbered from `first`. The keys of the numbers
 * that it passes by are added to `unread`, unless that is NULL. */
void lead_follow(RowWriter *writer, const Lead *lead, const cJSON *root, size_t first,
                 Dictionary *unread);
