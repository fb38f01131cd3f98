#include "write/files/files.h"

#include "base/path.h"
#include "base/wording.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

static const char *follow_links(Run *run, const char *path) {
    const char *place = path;
    for (int links = 0; links < MOST_LINKS; links++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(place, target, sizeof target);
        if (length <= 0)
            return place;
        place = path_join(run, path_folder(run, place), str_copy(run, target, (size_t)length));
    }
    fail_data(run, path, NULL, "cannot write: %s", strerror(ELOOP));
}

static void refuse_input(Run *run, const char *path, const struct stat *status,
                         const Strings *inputs) {
    struct stat input;
    for (size_t i = 0; S_ISREG(status->st_mode) && i < inputs->count; i++) {
        const bool is_standard = str_equal(inputs->items[i], "-");
        if ((is_standard ? fstat(STDIN_FILENO, &input) : stat(inputs->items[i], &input)) == 0 &&
            input.st_dev == status->st_dev && input.st_ino == status->st_ino)
            fail_usage(run, "choose another name for the output",
                       "%s is an input, and is never overwritten", quoted(run, path));
    }
}

static bool is_standard_output(const char *path) {
    return word_listed(slice_of(path), "-|/dev/stdout|/dev/fd/1|/proc/self/fd/1");
}

/* Whether the output cannot be replaced by renaming. It checks the path on the way. */
static bool is_stream(Run *run, const char *path, const Strings *inputs) {
    struct stat status;
    if ((is_standard_output(path) ? fstat(STDOUT_FILENO, &status) : stat(path, &status)) != 0)
        return is_standard_output(path);
    if (S_ISDIR(status.st_mode))
        fail_data(run, path, NULL, "cannot write: %s", strerror(EISDIR));
    refuse_input(run, path, &status, inputs);
    return !S_ISREG(status.st_mode) || is_standard_output(path) || str_starts(path, "/dev/fd/") ||
           str_equal(path, "/dev/stderr");
}

static void write_stream(Run *run, const Output *output) {
    const bool is_standard = is_standard_output(output->path);
    const int descriptor =
        is_standard ? STDOUT_FILENO : open(output->path, O_WRONLY | O_APPEND | O_CLOEXEC);
    int error = descriptor < 0 ? errno : write_all(descriptor, output->bytes);
    if (!is_standard && descriptor >= 0 && close(descriptor) != 0 && !error)
        error = errno;
    if (error)
        fail_data(run, is_standard ? "standard output" : output->path, NULL, "cannot write: %s",
                  strerror(error));
}

void deliver(Run *run, const Outputs *outputs, const Strings *inputs) {
    Outputs streams = {0}, files = {0};
    Strings targets = {0}, places = {0};
    FOR_EACH(const Output, output, *outputs) {
        if (is_stream(run, output->path, inputs)) {
            PUSH(run, streams, *output);
            continue;
        }
        const char *target = follow_links(run, output->path), *place = path_resolve(run, target);
        struct stat status;
        /* "new/../data.csv" names no file until its folder is made. */
        const bool exists = stat(place, &status) == 0;
        if (exists)
            refuse_input(run, output->path, &status, inputs);
        if (exists && S_ISREG(status.st_mode) && status.st_size > 0)
            refuse_other_kind(run, output->kind, place, output->path);
        if (strings_contain(&places, place))
            fail_usage(run, NULL, "two outputs would both be written to %s",
                       quoted(run, output->path));
        PUSH(run, places, place);
        PUSH(run, targets, target);
        PUSH(run, files, *output);
    }
    /* Streams go first: they can block for ever, and must not do so with signals held back. */
    FOR_EACH(const Output, stream, streams)
        write_stream(run, stream);
    replace_files(run, &files, &targets);
}
