/* Questions about the shape of one JSON value. */
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* Unlike cJSON_ArrayForEach, it declares its variable. `node` may be NULL. */
#define FOR_EACH_CHILD(name, node) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */                \
    for (const cJSON *name = (node) ? (node)->child : NULL; name; name = name->next)

/* The ways in which a value can hold rows. */
typedef enum {
    LAYOUT_NONE,
    LAYOUT_ROW,           /* 0.5 or {"acc": 0.5} */
    LAYOUT_RECORDS,       /* [{"acc": 0.5}, ...] */
    LAYOUT_VALUES,        /* [0.5, ...] */
    LAYOUT_MATRIX,        /* [[0, 0.5], ...] */
    LAYOUT_ARRAYS,        /* {"acc": [0.5, ...]} */
    LAYOUT_KEYED_COLUMNS, /* {"layer": {"0": 0}, "acc": {"0": 0.5}}: pandas' default */
    LAYOUT_SPLIT,         /* {"columns": [...], "data": [[...]]} */
} JsonLayout;

bool json_is_container(const cJSON *node);

/* Whether it is a number with its digits in `valuestring`, as an id too long for a double is. */
bool json_has_spelling(const cJSON *node);
size_t json_count(const cJSON *node);
const cJSON *json_member(const cJSON *object, const char *key);

JsonLayout json_array_layout(const cJSON *array);

/* LAYOUT_SPLIT, LAYOUT_KEYED_COLUMNS, LAYOUT_ARRAYS, or else LAYOUT_ROW. */
JsonLayout json_object_layout(const cJSON *object);

/* An object whose keys are mostly whole numbers, or names such as layer_3. */
bool json_is_keyed_by_number(const cJSON *node);

/* Its first member that is a column by row label, as {"0": 0.5, "1": 0.6}; or NULL. */
const cJSON *json_first_keyed_column(const cJSON *object);

/* Whether a list holds whole numbers only. */
bool json_is_whole(const cJSON *list);

bool json_has_number(const cJSON *object);

/* The first member named like a layer, or else like a step, that is a scalar (or, with
 * `as_array`, an array of scalars). NULL if there is none. */
const cJSON *json_position_member(const cJSON *object, bool as_array);

/* Whether it holds no object or array; and whether it holds a number at any depth. */
bool json_is_flat(const cJSON *object);
bool json_holds_numbers(const cJSON *node);

/* [0.5, 0.02] may be a mean and its deviation, and [0.4, 0.6] an interval. */
bool json_is_pair(const cJSON *node);

static inline bool json_key_has_digit(const cJSON *member) {
    return strpbrk(member->string, "0123456789") != NULL;
}

/* Whether a key says that it holds how a run was set up. */
bool json_names_settings(const char *key);
