#include "base/scratch.h"

#include "base/str.h"
#include "base/wording.h"

struct Scratch {
    Heap *heap;
    Messages messages;
    bool succeeded;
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

static Scratch *try_in_scratch(Run *run, RunBody body, void *context) {
    Scratch *scratch = NEW_RESOURCE(run, Scratch, destroy_scratch);
    scratch->heap = heap_create();
    if (!scratch->heap)
        fail_memory(run);
    Heap *heap = run->heap;
    const Messages messages = run->messages;
    run->heap = scratch->heap;
    run->messages = (Messages){0};
    scratch->succeeded = run_try(run, body, context);
    scratch->messages = run->messages;
    run->heap = heap;
    run->messages = messages;
    if (!scratch->succeeded && run_lacks_memory(run))
        fail_memory(run);
    return scratch;
}

static void pass_on(Run *run, const Messages *messages) {
    FOR_EACH(const Message, message, *messages)
        run_add_message(run, copy_message(run, *message));
}

Scratch *scratch_run(Run *run, RunBody body, void *context) {
    Scratch *scratch = try_in_scratch(run, body, context);
    pass_on(run, &scratch->messages);
    if (!scratch->succeeded)
        fail_with(run, run->status, copy_message(run, run->error));
    return scratch;
}

void scratch_keep(Run *run, Scratch *scratch) {
    heap_adopt(run->heap, scratch->heap);
    run_release(run, scratch);
}

bool scratch_attempt(Run *run, RunBody body, void *context) {
    Scratch *scratch = try_in_scratch(run, body, context);
    const bool done = scratch->succeeded;
    if (done) {
        heap_adopt(run->heap, scratch->heap);
        pass_on(run, &scratch->messages);
    }
    run->status = STATUS_OK;
    run->error = (Message){0};
    run_release(run, scratch);
    return done;
}

void attempt_needs(Run *run, bool has_it, const char *what) {
    if (!has_it)
        fail_data(run, NULL, NULL, "the attempt needs %s", what);
}
