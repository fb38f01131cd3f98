/* A Run is the context of one piece of work: its memory, its messages and its way out.
 *
 * A failure records its message and jumps back to run_try. Nothing needs unwinding on the way,
 * because the heap owns all memory and, through finalizers, all files and library handles.
 * So functions that take a Run either succeed or do not return. */
#pragma once

#include "base/heap.h"

#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

/* A growing array, empty when zeroed. PUSH and RESERVE evaluate `array` more than once. */
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot be bracketed */          \
        size_t count, capacity;                                                                    \
    }
#define RESERVE(run, array, extra)                                                                 \
    ((array).items = run_reserve((run), (array).items, &(array).capacity, (array).count + (extra), \
                                 sizeof(__typeof__(*(array).items))))
#define PUSH(run, array, ...)                                                                      \
    (RESERVE(run, array, 1), (array).items[(array).count] = (__VA_ARGS__), (void)(array).count++)
#define INSERT(run, array, at, ...)                                                                \
    (RESERVE(run, array, 1),                                                                       \
     memmove((array).items + (at) + 1, (array).items + (at),                                       \
             ((array).count++ - (at)) * sizeof *(array).items),                                    \
     (void)((array).items[at] = (__VA_ARGS__)))
/* The array must not grow meanwhile. */
#define FOR_EACH(Type, item, array) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */               \
    for (Type *item = (array).items; item && item < (array).items + (array).count; item++)
#define SORT(array, compare)                                                                       \
    ((array).count ? qsort((array).items, (array).count, sizeof *(array).items, (compare))         \
                   : (void)0)

/* Zeroed memory that lives until it is released or the heap is destroyed. */
#define NEW(run, Type) ((Type *)run_allocate((run), 1, sizeof(Type)))
#define NEW_ARRAY(run, Type, count) ((Type *)run_allocate((run), (count), sizeof(Type)))
#define NEW_WITH(run, Type, ...)                                                                   \
    ((Type *)memcpy(NEW(run, Type), &(Type){__VA_ARGS__}, sizeof(Type)))
#define NEW_RESOURCE(run, Type, finalizer) ((Type *)run_resource((run), sizeof(Type), (finalizer)))

typedef enum { STATUS_OK, STATUS_DATA, STATUS_USAGE } Status;
typedef enum {
    MESSAGE_ERROR,
    MESSAGE_WARNING,
    MESSAGE_GUESS,
    MESSAGE_REPORT,
    MESSAGE_NOTE
} MessageKind;

/* Control characters are escaped, except the newlines between a hint's or a report's lines. */
typedef struct lp_message {
    MessageKind kind;
    const char *place; /* FILE or FILE:LINE, or NULL */
    const char *text;
    const char *hint; /* or NULL */
} Message;

typedef ARRAY(Message) Messages;

typedef struct {
    void (*report)(void *context, const char *stage, double fraction);
    void *context;
} Progress;

typedef struct {
    Heap *heap;
    jmp_buf *escape;
    Status status;
    Message error;
    Messages messages;       /* all but the error */
    const char *usage_place; /* the spec file whose options are being read, or NULL */
    size_t threads;          /* 0 for one per core */
    bool quiet;              /* guesses and notes are dropped */
    Progress progress;
} Run;

typedef void (*RunBody)(Run *run, void *context);

/* Calls `body` in the C locale. Returns false if it failed, with the cause in run->error. */
bool run_try(Run *run, RunBody body, void *context);

/* Calls `body` to see what would happen, and takes back its messages and any failure but a lack
 * of memory. Returns the number of its warnings, or ATTEMPT_FAILED. */
#define ATTEMPT_FAILED ((size_t)-1)
size_t run_attempt(Run *run, RunBody body, void *context);

size_t run_warnings(const Run *run);

/* Whether that is why it failed. */
bool run_lacks_memory(const Run *run);

/* base/wording.h has the failures that take words. */
_Noreturn void fail_memory(Run *run);
_Noreturn void fail_with(Run *run, Status status, Message error);

/* `fraction` is from 0 to 1, or negative where the total is unknown. */
void run_progress(const Run *run, const char *stage, double fraction);

void *run_allocate(Run *run, size_t count, size_t size) __attribute__((returns_nonnull));
void *run_resource(Run *run, size_t size, Finalizer finalizer) __attribute__((returns_nonnull));
void *run_grow(Run *run, void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));
void run_release(Run *run, void *block);

static inline void *run_reserve(Run *run, void *items, size_t *capacity, size_t needed,
                                size_t size) {
    return items && needed <= *capacity ? items : run_grow(run, items, capacity, needed, size);
}

static inline size_t size_min(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t size_max(size_t a, size_t b) {
    return a > b ? a : b;
}
