/* Reads figures as a person would: recovers each scale from the drawn ticks and their labels,
 * then inverts the shapes and compares them with numbers worked out by hand. */
#include "unit/test.h"

#include "base/number.h"
#include "support/invariants.h"

/* Means 2, 20 and 200, from 1 to 3, 10 to 30 and 100 to 300; quartiles 1.5 and 2.5, and so on. */
static const char TABLE[] = "layer,v\n0,1\n0,2\n0,3\n4,10\n4,20\n4,30\n8,100\n8,200\n8,300\n";
static const double MEANS[] = {2, 20, 200};

typedef struct {
    double first_at, last_at, first, last;
    bool along_x, log;
} Ruler;

static double label_value(const Item *label, bool log) {
    double value = 0;
    const char *text = label->text.source;
    assert_true(number_parse_typed(log ? text + strlen("10^") : text, &value));
    return value;
}

static double coordinate(Point point, bool along_x) {
    return along_x ? point.x : point.y;
}

static Ruler ruler_of(Run *run, const Scene *scene, bool along_x, bool log) {
    const ItemList ticks = scene_items(run, scene, along_x ? ROLE_X_TICK : ROLE_Y_TICK, 0);
    const ItemList labels =
        scene_items(run, scene, along_x ? ROLE_X_TICK_LABEL : ROLE_Y_TICK_LABEL, 0);
    assert_true(ticks.count >= 2 && labels.count == ticks.count);
    for (size_t i = 0; i < ticks.count; i++)
        assert_close(coordinate(rect_at(item_bounds(labels.items[i]), 0.5, 0.5), along_x),
                     coordinate(ticks.items[i]->points.items[0], along_x), 1e-9);
    return (Ruler){coordinate(ticks.items[0]->points.items[0], along_x),
                   coordinate(ticks.items[ticks.count - 1]->points.items[0], along_x),
                   label_value(labels.items[0], log),
                   label_value(labels.items[ticks.count - 1], log),
                   along_x,
                   log};
}

static double read_off(const Ruler *ruler, Point point) {
    const double share =
        (coordinate(point, ruler->along_x) - ruler->first_at) / (ruler->last_at - ruler->first_at);
    const double value = ruler->first + share * (ruler->last - ruler->first);
    return ruler->log ? pow(10, value) : value;
}

static void assert_reads(const Ruler *ruler, Point point, double expected) {
    assert_close(1 + read_off(ruler, point), 1 + expected, 1e-9);
}

static void lines_and_bands_read_back(Run *run) {
    for (int variant = 0; variant < 4; variant++) {
        const bool log = variant % 2, flipped = variant / 2;
        const Scene scene =
            scene_from_text(run, slice_of(TABLE),
                            str_format(run, "band=range\nlogy=%s\nhorizontal=%s",
                                       log ? "true" : "false", flipped ? "true" : "false"));
        const Ruler layers = ruler_of(run, &scene, !flipped, false),
                    values = ruler_of(run, &scene, flipped, log);
        const Point *line = scene_items(run, &scene, ROLE_DATA, 0).items[0]->points.items;
        const Point *band = scene_items(run, &scene, ROLE_BAND, 0).items[0]->points.items;
        for (size_t i = 0; i < 3; i++) {
            assert_reads(&layers, line[i], 4 * (double)i);
            assert_reads(&values, line[i], MEANS[i]);
            assert_reads(&values, band[i], 1.5 * MEANS[i]);
            assert_reads(&values, band[5 - i], 0.5 * MEANS[i]);
        }
    }
}

