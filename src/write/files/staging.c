#include "write/files/files.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/wording.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const int FATAL_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

typedef struct {
    const char *target;
    Slice bytes;
    Strings folders; /* on the way to the target, outermost first */
    size_t first_made_folder;
    char *temporary, *backup;
    bool is_written, has_backup, is_placed, existed;
} Staging;

int write_all(int descriptor, Slice bytes) {
    while (bytes.length) {
        const ssize_t written = write(descriptor, bytes.start, bytes.length);
        if (written < 0 && errno != EINTR)
            return errno;
        if (written > 0)
            bytes = slice_from(bytes, (size_t)written);
    }
    return 0;
}

/* Allocates all that is needed, so that no failure can strand the files half way. */
static Staging plan(Run *run, const char *target, Slice bytes) {
    Staging file = {target, bytes, .first_made_folder = SIZE_MAX};
    for (const char *slash = strchr(target + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        PUSH(run, file.folders, str_copy(run, target, (size_t)(slash - target)));
    /* Unique among parallel runs, on machines that share the folder too. */
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t tag =
        hash_combine(hash_combine(hash_bytes(target, strlen(target)), (uint64_t)getpid()),
                     (uint64_t)now.tv_nsec);
    const char *stem =
        path_join(run, path_folder(run, target), str_format(run, ".layerplot-%016" PRIx64, tag));
    file.temporary = str_format(run, "%s.new", stem);
    file.backup = str_format(run, "%s.old", stem);
    return file;
}

static int write_temporary(Staging *file) {
    struct stat old;
    file->existed = stat(file->target, &old) == 0;
    for (size_t i = 0; !file->existed && i < file->folders.count; i++) {
        if (access(file->folders.items[i], F_OK) == 0)
            continue;
        /* A parallel run may make it first. */
        if (mkdir(file->folders.items[i], 0777) == 0)
            file->first_made_folder = size_min(file->first_made_folder, i);
        else if (errno != EEXIST)
            return errno;
    }
    const int descriptor = open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return errno;
    file->is_written = true;
    /* Not every file system has modes, so failing to keep the old one is no error. */
    if (file->existed)
        (void)fchmod(descriptor, old.st_mode & 0777);
    const int error = write_all(descriptor, file->bytes);
    return close(descriptor) != 0 && !error ? errno : error;
}

/* The old file stays reachable until all are placed: by a second link, else under a new name. */
static int place(Staging *file, bool is_last) {
    if (file->existed && !is_last) {
        file->has_backup =
            link(file->target, file->backup) == 0 || rename(file->target, file->backup) == 0;
        if (!file->has_backup)
            return errno;
    }
    if (rename(file->temporary, file->target) != 0)
        return errno;
    file->is_placed = true;
    return 0;
}

static void roll_back(const Staging *file) {
    if (file->is_written && !file->is_placed)
        unlink(file->temporary);
    if (file->is_placed && !file->existed)
        unlink(file->target);
    /* Renaming one link of a file over another does nothing, and leaves both. */
    if (file->has_backup && rename(file->backup, file->target) == 0)
        unlink(file->backup);
    for (size_t i = file->folders.count; i-- > 0 && i >= file->first_made_folder;)
        rmdir(file->folders.items[i]);
}

static bool is_interrupted(void) {
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(FATAL_SIGNALS); i++) {
        struct sigaction action;
        if (sigismember(&pending, FATAL_SIGNALS[i]) &&
            sigaction(FATAL_SIGNALS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            return true;
    }
    return false;
}

/* Returns 0, or an errno with the index of the file that it is about in `at`. */
static int write_and_place(Staging *files, size_t count, size_t *at) {
    for (*at = 0; *at < count; ++*at) {
        const int error = write_temporary(&files[*at]);
        if (error || is_interrupted())
            return error ? error : EINTR;
    }
    for (*at = 0; *at < count; ++*at) {
        const int error = place(&files[*at], *at + 1 == count);
        if (error)
            return error;
    }
    return 0;
}

void replace_files(Run *run, const Outputs *files, const Strings *targets) {
    Staging *staged = NEW_ARRAY(run, Staging, files->count);
    for (size_t i = 0; i < files->count; i++)
        staged[i] = plan(run, targets->items[i], files->items[i].bytes);
    /* A fatal signal waits until the files are all new or all old again. */
    sigset_t fatal, before;
    sigemptyset(&fatal);
    for (size_t i = 0; i < COUNT_OF(FATAL_SIGNALS); i++)
        sigaddset(&fatal, FATAL_SIGNALS[i]);
    pthread_sigmask(SIG_BLOCK, &fatal, &before);
    size_t failed;
    const int error = write_and_place(staged, files->count, &failed);
    for (size_t i = files->count; i-- > 0;) {
        if (error)
            roll_back(&staged[i]);
        else if (staged[i].has_backup)
            unlink(staged[i].backup);
    }
    /* Renaming dates the folder. Make must not find it newer than the files made from it. */
    for (size_t i = 0; !error && i < files->count; i++)
        (void)utimensat(AT_FDCWD, staged[i].target, NULL, 0);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (error)
        fail_data(run, files->items[failed].path, NULL, "cannot write: %s", strerror(error));
}
