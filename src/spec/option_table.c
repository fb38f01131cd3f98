#include "base/bounds.h"
#include "spec/option.h"
#include "spec/types.h"

#include <stddef.h>

/* name, type, field in Settings, scope */
#define OPTION(name, type, field, scope)                                                           \
    name, &TYPE_##type, offsetof(Settings, field), SCOPE_##scope

#define KIND(name, overlays) "|" #name
#define VARIANT(name, option, overlays)
static const char KINDS[] =
#include "spec/kinds.def"
    ;
#undef KIND
#undef VARIANT

// clang-format off
static const Option OUTPUT[] = {
    {OPTION("output", TEXTS, output.pictures, FIGURE), "FILE", .letter = 'o', .path = PATH_PATTERN,
     .replaces = true, .common = true, .slips = "out|save|savefig|outputs",
     .help = "Write a .pdf, .svg or .png, or a table as .tex or .md; - is standard output. {COLUMN} in the name writes a figure per value."},
    {OPTION("format", CHOICE, output.format, FIGURE), "FORMAT", .choices = "pdf|svg|png|tex|md",
     .help = "The format of an output whose name does not tell it."},
    {OPTION("show", FLAG, output.show, COMMAND), .common = true, .slips = "preview|display|imgcat",
     .help = "Draw the figure in the terminal, by kitty's or iTerm2's image protocol."},
    {OPTION("show-protocol", CHOICE, output.show_protocol, COMMAND), "NAME", .choices = "kitty|iterm2",
     .help = "The protocol for --show, where the terminal does not say which it knows."},
    {OPTION("stats", TEXT, output.stats, FIGURE), "FILE", .path = PATH_PATTERN, .common = true,
     .help = "Write the drawn numbers as CSV; - is standard output."},
    {OPTION("numbers", TEXT, output.numbers, FIGURE), "FILE", .path = PATH_PLAIN, .slips = "macros",
     .help = "Write a LaTeX macro, named after the file, that gives each drawn number by its panel, series and x."},
    {OPTION("describe", FLAG, output.describe, FIGURE),
     .help = "Print a sentence on the statistics, for the paper's caption."},
    {OPTION("columns", FLAG, output.columns, FIGURE), .common = true,
     .help = "List each column with its type, distinct values, missing count and role."},
    {OPTION("overview", FLAG, output.overview, COMMAND), .common = true, .slips = "gallery|all",
     .help = "Draw up to 12 numbered figures of the input on one page, best first, and print their commands."},
    {OPTION("pick", COUNT, output.pick, COMMAND), "N", .least = 1, .most = MAX_OFFERS, .common = true,
     .help = "Draw the overview's Nth figure alone."},
    {OPTION("suggest", FLAG, output.suggest, FIGURE),
     .help = "Print the commands of the overview's first five figures."},
    {OPTION("depfile", TEXT, output.depfile, FIGURE), "FILE", .path = PATH_PLAIN,
     .help = "Write a Make rule that names every file read and every folder searched."},
};

static const Option INPUT[] = {
    {OPTION("input", TEXTS, read.inputs, PART), "FILE", .path = PATH_PATTERN, .replaces = true,
     .slips = "data|file|files|inputs",
     .help = "Read a text table, JSON, JSON Lines, .npy or .npz, as a bare argument does; - is standard input. {NAME} in the path captures a column."},
    {OPTION("delimiter", DELIMITER, read.delimiter, PART), "CHAR", .slips = "sep|separator",
     .help = "The character between fields, or tab or space. Detected by default."},
    {OPTION("decimal", DECIMAL, read.decimal, PART), "CHAR",
     .help = "The decimal mark, a point or a comma. Detected by default."},
    {OPTION("select", TEXT, read.select, PART), "PATH",
     .help = "Where the rows are in a JSON file, as keys joined by dots. {NAME} walks every key and keeps it as a column. In an .npz file, the arrays to read."},
    {OPTION("axes", AXES, read.axes, PART), "NAMES",
     .help = "Name the axes of an array, a matrix with no header or nested JSON lists, outermost first."},
    {OPTION("join", TEXTS, read.joins, PART), "FILE", .path = PATH_PLAIN, .slips = "merge|lookup",
     .help = "Add that table's columns to each row, matching on the column names that both have."},
    {OPTION("split", SPLITS, prepare.split, PART), "COL=PATTERN", .slips = "extract|separate",
     .help = "Make columns from a label, as 'method={attack}_{k}' does."},
    {OPTION("where", CONDITIONS, prepare.where, PART), "COND", .common = true, .slips = "filter|query",
     .help = "Keep rows where COL=a,b or COL!=a, or COL is <, <=, > or >= a number. In a value, * and ? match any text and any character."},
};

