/* Text to show, as styled spans. Data is always literal; only typed text can hold maths. */
#ifndef TEXT_LABEL_H
#define TEXT_LABEL_H

#include "base/str.h"

typedef enum {
    SPAN_TEXT,
    SPAN_MATHS, /* text that never breaks across lines */
    SPAN_NEWLINE,
    SPAN_OPEN,    /* remembers the pen's place, until a SPAN_CLOSE or SPAN_ACCENT */
    SPAN_RESTART, /* goes back there, to set a superscript over a subscript */
    SPAN_CLOSE,
    SPAN_ACCENT, /* centres its text over all that was set since SPAN_OPEN */
} SpanKind;

typedef struct {
    bool bold, italic;
    int level;   /* 0, or 1 and more inside scripts */
    double rise; /* in ems of the label's size */
} SpanStyle;

typedef struct {
    SpanKind kind;
    const char *text;
    SpanStyle style;
    double space; /* before it, in ems */
} Span;

typedef struct {
    ARRAY(Span) spans;
    const char *source; /* as it was written; NULL for no label */
} Label;

/* Gives the label for {name}, or fails. */
typedef struct {
    Label (*look_up)(Run *run, const void *context, const char *name);
    const void *context;
} Substitutions;

Label label_literal(Run *run, const char *text);

/* Reads $maths$, \$, \n and, unless `names` is NULL, {name} and {{. */
Label label_typed(Run *run, const char *text, const Substitutions *names);

/* The names that label_typed would look up. */
Strings label_names(Run *run, const char *text);

void label_append(Run *run, Label *label, Label more);
void label_append_text(Run *run, Label *label, const char *text);
Label label_bold(Run *run, Label label);
Label label_superscript(Run *run, const char *text);

static inline bool label_is_empty(const Label *label) {
    return label->spans.count == 0;
}

static inline const char *label_source(const Label *label) {
    return label->source ? label->source : "";
}

/* The size of a script level's text, as a share of the label's. */
static inline double level_scale(int level) {
    return level == 0 ? 1 : level == 1 ? 0.72 : 0.56;
}

#endif
