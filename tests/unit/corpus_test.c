/* Replays the fuzzers' seeds, and the inputs that once broke something. */
#include "unit/test.h"

#include "fuzz/targets.h"

#include <stdio.h>

static void the_fuzz_corpus_holds(Run *run) {
    const FuzzTarget *target;
    for (size_t i = 0; (target = fuzz_target_at(i)); i++) {
        InputFiles files = {0};
        files_find(run, str_format(run, "tests/fuzz/corpus/%s/*", target->name), &files,
                   &(Dependencies){0});
        for (size_t j = 0; j < files.count; j++) {
            char bytes[4096];
            FILE *file = fopen(files.items[j].path, "rb");
            const size_t length = file ? fread(bytes, 1, sizeof bytes, file) : 0;
            if (!file || fclose(file) != 0 || !fuzz_one(target, (Slice){bytes, length}))
                fail_msg("%s", files.items[j].path);
        }
    }
}

const TestCase CORPUS_TESTS[] = {CASE(the_fuzz_corpus_holds), {0}};