static void boxes_and_bars_read_back(Run *run) {
    for (int variant = 0; variant < 4; variant++) {
        const bool is_box = variant % 2, flipped = variant / 2;
        const Scene scene = scene_from_text(run, slice_of(TABLE),
                                            str_format(run, "%s\nhorizontal=%s",
                                                       is_box ? "kind=box" : "kind=bar\nband=sd",
                                                       flipped ? "true" : "false"));
        const Ruler layers = ruler_of(run, &scene, !flipped, false),
                    values = ruler_of(run, &scene, flipped, false);
        const ItemList bodies = scene_items(run, &scene, ROLE_DATA, 0),
                       details = scene_items(run, &scene, ROLE_DETAIL, 0);
        for (size_t i = 0; i < 3; i++) {
            const Rect body = item_bounds(bodies.items[i]);
            const Point *interval = details.items[i * details.count / 3]->points.items;
            assert_reads(&layers, rect_at(body, 0.5, 0.5), 4 * (double)i);
            assert_reads(&values, rect_at(body, 0, 1), is_box ? 0.75 * MEANS[i] : 0);
            assert_reads(&values, rect_at(body, 1, 0), is_box ? 1.25 * MEANS[i] : MEANS[i]);
            assert_reads(&values, interval[0], 0.5 * MEANS[i]);
            assert_reads(&values, interval[1], 1.5 * MEANS[i]);
        }
    }
}

/* The colour of the last shape painted over a point. */
static uint32_t color_at(const ItemList *cells, Point point) {
    uint32_t color = 0;
    for (size_t i = 0; i < cells->count; i++)
        if (rect_holds(item_bounds(cells->items[i]), point))
            color = color_to_hex(cells->items[i]->paint.fill);
    return color;
}

static void heatmaps_read_back(Run *run) {
    static const uint32_t expected[2][2] = {{0x000000, 0x333333}, {0xFFFFFF, 0}};
    for (int flipped = 0; flipped < 2; flipped++) {
        const Scene scene = scene_from_text(
            run, slice_of("head,layer,v\n0,0,0\n0,1,1\n1,0,5\n"),
            str_format(run, "kind=heatmap\nseries=head\npalette=black,white\nhorizontal=%s",
                       flipped ? "true" : "false"));
        const ItemList cells = scene_items(run, &scene, ROLE_DATA, 0);
        const Ruler across = ruler_of(run, &scene, true, false),
                    down = ruler_of(run, &scene, false, false);
        for (int column = 0; column < 2; column++) {
            for (int row = 0; row < 2; row++) {
                const Point point = {(column ? across.last_at : across.first_at) + 1,
                                     (row ? down.last_at : down.first_at) + 1};
                const size_t x = (size_t)(column ? across.last : across.first),
                             y = (size_t)(row ? down.last : down.first);
                assert_int_equal(color_at(&cells, point),
                                 flipped ? expected[x][y] : expected[y][x]);
            }
        }
    }
}

typedef struct {
    Scene scene;
    Ruler positions, values;
} Reading;

static Reading reading_of(Run *run, const char *table, const char *options, bool flipped) {
    const Scene scene = scene_from_text(
        run, slice_of(table), str_format(run, "%s%s", options, flipped ? "\nhorizontal" : ""));
    return (Reading){scene, ruler_of(run, &scene, !flipped, false),
                     ruler_of(run, &scene, flipped, false)};
}

/* Fails unless some shape of that role has a vertex there. */
static void assert_vertex(Run *run, const Reading *reading, Role role, double x, double y) {
    const ItemList shapes = scene_items(run, &reading->scene, role, 0);
    for (size_t i = 0; i < shapes.count; i++)
        for (size_t j = 0; j < shapes.items[i]->points.count; j++)
            if (hypot(read_off(&reading->positions, shapes.items[i]->points.items[j]) - x,
                      read_off(&reading->values, shapes.items[i]->points.items[j]) - y) < 1e-7)
                return;
    fail_msg("nothing is drawn at %g, %g", x, y);
}

static size_t count_vertices(Run *run, const Scene *scene, Role role) {
    const ItemList shapes = scene_items(run, scene, role, 0);
    size_t count = 0;
    for (size_t i = 0; i < shapes.count; i++)
        count += shapes.items[i]->points.count;
    return count;
}

