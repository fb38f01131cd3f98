#include "unit/test.h"

#include "guess/guess.h"
#include "table/groups.h"
#include "table/names.h"

static void cells_have_many_spellings(Run *run) {
    static const struct {
        const char *text;
        DecimalMark mark;
        double value;
    } numbers[] = {{"1,234.5", DECIMAL_POINT, 1234.5},
                   {"1.234,5", DECIMAL_COMMA, 1234.5},
                   {"1 234,5", DECIMAL_COMMA, 1234.5},
                   {"0.125", DECIMAL_COMMA, 0.125},
                   {"1,250", DECIMAL_EITHER, 1.25},
                   {"−3", DECIMAL_POINT, -3},
                   {"12 %", DECIMAL_POINT, 12},
                   {"True", DECIMAL_POINT, 1},
                   {"np.float32(-.5)", DECIMAL_COMMA, -0.5},
                   {"tensor(2., device='cuda:0', grad_fn=<Mean>)", DECIMAL_POINT, 2},
                   {"tensor([0.5])", DECIMAL_POINT, 0.5}};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        assert_close(cell_parse(slice_of(numbers[i].text), numbers[i].mark).number,
                     numbers[i].value, 0);
    const Strings missing =
        list_split(run, ",NA,n/a,NaN,null,None,-,inf,-Infinity,1e999,tensor(nan)");
    const Strings texts = list_split(run, "1\\,5,0x10,1.2.3,12abc,%,(1),tensor(),0\\,123");
    for (size_t i = 0; i < missing.count; i++)
        assert_int_equal(cell_parse(slice_of(missing.items[i]), DECIMAL_POINT).kind, CELL_MISSING);
    for (size_t i = 0; i < texts.count; i++)
        assert_int_not_equal(cell_parse(slice_of(texts.items[i]), DECIMAL_POINT).kind, CELL_NUMBER);
    assert_false(cell_is_list("(0.75)"));
}

static void a_column_turns_plain_and_keeps_stray_text(Run *run) {
    Column *column = column_create(run, "v");
    for (int i = 0; i < 6000; i++)
        column_add_text(run, column, slice_of(i % 1000 == 7 ? "oops" : str_format(run, "%d.5", i)),
                        DECIMAL_POINT);
    assert_true(column->plain);
    assert_string_equal(column_text(run, column, 7), "oops");
    assert_string_equal(column_text(run, column, 5007), "oops");
    assert_close(column_cell(column, 5999).number, 5999.5, 0);
}

static void long_ids_stay_apart(Run *run) {
    const Table *table = table_from_text(
        run, slice_of("[{\"id\": 9007199254740993}, {\"id\": 9007199254740992}]"), NULL);
    assert_int_equal(groups_by_one(run, table->columns.items[0]).first_rows.count, 2);
}

/* Four columns of 3,000 values have more combinations than 32 bits hold. */
static void grouping_agrees_with_comparing_rows(Run *run) {
    enum { ROWS = 6000, KINDS = 3000 };
    ColumnList columns = {0};
    for (size_t i = 0; i < 4; i++) {
        Column *column = column_create(run, "c");
        for (size_t row = 0; row < ROWS; row++)
            column_add_number(run, column, (double)((row * 7 + i) % KINDS));
        PUSH(run, columns, column);
    }
    const Groups groups = groups_by(run, &columns, ROWS);
    assert_int_equal(groups.first_rows.count, KINDS);
    for (size_t row = 0; row < ROWS; row++)
        assert_int_equal(codes_at(&groups.of_row, row), row % KINDS);
}

static Column *column_of_keys(Run *run, const size_t *keys, size_t rows, size_t divisor,
                              size_t modulus) {
    Column *column = column_create(run, "c");
    for (size_t row = 0; row < rows; row++)
        column_add_number(run, column, (double)(keys[row] / divisor % modulus));
    return column;
}

/* Each row has a random key, which two columns spell. There are rows enough for several cores, and
 * the keys are few, many, or so many that a column turns plain. */
