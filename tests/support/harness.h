/* Runs the pipeline's stages on text in memory, with a fake font. */
#pragma once

#include "app/pipeline.h"
#include "read/csv/delimited.h"
#include "scene/scene.h"

/* Every character is 0.55 em wide. */
extern const Measurer FAKE_FONT;

/* A file with those bytes, removed with the run's heap. */
const char *scratch_file(Run *run, Slice bytes);

const Table *table_from_text(Run *run, Slice text, const ReadOptions *options);

/* Reads `text` with libcsv alone and with `chunking`'s blocks. NULL if both give the same cells
 * from the same lines, or the same error at the same line; else the first difference. */
const char *blocks_difference(Run *run, Slice text, Chunking chunking, bool *refused);

/* The same for JSON, with cJSON alone and with templates. */
const char *json_difference(Run *run, Slice text, const ReadOptions *options, size_t block_bytes,
                            bool *refused);

/* `options` are lines of NAME=VALUE. */
Spec spec_from_lines(Run *run, const char *options);
const Figure *figure_from_text(Run *run, Slice table, const char *options);
Scene scene_from_text(Run *run, Slice table, const char *options);

/* The same under a spec, which is JSON or NULL. */
Scene scene_from_spec(Run *run, Slice table, const char *options, const char *spec);
