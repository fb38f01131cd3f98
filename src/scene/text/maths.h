/* TeX-style maths, set in the figure's own font. */
#pragma once

#include "scene/text/span.h"

#define SUPERSCRIPT_RISE 0.38 /* ems */

/* Appends the spans of `formula`, which is the text between two dollars. */
void maths_parse(Run *run, const char *formula, Spans *spans);
