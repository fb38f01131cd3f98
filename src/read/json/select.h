/* --select: a path of keys, indexes and {name} captures that leads to the rows. */
#pragma once

#include "base/pattern.h"
#include "read/json/rows.h"

typedef ARRAY(Pattern) Selector;

/* Steps are joined by dots, with "\." for a dot inside a key. "." is the whole document. */
Selector selector_parse(Run *run, const char *path);

void selector_walk(RowWriter *writer, const Selector *selector, const cJSON *root);

/* For an item of a top-level array or a line of JSON Lines. A first step that is a plain key
 * is looked up inside the item; any other stands for the item's index. */
void selector_walk_item(RowWriter *writer, const Selector *selector, const cJSON *item,
                        size_t index);

/* Whether its first step captures or chooses an item's number, as {run} and 0 do and * does not. */
bool selector_counts_items(const Selector *selector);
