/* The geometry of heatmaps, labels and legends. */
#include "unit/test.h"

#include "support/invariants.h"

#include <time.h>

static Scene scene_of(Run *run, const char *table, const char *options) {
    const Scene scene = scene_from_text(run, slice_of(table), options);
    assert_null(scene_fault(run, &scene));
    return scene;
}

static Rect panel_of(Run *run, const Scene *scene, size_t panel) {
    return item_bounds(scene_items(run, scene, ROLE_PANEL, panel).items[0]);
}

static const Item *text_item(const Scene *scene, const char *text) {
    for (size_t i = 0; i < scene->items.count; i++)
        if (scene->items.items[i].kind == ITEM_TEXT &&
            str_equal(scene->items.items[i].text.source, text))
            return &scene->items.items[i];
    return NULL;
}

static Rect text_of(const Scene *scene, const char *text) {
    const Item *item = text_item(scene, text);
    assert_non_null(item);
    return item ? item_bounds(item) : (Rect){0};
}

static const char *grid_of(Run *run, const char *header, int columns, int rows) {
    Buffer table = {0};
    buffer_format(run, &table, "%s\n", header);
    for (int i = 0; i < columns * rows; i++)
        buffer_format(run, &table, "%d,%d,%d\n", i % columns, i / columns, i);
    return table.items;
}

static void layers_against_layers_have_square_cells(Run *run) {
    static const char *const sizes[] = {"", "width=7", "width=3\nheight=5"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const Scene scene =
            scene_of(run, grid_of(run, "src_layer,dst_layer,v", 12, 8),
                     str_format(run, "kind=heatmap\nx=src_layer\nseries=dst_layer\n%s", sizes[i]));
        const Rect panel = panel_of(run, &scene, 0);
        assert_close(rect_width(panel) / 12, rect_height(panel) / 8, 1e-6);
    }
}

static void one_row_is_a_thin_strip(Run *run) {
    const Scene scene = scene_of(run, "layer,entropy\n0,3\n1,2\n2,1.5\n", "kind=heatmap");
    assert_true(rect_height(panel_of(run, &scene, 0)) < 2 * 9);
    assert_non_null(text_item(&scene, "Layer"));
    assert_int_equal(scene_items(run, &scene, ROLE_X_TICK, 0).count, 3);
}

static void flipped_rows_start_at_the_bottom(Run *run) {
    const char *table = "site,layer,v\nfirst,0,1\nlast,0,2\n",
               *options = "kind=heatmap\nx=layer\nseries=site";
    const Scene usual = scene_of(run, table, options),
                flipped = scene_of(run, table, str_format(run, "%s\nflip-rows", options));
    assert_true(text_of(&usual, "first").top < text_of(&usual, "last").top);
    assert_true(text_of(&flipped, "first").top > text_of(&flipped, "last").top);
    /* The cells are painted from the top, and viridis is lightest at its high end. */
    assert_int_equal(color_to_hex(scene_items(run, &flipped, ROLE_DATA, 0).items[0]->paint.fill),
                     0xFDE725);
}

static void text_in_cells_is_black_or_white(Run *run) {
    const char *table = "site,layer,v,word\na,0,0,low\na,1,1,high\n",
               *options = "kind=heatmap\nx=layer\nseries=site\ntext=word\npalette=Blues";
    for (int is_reversed = 0; is_reversed < 2; is_reversed++) {
        const Scene scene =
            scene_of(run, table, str_format(run, "%s%s", options, is_reversed ? "_r" : ""));
        assert_int_equal(color_to_hex(text_item(&scene, is_reversed ? "high" : "low")->paint.fill),
                         0);
        assert_int_equal(color_to_hex(text_item(&scene, is_reversed ? "low" : "high")->paint.fill),
                         0xFFFFFF);
        assert_close(rect_at(text_of(&scene, "low"), 0.5, 0).x,
                     rect_at(panel_of(run, &scene, 0), 0.25, 0).x, 1e-9);
    }
}

static void a_bars_value_stands_past_its_tip(Run *run) {
    const Scene scene = scene_of(run, "m,v\na,31\nb,-17\n", "kind=bar\nvalues");
    const ItemList bars = scene_items(run, &scene, ROLE_DATA, 0);
    assert_true(text_of(&scene, "31").bottom <= item_bounds(bars.items[0]).top);
    assert_true(text_of(&scene, "−17").top >= item_bounds(bars.items[1]).bottom);
}

static void shared_panels_have_even_gaps(Run *run) {
    const Scene scene = scene_of(run, "p,step,v\na,0,1\na,9,2\nb,0,1\nb,1000000,2\nc,0,1\nc,9,2\n",
                                 "x=step\npanel=p\nshare=y\nwrap=3\nxformat={:,d}");
    assert_close(panel_of(run, &scene, 1).left - panel_of(run, &scene, 0).right,
                 panel_of(run, &scene, 2).left - panel_of(run, &scene, 1).right, 1e-9);
}

