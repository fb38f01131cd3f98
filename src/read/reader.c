#include "read/reader.h"

#include "base/wording.h"

enum { HEAD_BYTES = 1 << 15 };

/* Any text can pass for a delimited table, so that comes last. */
static const Reader *const READERS[] = {&READER_npy,  &READER_npz,      &READER_refusal,
                                        &READER_json, &READER_markdown, &READER_csv};

const Reader *reader_for(Run *run, Source *source, Buffer *head) {
    const bool more = source_read(run, source, head, HEAD_BYTES);
    source_settle_line_ends(source, head);
    const Slice start = buffer_slice(head);
    for (size_t i = 0; (more || slice_trim(start).length) && i < COUNT_OF(READERS); i++)
        if (READERS[i]->recognises(start))
            return READERS[i];
    fail_data(run, source_name(source), NULL, "the file is empty");
}