/* The means of v at 0, 4 and 8 give a slope of 198 / 8 through (4, 74). */
static void scatters_and_fits_read_back(Run *run) {
    for (int flipped = 0; flipped < 2; flipped++) {
        const Reading dots = reading_of(run, TABLE, "kind=scatter\nx=layer\ny=v\nfit", flipped);
        assert_int_equal(count_vertices(run, &dots.scene, ROLE_DATA), 9);
        for (int layer = 0; layer < 3; layer++)
            for (int row = 1; row <= 3; row++)
                assert_vertex(run, &dots, ROLE_DATA, 4 * layer, MEANS[layer] / 2 * row);
        assert_vertex(run, &dots, ROLE_DETAIL, 0, 74 - 99);
        assert_vertex(run, &dots, ROLE_DETAIL, 8, 74 + 99);
    }
}

static void histograms_read_back(Run *run) {
    static const double corners[][2] = {{0, 0},   {0, 6},   {100, 6}, {100, 1},
                                        {200, 1}, {200, 2}, {300, 2}, {300, 0}};
    for (int flipped = 0; flipped < 2; flipped++) {
        const Reading steps =
            reading_of(run, TABLE, "kind=hist\ny=v\npool=layer\nbins=0:300:100", flipped);
        assert_int_equal(count_vertices(run, &steps.scene, ROLE_DATA), COUNT_OF(corners));
        for (size_t i = 0; i < COUNT_OF(corners); i++)
            assert_vertex(run, &steps, ROLE_DATA, corners[i][0], corners[i][1]);
    }
}

static void distributions_read_back(Run *run) {
    static const char values[] = "v\n3\n1\n2\n2\n";
    static const double corners[][2] = {{1, 0}, {1, 0.25}, {2, 0.25}, {2, 0.75}, {3, 0.75}, {3, 1}};
    /* Scott's bandwidth, and the four kernels at 2. */
    const double width = sqrt(2.0 / 3) * pow(4, -0.2),
                 peak = (2 + 2 * exp(-0.5 / (width * width))) / (4 * width * sqrt(2 * M_PI));
    for (int flipped = 0; flipped < 2; flipped++) {
        const Reading stairs = reading_of(run, values, "kind=ecdf\ny=v", flipped),
                      hill = reading_of(run, values, "kind=density\ny=v", flipped);
        for (size_t i = 0; i < COUNT_OF(corners); i++)
            assert_vertex(run, &stairs, ROLE_DATA, corners[i][0], corners[i][1]);
        assert_vertex(run, &hill, ROLE_DATA, 2, peak);
    }
}

static void violins_and_their_dots_read_back(Run *run) {
    for (int flipped = 0; flipped < 2; flipped++) {
        const Reading violins = reading_of(run, TABLE, "kind=violin\npoints", flipped);
        const ItemList bodies = scene_items(run, &violins.scene, ROLE_DATA, 0),
                       details = scene_items(run, &violins.scene, ROLE_DETAIL, 0);
        for (size_t i = 0; i < 3; i++) {
            const Rect body = item_bounds(bodies.items[i]);
            assert_reads(&violins.positions, rect_at(body, 0.5, 0.5), 4 * (double)i);
            assert_reads(&violins.values, rect_at(body, 0, 1), 0.5 * MEANS[i]);
            assert_reads(&violins.values, rect_at(body, 1, 0), 1.5 * MEANS[i]);
            for (int quartile = 3; quartile <= 5; quartile++)
                assert_vertex(run, &violins, ROLE_DETAIL, 4 * (double)i, MEANS[i] * quartile / 4);
        }
        double total = 0;
        for (size_t i = 0; i < details.count; i++)
            for (size_t j = 0; details.items[i]->is_cloud && j < details.items[i]->points.count;
                 j++)
                total += read_off(&violins.values, details.items[i]->points.items[j]);
        assert_close(total, 666, 1e-9);
    }
}

