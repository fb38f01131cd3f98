/* Replays the fuzzers' seeds, and the inputs that once broke something. An input that is refused
 * never reaches the properties, so each must be accepted unless its name starts with "refused". */
#include "unit/test.h"

#include "base/path.h"
#include "fuzz/targets.h"
#include "read/inputs.h"

#include <stdio.h>

static void replay(const FuzzTarget *target, const char *path) {
    char bytes[4096];
    FILE *file = fopen(path, "rb");
    const size_t length = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    const FuzzOutcome expected =
        str_starts(path_name(path), "refused") ? FUZZ_REFUSED : FUZZ_ACCEPTED;
    if (!file || fclose(file) != 0 || length == sizeof bytes)
        fail_msg("%s cannot be read whole", path);
    if (fuzz_one(target, (Slice){bytes, length}) != expected)
        fail_msg("%s should be %s, and break nothing", path,
                 expected == FUZZ_REFUSED ? "refused" : "accepted");
}

static void the_fuzz_corpus_holds(Run *run) {
    const FuzzTarget *target;
    for (size_t i = 0; (target = fuzz_target_at(i)); i++) {
        InputFiles files = {0};
        files_find(run, str_format(run, "tests/fuzz/corpus/%s/*", target->name), &files,
                   &(Dependencies){0});
        for (size_t j = 0; j < files.count; j++)
            replay(target, files.items[j].path);
    }
}

const TestCase CORPUS_TESTS[] = {CASE(the_fuzz_corpus_holds), {0}};
