#include "read/json/text.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "read/json/values.h"

#include <errno.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>

/* LOOKAHEAD covers the longest token that is rewritten: an escaped surrogate pair, or an id. */
enum { WINDOW_BYTES = 1 << 18, LOOKAHEAD = 64, EXCERPT = 24 };

struct JsonText {
    Run *run;
    Source *source;
    Buffer *window;

    size_t at, line;
    size_t copied; /* the window's bytes before this are in `value` or belong to none */
    bool more, has_long_numbers;
    const ReadOptions *options; /* NULL for a spec */
    Status status;
    int most_mib;
    Buffer value;
    Strings keys;
    cJSON *tree;
};

static void free_tree(void *block) {
    cJSON_Delete(((JsonText *)block)->tree);
}

JsonText *json_text_open(Run *run, Source *source, Buffer *window, Status status, int most_mib) {
    JsonText *text = NEW_RESOURCE(run, JsonText, free_tree);
    *text = (JsonText){.run = run,
                       .source = source,
                       .window = window,
                       .line = 1,
                       .more = true,
                       .status = status,
                       .most_mib = most_mib};
    return text;
}

void json_text_read_as_data(JsonText *text, const ReadOptions *options) {
    text->options = options;
}

void json_text_close(JsonText *text) {
    run_release(text->run, text->value.items);
    run_release(text->run, text);
}

static _Noreturn void refuse_at(const JsonText *text, size_t line, const char *hint,
                                const char *problem) {
    Run *run = text->run;
    const char *place = str_format(run, "%s:%zu", source_name(text->source), line);
    if (text->status == STATUS_DATA)
        fail_data(run, place, hint, "%s", problem);
    run->usage_place = place;
    fail_usage(run, NULL, "%s", problem);
}

_Noreturn void json_text_refuse(const JsonText *text, const char *problem) {
    refuse_at(text, text->line, NULL, problem);
}

static void copy_scanned(JsonText *text) {
    if (text->at > text->copied)
        buffer_add(text->run, &text->value, text->window->items + text->copied,
                   text->at - text->copied);
    text->copied = text->at;
}

static void slide_window(JsonText *text) {
    Buffer *window = text->window;
    copy_scanned(text);
    if (text->value.count > MIB(text->most_mib))
        refuse_at(
            text, text->line, "an array of records or JSON Lines may be of any size",
            str_format(text->run, "one JSON value is over the limit of %d MiB", text->most_mib));
    buffer_drop(window, text->at);
    text->at = text->copied = 0;
    text->more = source_read(text->run, text->source, window, WINDOW_BYTES);
    source_report_progress(text->run, text->source);
}

/* The unread text, ending in NUL, with LOOKAHEAD bytes unless the file ends sooner. */
static inline const char *ahead(JsonText *text) {
    if (text->more && text->at + LOOKAHEAD > text->window->count)
        slide_window(text);
    return text->window->items + text->at;
}

static bool at_end(const JsonText *text) {
    return text->at == text->window->count;
}

static void replace(JsonText *text, size_t length, const char *replacement) {
    copy_scanned(text);
    buffer_add_text(text->run, &text->value, replacement);
    text->copied = text->at += length;
}

int json_text_peek(JsonText *text) {
    for (size_t skipped = 0; is_space(*ahead(text)); skipped++) {
        if (skipped > MIB(MAX_LINE_MIB))
            json_text_refuse(
                text, str_format(text->run, "no value within the limit of %d MiB", MAX_LINE_MIB));
        text->line += text->window->items[text->at] == '\n';
        text->copied = ++text->at;
    }
    return at_end(text) ? EOF : (unsigned char)text->window->items[text->at];
}

bool json_text_accept(JsonText *text, char c) {
    const bool found = json_text_peek(text) == c;
    text->copied = text->at += found;
    return found;
}

size_t json_text_line(const JsonText *text) {
    return text->line;
}

size_t json_text_position(const JsonText *text) {
    return source_position(text->source);
}

const char *json_text_spelling(const JsonText *text) {
    return buffer_text(&text->value);
}

Slice json_text_rest(JsonText *text) {
    const char *start = ahead(text);
    source_report_progress(text->run, text->source);
    return (Slice){start, text->window->count - text->at};
}

