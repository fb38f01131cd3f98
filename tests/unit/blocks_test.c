#include "unit/test.h"

#include "read/blocks/blocks.h"
#include "read/csv/delimited.h"
#include "read/json/document.h"
#include "read/json/rows.h"
#include "support/scanners.h"

static void every_scanner_finds_the_same_fields(Run *run) {
    (void)run;
    for (Scanner scanner = SCANNER_PORTABLE; scanner <= scanner_best(); scanner++)
        assert_true(scanner_is_right(scanner));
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
                                           " \"a\"\"\" ,1,2",
                                           "\"a \"\"b\"\" \",1,\"\"\"\"",
                                           "\"\"\"a\",\" 1\",2",
                                           "a\"b,c\"d,2",
                                           "\"a\r\n\r\nb\",1,\"2\""};
    static const char *const faults[] = {"a,1", "a,1,2,3", "\"a\"b,1,2", "\"open,1,2"};
    const char *ending = pick(random, 2) ? "\n" : "\r\n";
    const size_t faulty_row = pick(random, 3 * rows);
    const char *quote = pick(random, 3) ? "" : "\"";
    const size_t rarity = pick(random, 2) ? 60 : 4, stay = pick(random, 2) ? 50 : 4;
    Buffer text = {0};
    buffer_add_text(run, &text, "m,layer,v");
    for (size_t row = 0; row < rows; row++) {
        buffer_add_text(run, &text, ending);
        if (row == faulty_row)
            buffer_add_text(run, &text, faults[pick(random, COUNT_OF(faults))]);
        else if (pick(random, rarity) == 0)
            buffer_add_text(run, &text, odd_rows[pick(random, COUNT_OF(odd_rows))]);
        else
            buffer_format(run, &text, "%sa-model-named-%zu%s,%zu,%.6f", quote, row / stay, quote,
                          row % 13, random_share(random) * 20 - 10);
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

static void ordinary_rows_do_take_the_blocks(Run *run) {
    char head[] = "a,b\n";
    const Dialect dialect = dialect_detect(run, "", head, strlen(head), &(ReadOptions){0});
    Table *table = table_create(run, "t");
    const Column *a = table_add_column(run, table, "a");
    table_add_column(run, table, "b");
    const CsvFormat csv = csv_format(table, &dialect, scanner_best());
    BlockReader *reader = blocks_create(run, table, 100);
    Reading reading = {2, SIZE_MAX};
    const Slice odd = slice_of("x,1\n5\" disk,2\n"),
                text = slice_of("x,1\r\n\"y,\"\"z\"\"\",2\n\"two\nlines\",\"3\"\r\nx,4\n");
    assert_int_equal(blocks_take(run, reader, &csv.format, odd, &reading).length, odd.length);
    assert_int_equal(blocks_take(run, reader, &csv.format, text, &reading).length, 0);
    assert_int_equal(table->rows, 4);
    assert_string_equal(column_text(run, a, 1), "y,\"z\"");
    assert_string_equal(table_place(run, table, 3), "t:6");
}

static const char *random_value(Run *run, Random *random, size_t rarity, const char *usual) {
    static const char odd[] =
        "null|NaN|true|false|Infinity|-Infinity|1e999|1e-120|2E+3|-0.0|0.50|100|100.0|007|1.|"
        "12345678901234567890|10000000000000000.0|0.30000000000000004|0.000010|\"\"|\" a "
        "\"|\"12%\"|"
        "\"caf\xe9\"|\"\\u00e9\\n\\\"\\\\\\/"
        "\"|\"\\ud83d\\ude00\"|\"\\ud83d\"|\"\\u0000\"|\"\\uffff1\"|"
        "\"}{\\\"m\\\": \"|[]|[1, 2]|[-0.50,null, NaN,\n3]|[\"a\",\"\\u0120b\"]|[\"a\", "
        "1]|[[1]]|[{\"a\": 1}]|"
        "{}|{\"z\": 1}|0.1234567890123456789012345678901234567890123456789012345678901234567890";
    if (pick(random, rarity))
        return usual;
    const char *value = odd;
    for (size_t skipped = pick(random, slice_count(slice_of(odd), '|') + 1); skipped; skipped--)
        value = strchr(value, '|') + 1;
    return str_copy(run, value, strcspn(value, "|"));
}

/* Records in one of the ways that programs write them, with now and then an odd value or record. */
static Slice random_records(Run *run, Random *random, size_t count) {
    static const char *const faults[] = {"{\"m\": tru}",         "{\"m\": 1,}",
                                         "{\"m\": \"\\x\"}",     "3",
                                         "{\"m\": 1, \"m\": 2}", "{\"m\": \"open}"},
                             *const gaps[] = {"\n", "\r\n", "\n\n", "", ",", ",\n  "};
    const char *gap = gaps[pick(random, COUNT_OF(gaps))], *space = pick(random, 3) ? " " : "\n    ";
    const size_t faulty = pick(random, 4 * count), rarity = pick(random, 2) ? count / 2 : 15;
    Buffer text = {0};
    buffer_add_text(run, &text, *gap == ',' ? "[" : "");
    for (size_t i = 0; i < count; i++) {
        const size_t own_rarity = i < 64 ? SIZE_MAX : rarity;
        buffer_add_text(run, &text, i ? gap : "");
        if (i == faulty)
            buffer_add_text(run, &text, faults[pick(random, COUNT_OF(faults))]);
        else if (!pick(random, own_rarity))
            buffer_add_text(run, &text, pick(random, 2) ? "{\"v\": 1, \"layer\": 2}" : "null");
        else
            buffer_format(
                run, &text, "{\"m\": %s,%s\"layer\": %s,%s\"in\": {\"v\":%s}}",
                random_value(run, random, own_rarity, str_format(run, "\"model-%zu\"", i / 90)),
                space, random_value(run, random, own_rarity, str_format(run, "%zu", i % 13)), space,
                random_value(run, random, own_rarity,
                             str_format(run, "%.6f", random_share(random) - 0.5)));
    }
    buffer_add_text(run, &text, *gap == ',' ? "]" : pick(random, 2) ? "\n{\"m\": \"cut" : "\n");
    return (Slice){text.items, text.count};
}

static void templates_agree_with_cjson(Run *run) {
    Random random = {5};
    size_t errors = 0;
    for (size_t round = 0; round < 120; round++) {
        const Slice text = random_records(run, &random, round % 20 ? 400 : 12000);
        bool refused;
        const char *difference = json_difference(
            run, text, &(ReadOptions){.keeps_lists = round % 2}, 1 + pick(&random, 900), &refused);
        if (difference)
            fail_msg("round %zu: %s", round, difference);
        errors += refused;
    }
    assert_in_range(errors, 15, 60);
}

static const char *random_item(Run *run, Random *random, size_t form, size_t place, size_t rarity) {
    const char *value =
        random_value(run, random, rarity, str_format(run, "%.3f", random_share(random)));
    return form == 1   ? str_format(run, "\"layer_%zu\": %s", place, value)
           : form == 2 ? str_format(run, "{\"layer\": %zu, \"acc\": %s}", 2 * place, value)
                       : value;
}

/* Each gives a row for each item of a list, of an object keyed by layer, of a list of records, or
 * of two lists side by side. Their lengths and keys vary. */
static Slice random_nested_records(Run *run, Random *random, size_t form, size_t count) {
    const char *gap = pick(random, 2) ? "\n" : ", ", *comma = pick(random, 3) ? ", " : ",\n ";
    const size_t rarity = pick(random, 2) ? 20 * count : 30;
    Buffer text = {0};
    buffer_add_text(run, &text, *gap == ',' ? "[" : "");
    for (size_t i = 0; i < count; i++) {
        const size_t own_rarity = i < 64 ? SIZE_MAX : rarity, length = 3 + pick(random, 3);
        buffer_format(run, &text, "%s{\"model\": %s, \"id\": %zu, ", i ? gap : "",
                      random_value(run, random, own_rarity, i % 9 ? "\"a\"" : "\"b\""), i / 2);
        if (!pick(random, 7))
            buffer_format(run, &text, "\"note\": %s, ", random_value(run, random, own_rarity, "1"));
        for (size_t list = 0; list < (form == 3 ? 2U : 1U); list++) {
            buffer_format(run, &text, "%s\"%s\": %c", list ? ", " : "",
                          list ? "loss" : "per_layer_acc", form == 1 ? '{' : '[');
            for (size_t place = 0; place < length; place++)
                buffer_format(run, &text, "%s%s", place ? comma : "",
                              random_item(run, random, form, place, own_rarity));
            buffer_add_char(run, &text, form == 1 ? '}' : ']');
        }
        buffer_add_char(run, &text, '}');
    }
    buffer_add_text(run, &text, *gap == ',' ? "]" : "\n");
    return (Slice){text.items, text.count};
}

static void templates_of_many_rows_agree_with_cjson(Run *run) {
    static const char *const paths[] = {"*.per_layer_acc.{layer}", "per_layer_acc.layer_{layer}",
                                        "{run}.per_layer_acc", "."};
    Random random = {6};
    for (size_t round = 0; round < 160; round++) {
        const Slice text = random_nested_records(run, &random, round % 4, round % 33 ? 300 : 4000);
        const ReadOptions options = {.select = pick(&random, 3) ? NULL : paths[round % 4],
                                     .keeps_lists = !pick(&random, 5)};
        bool refused;
        const char *difference =
            json_difference(run, text, &options, 1 + pick(&random, 900), &refused);
        if (difference)
            fail_msg("round %zu: %s", round, difference);
        assert_false(refused);
    }
}

static void ordinary_records_do_take_the_template(Run *run) {
    const char *path = scratch_file(run, slice_of("{\"a\": 1, \"b\": {\"c\": \"x\"}}\n"
                                                  "{\"a\": 2.50, \"b\": {\"c\": \"\\u00e9\"}}\n"
                                                  "{\"a\": null, \"b\": {\"c\": [\"p\",\"q\"]}}\n"
                                                  "{\"a\": 4}\n"));
    JsonText *text = json_text_open(run, source_open(run, path), NEW(run, Buffer), STATUS_DATA, 1);
    RowWriter writer = {
        .run = run, .table = table_create(run, "t"), .line = 1, .options = NEW(run, ReadOptions)};
    AlikeReader reader = {text, &writer, blocks_create(run, writer.table, 1000)};
    const Example first = {json_text_value(text), .is_flat = true};
    json_add_record(&writer, first.tree, &(PathStep){PATH_END});
    assert_int_equal(alike_read(&reader, first, false, SIZE_MAX), 2);
    assert_string_equal(column_text(run, table_exact(writer.table, "a"), 1), "2.5");
    assert_string_equal(column_text(run, table_exact(writer.table, "b.c"), 1), "é");
    assert_string_equal(column_text(run, table_exact(writer.table, "b.c"), 2), "[p, q]");
    assert_string_equal(table_place(run, writer.table, 2), "t:3");
}

static void records_of_each_learnt_shape_take_the_template(Run *run) {
    const char *path = scratch_file(run, slice_of("{\"id\": 1, \"v\": [0.5, 2]}\n"
                                                  "{\"id\": 2, \"v\": [3, 4, 5], \"late\": true}\n"
                                                  "{\"id\": 3, \"v\": [6, null]}\n"
                                                  "{\"id\": 4, \"v\": [7, 8, 9], \"late\": false}\n"
                                                  "{\"id\": 5, \"v\": [null, null]}\n"));
    JsonText *text = json_text_open(run, source_open(run, path), NEW(run, Buffer), STATUS_DATA, 1);
    RowWriter writer = {
        .run = run, .table = table_create(run, "t"), .options = NEW(run, ReadOptions)};
    AlikeReader reader = {text, &writer, blocks_create(run, writer.table, 1000)};
    const PathStep *steps = select_parse(run, "v.{layer}");
    for (writer.line = 1; writer.line <= 2; writer.line++) {
        const Example example = {json_text_value(text), .first_row = writer.table->rows};
        writer.origins.count = 0;
        select_walk_item(&writer, steps, example.tree, 0);
        assert_int_equal(alike_read(&reader, example, false, SIZE_MAX), writer.line == 1 ? 0 : 2);
    }
    static const char *const names[] = {"id", "layer", "v", "late"};
    Buffer cells = {0};
    for (size_t row = 5; row < writer.table->rows; row++)
        for (size_t i = 0; i < COUNT_OF(names); i++)
            buffer_format(run, &cells, "%s%c",
                          column_text(run, table_exact(writer.table, names[i]), row),
                          i + 1 < COUNT_OF(names) ? ',' : ' ');
    assert_string_equal(cells.items, "3,0,6, 3,1,, 4,0,7,false 4,1,8,false 4,2,9,false ");
    assert_string_equal(table_place(run, writer.table, 9), "t:4");
}

const TestCase BLOCKS_TESTS[] = {CASE(every_scanner_finds_the_same_fields),
                                 CASE(blocks_agree_with_libcsv),
                                 CASE(ordinary_rows_do_take_the_blocks),
                                 CASE(templates_agree_with_cjson),
                                 CASE(ordinary_records_do_take_the_template),
                                 CASE(templates_of_many_rows_agree_with_cjson),
                                 CASE(records_of_each_learnt_shape_take_the_template),
                                 {0}};
