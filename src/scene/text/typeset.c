#include "scene/text/typeset.h"

#include "base/bounds.h"
#include "base/utf8.h"
#include "base/wording.h"

#include <math.h>

/* In ems. A line's box holds any Latin text, with the middle of the digits at its centre. */
static const double ASCENT = 0.9, DESCENT = 0.22, LEADING = 0.04, ACCENT_GAP = 0.07;

typedef enum { BREAK_AT_SPACES, BREAK_AT_JOINS, BREAK_ANYWHERE } Breaks;

/* A place in a label: a byte of one of its spans. */
typedef struct {
    size_t span, offset;
} Cursor;

typedef struct {
    double start, furthest, above;
    size_t first_run;
} Group;

typedef struct {
    Run *run;
    const Measurer *measurer;
    const Label *label;
    TextStyle style;
    TextBlock block;
} Paragraph;

typedef struct {
    double pen, above, below;
    Group groups[2 * MAX_MATHS_DEPTH + 2];
    size_t depth;
} Line;

static Extent add_run(Paragraph *paragraph, const char *text, SpanStyle style, double x) {
    const double size = paragraph->style.size;
    const Face face = {size * level_scale(style.level), style.bold, style.italic};
    PUSH(paragraph->run, paragraph->block.runs, (TextRun){text, face, x, -style.rise * size});
    return paragraph->measurer->measure(paragraph->run, paragraph->measurer->context, text, face);
}

static void reach_up(Line *line, double above) {
    line->above = fmax(line->above, above);
    for (size_t i = 0; i < line->depth; i++)
        line->groups[i].above = fmax(line->groups[i].above, above);
}

static void set_text(Paragraph *paragraph, Line *line, const Span *span, const char *text) {
    const double rise = span->style.rise * paragraph->style.size;
    line->pen += span->space * paragraph->style.size;
    const Extent extent = add_run(paragraph, text, span->style, line->pen);
    /* A slanted letter overhangs its advance, and would touch an upright one after it. */
    line->pen += span->style.italic ? fmax(extent.advance, extent.right) : extent.advance;
    line->below = fmax(line->below, extent.below - rise);
    reach_up(line, extent.above + rise);
}

static void set_accent(Paragraph *paragraph, Line *line, const Span *span, Group base) {
    const TextRun *first = base.first_run < paragraph->block.runs.count
                               ? &paragraph->block.runs.items[base.first_run]
                               : NULL;
    const double slant = first && first->face.italic ? 0.1 * base.above : 0;
    const double centre = ((first ? first->x : base.start) + line->pen) / 2 + slant;
    const Extent extent = add_run(paragraph, span->text, span->style, 0);
    TextRun *accent = &paragraph->block.runs.items[paragraph->block.runs.count - 1];
    accent->x = centre - (extent.left + extent.right) / 2;
    accent->y = -base.above - ACCENT_GAP * paragraph->style.size - extent.below;
    reach_up(line, extent.above - accent->y);
}

static void set_structure(Paragraph *paragraph, Line *line, const Span *span) {
    if (span->kind == SPAN_OPEN) {
        line->groups[line->depth++] = (Group){line->pen, line->pen, 0, paragraph->block.runs.count};
        return;
    }
    Group *group = &line->groups[line->depth - 1];
    group->furthest = fmax(group->furthest, line->pen);
    line->pen = span->kind == SPAN_RESTART ? group->start : group->furthest;
    line->depth -= span->kind != SPAN_RESTART;
    if (span->kind == SPAN_ACCENT)
        set_accent(paragraph, line, span, *group);
}

/* Appends the runs from `from` up to `to`, on a baseline at y = 0. */
static Line set_line(Paragraph *paragraph, Cursor from, Cursor to) {
    Line line = {.above = ASCENT * paragraph->style.size, .below = DESCENT * paragraph->style.size};
    for (size_t i = from.span; i < to.span || (i == to.span && to.offset > 0); i++) {
        const Span *span = &paragraph->label->spans.items[i];
        if (span->kind == SPAN_TEXT || span->kind == SPAN_MATHS) {
            const size_t start = i == from.span ? from.offset : 0;
            size_t end = i == to.span ? to.offset : strlen(span->text);
            while (i == to.span && end > start && span->text[end - 1] == ' ')
                end--;
            const bool whole = start == 0 && !span->text[end];
            set_text(paragraph, &line, span,
                     whole ? span->text
                           : str_copy(paragraph->run, span->text + start, end - start));
        } else if (span->kind != SPAN_NEWLINE) {
            set_structure(paragraph, &line, span);
        }
    }
    return line;
}

