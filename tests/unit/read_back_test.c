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

static void assert_reads(const Ruler *ruler, Point point, double expected) {
    const double share =
        (coordinate(point, ruler->along_x) - ruler->first_at) / (ruler->last_at - ruler->first_at);
    const double value = ruler->first + share * (ruler->last - ruler->first);
    assert_close(1 + (ruler->log ? pow(10, value) : value), 1 + expected, 1e-9);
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
                                    CASE(reference_lines_read_back),
                                    {0}};
