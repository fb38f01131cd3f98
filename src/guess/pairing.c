#include "guess/steps.h"

static const Measure *with_same_holes(const Measures *measures, const Measure *value) {
    for (size_t i = 0; value->holes && i < measures->count; i++)
        if (str_equal(measures->items[i].holes, value->holes))
            return &measures->items[i];
    return NULL;
}

/* Whether the one thing that a pattern took, as "a" of sd_a, begins or ends the other's name. */
static bool holes_name(const Measure *matched, const Measure *other) {
    if (!matched->holes || other->holes || !other->column)
        return false;
    const char *name = other->column->name;
    const size_t length = strlen(matched->holes) - 1, size = strlen(name);
    if (length == 0 || length >= size)
        return false;
    const char after = name[length], before = name[size - length - 1];
    return (memcmp(name, matched->holes, length) == 0 && !is_letter(after) && !is_digit(after)) ||
           (memcmp(name + size - length, matched->holes, length) == 0 && !is_letter(before) &&
            !is_digit(before));
}

/* Between a list and a pattern: the partner that leaves least of the listed name over, or NULL. */
static const Measure *with_like_name(const Measures *measures, const Measure *value) {
    const Measure *best = NULL;
    size_t least_over = SIZE_MAX;
    FOR_EACH(const Measure, other, *measures) {
        const Measure *matched = other->holes ? other : value,
                      *listed = other->holes ? value : other;
        if (!holes_name(matched, listed))
            continue;
        const size_t over = strlen(listed->column->name) - strlen(matched->holes);
        best = over < least_over ? other : best;
        least_over = size_min(over, least_over);
    }
    return best;
}

const Measure **pairing_by_name(Run *run, const Measures *given, const Measures *values) {
    const Measure **partners = NEW_ARRAY(run, const Measure *, values->count);
    ColumnList distinct = {0};
    for (size_t i = 0; i < values->count; i++) {
        partners[i] = with_like_name(given, &values->items[i]);
        columns_add(run, &distinct, partners[i] ? partners[i]->column : NULL);
    }
    for (size_t i = 0; distinct.count < values->count && i < values->count; i++)
        partners[i] = with_same_holes(given, &values->items[i]);
    return partners;
}
