#include "base/scratch.h"

#include "base/message.h"
#include "base/str.h"

struct Scratch {
    Heap *heap;
};

static void destroy_scratch(void *block) {
    heap_destroy(((Scratch *)block)->heap);
}

static const char *copy_text(Run *run, const char *text) {
    return text ? str_copy(run, text, strlen(text)) : NULL;
}

static Message copy_message(Run *run, Message message) {
    return (Message){message.kind, copy_text(run, message.place), copy_text(run, message.text),
                     copy_text(run, message.hint)};
}

Scratch *scratch_run(Run *run, RunBody body, void *context) {
    Scratch *scratch = NEW_RESOURCE(run, Scratch, destroy_scratch);
    scratch->heap = heap_create();
    if (!scratch->heap)
        fail_memory(run);
    Run inner = *run;
    inner.heap = scratch->heap;
    inner.messages = (Messages){0};
    const bool done = run_try(&inner, body, context);
    for (size_t i = 0; i < inner.messages.count; i++)
        run_add_message(run, copy_message(run, inner.messages.items[i]));
    if (!done && run_lacks_memory(&inner))
        fail_memory(run);
    if (!done)
        fail_with(run, inner.status, copy_message(run, inner.error));
    return scratch;
}
