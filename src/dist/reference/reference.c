/* reference ROOT: writes the generated files under ROOT. */
#include "dist/reference/reference.h"

#include "base/path.h"
#include "write/files/files.h"

#include <stdio.h>

static const struct {
    const char *path;
    void (*write)(Run *run, Buffer *out);
} FILES[] = {
    {"docs/layerplot.1", write_manual},
    {"docs/options.md", write_options_page},
    {"docs/spec.schema.json", write_schema},
    {"docs/completions/layerplot.bash", write_bash_completion},
    {"docs/completions/layerplot.zsh", write_zsh_completion},
    {"docs/completions/layerplot.fish", write_fish_completion},
    {"src/dist/python/layerplot/options.py", write_python_options},
};

static void write_files(Run *run, void *root) {
    Outputs outputs = {0};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Buffer text = {0};
        FILES[i].write(run, &text);
        PUSH(run, outputs, (Output){path_join(run, root, FILES[i].path), {text.items, text.count}});
    }
    deliver(run, &outputs, &(Strings){0});
}

int main(int count, char **words) {
    Run run = {.heap = count == 2 ? heap_create() : NULL};
    const bool done = run.heap && run_try(&run, write_files, words[1]);
    if (!done)
        (void)fprintf(stderr, "%s\n", run.heap ? run.error.text : "usage: reference ROOT");
    heap_destroy(run.heap);
    return !done;
}
