/* The files in a zip archive that is held in memory, through minizip. */
#pragma once

#include "base/str.h"

typedef struct Zip Zip;

/* `bytes` must outlive it. Close it with run_release. */
Zip *zip_open(Run *run, const char *place, Slice bytes);

const Strings *zip_names(const Zip *zip);

/* The start of a file, in a buffer that the caller releases. */
Buffer zip_peek(Zip *zip, size_t index, size_t count);

/* All of it. Together, the files that are read must keep to the limits on size and expansion. */
Buffer zip_read(Zip *zip, size_t index);
