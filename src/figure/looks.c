#include "figure/looks.h"

#include "figure/naming.h"
#include "figure/ramps.h"
#include "table/names.h"

enum { FEW_DASHES = 4, FEW_NUMBERS = 6 };

/* What was handed out so far, so that a value looks the same in every part of a figure. */
typedef struct {
    Strings colors, dashes, markers; /* the values that each was given to, in order */
    Strings labels;
    ARRAY(Look) looks; /* one for each of `labels` */
} Wardrobe;

static size_t claim_index(Run *run, Strings *holders, const char *value) {
    size_t index = 0;
    while (index < holders->count && !str_equal(holders->items[index], value))
        index++;
    if (index == holders->count)
        PUSH(run, *holders, value);
    return index;
}

/* Each point's place among the holders of a colour, dash or marker, by its value in `column`. */
typedef struct {
    Levels levels;
    size_t *indexes; /* per level; NULL if nothing follows a column */
} Channel;

static Channel channel_for(Run *run, const Chart *chart, const Column *column, Strings *holders) {
    if (!column)
        return (Channel){0};
    Channel channel = {levels_of(run, chart->settings, column, chart->points.table->rows), NULL};
    channel.indexes = NEW_ARRAY(run, size_t, channel.levels.count);
    for (size_t i = 0; i < channel.levels.count; i++) {
        const char *value = column_text(run, column, channel.levels.rows[i]),
                   *name = renamed(chart->settings, value);
        channel.indexes[i] = claim_index(run, holders, name ? name : value);
    }
    return channel;
}

static size_t channel_index(const Channel *channel, Row point) {
    return channel->indexes[channel->levels.of_row[point]];
}

/* By default the dash follows the first of several series columns, if it has few values. */
static const Column *dash_column(Run *run, const Chart *chart) {
    const Mapping *points = &chart->points;
    if (points->dash || points->series.count < 2 || (chart->mark->filled && !points->color))
        return points->dash;
    for (size_t i = 0; i < points->series.count; i++) {
        const Column *column = points->series.items[i];
        if (column != points->color && column != points->marker)
            return levels_of(run, chart->settings, column, points->table->rows).count <=
                           (points->color ? DASH_COUNT : FEW_DASHES)
                       ? column
                       : NULL;
    }
    return NULL;
}

static bool is_ramp(const Palette *palette) {
    return palette->kind == PALETTE_SEQUENTIAL || palette->kind == PALETTE_DIVERGING;
}

static Color nth_color(const Palette *palette, size_t index, size_t count) {
    if (!is_ramp(palette))
        return palette->colors[index % palette->count];
    const double place = count > 1 ? (double)index / (double)(count - 1) : 0.25;
    /* Viridis ends in a yellow, and a diverging ramp's middle in a white, too faint for a line. */
    if (palette->kind == PALETTE_SEQUENTIAL)
        return palette_ramp(palette, 0.88 * place);
    return palette_ramp(palette, place <= 0.5 ? 0.05 + 0.55 * place : 0.4 + 0.55 * place);
}

bool style_matches(Run *run, const Chart *chart, const Series *series, const char *match) {
    const ColumnList *columns = &chart->points.series;
    for (size_t i = 0; i < columns->count; i++)
        if (str_equal(column_text(run, columns->items[i], series->point), match))
            return true;
    return columns->count ? str_equal(series->original, match) ||
                                str_equal(label_source(&series->label), match)
                          : !*match || str_equal(match, chart->settings->y);
}

static void apply_rule(Look *look, const StyleRule *rule) {
    look->color = rule->has_color ? rule->color : look->color;
    look->dash = rule->has_dash ? rule->dash : look->dash;
    look->marker = rule->has_marker ? rule->marker : look->marker;
    look->width = rule->width > 0 ? rule->width : look->width;
}

/* All the rules for a series, as one. */
static StyleRule combined_rule(Run *run, const Chart *chart, const Series *series) {
    StyleRule all = {0};
    for (size_t i = 0; i < chart->settings->style.count; i++) {
        const StyleRule *rule = &chart->settings->style.items[i];
        if (!style_matches(run, chart, series, rule->match))
            continue;
        Look look = {all.color, all.dash, all.marker, all.width};
        apply_rule(&look, rule);
        all = (StyleRule){.has_color = all.has_color || rule->has_color,
                          .has_dash = all.has_dash || rule->has_dash,
                          .has_marker = all.has_marker || rule->has_marker,
                          .color = look.color,
                          .dash = look.dash,
                          .marker = look.marker,
                          .width = look.width};
    }
    return all;
}

bool looks_equal(const Look *a, const Look *b) {
    return a->dash == b->dash && a->marker == b->marker && a->width == b->width &&
           color_to_hex(a->color) == color_to_hex(b->color);
}

