/* A scene as the bytes of a file. The same scene always gives the same bytes. */
#pragma once

#include "write/pictures/painter.h"

Slice encode_pdf(Run *run, Fonts *fonts, const Scene *scene, const RenderOptions *options);
Slice encode_svg(Run *run, Fonts *fonts, const Scene *scene, const RenderOptions *options);
Slice encode_png(Run *run, Fonts *fonts, const Scene *scene, const RenderOptions *options);

/* The one that was asked for, or else the one that the terminal on standard output knows. */
ImageProtocol terminal_protocol(Run *run, ImageProtocol asked);
bool terminal_is_tmux(void);

/* A PNG that fits the window, inside that protocol's escape sequences. */
Slice encode_preview(Run *run, Fonts *fonts, const Scene *scene, const RenderOptions *options,
                     ImageProtocol protocol);
