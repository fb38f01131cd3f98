#include "unit/test.h"

static void quoted_fields_follow_rfc_4180(Run *run) {
    const Table *table = table_from_text(
        run, slice_of("a,b\r\n\"x,\"\"y\"\"\",\"1\r\n2\"\r\n5\" disk,\"\"\r\n"), NULL);
    const Column *a = table->columns.items[0], *b = table->columns.items[1];
    assert_int_equal(table->rows, 2);
    assert_string_equal(column_text(run, a, 0), "x,\"y\"");
    assert_string_equal(column_text(run, b, 0), "1\r\n2");
    assert_string_equal(column_text(run, a, 1), "5\" disk");
    assert_string_equal(column_text(run, b, 1), "");
    assert_true(str_ends(table_place(run, table, 1), ":4"));
}

static void read_text(Run *run, void *text) {
    table_from_text(run, slice_of(text), NULL);
}

static void a_bare_quote_is_text_but_nothing_follows_a_closing_one(Run *run) {
    const Table *table = table_from_text(run, slice_of("a,b\n5\" \"x\"\",\"\n\n\"\n1,2\n"), NULL);
    assert_string_equal(column_text(run, table->columns.items[0], 0), "5\" \"x\"\"");
    assert_true(str_ends(table_place(run, table, 1), ":5"));
    assert_refused(run, read_text, "a,b\n1,2\n\"x\"y,1\n", "follows a closing quote");
    assert_refused(run, read_text, "a,b\n1,2\n\"x\" \"y\",1\n", "follows a closing quote");
}

/* Ten bytes a row, so that reads of a power of two end inside some of the surrogate pairs. */
static void utf16_survives_the_edge_of_a_read(Run *run) {
    Buffer bytes = {0};
    buffer_add(run, &bytes, "\xff\xfes\0,\0v\0\n\0", 10);
    for (int row = 0; row < 5000; row++)
        buffer_add(run, &bytes, "\x3d\xd8\x00\xde,\0001\0\n\0", 10);
    buffer_add(run, &bytes, "\x3d\xd8x\0,\0001\0\n\0\x3d\xd8", 12);
    const Table *table = table_from_text(run, (Slice){bytes.items, bytes.count}, NULL);
    assert_int_equal(table->rows, 5001);
    for (size_t row = 0; row < table->rows; row++)
        assert_string_equal(column_text(run, table->columns.items[0], row),
                            row < 5000 ? "😀" : "\ufffdx");
}

static void json_survives_the_edge_of_its_window(Run *run) {
    enum { RECORDS = 9000 };
    Buffer text = {0};
    for (int i = 0; i < RECORDS; i++)
        buffer_format(run, &text,
                      "%s{\"s\": \"\\ud83d\\ude00\\\"NaN\\ud83d\", \"v\": -Infinity, \"n\": %d}\n",
                      i ? "," : "[", i);
    buffer_add_char(run, &text, ']');
    const Table *table = table_from_text(run, slice_of(text.items), NULL);
    assert_int_equal(table->rows, RECORDS);
    for (size_t row = 0; row < RECORDS; row++) {
        assert_string_equal(column_text(run, table_exact(table, "s"), row), "😀\"NaN\ufffd");
        assert_int_equal(column_cell(table_exact(table, "v"), row).kind, CELL_MISSING);
        assert_close(column_cell(table_exact(table, "n"), row).number, (double)row, 0);
    }
    assert_true(str_ends(table_place(run, table, RECORDS - 1), ":9000"));
}

const TestCase READ_TESTS[] = {CASE(quoted_fields_follow_rfc_4180),
                               CASE(a_bare_quote_is_text_but_nothing_follows_a_closing_one),
                               CASE(utf16_survives_the_edge_of_a_read),

                               CASE(json_survives_the_edge_of_its_window),
                               {0}};
