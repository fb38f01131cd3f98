/* Whether two parts of a figure would read the same table from a file. */
#include "read/reader.h"

bool have_same_names(const Strings *one, const Strings *other) {
    bool alike = one->count == other->count;
    for (size_t i = 0; alike && i < one->count; i++)
        alike = strings_contain(other, one->items[i]);
    return alike;
}

bool choices_are_alike(const ReadOptions *one, const ReadOptions *other) {
    return str_equal(one->select, other->select) && str_equal(one->axes, other->axes) &&
           one->keeps_lists == other->keeps_lists && one->decimal == other->decimal &&
           have_same_names(&one->wanted, &other->wanted) &&
           have_same_names(&one->beside, &other->beside) &&
           have_same_names(&one->texts, &other->texts);
}
