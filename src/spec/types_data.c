/* Options about rows and columns. */
#include "spec/types.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/pattern.h"

static const struct {
    const char *symbol;
    Comparison comparison;
} COMPARISONS[] = {{"==", IS_EQUAL}, {"!=", IS_UNEQUAL}, {"<=", IS_AT_MOST}, {">=", IS_AT_LEAST},
                   {"=", IS_EQUAL},  {"<", IS_LESS},     {">", IS_MORE}};

/* Splits at the first comparison outside backticks. */
static bool split_condition(Run *run, const char *text, Condition *condition) {
    const char *close = text[0] == '`' ? strchr(text + 1, '`') : NULL;
    for (const char *at = close ? close : text; *at; at++) {
        for (size_t i = 0; i < COUNT_OF(COMPARISONS) && at > text; i++) {
            if (!str_starts(at, COMPARISONS[i].symbol))
                continue;
            const char *name = close ? text + 1 : text, *name_end = close ? close : at;
            *condition = (Condition){
                .text = text,
                .column = str_trim(run, str_copy(run, name, (size_t)(name_end - name))),
                .operand = at + strlen(COMPARISONS[i].symbol),
                .comparison = COMPARISONS[i].comparison,
            };
            return true;
        }
    }
    return false;
}

static void parse_conditions(Run *run, Argument argument, void *field) {
    Condition condition;
    double bound;
    if (!split_condition(run, argument.text, &condition))
        argument_refuse(run, argument, "a condition such as split=test or 'layer>=2'");
    if (condition_has_bound(&condition) && !number_parse_typed(condition.operand, &bound))
        argument_refuse(run, argument, "a number after <, <=, > and >=");
    PUSH(run, *(Conditions *)field, condition);
}

static Condition read_equality(Run *run, Argument argument, const char *expected) {
    Condition equality;
    if (!split_condition(run, argument.text, &equality) || equality.comparison != IS_EQUAL)
        argument_refuse(run, argument, expected);
    return equality;
}

static void parse_equality(Run *run, Argument argument, void *field) {
    *(Condition *)field = read_equality(run, argument, "COL=VALUE");
}

static void parse_splits(Run *run, Argument argument, void *field) {
    static const char expected[] =
        "a column and a pattern with different names, as 'method={attack}_{k}'";
    const Condition split = read_equality(run, argument, expected);
    const Pattern pattern = pattern_parse(run, split.operand, STAR_MATCHES_ANYTHING);
    const Strings names = pattern_names(run, &pattern);
    if (!names.count || strings_any_repeat(&names))
        argument_refuse(run, argument, expected);
    PUSH(run, *(Conditions *)field, split);
}

static void parse_test(Run *run, Argument argument, void *field) {
    Test *test = field;
    *test = (Test){.is_given = true};
    if (!read_between(argument.text, -MAX_MAGNITUDE, MAX_MAGNITUDE, &test->number))
        test->partner = read_equality(run, argument, "COL=VALUE, or a number");
}

static void parse_two_columns(Run *run, Argument argument, void *field) {
    if (list_split(run, argument.text).count != 2)
        argument_refuse(run, argument, "two columns, with a comma between them");
    *(const char **)field = argument.text;
}

static void parse_two_series(Run *run, Argument argument, void *field) {
    const Strings names = list_split(run, argument.text);
    if (names.count != 2 || str_equal(names.items[0], names.items[1]))
        argument_refuse(run, argument, "two different series, with a comma between them");
    *(const char **)field = argument.text;
}

static void parse_orderings(Run *run, Argument argument, void *field) {
    const Condition parts = read_equality(run, argument, "COL=a,b,c");
    PUSH(run, *(Orderings *)field,
         (Ordering){parts.column, list_split(run, parts.operand), argument.from_file});
}

static void parse_renames(Run *run, Argument argument, void *field) {
    if (!strchr(argument.text, '='))
        argument_refuse(run, argument, "OLD=NEW");
    PUSH(run, *(Renames *)field, (Rename){argument.text, .optional = argument.from_file});
}

static void parse_labellings(Run *run, Argument argument, void *field) {
    static const char expected[] = "two columns, as position=token";
    const Condition parts = read_equality(run, argument, expected);
    if (!*parts.operand)
        argument_refuse(run, argument, expected);
    PUSH(run, *(Labellings *)field,
         (Labelling){parts.column, str_trim(run, parts.operand), argument.from_file});
}

static void parse_axes(Run *run, Argument argument, void *field) {
    const Strings names = list_split(run, argument.text);
    if (strings_contain(&names, "") || strings_contain(&names, "value") ||
        strings_any_repeat(&names))
        argument_refuse(run, argument, "different names, none of them value, as layer,head");
    *(const char **)field = argument.text;
}

const OptionType TYPE_AXES = {parse_axes, SHAPE_LIST, false};
const OptionType TYPE_CONDITIONS = {parse_conditions, SHAPE_TEXT, true};
const OptionType TYPE_SPLITS = {parse_splits, SHAPE_TEXT, true};
const OptionType TYPE_EQUALITY = {parse_equality, SHAPE_TEXT, false};
const OptionType TYPE_TEST = {parse_test, SHAPE_TEXT, false};
const OptionType TYPE_TWO_COLUMNS = {parse_two_columns, SHAPE_LIST, false};
const OptionType TYPE_ORDERINGS = {parse_orderings, SHAPE_TEXT, true};
const OptionType TYPE_RENAMES = {parse_renames, SHAPE_TEXT, true};
const OptionType TYPE_LABELLINGS = {parse_labellings, SHAPE_TEXT, true};
const OptionType TYPE_TWO_SERIES = {parse_two_series, SHAPE_LIST, false};
