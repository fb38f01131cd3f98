/* File paths as text. */
#pragma once

#include "base/str.h"

/* "a/b" for "a/b/c.csv"; "" for a bare name. */
const char *path_folder(Run *run, const char *path);
const char *path_name(const char *path);

/* The end of the name from its last dot, or "". */
const char *path_extension(const char *path);

/* `path` itself if it is absolute or `folder` is "". */
const char *path_join(Run *run, const char *folder, const char *path);

/* An absolute path without links, "." or "..", as far as its folders exist. */
const char *path_resolve(Run *run, const char *path);

/* How to reach `path` from `folder`. An absolute path stays as it is. */
const char *path_relative(Run *run, const char *folder, const char *path);
