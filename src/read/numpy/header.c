/* The header is a Python literal: {'descr': '<f4', 'fortran_order': False, 'shape': (12, 12), } */
#include "read/numpy/array.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "read/refusal.h"

#include <stdlib.h>

static _Noreturn void refuse(Run *run, const Array *array, const char *cause) {
    fail_data(run, array->place, NULL, "the array's header is damaged: %s", cause);
}

static const char *value_of(Run *run, const Array *array, const char *header, const char *key) {
    const char *at = strstr(header, str_format(run, "'%s'", key));
    at = at ? strchr(at, ':') : NULL;
    if (!at)
        refuse(run, array, str_format(run, "it has no '%s'", key));
    return at + 1 + strspn(at + 1, " ");
}

static bool is_readable(char type, size_t size) {
    const bool is_word = size == 2 || size == 4 || size == 8;
    return type == 'f'                  ? is_word
           : type == 'i' || type == 'u' ? is_word || size == 1
           : type == 'b'                ? size == 1
                         : (type == 'U' || type == 'S') && size > 0 && size <= MIB(MAX_FIELD_MIB);
}

static void read_type(Run *run, const Source *source, Array *array, const char *text) {
    if (*text == '[') {
        array->problem = "it has named fields, which are not read";
        return;
    }
    if (*text != '\'' || !text[1] || !strchr("<>|", text[1]) || !is_letter(text[2]))
        refuse(run, array, "its 'descr' is no type");
    array->is_big_endian = text[1] == '>';
    array->type = text[2];
    array->item_size =
        size_min(strtoul(text + 3, NULL, 10), MAX_ROWS) * (array->type == 'U' ? 4 : 1);
    if (array->type == 'O') {
        array->problem = "it holds a dict or other Python objects, and nothing is ever unpickled";
        array->hint = conversion_hint(run, source, &FROM_NUMPY_OBJECTS);
    } else if (array->type == 'V' && array->item_size == 2) {
        array->problem = "it holds bfloat16, or another type that NumPy saves as two raw bytes";
        array->hint = conversion_hint(run, source, &FROM_NUMPY_BFLOAT16);
    } else if (!is_readable(array->type, array->item_size)) {
        array->problem = str_format(run, "its type, %s, is not read",
                                    quoted(run, str_copy(run, text + 1, strcspn(text + 1, "'"))));
    }
}

static void read_shape(Run *run, Array *array, const char *text) {
    if (*text++ != '(')
        refuse(run, array, "its 'shape' is no tuple");
    array->count = 1;
    /* Python 2 wrote (12L, 12L). */
    for (char *end; is_digit(*text); text = end + strspn(end, "L, ")) {
        if (array->shape.count == MAX_ARRAY_AXES)
            fail_data(run, array->place, NULL, "the array has more than the limit of %d axes",
                      MAX_ARRAY_AXES);
        const size_t size = strtoull(text, &end, 10);
        PUSH(run, array->shape, size);
        array->count = size_min(array->count * size_min(size, MAX_ROWS + 1), MAX_ROWS + 1);
    }
    if (*text != ')')
        refuse(run, array, "its 'shape' is not whole numbers");
}

Array array_header(Run *run, const Source *source, const char *place, Slice head) {
    Array array = {.place = place,
                   .hint =
                       "save floats, integers or booleans; np.savez takes several arrays by name"};
    const unsigned char *bytes = (const unsigned char *)head.start;
    const size_t version_at = strlen(NPY_MAGIC), length_at = version_at + 2;
    if (head.length < length_at + 4 || memcmp(bytes, NPY_MAGIC, version_at) != 0)
        refuse(run, &array, "it does not start as numpy.save writes it");
    if (bytes[version_at] < 1 || bytes[version_at] > 3)
        fail_data(run, place, NULL, "version %d of NumPy's format is not read", bytes[version_at]);
    const size_t start = length_at + (bytes[version_at] == 1 ? 2 : 4);
    size_t length = 0;
    for (size_t i = start; i-- > length_at;)
        length = length << 8 | bytes[i];
    array.offset = start + length;
    if (array.offset > NPY_HEADER_BYTES)
        fail_data(run, place, NULL, "the array's header is over the limit of %d bytes",
                  NPY_HEADER_BYTES);
    if (array.offset > head.length)
        refuse(run, &array, "the file ends within it");
    const char *header = str_copy(run, head.start + start, length);
    read_type(run, source, &array, value_of(run, &array, header, "descr"));
    if (array.problem)
        return array;
    read_shape(run, &array, value_of(run, &array, header, "shape"));
    const char *order = value_of(run, &array, header, "fortran_order");
    array.is_fortran = str_starts(order, "True");
    if (!array.is_fortran && !str_starts(order, "False"))
        refuse(run, &array, "its 'fortran_order' is neither True nor False");
    return array;
}

void array_check(Run *run, const Array *array) {
    if (array->problem)
        fail_data(run, array->place, array->hint, "the array cannot be read: %s", array->problem);
    if (!array->count)
        fail_data(run, array->place, NULL, "the array is empty: its shape is %s",
                  axes_shape(run, &array->shape));
    if (array->count > MAX_ROWS)
        fail_data(run, array->place, NULL,
                  "the array's shape, %s, is more than the limit of %d rows",
                  axes_shape(run, &array->shape), MAX_ROWS);
}
