#include "support/scanners.h"

#include "base/hash.h"

enum { LENGTH = 700, ROUNDS = 1000 };

static void count_by_hand(Slice text, Scan *scan) {
    bool is_inside = false;
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.start[i];
        is_inside ^= c == '"';
        if (!is_inside && (c == ',' || c == '\n'))
            scan->ends[scan->count++] = (uint32_t)i;
        scan->newlines += !is_inside && c == '\n';
        scan->returns += !is_inside && c == '\r';
        scan->quotes += c == '"';
        scan->has_nul |= c == '\0';
        scan->has_quoted_newline |= is_inside && c == '\n';
    }
}

bool scanner_is_right(Scanner scanner) {
    Random random = {3};
    bool is_right = true;
    for (int round = 0; round < ROUNDS && is_right; round++) {
        char bytes[LENGTH];
        const Slice text = {bytes, random_next(&random) % LENGTH};
        /* From nothing but delimiters to one special byte in a few hundred. */
        const uint64_t kinds = 1 + random_next(&random) % 6, rarity = 1U << round % 9;
        for (size_t i = 0; i < text.length; i++)
            bytes[i] =
                ",\n\xac\"\r\0a"[random_next(&random) % rarity ? 6 : random_next(&random) % kinds];
        uint32_t expected_ends[LENGTH], ends[LENGTH + SCAN_SLACK];
        Scan expected = {expected_ends}, scan = {ends};
        count_by_hand(text, &expected);
        scan_fields(scanner, text, ',', &scan);
        is_right = scan.count == expected.count &&
                   memcmp(ends, expected_ends, scan.count * sizeof *ends) == 0 &&
                   scan.newlines == expected.newlines && scan.returns == expected.returns &&
                   scan.quotes == expected.quotes && scan.has_nul == expected.has_nul &&
                   scan.has_quoted_newline == expected.has_quoted_newline;
    }
    return is_right;
}
