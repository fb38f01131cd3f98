/* The files that are generated from the option table. */
#pragma once

#include "app/cli/cli.h"

void write_manual(Run *run, Buffer *out);
void write_options_page(Run *run, Buffer *out);
void write_schema(Run *run, Buffer *out);
void write_python_options(Run *run, Buffer *out);
void write_bash_completion(Run *run, Buffer *out);
void write_zsh_completion(Run *run, Buffer *out);
void write_fish_completion(Run *run, Buffer *out);

/* `text` with `escape` before each of its `special` characters. */
static inline const char *escaped(Run *run, const char *text, const char *special,
                                  const char *escape) {
    Buffer out = {0};
    for (; *text; text++)
        buffer_format(run, &out, "%s%c", strchr(special, *text) ? escape : "", *text);
    return buffer_text(&out);
}
