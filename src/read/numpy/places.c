#include "read/numpy/array.h"

#include "base/wording.h"

bool places_find(Run *run, const Array *array, const char *axes, Places *places) {
    *places = (Places){array->shape, axes_names(run, axes, array->shape.count)};
    if (places->names.count == places->shape.count)
        return true;
    /* A batch of one, as in (1, 12, 12), needs no name. */
    places->shape = (Sizes){0};
    for (size_t i = 0; i < array->shape.count; i++)
        if (array->shape.items[i] != 1)
            PUSH(run, places->shape, array->shape.items[i]);
    if (!places->shape.count)
        PUSH(run, places->shape, 1);
    places->names = axes_names(run, axes, places->shape.count);
    return places->names.count == places->shape.count;
}

/* The longest axis is taken for samples, and the next for layers. */
static const char *names_by_length(Run *run, const Sizes *shape) {
    Strings names = {0};
    for (size_t i = 0; i < shape->count; i++) {
        size_t longer = 0;
        for (size_t j = 0; j < shape->count; j++)
            longer +=
                shape->items[j] > shape->items[i] || (shape->items[j] == shape->items[i] && j < i);
        PUSH(run, names,
             longer == 0   ? "sample"
             : longer == 1 ? "layer"
             : longer == 2 ? "condition"
                           : str_format(run, "axis%zu", i + 1));
    }
    return shape->count > 1 ? list_join(run, &names) : "index";
}

Places places_require(Run *run, const Source *source, const Array *array, const char *axes) {
    Places places;
    if (places_find(run, array, axes, &places))
        return places;
    const char *file = source_is_standard(source) ? "-" : shell_word(run, source_name(source));
    const char *command = str_format(run, "layerplot %s -o fig.pdf --axes", file);
    const char *hint = str_format(run, "name each in order, as in one of these:\n%s %s\n%s %s",
                                  command, names_by_length(run, &places.shape), command,
                                  axes_example(run, places.shape.count));
    fail_data(run, array->place, hint, "the array has the shape %s, %s",
              axes_shape(run, &array->shape),
              axes ? str_format(run, "but --axes has %s", counted(run, places.names.count, "name"))
                   : "and more than two axes need names");
}

/* The elements under one place of the axis before `first`. */
static size_t count_from(const Sizes *shape, size_t first) {
    size_t count = 1;
    for (size_t axis = first; axis < shape->count; axis++)
        count *= shape->items[axis];
    return count;
}

Column *places_spread(Run *run, const Places *places, size_t axis, const Column *given) {
    const size_t count = count_from(&places->shape, 0), size = places->shape.items[axis],
                 stride = count_from(&places->shape, axis + 1);
    Row *rows = NEW_ARRAY(run, Row, count);
    for (size_t row = 0, place = 0; row < count; place = place + 1 < size ? place + 1 : 0)
        for (const size_t end = row + stride; row < end; row++)
            rows[row] = (Row)place;
    Column *column = column_take(run, given, rows, count);
    run_release(run, rows);
    return column;
}

Table *places_table(Run *run, const char *file, const Places *places, const Column *const *labels) {
    Table *table = table_create(run, file);
    for (size_t axis = 0; axis < places->shape.count; axis++) {
        const Column *given = labels ? labels[axis] : NULL;
        Column *counting = column_create(run, NULL);
        for (size_t i = 0; !given && i < places->shape.items[axis]; i++)
            column_add_number(run, counting, (double)i);
        Column *column = places_spread(run, places, axis, given ? given : counting);
        column->name = places->names.items[axis];
        table_put(run, table, column);
        column_release_cells(run, counting);
    }
    table_count_rows(run, table, count_from(&places->shape, 0), file, 0);
    return table;
}
