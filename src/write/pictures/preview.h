/* A page as an image in the terminal. */
#pragma once

#include "write/pictures/formats.h"

/* The one that was asked for, or else the one that the terminal on standard output knows. */
ImageProtocol preview_protocol(Run *run, ImageProtocol asked);

/* A PNG that fits the window, inside that protocol's escape sequences. */
Slice encode_preview(Run *run, Fonts *fonts, const Scene *scene, const RenderOptions *options,
                     ImageProtocol protocol);
