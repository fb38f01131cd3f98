/* The parts of the command. */
#pragma once

#include "layerplot.h"
#include "spec/option.h"

#include <stdbool.h>

/* The command line, as calls of lp_set. */
typedef enum {
    ACTION_RENDER,
    ACTION_SHORT_HELP,
    ACTION_HELP,
    ACTION_VERSION,
    ACTION_LICENSES
} Action;

typedef struct {
    const char *name, *value; /* the value is NULL where it is missing, or for a bare switch */
} Assignment;

typedef struct {
    Action action;
    ARRAY(Assignment) assignments;
} Arguments;

/* Unknown options and bad values are passed on, for lp_set to refuse. */
Arguments arguments_parse(Run *run, char *const *words);

/* --help and -h, and the pieces that the manual shares with them. */
typedef struct {
    const char *command, *purpose;
} Example;

extern const char HELP_SUMMARY[], HELP_USAGE[], HELP_NOTES[];

const Example *help_examples(size_t *count);

/* "-o, --output FILE" or "--[no-]markers" */
const char *option_synopsis(Run *run, const Option *option);

/* Its help, with its choices and its default. */
const char *option_explanation(Run *run, const Option *option);

const char *help_text(Run *run, bool complete);

/* Seconds on a steady clock. */
typedef struct {
    double started, shown;
} ProgressLine;

/* Shows progress on standard error once a second has passed, if that is a terminal. */
void progress_attach(ProgressLine *line, lp_figure *figure);
void progress_clear(ProgressLine *line);

void print_message(const lp_message *message);

/* Returns false, having said why, if standard output could not be written. */
bool print_text(const char *text, const char *ending);

/* Makes a fatal signal say so, and a closed pipe or a size limit an ordinary write error. */
void signals_install(void);

/* What --licenses prints. The portable file has its own, in dist/portable/licenses.c. */
const char *licenses_text(void);
