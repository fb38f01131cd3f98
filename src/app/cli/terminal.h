/* Everything that the command says. */
#pragma once

#include "layerplot.h"

#include <stdbool.h>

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
