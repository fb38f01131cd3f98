/* The legend: keys and labels in a grid, filled downwards or across. */
#pragma once

#include "layout/page/plan.h"
#include "layout/typesetter.h"

typedef struct {
    size_t row, column;
} LegendCell;

typedef struct {
    const Typesetter *typesetter;
    const Legend *source;
    size_t rows, columns;
    LegendCell *cells; /* per entry, as the labels are */
    TextBlock *labels;
    double *column_widths, *row_heights;
    double key_width;
    TextBlock title;
    bool title_leads; /* it stands left of a single row, not above */
    double width, height;
    Point corner; /* its top left, once it is placed */
} LegendLayout;

/* As few rows as fit `width`. */
bool legend_fit_wide(const Typesetter *typesetter, const Legend *source, double width,
                     LegendLayout *legend);

/* As few columns as fit `height`. */
bool legend_fit_tall(const Typesetter *typesetter, const Legend *source, double width,
                     double height, LegendLayout *legend);

void legend_draw(const Canvas *canvas, const LegendLayout *legend);
