#include "unit/test.h"

#include "support/invariants.h"

static const char TWO_PANELS[] =
    "p,s,layer,v\nA,a,0,1\nA,a,0,2\nA,a,1,2\nA,a,1,4\nA,b,0,5\nA,b,1,6\nB,b,0,1\nB,b,1,3\n";

static size_t count_of_role(Run *run, const Scene *scene, Role role) {
    return scene_items(run, scene, role, NO_INDEX).count;
}

static void clipping_keeps_slopes(Run *run) {
    const Point line[] = {{0, 5}, {1e12, 5 + 1e12}, {5, 5}};
    const Polylines pieces = clip_polyline(run, line, 3, (Rect){0, 0, 10, 10});
    assert_int_equal(pieces.count, 2);
    assert_close(pieces.items[0].items[1].x, 5, 1e-4);
    assert_close(pieces.items[0].items[1].y, 10, 1e-4);
    const Point triangle[] = {{-10, 0}, {10, 0}, {10, 20}};
    assert_int_equal(clip_polygon(run, triangle, 3, (Rect){0, 0, 10, 10}).count, 5);
}

static void thinning_keeps_every_spike(Run *run) {
    enum { COUNT = 100000 };
    Point *points = NEW_ARRAY(run, Point, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        points[i] = (Point){(double)i / 1000, i % 9973 == 1 ? 50 : (double)(i % 3)};
    const size_t kept = thin_polyline(points, COUNT, false);
    size_t spikes = 0;
    for (size_t i = 0; i < kept; i++)
        spikes += points[i].y == 50;
    assert_int_equal(spikes, 11);
    assert_in_range(kept, 400, 2000);
}

static void the_checker_sees_broken_scenes(Run *run) {
    static const char *const expected[] = {"overlaps", "leaves the page", "not finite",
                                           "not aligned", "two ticks say"};
    for (size_t fault = 0; fault < COUNT_OF(expected); fault++) {
        const Scene scene = scene_from_text(run, slice_of(TWO_PANELS), "panel=p\nseries=s");
        assert_null(scene_fault(run, &scene));
        const ItemList labels = scene_items(run, &scene, ROLE_X_TICK_LABEL, 0);
        Item *label = (Item *)labels.items[0];
        if (fault == 0)
            label->points.items[0] = labels.items[1]->points.items[0];
        else if (fault < 3)
            label->points.items[0].x = fault == 1 ? -1 : (double)NAN;
        else if (fault == 3)
            scene_items(run, &scene, ROLE_PANEL, 1).items[0]->points.items[0].y -= 1;
        else
            label->text.source = labels.items[1]->text.source;
        assert_non_null(strstr(scene_fault(run, &scene), expected[fault]));
    }
}

static void bands_lie_under_all_lines(Run *run) {
    const Scene scene = scene_from_text(
        run, slice_of("s,layer,v\na,0,1\na,0,2\na,1,2\na,1,4\nb,0,5\nb,0,6\nb,1,6\nb,1,7\n"), "");
    const ItemList bands = scene_items(run, &scene, ROLE_BAND, 0),
                   lines = scene_items(run, &scene, ROLE_DATA, 0);
    assert_true(bands.count == 2 && lines.count == 2 && bands.items[1] < lines.items[0]);
}

static void a_series_looks_the_same_in_every_panel(Run *run) {
    const Scene scene = scene_from_text(run, slice_of(TWO_PANELS), "panel=p\nseries=s");
    assert_int_equal(color_to_hex(scene_items(run, &scene, ROLE_DATA, 0).items[1]->paint.pen.color),
                     0xFF8008);
    assert_int_equal(color_to_hex(scene_items(run, &scene, ROLE_DATA, 1).items[0]->paint.pen.color),
                     0xFF8008);
}

static void gaps_break_lines_and_lone_points_get_dots(Run *run) {
    const Slice table = slice_of("layer,v\n0,1\n1,2\n2,\n3,3\n4,NA\n5,4\n6,5\n");
    const Scene broken = scene_from_text(run, table, ""),
                joined = scene_from_text(run, table, "gaps=join");
    const Scene sparse = scene_from_text(run, slice_of("step,v\n0,1\n1,\n2,\n3,2\n4,\n"), "");
    assert_true(count_of_role(run, &broken, ROLE_DATA) == 2 &&
                count_of_role(run, &broken, ROLE_DETAIL) == 1);
    assert_true(count_of_role(run, &joined, ROLE_DATA) == 1 &&
                count_of_role(run, &joined, ROLE_DETAIL) == 0);
    const Scene alternate = scene_from_text(run, slice_of("step,v\n0,1\n1,\n2,2\n3,\n4,3\n"), "");
    assert_int_equal(count_of_role(run, &sparse, ROLE_DATA), 1);
    assert_int_equal(count_of_role(run, &alternate, ROLE_DATA), 1);
}

/* A table of steps 0 to 99 that has a value only where `has_value` says. */
static size_t count_stretches(Run *run, bool (*has_value)(int step), const char *options) {
    Buffer table = {0};
    buffer_add_text(run, &table, "step,v\n");
    for (int step = 0; step < 100; step++)
        buffer_format(run, &table, "%d,%s\n", step,
                      has_value(step) ? (step % 3 ? "1" : "2") : "NaN");
    const Scene scene = scene_from_text(run, slice_of(table.items), options);
    return count_of_role(run, &scene, ROLE_DATA);
}

static bool at_both_ends(int step) {
    return step < 12 || step > 87;
}

static bool at_fives_around_a_hole(int step) {
    return step % 5 == 0 && (step < 30 || step > 70);
}

static bool at_powers_of_three(int step) {
    return step && 81 % step == 0;
}

static bool early_with_a_gap(int step) {
    return step < 20 && step != 10;
}

static bool first_and_last(int step) {
    return step == 0 || step == 99;
}

static void a_long_hole_is_not_bridged(Run *run) {
    assert_int_equal(count_stretches(run, first_and_last, ""), 0);
    assert_int_equal(count_stretches(run, at_both_ends, ""), 2);
    assert_int_equal(count_stretches(run, at_both_ends, "gaps=join"), 1);
    assert_int_equal(count_stretches(run, at_fives_around_a_hole, ""), 2);
    assert_int_equal(count_stretches(run, at_powers_of_three, ""), 1);
    assert_int_equal(count_stretches(run, early_with_a_gap, ""), 2);
}

static void markers_mark_every_point(Run *run) {
    Buffer table = {0};
    buffer_add_text(run, &table, "step,v\n");
    for (int step = 0; step < 200; step++)
        buffer_format(run, &table, "%d,%d\n", step, step % 7);
    const Scene scene = scene_from_text(run, slice_of(table.items), "markers");
    assert_int_equal(scene_items(run, &scene, ROLE_DETAIL, 0).items[0]->points.count, 200);
}

/* The corners of the colour bar's outline that lie on its middle line. */
static const char *pointed_ends(Run *run, const char *options) {
    const Scene scene = scene_from_text(run, slice_of("layer,head,v\n0,0,1\n0,1,2\n1,0,3\n1,1,4\n"),
                                        str_format(run, "kind=heatmap\n%s", options));
    Buffer ends = {0};
    for (const Item *item = scene.items.items; item < scene.items.items + scene.items.count;
         item++) {
        if (item->role != ROLE_COLOR_BAR || item->kind != ITEM_POLYGON ||
            item->paint.pen.width <= 0)
            continue;
        const Point middle = rect_at(item_bounds(item), 0.5, 0.5);
        for (size_t i = 0; i < item->points.count; i++)
            if (fabs(item->points.items[i].x - middle.x) < 1e-6 &&
                fabs(item->points.items[i].y - middle.y) > 1 &&
                item->points.items[(i + 1) % item->points.count].y != item->points.items[i].y)
                buffer_add_char(run, &ends, item->points.items[i].y < middle.y ? '^' : 'v');
    }
    return buffer_text(&ends);
}

static void a_colour_bar_points_to_values_beyond_it(Run *run) {
    assert_string_equal(pointed_ends(run, "ylim=1:4"), "");
    assert_string_equal(pointed_ends(run, "ylim=0:3"), "^");
    assert_string_equal(pointed_ends(run, "ylim=2:"), "v");
    assert_string_equal(pointed_ends(run, "ylim=2:3"), "^v");
}

static void a_resized_image_keeps_its_ink(Run *run) {
    uint32_t pixels[] = {0xFF000090, 0xFF000000, 0};
    const Image thirds = {3, 1, pixels}, halves = image_resized(run, &thirds, 2, 2);
    /* Each half has two thirds of an outer cell and one third of the middle one. */
    assert_true(halves.pixels[0] == 0xFF000060 && halves.pixels[2] == 0xFF000060);
    assert_int_equal(halves.pixels[1], 0x55000000);
}

static void a_lone_band_is_a_bar(Run *run) {
    const Scene scene = scene_from_text(run, slice_of("layer,v\n0,1\n1,2\n1,3\n1,2.5\n2,1\n"), "");
    assert_int_equal(count_of_role(run, &scene, ROLE_BAND), 0);
    assert_int_equal(count_of_role(run, &scene, ROLE_DETAIL), 3); /* the bar and two caps */
}

static void a_missing_box_leaves_its_slot_empty(Run *run) {
    /* Panel B has series a at layer 1 only. */
    const Scene scene = scene_from_text(run, slice_of(str_format(run, "%sB,a,1,2\n", TWO_PANELS)),
                                        "kind=box\npanel=p\nseries=s");
    const double left = item_bounds(scene_items(run, &scene, ROLE_DATA, 0).items[2]).left -
                        item_bounds(scene_items(run, &scene, ROLE_PANEL, 0).items[0]).left;
    const double right = item_bounds(scene_items(run, &scene, ROLE_DATA, 1).items[1]).left -
                         item_bounds(scene_items(run, &scene, ROLE_PANEL, 1).items[0]).left;
    assert_close(left, right, 1e-9);
}

static void no_two_series_look_alike(Run *run) {
    static const char *const options[] = {"series=a,b", "series=b,a\npalette=grey",
                                          "series=a,b\ncolor=a", "series=a,b\nkind=bar",
                                          "series=a,b\npalette=red"};
    Buffer table = {0};
    buffer_add_text(run, &table, "a,b,layer,v\n");
    for (int i = 0; i < 600; i++)
        buffer_format(run, &table, "a%d,b%d,0,1\n", i % 3, i / 3);
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        const ChartStyle *chart = figure_from_text(run, slice_of(table.items), options[i])->styles;
        const SeriesStyle *styles = chart->series;
        for (size_t one = 0; one < chart->series_count; one++)
            for (size_t other = 0; other < one; other++)
                assert_false(color_to_hex(styles[one].color) == color_to_hex(styles[other].color) &&
                             styles[one].dash == styles[other].dash &&
                             styles[one].marker == styles[other].marker);
    }
}

