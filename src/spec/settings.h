/* The options as typed values. A zeroed field means that the option was not given.
 * Lengths are in points. Each choice's enumerators follow the order in option_table.c. */
#pragma once

#include "spec/palette.h"
#include "spec/stat_options.h"
#include "spec/venue.h"

typedef enum { SWITCH_AUTO, SWITCH_OFF, SWITCH_ON } Switch;
typedef enum { FORMAT_AUTO, FORMAT_PDF, FORMAT_SVG, FORMAT_PNG, FORMAT_TEX, FORMAT_MD } Format;
typedef enum { BAND_STYLE_AUTO, BAND_STYLE_FILL, BAND_STYLE_BARS } BandStyle;
typedef enum { GAPS_AUTO, GAPS_BREAK, GAPS_JOIN } Gaps;
typedef enum { GRID_AUTO, GRID_NONE, GRID_X, GRID_Y, GRID_BOTH } Grid;
typedef enum { SHARE_AUTO, SHARE_NONE, SHARE_X, SHARE_Y, SHARE_BOTH, SHARE_ROW, SHARE_COL } Share;

typedef enum {
    KIND_AUTO,
#define KIND(name, overlays) KIND_##name,
#define VARIANT(name, option, overlays)
#include "spec/kinds.def"
#undef KIND
#undef VARIANT
} KindChoice;

typedef enum {
    LEGEND_AUTO,
    LEGEND_BOTTOM,
    LEGEND_TOP,
    LEGEND_RIGHT,
    LEGEND_INSIDE,
    LEGEND_NONE,
    LEGEND_DIRECT,
    LEGEND_PANEL
} LegendPlace;

typedef enum { KEYS_AUTO, KEYS_JOINED, KEYS_SPLIT } LegendKeys;
typedef enum { FILLING_AUTO, FILLING_COLUMNS, FILLING_ROWS } LegendFilling;
typedef enum { SORT_AUTO, SORT_ASCENDING, SORT_DESCENDING } SortOrder;
typedef enum { BOLD_NONE, BOLD_MAX, BOLD_MIN } Bold;
typedef enum { PROTOCOL_AUTO, PROTOCOL_KITTY, PROTOCOL_ITERM2 } ImageProtocol;

static inline bool format_is_table(Format format) {
    return format >= FORMAT_TEX;
}

typedef struct {
    bool has_low, has_high;
    double low, high;
} Limits;

typedef enum { NOTATION_PLAIN, NOTATION_PERCENT, NOTATION_SI, NOTATION_TEMPLATE } Notation;

typedef struct {
    Notation notation;
    const char *before, *after; /* a template's text around the number */
    char conversion;            /* 'f', 'e', 'g' or '%'; 0 for as many digits as the ticks need */
    int precision;
    bool thousands, plus;
} TickFormat;

typedef struct {
    const char *label;
    Limits limits;
    bool log;
    Strings ticks; /* numbers or category names */
    TickFormat format;
} AxisOptions;

typedef enum {
    ANNOTATION_HLINE,
    ANNOTATION_VLINE,
    ANNOTATION_SPAN,
    ANNOTATION_HSPAN,
    ANNOTATION_NOTE,
    ANNOTATION_ARROW,
    ANNOTATION_MAX,
    ANNOTATION_MIN
} AnnotationKind;

typedef struct {
    AnnotationKind kind;
    const char *x, *x_end; /* numbers or category names */
    double y, y_end;
    const char *column; /* that holds y, or NULL */
    const char *text;   /* or NULL */
} Annotation;

/* `optional` marks an entry from a spec file, which may be meant for another figure. */
typedef struct {
    const char *rule; /* OLD=NEW, unsplit because either side may hold '=' */
    bool optional;
    const char *column; /* the only one that it is for, once a chart has cut COL: off the rule */
} Rename;

/* NEW, if the rule's OLD is `original`; else NULL. */
static inline const char *rename_new_name(const Rename *rename, const char *original) {
    const size_t length = strlen(original);
    return str_starts(rename->rule, original) && rename->rule[length] == '='
               ? rename->rule + length + 1
               : NULL;
}

typedef struct {
    const char *column, *text_column;
    bool optional;
} Labelling;

typedef struct {
    const char *column;
    Strings values;
    bool optional;
} Ordering;

typedef struct {
    const char *match;
    bool has_color, has_dash, has_marker, optional;
    SeriesStyle style;
} StyleRule;

typedef enum { SCORE_LOSS = 1, SCORE_MIN_K, SCORE_MIN_K_PP, SCORE_ZLIB, SCORE_REFERENCE } ScoreKind;

/* One way from a text's log-probabilities to a number. */
typedef struct {
    ScoreKind kind;
    double percent;     /* of the tokens that count */
    const char *column; /* of the text, or of the reference's log-probabilities; else NULL */
    const char *name;   /* in the column of scores */
} Score;

typedef enum {
    REDUCE_MAX = 1,
    REDUCE_MIN,
    REDUCE_FIRST,
    REDUCE_LAST,
    REDUCE_MEAN,
    REDUCE_RANGE,
    REDUCE_ARGMAX,
    REDUCE_ARGMIN,
    REDUCE_RISES_TO,
    REDUCE_FALLS_TO
} ReductionKind;

typedef struct {
    const char *column; /* NULL without --reduce */
    ReductionKind kind;
    double level; /* that a curve rises or falls to */
} Reduction;

