/* An archive's lists that have a value for each place of an axis, as label[sample] has beside
 * scores[sample, layer]. */
#include "read/numpy/array.h"

#include "table/names.h"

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

const char *lists_name_axes(const Members *members, const Sizes *shape, const Strings *wanted) {
    if (shape->count != 2 || strings_contain(wanted, "row") || strings_contain(wanted, "column"))
        return NULL;
    FOR_EACH(const Member, member, *members) {
        const bool holds_classes =
            member->array.type == 'b' || name_kind(member->name) == NAME_CONDITION;
        if (holds_classes && !member->is_read && strings_contain(wanted, member->name) &&
            list_runs_along(member, shape))
            return member->array.count == shape->items[0] ? "sample,layer" : "layer,sample";
    }
    return NULL;
}
