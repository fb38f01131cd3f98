/* The legend: keys and labels in columns, filled downwards. */
#ifndef LAYOUT_LEGEND_H
#define LAYOUT_LEGEND_H

#include "layout/typesetter.h"
#include "page/plan.h"

typedef struct {
    size_t rows, columns;
    TextBlock *labels;
    double *column_widths, *row_heights;
    double key_width;
    TextBlock title;
    bool title_leads; /* it stands left of a single row, not above */
    double width, height;
} LegendLayout;

/* As few rows as fit `width`. */
bool legend_fit_wide(const Typesetter *typesetter, const PagePlan *plan, double width,
                     LegendLayout *legend);

/* As few columns as fit `height`. */
bool legend_fit_tall(const Typesetter *typesetter, const PagePlan *plan, double width,
                     double height, LegendLayout *legend);

void legend_draw(const Canvas *canvas, const PagePlan *plan, const LegendLayout *legend,
                 Point corner);

#endif
