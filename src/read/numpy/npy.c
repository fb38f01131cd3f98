/* .npy: one array. */
#include "base/bounds.h"
#include "read/numpy/array.h"
#include "read/reader.h"

static bool recognises(Slice head) {
    return str_starts(head.start, NPY_MAGIC);
}

static bool reads_alike(const ReadOptions *one, const ReadOptions *other) {
    return str_equal(one->axes, other->axes);
}

/* Nothing is set aside on the header's word: the data is read first, and then held against it. */
static Table *read_npy(Run *run, Source *source, Buffer *bytes, const ReadOptions *options) {
    const char *file = source_name(source);
    const Array array = array_header(run, source, file, buffer_slice(bytes));
    array_check(run, &array);
    const Places places = places_require(run, source, &array, options->axes);
    source_read_all(run, source, bytes, MAX_ARRAY_MIB, "an array");
    Column *values = array_column(run, &array, buffer_slice(bytes), "value");
    Table *table = places_table(run, file, &places, NULL);
    table_put(run, table, values);
    return table;
}

const Reader READER_npy = {"one NumPy array", .takes_select = false, recognises, reads_alike,
                           read_npy};
