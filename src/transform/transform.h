/* The transform stage: from the rows of a table to the rows that are summarised. */
#ifndef TRANSFORM_TRANSFORM_H
#define TRANSFORM_TRANSFORM_H

#include "transform/transformed.h"

Transformed transform_rows(Run *run, const Mapping *given, const TransformOptions *options);

#endif