static const Option MAPPING[] = {
    {OPTION("kind", CHOICE, mapping.kind, PART), "KIND", .choices = KINDS, .common = true, .slips = "type|chart|geom",
     .help = "The kind of chart."},
    {OPTION("x", TEXT, mapping.x, PART), "COL", .letter = 'x', .common = true,
     .help = "The column of positions, or several to make one label of; index is the row number, unless a column has that name."},
    {OPTION("y", LIST, mapping.y, PART), "COLS", .letter = 'y', .common = true,
     .help = "The column of values. A list, a glob or a pattern with {NAME} reads a wide table."},
    {OPTION("y2", LIST, mapping.y2, PART), "COLS", .some_kinds = true, .slips = "twinx|secondary-y|secondary_y",
     .help = "Columns to draw as lines against a second axis, on the right."},
    {OPTION("series", LIST, mapping.series, PART), "COLS", .common = true, .slips = "hue|group|groupby|group-by|by",
     .help = "A line or box for each combination of these columns; a template such as '{a} on {b}'; or none."},
    {OPTION("color", TEXT, mapping.color, PART), "COL",
     .help = "Colour by this column. Over six numeric values give a ramp with a colour bar."},
    {OPTION("dash", TEXT, mapping.dash, PART), "COL", .slips = "linestyle|linetype|dashes",
     .help = "Vary the dash, or the hatching of boxes and bars, by this column."},
    {OPTION("marker", TEXT, mapping.marker, PART), "COL", .some_kinds = true, .slips = "shape",
     .help = "Vary the marker by this column."},
    {OPTION("panel", TEXT, mapping.panel, PART), "COL", .common = true, .slips = "facet|subplot|subplots",
     .help = "A panel for each value of this column."},
    {OPTION("wrap", COUNT, chart.wrap, PART), "N", .least = 1, .most = MAX_PANELS, .slips = "col-wrap|col_wrap|ncols",
     .help = "Panels, or parts, in a row."},
    {OPTION("row", TEXT, mapping.row, PART), "COL",
     .help = "A row of panels for each value of this column."},
    {OPTION("col", TEXT, mapping.col, PART), "COL",
     .help = "A column of panels for each value of this column."},
    {OPTION("order", ORDERINGS, chart.order, PART), "COL=A,B", .slips = "hue-order|hue_order",
     .help = "Put these values first, each with the colour of its place. Otherwise numbers go by value and text by first appearance."},
    {OPTION("sort", CHOICE, chart.sort, PART), "ORDER", .choices = "ascending|descending",
     .help = "Order the categories by their value, or where x is a number, the series by their mean."},
    {OPTION("top", COUNT, chart.top, PART), "N", .least = 1, .most = MAX_CATEGORIES, .slips = "head|nlargest|limit",
     .help = "Keep the first N in the order of --sort, which by default is descending."},
    {OPTION("rename", RENAMES, chart.rename, PART), "[COL:]OLD=NEW",
     .help = "Show a value or a column under another name. With COL, only in that column."},
    {OPTION("labels", LABELLINGS, chart.labels, PART), "COL=TEXTCOL", .slips = "xticklabels|yticklabels|ticklabels",
     .help = "Show each value of COL by the text beside it, as position=token. Texts may repeat."},
    {OPTION("decode-tokens", FLAG, chart.decode_tokens, PART), .slips = "detokenize|decode",
     .help = "Show a tokenizer's pieces as the text that they stand for, with a leading space visible."},
    {OPTION("style", STYLES, chart.style, PART), "MATCH:RULES", .some_kinds = true,
     .help = "Set color=, dash=, marker= or width= for the series with that label or value; * and ? match any text and any character."},
};

