/* A Spec is options as they were written: text, in order, each with its origin.
 * Spec files, the command line and guesses all become entries, so they cannot drift apart. */
#pragma once

#include "spec/option.h"

typedef enum {
    ORIGIN_FILE,
    ORIGIN_COMMAND,
    ORIGIN_GUESS,  /* shown in the "using" line */
    ORIGIN_DEFAULT /* left open and settled without a choice to report */
} Origin;

typedef struct {
    const Option *option;
    const char *text;
    Origin origin;
    const char *panel; /* the one panel that it is for, or NULL */
} Entry;

typedef ARRAY(Entry) Spec;
typedef ARRAY(double) Weights;

static inline bool entry_turns_off(const Entry *entry) {
    return word_listed(slice_of(entry->text), "none|false");
}

/* Everything that was asked for, before any data is read. */
typedef struct {
    Spec common;       /* the spec files' outer keys, then the command line */
    ARRAY(Spec) parts; /* each part's own keys; empty for a figure of one chart */
    Weights widths, heights;
    Strings layout; /* a row of letters each, where a is the first part; or none */
    Strings files;  /* the spec files read */
} Request;

/* The cells of "layout" that a part spans. The ends are one past its last. */
typedef struct {
    size_t row, end_row, column, end_column;
} GridCells;

GridCells layout_cells(const Strings *layout, size_t part);

/* The sum of the first `count`, which are 1 each if none are given. */
double weights_before(const Weights *weights, size_t count);

/* Refuses a "layout", "widths" or "heights" that does not suit the parts. */
void request_check_grid(Run *run, const Request *request, size_t wrap);

/* Checks the entry's value, then adds it. */
void spec_add(Run *run, Spec *spec, Entry entry);
void spec_set(Run *run, Spec *spec, const char *name, const char *text, Origin origin);

/* Lays `upper` over `spec`: single values are replaced, lists add up unless they `replace`. */
void spec_overlay(Run *run, Spec *spec, const Spec *upper);
Spec *spec_copy(Run *run, const Spec *spec);

/* The last entry for the whole chart with that name, or NULL. */
const Entry *spec_find(const Spec *spec, const char *name);
bool spec_typed(const Spec *spec, const char *name); /* on the command line */

bool entry_is_switched_off(const Entry *entry);

/* Whether it has one of "a|b=value", and not as a switch that is turned off. */
bool spec_turns_on(Run *run, const Spec *spec, const char *options);
void spec_remove(Spec *spec, const char *name);

/* How many of `count` parts stand in a row: by `wrap`, "widths" or "heights". 0 if none says. */
size_t request_wrap(const Request *request, size_t wrap, size_t count);

/* One for the legend as a whole. Its keys follow each part's own series. */
bool option_is_of_legend(const Option *option);

/* Whether it has any such option. A part that does has a legend of its own. */
bool spec_has_legend(const Spec *spec);

/* The entries that apply to one part. The figure's title and `wrap` stay outside. */
Spec request_part(Run *run, const Request *request, size_t part);

/* The settings for a chart, or with the overrides under each of a panel's keys in turn. */
const Settings *spec_settings(Run *run, const Spec *spec, const Strings *panel);
const PanelOptions *spec_panel_options(Run *run, const Spec *spec, const Strings *panel);

/* Whether that panel has its own value for one of `names` ("a|b"). NULL stands for any. */
bool spec_overrides(const Spec *spec, const Strings *panel, const char *names);

/* The guesses, but for the option `except` names, as options to paste; "" if there are none. */
const char *spec_guesses(Run *run, const Spec *spec, const char *except);

/* The command as it was typed, for a hint to add options to. */
const char *spec_as_command(Run *run, const Spec *spec);
