#include "base/wording.h"

#include "base/utf8.h"

#include <glib.h>

enum { LONGEST_QUOTE = 80, LONGEST_LIST = 40, LONGEST_COMPARED = 64 };

static const char *shortened(Run *run, const char *text) {
    if (strlen(text) > LONGEST_QUOTE) {
        int cut = LONGEST_QUOTE;
        while (cut > 0 && utf8_is_continuation(text[cut]))
            cut--;
        text = str_format(run, "%.*s...", cut, text);
    }
    return utf8_printable(run, text, ESCAPE_NEWLINES);
}

const char *quoted(Run *run, const char *text) {
    return str_format(run, "'%s'", shortened(run, text));
}

const char *listed(Run *run, const Strings *items) {
    Buffer list = {0};
    const size_t shown = size_min(items->count, LONGEST_LIST);
    for (size_t i = 0; i < shown; i++)
        buffer_format(run, &list, "%s%s", i ? ", " : "", shortened(run, items->items[i]));
    if (shown < items->count)
        buffer_format(run, &list, " and %zu more", items->count - shown);
    return buffer_text(&list);
}

const char *counted(Run *run, size_t count, const char *noun) {
    return str_format(run, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

const char *missing_words(Run *run, size_t count, const char *name, const char *place) {
    return str_format(run, "%s left out, the first in %s at %s",
                      counted(run, count, "missing value"), quoted(run, name), place);
}

const char *shell_word(Run *run, const char *text) {
    if (*text && !text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+.,:/@%")])
        return text;
    /* Control characters cannot be shown as they are; $'...' spells them out. */
    const bool spelled = !str_equal(utf8_printable(run, text, ESCAPE_NEWLINES), text);
    Buffer word = {0};
    for (const char *at = text; *at; at++) {
        if (*at == '\'')
            buffer_add_text(run, &word, spelled ? "\\'" : "'\\''");
        else if (*at == '\\' && spelled)
            buffer_add_text(run, &word, "\\\\");
        else
            buffer_add_char(run, &word, *at);
    }
    return str_format(run, "%s'%s'", spelled ? "$" : "",
                      utf8_printable(run, buffer_text(&word), ESCAPE_NEWLINES));
}

/* Insertions, deletions, replacements and swaps of neighbours, ignoring case. */
static size_t edit_distance(Slice a, Slice b) {
    size_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const bool differs = to_lower(a.start[i - 1]) != to_lower(b.start[j - 1]);
            cost[i][j] = size_min(cost[i - 1][j - 1] + differs,
                                  size_min(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a.start[i - 1] == b.start[j - 2] &&
                a.start[i - 2] == b.start[j - 1])
                cost[i][j] = size_min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.length][b.length];
}

const char *nearest_word(const char *text, const Strings *candidates) {
    const Slice typed = slice_of(text);
    const char *nearest = NULL;
    size_t least = typed.length / 3 + 2;
    for (size_t i = 0; i < candidates->count && typed.length <= LONGEST_COMPARED; i++) {
        const Slice candidate = slice_of(candidates->items[i]);
        if (candidate.length > LONGEST_COMPARED)
            continue;
        size_t distance = edit_distance(typed, candidate);
        if (typed.length >= 3 && str_starts(candidate.start, text))
            distance = size_min(distance, 1);
        /* auc is as far from sum as from auroc, but slips are rare in the first letter. */
        const bool wins_tie =
            nearest && distance == least && *nearest != *text && *candidate.start == *text;
        if ((distance < least || wins_tie) && distance < size_max(typed.length, candidate.length)) {
            least = distance;
            nearest = candidate.start;
        }
    }
    return nearest;
}

const char *did_you_mean(Run *run, const char *text, const char *prefix,
                         const Strings *candidates) {
    const char *nearest = nearest_word(text, candidates);
    return nearest ? str_format(run, "did you mean %s%s?", prefix, shortened(run, nearest)) : NULL;
}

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
    FORMAT_ARGUMENTS(run, text, format);
    fail_with(run, STATUS_DATA, compose(run, MESSAGE_ERROR, place, hint, text));
}

_Noreturn void fail_usage(Run *run, const char *hint, const char *format, ...) {
    FORMAT_ARGUMENTS(run, text, format);
    fail_with(run, STATUS_USAGE, compose(run, MESSAGE_ERROR, run->usage_place, hint, text));
}

void run_warn(Run *run, const char *hint, const char *format, ...) {
    FORMAT_ARGUMENTS(run, text, format);
    run_add_message(run, compose(run, MESSAGE_WARNING, NULL, hint, text));
}

void run_note(Run *run, const char *hint, const char *format, ...) {
    FORMAT_ARGUMENTS(run, text, format);
    run_add_message(run, compose(run, MESSAGE_NOTE, NULL, hint, text));
}

void run_say(Run *run, MessageKind kind, const char *text) {
    run_add_message(run, (Message){kind, .text = utf8_printable(run, text, KEEP_NEWLINES)});
}

void run_add_message(Run *run, Message message) {
    const bool is_said_once = message.kind == MESSAGE_WARNING || message.kind == MESSAGE_NOTE;
    if (run->quiet && (message.kind == MESSAGE_NOTE || message.kind == MESSAGE_GUESS))
        return;
    FOR_EACH(const Message, earlier, run->messages)
        if (is_said_once && str_equal(earlier->text, message.text))
            return;
    PUSH(run, run->messages, message);
}
