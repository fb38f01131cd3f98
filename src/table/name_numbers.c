/* The numbers within names, and what they count. */
#include "table/names.h"

#include "base/number.h"

bool name_split_number(const char *name, size_t from, NumberedName *parts) {
    size_t start = from + strcspn(name + from, "0123456789");
    size_t length = strspn(name + start, "0123456789");
    /* The dash of layer-3 joins; that of layer_-3 is a sign. */
    if (length && start >= 2 && name[start - 1] == '-' && strchr(" _=.:([", name[start - 2])) {
        start--;
        length++;
    }
    *parts = (NumberedName){{name, start}, {name + start, length}, slice_of(name + start + length)};
    return length > 0;
}

bool name_split_layer(const char *name, NumberedName *parts) {
    for (size_t from = 0; name_split_number(name, from, parts);
         from = parts->before.length + parts->digits.length) {
        const Words words = words_of(parts->before);
        const bool is_bare = !parts->before.length && !parts->after.length;
        if (is_bare || words_end_in(&words, LAYER_WORDS "|l|h"))
            return true;
    }
    return false;
}

double name_layer_number(const char *name) {
    NumberedName parts;
    double number = NAN;
    if (name_split_layer(name, &parts))
        number_parse(parts.digits, &number);
    return number;
}

const char *name_of_key(Run *run, Slice word) {
    if (word_listed(word, LAYER_WORDS "|l"))
        return "layer";
    char *name = str_copy(run, word.start, word.length);
    for (char *at = name; *at; at++)
        *at = to_lower(*at);
    if (str_ends(name, "s") && !str_ends(name, "ss") && !str_equal(name, "pos"))
        name[word.length - 1] = '\0';
    return means_key(name_kind(name)) ? name : NULL;
}

/* Of a tuple such as ('gpt2', 3), or [gpt2, 3] in JSON, the one item that is a whole number is a
 * layer, unless a word claims it. Leaves only that in `numbers`. */
static bool find_tuple_layer(const char *name, NameNumbers *numbers) {
    const NameNumber *item = NULL;
    const bool is_json_pair = *name == '[' && strchr(name, ',') == strrchr(name, ',');
    if (*name != '(' && !is_json_pair)
        return false;
    FOR_EACH(const NameNumber, number, *numbers) {
        const Slice digits = number->digits;
        const bool is_item =
            (digits.start == name + 1 || (digits.start[-1] == ' ' && digits.start[-2] == ',')) &&
            digits.start[digits.length] && strchr(",)]", digits.start[digits.length]);
        if (is_item && (item || number->column || memchr(digits.start, '.', digits.length)))
            return false;
        item = is_item ? number : item;
    }
    if (!item || (*name == '[' && !is_letter(name[1]) && !is_letter(name[strlen(name) - 2])))
        return false;
    numbers->items[0] = (NameNumber){{item->digits.start, 0}, item->digits, "layer"};
    numbers->count = 1;
    return true;
}

NameNumbers name_numbers(Run *run, const char *name) {
    NameNumbers numbers = {0};
    NumberedName parts;
    bool has_words = false;
    for (size_t from = 0; name_split_number(name, from, &parts);
         from = (size_t)(parts.digits.start - name) + parts.digits.length) {
        const Words words = words_of((Slice){name + from, parts.before.length - from});
        const Slice word = words.count ? words.items[words.count - 1] : (Slice){name + from, 0};
        const char *column = name_of_key(run, word);
        if (word_listed(word, "h")) /* GPT-2 calls its layers h.3 */
            column = word.start[1] == '.' && !numbers.count ? "layer" : "head";
        if (!str_equal(column, "layer") && parts.after.start[0] == '.' &&
            is_digit(parts.after.start[1]))
            parts.digits.length += 1 + strspn(parts.after.start + 1, "0123456789");
        /* The 135 of SmolLM-135M is a size, and belongs to the name. */
        if (column && name_kind(column) == NAME_MODEL &&
            is_letter(parts.digits.start[parts.digits.length]))
            column = NULL;
        has_words |= words.count > 0;
        PUSH(run, numbers, (NameNumber){word, parts.digits, column});
    }
    if (find_tuple_layer(name, &numbers))
        return numbers;
    /* As in head_9_6, a pair with at most one word before it is a layer and its head. With a square
     * bracket it is a list, or one of pandas' intervals such as (4, 10]. */
    NameNumber *pair = numbers.items;
    const bool is_pair =
        numbers.count == 2 && !pair[1].word.length && !strchr(pair[0].digits.start, '.');
    const bool is_bracketed = *name == '[' || (*name == '(' && str_ends(name, "]"));
    if (is_pair && !is_bracketed &&
        (!has_words || str_equal(pair[0].column, "layer") || str_equal(pair[0].column, "head"))) {
        pair[0].column = "layer";
        pair[1].column = "head";
    }
    return numbers;
}
