/* Stands between the project's own code and the C library, by the linker's --wrap.
 * FAULT=CALL:N makes the Nth allocation, write, close or rename fail; FAULT=CALL:N:SIGNAL raises
 * that signal there instead. Reaching the call prints "injected". */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
ssize_t __real_write(int file, const void *bytes, size_t count),
    __wrap_write(int file, const void *bytes, size_t count);
int __real_close(int file), __wrap_close(int file);
int __real_rename(const char *from, const char *to),
    __wrap_rename(const char *from, const char *to);

static atomic_bool has_exited;

/* The coverage runtime is linked in too, and allocates at exit without checking. */
__attribute__((destructor)) static void stop_failing(void) {
    has_exited = true;
}

static bool should_fail(const char *call, int error) {
    static atomic_long calls;
    const char *fault = getenv("FAULT");
    char *rest;
    if (!fault || has_exited || strncmp(fault, call, strlen(call)) != 0 ||
        atomic_fetch_add(&calls, 1) + 1 != strtol(fault + strlen(call), &rest, 10))
        return false;
    (void)fputs("injected\n", stderr);
    if (*rest)
        kill(getpid(), (int)strtol(rest + 1, NULL, 10));
    errno = error;
    return !*rest;
}

/* The compiler turns realloc(NULL, size) into this. */
void *__wrap_malloc(size_t size) {
    return should_fail("allocation:", ENOMEM) ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return should_fail("allocation:", ENOMEM) ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return should_fail("allocation:", ENOMEM) ? NULL : __real_realloc(block, size);
}

/* Writes are also cut short, so that a fault can land in the middle of a file. */
ssize_t __wrap_write(int file, const void *bytes, size_t count) {
    enum { LONGEST_WRITE = 4096 };
    if (file != STDERR_FILENO && should_fail("write:", ENOSPC))
        return -1;
    return __real_write(file, bytes, count < LONGEST_WRITE ? count : LONGEST_WRITE);
}

int __wrap_close(int file) {
    const bool was_written = (fcntl(file, F_GETFL) & O_ACCMODE) == O_WRONLY;
    const int result = __real_close(file);
    return was_written && should_fail("close:", EIO) ? -1 : result;
}

int __wrap_rename(const char *from, const char *to) {
    return should_fail("rename:", EACCES) ? -1 : __real_rename(from, to);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
