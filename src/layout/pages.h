/* The layout stage: a scene for each page of a figure. */
#pragma once

#include "chart/figure/figure.h"
#include "scene/scene.h"

/* Text is never shrunk nor a series dropped. A height that was left open grows; beyond that,
 * a page that cannot fit is an error that names a size which does. */
Scene lay_out_page(Run *run, const Measurer *measurer, const Figure *figure, const Page *page);
