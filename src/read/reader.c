#include "read/reader.h"

#include "base/wording.h"

enum { HEAD_BYTES = 1 << 15 };

/* Any text can pass for a delimited table, so that comes last. */
static const Reader *const READERS[] = {&READER_npy,  &READER_npz,      &READER_refusal,
                                        &READER_json, &READER_markdown, &READER_csv};

const Reader *reader_for(Run *run, Source *source, Buffer *head) {
    const bool more = source_read(run, source, head, HEAD_BYTES);
    const Slice start = buffer_slice(head);
    for (size_t i = 0; (more || slice_trim(start).length) && i < COUNT_OF(READERS); i++)
        if (READERS[i]->recognises(start))
            return READERS[i];
    fail_data(run, source_name(source), NULL, "the file is empty");
}

bool have_same_names(const Strings *one, const Strings *other) {
    bool alike = one->count == other->count;
    for (size_t i = 0; alike && i < one->count; i++)
        alike = strings_contain(other, one->items[i]);
    return alike;
}

bool choices_are_alike(const ReadOptions *one, const ReadOptions *other) {
    return str_equal(one->select, other->select) && str_equal(one->axes, other->axes) &&
           one->keeps_lists == other->keeps_lists && one->decimal == other->decimal &&
           have_same_names(&one->wanted, &other->wanted) &&
           have_same_names(&one->beside, &other->beside) &&
           have_same_names(&one->texts, &other->texts);
}
