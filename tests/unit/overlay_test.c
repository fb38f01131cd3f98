/* What stats, moves and kinds promise to each other. */
#include "unit/test.h"

#include "chart/check/check.h"
#include "guess/guess.h"
#include "support/invariants.h"
#include "write/reports/report.h"

/* Out of order, with two rows for one unit, a missing value and a row that has no x. */
static const char TABLE[] = "p,s,layer,seed,v\n"
                            "A,b,1,7,30\nA,a,1,7,3\nB,a,0,8,100\nA,a,0,8,1\nA,a,1,8,\n"
                            "A,a,0,7,2\nA,a,0,7,4\nA,a,,7,9\n";
static const char OPTIONS[] = "x=layer\ny=v\nseries=s\npanel=p\nunit=seed";

/* A point for each row, with its unit as a channel. */
static Curves list_rows(Run *run, const PanelRows *rows) {
    Curves curves = {0};
    for (const RowGroup *group = rows->groups; group < rows->groups + rows->count; group++) {
        DataPoint *points = NEW_ARRAY(run, DataPoint, group->rows.count);
        double *units = NEW_ARRAY(run, double, group->rows.count);
        for (size_t i = 0; i < group->rows.count; i++) {
            const Row row = row_set_at(group->rows, i);
            units[i] = rows->units ? codes_at(rows->units, row) : 0;
            points[i] = (DataPoint){group->x, 1, rows->y[row], NAN, NAN, &units[i]};
        }
        PUSH(run, curves, (Curve){group->panel, group->series, points, group->rows.count, "unit"});
    }
    return curves;
}

static const char *curves_as_text(Run *run, const Curves *curves) {
    Strings words = {0};
    for (const Curve *curve = curves->items; curve < curves->items + curves->count; curve++)
        for (const DataPoint *point = curve->points; point < curve->points + curve->count; point++)
            PUSH(run, words,
                 str_format(run, "s%zu,x%g,u%g=%g", curve->series, point->x,
                            point_channel(curve, point, "unit"), point->y));
    return strings_join(run, &words, " ");
}

static const char *describe_rows(Run *run, const StatOptions *options, MarkWords words) {
    return str_format(run, "%s show each %s", words.y, options->unit);
}

static const Stat ROWS = {.compute = list_rows, .describe = describe_rows};

/* The stages from guessing on, with that stat and move under the line kind's mark. */
static const Chart *chart_with(Run *run, const char *options, const Stat *stat, const Move *move) {
    const Spec spec = spec_from_lines(run, options);
    const Table *table = table_from_text(run, slice_of(TABLE), NULL);
    const Guesses guesses = infer_guesses(run, &spec, table);
    const Inference guess = infer_figure(run, &guesses);
    const Transformed rows = transform_rows(run, &guess.mapping, &guess.settings->transform);
    Overlay *overlays = NEW_ARRAY(run, Overlay, 2);
    overlays[0] =
        (Overlay){stat, move ? move : guess.kind->overlays[0].move, kind_mark(guess.kind)};
    Kind *kind = NEW(run, Kind);
    kind->overlays = overlays;
    check_rows(run, kind, &guess.settings->panel.stat, table, &rows);
    return chart_summarise(run, kind, guess.spec, &guess.settings->chart, &rows);
}

static void a_stat_sees_its_panels_rows_with_their_units(Run *run) {
    const Chart *chart = chart_with(run, OPTIONS, &ROWS, NULL);
    assert_string_equal(curves_as_text(run, chart->panels.items[0].curves),
                        "s0,x1,u0=30 s1,x0,u1=1 s1,x0,u0=3 s1,x1,u0=3 s1,x1,u1=nan");
    assert_string_equal(curves_as_text(run, chart->panels.items[1].curves), "s1,x0,u1=100");
}

static void a_stat_that_keeps_its_rows_averages_only_by_unit(Run *run) {
    for (int by_unit = 0; by_unit < 2; by_unit++) {
        run->messages.count = 0;
        chart_with(run,
                   str_format(run, "x=layer\ny=v\nseries=none\n%s", by_unit ? "unit=seed" : ""),
                   &ROWS, NULL);
        int warnings = 0;
        for (size_t i = 0; i < run->messages.count; i++)
            warnings += str_starts(run->messages.items[i].text, "each point averages over");
        assert_int_equal(warnings, by_unit);
    }
}

