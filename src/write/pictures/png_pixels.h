/* A PNG's compressed pixels, made on all cores. */
#pragma once

#include "scene/scene.h"

typedef ARRAY(Slice) Slices;

/* One zlib stream of unfiltered rows, in pieces. `image` holds cairo's premultiplied pixels. */
Slices png_compress_pixels(Run *run, const Image *image, bool with_alpha);
