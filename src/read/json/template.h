/* A program writes all its records alike but for their values. A template is the text between the
 * values of one record, and reads those that follow without a tree. */
#ifndef READ_JSON_TEMPLATE_H
#define READ_JSON_TEMPLATE_H

#include "read/blocks/format.h"
#include "read/json/writer.h"

typedef struct {
    BlockFormat format;
    Buffer text;  /* a closing brace, the gap after it, and a record without its values */
    Offsets cuts; /* in that text: where the gap starts, where each value stood, and its end */
    size_t gap_lines, lines;
    bool keeps_lists;
} Template;

/* One record, as cJSON read it and as it was spelled, and what parts it from the next. */
typedef struct {
    const cJSON *tree;
    const char *text;
    Slice gap;
} Example;

/* False unless each of the record's values is one cell of the row that `writer` has just made of
 * it. A block starts at a gap, and its text must end with a NUL at or after its end. */
bool template_learn(Template *template, RowWriter *writer, Example example);

#endif