/* 1, 10 and 100 are evenly spaced there, so the violin is the same upside down. */
static void a_violin_on_a_log_axis_is_that_of_the_logarithms(Run *run) {
    const Scene scene =
        scene_from_text(run, slice_of("g,v\na,1\na,10\na,100\n"), "kind=violin\nx=g\ny=v\nlogy");
    const Points outline = scene_items(run, &scene, ROLE_DATA, 0).items[0]->points;
    const size_t last = outline.count / 2 - 1;
    for (size_t i = 0; i <= last; i++) {
        assert_close(outline.items[i].x, outline.items[last - i].x, 1e-9);
        assert_close(outline.items[i].y + outline.items[last - i].y,
                     outline.items[0].y + outline.items[last].y, 1e-9);
    }
}

/* The scores fall as + - (+-) +, with a tie in the brackets. */
static void roc_curves_read_back(Run *run) {
    static const double corners[][2] = {{0, 0}, {0, 1.0 / 3}, {0.5, 1.0 / 3}, {1, 2.0 / 3}, {1, 1}};
    const Reading curve = reading_of(run, "label,v\n1,4\n0,3\n1,2\n0,2\n1,1\n",
                                     "kind=roc\ny=v\npositive=label=1", false);
    const Rect panel = item_bounds(scene_items(run, &curve.scene, ROLE_PANEL, 0).items[0]);
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        assert_vertex(run, &curve, ROLE_DATA, corners[i][0], corners[i][1]);
    assert_vertex(run, &curve, ROLE_REFERENCE, 1, 1);
    assert_true(fabs(rect_width(panel) - rect_height(panel)) < 0.3);
    assert_close(curve.positions.last - curve.positions.first, 1, 0);
    assert_int_equal(count_vertices(run, &curve.scene, ROLE_X_TICK),
                     count_vertices(run, &curve.scene, ROLE_Y_TICK));
}

static const char PARTS[] = "s,layer,v\na,0,1\na,1,2\nb,0,3\nb,1,-4\nc,0,5\nc,1,6\n";

static void stacks_read_back(Run *run) {
    static const double spans[][2] = {{0, 1}, {0, 2}, {1, 4}, {-4, 0}, {4, 9}, {2, 8}};
    for (int flipped = 0; flipped < 2; flipped++) {
        const Reading bars = reading_of(run, PARTS, "kind=bar\nx=layer\nstack", flipped),
                      areas = reading_of(run, PARTS, "kind=line\nx=layer\nstack", flipped);
        const ItemList bodies = scene_items(run, &bars.scene, ROLE_DATA, 0);
        for (size_t i = 0; i < COUNT_OF(spans); i++) {
            const Rect body = item_bounds(bodies.items[i]);
            assert_reads(&bars.positions, rect_at(body, 0.5, 0.5), (double)(i % 2));
            assert_reads(&bars.values, rect_at(body, 0, 1), spans[i][0]);
            assert_reads(&bars.values, rect_at(body, 1, 0), spans[i][1]);
            assert_vertex(run, &areas, ROLE_DATA, (double)(i % 2), spans[i][0]);
            assert_vertex(run, &areas, ROLE_DATA, (double)(i % 2), spans[i][1]);
        }
    }
}

static void a_second_axis_reads_back(Run *run) {
    Reading lines =
        reading_of(run, "layer,a,b\n0,1,700\n1,3,100\n2,2,300\n", "y=a\ny2=b\nsmooth=2", false);
    assert_vertex(run, &lines, ROLE_DATA, 2, 2.5);
    assert_vertex(run, &lines, ROLE_TRACE, 2, 2);
    ItemList labels = scene_items(run, &lines.scene, ROLE_SECOND_AXIS, 0), numbers = {0};
    for (size_t i = 0; i < labels.count; i++)
        if (labels.items[i]->kind == ITEM_TEXT && is_digit(*labels.items[i]->text.source))
            PUSH(run, numbers, labels.items[i]);
    assert_true(numbers.count >= 2);
    lines.values = (Ruler){rect_at(item_bounds(numbers.items[0]), 0.5, 0.5).y,
                           rect_at(item_bounds(numbers.items[1]), 0.5, 0.5).y,
                           label_value(numbers.items[0], false),
                           label_value(numbers.items[1], false), .along_x = false};
    assert_vertex(run, &lines, ROLE_DATA, 2, 200);
    assert_vertex(run, &lines, ROLE_TRACE, 0, 700);
}

