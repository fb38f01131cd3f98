#include "layout/legend.h"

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

static bool set_labels(LegendLayout *legend, double width) {
    const Typesetter *typesetter = legend->typesetter;
    const double size = typesetter->theme->tick_size;
    const LegendEntries *entries = &legend->source->entries;
    legend->labels = NEW_ARRAY(typesetter->run, TextBlock, entries->count);
    for (size_t i = 0; i < entries->count; i++) {
        legend->labels[i] =
            set_text(typesetter, &entries->items[i].label, (TextStyle){size, width, 0});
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

static void arrange(LegendLayout *legend, size_t length, double room) {
    const Typesetter *typesetter = legend->typesetter;
    const double size = typesetter->theme->tick_size;
    assign_cells(legend->source, length, legend);
    run_release(typesetter->run, legend->column_widths);
    run_release(typesetter->run, legend->row_heights);
    legend->column_widths = NEW_ARRAY(typesetter->run, double, legend->columns);
    legend->row_heights = NEW_ARRAY(typesetter->run, double, legend->rows);
    for (size_t i = 0; i < legend->source->entries.count; i++) {
        double *width = &legend->column_widths[legend->cells[i].column],
               *height = &legend->row_heights[legend->cells[i].row];
        *width = fmax(*width, legend->key_width + KEY_GAP * size + legend->labels[i].width);
        *height = fmax(*height, fmax(legend->labels[i].height, size));
    }
    legend->width = -COLUMN_GAP * size;
    legend->height = -ROW_GAP * size;
    for (size_t i = 0; i < legend->columns; i++)
        legend->width += legend->column_widths[i] + COLUMN_GAP * size;
    for (size_t i = 0; i < legend->rows; i++)
        legend->height += legend->row_heights[i] + ROW_GAP * size;
    if (!legend->title.runs.count)
        return;
    const double led_width = legend->width + legend->title.width + COLUMN_GAP * size;
    legend->title_leads =
        legend->rows <= 2 && legend->columns > 1 && legend->title.lines == 1 && led_width <= room;
    legend->width = legend->title_leads ? led_width : fmax(legend->width, legend->title.width);
    legend->height = legend->title_leads ? fmax(legend->height, legend->title.height)
                                         : legend->height + legend->title.height + ROW_GAP * size;
}

static bool begin(const Typesetter *typesetter, const Legend *source, double width,
                  LegendLayout *legend) {
    *legend = (LegendLayout){typesetter, source,
                             .cells = NEW_ARRAY(typesetter->run, LegendCell, source->entries.count),
                             .key_width = key_width(typesetter->theme, source)};
    return set_within(typesetter, &source->title, typesetter->theme->tick_size, width,
                      &legend->title) &&
           set_labels(legend, 0);
}

/* That many columns, with the labels wrapped to equal shares if they are too wide as they are. */
static bool fit_columns(LegendLayout *legend, size_t columns, double width) {
    const double size = legend->typesetter->theme->tick_size;
    const size_t length = line_length(legend->source, columns, false);
    set_labels(legend, 0);
    arrange(legend, length, width);
    if (legend->width <= width)
        return true;
    const double share = (width + COLUMN_GAP * size) / (double)legend->columns -
                         (COLUMN_GAP + KEY_GAP) * size - legend->key_width;
    if (share < size || !set_labels(legend, share))
        return false;
    arrange(legend, length, width);
    return legend->width <= width + 1e-6;
}

bool legend_fit_wide(const Typesetter *typesetter, const Legend *source, double width,
                     LegendLayout *legend) {
    const size_t count = source->entries.count, period = size_max(source->period, 1);
    if (!begin(typesetter, source, width, legend))
        return false;
    if (source->options->columns)
        return fit_columns(legend, source->options->columns, width);
    for (size_t rows = 1; rows <= count; rows++) {
        arrange(legend, line_length(source, rows, true), width);
        if (legend->width > width)
            continue;
        /* One more row is a fair price for keeping pairs together, or sparing a column of one. */
        const bool splits_pairs = period > 1 && rows % period == period - 1,
                   strands_one = rows > 3 && count == rows + 1;
        if (rows > 1 && rows < count && source->options->order != FILLING_ROWS &&
            (splits_pairs || strands_one)) {
            arrange(legend, rows + 1, width);
            if (legend->width > width)
                arrange(legend, rows, width);
        }
        return true;
    }
    return fit_columns(legend, 1, width);
}

bool legend_fit_tall(const Typesetter *typesetter, const Legend *source, double width,
                     double height, LegendLayout *legend) {
    const size_t asked = source->options->columns;
    if (!begin(typesetter, source, width, legend))
        return false;
    for (size_t columns = asked ? asked : 1; columns <= (asked ? asked : source->entries.count);
         columns++) {
        if (!fit_columns(legend, columns, width))
            return false;
        if (legend->height <= height)
            return true;
    }
    return false;
}

static void draw_key(const Frame *frame, const LegendEntry *entry) {
    for (Depth depth = DEPTH_BACKGROUND; depth <= DEPTH_OVER; depth++)
        FOR_EACH(const Overlay, overlay, entry->plot->chart->overlays)
            if (overlay->mark->depth == depth && overlay->mark->draw_key &&
                overlay->is_second == entry->is_second)
                overlay->mark->draw_key(frame, &entry->style);
}

static void draw_entry(const Canvas *canvas, const LegendLayout *legend, size_t index,
                       Point corner) {
    const LegendEntry *entry = &legend->source->entries.items[index];
    const TextBlock *label = &legend->labels[index];
    const Theme *theme = legend->typesetter->theme;
    const double size = theme->tick_size;
    /* The key is level with the first line, so that a wrapped label's start is plain to see. */
    const bool wraps = label->lines > 1;
    const double line = wraps ? label->height / (double)label->lines
                              : legend->row_heights[legend->cells[index].row],
                 middle = corner.y + line / 2;
    Frame frame = {.canvas = *canvas,
                   .area = {corner.x, middle - KEY_HEIGHT * size / 2, corner.x + legend->key_width,
                            middle + KEY_HEIGHT * size / 2},
                   .theme = theme,
                   .options = &entry->plot->panel->options->mark,
                   .chart_style = entry->plot->style};
    frame.canvas.series = index;
    draw_key(&frame, entry);
    const Point start = {frame.area.right + KEY_GAP * size, wraps ? corner.y : middle};
    draw_text(&frame.canvas, ROLE_LEGEND_LABEL, label, (Anchor){start, 0, wraps ? 0 : 0.5, 0},
              theme->ink);
}

void legend_draw(const Canvas *canvas, const LegendLayout *legend) {
    const Theme *theme = legend->typesetter->theme;
    const double size = theme->tick_size;
    Point corner = legend->corner;
    Anchor title = {corner, 0, 0, 0};
    if (legend->title_leads)
        title = (Anchor){{corner.x, corner.y + legend->row_heights[0] / 2}, 0, 0.5, 0};
    else if (legend->columns > 1)
        title = (Anchor){{corner.x + legend->width / 2, corner.y}, 0.5, 0, 0};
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
        draw_entry(canvas, legend, i, at);
    }
}
