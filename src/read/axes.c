#include "read/reader.h"

const char *axes_shape(Run *run, const Sizes *sizes) {
    Strings numbers = {0};
    for (size_t i = 0; i < sizes->count; i++)
        PUSH(run, numbers, str_format(run, "%zu", sizes->items[i]));
    return sizes->count ? strings_join(run, &numbers, " by ") : "1";
}

const char *axes_example(Run *run, size_t count) {
    Strings names = list_split(run, count == 1   ? "layer"
                                    : count == 2 ? "layer,head"
                                                 : "sample,layer,head");
    while (names.count < count)
        PUSH(run, names, str_format(run, "axis%zu", names.count + 1));
    return list_join(run, &names);
}

Strings axes_names(Run *run, const char *axes, size_t count) {
    return list_split(run, axes ? axes : count == 1 ? "index" : "row,column");
}
