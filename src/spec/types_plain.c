/* Switches, text, choices and numbers. */
#include "spec/types.h"

#include "base/number.h"
#include "base/wording.h"

const char *option_flag(Run *run, const Option *option) {
    return str_format(run, "%s%s", option->name[1] ? "--" : "-", option->name);
}

Strings option_choices(Run *run, const Option *option) {
    return option->choices ? str_split(run, option->choices, '|') : (Strings){0};
}

_Noreturn void argument_refuse(Run *run, Argument argument, const char *expected) {
    fail_usage(run, NULL, "%s takes %s, not %s", option_flag(run, argument.option), expected,
               quoted(run, argument.text));
}

int argument_choice(Run *run, Argument argument, const char *text) {
    const Strings choices = option_choices(run, argument.option);
    for (size_t i = 0; i < choices.count; i++)
        if (str_equal_folded(choices.items[i], text))
            return (int)i + 1;
    fail_usage(run, did_you_mean(run, text, "", &choices), "%s takes one of %s, not %s",
               option_flag(run, argument.option), listed(run, &choices), quoted(run, text));
}

const char *argument_cut(Run *run, const char **rest, char separator) {
    const char *start = *rest, *end = start ? strchr(start, separator) : NULL;
    *rest = end ? end + 1 : NULL;
    return end ? str_copy(run, start, (size_t)(end - start)) : start;
}

static bool truth(Run *run, Argument argument) {
    if (!word_listed(slice_of(argument.text), "true|false"))
        argument_refuse(run, argument, "true or false");
    return str_equal_folded(argument.text, "true");
}

static void parse_flag(Run *run, Argument argument, void *field) {
    *(bool *)field = truth(run, argument);
}

static void parse_switch(Run *run, Argument argument, void *field) {
    *(Switch *)field = truth(run, argument) ? SWITCH_ON : SWITCH_OFF;
}

static const char *checked_text(Run *run, Argument argument) {
    if (argument.option->path != PATH_NO && !*argument.text)
        argument_refuse(run, argument, "a file name");
    return argument.text;
}

static void parse_text(Run *run, Argument argument, void *field) {
    *(const char **)field = checked_text(run, argument);
}

static void parse_texts(Run *run, Argument argument, void *field) {
    PUSH(run, *(Strings *)field, checked_text(run, argument));
}

static void parse_choice(Run *run, Argument argument, void *field) {
    _Static_assert(sizeof(Format) == sizeof(int), "choices are stored as int");
    const int choice = argument_choice(run, argument, argument.text);
    memcpy(field, &choice, sizeof choice);
}

bool read_between(const char *text, double least, double most, double *value) {
    return text && number_parse_typed(text, value) && *value >= least && *value <= most;
}

double argument_number(Run *run, Argument argument, const char *text, bool whole) {
    const Option *option = argument.option;
    double value;
    if (!read_between(text, option->least, option->most, &value) ||
        (whole && !number_is_whole(value)))
        argument_refuse(run, argument,
                        str_format(run, "a bare %snumber from %s up to the limit of %s",
                                   whole ? "whole " : "", number_format(option->least).text,
                                   number_format(option->most).text));
    return value;
}

static void parse_count(Run *run, Argument argument, void *field) {
    *(size_t *)field = (size_t)argument_number(run, argument, argument.text, true);
}

static void parse_number(Run *run, Argument argument, void *field) {
    *(double *)field = argument_number(run, argument, argument.text, false);
}

static void parse_points(Run *run, Argument argument, void *field) {
    const size_t unit = str_ends(argument.text, "pt") ? strlen("pt") : 0;
    const char *number = str_copy(run, argument.text, strlen(argument.text) - unit);
    *(double *)field = argument_number(run, argument, number, false);
}

static void parse_delimiter(Run *run, Argument argument, void *field) {
    const char *text = argument.text;
    if (word_listed(slice_of(text), "tab|\\t"))
        text = "\t";
    else if (str_equal_folded(text, "space"))
        text = " ";
    if (strlen(text) != 1 || strchr("\"\r\n", text[0]) || (unsigned char)text[0] > 0x7F)
        argument_refuse(run, argument, "one character, tab or space");
    *(char *)field = text[0];
}

static void parse_decimal(Run *run, Argument argument, void *field) {
    if (!word_listed(slice_of(argument.text), ".|,"))
        argument_refuse(run, argument, "'.' or ','");
    *(char *)field = argument.text[0];
}

const OptionType TYPE_FLAG = {parse_flag, SHAPE_SWITCH, false};
const OptionType TYPE_SWITCH = {parse_switch, SHAPE_SWITCH, false};
const OptionType TYPE_TEXT = {parse_text, SHAPE_TEXT, false};
const OptionType TYPE_LIST = {parse_text, SHAPE_LIST, false};
const OptionType TYPE_TEXTS = {parse_texts, SHAPE_TEXT, true};
const OptionType TYPE_LISTS = {parse_texts, SHAPE_LIST, true};
const OptionType TYPE_CHOICE = {parse_choice, SHAPE_TEXT, false};
const OptionType TYPE_COUNT = {parse_count, SHAPE_NUMBER, false};
const OptionType TYPE_NUMBER = {parse_number, SHAPE_NUMBER, false};
const OptionType TYPE_POINTS = {parse_points, SHAPE_NUMBER, false};
const OptionType TYPE_DELIMITER = {parse_delimiter, SHAPE_TEXT, false};
const OptionType TYPE_DECIMAL = {parse_decimal, SHAPE_TEXT, false};
