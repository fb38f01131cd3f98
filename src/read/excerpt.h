/* Lines from all over a large file, by which to foresee what it holds. */
#ifndef READ_EXCERPT_H
#define READ_EXCERPT_H

#include "read/source.h"

/* Makes `source` hand out `head`, which is all that was read of it, and then only such lines and
 * its last. False if it is not large, or cannot be read in that way. */
bool source_cut_to_excerpt(Run *run, Source *source, Slice head, bool is_delimited);

#endif
