/* Finds the delimiters and line ends of quote-free text, many bytes at a time. */
#ifndef READ_CSV_SCAN_H
#define READ_CSV_SCAN_H

#include "base/str.h"

#include <stdint.h>

typedef enum { SCANNER_PORTABLE, SCANNER_SSE2, SCANNER_AVX2 } Scanner;

enum { SCAN_SLACK = 10 };

typedef struct {
    uint32_t *ends; /* the offset after each field; room for the text's length plus SCAN_SLACK */
    size_t count, newlines, returns;
    bool needs_parser; /* the text holds a quote or a NUL */
} Scan;

/* The fastest that this processor runs. All before it in the enum run too. */
Scanner scanner_best(void);

void scan_fields(Scanner scanner, Slice text, char delimiter, Scan *scan);

#endif
