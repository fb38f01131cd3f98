/* The {name} notation: text with named holes, to match against or to fill in. */
#pragma once

#include "base/bounds.h"
#include "base/str.h"

typedef enum { PIECE_TEXT, PIECE_NAME, PIECE_STAR } PieceKind;

typedef struct {
    PieceKind kind;
    const char *text; /* the literal text, or the name */
} Piece;

typedef ARRAY(Piece) Pattern;
typedef enum { STAR_IS_TEXT, STAR_MATCHES_ANYTHING } StarRule;

/* {{ and }} are literal braces, and so is a brace without a partner. */
Pattern pattern_parse(Run *run, const char *text, StarRule stars);
Strings pattern_names(Run *run, const Pattern *pattern);
bool pattern_is_literal(const Pattern *pattern);

/* What each name and star took, by the piece's index; NULL if `text` does not match.
 * A name takes at least one byte, and earlier holes take as much as they can. */
Slice *pattern_match(Run *run, const Pattern *pattern, const char *text);

/* The same, but it cuts no number in two if it can help it: {name}{k} takes "mink" and "0.2". */
Slice *pattern_match_label(Run *run, const Pattern *pattern, const char *text);

/* `text` with its braces doubled, so that pattern_parse reads it literally. */
const char *pattern_escape(Run *run, const char *text);
