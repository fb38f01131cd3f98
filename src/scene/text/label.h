/* Text to show, as styled spans. Data is always literal; only typed text can hold maths. */
#pragma once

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

/* A piece of a label in one style. */
typedef struct {
    SpanKind kind;
    const char *text;
    SpanStyle style;
    double space;        /* before it, in ems */
    const char *formula; /* as typed, in the first span of one, and "" in its others; else NULL */
} Span;

typedef ARRAY(Span) Spans;

/* The size of a script level's text, as a share of the label's. */
static inline double level_scale(int level) {
    return level == 0 ? 1 : level == 1 ? 0.72 : 0.56;
}

typedef struct {
    Spans spans;
    const char *source; /* as it was written; NULL for no label */
    const char *name;   /* what --stats and the options call it, if that is not its source */
} Label;

/* Gives the label for {name}, or fails. */
typedef struct {
    Label (*look_up)(Run *run, const void *context, const char *name);
    const void *context;
} Substitutions;

Label label_literal(Run *run, const char *text);

/* The same without a token's leading space, unless it is all spaces, which are then drawn as ␣. */
Label label_of_token(Run *run, const char *token);

/* The text that a tokenizer's piece stands for, with ␣ for a leading space: Ġthe is ␣the. */
const char *token_decoded(Run *run, const char *token);

/* Reads $maths$, \$, \\, \n and, unless `names` is NULL, {name} and {{. */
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

static inline const char *label_name(const Label *label) {
    return label->name ? label->name : label_source(label);
}

static inline bool label_answers_to(const Label *label, const char *text) {
    return str_equal(label_name(label), text) || str_equal(label_source(label), text);
}

static inline Label label_named(Label label, const char *name) {
    label.name = name;
    return label;
}
