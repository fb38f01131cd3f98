#include "write/files/files.h"

#include "base/path.h"
#include "base/pattern.h"
#include "base/utf8.h"
#include "base/wording.h"

/* Leaves room in a 255-byte file name for the rest of the pattern. */
enum { LONGEST_VALUE = 150 };

static void add_value(Run *run, Buffer *path, const char *value) {
    const size_t start = path->count;
    for (const char *at = value; *at && (at - value < LONGEST_VALUE || utf8_is_continuation(*at));
         at++) {
        const bool is_unsafe =
            *at == '/' || *at == '\\' || (unsigned char)*at < 0x20 || *at == 0x7F;
        buffer_add_char(run, path, (char)(is_unsafe ? '_' : *at));
    }
    /* Nothing, ".", ".." and "-" would each mean something else. */
    if (path->count == start || strspn(path->items + start, ".") == path->count - start ||
        (start == 0 && str_equal(path->items, "-")))
        buffer_add_char(run, path, '_');
}

static const char *fill_pattern(Run *run, const Pattern *pattern, const Page *page,
                                Buffer *values) {
    Buffer path = {0};
    FOR_EACH(const Piece, piece, *pattern) {
        if (piece->kind == PIECE_TEXT) {
            buffer_add_text(run, &path, piece->text);
            continue;
        }
        const char *value = page_value(run, page, piece->text);
        buffer_format(run, values, "%zu:%s", strlen(value), value);
        add_value(run, &path, value);
    }
    return buffer_text(&path);
}

static bool is_taken(const Strings *paths, const char *path) {
    for (size_t i = 0; i < paths->count; i++)
        if (str_equal_folded(paths->items[i], path))
            return true;
    return false;
}

Strings out_paths(Run *run, const Figure *figure, const char *pattern) {
    const Pattern pieces = pattern_parse(run, pattern, STAR_IS_TEXT);
    Strings paths = {0}, keys = {0};
    FOR_EACH(const Page, page, figure->pages) {
        Buffer values = {0};
        const char *wanted = fill_pattern(run, &pieces, page, &values), *path = wanted;
        const char *extension = path_extension(wanted);
        const size_t twin = strings_find(&keys, buffer_text(&values));
        for (size_t copy = 2; twin == keys.count && is_taken(&paths, path); copy++)
            path = str_format(run, "%.*s-%zu%s", (int)(strlen(wanted) - strlen(extension)), wanted,
                              copy, extension);
        if (path != wanted)
            run_warn(run, NULL, "two values give the file name %s; the later goes to %s",
                     quoted(run, wanted), quoted(run, path));
        PUSH(run, paths, twin < keys.count ? paths.items[twin] : path);
        PUSH(run, keys, buffer_text(&values));
    }
    return paths;
}

Format out_named_format(Run *run, const char *path) {
    const Strings names = option_choices(run, option_find("format"));
    const char *extension = path_extension(path);
    for (size_t i = 0; *extension && i < names.count; i++)
        if (str_equal_folded(extension + 1, names.items[i]))
            return (Format)(i + 1);
    return FORMAT_AUTO;
}

Format out_format(Run *run, const OutputOptions *options, const char *path) {
    const Format named = out_named_format(run, path);
    if (named)
        return named;
    if (options->format == FORMAT_AUTO)
        fail_usage(run, "end the name in .pdf, .svg, .png, .tex or .md, or add --format",
                   "cannot tell the format of %s", quoted(run, path));
    return options->format;
}