static void grey_fills_are_far_apart(Run *run) {
    const Scene scene = scene_from_text(run, slice_of("s,g,v\na,x,1\na,x,2\nb,x,1\nc,x,1\n"),
                                        "kind=bar\nx=g\npalette=grey");
    const ItemList bars = scene_items(run, &scene, ROLE_DATA, 0);
    for (size_t i = 1; i < 3; i++)
        assert_true(bars.items[i]->paint.fill.red - bars.items[i - 1]->paint.fill.red > 0.2);
}

static void a_span_does_not_tint_cells(Run *run) {
    const Scene scene =
        scene_from_text(run, slice_of("layer,v\n0,1\n1,2\n"), "kind=heatmap\nspan=0:1");
    assert_int_equal(count_of_role(run, &scene, ROLE_GRID), 0);
    assert_int_equal(count_of_role(run, &scene, ROLE_REFERENCE), 2);
}

static void hidden_outliers_do_not_stretch_the_axis(Run *run) {
    const Scene scene = scene_from_text(run, slice_of("g,v\na,1\na,2\na,3\na,4\na,1000\n"),
                                        "kind=box\noutliers=false");
    const ItemList labels = scene_items(run, &scene, ROLE_Y_TICK_LABEL, 0);
    assert_string_equal(labels.items[labels.count - 1]->text.source, "4");
}

