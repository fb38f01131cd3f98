#include "read/inputs.h"

#include "base/path.h"
#include "base/pattern.h"
#include "base/wording.h"
#include "table/steps.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

typedef struct {
    Run *run;
    const char *input;
    InputFiles *files;
    Dependencies *dependencies;
    Strings names, values;
} Search;

static int compare_naturally(const void *left, const void *right) {
    return str_compare_naturally(*(const char *const *)left, *(const char *const *)right);
}

typedef struct {
    DIR *handle;
} Folder;

static void close_folder(void *block) {
    const Folder *folder = block;
    if (folder->handle)
        closedir(folder->handle);
}

static Strings list_folder(Search *search, const char *path) {
    Run *run = search->run;
    Strings entries = {0};
    Folder *folder = NEW_RESOURCE(run, Folder, close_folder);
    folder->handle = opendir(path);
    if (!folder->handle && errno != ENOENT && errno != ENOTDIR)
        fail_data(run, path, NULL, "cannot search: %s", strerror(errno));
    if (folder->handle)
        PUSH(run, search->dependencies->folders, path);
    for (const struct dirent *entry; folder->handle && (entry = readdir(folder->handle));)
        if (entry->d_name[0] != '.')
            PUSH(run, entries, str_format(run, "%s", entry->d_name));
    run_release(run, folder);
    SORT(entries, compare_naturally);
    return entries;
}

static void add_file(Search *search, const char *path) {
    InputFile file = {.path = path, .is_matched = path != search->input};
    if (search->files->count == MAX_INPUT_FILES)
        fail_data(search->run, search->input, NULL, "more than the limit of %d input files",
                  MAX_INPUT_FILES);
    for (size_t i = 0; i < search->names.count; i++) {
        PUSH(search->run, file.names, search->names.items[i]);
        PUSH(search->run, file.values, search->values.items[i]);
    }
    PUSH(search->run, *search->files, file);
    PUSH(search->run, search->dependencies->files, path);
}

/* A name that is captured twice must take the same value both times. */
static bool capture(Search *search, const Pattern *pattern, const Slice *taken) {
    for (size_t i = 0; i < pattern->count; i++) {
        if (pattern->items[i].kind != PIECE_NAME)
            continue;
        const size_t at = strings_find(&search->names, pattern->items[i].text);
        if (at < search->names.count && !slice_is(taken[i], search->values.items[at]))
            return false;
        if (at == search->names.count) {
            PUSH(search->run, search->names, pattern->items[i].text);
            PUSH(search->run, search->values,
                 str_copy(search->run, taken[i].start, taken[i].length));
        }
    }
    return true;
}

static void descend(Search *search, const char *folder, const char *rest, bool was_matched) {
    Run *run = search->run;
    struct stat status;
    rest += strspn(rest, "/");
    if (!*rest) {
        if (stat(folder, &status) == 0 && !S_ISDIR(status.st_mode))
            add_file(search, folder);
        return;
    }
    const size_t length = strcspn(rest, "/"), captured = search->names.count;
    const Pattern pattern = pattern_parse(run, str_copy(run, rest, length), STAR_MATCHES_ANYTHING);
    if (pattern_is_literal(&pattern)) {
        /* The file may yet appear in this folder, which only the pattern found. */
        if (was_matched && stat(folder, &status) == 0 && S_ISDIR(status.st_mode))
            PUSH(run, search->dependencies->folders, folder);
        descend(search, path_join(run, folder, pattern.items[0].text), rest + length, was_matched);
        return;
    }
    const Strings entries = list_folder(search, *folder ? folder : ".");
    for (size_t i = 0; i < entries.count; i++) {
        const Slice *taken = pattern_match(run, &pattern, entries.items[i]);
        if (taken && capture(search, &pattern, taken))
            descend(search, path_join(run, folder, entries.items[i]), rest + length, true);
        search->names.count = search->values.count = captured;
    }
}

void files_find(Run *run, const char *input, InputFiles *files, Dependencies *dependencies) {
    Search search = {.run = run, .input = input, .files = files, .dependencies = dependencies};
    struct stat status;
    if (!strpbrk(input, "{}*") || stat(input, &status) == 0) {
        add_file(&search, input);
        return;
    }
    const size_t before = files->count;
    descend(&search, input[0] == '/' ? "/" : "", input, false);
    if (files->count == before)
        fail_data(run, NULL, NULL, "no file matches %s", quoted(run, input));
}

