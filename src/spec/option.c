#include "spec/option.h"

#include "base/wording.h"

const Option *option_at(size_t index) {
    size_t count;
    const OptionGroup *groups = option_groups(&count);
    for (size_t i = 0; i < count; index -= groups[i++].count)
        if (index < groups[i].count)
            return &groups[i].options[index];
    return NULL;
}

const Option *option_find(const char *name) {
    const Option *option;
    for (size_t i = 0; (option = option_at(i)) && !str_equal(option->name, name);)
        i++;
    return option;
}

const Option *option_find_letter(char letter) {
    const Option *option;
    for (size_t i = 0; (option = option_at(i)) && option->letter != letter;)
        i++;
    return option;
}

const Option *option_nearest(Run *run, const char *name) {
    Strings names = {0};
    const Option *option;
    for (size_t i = 0; (option = option_at(i)); i++) {
        if (option->slips && word_listed(slice_of(name), option->slips))
            return option;
        PUSH(run, names, option->name);
    }
    const char *nearest = nearest_word(name, &names);
    return nearest ? option_find(nearest) : NULL;
}
