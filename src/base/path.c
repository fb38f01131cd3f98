#include "base/path.h"

#include <limits.h>

const char *path_folder(Run *run, const char *path) {
    const char *slash = strrchr(path, '/');
    return !slash ? "" : str_copy(run, path, size_max((size_t)(slash - path), 1));
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : "";
}

const char *path_join(Run *run, const char *folder, const char *path) {
    if (!*folder || path[0] == '/')
        return path;
    return str_format(run, "%s%s%s", folder, str_ends(folder, "/") ? "" : "/", path);
}

static const char *real_or_same(Run *run, const char *path) {
    char real[PATH_MAX];
    return realpath(path, real) ? str_format(run, "%s", real) : path;
}

const char *path_resolve(Run *run, const char *path) {
    const char *resolved = path[0] == '/' ? "/" : real_or_same(run, ".");
    for (const char *at = path; *at; at += *at == '/') {
        const Slice step = {at, strcspn(at, "/")};
        if (slice_is(step, ".."))
            resolved = path_folder(run, resolved);
        else if (step.length && !slice_is(step, "."))
            resolved = real_or_same(run, path_join(run, resolved, str_copy(run, at, step.length)));
        at += step.length;
    }
    return resolved;
}

const char *path_relative(Run *run, const char *folder, const char *path) {
    if (path[0] == '/' || !*folder)
        return path;
    const char *from = path_join(run, path_resolve(run, folder), "");
    const char *to = path_join(run, path_resolve(run, "."), "");
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/')
            shared = i + 1;
    Buffer way = {0};
    for (const char *at = from + shared; *at; at++)
        if (*at == '/')
            buffer_add_text(run, &way, "../");
    /* A path into `folder` need not leave it first. Links in `path` are kept, as they name it. */
    if (!to[shared] && str_starts(path, from + shared))
        return path + strlen(from + shared);
    return str_format(run, "%s%s%s", buffer_text(&way), to + shared, path);
}
