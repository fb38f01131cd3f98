#include "layout/steps.h"

#include "base/number.h"

enum { COLOR_BAR_STEPS = 128 };

static const double FURTHEST_TITLE = 2.5; /* from its tick labels, in label sizes */

/* The lines of a second axis lie over the first one's bars. */
static void draw_marks(Scene *scene, const Layout *layout, const Plot *plot, Depth depth) {
    const Chart *chart = plot->chart;
    for (size_t i = 0; i < chart->overlays.count; i++) {
        const Overlay *overlay = &chart->overlays.items[i];
        const bool is_lifted = overlay->is_second && chart->encoding->filled;
        if ((is_lifted ? DEPTH_OVER : overlay->mark->depth) != depth)
            continue;
        const Frame frame = frame_for(scene, layout, plot, i);
        overlay->mark->draw(&frame);
    }
}

static void mark_infinities(Scene *scene, const Layout *layout, const Plot *plot) {
    const Chart *chart = plot->chart;
    for (size_t i = 0; panel_has_infinities(plot->panel) && i < chart->overlays.count; i++) {
        if (!overlay_shows_infinities(chart, i))
            continue;
        const Frame frame = frame_for(scene, layout, plot, i);
        draw_infinities(&frame);
    }
}

static void draw_headings(const Canvas *canvas, const Layout *layout, const Plot *plot,
                          const PlotLayout *placed) {
    const Theme *theme = &layout->plan->theme;
    const RowSpace *below = &layout->grid.rows[plot->last_row];
    const ColumnSpace *column = &layout->grid.columns[plot->column];
    const Rect area = placed->area;
    const Point middle = rect_at(area, 0.5, 0.5);
    const double gap = heading_gap(theme);
    const Point title = {middle.x, area.top - layout->grid.rows[plot->row].margin - gap},
                side = {area.right + layout->grid.columns[plot->last_column].second_axis + gap,
                        middle.y},
                caption = {middle.x, area.bottom + below->labels + below->axis_title + 1.5 * gap},
                letter = {area.left - space_left(column),
                          area.top - fmax(gap, placed->left.before)};
    draw_text(canvas, ROLE_HEADING, &placed->title, (Anchor){title, 0.5, 1, 0}, theme->ink);
    draw_text(canvas, ROLE_HEADING, &placed->side_title, (Anchor){side, 0.5, 1, -M_PI / 2},
              theme->ink);
    draw_text(canvas, ROLE_HEADING, &placed->caption, (Anchor){caption, 0.5, 0, 0}, theme->ink);
    draw_text(canvas, ROLE_HEADING, &placed->letter, (Anchor){letter, 0, 1, 0}, theme->ink);
}

/* Titles line up across panels, unless a neighbour's long labels would pull one far away. */
static double title_offset(const Theme *theme, const AxisLayout *axis, double reserved) {
    const double slack = reserved - axis->depth;
    return (slack > 0 && slack < FURTHEST_TITLE * theme->label_size ? reserved : axis->depth) +
           heading_gap(theme);
}