static void a_constant_score_lies_between_zero_and_one(Run *run) {
    for (int score = 0; score < 2; score++) {
        const Scene scene =
            scene_of(run, str_format(run, "layer,acc\n5,%d\n6,%d\n", score, score), "y=acc");
        const ItemList ticks = scene_items(run, &scene, ROLE_Y_TICK_LABEL, 0);
        assert_string_equal(ticks.items[0]->text.source, "0.0");
        assert_string_equal(ticks.items[ticks.count - 1]->text.source, "1.0");
    }
}

static void coinciding_lines_take_turns(Run *run) {
    const Scene scene =
        scene_of(run, "layer,a,b,c\n0,1,1,0\n1,2,2,0\n2,3,1,3\n", "y=a,b,c\nseries=variable");
    const ItemList lines = scene_items(run, &scene, ROLE_DATA, 0),
                   stripes = scene_items(run, &scene, ROLE_DETAIL, 0);
    assert_int_equal(stripes.count, 1);
    assert_int_equal(color_to_hex(stripes.items[0]->paint.pen.color),
                     color_to_hex(lines.items[0]->paint.pen.color));
    assert_int_equal(stripes.items[0]->paint.pen.stripes.turns, 2);
    assert_close(item_bounds(stripes.items[0]).right, lines.items[0]->points.items[1].x, 1e-9);
}

static void an_equal_aspect_keeps_distances(Run *run) {
    static const char *const limits[] = {"", "xlim=-1:9\nylim=-1:4", "width=6\nheight=2"};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        const Scene scene =
            scene_of(run, "a,b\n0.5,0.5\n8.5,2.5\n",
                     str_format(run, "x=a\ny=b\nestimator=none\nequal-aspect\n%s", limits[i]));
        const Rect line = item_bounds(scene_items(run, &scene, ROLE_DATA, 0).items[0]);
        assert_close(rect_width(line) / 8, rect_height(line) / 2, 1e-6);
    }
}

static void bars_by_layer_have_one_colour(Run *run) {
    const Scene scene = scene_of(run, "layer,v\n0,1\n1,2\n", "kind=bar");
    const ItemList bars = scene_items(run, &scene, ROLE_DATA, 0);
    assert_int_equal(color_to_hex(bars.items[0]->paint.fill),
                     color_to_hex(bars.items[1]->paint.fill));
}

static void a_label_keeps_off_its_line_at_the_edge(Run *run) {
    const Scene scene = scene_of(run, "layer,v\n0,0\n1,0.1\n", "hline=1:ceiling\nylim=0:1.02");
    const Rect line = item_bounds(scene_items(run, &scene, ROLE_REFERENCE, 0).items[0]);
    assert_true(text_of(&scene, "ceiling").top > line.top);
}

static void a_label_with_no_clear_place_goes_to_the_margin(Run *run) {
    Buffer table = {0};
    buffer_add_text(run, &table, "layer,v\n");
    for (int i = 0; i < 60; i++)
        buffer_format(run, &table, "%d,%d\n", i, i % 2);
    const Scene scene = scene_of(run, table.items, "hline=0.5:chance\nvline=30:edit");
    assert_true(text_of(&scene, "chance").left > panel_of(run, &scene, 0).right);
    assert_true(text_of(&scene, "edit").bottom < panel_of(run, &scene, 0).top);
    assert_int_equal(scene_items(run, &scene, ROLE_BACKDROP, 0).count, 0);
}

static void direct_labels_follow_their_lines_and_part(Run *run) {
    const Scene scene = scene_of(run, "m,layer,v\na,0,0\na,1,5\nb,0,0\nb,1,5.01\nc,0,9\nc,1,1\n",
                                 "x=layer\nseries=m\nlegend=direct");
    const ItemList lines = scene_items(run, &scene, ROLE_DATA, 0);
    assert_close(rect_at(text_of(&scene, "c"), 0, 0.5).y, lines.items[2]->points.items[1].y, 1e-9);
    assert_close(text_of(&scene, "b").bottom, text_of(&scene, "a").top, 1e-9);
    assert_int_equal(color_to_hex(text_item(&scene, "a")->paint.fill), 0x1B70A9);
}

static void spans_and_gaps_read_back(Run *run) {
    const Scene scene =
        scene_of(run, "m,layer,v\na,0,1\na,2,3\na,4,3\nb,0,0\nb,2,2\n",
                 "x=layer\nseries=m\nfill-between=a,b\nhspan=1:2\nxlim=0:4\nylim=0:4\ngrid=none");
    const Rect panel = panel_of(run, &scene, 0),
               span = item_bounds(scene_items(run, &scene, ROLE_GRID, 0).items[0]);
    assert_close(span.top, rect_at(panel, 0, 0.5).y, 1e-9);
    assert_close(span.bottom, rect_at(panel, 0, 0.75).y, 1e-9);
    const Item *gap = scene_items(run, &scene, ROLE_BAND, 0).items[0];
    assert_close(gap->clip.right, rect_at(panel, 0.5, 0).x, 1e-9); /* where b ends */
    assert_close(item_bounds(gap).top, rect_at(panel, 0, 0.25).y, 1e-9);
}

