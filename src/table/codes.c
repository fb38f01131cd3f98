#include "table/codes.h"

static size_t width_for(Code largest) {
    if (largest <= UINT8_MAX)
        return largest > 0;
    return largest <= UINT16_MAX ? 2 : 4;
}

Codes codes_create(Run *run, size_t count, Code largest) {
    const size_t width = width_for(largest);
    return (Codes){width ? run_allocate(run, count, width) : NULL, count, count * width, width};
}

void codes_write(Codes *codes, size_t first, size_t count, const Code *restrict values) {
    if (codes->width == 1) {
        uint8_t *restrict bytes = (uint8_t *)codes->items + first;
        for (size_t i = 0; i < count; i++)
            bytes[i] = (uint8_t)values[i];
    } else if (codes->width == 2) {
        uint16_t *restrict shorts = (uint16_t *)codes->items + first;
        for (size_t i = 0; i < count; i++)
            shorts[i] = (uint16_t)values[i];
    } else if (codes->width && count) {
        memcpy((Code *)codes->items + first, values, count * sizeof *values);
    }
}

static void widen(Run *run, Codes *codes, Code largest) {
    Codes wide = codes_create(run, codes->count, largest);
    Code batch[CODE_BATCH];
    for (size_t first = 0; codes->width && first < codes->count; first += CODE_BATCH) {
        const size_t count = size_min(CODE_BATCH, codes->count - first);
        codes_read(codes, first, count, batch);
        codes_write(&wide, first, count, batch);
    }
    codes_release(run, codes);
    *codes = wide;
}

void codes_append(Run *run, Codes *codes, const Code *values, size_t count, Code largest) {
    if (width_for(largest) > codes->width)
        widen(run, codes, largest);
    codes->count += count;
    if (codes->width)
        codes->items =
            run_reserve(run, codes->items, &codes->capacity, codes->count * codes->width, 1);
    codes_write(codes, codes->count - count, count, values);
}

void codes_append_mapped(Run *run, Codes *codes, const Codes *more, const Code *map, Code largest) {
    Code batch[CODE_BATCH];
    for (size_t first = 0; first < more->count; first += CODE_BATCH) {
        const size_t count = size_min(CODE_BATCH, more->count - first);
        codes_read(more, first, count, batch);
        for (size_t i = 0; i < count; i++)
            batch[i] = map[batch[i]];
        codes_append(run, codes, batch, count, largest);
    }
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

void codes_tally(const Codes *codes, size_t first, size_t end, uint32_t *tallies) {
    Code batch[CODE_BATCH];
    for (; first < end; first += CODE_BATCH) {
        const size_t count = size_min(CODE_BATCH, end - first);
        if (codes_are_level(codes, first, count)) {
            tallies[codes_at(codes, first)] += (uint32_t)count;
            continue;
        }
        codes_read(codes, first, count, batch);
        for (size_t i = 0; i < count; i++)
            tallies[batch[i]]++;
    }
}

void codes_release(Run *run, Codes *codes) {
    run_release(run, codes->items);
    *codes = (Codes){0};
}
