/* The overview's page: numbered figures in a grid that has the shape of a laptop's screen. */
#include "layout/sheet.h"

#include "layout/steps.h"

/* In points. A figure is laid out at least this large, and then scaled to its cell. */
static const double FIGURE_WIDTH = 276, FIGURE_HEIGHT = 190, CELL_WIDTH = 290, CELL_HEIGHT = 233;
static const double HEADING = 36, GAP = 12, PADDING = 7, TITLE_SIZE = 10.5, NUMBER_SIZE = 14,
                    BADGE = 22;

static size_t columns_for(size_t count) {
    if (count <= 4)
        return size_min(count, 2);
    return count <= 9 ? 3 : 4;
}

Sheet sheet_create(const PageOptions *options, size_t count) {
    const size_t columns = columns_for(count), rows = (count + columns - 1) / columns;
    return (Sheet){{GAP + (double)columns * (CELL_WIDTH + GAP),
                    GAP + (double)rows * (CELL_HEIGHT + GAP), options->transparent, "Overview"},
                   theme_for(options),
                   columns,
                   0};
}

Scene lay_out_small(Run *run, const Measurer *measurer, const Figure *figure) {
    static const double sizes[] = {1, 1.25, 1.6, 2, 2.6, 3.4};
    Attempt attempt = {measurer, figure, figure->pages.items, .flaws = {0}};
    const double least = sqrt((double)figure->charts.items[0]->panels.count) / 1.8;
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (sizes[i] >= least &&
            attempt_size(run, &attempt, sizes[i] * FIGURE_WIDTH, sizes[i] * FIGURE_HEIGHT))
            return attempt.scene;
    return attempt_size(run, &attempt, sizes[COUNT_OF(sizes) - 1] * FIGURE_WIDTH, 0) ? attempt.scene
                                                                                     : (Scene){0};
}

static void add_heading(const Canvas *canvas, const Measurer *measurer, const Sheet *sheet,
                        Point corner, const char *title) {
    Run *run = canvas->run;
    const Rect badge = {corner.x, corner.y, corner.x + BADGE, corner.y + BADGE};
    const Label number = label_bold(run, label_literal(run, str_format(run, "%zu", sheet->count))),
                words = label_literal(run, title);
    const TextBlock digits = typeset(run, measurer, &number, (TextStyle){NUMBER_SIZE, 0, 0});
    TextStyle style = {TITLE_SIZE, FIGURE_WIDTH - BADGE - PADDING, 0};
    TextBlock block = typeset(run, measurer, &words, style);
    while (block.height > HEADING - PADDING) {
        style.size *= 0.9;
        block = typeset(run, measurer, &words, style);
    }
    draw_rect(canvas, ROLE_BACKDROP, badge, (Paint){.fill = sheet->theme.ink});
    draw_text(canvas, ROLE_HEADING, &digits, (Anchor){rect_at(badge, 0.5, 0.5), 0.5, 0.5, 0},
              COLOR_WHITE);
    draw_text(canvas, ROLE_HEADING, &block,
              (Anchor){{badge.right + PADDING, corner.y + BADGE / 2}, 0, 0.5, 0}, sheet->theme.ink);
}

void sheet_add(Run *run, const Measurer *measurer, Sheet *sheet, const char *title,
               const Scene *figure) {
    const size_t column = sheet->count % sheet->columns, row = sheet->count / sheet->columns;
    const Point corner = {GAP + (double)column * (CELL_WIDTH + GAP),
                          GAP + (double)row * (CELL_HEIGHT + GAP)};
    const Canvas canvas = {run, &sheet->scene, NO_INDEX, NO_INDEX, .clipped = false};
    sheet->count++;
    draw_rect(&canvas, ROLE_BACKDROP,
              (Rect){corner.x, corner.y, corner.x + CELL_WIDTH, corner.y + CELL_HEIGHT},
              (Paint){.pen = {color_from_hex(0xD0D0D0), .width = 0.6}});
    add_heading(&canvas, measurer, sheet, (Point){corner.x + PADDING, corner.y + PADDING},
                figure->items.count ? title
                                    : str_format(run, "%s (too large to show here)", title));
    if (!figure->items.count)
        return;
    const double scale = fmin(FIGURE_WIDTH / figure->width, FIGURE_HEIGHT / figure->height);
    scene_paste(run, &sheet->scene, figure,
                (Point){corner.x + (CELL_WIDTH - scale * figure->width) / 2, corner.y + HEADING},
                scale);
}
