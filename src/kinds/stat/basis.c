#include "kinds/stat/basis.h"

#include "base/str.h"

static void add_count(Run *run, Basis *basis, ClusterCount count) {
    for (size_t i = 0; i < basis->clusters.count; i++) {
        ClusterCount *known = &basis->clusters.items[i];
        if (str_equal(known->name, count.name)) {
            known->least = size_min(known->least, count.least);
            known->most = size_max(known->most, count.most);
            return;
        }
    }
    PUSH(run, basis->clusters, count);
}

void basis_add_clusters(Run *run, Basis *basis, const Clusters *clusters) {
    for (size_t i = 0; i < clusters->levels.count; i++) {
        const Partition *level = &clusters->levels.items[i];
        add_count(run, basis, (ClusterCount){level->name, level->count, level->count});
    }
}

void basis_merge(Run *run, Basis *basis, const Basis *other) {
    basis->methods |= other->methods;
    for (size_t i = 0; i < other->clusters.count; i++)
        add_count(run, basis, other->clusters.items[i]);
}

const char *clustering_words(Run *run, const Basis *basis) {
    Buffer words = {0};
    for (size_t i = 0; i < basis->clusters.count; i++)
        buffer_format(run, &words, "%s%s", i ? " and " : ", clustered by ",
                      basis->clusters.items[i].name);
    return buffer_text(&words);
}