void json_text_take_blocks(JsonText *text, BlockReader *blocks, const BlockFormat *format,
                           size_t *records_left, bool may_read_on) {
    Reading reading = {text->line, *records_left};
    const Slice rest = json_text_rest(text),
                left = blocks_take(text->run, blocks, format, rest, &reading);
    text->copied = text->at += (size_t)(left.start - rest.start);
    /* What stopped the last block at hand is most likely a record that is not all there. */
    if (may_read_on && text->more && left.start > rest.start &&
        left.start + left.length == rest.start + rest.length) {
        buffer_drop(text->window, text->at);
        text->at = text->copied = 0;
        text->more =
            blocks_read_on(text->run, blocks, format, text->source, text->window, &reading);
    }
    text->line = reading.line;
    *records_left = reading.records_left;
}

/* cJSON cuts a string at \u0000 and refuses a lone surrogate, which tokenizers do write. */
static void scan_escape(JsonText *text, const char *at) {
    const long unit = json_escaped_unit(at);
    if (unit >= 0xD800 && unit < 0xDC00 && (json_escaped_unit(at + 6) & ~0x3FFL) == 0xDC00)
        text->at += 12;
    else if (unit == 0 || (unit >= 0xD800 && unit < 0xE000))
        replace(text, 6, "\\ufffd");
    else
        text->at += at[1] && at[1] != '\n' ? 2 : 1;
}

/* False if the text ends inside it. */
static bool scan_string(JsonText *text) {
    text->at++;
    for (const char *at; *(at = ahead(text)) != '"';) {
        if (*at == '\\')
            scan_escape(text, at);
        else if (at_end(text))
            return false;
        else if (*at == '\n' || !*at)
            json_text_refuse(text, "invalid JSON: a string is not closed");
        else
            text->at += strcspn(at, "\"\\\n");
    }
    text->at++;
    return true;
}

static bool ends_word(char c) {
    return !is_digit(c) && !is_letter(c) && c != '.' && c != '-' && c != '+';
}

/* Python's NaN becomes null and its Infinity an overflow. cJSON rounds a long id and refuses a
 * number of over 63 characters, so those pass through it as marked strings. */
static void scan_word(JsonText *text, const char *at) {
    size_t length = 1, digits = is_digit(*at);
    for (; length < LOOKAHEAD - 1 && !ends_word(at[length]); length++)
        digits += is_digit(at[length]);
    if (digits == 0 && word_listed((Slice){at, length}, "NaN|-NaN|Infinity|-Infinity|inf|-inf")) {
        replace(text, length, memchr(at, 'f', length) ? (*at == '-' ? "-1e999" : "1e999") : "null");
    } else if (digits > DBL_DIG && (digits + (*at == '-') == length || !ends_word(at[length]))) {
        text->has_long_numbers = true;
        replace(text, 0, "\"" LONG_NUMBER);
        while (!ends_word(*ahead(text)))
            text->at++;
        replace(text, 0, "\"");
    } else {
        text->at += length;
    }
}

static void restore_numbers(cJSON *node) {
    for (cJSON *child = node->child; child; child = child->next)
        restore_numbers(child);
    if (!cJSON_IsString(node) || !str_starts(node->valuestring, LONG_NUMBER))
        return;
    char *spelling = node->valuestring, *end;
    memmove(spelling, spelling + strlen(LONG_NUMBER), strlen(spelling) - strlen(LONG_NUMBER) + 1);
    node->valuedouble = strtod(spelling, &end);
    node->type = *end ? cJSON_String : cJSON_Number;
    if (!*end && strlen(spelling) >= LOOKAHEAD - 1) {
        cJSON_free(spelling);
        node->valuestring = NULL;
    }
}

/* Lists open in the text in the order in which the tree is walked. Returns where to search on. */
static const char *spell_lists(Run *run, cJSON *node, const char *at) {
    const char *open = cJSON_IsArray(node) ? json_find_outside_strings(at, "[") : NULL;
    const size_t length = open ? strcspn(open + 1, "]\"[{tf") + 2 : 0;
    if (open && open[length - 1] == ']') {
        node->valuestring = cJSON_malloc(length + 1);
        if (!node->valuestring)
            fail_memory(run);
        *stpncpy(node->valuestring, open, length) = '\0';
        return open + length;
    }
    at = open ? open + 1 : at;
    for (cJSON *child = node->child; child; child = child->next)
        at = spell_lists(run, child, at);
    return at;
}

