/* What stats, moves and kinds promise to each other. */
#include "unit/test.h"

#include "chart/chart.h"
#include "infer/infer.h"
#include "support/invariants.h"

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
            units[i] = codes_at(rows->units, row);
            points[i] = (DataPoint){group->x, 1, rows->y[row], NAN, NAN, &units[i]};
        }
        PUSH(run, curves, (Curve){.series = group->series, points, group->rows.count, "unit"});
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

static void a_stat_sees_its_panels_rows_with_their_units(Run *run) {
    const Spec spec = spec_from_lines(run, OPTIONS);
    const Inference guess = infer(run, &spec, table_from_text(run, slice_of(TABLE), NULL));
    const Transformed rows = transform_rows(run, &guess.mapping, &guess.settings->transform);
    Overlay overlays[2] = {guess.kind->overlays[0]};
    overlays[0].stat = &(Stat){.compute = list_rows};
    const Chart *chart =
        chart_summarise(run, &(Kind){"rows", overlays}, guess.spec, &guess.settings->chart, &rows);
    assert_string_equal(curves_as_text(run, chart->panels.items[0].curves),
                        "s0,x1,u0=30 s1,x0,u1=1 s1,x0,u0=3 s1,x1,u0=3 s1,x1,u1=nan");
    assert_string_equal(curves_as_text(run, chart->panels.items[1].curves), "s1,x0,u1=100");
}

static void series_dodge_only_where_two_meet(Run *run) {
    static const struct {
        const char *table;
        size_t lanes;
    } cases[] = {{"p,s,g,v\nA,a,x,1\nA,b,y,1\nB,c,z,1\n", 1},
                 {"p,s,g,v\nA,a,x,1\nA,b,y,1\nB,c,x,1\n", 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Figure *figure = figure_from_text(run, slice_of(cases[i].table),
                                                "kind=bar\nx=g\ny=v\nseries=s\npanel=p");
        const Chart *chart = figure->charts.items[0];
        assert_int_equal(chart->lanes, cases[i].lanes);
        assert_int_equal(chart->panels.items[1].curves[0].items[0].lane, cases[i].lanes - 1);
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
                                  CASE(series_dodge_only_where_two_meet),
                                  CASE(traces_lie_between_the_bands_and_the_lines),
                                  CASE(pieces_and_the_option_table_agree),
                                  {0}};