static Curves keep_first(Run *run, ChartCurves chart) {
    (void)run;
    return (Curves){chart.curves->items, 1, 1};
}

static const char *describe_first(Run *run, const StatOptions *options) {
    (void)run;
    (void)options;
    return "of the first series";
}

static void a_move_comes_before_the_axes_and_has_its_say(Run *run) {
    const Chart *chart =
        chart_with(run, OPTIONS, &ROWS, &(Move){keep_first, .describe = describe_first});
    assert_close(chart->panels.items[0].ranges.values.least, 30, 0);
    const Figure figure = {.charts = {&chart, 1, 1}, .styles = &(ChartStyle){0}};
    assert_string_equal(
        figure_describe(run, &figure),
        "Lines show each seed, of the first series; n = 1 per line, counting each seed once.");
}

static void series_dodge_only_where_two_meet(Run *run) {
    static const struct {
        const char *table;
        size_t lanes;
    } cases[] = {{"p,s,g,v\nA,a,x,1\nA,b,y,1\nB,c,z,1\n", 0},
                 {"p,s,g,v\nA,a,x,1\nA,b,y,1\nB,c,x,1\n", 0},
                 {"p,s,g,v\nA,a,x,1\nA,b,x,1\nB,c,x,1\n", 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Figure *figure = figure_from_text(run, slice_of(cases[i].table),
                                                "kind=bar\nx=g\ny=v\nseries=s\npanel=p");
        const Chart *chart = figure->charts.items[0];
        assert_int_equal(chart->panels.items[0].curves[0].items[1].lanes, cases[i].lanes);
        assert_int_equal(chart->panels.items[1].curves[0].items[0].lanes, 0);
    }
}

static void traces_lie_between_the_bands_and_the_lines(Run *run) {
    const Scene scene = scene_from_text(run, slice_of("layer,seed,v\n0,0,1\n0,1,2\n1,0,2\n1,1,4\n"),
                                        "unit=seed\ntraces");
    const ItemList traces = scene_items(run, &scene, ROLE_TRACE, 0);
    assert_int_equal(traces.count, 2);
    assert_true(scene_items(run, &scene, ROLE_BAND, 0).items[0] < traces.items[0] &&
                traces.items[1] < scene_items(run, &scene, ROLE_DATA, 0).items[0]);
    assert_non_null(strstr(scene.description, "(Student's t), with a faint line for each seed;"));
}

static void a_panel_with_no_x_shares_the_caption(Run *run) {
    const Scene scene = scene_from_text(run, slice_of("p,layer,seed,v\nA,0,0,1\nB,,0,2\n"),
                                        "x=layer\ny=v\npanel=p\nunit=seed\ntraces");
    assert_true(str_starts(scene.description, "Lines show the mean, with a faint line"));
}

/* A misspelt name would leave the option without effect, or an option with nothing to obey it. */
static void pieces_and_the_option_table_agree(Run *run) {
    const Kind *kind;
    const Option *option;
    for (size_t i = 0; (kind = kind_at(i)); i++) {
        assert_true(kind_mark(kind)->encoding && kind_mark(kind)->noun && kind_mark(kind)->y_words);
        for (const Overlay *overlay = kind->overlays; overlay->stat; overlay++) {
            const char *const lists[] = {overlay->needs, overlay->stat->options,
                                         overlay->move->options, overlay->mark->options};
            for (size_t j = 0; j < COUNT_OF(lists); j++) {
                const Strings names = lists[j] ? str_split(run, lists[j], '|') : (Strings){0};
                for (size_t k = 0; k < names.count; k++)
                    assert_true((option = option_find(names.items[k])) && option->some_kinds);
            }
        }
    }
    for (size_t i = 0; (option = option_at(i)); i++) {
        size_t index = 0;
        while ((kind = kind_at(index)) && !kind_obeys(kind, option->name))
            index++;
        if (!kind)
            fail_msg("no kind obeys --%s", option->name);
    }
}

const TestCase OVERLAY_TESTS[] = {CASE(a_stat_sees_its_panels_rows_with_their_units),
                                  CASE(a_stat_that_keeps_its_rows_averages_only_by_unit),
                                  CASE(a_move_comes_before_the_axes_and_has_its_say),
                                  CASE(series_dodge_only_where_two_meet),
                                  CASE(traces_lie_between_the_bands_and_the_lines),
                                  CASE(a_panel_with_no_x_shares_the_caption),
                                  CASE(pieces_and_the_option_table_agree),
                                  {0}};
