/* Gives each series its colour, dash and marker. */
#include "chart/figure/styles.h"

#include "table/names.h"

enum { FEW_DASHES = 4, OVERALL_COLOR = 0x111111 };

static const double OVERALL_WIDTH = 2.2; /* in points */

/* What was handed out so far, so that a value looks the same in every part of a figure. */
typedef struct {
    Strings colors, dashes, markers; /* the values that each was given to, in order */
    Strings labels;
    ARRAY(SeriesStyle) styles; /* one for each of `labels` */
} StylesInUse;

/* By default the dash follows the first of several series columns, if it has few values. */
static const Column *dash_column(Run *run, const Chart *chart, bool splits_keys) {
    const Mapping *points = &chart->points;
    if (points->dash || points->series.count < (points->shade ? 1U : 2U) ||
        (chart->encoding->filled && !points->color && !splits_keys))
        return points->dash;
    const size_t most = points->color || points->shade ? DASH_COUNT : FEW_DASHES;
    FOR_EACH(const Column *const, column, points->series)
        if (*column != points->color && *column != points->marker)
            return levels_of(run, chart, *column).count <= most ? *column : NULL;
    return NULL;
}

bool styles_equal(const SeriesStyle *a, const SeriesStyle *b) {
    return a->dash == b->dash && a->marker == b->marker && a->width == b->width &&
           color_to_hex(a->color) == color_to_hex(b->color);
}

static bool is_taken(const StylesInUse *in_use, const SeriesStyle *style) {
    FOR_EACH(const SeriesStyle, other, in_use->styles)
        if (styles_equal(other, style))
            return true;
    return false;
}

/* Changes the dash, then the marker, and at last the shade, until no other series has the style. */
static SeriesStyle made_distinct(const StylesInUse *in_use, SeriesStyle wanted, size_t dashes,
                                 size_t markers) {
    SeriesStyle style = wanted;
    for (size_t step = 1; is_taken(in_use, &style); step++) {
        const size_t shade = step / (dashes * markers);
        style.dash = (Dash)((wanted.dash + step % dashes) % DASH_COUNT);
        style.marker = (Marker)((wanted.marker + step / dashes % markers) % MARKER_COUNT);
        /* Steps of the golden ratio never repeat a shade. */
        const double share = 0.25 + 0.45 * fmod((double)shade * 0.618034, 1);
        const Color plain = shade % 2 ? COLOR_WHITE : COLOR_BLACK,
                    toward = shade > 40 ? color_from_hex((uint32_t)hash_mix(shade)) : plain;
        style.color = shade ? color_mix(wanted.color, toward, share) : wanted.color;
    }
    return style;
}

typedef struct {
    Palette palette;
    StyleColumn color, dash, marker;
    const ColorScale *ramp; /* where --color is one */
    size_t inherited;       /* the styles in use that other parts gave out */
} Scheme;

static Marker nth_marker(size_t index) {
    return (Marker)(1 + index % (MARKER_COUNT - 1));
}

static SeriesStyle usual_style(Run *run, const Chart *chart, const Scheme *scheme,
                               const Series *series, StylesInUse *in_use) {
    const char *name = label_identity(chart, &series->label);
    const size_t index = scheme->color.indexes ? style_index(&scheme->color, series->point)
                                               : claim_index(run, &in_use->colors, name);
    SeriesStyle style = {.color = nth_color(&scheme->palette, index, in_use->colors.count)};
    if (chart->points.shade)
        style.color = color_from_hex(NEUTRAL_COLOR);
    else if (scheme->ramp)
        style.color =
            ramp_color(scheme->ramp, column_cell(chart->points.color, series->point).number);
    const bool is_grey_line =
        scheme->palette.kind == PALETTE_GREYS && !chart->encoding->filled && !scheme->ramp;
    if (scheme->dash.indexes || is_grey_line) {
        const size_t look =
            scheme->dash.indexes ? style_index(&scheme->dash, series->point) : index;
        style.dash = (Dash)(look % DASH_COUNT);
        style.marker = chart->encoding->dotted ? nth_marker(look) : MARKER_NONE;
    } else if (chart->encoding->dotted) {
        style.marker = MARKER_CIRCLE;
    }
    /* Greys alone are hard to match to a legend, and here the dash is spoken for. */
    if (scheme->dash.indexes && is_grey_line && !chart->encoding->dotted &&
        chart->panel_options->mark.markers != SWITCH_OFF)
        style.marker = nth_marker(index);
    if (scheme->marker.indexes)
        style.marker = nth_marker(style_index(&scheme->marker, series->point));
    return style;
}

/* A measure that has its panel to itself is named by the axis, and needs no colour. */
static bool is_alone(const Chart *chart, const Series *series) {
    return chart->points.quantity && label_is_empty(&series->label) && !chart->second;
}

