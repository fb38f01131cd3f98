#include "base/wording.h"

#include "base/utf8.h"

static Message compose(Run *run, MessageKind kind, const char *place, const char *hint,
                       const char *text) {
    return (Message){
        .kind = kind,
        .place = place ? utf8_printable(run, place, ESCAPE_NEWLINES) : NULL,
        .text = utf8_printable(run, text, ESCAPE_NEWLINES),
        .hint = hint ? utf8_printable(run, hint, KEEP_NEWLINES) : NULL,
    };
}

_Noreturn void fail_data(Run *run, const char *place, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = str_vformat(run, format, arguments);
    va_end(arguments);
    fail_with(run, STATUS_DATA, compose(run, MESSAGE_ERROR, place, hint, text));
}

_Noreturn void fail_usage(Run *run, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = str_vformat(run, format, arguments);
    va_end(arguments);
    fail_with(run, STATUS_USAGE, compose(run, MESSAGE_ERROR, run->usage_place, hint, text));
}

void run_warn(Run *run, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = str_vformat(run, format, arguments);
    va_end(arguments);
    run_add_message(run, compose(run, MESSAGE_WARNING, NULL, hint, text));
}

void run_note(Run *run, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = str_vformat(run, format, arguments);
    va_end(arguments);
    run_add_message(run, compose(run, MESSAGE_NOTE, NULL, hint, text));
}

void run_say(Run *run, MessageKind kind, const char *text) {
    const Message note = {.kind = kind, .text = utf8_printable(run, text, KEEP_NEWLINES)};
    run_add_message(run, note);
}

void run_add_message(Run *run, Message message) {
    const bool is_said_once = message.kind == MESSAGE_WARNING || message.kind == MESSAGE_NOTE;
    if (run->quiet && (message.kind == MESSAGE_NOTE || message.kind == MESSAGE_GUESS))
        return;
    for (size_t i = 0; is_said_once && i < run->messages.count; i++)
        if (str_equal(run->messages.items[i].text, message.text))
            return;
    PUSH(run, run->messages, message);
}