static const Option STATISTICS[] = {
    {OPTION("estimator", ESTIMATOR, panel.stat.estimators, PANEL), "NAMES", .some_kinds = true, .fallback = "mean",
     .choices = "mean|median|iqm|min|max|sum|count|none|auroc|tpr",
     .help = "What summarises the rows of a point. iqm is the 25% trimmed mean, none joins the rows in file order, and tpr:5 allows 5% false positives. Several make the column estimator."},
    {OPTION("band", BAND, panel.stat.band, PANEL), "KIND[:N]", .some_kinds = true, .choices = "ci|t|boot|se|sd|pi|range|none", .common = true,
     .slips = "errorbar|ci|error|interval",
     .help = "The band: N% for ci, t, boot and pi, N times se or sd. By default ci:95, whose method suits the estimator and the values; for tpr, boot:95."},
    {OPTION("resamples", COUNT, panel.stat.resamples, PART), "N", .some_kinds = true, .least = 1, .most = MAX_RESAMPLES, .fallback = "1000",
     .slips = "n-boot|n_boot",
     .help = "Resamples for each bootstrap band."},
    {OPTION("seed", COUNT, panel.stat.seed, PART), "N", .some_kinds = true, .most = 4294967295.0, .fallback = "0",
     .help = "The seed of the bootstrap, and of the jitter of --points."},
    {OPTION("lo", LIST, panel.stat.lo, PART), "COLS", .some_kinds = true, .slips = "ymin|lower",
     .help = "The lower edge of a band that the file holds."},
    {OPTION("hi", LIST, panel.stat.hi, PART), "COLS", .some_kinds = true, .slips = "ymax|upper",
     .help = "The upper edge of a band that the file holds."},
    {OPTION("err", LIST, panel.stat.err, PART), "COLS", .some_kinds = true, .slips = "yerr",
     .help = "The half-width of a band that the file holds."},
    {OPTION("band-style", CHOICE, panel.mark.band_style, PANEL), "STYLE", .some_kinds = true, .choices = "fill|bars", .slips = "err-style|err_style",
     .help = "A shaded band, or error bars. Shaded by default, unless x is a category."},
    {OPTION("unit", TEXT, panel.stat.unit, PART), "COL",
     .help = "Average each unit's rows first, so that n counts units. With none, every row is independent, even if it shares an id."},
    {OPTION("pool", LISTS, mapping.pool, PART), "COLS",
     .help = "Average over these columns without a warning."},
    {OPTION("traces", FLAG, panel.stat.traces, PART), .some_kinds = true,
     .help = "Draw each unit as a faint line."},
    {OPTION("gaps", CHOICE, panel.mark.gaps, PANEL), "RULE", .some_kinds = true, .choices = "break|join",
     .help = "What a line does where every value is missing. It breaks by default, unless it is a sparse log."},
    {OPTION("whiskers", WHISKERS, panel.stat.whiskers, PANEL), "RULE", .some_kinds = true, .fallback = "1.5", .slips = "whis",
     .help = "How far whiskers reach: a multiple of the IQR, range, or two percentiles such as 5,95."},
    {OPTION("notch", FLAG, panel.stat.notch, PANEL), .some_kinds = true,
     .help = "Notch each box at its median's confidence interval."},
    {OPTION("outliers", FLAG, panel.stat.outliers, PANEL), .some_kinds = true, .fallback = "true", .slips = "showfliers|fliers",
     .help = "Draw the values beyond the whiskers."},
    {OPTION("points", FLAG, panel.stat.points, PART), .some_kinds = true, .slips = "jitter|strip|swarm",
     .help = "Draw each row, or each unit, as a dot over its box, violin or bar."},
    {OPTION("stack", FLAG, panel.stat.stack, PART), .some_kinds = true, .slips = "stacked|area",
     .help = "Stack bars, or lines as areas. Negative values stack downwards."},
    {OPTION("smooth", SMOOTHING, panel.stat.smoothing, PART), "N|ema:W", .some_kinds = true, .slips = "rolling|smoothing|ema",
     .help = "Smooth each line by a centred mean of N points, or by an exponential mean that gives the past the weight W."},
    {OPTION("overall", TEXT, chart.overall, PART), "LABEL", .some_kinds = true, .slips = "average|macro-average",
     .help = "Add the mean of the series, as a bold line of that name."},
    {OPTION("fit", FLAG, panel.stat.fit, PART), .some_kinds = true, .slips = "regression|trend|trendline",
     .help = "Add each series' least-squares line, with its 95% band, to a scatter. On a log axis it fits the logarithms."},
    {OPTION("bins", BINS, panel.stat.bins, PART), "N|LOW:HIGH:STEP", .some_kinds = true, .slips = "binwidth|nbins",
     .help = "A histogram's bins, as their number or their edges. By default by Freedman and Diaconis, on round edges."},
    {OPTION("density", FLAG, panel.stat.density, PART), .some_kinds = true, .slips = "normed|normalize",
     .help = "Give each series of a histogram an area of 1."},
    {OPTION("proportion", FLAG, panel.stat.proportion, PART), .some_kinds = true, .slips = "fraction|probability",
     .help = "Show each bin of a histogram as its share of its series."},
};