static void an_inside_legend_takes_the_emptiest_corner(Run *run) {
    const Scene scene =
        scene_from_text(run, slice_of("s,layer,v\na,0,9\na,1,9\nb,0,0\nb,1,9\n"), "legend=inside");
    const Point middle =
        rect_at(item_bounds(scene_items(run, &scene, ROLE_PANEL, 0).items[0]), 0.5, 0.5);
    const Rect label = item_bounds(scene_items(run, &scene, ROLE_LEGEND_LABEL, NO_INDEX).items[0]);
    assert_true(label.left > middle.x && label.top > middle.y);
}

static Rect bounds_of(Run *run, const Scene *scene, Role role, size_t index) {
    return item_bounds(scene_items(run, scene, role, NO_INDEX).items[index]);
}

static void an_inside_legend_gets_room_above_the_bars(Run *run) {
    const Scene scene = scene_from_text(
        run, slice_of("s,g,v\na,p,9\na,q,9\na,r,9\na,t,9\nb,p,9\nb,q,9\nb,r,9\nb,t,9\n"),
        "kind=bar\nx=g\ny=v\nseries=s\nlegend=inside");
    assert_true(bounds_of(run, &scene, ROLE_BACKDROP, 0).bottom <
                bounds_of(run, &scene, ROLE_DATA, 0).top);
}

