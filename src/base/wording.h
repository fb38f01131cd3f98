/* Errors, warnings and notes, and the words that they are made of. */
#pragma once

#include "base/str.h"

/* All of these make their words safe to print. */
_Noreturn void fail_data(Run *run, const char *place, const char *hint, const char *format, ...)
    PRINTF_LIKE(4, 5);
_Noreturn void fail_usage(Run *run, const char *hint, const char *format, ...) PRINTF_LIKE(3, 4);

/* A warning or a note that was already given is not repeated. */
void run_warn(Run *run, const char *hint, const char *format, ...) PRINTF_LIKE(3, 4);
/* Worth saying, but no sign that the figure misleads; -q drops it and --strict passes it. */
void run_note(Run *run, const char *hint, const char *format, ...) PRINTF_LIKE(3, 4);

void run_say(Run *run, MessageKind kind, const char *text);
void run_add_message(Run *run, Message message);

/* Pieces of messages: quoted text, lists, plurals, suggestions and commands to paste. */

/* 'text', with control characters escaped and a long text cut short. */
const char *quoted(Run *run, const char *text);

/* "a, b, c", or the first few "and 40 more". */
const char *listed(Run *run, const Strings *items);

/* "1 row", "3 rows". */
const char *counted(Run *run, size_t count, const char *noun);

/* "3 missing values left out, the first in 'acc' at d.csv:4" */
const char *missing_words(Run *run, size_t count, const char *name, const char *place);

/* One word of a shell command, quoted only if it has to be. */
const char *shell_word(Run *run, const char *text);

/* The candidate that `text` is most likely a slip for, or NULL if none is close. */
const char *nearest_word(const char *text, const Strings *candidates);

/* "did you mean PREFIXword?", or NULL if no candidate is close. */
const char *did_you_mean(Run *run, const char *text, const char *prefix, const Strings *candidates);