static void every_ramp_has_inks_that_show_on_white(Run *run) {
    static const char *const ramps[] = {"viridis_r", "magma", "cividis",  "blues",
                                        "greens",    "reds",  "purples_r"};
    for (size_t i = 0; i < COUNT_OF(ramps); i++) {
        const Scene scene =
            scene_of(run, "layer,a,b\n0,1,2\n1,2,3\n",
                     str_format(run, "y=a,b\nseries=variable\npalette=%s", ramps[i]));
        const ItemList lines = scene_items(run, &scene, ROLE_DATA, 0);
        for (size_t j = 0; j < lines.count; j++)
            assert_true(color_lightness(lines.items[j]->paint.pen.color) <= 0.8);
    }
}

/* Black and white are 100 apart by the definition of CIELAB, whatever cones are missing. */
static void colour_blind_distances_fit_known_palettes(Run *run) {
    assert_close(color_blind_distance(COLOR_BLACK, COLOR_WHITE), 100, 1e-3);
    const Palette safe = palette_named(run, "okabe-ito");
    for (size_t i = 0; i < safe.count; i++)
        for (size_t j = 0; j < i; j++)
            assert_true(color_blind_distance(safe.colors[i], safe.colors[j]) > 10);
}

static clock_t time_to_summarise(Run *run, const char *table, const char *options) {
    const clock_t start = clock();
    figure_from_text(run, slice_of(table), options);
    return clock() - start;
}

static void thousands_of_paths_are_quick_along_a_guessed_x(Run *run) {
    const char *table = grid_of(run, "layer,seed,v", 8, 10000);
    const clock_t typed = time_to_summarise(run, table, "y=v\nestimator=none\nunit=seed\nx=layer"),
                  guessed = time_to_summarise(run, table, "y=v\nestimator=none\nunit=seed");
    assert_true(guessed < 5 * typed + CLOCKS_PER_SEC / 2);
}

static void an_option_that_is_off_leaves_error_bars_side_by_side(Run *run) {
    const Slice table = slice_of("method,layer,v,v_std\na,0,1,9\na,1,2,9\nb,0,2,9\nb,1,3,9\n");
    assert_true(figure_from_text(run, table, "band-style=bars\nvalues=false")->styles->sets_aside);
    assert_false(figure_from_text(run, table, "band-style=bars\nvalues")->styles->sets_aside);
}

static size_t count_key_lines(Run *run, const Scene *scene) {
    const ItemList keys = scene_items(run, scene, ROLE_LEGEND_KEY, NO_INDEX);
    size_t count = 0;
    for (size_t i = 0; i < keys.count; i++)
        count += keys.items[i]->kind == ITEM_LINE;
    return count;
}

static void a_key_for_a_lone_point_and_a_line_is_a_line(Run *run) {
    const char
        *table =
            "method,task,layer,v\na,p,0,1\na,q,0,2\na,q,1,3\nb,p,0,4\nb,p,1,5\nb,q,0,6\nb,q,1,7\n",
        *spec = "{\"parts\": [{\"where\": \"task=p\"}, {\"where\": \"task=q\"}]}";
    const Scene split = scene_of(run, table, "x=layer\nseries=method,task\nlegend-keys=split"),
                parts = scene_from_spec(run, slice_of(table), "x=layer\nseries=method", spec);
    assert_int_equal(count_key_lines(run, &split), 4);
    assert_int_equal(count_key_lines(run, &parts), 2);
}

const TestCase PAGE_TESTS[] = {CASE(layers_against_layers_have_square_cells),
                               CASE(one_row_is_a_thin_strip),
                               CASE(flipped_rows_start_at_the_bottom),
                               CASE(text_in_cells_is_black_or_white),
                               CASE(a_bars_value_stands_past_its_tip),
                               CASE(shared_panels_have_even_gaps),
                               CASE(a_constant_score_lies_between_zero_and_one),
                               CASE(coinciding_lines_take_turns),
                               CASE(an_equal_aspect_keeps_distances),
                               CASE(bars_by_layer_have_one_colour),
                               CASE(a_label_keeps_off_its_line_at_the_edge),
                               CASE(a_label_with_no_clear_place_goes_to_the_margin),
                               CASE(direct_labels_follow_their_lines_and_part),
                               CASE(spans_and_gaps_read_back),
                               CASE(every_ramp_has_inks_that_show_on_white),
                               CASE(colour_blind_distances_fit_known_palettes),
                               CASE(thousands_of_paths_are_quick_along_a_guessed_x),
                               CASE(an_option_that_is_off_leaves_error_bars_side_by_side),
                               CASE(a_key_for_a_lone_point_and_a_line_is_a_line),
                               {0}};