static void draw_plot(const Canvas *page, const Layout *layout, const Plot *plot,
                      const Backdrop *backdrop) {
    const PlotLayout *placed = &layout->plots[plot->index];
    const Theme *theme = &layout->plan->theme;
    const Canvas canvas = {page->run, page->scene, plot->index, .series = NO_INDEX};
    const Rect area = placed->area;
    draw_rect(&canvas, ROLE_PANEL, area, (Paint){0});
    draw_marks(page->scene, layout, plot, DEPTH_BACKGROUND);
    axis_draw_grid(&canvas, &placed->bottom, area);
    axis_draw_grid(&canvas, &placed->left, area);
    callouts_draw_under(backdrop, &plot->callouts);
    for (Depth depth = DEPTH_BAND; depth <= DEPTH_OVER; depth++)
        draw_marks(page->scene, layout, plot, depth);
    mark_infinities(page->scene, layout, plot);
    /* Each line runs half its width further, to meet a tick at its end squarely. */
    const double half = theme->axis_width / 2;
    const Point spine[] = {
        {area.left, area.top - half}, {area.left, area.bottom}, {area.right + half, area.bottom}};
    const Pen pen = {theme->ink, .width = theme->axis_width};
    if (plot->chart->encoding->boxed)
        draw_rect(&canvas, ROLE_AXIS, area, (Paint){.pen = pen});
    else
        draw_line(&canvas, ROLE_AXIS, spine, COUNT_OF(spine), pen);
    const double below = placed->hangs ? 0 : layout->grid.rows[plot->last_row].labels;
    axis_draw(&canvas, &placed->bottom, area, title_offset(theme, &placed->bottom, below));
    axis_draw(&canvas, &placed->left, area,
              title_offset(theme, &placed->left, layout->grid.columns[plot->column].labels));
    if (plot->chart->second) {
        draw_segment(&canvas, ROLE_AXIS, (Point){area.right, area.top - half}, rect_at(area, 1, 1),
                     pen);
        axis_draw(&canvas, &placed->right, area, placed->right.depth + heading_gap(theme));
    }
    draw_headings(&canvas, layout, plot, placed);
}

/* Strips rather than an image, to keep the page vector. Each reaches under the next: no seams. */
static void draw_color_bar(const Canvas *canvas, const Theme *theme, const ColorScale *colors,
                           const RegionLayout *placed) {
    const Rect bar = placed->color_bar;
    const Point top = {rect_at(bar, 0.5, 0).x,
                       bar.top - (colors->has_higher ? placed->color_tip : 0)},
                bottom = {top.x, bar.bottom + (colors->has_lower ? placed->color_tip : 0)};
    /* Each pointed end reaches to the middle, under the strips. */
    const Point outline[] = {rect_at(bar, 0, 0.5), rect_at(bar, 0, 0), top,    rect_at(bar, 1, 0),
                             rect_at(bar, 1, 0.5), rect_at(bar, 1, 1), bottom, rect_at(bar, 0, 1),
                             rect_at(bar, 0, 0.5)};
    if (colors->has_higher)
        draw_polygon(canvas, ROLE_COLOR_BAR, outline, 5,
                     (Paint){.fill = color_scale_at(colors, colors->scale.high)});
    if (colors->has_lower)
        draw_polygon(canvas, ROLE_COLOR_BAR, outline + 4, 5,
                     (Paint){.fill = color_scale_at(colors, colors->scale.low)});
    for (int step = 0; step < COLOR_BAR_STEPS; step++) {
        const double from = (double)step / COLOR_BAR_STEPS,
                     to = fmin((step + 3.0) / COLOR_BAR_STEPS, 1);
        const Color color =
            color_scale_at(colors, scale_value_at(&colors->scale, (step + 0.5) / COLOR_BAR_STEPS));
        draw_rect(canvas, ROLE_COLOR_BAR,
                  rect_between(rect_at(bar, 0, 1 - from), rect_at(bar, 1, 1 - to)),
                  (Paint){.fill = color});
    }
    const Paint edge = {.pen = {theme->ink, .width = theme->axis_width}};
    if (colors->has_lower || colors->has_higher)
        draw_polygon(canvas, ROLE_COLOR_BAR, outline, COUNT_OF(outline) - 1, edge);
    else
        draw_rect(canvas, ROLE_COLOR_BAR, bar, edge);
    axis_draw(canvas, &placed->color_axis, bar, placed->color_axis.depth + heading_gap(theme));
}

