/* --dump-spec */
#ifndef REPORT_SPEC_DUMP_H
#define REPORT_SPEC_DUMP_H

#include "figure/figure.h"

/* The complete spec, guesses included, with paths relative to `path`'s folder. */
Slice spec_dump(Run *run, const Figure *figure, const char *path);

void json_add_string(Run *run, Buffer *json, const char *text);

#endif
