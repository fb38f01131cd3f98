/* The option table. Parsing, spec keys, help, the manual, completions and the schema all
 * come from it. */
#pragma once

#include "spec/settings.h"

typedef struct Option Option;

/* One value on its way into Settings. */
typedef struct {
    const Option *option;
    const char *text;
    bool from_file;
} Argument;

/* How a value may be written in a spec file, besides as a string. */
typedef enum {
    SHAPE_TEXT,
    SHAPE_SWITCH,
    SHAPE_NUMBER,
    SHAPE_NUMBERS,
    SHAPE_LIST,
    SHAPE_RANGE
} Shape;

typedef struct {
    void (*parse)(Run *run, Argument argument, void *field); /* fails on a bad value */
    Shape shape;
    bool repeatable;
} OptionType;

/* The smallest thing that an option can be set for. */
typedef enum { SCOPE_COMMAND, SCOPE_FIGURE, SCOPE_PART, SCOPE_PANEL } Scope;

typedef enum { PATH_NO, PATH_PLAIN, PATH_PATTERN } PathRole;

struct Option {
    const char *name;
    const OptionType *type;
    size_t offset; /* of its field in Settings */
    Scope scope;
    const char *value_name; /* NULL for a switch */
    const char *help;
    const char *brief;    /* its one line in -h, which lists only the options that have one */
    const char *choices;  /* "a|b|c": all values of a choice, or some of another type */
    const char *fallback; /* the default */
    const char *slips;    /* what other tools call it, for suggestions */
    double least, most;
    char letter;
    PathRole path;
    bool replaces;   /* a later spec's list replaces an earlier one's */
    bool some_kinds; /* it has no effect unless a stat, move or mark of the kind lists it */
};

typedef struct {
    const char *title;
    const Option *options;
    size_t count;
} OptionGroup;

const OptionGroup *option_groups(size_t *count);

/* The options in order, then NULL. */
const Option *option_at(size_t index);

const Option *option_find(const char *name);
const Option *option_find_letter(char letter);

/* --help and its like, which only the command knows. */
static inline bool option_prints_and_ends(const Option *option) {
    return word_listed(slice_of(option->name), "help|version|licenses");
}

/* Whether it is one for the page, its labels, its axes or its annotations. */
bool option_is_for_looks(const Option *option);

/* The option that an unknown name was most likely meant to be, or NULL. */
const Option *option_nearest(Run *run, const char *name);

/* "--width", or "-x" for a name of one letter. */
const char *option_flag(Run *run, const Option *option);

Strings option_choices(Run *run, const Option *option);
