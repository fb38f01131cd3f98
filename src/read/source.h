/* The bytes of a file or of standard input, with gzip and UTF-16 undone and no byte-order mark. */
#ifndef READ_SOURCE_H
#define READ_SOURCE_H

#include "base/str.h"

typedef struct Source Source;

/* "-" is standard input. */
Source *source_open(Run *run, const char *path);
void source_close(Run *run, Source *source);
const char *source_name(const Source *source);

/* Appends at least `count` bytes to `buffer`, or all the rest. Returns false once nothing is left.
 */
bool source_read(Run *run, Source *source, Buffer *buffer, size_t count);

/* A pipe can be read only once. After source_keep the bytes stay in memory, and once all are read,
 * source_rewind hands them out again. */
void source_keep(Run *run, Source *source, Slice so_far);
void source_rewind(Source *source);

/* For a log that is still being written, or whose job was killed. */
void warn_of_cut_line(Run *run, const char *file, size_t line);

void source_report_progress(const Run *run, const Source *source);

#endif
