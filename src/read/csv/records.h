/* libcsv, fed a line at a time so that each record knows its line. */
#pragma once

#include "base/str.h"

typedef struct {
    ARRAY(Slice) fields; /* valid until the next record */
    size_t line;         /* where it starts */
} Record;

typedef void (*RecordHandler)(Run *run, void *context, const Record *record);

typedef struct {
    char delimiter;
    bool keeps_spaces; /* around unquoted fields */
    RecordHandler handle;
    void *context;
} RecordRules;

typedef struct RecordParser RecordParser;

RecordParser *records_open(Run *run, RecordRules rules);
void records_close(RecordParser *parser);

/* Each returns what is wrong with the text, or NULL. `text` is one line with its ending. */
const char *records_feed(RecordParser *parser, Slice text, size_t line);
const char *records_finish(RecordParser *parser);

/* Whether a quoted field is still open, and the line where the latest record began. */
bool records_pending(const RecordParser *parser);
size_t records_line(const RecordParser *parser);

bool record_is_blank(const Record *record);
