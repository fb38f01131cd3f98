/* Makes the bytes of every file that was asked for. Nothing is written yet. */
#pragma once

#include "chart/figure/figure.h"
#include "read/files.h"
#include "write/files/deliver.h"
#include "write/pictures/fonts.h"

/* Lays out each page, and draws it in the format of each -o. */
Outputs render_pictures(Run *run, const OutputOptions *output, const RenderOptions *options,
                        Fonts *fonts, const Figure *figure);

/* --stats, --depfile and --dump-spec. */
void add_report_files(Run *run, Outputs *outputs, const OutputOptions *options,
                      const Figure *figure, const Dependencies *read);

/* Moves the text of --columns and --describe from the messages to standard output. */
void add_printed_reports(Run *run, Outputs *outputs);
