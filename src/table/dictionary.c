#include "table/dictionary.h"

enum { FIRST_BITS = 4, SMALLEST_POOL = 256, LARGEST_POOL = 1 << 20 };

Dictionary *dictionary_create(Run *run) {
    return NEW_WITH(run, Dictionary, .bits = FIRST_BITS,
                    .slots = NEW_ARRAY(run, DictionarySlot, (size_t)1 << FIRST_BITS));
}

void dictionary_release(Run *run, Dictionary *dictionary) {
    run_release(run, dictionary->spellings.items);
    run_release(run, dictionary->slots);
    run_release(run, dictionary);
}

static void place(DictionarySlot *slots, unsigned bits, DictionarySlot slot) {
    size_t at = hash_slot(slot.hash, bits);
    while (slots[at].size)
        at = (at + 1) & (((size_t)1 << bits) - 1);
    slots[at] = slot;
}

static void grow(Run *run, Dictionary *dictionary) {
    const size_t count = (size_t)1 << dictionary->bits;
    DictionarySlot *slots = NEW_ARRAY(run, DictionarySlot, 2 * count);
    touch_pages(slots, 2 * count * sizeof *slots);
    for (size_t i = 0; i < count; i++)
        if (dictionary->slots[i].size)
            place(slots, dictionary->bits + 1, dictionary->slots[i]);
    run_release(run, dictionary->slots);
    dictionary->slots = slots;
    dictionary->bits++;
}

static const char *keep_text(Run *run, Dictionary *dictionary, Slice text) {
    if (text.length >= dictionary->pool_left) {
        const size_t usual =
            size_min(SMALLEST_POOL + 16 * dictionary->spellings.count, LARGEST_POOL);
        dictionary->pool_left = size_max(usual, text.length + 1);
        dictionary->pool = NEW_ARRAY(run, char, WORD_BYTES + dictionary->pool_left) + WORD_BYTES;
    }
    char *kept = memcpy(dictionary->pool, text.start, text.length);
    dictionary->pool += text.length + 1;
    dictionary->pool_left -= text.length + 1;
    return kept;
}

Dictionary *dictionary_view(Run *run, const Dictionary *dictionary) {
    Dictionary *view =
        NEW_WITH(run, Dictionary, .slots = dictionary->slots, .bits = dictionary->bits);
    FOR_EACH(const Spelling, spelling, dictionary->spellings)
        PUSH(run, view->spellings, *spelling);
    return view;
}

Code dictionary_add(Run *run, Dictionary *dictionary, Slice text, Cell cell) {
    const Code code = (Code)dictionary->spellings.count;
    /* Small tables stay sparser: each cell searches them, and a collision costs a branch. */
    if ((size_t)code * (code < 256 ? 4 : 2) >= (size_t)1 << dictionary->bits)
        grow(run, dictionary);
    PUSH(run, dictionary->spellings,
         (Spelling){keep_text(run, dictionary, text), text.length, cell});
    place(dictionary->slots, dictionary->bits,
          (DictionarySlot){hash_bytes(text.start, text.length), (uint32_t)text.length + 1, code});
    return code;
}
