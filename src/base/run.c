#include "base/run.h"

#include <locale.h>
#include <stdint.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

static bool call_with_escape(Run *run, RunBody body, void *context) {
    jmp_buf escape;
    run->escape = &escape;
    if (setjmp(escape))
        return false;
    body(run, context);
    return true;
}

bool run_try(Run *run, RunBody body, void *context) {
    /* A caller's decimal-comma locale would change strtod and printf, in the libraries too. */
    const locale_t neutral = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    const locale_t previous = neutral ? uselocale(neutral) : (locale_t)0;
    jmp_buf *outer = run->escape;
    const bool done = call_with_escape(run, body, context);
    run->escape = outer;
    if (neutral) {
        uselocale(previous);
        freelocale(neutral);
    }
    return done;
}

size_t run_warnings(const Run *run) {
    size_t warnings = 0;
    FOR_EACH(const Message, message, run->messages)
        warnings += message->kind == MESSAGE_WARNING;
    return warnings;
}

static const char OUT_OF_MEMORY[] = "out of memory";

bool run_lacks_memory(const Run *run) {
    return run->error.text == OUT_OF_MEMORY;
}

size_t run_attempt(Run *run, RunBody body, void *context) {
    const Messages messages = run->messages;
    run->messages = (Messages){0};
    const bool done = run_try(run, body, context);
    const size_t warnings = run_warnings(run);
    run->messages = messages;
    if (!done && run_lacks_memory(run))
        fail_memory(run);
    run->status = STATUS_OK;
    return done ? warnings : ATTEMPT_FAILED;
}

_Noreturn void fail_with(Run *run, Status status, Message error) {
    run->status = status;
    run->error = error;
    longjmp(*run->escape, 1);
}

_Noreturn void fail_memory(Run *run) {
    fail_with(run, STATUS_DATA, (Message){.kind = MESSAGE_ERROR, .text = OUT_OF_MEMORY});
}

void run_progress(const Run *run, const char *stage, double fraction) {
    if (run->progress.report)
        run->progress.report(run->progress.context, stage, fraction);
}

void *run_resource(Run *run, size_t size, Finalizer finalizer) {
    void *block = heap_allocate(run->heap, size, finalizer);
    if (!block)
        fail_memory(run);
    return block;
}

void *run_allocate(Run *run, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size)
        fail_memory(run);
    return run_resource(run, count * size, NULL);
}

void *run_grow(Run *run, void *items, size_t *capacity, size_t needed, size_t size) {
    const size_t wanted = size_max(needed, *capacity + *capacity / 2 + 4);
    void *grown = wanted > SIZE_MAX / size ? NULL : heap_resize(run->heap, items, wanted * size);
    if (!grown)
        fail_memory(run);
    *capacity = wanted;
    return grown;
}

void run_release(Run *run, void *block) {
    heap_release(run->heap, block);
}
