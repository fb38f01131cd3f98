/* Makes the bytes of every file that was asked for. Nothing is written yet. */
#ifndef API_OUTPUTS_H
#define API_OUTPUTS_H

#include "figure/figure.h"
#include "files/deliver.h"
#include "read/files.h"
#include "render/fonts.h"

/* Refuses, before any reading, outputs that could not be made. */
void outputs_check(Run *run, const Settings *settings);

/* `fonts` may be NULL if no picture is asked for. */
Outputs outputs_make(Run *run, const Settings *settings, const Figure *figure, Fonts *fonts,
                     const Dependencies *read);

/* Moves the text of --columns and --describe from the messages to standard output. */
void outputs_take_reports(Run *run, Outputs *outputs);

#endif