static void a_span_takes_whole_bars(Run *run) {
    const Scene scene =
        scene_from_text(run, slice_of("g,v\np,1\nq,2\n"), "kind=bar\ngrid=none\nspan=p:p");
    const Rect span = bounds_of(run, &scene, ROLE_GRID, 0),
               bar = bounds_of(run, &scene, ROLE_DATA, 0);
    assert_true(span.left < bar.left && span.right > bar.right &&
                span.right < bounds_of(run, &scene, ROLE_DATA, 1).left);
}

static void a_peak_is_labelled_past_its_error_bar_and_leaves_its_cell_seen(Run *run) {
    const Slice table = slice_of("g,v\np,1\np,2\nq,3\nq,9\n");
    const Scene bars = scene_from_text(run, table, "kind=bar\nband=range\npeak=max"),
                cells = scene_from_text(run, table, "kind=heatmap\npeak=max");
    assert_true(bounds_of(run, &bars, ROLE_NOTE, 0).bottom <
                bounds_of(run, &bars, ROLE_DETAIL, 3).top);
    const ItemList rings = scene_items(run, &cells, ROLE_REFERENCE, 0);
    assert_true(rings.count == 2 && rings.items[0]->paint.fill.alpha == 0 &&
                rings.items[1]->paint.fill.alpha == 0);
}

static void a_ramp_from_zero_steps_evenly_through_powers(Run *run) {
    const Figure *figure = figure_from_text(
        run,
        slice_of("wd,layer,v\n0,0,1\n1e-5,0,1\n1e-4,0,1\n1e-3,0,1\n0.01,0,1\n0.1,0,1\n1,0,1\n"),
        "x=layer\ny=v\ncolor=wd");
    const SeriesStyle *styles = figure->styles[0].series;
    for (size_t i = 1; i < 7; i++)
        assert_true(color_lightness(styles[i].color) > color_lightness(styles[i - 1].color) + 0.04);
}

static void captions_leave_no_hole_for_shared_labels(Run *run) {
    const Scene scene = scene_from_text(run, slice_of("p,layer,v\nA,0,1\nB,1,1\nC,2,1\n"),
                                        "x=layer\ny=v\npanel=p\nwrap=2\nshare=both\ncaption={p}");
    assert_true(scene_items(run, &scene, ROLE_X_TICK_LABEL, 0).count > 0);
}

const TestCase SCENE_TESTS[] = {
    CASE(clipping_keeps_slopes),
    CASE(thinning_keeps_every_spike),
    CASE(the_checker_sees_broken_scenes),
    CASE(bands_lie_under_all_lines),
    CASE(a_series_looks_the_same_in_every_panel),
    CASE(gaps_break_lines_and_lone_points_get_dots),
    CASE(a_long_hole_is_not_bridged),
    CASE(markers_mark_every_point),
    CASE(a_colour_bar_points_to_values_beyond_it),
    CASE(a_resized_image_keeps_its_ink),
    CASE(a_lone_band_is_a_bar),
    CASE(a_missing_box_leaves_its_slot_empty),
    CASE(no_two_series_look_alike),
    CASE(grey_fills_are_far_apart),
    CASE(an_inside_legend_gets_room_above_the_bars),
    CASE(a_span_takes_whole_bars),
    CASE(a_peak_is_labelled_past_its_error_bar_and_leaves_its_cell_seen),
    CASE(a_ramp_from_zero_steps_evenly_through_powers),
    CASE(captions_leave_no_hole_for_shared_labels),
    CASE(a_span_does_not_tint_cells),
    CASE(hidden_outliers_do_not_stretch_the_axis),
    CASE(an_inside_legend_takes_the_emptiest_corner),
    {0}};
