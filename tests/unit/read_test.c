#include "unit/test.h"

#include "read/csv/blocks.h"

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

static void every_scanner_finds_the_same_fields(Run *run) {
    enum { LENGTH = 700 };
    Random random = {3};
    char text[LENGTH];
    for (int round = 0; round < 300; round++) {
        const size_t length = pick(&random, LENGTH);
        Scan expected = {.ends = NEW_ARRAY(run, uint32_t, LENGTH)};
        for (size_t i = 0; i < length; i++) {
            text[i] = ",\n\rab1\xe9\"\0"[pick(&random, round % 3 ? 7 : round % 2 ? 9 : 2)];
            if (text[i] == ',' || text[i] == '\n')
                expected.ends[expected.count++] = (uint32_t)i;
            expected.newlines += text[i] == '\n';
            expected.returns += text[i] == '\r';
            expected.needs_parser |= text[i] == '"' || !text[i];
        }
        for (Scanner scanner = SCANNER_PORTABLE; scanner <= scanner_best(); scanner++) {
            Scan scan = {.ends = NEW_ARRAY(run, uint32_t, length + SCAN_SLACK)};
            scan_fields(scanner, (Slice){text, length}, ',', &scan);
            assert_int_equal(scan.count, expected.count);
            assert_memory_equal(scan.ends, expected.ends, scan.count * sizeof *scan.ends);
            assert_true(scan.newlines == expected.newlines && scan.returns == expected.returns &&
                        scan.needs_parser == expected.needs_parser);
        }
    }
}

/* Mostly plain rows, with now and then whatever the blocks must leave to libcsv. */
static Slice random_table(Run *run, Random *random, size_t rows) {
    static const char *const odd_rows[] = {"",
                                           ",,",
                                           " , ,",
                                           "m,layer,v",
                                           "\"two\nlines\",1,2",
                                           "\"a,b\",3,4",
                                           " a ,1, 2",
                                           "caf\xe9,1,NA",
                                           "a,1,12%",
                                           "a,1,oops",
                                           "a,1,\"1,234\"",
                                           "a,1.234,\"2,5\"",
                                           "a,1,2\rb,2,3",
                                           "\"\",\"\",\"\"",
                                           "\"m\",\"layer\",\"v\"",
                                           "a,1,\"2\r\"",
                                           "\"x\na,1,2\na\",1,2",
                                           "5\" disk,1,2",
                                           " \"a\"\"\" ,1,2"};
    static const char *const faults[] = {"a,1", "a,1,2,3", "\"a\"b,1,2", "\"open,1,2"};
    const char *ending = pick(random, 2) ? "\n" : "\r\n";
    const size_t faulty_row = pick(random, 3 * rows);
    const char *quote = pick(random, 3) ? "" : "\"";
    Buffer text = {0};
    buffer_add_text(run, &text, "m,layer,v");
    for (size_t row = 0; row < rows; row++) {
        buffer_add_text(run, &text, ending);
        if (row == faulty_row)
            buffer_add_text(run, &text, faults[pick(random, COUNT_OF(faults))]);
        else if (pick(random, 60) == 0)
            buffer_add_text(run, &text, odd_rows[pick(random, COUNT_OF(odd_rows))]);
        else
            buffer_format(run, &text, "%sa-model-named-%zu%s,%zu,%.6f", quote, row / 50, quote,
                          row % 13, uniform(random) * 20 - 10);
    }
    buffer_add_text(run, &text, pick(random, 2) ? ending : "");
    return (Slice){text.items, text.count};
}

static void blocks_agree_with_libcsv(Run *run) {
    Random random = {4};
    size_t errors = 0;
    for (size_t round = 0; round < 150; round++) {
        const Slice text = random_table(run, &random, round % 25 ? 400 : 7000);
        const Chunking chunking = {64, 100 + pick(&random, 900), 1 + pick(&random, 200),
                                   (Scanner)pick(&random, scanner_best() + 1U)};
        bool refused;
        const char *difference = blocks_difference(run, text, chunking, &refused);
        if (difference)
            fail_msg("round %zu: %s", round, difference);
        errors += refused;
    }
    assert_in_range(errors, 20, 80);
}

static void plain_rows_do_take_the_blocks(Run *run) {
    char head[] = "a,b\n";
    const Dialect dialect = dialect_detect(run, "", head, strlen(head), &(ReadOptions){0});
    Table *table = table_create(run, "");
    table_add_column(run, table, "a");
    table_add_column(run, table, "b");
    BlockReader *reader = blocks_create(run, table, &dialect, scanner_best(), 4);
    assert_int_equal(blocks_read(run, reader, slice_of("x,1\r\ny,2\nx,3\n"), (SideTask){0}), 3);
    assert_int_equal(blocks_read(run, reader, slice_of("x,1\n\"y,z\",2\n"), (SideTask){0}), 2);
    assert_int_equal(blocks_read(run, reader, slice_of("x,1\n\"y\nz\",2\n"), (SideTask){0}), 0);
    assert_int_equal(column_length(table->columns.items[1]), 5);
    assert_string_equal(column_text(run, table->columns.items[0], 4), "y,z");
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
                               CASE(every_scanner_finds_the_same_fields),
                               CASE(blocks_agree_with_libcsv),
                               CASE(plain_rows_do_take_the_blocks),
                               CASE(json_survives_the_edge_of_its_window),
                               {0}};
