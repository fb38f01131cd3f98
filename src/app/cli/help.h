/* --help and -h, and the pieces that the manual shares with them. */
#pragma once

#include "spec/option.h"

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
