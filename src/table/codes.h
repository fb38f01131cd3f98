/* Small integers, stored in as few bytes as the largest needs: none at all while all are zero. */
#pragma once

#include "base/run.h"

#include <stdint.h>

typedef uint32_t Code;
#define NO_CODE UINT32_MAX

/* Loops over many rows unpack this many codes at a time. */
enum { CODE_BATCH = 1024 };

typedef struct {
    void *items;
    size_t count, capacity; /* capacity in bytes */
    size_t width;           /* 0, 1, 2 or 4 */
} Codes;

/* `largest` is an upper bound for the codes. These start as zeros. */
Codes codes_create(Run *run, size_t count, Code largest);
void codes_append(Run *run, Codes *codes, const Code *values, size_t count, Code largest);

/* Appends map[code] for each code of `more`. */
void codes_append_mapped(Run *run, Codes *codes, const Codes *more, const Code *map, Code largest);

void codes_read(const Codes *codes, size_t first, size_t count, Code *values);
void codes_write(Codes *codes, size_t first, size_t count, const Code *values);

/* Adds 1 to tallies[code] for each of those codes. */
void codes_tally(const Codes *codes, size_t first, size_t end, uint32_t *tallies);

/* Whether those codes are all the same, as most batches of a sorted table are. */
bool codes_are_level(const Codes *codes, size_t first, size_t count);

void codes_release(Run *run, Codes *codes);

static inline Code codes_at(const Codes *codes, size_t index) {
    switch (codes->width) {
    case 0:
        return 0;
    case 1:
        return ((const uint8_t *)codes->items)[index];
    case 2:
        return ((const uint16_t *)codes->items)[index];
    default:
        return ((const uint32_t *)codes->items)[index];
    }
}