/* cJSON takes any control character for a space, and those who follow its text know only JSON's. */
static bool is_odd_space(char c) {
    return (unsigned char)c < ' ' && !strchr(JSON_SPACE, c);
}

/* Depth is checked here because cJSON reports too deep a nesting as a syntax error.
 * False if the text ends inside the value. */
static bool scan_value(JsonText *text) {
    int depth = 0;
    do {
        const char *at = ahead(text);
        if (at_end(text))
            break;
        if (*at == '"') {
            if (!scan_string(text)) {
                depth = 1;
                break;
            }
        } else if (!ends_word(*at)) {
            scan_word(text, at);
        } else if (is_odd_space(*at)) {
            replace(text, 1, " ");
        } else {
            depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
            if (depth > MAX_JSON_DEPTH)
                json_text_refuse(text,
                                 str_format(text->run, "JSON nested deeper than the limit of %d",
                                            MAX_JSON_DEPTH));
            if (!*at)
                refuse_at(text, text->line, NUL_HINT, "a NUL byte: this is not a text file");
            text->line += *at == '\n';
            text->at++;
        }
    } while (depth > 0);
    copy_scanned(text);
    return depth <= 0;
}

static _Noreturn void refuse_syntax(JsonText *text, size_t line, const char *stop) {
    const char *start = buffer_text(&text->value);
    /* cJSON stops on the last byte when the text runs out, and after a bad key's first. */
    const bool ran_out = json_text_peek(text) == EOF && strlen(stop) <= 1 && !strpbrk(stop, "]}");
    stop -= stop > start && !is_space(stop[-1]) && stop[-1] != '"';
    for (const char *at = start; at < stop; at++)
        line += *at == '\n';
    if (ran_out)
        refuse_at(text, line, NULL, "invalid JSON: the text ends early");
    const char *excerpt = str_copy(text->run, stop, size_min(strcspn(stop, "\r\n"), EXCERPT));
    refuse_at(text, line,
              strchr(excerpt, '\'') ? "JSON has double quotes; write it with json.dump" : NULL,
              str_format(text->run, "invalid JSON at %s", quoted(text->run, excerpt)));
}

static int compare_keys(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* cJSON keeps both of two equal keys, which would count one result twice. */
static const char *repeated_key(JsonText *text, const cJSON *node) {
    Strings *keys = &text->keys;
    keys->count = 0;
    for (const cJSON *child = node->child; child && child->string; child = child->next)
        PUSH(text->run, *keys, child->string);
    SORT(*keys, compare_keys);
    for (size_t i = 1; i < keys->count; i++)
        if (str_equal(keys->items[i - 1], keys->items[i]))
            return keys->items[i];
    const char *repeated = NULL;
    for (const cJSON *child = node->child; child && !repeated; child = child->next)
        repeated = repeated_key(text, child);
    return repeated;
}

static const cJSON *read_value(JsonText *text, bool may_be_cut) {
    cJSON_Delete(text->tree);
    text->tree = NULL;
    buffer_truncate(&text->value, 0);
    json_text_peek(text);
    const size_t line = text->line;
    const bool is_whole = scan_value(text);
    if (!is_whole && may_be_cut && text->line == line)
        return NULL;

    const char *start = buffer_text(&text->value), *stop = start;
    errno = 0;
    text->tree = cJSON_ParseWithLengthOpts(start, text->value.count, &stop, false);
    if (!text->tree && errno == ENOMEM)
        fail_memory(text->run);
    if (!text->tree || stop != start + text->value.count)
        refuse_syntax(text, line, stop);
    if (text->has_long_numbers)
        restore_numbers(text->tree);
    text->has_long_numbers = false;
    if (text->options && text->options->keeps_lists)
        spell_lists(text->run, text->tree, start);
    const bool is_pruned = text->options && strstr(start, "logprob") &&
                           json_keep_own_tokens(text->tree, text->options);
    if (is_pruned || text->value.count > WINDOW_BYTES) {
        run_release(text->run, text->value.items);
        text->value = (Buffer){0};
    }
    const char *repeated = repeated_key(text, text->tree);
    if (repeated)
        refuse_at(text, line, NULL,
                  str_format(text->run, "the key %s appears twice in one object",
                             quoted(text->run, repeated)));
    return text->tree;
}

const cJSON *json_text_value(JsonText *text) {
    return read_value(text, false);
}

const cJSON *json_text_line_value(JsonText *text) {
    return read_value(text, true);
}
