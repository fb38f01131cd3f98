/* What the name of a file, and the keys above its table, tell of its numbers. */
#include "chart/naming.h"

#include "base/path.h"
#include "table/names.h"

/* Whatever its metric, a number in probe_results.csv is a probe's score. */
static const struct {
    const char *words, *score;
} METHODS[] = {{"probe|probes|probing", "probe_score"},
               {"patch|patching", "patching_score"},
               {"ablation|ablations", "ablation_score"},
               {"steering", "steering_score"},
               {"lens", "lens_score"}};

/* The keys above the table, and the name of its file, unless there are several. */
static Strings source_names(Run *run, const Table *table) {
    Strings names = {0};
    const char *path = table->name && table->file_starts.count <= 1 ? table->name : "";
    PUSH(run, names, table->choice.select ? table->choice.select : "");
    PUSH(run, names, path_name(path));
    return names;
}

static Words all_words(Run *run, Strings names) {
    return words_of(slice_of(strings_join(run, &names, " ")));
}

bool source_names_layers(Run *run, const Mapping *points) {
    const Words words = all_words(run, source_names(run, points->table));
    for (size_t i = 0; i < words.count; i++)
        if (words_at(&words, i, "layerwise|lens|cka|svcca") ||
            (words_at(&words, i, "layer|layers") &&
             !(i + 1 < words.count && is_digit(*words.items[i + 1].start)) &&
             !(i > 0 && words_at(&words, i - 1, ONE_OF_WORDS))))
            return true;
    return false;
}

Terms terms_of_source(Run *run, const Table *table) {
    const Strings names = source_names(run, table);
    FOR_EACH(const char *const, name, names) {
        const Terms terms = terms_of(run, *name);
        Terms found = {0};
        for (size_t i = 0; i < terms.count; i++) {
            const NameKind kind = name_kind(terms.items[i].written);
            if (means_measure(kind) && kind < NAME_RESULT &&
                !(i + 1 < terms.count && word_listed(slice_of(terms.items[i + 1].written), "lens")))
                PUSH(run, found, terms.items[i]);
        }
        if (found.count == 1 || (found.count == 2 && terms_have(&found, "cosine")))
            return found;
    }
    const Words words = all_words(run, names);
    for (size_t i = 0; i < COUNT_OF(METHODS); i++)
        if (words_have(&words, METHODS[i].words))
            return terms_of(run, METHODS[i].score);
    return (Terms){0};
}
