#include "read/numpy/array.h"

#include "base/number.h"
#include "base/utf8.h"
#include "base/wording.h"
#include "table/names.h"

#include <inttypes.h>

static uint64_t bits_of(const Array *array, const char *element) {
    uint64_t bits = 0;
    for (size_t i = 0; i < array->item_size; i++)
        bits =
            bits << 8 | (unsigned char)element[array->is_big_endian ? i : array->item_size - 1 - i];
    return bits;
}

/* IEEE 754's binary16: a sign, five bits of exponent and ten of fraction. */
static double half_float(uint64_t bits) {
    const int exponent = (int)(bits >> 10 & 0x1F);
    const double fraction = (double)(bits & 0x3FF);
    const double size = exponent == 0     ? ldexp(fraction, -24)
                        : exponent < 0x1F ? ldexp(1024 + fraction, exponent - 25)
                        : fraction > 0    ? (double)NAN
                                          : (double)INFINITY;
    return bits >> 15 ? -size : size;
}

static int64_t signed_of(const Array *array, uint64_t bits) {
    return array->item_size == 1   ? (int8_t)bits
           : array->item_size == 2 ? (int16_t)bits
           : array->item_size == 4 ? (int32_t)bits
                                   : (int64_t)bits;
}

static double number_of(const Array *array, const char *element) {
    const uint64_t bits = bits_of(array, element);
    const union {
        uint32_t bits;
        float value;
    } single = {(uint32_t)bits};
    const union {
        uint64_t bits;
        double value;
    } twice = {bits};
    if (array->type != 'f')
        return array->type == 'i' ? (double)signed_of(array, bits) : (double)bits;
    return array->item_size == 2   ? half_float(bits)
           : array->item_size == 4 ? (double)single.value
                                   : twice.value;
}

/* Writes the element as a CSV file would hold it. */
static void spell(Run *run, const Array *array, const char *element, Buffer *text) {
    buffer_truncate(text, 0);
    if (array->type == 'U')
        utf8_add_decoded(run, text, (Slice){element, array->item_size},
                         array->is_big_endian ? "UTF-32BE" : "UTF-32LE", 4);
    else if (array->type == 'S')
        buffer_add(run, text, element, array->item_size);
    else if (array->type == 'b')
        buffer_add_text(run, text, *element ? "True" : "False");
    else if (array->type == 'i')
        buffer_format(run, text, "%" PRId64, signed_of(array, bits_of(array, element)));
    else if (array->type == 'u')
        buffer_format(run, text, "%" PRIu64, bits_of(array, element));
    else
        buffer_add_text(run, text,
                        isnan(number_of(array, element))
                            ? "nan"
                            : number_format(number_of(array, element)).text);
}

/* Where the element of that row is stored, counted in elements. */
static size_t stored_place(const Array *array, size_t row) {
    size_t place = 0;
    for (size_t axis = array->shape.count; array->is_fortran && axis-- > 0;) {
        place = place * array->shape.items[axis] + row % array->shape.items[axis];
        row /= array->shape.items[axis];
    }
    return array->is_fortran ? place : row;
}

static void check_length(Run *run, const Array *array, Slice file) {
    const size_t needed = array->count * array->item_size, held = file.length - array->offset;
    if (held > needed && held - needed >= strlen(NPY_MAGIC) &&
        memcmp(file.start + array->offset + needed, NPY_MAGIC, strlen(NPY_MAGIC)) == 0)
        run_warn(run, "np.savez keeps several arrays in one file",
                 "%s holds several arrays, and only the first is read", array->place);
    else if (held != needed)
        fail_data(run, array->place, held < needed ? "was the file cut short?" : NULL,
                  "the shape %s needs %s of data, but there are %zu",
                  axes_shape(run, &array->shape), counted(run, needed, "byte"), held);
}

Column *array_column(Run *run, const Array *array, Slice file, const char *name) {
    check_length(run, array, file);
    const bool is_text = is_upper(array->type);
    Column *column = column_create(run, name);
    column->keeps_spaces = is_text && name_holds_tokens(name);
    /* Spelling a number is slow, so each distinct element is spelled once. */
    Dictionary *seen = dictionary_create(run);
    ARRAY(Code) codes = {0};
    Buffer text = {0};
    for (size_t row = 0; row < array->count; row++) {
        const char *element =
            file.start + array->offset + stored_place(array, row) * array->item_size;
        if (column->plain && !is_text) {
            column_add_number(run, column, number_of(array, element));
            continue;
        }
        const Code known = dictionary_intern(run, seen, (Slice){element, array->item_size});
        if (known == codes.count) {
            spell(run, array, element, &text);
            PUSH(run, codes,
                 column_encode(run, column, slice_of(buffer_text(&text)), DECIMAL_POINT));
        }
        column_add_codes(run, column, &codes.items[known], 1);
    }
    dictionary_release(run, seen);
    return column;
}
