#include "table/codes.h"

#include <string.h>

static size_t width_for(Code largest) {
    return largest > UINT16_MAX ? 4 : largest > UINT8_MAX ? 2 : largest > 0;
}

static void store(Run *run, Codes *codes, const Code *restrict values, size_t count) {
    const size_t first = codes->count;
    codes->count += count;
    if (codes->width == 0)
        return;
    codes->items = run_reserve(run, codes->items, &codes->capacity, codes->count * codes->width, 1);
    if (codes->width == 1) {
        uint8_t *restrict bytes = (uint8_t *)codes->items + first;
        for (size_t i = 0; i < count; i++)
            bytes[i] = (uint8_t)values[i];
    } else if (codes->width == 2) {
        uint16_t *restrict shorts = (uint16_t *)codes->items + first;
        for (size_t i = 0; i < count; i++)
            shorts[i] = (uint16_t)values[i];
    } else if (count) {
        memcpy((Code *)codes->items + first, values, count * sizeof *values);
    }
}

static void widen(Run *run, Codes *codes, size_t width) {
    Codes wide = {.width = width};
    Code batch[CODE_BATCH];
    for (size_t first = 0; first < codes->count; first += CODE_BATCH) {
        const size_t count = size_min(CODE_BATCH, codes->count - first);
        codes_read(codes, first, count, batch);
        store(run, &wide, batch, count);
    }
    codes_release(run, codes);
    *codes = wide;
}

void codes_append(Run *run, Codes *codes, const Code *values, size_t count, Code largest) {
    if (width_for(largest) > codes->width)
        widen(run, codes, width_for(largest));
    store(run, codes, values, count);
}

void codes_read(const Codes *codes, size_t first, size_t count, Code *restrict values) {
    if (codes->width == 0) {
        memset(values, 0, count * sizeof *values);
    } else if (codes->width == 1) {
        const uint8_t *restrict bytes = (const uint8_t *)codes->items + first;
        for (size_t i = 0; i < count; i++)
            values[i] = bytes[i];
    } else if (codes->width == 2) {
        const uint16_t *restrict shorts = (const uint16_t *)codes->items + first;
        for (size_t i = 0; i < count; i++)
            values[i] = shorts[i];
    } else {
        memcpy(values, (const Code *)codes->items + first, count * sizeof *values);
    }
}

bool codes_are_level(const Codes *codes, size_t first, size_t count) {
    if (codes->width == 0 || count < 2)
        return true;
    const char *bytes = (const char *)codes->items + first * codes->width;
    return memcmp(bytes, bytes + codes->width, (count - 1) * codes->width) == 0;
}

void codes_release(Run *run, Codes *codes) {
    run_release(run, codes->items);
    *codes = (Codes){0};
}
