/* Options about rows, values and their statistics. */
#include "spec/types.h"

#include "base/number.h"

#include <string.h>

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
    Conditions *conditions = field;
    Condition condition;
    double bound;
    if (!split_condition(run, argument.text, &condition))
        argument_refuse(run, argument, "a condition such as split=test or 'layer>=2'");
    if (condition.comparison > IS_UNEQUAL && !number_parse_typed(condition.operand, &bound))
        argument_refuse(run, argument, "a number after <, <=, > and >=");
    PUSH(run, *conditions, condition);
}

static void parse_baseline(Run *run, Argument argument, void *field) {
    Condition *baseline = field;
    if (!split_condition(run, argument.text, baseline) || baseline->comparison != IS_EQUAL)
        argument_refuse(run, argument, "COL=VALUE");
}

static void parse_orderings(Run *run, Argument argument, void *field) {
    Orderings *orderings = field;
    Condition parts;
    if (!split_condition(run, argument.text, &parts) || parts.comparison != IS_EQUAL)
        argument_refuse(run, argument, "COL=a,b,c");
    PUSH(run, *orderings,
         (Ordering){parts.column, list_split(run, parts.operand), argument.from_file});
}

static void parse_renames(Run *run, Argument argument, void *field) {
    Renames *renames = field;
    if (!strchr(argument.text, '='))
        argument_refuse(run, argument, "OLD=NEW");
    PUSH(run, *renames, (Rename){argument.text, argument.from_file});
}

static void parse_band(Run *run, Argument argument, void *field) {
    const char *level = argument.text;
    Band band = {.kind = (BandKind)argument_choice(run, argument, argument_cut(run, &level, ':'))};
    const bool is_multiple = band.kind == BAND_SE || band.kind == BAND_SD;
    band.level = is_multiple ? 1 : 95;
    if (level && (band.kind == BAND_RANGE || band.kind == BAND_NONE))
        argument_refuse(run, argument, "no level after range or none");
    if (level && !number_parse_typed(level, &band.level))
        argument_refuse(run, argument, "a number after the colon");
    if (is_multiple && (band.level <= 0 || band.level > 1000))
        argument_refuse(run, argument, "a multiple above 0 and up to 1000, such as sd:2");
    /* ci:0.95 would be a band of under one percent, which nobody means. */
    const bool too_wide = band.kind == BAND_PI ? band.level > 100 : band.level >= 100;
    if (!is_multiple && (band.level < 1 || too_wide))
        argument_refuse(run, argument, "a level in percent, from 1 to below 100, such as ci:95");
    *(Band *)field = band;
}

static void parse_whiskers(Run *run, Argument argument, void *field) {
    Whiskers *whiskers = field;
    const Strings items = list_split(run, argument.text);
    *whiskers = (Whiskers){.by_percentile = true, .low = 0, .high = 100};
    if (str_equal_folded(argument.text, "range"))
        return;
    whiskers->by_percentile = items.count == 2;
    const bool valid =
        whiskers->by_percentile
            ? number_parse_typed(items.items[0], &whiskers->low) &&
                  number_parse_typed(items.items[1], &whiskers->high) && whiskers->low >= 0 &&
                  whiskers->low < whiskers->high && whiskers->high <= 100
            : number_parse_typed(argument.text, &whiskers->reach) && whiskers->reach >= 0;
    if (!valid)
        argument_refuse(run, argument, "a multiple of the IQR, range, or two percentiles as 5,95");
}

static void parse_axes(Run *run, Argument argument, void *field) {
    const Strings names = list_split(run, argument.text);
    for (size_t i = 0; i < names.count; i++)
        if (!*names.items[i] || str_equal(names.items[i], "value") ||
            strings_contain(&(Strings){names.items, i, 0}, names.items[i]))
            argument_refuse(run, argument, "different names, none of them value, as layer,head");
    *(const char **)field = argument.text;
}

const OptionType TYPE_AXES = {parse_axes, SHAPE_LIST, false};
const OptionType TYPE_CONDITIONS = {parse_conditions, SHAPE_TEXT, true};
const OptionType TYPE_BASELINE = {parse_baseline, SHAPE_TEXT, false};
const OptionType TYPE_ORDERINGS = {parse_orderings, SHAPE_TEXT, true};
const OptionType TYPE_RENAMES = {parse_renames, SHAPE_TEXT, true};
const OptionType TYPE_BAND = {parse_band, SHAPE_TEXT, false};
const OptionType TYPE_WHISKERS = {parse_whiskers, SHAPE_LIST, false};
