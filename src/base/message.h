/* Errors, warnings, notes and reports, worded and made safe to print. */
#pragma once

#include "base/str.h"

_Noreturn void fail_data(Run *run, const char *place, const char *hint, const char *format, ...)
    PRINTF_LIKE(4, 5);
_Noreturn void fail_usage(Run *run, const char *hint, const char *format, ...) PRINTF_LIKE(3, 4);

/* A warning or a note that was already given is not repeated. */
void run_warn(Run *run, const char *hint, const char *format, ...) PRINTF_LIKE(3, 4);
/* Worth saying, but no sign that the figure misleads; -q drops it and --strict passes it. */
void run_note(Run *run, const char *hint, const char *format, ...) PRINTF_LIKE(3, 4);

void run_say(Run *run, MessageKind kind, const char *text);
void run_add_message(Run *run, Message message);
