/* The page of --overview. */
#pragma once

#include "layout/layout.h"

typedef struct {
    Scene scene;
    Theme theme;
    size_t columns, count;
} Sheet;

/* With room for `count` figures, and none yet. */
Sheet sheet_create(const PageOptions *options, size_t count);

/* The figure's first page, as small as its text allows. It has no items if no size will do. */
Scene lay_out_small(Run *run, const Measurer *measurer, const Figure *figure);

/* Copies such a scene into the next cell. */
void sheet_add(Run *run, const Measurer *measurer, Sheet *sheet, const char *title,
               const Scene *figure);