/* For one that no value of a column names. */
static SeriesStyle plain_style(const Chart *chart, const Scheme *scheme, const Series *series,
                               const StylesInUse *in_use) {
    const Color neutral = color_from_hex(NEUTRAL_COLOR);
    if (series->is_overall)
        return (SeriesStyle){color_from_hex(OVERALL_COLOR), .width = OVERALL_WIDTH};
    if (is_alone(chart, series) && chart->encoding->filled)
        return (SeriesStyle){.color = color_mix(neutral, COLOR_WHITE, 0.45)};
    if (is_alone(chart, series) || chart->points.shade)
        return (SeriesStyle){.color = neutral};
    return (SeriesStyle){.color = spare_color(&scheme->palette, in_use->colors.count, 0, 1)};
}

static SeriesStyle series_style(Run *run, const Chart *chart, const Scheme *scheme,
                                const Series *series, StylesInUse *in_use) {
    const StyleRule rule = style_rule_for(run, chart, series);
    if (!chart->points.series.count || series->is_overall || is_alone(chart, series))
        return style_under(plain_style(chart, scheme, series, in_use), &rule);
    const char *name = label_identity(chart, &series->label);
    const size_t known = strings_find(&(Strings){in_use->labels.items, scheme->inherited, 0}, name);
    if (known < scheme->inherited)
        return style_under(in_use->styles.items[known], &rule);
    SeriesStyle style = style_under(usual_style(run, chart, scheme, series, in_use), &rule);
    if (scheme->ramp)
        return style;
    /* What the user set in full is meant, even for two series. */
    const bool keeps_dash = scheme->dash.indexes || rule.has_dash || chart->encoding->dotted,
               keeps_marker = scheme->marker.indexes || rule.has_marker || chart->encoding->filled;
    if (!rule.has_color || !rule.has_dash)
        style = made_distinct(in_use, style, keeps_dash ? 1 : DASH_COUNT,
                              keeps_marker ? 1 : MARKER_COUNT);
    PUSH(run, in_use->labels, name);
    PUSH(run, in_use->styles, style);
    return style;
}

/* A few boxes get a colour each. On bars, layers, tokens, ranks or many names it means nothing. */
static SeriesStyle *category_styles(Run *run, const Chart *chart, Palette palette,
                                    const StylesInUse *in_use) {
    const Categories *categories = chart->categories;
    const Ordering *ordering = ordering_for(chart->options, chart->points.x);
    const bool is_plain =
        !chart->options->palette.count &&
        (categories->count > palette.count || (chart->mark->from_zero && !ordering) ||
         name_is_layer(chart->points.x->name) || chart->ranking.count ||
         (categories->numbers && (!categories->ordered || categories->count > FEW_NUMBERS)));
    const StyleRule for_all = style_rule_for(run, chart, &chart->series.items[0]);
    SeriesStyle *styles = NEW_ARRAY(run, SeriesStyle, categories->count);
    Strings holders = {0};
    if (ordering)
        claim_in_order(run, chart, chart->points.x,
                       &(Levels){categories->count, .rows = chart->x_levels.rows},
                       categories->names, &holders);
    for (size_t i = 0; !is_plain && i < categories->count; i++)
        claim_index(run, &holders, categories->names[i]);
    for (size_t i = 0; i < categories->count; i++) {
        styles[i].color =
            is_plain ? spare_color(&palette, in_use->colors.count, 0, 1)
                     : spare_color(&palette, in_use->colors.count,
                                   strings_find(&holders, categories->names[i]), holders.count);
        for (size_t j = 0; j < in_use->labels.count; j++)
            if (str_equal(in_use->labels.items[j], label_source(&categories->labels[i])))
                styles[i].color = in_use->styles.items[j].color;
        styles[i] = style_under(styles[i], &for_all);
        FOR_EACH(const StyleRule, rule, chart->options->style)
            if (style_matches_category(categories, i, rule->match))
                styles[i] = style_under(styles[i], rule);
    }
    return styles;
}

/* A few layers out of many, or a few reduced curves, each of which is a whole experiment. */
static bool is_sparse(const Chart *chart) {
    const bool reduces = chart->panel_options->stat.reduces;
    bool skips = reduces;
    if (chart->categories || stat_keeps_rows(chart->stat) ||
        !(reduces || name_is_layer(chart->points.x->name)) || chart_most_points(chart) > FEW_POINTS)
        return false;
    FOR_EACH(const Panel, panel, chart->panels)
        FOR_EACH(const Curve, curve, panel->curves[0])
            skips |= curve->points[curve->count - 1].x - curve->points[0].x >= (double)curve->count;
    return skips;
}

/* Only where nothing else is drawn at the points, which would then miss them. */
static bool sets_series_aside(Run *run, const Chart *chart) {
    static const char at_points[] = "values|text|peak|test|pvalue|fill-between|traces|horizontal";
    return chart->kind->choice == KIND_line && chart->has_bands && chart->series.count > 1 &&
           chart->panel_options->mark.band_style == BAND_STYLE_BARS &&
           chart_most_points(chart) <= FEW_POINTS && !spec_turns_on(run, chart->spec, at_points) &&
           !spec_overrides(chart->spec, NULL, at_points);
}

