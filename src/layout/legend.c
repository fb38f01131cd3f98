#include "layout/legend.h"

#include <math.h>

/* In tick sizes. */
static const double LINE_KEY = 2.2, FILLED_KEY = 1.4, KEY_HEIGHT = 0.8, KEY_GAP = 0.5,
                    COLUMN_GAP = 1.2, ROW_GAP = 0.2;

/* A key shows two whole periods of the longest dash, or it could pass for another. */
static double key_width(const Theme *theme, const Legend *source) {
    double width = FILLED_KEY * theme->tick_size;
    FOR_EACH(const LegendEntry, entry, source->entries) {
        const Encoding *encoding = entry->plot->chart->encoding;
        if ((encoding->filled || encoding->dotted) && !entry->is_second)
            continue;
        double lengths[MOST_DASH_LENGTHS], period = 0;
        const Pen pen = {.width = entry->style.width > 0 ? entry->style.width : theme->line_width,
                         .dash = entry->style.dash};
        for (size_t j = dash_lengths(pen, lengths); j-- > 0;)
            period += lengths[j];
        width = fmax(width, fmax(LINE_KEY * theme->tick_size, 2 * period));
    }
    return width;
}

static bool set_labels(const Typesetter *typesetter, const Legend *source, double width,
                       LegendLayout *legend) {
    const double size = typesetter->theme->tick_size;
    legend->labels = NEW_ARRAY(typesetter->run, TextBlock, source->entries.count);
    for (size_t i = 0; i < source->entries.count; i++) {
        legend->labels[i] = typeset(typesetter->run, typesetter->measurer,
                                    &source->entries.items[i].label, (TextStyle){size, width, 0});
        if (legend->labels[i].splits_words && width < 7 * size)
            return false;
    }
    return true;
}

/* Fills lines of `length` cells: columns, or rows. Each group of a split legend starts a new one,
 * unless all lie in one line or the columns are counted out. */
static void assign_cells(const Legend *source, size_t length, LegendLayout *legend) {
    const bool by_rows = source->options->order == FILLING_ROWS,
               parts_groups =
                   length < source->entries.count && (by_rows || !source->options->columns);
    legend->rows = legend->columns = 0;
    for (size_t i = 0, line = 0, place = 0; i < source->entries.count; i++, place++) {
        if (place == length ||
            (place > 0 && parts_groups && source->entries.items[i].starts_group)) {
            line++;
            place = 0;
        }
        legend->cells[i] = by_rows ? (LegendCell){line, place} : (LegendCell){place, line};
        legend->rows = size_max(legend->rows, legend->cells[i].row + 1);
        legend->columns = size_max(legend->columns, legend->cells[i].column + 1);
    }
}

/* The length of the lines that fill about so many rows, or so many columns. */
static size_t line_length(const Legend *source, size_t count, bool of_rows) {
    return of_rows == (source->options->order == FILLING_ROWS)
               ? (source->entries.count + count - 1) / count
               : count;
}

static void arrange(const Typesetter *typesetter, const Legend *source, size_t length, double room,
                    LegendLayout *legend) {
    const double size = typesetter->theme->tick_size;
    assign_cells(source, length, legend);
    const size_t rows = legend->rows;
    run_release(typesetter->run, legend->column_widths);
    run_release(typesetter->run, legend->row_heights);
    legend->column_widths = NEW_ARRAY(typesetter->run, double, legend->columns);
    legend->row_heights = NEW_ARRAY(typesetter->run, double, rows);
    for (size_t i = 0; i < source->entries.count; i++) {
        double *width = &legend->column_widths[legend->cells[i].column],
               *height = &legend->row_heights[legend->cells[i].row];
        *width = fmax(*width, legend->key_width + KEY_GAP * size + legend->labels[i].width);
        *height = fmax(*height, fmax(legend->labels[i].height, size));
    }
    legend->width = -COLUMN_GAP * size;
    legend->height = -ROW_GAP * size;
    for (size_t i = 0; i < legend->columns; i++)
        legend->width += legend->column_widths[i] + COLUMN_GAP * size;
    for (size_t i = 0; i < rows; i++)
        legend->height += legend->row_heights[i] + ROW_GAP * size;
    if (!legend->title.runs.count)
        return;
    const double led_width = legend->width + legend->title.width + COLUMN_GAP * size;
    legend->title_leads =
        rows <= 2 && legend->columns > 1 && legend->title.lines == 1 && led_width <= room;
    legend->width = legend->title_leads ? led_width : fmax(legend->width, legend->title.width);
    legend->height = legend->title_leads ? fmax(legend->height, legend->title.height)
                                         : legend->height + legend->title.height + ROW_GAP * size;
}

static bool begin(const Typesetter *typesetter, const Legend *source, double width,
                  LegendLayout *legend) {
    *legend = (LegendLayout){source,
                             .cells = NEW_ARRAY(typesetter->run, LegendCell, source->entries.count),
                             .key_width = key_width(typesetter->theme, source)};
    return set_within(typesetter, &source->title, typesetter->theme->tick_size, width,
                      &legend->title) &&
           set_labels(typesetter, source, 0, legend);
}

