/* An archive's lists that have a value for each place of an axis, as label[sample] has beside
 * scores[sample, layer]. */
#include "read/numpy/array.h"

#include "table/names.h"

/* In layers. A longer axis is that of features, as in activations[sample, 4096]. */
enum { DEEPEST_MODEL = 130 };

static bool has_side(const Sizes *shape, size_t length) {
    for (size_t i = 0; i < shape->count; i++)
        if (shape->items[i] == length)
            return true;
    return false;
}

bool list_runs_along(const Member *member, const Sizes *shape) {
    const Array *array = &member->array;
    const bool is_list = array->count > 1 && has_side(&array->shape, array->count);
    return is_list && shape->count > 1 && has_side(shape, array->count);
}

bool axis_is_of_samples(const char *name) {
    return name_kind(name) == NAME_SAMPLE || name_kind(name) == NAME_TEXT;
}

size_t list_axis(const Member *list, const Places *places) {
    size_t first = 0;
    while (places->shape.items[first] != list->array.count)
        first++;
    for (size_t i = first; i < places->shape.count; i++)
        if (places->shape.items[i] == list->array.count &&
            axis_is_of_samples(places->names.items[i]))
            return i;
    return first;
}

const Member *list_of_classes(const Members *members, const Sizes *shape, const Strings *wanted) {
    if (shape->count != 2 || strings_contain(wanted, "row") || strings_contain(wanted, "column"))
        return NULL;
    const Member *unasked = NULL;
    FOR_EACH(const Member, member, *members) {
        if (member->is_read || !list_runs_along(member, shape))
            continue;
        const bool may_hold_classes =
            member->array.type == 'b' || name_kind(member->name) == NAME_CONDITION;
        if (may_hold_classes && strings_contain(wanted, member->name))
            return member;
        const size_t samples = member->array.count,
                     others = shape->items[0] + shape->items[1] - samples;
        if (word_listed(slice_of(member->name), CLASS_WORDS) && others != samples &&
            others <= DEEPEST_MODEL)
            unasked = member;
    }
    return unasked;
}