static void note_lines(const Curves *curves, SeriesStyle *styles) {
    FOR_EACH(const Curve, curve, *curves) {
        size_t filled = 0;
        for (size_t i = 0; i < curve->count && filled < 2; i++)
            filled += curve->points[i].count > 0;
        styles[curve->series].is_lone_point &= filled < 2;
    }
}

/* A series is a lone point unless some curve of it has two. */
static void find_lone_points(const Chart *chart, SeriesStyle *styles) {
    for (size_t i = 0; i < chart->series.count; i++)
        styles[i].is_lone_point = true;
    FOR_EACH(const Panel, panel, chart->panels) {
        note_lines(&panel->curves[0], styles);
        note_lines(&panel->curves[chart->second], styles);
    }
}

/* The colour bar explains a ramp's column, so the legend is left with the others. */
static ColumnList legend_columns(Run *run, const Chart *chart, const Scheme *scheme) {
    ColumnList columns = {0};
    for (size_t i = 0; i < chart->points.series.count; i++)
        if (!scheme->ramp || chart->points.series.items[i] != chart->points.color)
            PUSH(run, columns, chart->points.series.items[i]);
    /* Nor does it repeat the x axis. */
    if (columns.count == 1 && chart->encoding->filled &&
        str_equal(columns.items[0]->name, chart->points.x->name))
        columns.count = 0;
    return columns;
}

/* For a split legend, the colour follows the one column that neither dash nor marker does. */
static const Column *color_column(Run *run, const Chart *chart, bool splits_keys) {
    const Mapping *points = &chart->points;
    ColumnList free = {0};
    for (size_t i = 0; splits_keys && !points->color && i < points->series.count; i++)
        if (points->series.items[i] != dash_column(run, chart, true) &&
            points->series.items[i] != points->marker)
            PUSH(run, free, points->series.items[i]);
    return free.count == 1 && points->series.count > 1 ? free.items[0] : points->color;
}

static void color_series(Run *run, const Figure *figure, size_t part, StylesInUse *in_use,
                         ChartStyle *style) {
    const Chart *chart = figure->charts.items[part];
    const bool splits_keys = chart->options->legend.keys == KEYS_SPLIT;
    Scheme scheme = {
        .color = style_column(run, chart, color_column(run, chart, splits_keys), &in_use->colors),
        .dash = style_column(run, chart, dash_column(run, chart, splits_keys), &in_use->dashes),
        .marker = style_column(run, chart, chart->points.marker, &in_use->markers),
        .inherited = in_use->labels.count};
    if (chart->points.shade)
        scheme.ramp = ramp_for_rows(run, chart);
    else if (chart->points.color && scheme.color.levels.numeric &&
             scheme.color.levels.count > FEW_NUMBERS)
        scheme.ramp = ramp_for_series(run, &figure->charts, chart, scheme.color.levels.count);
    if (!scheme.color.indexes)
        claim_for_series(run, chart, &in_use->colors);
    scheme.palette = palette_without_reserved(
        run, chart_palette(run, chart), &chart->options->style,
        size_max(in_use->colors.count, styles_by_category(chart) ? chart->categories->count : 1));
    for (size_t i = 0; i < chart->series.count; i++)
        style->series[i] = series_style(run, chart, &scheme, &chart->series.items[i], in_use);
    find_lone_points(chart, style->series);
    if (styles_by_category(chart))
        style->categories = category_styles(run, chart, scheme.palette, in_use);
    style->colors = scheme.ramp;
    style->color_subject = SUBJECT_COLOR_COLUMN;
    style->legend_columns = legend_columns(run, chart, &scheme);
}

static ChartStyle chart_style(Run *run, const Figure *figure, size_t part, StylesInUse *in_use) {
    const Chart *chart = figure->charts.items[part];
    ChartStyle style = {.series = NEW_ARRAY(run, SeriesStyle, chart->series.count),
                        .series_count = chart->series.count,
                        .gaps = gaps_between(run, chart),
                        .has_bands = chart->has_bands,
                        .named_positions = chart->categories && !chart->categories->ordered &&
                                           !chart->categories->numbers,
                        .labels_points = chart_labels_marks(chart, chart->panel_options),
                        .is_sparse = is_sparse(chart),
                        .sets_aside = sets_series_aside(run, chart),
                        .color_subject = chart->encoding->color};
    if (style.color_subject == SUBJECT_SERIES)
        color_series(run, figure, part, in_use, &style);
    else
        style.colors = ramp_for_values(run, figure, chart, 0, chart->panels.count);
    return style;
}

const ChartStyle *styles_assign(Run *run, const Figure *figure) {
    const Charts *charts = &figure->charts;
    ChartStyle *styles = NEW_ARRAY(run, ChartStyle, charts->count);
    StylesInUse in_use = {0};
    /* Series choose first, so that the other marks can keep clear of their colours. */
    for (size_t i = 0; i < charts->count; i++)
        if (charts->items[i]->points.series.count)
            styles[i] = chart_style(run, figure, i, &in_use);
    for (size_t i = 0; i < charts->count; i++)
        if (!charts->items[i]->points.series.count)
            styles[i] = chart_style(run, figure, i, &in_use);
    return styles;
}