static bool may_break(const char *text, size_t offset, Breaks breaks) {
    const char before = text[offset - 1], after = text[offset];
    const unsigned lead = (unsigned char)after;
    const bool is_ideograph = lead >= 0xE4 && lead <= 0xE9,
               is_combining = lead == 0xCC || lead == 0xCD;
    if (after == ' ' || utf8_is_continuation(after) || is_combining)
        return false;
    if (before == ' ' || is_ideograph || breaks == BREAK_ANYWHERE)
        return true;
    return breaks == BREAK_AT_JOINS && offset > 1 &&
           (strchr("-_/", before) || (before == '.' && !is_digit(after)));
}

/* The next place where a line may end. `forced` says that it must. */
static Cursor next_break(const Label *label, Cursor at, Breaks breaks, bool *forced) {
    for (; at.span < label->spans.count; at = (Cursor){at.span + 1, 0}) {
        const Span *span = &label->spans.items[at.span];
        *forced = span->kind == SPAN_NEWLINE;
        if (*forced)
            return (Cursor){at.span + 1, 0};
        while (span->kind == SPAN_TEXT && span->text[at.offset]) {
            at.offset++;
            const bool is_at_end = !span->text[at.offset],
                       has_more = at.span + 1 < label->spans.count;
            if (is_at_end ? has_more && span->text[at.offset - 1] == ' '
                          : may_break(span->text, at.offset, breaks))
                return at;
        }
    }
    *forced = true;
    return at;
}

static double width_between(Paragraph *paragraph, Cursor from, Cursor to) {
    const size_t runs = paragraph->block.runs.count;
    const double width = set_line(paragraph, from, to).pen;
    paragraph->block.runs.count = runs;
    return width;
}

static Cursor line_end(Paragraph *paragraph, Cursor from, Breaks breaks, double width) {
    bool forced = false;
    Cursor end = next_break(paragraph->label, from, breaks, &forced);
    while (!forced) {
        const Cursor further = next_break(paragraph->label, end, breaks, &forced);
        if (width > 0 && width_between(paragraph, from, further) > width)
            break;
        end = further;
    }
    return end;
}

static void set_lines(Paragraph *paragraph, Breaks breaks, double width) {
    TextBlock *block = &paragraph->block;
    *block = (TextBlock){
        .runs = block->runs, .source = block->source, .splits_words = breaks == BREAK_ANYWHERE};
    block->runs.count = 0;
    for (Cursor from = {0}; from.span < paragraph->label->spans.count; block->lines++) {
        const Cursor to = line_end(paragraph, from, breaks, width);
        const size_t first = block->runs.count;
        const Line line = set_line(paragraph, from, to);
        block->height += (block->lines ? LEADING * paragraph->style.size : 0) + line.above;
        for (size_t i = first; i < block->runs.count; i++) {
            block->runs.items[i].x -= paragraph->style.align * line.pen;
            block->runs.items[i].y += block->height;
        }
        block->height += line.below;
        block->width = fmax(block->width, line.pen);
        from = to;
    }
    FOR_EACH(TextRun, piece, block->runs)
        piece->x += paragraph->style.align * block->width;
}

TextBlock typeset(Run *run, const Measurer *measurer, const Label *label, TextStyle style) {
    Paragraph paragraph = {run, measurer, label, style, {.source = label_source(label)}};
    if (strlen(paragraph.block.source) > MAX_LABEL_BYTES)
        fail_data(run, NULL, "--rename shortens it", "the label %s is over the limit of %d bytes",
                  quoted(run, paragraph.block.source), MAX_LABEL_BYTES);
    set_lines(&paragraph, BREAK_AT_SPACES, 0);
    for (Breaks breaks = BREAK_AT_SPACES;
         breaks <= BREAK_ANYWHERE && style.width > 0 && paragraph.block.width > style.width;
         breaks++)
        set_lines(&paragraph, breaks, style.width);
    return paragraph.block;
}