static bool is_taken(const Wardrobe *wardrobe, const Look *look) {
    for (size_t i = 0; i < wardrobe->looks.count; i++)
        if (looks_equal(&wardrobe->looks.items[i], look))
            return true;
    return false;
}

/* Changes the dash, then the marker, and at last the shade, until no other series has the look. */
static Look made_distinct(const Wardrobe *wardrobe, Look wanted, size_t dashes, size_t markers) {
    Look look = wanted;
    for (size_t step = 1; is_taken(wardrobe, &look); step++) {
        const size_t shade = step / (dashes * markers);
        look.dash = (Dash)((wanted.dash + step % dashes) % DASH_COUNT);
        look.marker = (Marker)((wanted.marker + step / dashes % markers) % MARKER_COUNT);
        /* Steps of the golden ratio never repeat a shade. */
        const double share = 0.25 + 0.45 * fmod((double)shade * 0.618034, 1);
        const Color toward = shade > 40  ? color_from_hex((uint32_t)hash_mix(shade))
                             : shade % 2 ? COLOR_WHITE
                                         : COLOR_BLACK;
        look.color = shade ? color_mix(wanted.color, toward, share) : wanted.color;
    }
    return look;
}

typedef struct {
    Palette palette;
    Channel color, dash, marker;
    size_t inherited; /* the wardrobe's looks that other parts gave out */
} Scheme;

/* For marks that the legend does not list, a colour that it does not use. */
static Color spare_color(const Palette *palette, const Wardrobe *wardrobe, size_t index,
                         size_t count) {
    const size_t taken = wardrobe->colors.count;
    if (!taken || (!is_ramp(palette) && taken + count <= palette->count))
        return nth_color(palette, taken + index, count);
    return count > 1 ? color_mix(nth_color(palette, index, count), COLOR_WHITE, 0.55)
                     : color_from_hex(NEUTRAL_COLOR);
}

static Look usual_look(Run *run, const Chart *chart, const Scheme *scheme, const Series *series,
                       Wardrobe *wardrobe) {
    const size_t index = scheme->color.indexes
                             ? channel_index(&scheme->color, series->point)
                             : claim_index(run, &wardrobe->colors, label_source(&series->label));
    Look look = {.color = nth_color(&scheme->palette, index, wardrobe->colors.count)};
    if (chart->ramp)
        look.color =
            ramp_color(chart->ramp, column_cell(chart->points.color, series->point).number);
    if (scheme->dash.indexes)
        look.dash = (Dash)(channel_index(&scheme->dash, series->point) % DASH_COUNT);
    else if (scheme->palette.kind == PALETTE_GREYS && !chart->mark->filled && !chart->ramp)
        look.dash = (Dash)(index % DASH_COUNT);
    /* Greys alone are hard to match to a legend, and here the dash is spoken for. */
    if (scheme->dash.indexes && scheme->palette.kind == PALETTE_GREYS && !chart->mark->filled &&
        !chart->ramp && chart->settings->markers != SWITCH_OFF)
        look.marker = (Marker)(1 + index % (MARKER_COUNT - 1));
    if (scheme->marker.indexes)
        look.marker =
            (Marker)(1 + channel_index(&scheme->marker, series->point) % (MARKER_COUNT - 1));
    return look;
}

static Look series_look(Run *run, const Chart *chart, const Scheme *scheme, const Series *series,
                        Wardrobe *wardrobe) {
    const StyleRule rule = combined_rule(run, chart, series);
    const bool is_named = chart->points.series.count > 0;
    size_t known = 0;
    while (known < scheme->inherited &&
           !str_equal(wardrobe->labels.items[known], label_source(&series->label)))
        known++;
    const bool is_new = known == scheme->inherited;
    Look look = !is_named ? (Look){.color = spare_color(&scheme->palette, wardrobe, 0, 1)}
                : is_new  ? usual_look(run, chart, scheme, series, wardrobe)
                          : wardrobe->looks.items[known];
    apply_rule(&look, &rule);
    if (!is_named || !is_new || chart->ramp)
        return look;
    /* What the user set in full is meant, even for two series. */
    if (!rule.has_color || !rule.has_dash)
        look = made_distinct(
            wardrobe, look, scheme->dash.indexes || rule.has_dash ? 1 : DASH_COUNT,
            scheme->marker.indexes || rule.has_marker || chart->mark->filled ? 1 : MARKER_COUNT);
    PUSH(run, wardrobe->labels, label_source(&series->label));
    PUSH(run, wardrobe->looks, look);
    return look;
}

