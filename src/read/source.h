/* The bytes of a file or of standard input, with gzip and UTF-16 undone and no byte-order mark. */
#pragma once

#include "base/str.h"

typedef struct Source Source;

#define NUL_HINT "UTF-16 must start with a byte-order mark"

/* "-" is standard input. */
Source *source_open(Run *run, const char *path);
void source_close(Run *run, Source *source);
const char *source_name(const Source *source);
bool source_is_standard(const Source *source);
bool source_is_gzipped(const Source *source);
size_t source_position(const Source *source); /* the bytes read so far, once inflated */

/* Appends `count` bytes to `buffer`, or all the rest. Returns false once nothing is left. */
bool source_read(Run *run, Source *source, Buffer *buffer, size_t count);

/* Appends all the rest. `what` names it in the error for too much. */
void source_read_all(Run *run, Source *source, Buffer *buffer, int most_mib, const char *what);

/* If `head`, which is all that was read so far, is text whose lines end in a bare CR, those become
 * LF, there and from now on. */
void source_settle_line_ends(Source *source, Buffer *head);

/* Whether compressed data is past the limit that keeps a small file from filling the memory. */
bool expands_too_far(size_t packed, size_t unpacked);

/* A pipe can be read only once. After source_keep the bytes stay in memory, and once all are read,
 * source_rewind hands them out again. */
void source_keep(Run *run, Source *source, Slice so_far);
void source_rewind(Source *source);

void source_report_progress(const Run *run, const Source *source);
