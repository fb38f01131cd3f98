/* A file sorted by name has layer_10 before layer_2, which puts false cliffs in a curve. */
#include "check/check.h"

#include "base/number.h"
#include "base/wording.h"
#include "table/names.h"
#include "table/words.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const char *name;
    double depth;
} NamedLayer;

static NamedLayer named_layer(const char *name) {
    NumberedName parts;
    const Words words = words_of(slice_of(name));
    NamedLayer layer = {name,
                        words_have(&words, "embed|embedding|embeddings|emb|input") ? -1 : HUGE_VAL};
    if (name_split_layer(name, &parts))
        number_parse(parts.digits, &layer.depth);
    return layer;
}

static int compare_layers(const void *left, const void *right) {
    const NamedLayer *a = left, *b = right;
    return a->depth < b->depth ? -1 : a->depth > b->depth ? 1 : strcmp(a->name, b->name);
}

static bool is_sorted_as_text(NamedLayer a, NamedLayer b) {
    const size_t stem = strcspn(a.name, "0123456789");
    return isfinite(a.depth) && a.depth > b.depth && strncmp(a.name, b.name, stem) == 0 &&
           is_digit(b.name[stem]) && strcmp(a.name, b.name) < 0;
}

void check_layer_order(Run *run, const Chart *chart) {
    const Column *x = chart->points.x;
    if (!name_is_layer(x->name) || !column_has_text(x) || ordering_for(chart->options, x))
        return;
    const char *const *shown = chart->categories->names;
    const size_t count = chart->categories->count;
    NamedLayer *layers = NEW_ARRAY(run, NamedLayer, count);
    size_t fall = 0;
    for (size_t i = 0; i < count; i++) {
        layers[i] = named_layer(shown[i]);
        if (i > 0 && !fall && is_sorted_as_text(layers[i - 1], layers[i]))
            fall = i;
    }
    if (!fall)
        return;
    qsort(layers, count, sizeof *layers, compare_layers);
    Strings names = {0};
    for (size_t i = 0; i < count; i++)
        PUSH(run, names, layers[i].name);
    run_warn(run,
             str_format(run, "--order %s",
                        shell_word(run, str_format(run, "%s=%s", x->name, list_join(run, &names)))),
             "layers are drawn in the file's order, which has %s before %s",
             quoted(run, shown[fall - 1]), quoted(run, shown[fall]));
}
