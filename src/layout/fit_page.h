/* From one page of a figure to its scene. */
#ifndef LAYOUT_FIT_PAGE_H
#define LAYOUT_FIT_PAGE_H

#include "figure/figure.h"
#include "scene/scene.h"

/* Text is never shrunk nor a series dropped. A height that was left open grows; beyond that,
 * a page that cannot fit is an error that names a size which does. */
Scene fit_page(Run *run, const Measurer *measurer, const Figure *figure, const Page *page);

#endif