static void groups_are_numbered_by_first_appearance(Run *run) {
    enum { ROWS = 300000 };
    static const size_t radices[][2] = {{3, 5}, {700, 900}, {9000, 7000}, {2, 9000000}};
    Random random = {6};
    size_t *keys = NEW_ARRAY(run, size_t, ROWS);
    for (size_t i = 0; i < COUNT_OF(radices); i++) {
        const size_t low = radices[i][0], high = radices[i][1];
        for (size_t row = 0; row < ROWS; row++)
            keys[row] = pick(&random, low * high);
        const Column *pair[] = {column_of_keys(run, keys, ROWS, 1, low),
                                column_of_keys(run, keys, ROWS, low, high)};
        const Groups groups = groups_by(run, &(ColumnList){pair, 2, 2}, ROWS);
        const RowSet *sets = row_sets_of(run, &groups);
        Dictionary *seen = dictionary_create(run);
        Row *sizes = NEW_ARRAY(run, Row, ROWS);
        for (size_t row = 0; row < ROWS; row++) {
            const Code group =
                dictionary_intern(run, seen, (Slice){(const char *)&keys[row], sizeof *keys});
            assert_int_equal(codes_at(&groups.of_row, row), group);
            assert_int_equal(row_set_at(sets[group], sizes[group]++), row);
        }
        assert_int_equal(groups.first_rows.count, seen->spellings.count);
        assert_memory_equal(groups_sizes(run, &groups), sizes,
                            seen->spellings.count * sizeof *sizes);
    }
}

/* Five loops of 1,000 prompts and 60 layers, so that a layer's rows are 60 apart. Then two rows
 * trade places, far from the start or near it. */
static void evenly_spaced_rows_need_no_order(Run *run) {
    enum { LAYERS = 60, LOOP = 1000 * LAYERS, ROWS = 5 * LOOP };
    static const size_t traded[] = {0, 1, LAYERS + 7, ROWS / 2, ROWS - 1};
    size_t *keys = NEW_ARRAY(run, size_t, ROWS);
    for (size_t i = 0; i < COUNT_OF(traded); i++) {
        for (size_t row = 0; row < ROWS; row++) {
            const size_t from = !traded[i]             ? row
                                : row == traded[i]     ? row - 1
                                : row + 1 == traded[i] ? row + 1
                                                       : row;
            keys[row] = from / LOOP * LAYERS + from % LAYERS;
        }
        const Column *column = column_of_keys(run, keys, ROWS, 1, ROWS);
        const Groups groups = groups_by(run, &(ColumnList){&column, 1, 1}, ROWS);
        const RowSet *sets = row_sets_of(run, &groups);
        assert_int_equal(sets[0].order != NULL, traded[i] != 0);
        Row *sizes = NEW_ARRAY(run, Row, ROWS);
        for (size_t row = 0; row < ROWS; row++) {
            const Code group = codes_at(&groups.of_row, row);
            assert_int_equal(row_set_at(sets[group], sizes[group]++), row);
        }
    }
}

/* The twins are the first row and the last, which different cores look at. */
static void one_repeat_among_many_rows_is_found(Run *run) {
    enum { ROWS = 300000 };
    size_t *keys = NEW_ARRAY(run, size_t, ROWS);
    for (size_t round = 0; round < 4; round++) {
        const bool repeats = round % 2, is_plain = round / 2;
        for (size_t row = 0; row < ROWS; row++)
            keys[row] = repeats && row == ROWS - 1 ? 0 : row;
        const Column *pair[] = {column_of_keys(run, keys, ROWS, 1, is_plain ? ROWS : 1000),
                                column_of_keys(run, keys, ROWS, 1000, ROWS)};
        assert_int_equal(pair[0]->plain, is_plain);
        assert_int_equal(groups_any_repeat(run, &(ColumnList){pair, 2, 2}, ROWS), repeats);
    }
}