static const Option EVIDENCE[] = {
    {OPTION("positive", EQUALITY, panel.stat.positive, PART), "COL=VALUE", .some_kinds = true, .slips = "pos-label|pos_label",
     .help = "The class that y should detect, for --kind roc and the estimators auroc and tpr."},
    {OPTION("positive-scores", CHOICE, panel.stat.positive_scores, PART), "END", .some_kinds = true, .choices = "high|low",
     .help = "The end of y that marks that class. By default high, but low under --mink and --score."},
    {OPTION("test", TEST, panel.stat.test, PART), "COL=VALUE|NUMBER", .some_kinds = true, .slips = "ttest|t-test|significance",
     .help = "Mark the means that differ from their partner's, or from a number, by a two-sided test. It is paired under --unit. AUROCs get DeLong's test."},
    {OPTION("pvalue", LIST, panel.stat.pvalue, PART), "COLS", .some_kinds = true, .slips = "p-value|pvalues",
     .help = "Mark significance from p-values that the file holds."},
    {OPTION("correct", CHOICE, panel.stat.correction, PART), "METHOD", .some_kinds = true, .choices = "holm|fdr|none", .slips = "correction|adjust",
     .help = "The correction over all tests of a panel. By default holm for --test, and none for --pvalue."},
    {OPTION("test-level", NUMBER, panel.stat.test_level, PART), "P", .some_kinds = true, .least = 1e-300, .most = 0.5, .fallback = "0.05",
     .help = "The largest corrected p-value that is significant."},
};

static const Option COMPUTING[] = {
    {OPTION("derive", TEXTS, prepare.derive, PART), "NAME=EXPR",
     .help = "Add a column from + - * / ^, comparisons that give 1 or 0, brackets, abs, log, log2, log10, exp, sqrt, floor, ceil, round, min and max. Odd names go in backticks."},
    {OPTION("baseline", EQUALITY, transform.baseline, PART), "COL=VALUE",
     .help = "Subtract from each row the mean of its matching baseline rows. The value previous stands for the point before."},
    {OPTION("mink", PERCENTS, transform.mink, PART), "K", .least = 0.001, .most = 100,
     .help = "Score token log-probabilities by minus the mean of the lowest K percent. Several, as 10,20,50, make the column k."},
    {OPTION("score", SCORES, transform.scores, PART), "SCORES", .choices = "loss|mink|mink-pp|zlib|ref", .least = 0.001, .most = 100,
     .slips = "attack|attacks",
     .help = "Score token log-probabilities in each of these ways, under the column method: mink:K, mink-pp:K, zlib:TEXTCOL and ref:COL take an argument."},
    {OPTION("mink-pp", TWO_COLUMNS, transform.mink_pp, PART), "MU,SIGMA", .slips = "mink++|minkpp",
     .help = "MIN-K%++: before --mink, standardise each token by this mean and this standard deviation."},
    {OPTION("mask", TEXT, transform.mask, PART), "COL", .slips = "attention-mask|attention_mask",
     .help = "Score only the tokens whose mask is 1. By default one with a name such as loss_mask or attention_mask. With none, padding is scored too."},
    {OPTION("relative-x", FLAG, transform.relative_x, PART),
     .help = "Divide x by each line's largest x, to compare models of different depth."},
    {OPTION("reduce", REDUCTION, transform.reduce, PART), "COL=HOW", .slips = "aggregate|collapse",
     .choices = "max|min|first|last|mean|range|argmax|argmin|rises-to|falls-to",
     .help = "Turn each curve along COL into one number; rises-to:V and falls-to:V give the first position that reaches V. Under --unit, each unit's curve is reduced alone."},
};

