#include "table/names.h"

static bool is_word_byte(char c) {
    return is_letter(c) || is_digit(c) || (unsigned char)c >= 0x80;
}

/* valAcc and IsCorrect are two words. LoRA is one, or it would pass for a lower bound. */
static bool starts_word(const char *word, const char *at, const char *end) {
    const bool is_acronym = at - word == 2 && is_upper(*word) &&
                            (at + 1 == end || !is_letter(at[1]) || is_upper(at[1]));
    return is_upper(*at) && is_letter(at[-1]) && !is_upper(at[-1]) && !is_acronym;
}

/* 0.05 is one word, but f1.0 is two. */
static bool is_decimal_point(const char *word, const char *at, const char *end) {
    return *at == '.' && at + 1 < end && is_digit(at[1]) &&
           strspn(word, "0123456789") == (size_t)(at - word);
}

Words words_of(Slice name) {
    Words words = {0};
    const char *end = name.start + name.length;
    for (const char *at = name.start; at < end;) {
        const char *start = at++;
        if (!is_word_byte(*start))
            continue;
        while (at < end && (is_word_byte(*at) || is_decimal_point(start, at, end)) &&
               !starts_word(start, at, end))
            at++;
        if (words.count == MOST_WORDS)
            memmove(words.items, words.items + 1, --words.count * sizeof *words.items);
        words.items[words.count++] = (Slice){start, (size_t)(at - start)};
    }
    return words;
}

bool words_at(const Words *words, size_t index, const char *list) {
    return index < words->count && word_listed(words->items[index], list);
}

bool words_end_in(const Words *words, const char *list) {
    return words_at(words, words->count - 1, list);
}

bool words_have(const Words *words, const char *list) {
    for (size_t i = 0; i < words->count; i++)
        if (words_at(words, i, list))
            return true;
    return false;
}

bool words_spell(const Words *words, const char *list) {
    char joined[32];
    size_t length = 0;
    for (size_t i = 0; i < words->count; length += words->items[i++].length) {
        if (length + words->items[i].length > sizeof joined)
            return false;
        memcpy(joined + length, words->items[i].start, words->items[i].length);
    }
    return length && word_listed((Slice){joined, length}, list);
}

bool words_have_pair(const Words *words, const char *first, const char *second) {
    for (size_t i = 0; i + 1 < words->count; i++)
        if (words_at(words, i, first) && words_at(words, i + 1, second))
            return true;
    return false;
}
