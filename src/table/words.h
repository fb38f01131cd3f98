/* A name read as words: layer_idx, layerIdx, "Layer idx" and layer-idx are alike.
 * Lists are written "like|this", and letter case never matters. */
#pragma once

#include "base/str.h"

enum { MOST_WORDS = 48 };

typedef struct {
    Slice items[MOST_WORDS];
    size_t count;
} Words;

/* Of a very long name, the last words, which say most about it. */
Words words_of(Slice name);

bool words_at(const Words *words, size_t index, const char *list);
bool words_end_in(const Words *words, const char *list);
bool words_have(const Words *words, const char *list);
bool words_have_pair(const Words *words, const char *first, const char *second);

/* Whether all the words, run together, are in the list. */
bool words_spell(const Words *words, const char *list);