static const char P_VALUES[] = "layer,v,p\n0,1,0.5\n1,2,0.04\n2,3,0.0005\n3,4,0.06\n4,5,\n";

static void strips_read_back(Run *run) {
    for (int flipped = 0; flipped < 2; flipped++) {
        const Reading line = reading_of(run, P_VALUES, "kind=line\ny=v\npvalue=p", flipped);
        const ItemList strips = scene_items(run, &line.scene, ROLE_DETAIL, 0);
        assert_int_equal(strips.count, 1);
        const Rect strip = item_bounds(strips.items[0]);
        assert_reads(&line.positions, rect_at(strip, 0, 1), 0.5);
        assert_reads(&line.positions, rect_at(strip, 1, 0), 2.5);
        assert_true(read_off(&line.values, rect_at(strip, 1, 0)) < 1);
    }
}

/* Against layer 0, t is 3.1 at 4 and 3.4 at 8, on about 2 degrees: p is 0.09 and 0.08. */
static void brackets_read_back(Run *run) {
    for (int flipped = 0; flipped < 2; flipped++) {
        const Reading boxes =
            reading_of(run, TABLE, "kind=box\ntest=layer=0\ncorrect=none\ntest-level=0.1", flipped);
        const ItemList brackets = scene_items(run, &boxes.scene, ROLE_REFERENCE, 0),
                       stars = scene_items(run, &boxes.scene, ROLE_NOTE, 0);
        assert_true(brackets.count == 2 && stars.count == 2);
        for (size_t i = 0; i < 2; i++) {
            const Point *ends = brackets.items[i]->points.items;
            assert_reads(&boxes.positions, ends[0], 0);
            assert_reads(&boxes.positions, ends[3], 4 * (double)(i + 1));
            assert_true(read_off(&boxes.values, ends[3]) > 1.5 * MEANS[i + 1]);
            assert_string_equal(stars.items[i]->text.source, "*");
        }
    }
    const Scene bars = scene_from_text(run, slice_of(P_VALUES), "kind=bar\ny=v\npvalue=p");
    const ItemList stars = scene_items(run, &bars, ROLE_NOTE, 0);
    assert_int_equal(stars.count, 2);
    assert_string_equal(stars.items[1]->text.source, "***");
}

static void reference_lines_read_back(Run *run) {
    const Scene scene = scene_from_text(run, slice_of(TABLE), "band=none\nhline=-50\nvline=12");
    const Ruler layers = ruler_of(run, &scene, true, false),
                values = ruler_of(run, &scene, false, false);
    const ItemList lines = scene_items(run, &scene, ROLE_REFERENCE, 0);
    assert_reads(&values, lines.items[0]->points.items[0], -50);
    assert_reads(&layers, lines.items[1]->points.items[0], 12);
}

const TestCase READ_BACK_TESTS[] = {CASE(lines_and_bands_read_back),
                                    CASE(boxes_and_bars_read_back),
                                    CASE(heatmaps_read_back),
                                    CASE(scatters_and_fits_read_back),
                                    CASE(histograms_read_back),
                                    CASE(distributions_read_back),
                                    CASE(violins_and_their_dots_read_back),
                                    CASE(a_violin_on_a_log_axis_is_that_of_the_logarithms),
                                    CASE(roc_curves_read_back),
                                    CASE(stacks_read_back),
                                    CASE(a_second_axis_reads_back),
                                    CASE(strips_read_back),
                                    CASE(brackets_read_back),
                                    CASE(reference_lines_read_back),
                                    {0}};