static void names_are_read_as_words(Run *run) {
    static const struct {
        NameKind kind;
        const char *names;
    } kinds[] = {{NAME_LAYER, "layer,Layer,layer_idx,layerIdx,block,layer_id"},
                 {NAME_QUALIFIED_LAYER, "target_layer"},
                 {NAME_COUNT, "n_layers,best_layer,num_samples"},
                 {NAME_DEPTH_MEASURE, "layer_frac,relative_depth"},
                 {NAME_SAMPLE, "id,ScanID,prompt_idx,question"},
                 {NAME_SEED, "seed,run_id,random_seed"},
                 {NAME_MODEL, "model,model_id,Model name"},
                 {NAME_DELTA_P, "delta_p,dp,ΔP"},
                 {NAME_MIN_K, "min_k,mink,MIN-K%"},
                 {NAME_METRIC, "train_loss_step,layer_norms"},
                 {NAME_SCORE, "acc_per_layer,test_f1"},
                 {NAME_SETTING, "alpha,alphas,precision_bits,checkpoint_step"},
                 {NAME_INDEX, "head,head_idx,positions"},
                 {NAME_DIAGNOSTIC, "p_value,t_stat,best_k"},
                 {NAME_OTHER, "layer_pooling,grid,valid"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const Strings names = list_split(run, kinds[i].names);
        for (size_t j = 0; j < names.count; j++)
            if (name_kind(names.items[j]) != kinds[i].kind)
                fail_msg("%s is of kind %d", names.items[j], name_kind(names.items[j]));
    }
}

static void expressions_follow_arithmetic(Run *run) {
    static const struct {
        const char *text;
        double value;
    } cases[] = {{"d=1+2*a", 7},
                 {"d=-a^2", -9},
                 {"d=2^a^2", 512},
                 {"d=2^-1", 0.5},
                 {"d=12/a/2", 2},
                 {"d=a-1-1", 1},
                 {"d=max(1,`b c`,a)", 4},
                 {"d=log2(8)*sqrt(`b c`)", 6},
                 {"d=log10(1e2)+log(exp(0))+abs(-1)", 3},
                 {"d=1/(a-3)", NAN},
                 {"d=log(-a)", NAN},
                 {"d=min(gap,1)", NAN},
                 {"d=floor(-a/2)+10*ceil(a/2)", 18},
                 {"d=round(2.5)+round(a+0.5)", 6},
                 {"d=gap^0", NAN}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Table *table = table_view(run, table_from_text(run, slice_of("a,b c,gap\n3,4,\n"), NULL));
        const Expression expression = expression_parse(run, cases[i].text);
        derive_column(run, table, &expression);
        assert_close(column_cell(table_exact(table, "d"), 0).number, cases[i].value, 1e-15);
    }
}

static void parse_expression(Run *run, void *text) {
    expression_parse(run, text);
}

static void expression_errors_point_at_their_place(Run *run) {
    assert_refused(run, parse_expression, "d=(a+*b)", "character 6");
    assert_string_equal(run->error.hint, "d=(a+*b)\n     ^");
    assert_refused(run, parse_expression, "d=1+lg(a)", "unknown function 'lg' at character 5");
    assert_refused(run, parse_expression, "a+b", "NAME=EXPRESSION");
    char *deep = str_format(run, "d=%100s", "1");
    memset(deep + 2, '(', 99);
    assert_refused(run, parse_expression, deep, "limit of 64");
}

const TestCase TABLE_TESTS[] = {CASE(cells_have_many_spellings),
                                CASE(a_column_turns_plain_and_keeps_stray_text),
                                CASE(long_ids_stay_apart),
                                CASE(grouping_agrees_with_comparing_rows),
                                CASE(groups_are_numbered_by_first_appearance),
                                CASE(evenly_spaced_rows_need_no_order),
                                CASE(one_repeat_among_many_rows_is_found),
                                CASE(names_are_read_as_words),
                                CASE(expressions_follow_arithmetic),
                                CASE(expression_errors_point_at_their_place),
                                {0}};