/* That many columns, with the labels wrapped to equal shares if they are too wide as they are. */
static bool fit_columns(const Typesetter *typesetter, const Legend *source, size_t columns,
                        double width, LegendLayout *legend) {
    const double size = typesetter->theme->tick_size;
    const size_t length = line_length(source, columns, false);
    set_labels(typesetter, source, 0, legend);
    arrange(typesetter, source, length, width, legend);
    if (legend->width <= width)
        return true;
    const double share = (width + COLUMN_GAP * size) / (double)legend->columns -
                         (COLUMN_GAP + KEY_GAP) * size - legend->key_width;
    if (share < size || !set_labels(typesetter, source, share, legend))
        return false;
    arrange(typesetter, source, length, width, legend);
    return legend->width <= width + 1e-6;
}

bool legend_fit_wide(const Typesetter *typesetter, const Legend *source, double width,
                     LegendLayout *legend) {
    const size_t count = source->entries.count, period = size_max(source->period, 1);
    if (!begin(typesetter, source, width, legend))
        return false;
    if (source->options->columns)
        return fit_columns(typesetter, source, source->options->columns, width, legend);
    for (size_t rows = 1; rows <= count; rows++) {
        arrange(typesetter, source, line_length(source, rows, true), width, legend);
        if (legend->width > width)
            continue;
        /* One more row is a fair price for keeping pairs together, or sparing a column of one. */
        const bool splits_pairs = period > 1 && rows % period == period - 1,
                   strands_one = rows > 3 && count == rows + 1;
        if (rows > 1 && rows < count && source->options->order != FILLING_ROWS &&
            (splits_pairs || strands_one)) {
            arrange(typesetter, source, rows + 1, width, legend);
            if (legend->width > width)
                arrange(typesetter, source, rows, width, legend);
        }
        return true;
    }
    return fit_columns(typesetter, source, 1, width, legend);
}

bool legend_fit_tall(const Typesetter *typesetter, const Legend *source, double width,
                     double height, LegendLayout *legend) {
    const size_t asked = source->options->columns;
    if (!begin(typesetter, source, width, legend))
        return false;
    for (size_t columns = asked ? asked : 1; columns <= (asked ? asked : source->entries.count);
         columns++) {
        if (!fit_columns(typesetter, source, columns, width, legend))
            return false;
        if (legend->height <= height)
            return true;
    }
    return false;
}

static void draw_key(const Frame *frame, const LegendEntry *entry) {
    const Overlays *overlays = &entry->plot->chart->overlays;
    for (Depth depth = DEPTH_BACKGROUND; depth <= DEPTH_OVER; depth++)
        for (size_t i = 0; i < overlays->count; i++)
            if (overlays->items[i].mark->depth == depth && overlays->items[i].mark->draw_key &&
                overlays->items[i].is_second == entry->is_second)
                overlays->items[i].mark->draw_key(frame, &entry->style);
}

static void draw_entry(const Canvas *canvas, const Theme *theme, const LegendLayout *legend,
                       size_t index, Point corner) {
    const LegendEntry *entry = &legend->source->entries.items[index];
    const TextBlock *label = &legend->labels[index];
    const double size = theme->tick_size;
    /* The key is level with the first line, so that a wrapped label's start is plain to see. */
    const double middle =
        corner.y + (label->lines > 1 ? label->height / (double)label->lines
                                     : legend->row_heights[legend->cells[index].row]) /
                       2;
    Frame frame = {.canvas = *canvas,
                   .area = {corner.x, middle - KEY_HEIGHT * size / 2, corner.x + legend->key_width,
                            middle + KEY_HEIGHT * size / 2},
                   .theme = theme,
                   .options = &entry->plot->panel->options->mark,
                   .chart_style = entry->plot->style};
    frame.canvas.series = index;
    draw_key(&frame, entry);
    const Anchor anchor = {
        {frame.area.right + KEY_GAP * size, label->lines > 1 ? corner.y : middle},
        0,
        label->lines > 1 ? 0 : 0.5,
        0};
    draw_text(&frame.canvas, ROLE_LEGEND_LABEL, label, anchor, theme->ink);
}

void legend_draw(const Canvas *canvas, const Theme *theme, const LegendLayout *legend,
                 Point corner) {
    const double size = theme->tick_size;
    const Anchor title =
        legend->title_leads ? (Anchor){{corner.x, corner.y + legend->row_heights[0] / 2}, 0, 0.5, 0}
        : legend->columns > 1 ? (Anchor){{corner.x + legend->width / 2, corner.y}, 0.5, 0, 0}
                              : (Anchor){corner, 0, 0, 0};
    draw_text(canvas, ROLE_HEADING, &legend->title, title, theme->ink);
    if (legend->title_leads)
        corner.x += legend->title.width + COLUMN_GAP * size;
    else if (legend->title.runs.count)
        corner.y += legend->title.height + ROW_GAP * size;
    for (size_t i = 0; i < legend->source->entries.count; i++) {
        Point at = corner;
        for (size_t column = 0; column < legend->cells[i].column; column++)
            at.x += legend->column_widths[column] + COLUMN_GAP * size;
        for (size_t row = 0; row < legend->cells[i].row; row++)
            at.y += legend->row_heights[row] + ROW_GAP * size;
        draw_entry(canvas, theme, legend, i, at);
    }
}