static const Option PAGE[] = {
    {OPTION("width", LENGTH, page.width, FIGURE), "LENGTH", .common = true, .slips = "figsize|size",
     .help = "The whole figure's width in in, cm, mm, pt or px. By default 6.3in, or 3.6in for one panel."},
    {OPTION("height", LENGTH, page.height, FIGURE), "LENGTH",
     .help = "The whole figure's height. By default it suits the panels."},
    {OPTION("dpi", NUMBER, render.dpi, FIGURE), "N", .least = 10, .most = 10000, .fallback = "300",
     .help = "The resolution of a PNG, and of lengths in px."},
    {OPTION("transparent", FLAG, page.transparent, FIGURE),
     .help = "Leave out the white background."},
    {OPTION("venue", VENUE, page.venue, FIGURE), "NAME[:column]", .common = true,
     .choices = "acl|neurips|iclr|icml|cvpr|aaai|colm|ieee|nature|slide",
     .help = "Take the width, font and sizes from a venue's template."},
    {OPTION("font", TEXT, render.font, FIGURE), "NAME",
     .help = "The font family. By default a Helvetica-like sans."},
    {OPTION("font-size", POINTS, page.font_size, FIGURE), "PT", .least = 2, .most = 200,
     .help = "The size of labels; ticks and the legend keep their proportion. By default 9, and 8 for those."},
    {OPTION("outline-text", SWITCH, render.outline_text, FIGURE),
     .help = "Draw text as outlines, so that a PDF holds no font."},
    {OPTION("editable-text", FLAG, render.editable_text, FIGURE),
     .help = "Write an SVG's text as text, and not as outlines."},
    {OPTION("palette", PALETTE, chart.palette, PART), "COLORS", .choices = "default|tab10|okabe-ito|tol|grey|viridis|magma|cividis|blues|greens|reds|purples|rdbu",
     .slips = "cmap|colormap|colors",
     .help = "A palette's name, with _r to reverse it, or a list of colours as names or #rrggbb."},
};

