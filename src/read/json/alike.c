#include "read/json/alike.h"

enum { ROUND_BYTES = 1 << 21, FEWEST_RECORDS = 4, LONGEST_PAUSE = 1024 };

/* What stands before the next record, if it is what must. */
static bool find_gap(const char *rest, bool in_array, Slice *gap) {
    static const char space[] = " \t\r\n";
    size_t length = strspn(rest, space);
    if (in_array && rest[length++] != ',')
        return false;
    length += strspn(rest + length, space);
    *gap = (Slice){rest, length};
    return rest[length] == '{';
}

static void read_on(Run *run, void *text) {
    json_text_read_on(run, text, ROUND_BYTES);
}

static size_t read_blocks(AlikeReader *reader, size_t most) {
    Run *run = reader->writer->run;
    size_t records = 0;
    for (bool goes_on = true; goes_on;) {
        const Slice rest = json_text_rest(reader->text);
        const Taken taken = blocks_parse(run, reader->blocks, &reader->template.format, rest);
        if (taken.rows > most - records)
            break;
        const size_t line = json_text_line(reader->text);
        const bool is_short = rest.length - taken.bytes < ROUND_BYTES / 8;
        json_text_skip(reader->text, taken.bytes, taken.lines);
        blocks_append(run, reader->blocks, line,
                      (SideTask){is_short ? read_on : NULL, reader->text});
        records += taken.rows;
        goes_on = taken.rows && (!taken.refused || taken.bytes + taken.refused == rest.length);
    }
    return records;
}

size_t alike_read(AlikeReader *reader, const cJSON *record, bool in_array, size_t most) {
    if (reader->pause) {
        reader->pause--;
        return 0;
    }
    Example example = {record, json_text_spelling(reader->text)};
    const size_t records = find_gap(json_text_rest(reader->text).start, in_array, &example.gap) &&
                                   *example.text == '{' &&
                                   template_learn(&reader->template, reader->writer, example)
                               ? read_blocks(reader, most)
                               : 0;
    reader->pause = records < FEWEST_RECORDS ? reader->last_pause : 0;
    reader->last_pause =
        records < FEWEST_RECORDS ? size_min(2 * reader->pause + 1, LONGEST_PAUSE) : 0;
    return records;
}
