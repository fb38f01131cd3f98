#include "read/json/document.h"

#include "read/skim.h"

enum { FEWEST_RECORDS = 4, LONGEST_PAUSE = 1024 };

/* What stands before the next record, if it is what must. */
static bool find_gap(const char *rest, bool in_array, Slice *gap) {
    size_t length = strspn(rest, JSON_SPACE);
    if (in_array && rest[length++] != ',')
        return false;
    length += strspn(rest + length, JSON_SPACE);
    *gap = (Slice){rest, length};
    return rest[length] == '{';
}

size_t alike_read(AlikeReader *reader, Example example, bool in_array, size_t most) {
    if (reader->pause) {
        reader->pause--;
        return 0;
    }
    const RowWriter *writer = reader->writer;
    const bool is_skimmed =
        skim_columns(writer->run, writer->options, writer->table, json_text_position(reader->text));
    example.text = json_text_spelling(reader->text);
    size_t left = most;
    if (find_gap(json_text_rest(reader->text).start, in_array, &example.gap) &&
        *example.text == '{' && template_learn(&reader->template, writer, example))
        json_text_take_blocks(reader->text, reader->blocks,
                              template_format(&reader->template, writer->table), &left, is_skimmed);
    const size_t records = most - left;
    reader->pause = records < FEWEST_RECORDS ? reader->last_pause : 0;
    reader->last_pause =
        records < FEWEST_RECORDS ? size_min(2 * reader->pause + 1, LONGEST_PAUSE) : 0;
    return records;
}
