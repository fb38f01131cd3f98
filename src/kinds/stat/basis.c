#include "kinds/stat/curve.h"

static void add_count(Run *run, Basis *basis, ClusterCount count) {
    FOR_EACH(ClusterCount, known, basis->clusters) {
        if (str_equal(known->name, count.name)) {
            known->least = size_min(known->least, count.least);
            known->most = size_max(known->most, count.most);
            return;
        }
    }
    PUSH(run, basis->clusters, count);
}

void basis_add_clusters(Run *run, Basis *basis, const Clusters *clusters) {
    FOR_EACH(const Partition, level, clusters->levels)
        add_count(run, basis, (ClusterCount){level->name, level->count, level->count});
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