static const Option LABELS[] = {
    {OPTION("title", TEXT, chart.title, PANEL), "TEXT", .slips = "suptitle",
     .help = "A title above the figure. Typed text may hold $maths$ and {COLUMN}."},
    {OPTION("xlabel", TEXT, panel.x_axis.label, PANEL), "TEXT", .help = "The label of the x axis."},
    {OPTION("ylabel", TEXT, panel.y_axis.label, PANEL), "TEXT", .help = "The label of the values."},
    {OPTION("y2label", TEXT, panel.y2_axis.label, PANEL), "TEXT", .help = "The label of the second axis."},
    {OPTION("panel-title", TEXT, panel.title, PANEL), "TEXT",
     .help = "Text above each panel."},
    {OPTION("caption", TEXT, panel.caption, PANEL), "TEXT",
     .help = "Text below each panel; {letter} is a, b, c."},
    {OPTION("values", FLAG, panel.mark.values, PANEL), .some_kinds = true, .slips = "annot|bar-label|bar_label",
     .help = "Write the number in each cell, on each bar or beside each point, as --yformat has it."},
    {OPTION("text", TEXT, mapping.text, PART), "COL", .some_kinds = true,
     .help = "Write this column's text there."},
    {OPTION("bold", CHOICE, panel.bold, PANEL), "END", .choices = "max|min", .slips = "highlight",
     .help = "In a table, set the best of the series at each x in bold."},
    {OPTION("legend", CHOICE, chart.legend.place, PART), "PLACE", .some_kinds = true, .choices = "bottom|top|right|inside|none|direct|panel",
     .fallback = "bottom", .help = "Where the legend goes; inside takes the emptiest corner, direct names each line at its end, and panel gives each panel its own."},
    {OPTION("legend-keys", CHOICE, chart.legend.keys, PART), "KEYS", .some_kinds = true, .choices = "joined|split", .fallback = "joined",
     .help = "A key for each series, or keys for the colours, the dashes and the markers apart."},
    {OPTION("legend-order", CHOICE, chart.legend.order, PART), "ORDER", .some_kinds = true, .choices = "columns|rows", .fallback = "columns",
     .help = "Whether the legend is filled downwards or across."},
    {OPTION("legend-columns", COUNT, chart.legend.columns, PART), "N", .some_kinds = true, .least = 1, .most = MAX_SERIES, .slips = "ncol",
     .help = "The legend's columns. By default as many as fit."},
    {OPTION("legend-title", TEXT, chart.legend.title, PART), "TEXT", .some_kinds = true,
     .help = "A title for the legend."},
};

static const Option AXES[] = {
    {OPTION("xlim", LIMITS, panel.x_axis.limits, PANEL), "LOW:HIGH", .help = "The range of x in view; either end may be left out."},
    {OPTION("ylim", LIMITS, panel.y_axis.limits, PANEL), "LOW:HIGH", .help = "The range of values in view, or of a heatmap's colours."},
    {OPTION("y2lim", LIMITS, panel.y2_axis.limits, PANEL), "LOW:HIGH", .help = "The range of the second axis."},
    {OPTION("logx", FLAG, panel.x_axis.log, PANEL), .slips = "xlog|xscale", .help = "A logarithmic x axis."},
    {OPTION("logy", FLAG, panel.y_axis.log, PANEL), .slips = "ylog|yscale|log", .help = "A logarithmic scale of values."},
    {OPTION("xticks", TICKS, panel.x_axis.ticks, PANEL), "TICKS", .help = "Ticks on x: a list, or LOW:HIGH:STEP."},
    {OPTION("yticks", TICKS, panel.y_axis.ticks, PANEL), "TICKS", .help = "Ticks on the values: a list, or LOW:HIGH:STEP."},
    {OPTION("xformat", TICK_FORMAT, panel.x_axis.format, PANEL), "FORMAT", .choices = "percent|si",
     .help = "How x ticks are written: by name, or a template such as 'L{}'."},
    {OPTION("yformat", TICK_FORMAT, panel.y_axis.format, PANEL), "FORMAT", .choices = "percent|si",
     .help = "How value ticks are written: by name, or a template such as '{:.2f}'."},
    {OPTION("share", CHOICE, chart.share, PART), "AXES", .choices = "none|x|y|both|row|col", .slips = "sharex|sharey",
     .help = "The axes that panels share: row is y along each row, col is x down each column. By default none for lines, or x if each panel is a measure; else both. Beside parts, it spans those of one measure."},
    {OPTION("grid", CHOICE, panel.grid, PANEL), "LINES", .choices = "none|x|y|both",
     .help = "The axes that have grid lines."},
    {OPTION("markers", SWITCH, panel.mark.markers, PANEL), .some_kinds = true,
     .help = "Mark each point of a line. By default only categories, and a few points with gaps between them."},
    {OPTION("horizontal", FLAG, chart.horizontal, PART), .slips = "orient|flip",
     .help = "Lay the values along the page. Options about y still mean the values."},
    {OPTION("equal-aspect", FLAG, chart.equal_aspect, PART), .some_kinds = true, .slips = "aspect|equal",
     .help = "Give a unit the same length along x and y, so that angles and distances are true."},
    {OPTION("flip-rows", FLAG, chart.flip_rows, PART), .some_kinds = true, .slips = "origin|invert-y",
     .help = "Put a heatmap's first row at the bottom."},
};

