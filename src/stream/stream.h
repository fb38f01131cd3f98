/* Reads one large file without keeping most of its rows. It stands in for the stages that read,
 * prepare and infer, and what follows gives the same figure and messages as after those. */
#ifndef STREAM_STREAM_H
#define STREAM_STREAM_H

#include "infer/infer.h"
#include "read/inputs.h"

typedef struct {
    Inputs inputs;
    const Table *table; /* prepared */
    Inference guess;
} Streamed;

/* NULL, with nothing said, if the file must be read whole; that includes any error in it. */
const Streamed *stream_input(Run *run, const Spec *given, const ReadOptions *options,
                             const Strings *spec_files);

#endif