/* Its device and inode; false for what can be read twice without harm, or not at all. */
static bool identify(Run *run, const char *path, Buffer *key) {
    struct stat status = {0};
    if (!str_equal(path, "-") && (stat(path, &status) != 0 || !S_ISREG(status.st_mode)))
        return false;
    buffer_truncate(key, 0);
    buffer_format(run, key, "%ju %ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    return true;
}

bool files_can_be_read_again(const Strings *inputs) {
    struct stat status;
    for (size_t i = 0; i < inputs->count; i++)
        if (str_equal(inputs->items[i], "-") ||
            (stat(inputs->items[i], &status) == 0 && !S_ISREG(status.st_mode)))
            return false;
    return true;
}

void files_settle_repeats(Run *run, InputFiles *files) {
    Dictionary *identities = dictionary_create(run), *uses = dictionary_create(run);
    ARRAY(InputFile *) firsts = {0};
    Buffer key = {0};
    size_t kept = 0;
    for (size_t i = 0; i < files->count; i++) {
        InputFile *file = &files->items[kept++];
        *file = files->items[i];
        if (!identify(run, file->path, &key))
            continue;
        const Code identity = dictionary_intern(run, identities, slice_of(key.items));
        if (identity == firsts.count)
            PUSH(run, firsts, file);
        InputFile *first = firsts.items[identity];
        buffer_format(run, &key, " %s", list_join(run, &file->values));
        const size_t known = uses->spellings.count;
        if (dictionary_intern(run, uses, slice_of(key.items)) == known) {
            if (first != file)
                first->twin_number = file->twin_number = identity + 1;
            continue;
        }
        if (!file->is_matched && !first->is_matched)
            fail_usage(run, NULL, "%s is given twice", quoted(run, file->path));
        run_note(run, NULL, "%s is read once, although %s", quoted(run, first->path),
                 str_equal(first->path, file->path)
                     ? "it is matched twice"
                     : str_format(run, "%s leads to it too", quoted(run, file->path)));
        kept--;
    }
    files->count = kept;
}

static const char *without_extension(Run *run, const char *path) {
    if (str_equal(path, "-"))
        return "stdin";
    if (str_equal_folded(path_extension(path), ".gz"))
        path = str_copy(run, path, strlen(path) - strlen(".gz"));
    /* The 1-8B of Llama-3.1-8B is no extension. */
    const char *extension = path_extension(path);
    return *extension && is_letter(extension[1]) && extension != path_name(path)
               ? str_copy(run, path, (size_t)(extension - path))
               : path;
}

static const char *last_steps(const char *path, size_t steps) {
    const char *at = path + strlen(path);
    while (at > path && (at[-1] != '/' || --steps > 0))
        at--;
    return at;
}

void files_label(Run *run, InputFiles *files) {
    Strings stems = {0};
    for (size_t i = 0; i < files->count; i++)
        PUSH(run, stems, without_extension(run, files->items[i].path));
    for (size_t steps = 1;; steps++) {
        Dictionary *seen = dictionary_create(run);
        bool can_lengthen = false;

        for (size_t i = 0; i < stems.count; i++) {
            const char *label = last_steps(stems.items[i], steps);
            can_lengthen |= label != stems.items[i];
            dictionary_intern(run, seen, slice_of(label));
            files->items[i].label = label;
        }
        if (seen->spellings.count == stems.count)
            return;
        if (!can_lengthen)
            break;
    }
    for (size_t i = 0; i < files->count; i++)
        files->items[i].label = files->items[i].path;
}

static bool all_capture(const InputFiles *files, const char *name) {
    FOR_EACH(const InputFile, file, *files)
        if (!strings_contain(&file->names, name))
            return false;
    return files->count > 0;
}

InputFiles files_filter(Run *run, const InputFiles *files, const Conditions *conditions) {
    Table *captures = table_create(run, NULL);
    Conditions own = {0};
    FOR_EACH(const Condition, condition, *conditions) {
        if (!all_capture(files, condition->column))
            continue;
        PUSH(run, own, *condition);
        Column *column = table_add_column(run, captures, condition->column);
        FOR_EACH(const InputFile, file, *files)
            column_add_text(run, column,
                            slice_of(file->values.items[strings_find(&file->names, column->name)]),
                            DECIMAL_POINT);
    }
    if (!own.count)
        return *files;
    FOR_EACH(const InputFile, file, *files)
        table_count_rows(run, captures, 1, file->path, 0);
    layers_read_numbers(run, captures);
    const Rows rows = filter_find(run, captures, &own);
    InputFiles kept = {0};
    FOR_EACH(const Row, row, rows)
        PUSH(run, kept, files->items[*row]);
    return kept;
}