/* Boxes or bars with no series: a colour for each x, from a ramp if they are many numbers. */
static Look *slot_looks(Run *run, const Chart *chart, Palette palette, const Wardrobe *wardrobe) {
    const Slots *slots = chart->slots;
    const bool has_own_ramp =
        !chart->settings->palette.count && slots->ordered && slots->count > palette.count;
    if (has_own_ramp)
        palette = palette_named(run, "viridis");
    const StyleRule for_all = combined_rule(run, chart, &chart->series.items[0]);
    Look *looks = NEW_ARRAY(run, Look, slots->count);
    for (size_t i = 0; i < slots->count; i++) {
        looks[i].color = has_own_ramp ? nth_color(&palette, i, slots->count)
                                      : spare_color(&palette, wardrobe, i, slots->count);
        for (size_t j = 0; j < wardrobe->labels.count; j++)
            if (str_equal(wardrobe->labels.items[j], label_source(&slots->labels[i])))
                looks[i].color = wardrobe->looks.items[j].color;
        apply_rule(&looks[i], &for_all);
        for (size_t j = 0; j < chart->settings->style.count; j++) {
            const StyleRule *rule = &chart->settings->style.items[j];
            if (str_equal(rule->match, slots->names[i]) ||
                str_equal(rule->match, label_source(&slots->labels[i])))
                apply_rule(&looks[i], rule);
        }
    }
    return looks;
}

/* Series stand side by side, unless no slot has two of them. */
static size_t count_lanes(Run *run, const Chart *chart) {
    const size_t points = chart->points.table->rows;
    if (!chart->mark->filled)
        return 1;
    return levels_cross(run, &chart->x_levels, &chart->series_levels, points).count ==
                   chart->x_levels.count
               ? 1
               : chart->series.count;
}

static Palette chart_palette(Run *run, const Chart *chart) {
    Palette palette =
        chart->settings->palette.count ? chart->settings->palette : palette_named(run, "tab10");
    /* Lines need dark greys to be seen, and fills pale ones to be told apart. */
    if (palette.kind == PALETTE_GREYS && chart->mark->filled) {
        static const Color fills[] = {
            {0.36, 0.36, 0.36, 1}, {0.62, 0.62, 0.62, 1}, {0.88, 0.88, 0.88, 1}};
        palette.colors = fills;
        palette.count = COUNT_OF(fills);
    }
    return palette;
}

static bool skips_layers(const Chart *chart) {
    bool skips = false;
    if (chart->slots || !name_is_layer(chart->points.x->name))
        return false;
    for (size_t i = 0; i < chart->panels.count; i++) {
        const Curves *curves = &chart->panels.items[i].curves;
        for (size_t j = 0; j < curves->count; j++) {
            const Curve *curve = &curves->items[j];
            if (curve->count > FEW_POINTS)
                return false;
            skips |= curve->points[curve->count - 1].x - curve->points[0].x >= (double)curve->count;
        }
    }
    return skips;
}

static void dress_chart(Run *run, const Charts *charts, Chart *chart, Wardrobe *wardrobe) {
    Styling *styling = &chart->styling;
    styling->series_count = chart->series.count;
    styling->lanes = count_lanes(run, chart);
    styling->lane_share = chart->mark->lane_share;
    styling->named_positions = chart->slots && !chart->slots->ordered;
    styling->skips_layers = skips_layers(chart);
    styling->looks = NEW_ARRAY(run, Look, chart->series.count);
    if (chart->mark->colors_values)
        return;
    Scheme scheme = {.palette = chart_palette(run, chart),
                     .color = channel_for(run, chart, chart->points.color, &wardrobe->colors),
                     .dash = channel_for(run, chart, dash_column(run, chart), &wardrobe->dashes),
                     .marker = channel_for(run, chart, chart->points.marker, &wardrobe->markers),
                     .inherited = wardrobe->labels.count};
    if (scheme.color.levels.numeric && scheme.color.levels.count > FEW_NUMBERS)
        chart->ramp = ramp_for_series(run, charts, chart, scheme.color.levels.count);
    for (size_t i = 0;
         i < chart->series.count && chart->points.series.count && !scheme.color.indexes; i++)
        claim_index(run, &wardrobe->colors, label_source(&chart->series.items[i].label));
    for (size_t i = 0; i < chart->series.count; i++)
        styling->looks[i] = series_look(run, chart, &scheme, &chart->series.items[i], wardrobe);
    if (chart->mark->filled && !chart->points.series.count)
        styling->slot_looks = slot_looks(run, chart, scheme.palette, wardrobe);
}

void looks_assign(Run *run, const Charts *charts) {
    Wardrobe wardrobe = {0};
    /* Series choose first, so that the other marks can keep clear of their colours. */
    for (size_t i = 0; i < charts->count; i++)
        if (charts->items[i]->points.series.count)
            dress_chart(run, charts, charts->items[i], &wardrobe);
    for (size_t i = 0; i < charts->count; i++)
        if (!charts->items[i]->points.series.count)
            dress_chart(run, charts, charts->items[i], &wardrobe);
}
