/* The types that an option can have, by the field that each one fills. */
#pragma once

#include "spec/option.h"

/* types_plain.c */
extern const OptionType TYPE_FLAG;                    /* bool */
extern const OptionType TYPE_SWITCH;                  /* Switch */
extern const OptionType TYPE_TEXT, TYPE_LIST;         /* const char *; a list stays unsplit */
extern const OptionType TYPE_TEXTS, TYPE_LISTS;       /* Strings */
extern const OptionType TYPE_CHOICE;                  /* an enum: the choice's place, from 1 */
extern const OptionType TYPE_COUNT;                   /* size_t */
extern const OptionType TYPE_NUMBER, TYPE_POINTS;     /* double */
extern const OptionType TYPE_DELIMITER, TYPE_DECIMAL; /* char */

/* types_data.c */
extern const OptionType TYPE_AXES, TYPE_TWO_COLUMNS, TYPE_TWO_SERIES; /* const char *, unsplit */
extern const OptionType TYPE_EQUALITY;                                /* Condition */
extern const OptionType TYPE_CONDITIONS, TYPE_SPLITS, TYPE_TEST, TYPE_ORDERINGS, TYPE_RENAMES,
    TYPE_LABELLINGS;

/* types_stat.c */
extern const OptionType TYPE_BAND, TYPE_WHISKERS, TYPE_ESTIMATOR, TYPE_BINS, TYPE_SMOOTHING,
    TYPE_PERCENTS, TYPE_SCORES, TYPE_REDUCTION;

/* types_page.c. A length in px is stored as a negative number until the dpi is known. */
extern const OptionType TYPE_LENGTH, TYPE_VENUE, TYPE_PALETTE, TYPE_STYLES;

/* types_axis.c */
extern const OptionType TYPE_LIMITS, TYPE_TICKS, TYPE_TICK_FORMAT, TYPE_HLINES, TYPE_VLINES,
    TYPE_SPANS, TYPE_HSPANS, TYPE_NOTES, TYPE_PEAKS;

/* Fails with "--option takes EXPECTED, not 'text'". */
_Noreturn void argument_refuse(Run *run, Argument argument, const char *expected);

/* The place of `text` among the option's choices, from 1. */
int argument_choice(Run *run, Argument argument, const char *text);

/* Whether there is a text, and it is a number from `least` to `most`. */
bool read_between(const char *text, double least, double most, double *value);

/* `text` as a number within the option's least and most. */
double argument_number(Run *run, Argument argument, const char *text, bool whole);

/* Cuts `*rest` at its first `separator`: returns what came before, and leaves what follows in
 * `*rest`, or NULL if there was no separator. Cutting NULL gives NULL. */
const char *argument_cut(Run *run, const char **rest, char separator);
