#include "write/files/files.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "read/inputs.h"
#include "read/source.h"
#include "write/reports/report.h"
#include "write/tables/tables.h"

/* A rule for the most files that can be read is shorter than the second. */
enum { HEAD_BYTES = 256, LONGEST_RULE_MIB = 64 };

static const char *read_head(Run *run, const char *path, size_t bytes) {
    Source *source = source_open(run, path);
    Buffer head = {0};
    source_read(run, source, &head, bytes);
    source_close(run, source);
    return buffer_text(&head);
}

static bool is_picture(Run *run, const char *path) {
    const char *head = read_head(run, path, HEAD_BYTES);
    return str_starts(head, "%PDF") || str_starts(head, "\x89PNG") || strstr(head, "<svg");
}

static bool is_stats(Run *run, const char *path) {
    return str_starts(read_head(run, path, HEAD_BYTES), STATS_KEYS "n,");
}

static bool is_table(Run *run, const char *path) {
    const char *head = read_head(run, path, HEAD_BYTES);
    return str_starts(head, "% " TABLE_MARK) || str_starts(head, "<!-- " TABLE_MARK);
}

static bool is_numbers(Run *run, const char *path) {
    return str_starts(read_head(run, path, HEAD_BYTES), "% " NUMBERS_MARK);
}

/* One rule over continued lines, and then only empty rules. A Makefile has more. */
static bool is_depfile(Run *run, const char *path) {
    Slice rest = slice_of(read_head(run, path, MIB(LONGEST_RULE_MIB)));
    bool continues = true, is_empty_rule = false;
    while (rest.length) {
        const Slice line = slice_trim(take_line(&rest));
        is_empty_rule = line.length && line.start[line.length - 1] == ':';
        if (!continues && !is_empty_rule)
            return false;
        continues = line.length && line.start[line.length - 1] == '\\';
    }
    return is_empty_rule;
}

/* {"seed": 1} would pass for a spec, but is likelier the settings of a run. */
static bool is_spec(Run *run, const char *path) {
    return strstr(read_head(run, path, HEAD_BYTES), "\"version\"") && spec_file_is_valid(run, path);
}

void refuse_other_kind(Run *run, FileKind kind, const char *place, const char *name) {
    static const struct {
        const char *option, *noun;
        bool (*recognises)(Run *run, const char *path);
    } kinds[] = {[FILE_PICTURE] = {"-o", "a picture", is_picture},
                 [FILE_TABLE] = {"-o", "a table that layerplot wrote", is_table},
                 [FILE_NUMBERS] = {"--numbers", "a file of its numbers", is_numbers},
                 [FILE_STATS] = {"--stats", "a table of drawn numbers", is_stats},
                 [FILE_DEPFILE] = {"--depfile", "a list of dependencies", is_depfile},
                 [FILE_SPEC] = {"--dump-spec", "a spec", is_spec}};
    if (kinds[kind].recognises && !kinds[kind].recognises(run, place))
        fail_usage(run,
                   str_format(run,
                              "%s takes the name of a file to write; to use this one, delete it",
                              kinds[kind].option),
                   "%s would overwrite %s, which is not %s", kinds[kind].option, quoted(run, name),
                   kinds[kind].noun);
}
