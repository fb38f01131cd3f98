/* Finds the delimiters and line ends that stand outside quotes, many bytes at a time. */
#pragma once

#include "base/str.h"

#include <stdint.h>

typedef enum {
    SCANNER_PORTABLE,
#if defined(__x86_64__)
    SCANNER_SSE2,
    SCANNER_AVX2,
    SCANNER_AVX512,
#elif defined(__aarch64__) && defined(__AARCH64EL__)
    SCANNER_NEON,
#endif
} Scanner;

enum { SCAN_SLACK = 16 };

typedef struct {
    uint32_t *ends; /* the offset after each field; room for the text's length plus SCAN_SLACK */
    size_t count, newlines, returns; /* outside quotes */
    size_t quotes;
    bool has_nul, has_quoted_newline;
} Scan;

/* The fastest that this processor runs. All before it in the enum run too. */
Scanner scanner_best(void);

/* A byte is inside quotes if an odd number of them precede it. */
void scan_fields(Scanner scanner, Slice text, char delimiter, Scan *scan);