static const Option ANNOTATIONS[] = {
    {OPTION("hline", HLINES, panel.annotations, PANEL), "Y[:TEXT]", .slips = "axhline", .help = "A reference line at a value, or at that of a column that is constant in the panel."},
    {OPTION("vline", VLINES, panel.annotations, PANEL), "X[:TEXT]", .slips = "axvline", .help = "A reference line at a position."},
    {OPTION("span", SPANS, panel.annotations, PANEL), "A:B[:TEXT]", .slips = "axvspan", .help = "Shade the positions from A to B."},
    {OPTION("hspan", HSPANS, panel.annotations, PANEL), "A:B[:TEXT]", .slips = "axhspan", .help = "Shade the values from A to B."},
    {OPTION("fill-between", TWO_SERIES, chart.fill_between, PART), "A,B", .some_kinds = true, .slips = "fill_between",
     .help = "Shade the gap between the lines of two series."},
    {OPTION("note", NOTES, panel.annotations, PANEL), "X:Y:TEXT", .slips = "annotate", .help = "Text at a point."},
    {OPTION("arrow", ARROWS, panel.annotations, PANEL), "X:Y:TEXT", .help = "Text in free space, with an arrow to a point."},
    {OPTION("peak", PEAKS, panel.annotations, PANEL), "END", .choices = "max|min",
     .help = "Mark and label each series' highest or lowest point."},
};

static const Option GENERAL[] = {
    {OPTION("spec", TEXTS, specs, COMMAND), "FILE", .path = PATH_PLAIN, .common = true, .slips = "config",
     .help = "Read options from a JSON file. Later files win, and the command line wins over all."},
    {OPTION("dump-spec", TEXT, output.dump_spec, COMMAND), "FILE", .path = PATH_PLAIN,
     .help = "Write the complete spec, guesses included; - is standard output."},
    {OPTION("quiet", FLAG, quiet, FIGURE), .letter = 'q', .help = "Do not print the guesses and notes."},
    {OPTION("strict", FLAG, strict, FIGURE), .help = "Make any warning an error."},
    {OPTION("threads", COUNT, threads, FIGURE), "N", .least = 1, .most = 1e6, .slips = "jobs",
     .help = "Use at most this many threads. The output does not depend on it."},
    {OPTION("help", FLAG, help, COMMAND), .letter = 'h', .common = true,
     .help = "Print every option; -h prints the common ones."},
    {OPTION("version", FLAG, version, COMMAND), .help = "Print the version."},
    {OPTION("licenses", FLAG, licenses, COMMAND), .slips = "licences",
     .help = "Print the licences of what the program holds."},
};
// clang-format on

static const OptionGroup GROUPS[] = {
    {"Output", OUTPUT, COUNT_OF(OUTPUT)},
    {"Input", INPUT, COUNT_OF(INPUT)},
    {"Mapping", MAPPING, COUNT_OF(MAPPING)},
    {"Statistics", STATISTICS, COUNT_OF(STATISTICS)},
    {"Detection and tests", EVIDENCE, COUNT_OF(EVIDENCE)},
    {"Computing", COMPUTING, COUNT_OF(COMPUTING)},
    {"Page", PAGE, COUNT_OF(PAGE)},
    {"Labels", LABELS, COUNT_OF(LABELS)},
    {"Axes", AXES, COUNT_OF(AXES)},
    {"Annotations", ANNOTATIONS, COUNT_OF(ANNOTATIONS)},
    {"General", GENERAL, COUNT_OF(GENERAL)},
};

bool option_is_for_looks(const Option *option) {
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++)
        for (size_t j = 0; j < GROUPS[i].count; j++)
            if (option == &GROUPS[i].options[j])
                return word_listed(slice_of(GROUPS[i].title), "Page|Labels|Axes|Annotations");
    return false;
}

const OptionGroup *option_groups(size_t *count) {
    *count = COUNT_OF(GROUPS);
    return GROUPS;
}