/* Whether its result is the value of one of the curve's points; and whether it is a position. */
static inline bool reduction_keeps_point(Reduction reduction) {
    return reduction.kind <= REDUCE_LAST;
}

static inline bool reduction_gives_position(Reduction reduction) {
    return reduction.kind >= REDUCE_ARGMAX;
}

/* A column that an option makes by repeating each row for each of its values. */
typedef struct {
    const char *option, *column;
    Strings values;
} Copies;

typedef ARRAY(Score) Scores;
typedef ARRAY(Annotation) Annotations;
typedef ARRAY(Rename) Renames;
typedef ARRAY(Labelling) Labellings;
typedef ARRAY(Ordering) Orderings;
typedef ARRAY(StyleRule) StyleRules;
typedef ARRAY(Condition) Conditions;
typedef ARRAY(double) Percents;

/* The columns that --mink adds for several K, --score always, and --estimator for several. */
#define K_COLUMN "k"
#define METHOD_COLUMN "method"
#define ESTIMATOR_COLUMN "estimator"

/* The stages of the pipeline are given the groups below that they need. */

typedef struct {
    Strings inputs, joins;
    Conditions early; /* those of --where that a path's captures may settle */
    char delimiter, decimal;
    const char *select, *axes;
    bool keeps_lists; /* a list of numbers is one cell; set by --mink and --score */
    Strings wanted;   /* the names and patterns of columns that any option gives */
    Strings beside;   /* those that only annotate, and so choose no table */
    Strings texts; /* those of them that are drawn or compressed as text, and keep their spaces */
    Strings expected; /* the columns of the first of several files */
    const struct Guesser *guesser;
    const struct Table *earlier; /* the files before this one, joined; or NULL */
    ARRAY(struct Skim *) skims; /* of the parts that share this reading; none to read all columns */
} ReadOptions;

typedef struct {
    Conditions split; /* COL=PATTERN */
    Strings derive;
    Conditions where;
    ARRAY(Copies) copies;
} PrepareOptions;

typedef struct {
    KindChoice kind;
    const char *x, *y, *y2, *series, *color, *dash, *marker, *panel, *row, *col, *text;
    Strings pool;
} MappingOptions;

typedef struct {
    Condition baseline;
    Percents mink;
    Scores scores;            /* of --score, or else of --mink */
    const char *score_column; /* that tells them apart; NULL for --mink with one K */
    Reduction reduce;
    Orderings order;     /* the chart's, which says what comes before a position */
    const char *mink_pp; /* "MU,SIGMA" */
    const char *mask;    /* a column, or "none" */
    bool relative_x;
    const char *positive;    /* the value that --positive names */
    const StatOptions *stat; /* whose estimator --baseline applies to its own rows too */
    bool keeps_units;        /* their rows are joined, not averaged; set by --estimator none */
} TransformOptions;

/* NULL if no mask is in force. */
static inline const char *mask_column(const TransformOptions *options) {
    return options->scores.count && !str_equal(options->mask, "none") ? options->mask : NULL;
}

typedef struct {
    BandStyle band_style;
    Gaps gaps;
    Switch markers;
    bool values;
} MarkOptions;

/* What "panels" in a spec can change for one panel. */
typedef struct {
    StatOptions stat;
    MarkOptions mark;
    AxisOptions x_axis, y_axis, y2_axis;
    Grid grid;
    Annotations annotations;
    const char *title, *caption;
    Bold bold;
} PanelOptions;

typedef struct {
    LegendPlace place;
    LegendKeys keys;
    LegendFilling order;
    size_t columns;
    const char *title;
} LegendOptions;

/* What holds for all panels of a chart. */
typedef struct {
    Orderings order;
    Renames rename;
    Labellings labels;
    StyleRules style;
    Palette palette;
    const char *title;
    size_t wrap, top;
    SortOrder sort;
    Share share;
    LegendOptions legend;
    const char *fill_between; /* "A,B" */
    const char *overall;      /* its label */
    bool horizontal, flip_rows, equal_aspect, decode_tokens;
} ChartOptions;

static inline bool ranks_by_value(const ChartOptions *options) {
    return options->sort || options->top;
}

typedef struct {
    double width, height, font_size;
    VenueChoice venue;
    bool transparent;
} PageOptions;

typedef struct {
    double dpi;
    const char *font;
    Typeface typeface;   /* the venue's */
    Switch outline_text; /* never SWITCH_AUTO: by default it is as the venue asks */
    bool editable_text;
} RenderOptions;

typedef struct {
    Strings pictures; /* all of -o, tables too */
    Format format;
    const char *stats, *numbers, *depfile, *dump_spec;
    bool describe, columns, suggest, overview, show;
    size_t pick; /* from 1 */
    ImageProtocol show_protocol;
} OutputOptions;

typedef struct {
    ReadOptions read;
    PrepareOptions prepare;
    MappingOptions mapping;
    TransformOptions transform;
    PanelOptions panel;
    ChartOptions chart;
    PageOptions page;
    RenderOptions render;
    OutputOptions output;
    Strings specs;
    bool quiet, strict, help, version, licenses;
    size_t threads;
} Settings;

/* Refuses options that contradict each other, and fills in what they imply. */
void settings_complete(Run *run, Settings *settings);

/* Whether the command groups the rows itself, so that no more grouping is guessed. */
static inline bool names_grouping(const MappingOptions *options) {
    return options->series || options->panel || options->row || options->col;
}