static void draw_region(const Canvas *page, const Layout *layout, const Region *region,
                        const RegionLayout *placed) {
    const Theme *theme = &layout->plan->theme;
    const RowSpace *row = &layout->grid.rows[region->row];
    const Point at = {rect_at(placed->area, 0.5, 0).x,
                      row->top - fmax(row->title, row->top_overhang) - heading_gap(theme)};
    draw_text(page, ROLE_HEADING, &placed->heading, (Anchor){at, 0.5, 1, 0}, theme->ink);
    if (region->colors)
        draw_color_bar(page, theme, region->colors, placed);
}

static bool compose_plot(const Canvas *page, const Layout *layout, const Plot *plot, Flaws *flaws) {
    const Backdrop backdrop = backdrop_for(page->scene, layout, plot, 0);
    const Overshoot over = plot_overshoot(layout, plot);
    const Limits *limits = &plot->value.options->limits;
    /* Unless a limit leaves no choice, stars must not sink into the labels of --values. */
    const bool sinks =
        ((over.above > 0.1 && !limits->has_high) || (over.below > 0.1 && !limits->has_low)) &&
        value_labels_room(&backdrop) > 0;
    if (over.cannot_fit || sinks || value_labels_overshoot(&backdrop).cannot_fit)
        return false;
    flaws->has_sunken_marks |= fmax(over.above, over.below) > layout->plan->theme.label_size / 2;
    draw_plot(page, layout, plot, &backdrop);
    for (Margin margin = MARGIN_RIGHT; margin < MARGIN_COUNT; margin++)
        margin_labels_draw(&backdrop, &layout->plots[plot->index].margins[margin]);
    return value_labels_draw(&backdrop, &flaws->unlabelled_bars) &&
           callouts_draw_over(&backdrop, &plot->callouts, &flaws->hiding[plot->index]);
}

static void mark_peaks(Scene *scene, const Layout *layout, const Plot *plot, size_t overlay,
                       Flaws *flaws) {
    const Backdrop backdrop = backdrop_for(scene, layout, plot, overlay);
    flaws->crowded_peaks +=
        callouts_draw_peaks(&backdrop, &plot->callouts, &flaws->hiding[plot->index]);
}

bool compose_scene(const Layout *layout, Scene *scene, Flaws *flaws) {
    const PagePlan *plan = layout->plan;
    *flaws =
        (Flaws){.is_covered = NEW_ARRAY(layout->typesetter->run, bool, plan->plots.count),
                .hiding = NEW_ARRAY(layout->typesetter->run, CalloutPlaces, plan->plots.count)};
    *scene = (Scene){
        .width = plan->width, .height = layout->height, .transparent = plan->options->transparent};
    const Canvas page = {layout->typesetter->run, scene, NO_INDEX, .series = NO_INDEX};
    const Rect panels = grid_area(&layout->grid, 0, 0, 0, plan->columns.count - 1);
    const double half = layout->title.width / 2 + plan->theme.margin;
    const Point top = {number_clamp(rect_at(panels, 0.5, 0).x, half, plan->width - half),
                       plan->theme.margin};
    draw_text(&page, ROLE_HEADING, &layout->title, (Anchor){top, 0.5, 0, 0}, plan->theme.ink);
    FOR_EACH(const Plot, plot, plan->plots)
        if (!compose_plot(&page, layout, plot, flaws))
            return false;
    for (size_t i = 0; i < plan->regions.count; i++)
        draw_region(&page, layout, &plan->regions.items[i], &layout->regions[i]);
    for (size_t i = 0; i < plan->legends.count; i++) {
        if (plan->legends.items[i].place != LEGEND_INSIDE)
            legend_draw(&page, &layout->legends[i]);
        else if (!legend_draw_inside(&page, layout, &plan->legends.items[i], flaws))
            return false;
    }
    /* Last, since theirs are the only labels that may be left out. */
    FOR_EACH(const Plot, plot, plan->plots) {
        mark_peaks(scene, layout, plot, 0, flaws);
        if (plot->chart->second)
            mark_peaks(scene, layout, plot, plot->chart->second, flaws);
    }
    return true;
}
