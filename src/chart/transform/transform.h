/* The transform stage: from the rows of a table to the rows that are summarised. */
#pragma once

#include "chart/transform/transformed.h"

Transformed transform_rows(Run *run, const Mapping *given, const TransformOptions *options);
