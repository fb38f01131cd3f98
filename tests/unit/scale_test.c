#include "unit/test.h"

#include "scene/scale/ticks.h"

static const char *labels_of(Run *run, Scale scale, size_t most, const char *options) {
    const Spec spec = spec_from_lines(run, options);
    const Ticks ticks =
        ticks_choose(run, &scale, &spec_settings(run, &spec, NULL)->panel.y_axis, most);
    Strings labels = {0};
    for (size_t i = 0; i < ticks_labelled(&ticks); i++)
        PUSH(run, labels, ticks.items[i].label.source);
    return strings_join(run, &labels, " ");
}

static void ticks_are_round_with_one_precision(Run *run) {
    assert_string_equal(labels_of(run, (Scale){-0.55, 1.2, .log = false}, 5, ""),
                        "−0.5 0.0 0.5 1.0");
    assert_string_equal(labels_of(run, (Scale){-0.1, 2.1, .whole = true}, 9, ""), "0 1 2");
    assert_string_equal(labels_of(run, (Scale){0, 4.5e-9, .log = false}, 3, ""),
                        "0 2×10^−9 4×10^−9");
    assert_string_equal(labels_of(run, (Scale){1e9, 1e9 + 2, .log = false}, 3, ""),
                        "1000000000 1000000001 1000000002");
    assert_string_equal(labels_of(run, (Scale){0, 1, .log = false}, 9, "yticks=0:0.3:0.1"),
                        "0.0 0.1 0.2 0.3");
}

static void log_ticks_are_powers(Run *run) {
    const Scale decades = {0.05, 200, .log = true};
    assert_string_equal(labels_of(run, decades, 9, ""), "10^−1 10^0 10^1 10^2");
    assert_string_equal(labels_of(run, (Scale){1.5, 30, .log = true}, 9, ""), "2 5 10 20");
    assert_string_equal(labels_of(run, (Scale){0.7, 12, .log = true}, 9, ""), "1 2 5 10");
    const Categories uneven = {3, .numbers = (double[]){0, 0.001, 1}, .plain_labels = true};
    assert_string_equal(labels_of(run, (Scale){0, 2, .categories = &uneven}, 9, ""), "0 0.001 1");
    /* 0.05 to 0.09, eight in each of three decades, and 200. */
    assert_int_equal(ticks_choose(run, &decades, &(AxisOptions){0}, 9).count, 4 + 5 + 3 * 8 + 1);
}

static void tick_formats_apply(Run *run) {
    assert_string_equal(labels_of(run, (Scale){0, 1, .log = false}, 3, "yformat=percent"),
                        "0% 50% 100%");
    assert_string_equal(labels_of(run, (Scale){0, 100, .percent = true}, 3, "yformat=percent"),
                        "0% 50% 100%");
    assert_string_equal(labels_of(run, (Scale){0, 4e4, .log = false}, 3, "yformat=si"),
                        "0 20k 40k");
    assert_string_equal(labels_of(run, (Scale){0, 2, .log = false}, 3, "yformat=L{}"), "L0 L1 L2");
    assert_string_equal(labels_of(run, (Scale){-2e3, 2e3, .log = false}, 3, "yformat={:+,.1f}"),
                        "−2,000.0 0.0 +2,000.0");
    assert_string_equal(labels_of(run, (Scale){0, 2.2, .log = false}, 20, "yformat={:.0f}"),
                        "0 1 2");
}

static void numbered_categories_thin_like_a_number_axis(Run *run) {
    double numbers[24];
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = (double)i + 1;
    const Categories categories = {
        .count = COUNT_OF(numbers), .numbers = numbers, .plain_labels = true};
    assert_string_equal(labels_of(run, (Scale){-0.5, 23.5, .categories = &categories}, 6, ""),
                        "5 10 15 20");
}

static void any_range_gets_distinct_ticks_in_view(Run *run) {
    Random random = {6};
    for (int round = 0; round < 2000; round++) {
        const double centre =
            (random_share(&random) - 0.3) * pow(10, (double)pick(&random, 580) - 290);
        Range range = {0};
        range_add(&range, centre);
        range_add(&range, centre * (1 + pow(10, 2 - (double)pick(&random, 20))));
        const AxisOptions options = {.log = centre > 0 && round % 3 == 0};
        const Scale scale = scale_fit(range, &options, (Margins){0.05, false});
        const size_t most = 2 + pick(&random, 8);
        const Ticks ticks = ticks_choose(run, &scale, &options, most);
        assert_true(scale_shows(&scale, range.least) && scale_shows(&scale, range.most));
        if (ticks_labelled(&ticks) < 2 || ticks_labelled(&ticks) > most)
            fail_msg("%zu ticks from %.17g to %.17g", ticks_labelled(&ticks), scale.low,
                     scale.high);
        for (size_t i = 0; i < ticks_labelled(&ticks); i++)
            assert_true(fabs(scale_place(&scale, ticks.items[i].value) - 0.5) < 0.51);
    }
}

static void a_diverging_ramp_is_centred_on_zero(Run *run) {
    const ColorScale colors = {{-1, 4, .log = false}, palette_named(run, "rdbu")};
    assert_int_equal(color_to_hex(color_scale_at(&colors, 0)), 0xF7F7F7);
    assert_int_equal(color_to_hex(color_scale_at(&colors, 99)), 0x67001F);
}

const TestCase SCALE_TESTS[] = {CASE(ticks_are_round_with_one_precision),
                                CASE(log_ticks_are_powers),
                                CASE(tick_formats_apply),
                                CASE(numbered_categories_thin_like_a_number_axis),
                                CASE(any_range_gets_distinct_ticks_in_view),
                                CASE(a_diverging_ramp_is_centred_on_zero),
                                {0}};
