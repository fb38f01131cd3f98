/* Output paths with {name} in them. */
#pragma once

#include "chart/figure/figure.h"

/* The path for each page. A value cannot lead out of its folder, and two values never share a
 * file, even where the file system ignores case. Pages with the same values do share one. */
Strings out_paths(Run *run, const Figure *figure, const char *pattern);

/* From the extension; FORMAT_AUTO if that names none. */
Format out_named_format(Run *run, const char *path);

/* The same, or else --format. */
Format out_format(Run *run, const OutputOptions *options, const char *path);
