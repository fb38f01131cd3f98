/* What every step of layout needs in order to measure text. */
#pragma once

#include "scene/scene.h"

typedef struct {
    Run *run;
    const Measurer *measurer;
    const Theme *theme;
} Typesetter;

static inline TextBlock set_text(const Typesetter *typesetter, const Label *label,
                                 TextStyle style) {
    return typeset(typesetter->run, typesetter->measurer, label, style);
}

/* Centred text, wrapped to `width`. False if it is wider, or so narrow that its words shatter. */
static inline bool set_within(const Typesetter *typesetter, const Label *label, double size,
                              double width, TextBlock *block) {
    *block = set_text(typesetter, label, (TextStyle){size, width > 1 ? width : 1, 0.5});
    return block->runs.count == 0 ||
           (block->width <= width + 1e-6 && (!block->splits_words || width >= 7 * size));
}
