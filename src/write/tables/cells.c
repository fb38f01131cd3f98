/* A table's cells: a value with its band and its stars, bold if it is the best, and padded so that
 * the decimals of a column line up. */
#include "write/tables/tables.h"

/* The value, and then the half-width or the two edges. */
enum { VALUE, LOW, HIGH, PIECE_COUNT };

typedef struct {
    Label pieces[PIECE_COUNT];
} Pieces;

/* The most that the pieces of one column take. */
typedef struct {
    int digits[PIECE_COUNT];
    bool has_minus[PIECE_COUNT];
    Label band; /* of one of its cells */
} Room;

static Pieces pieces_of(Run *run, const Result *result) {
    Pieces own = {{result_number(run, result, result->point->y)}};
    if (isnan(result->band.lo))
        return own;
    if (result->rounding.has_uneven_band) {
        own.pieces[LOW] = result_number(run, result, result->band.lo);
        own.pieces[HIGH] = result_number(run, result, result->band.hi);
    } else {
        own.pieces[LOW] = result_width(run, result, (result->band.hi - result->band.lo) / 2);
    }
    return own;
}

static int count_digits(const Label *label) {
    int count = 0;
    for (const char *at = label_source(label); *at; at++)
        count += is_digit(*at);
    return count;
}

/* A plus is as wide. */
static bool has_minus(const Label *label) {
    return str_starts(label_source(label), "−") || str_starts(label_source(label), "+");
}

static void add_padded(Run *run, Label *label, const Room *room, size_t piece, Label number) {
    label_append_text(run, label, room->has_minus[piece] && !has_minus(&number) ? MINUS_BLANK : "");
    for (int digits = count_digits(&number); digits < room->digits[piece]; digits++)
        label_append_text(run, label, DIGIT_BLANK);
    label_append(run, label, number);
}

static Label band_label(Run *run, const Room *room, const Pieces *own) {
    Label label = {0};
    const bool has_edges = !label_is_empty(&own->pieces[HIGH]);
    if (label_is_empty(&own->pieces[LOW]))
        return label;
    label_append_text(run, &label, has_edges ? " [" : " ± ");
    add_padded(run, &label, room, LOW, own->pieces[LOW]);
    if (has_edges) {
        label_append_text(run, &label, ", ");
        add_padded(run, &label, room, HIGH, own->pieces[HIGH]);
        label_append_text(run, &label, "]");
    }
    return label;
}

/* The series at one x are rivals; or else the values on one axis, or the lone values of all panels.
 */
static Code contest_of(Run *run, Dictionary *contests, const Result *result) {
    const SummaryCurve *rows = result->rows;
    const char *key = str_format(
        run, "%zu %d %td %a", rows->part, rows->series->is_second,
        result->has_series || result->has_x ? rows->panel - rows->chart->panels.items : 0,
        result_has_rivals_at_x(result) ? result->point->x : 0);
    return dictionary_intern(run, contests, slice_of(key));
}

/* `best` is NULL for the first of a contest. */
static bool beats(const Result *result, const Result *best) {
    const Bold bold = result->rows->panel->options->bold;
    const double y = result->point->y;
    if (!bold || result->point->is_partial)
        return false;
    return !best || (bold == BOLD_MAX ? y > best->point->y : y < best->point->y);
}

/* Those that are written like the best are bold too. */
static bool *find_best(Run *run, const Results *results, const Pieces *pieces) {
    Dictionary *contests = dictionary_create(run);
    Code *contest = NEW_ARRAY(run, Code, results->count);
    const Result **winners = NEW_ARRAY(run, const Result *, results->count);
    for (size_t i = 0; i < results->count; i++) {
        const Result *result = &results->items[i];
        contest[i] = contest_of(run, contests, result);
        if (beats(result, winners[contest[i]]))
            winners[contest[i]] = result;
    }
    bool *is_best = NEW_ARRAY(run, bool, results->count);
    for (size_t i = 0; i < results->count; i++)
        is_best[i] = winners[contest[i]] && !results->items[i].point->is_partial &&
                     str_equal(pieces[i].pieces[VALUE].source,
                               pieces[winners[contest[i]] - results->items].pieces[VALUE].source);
    return is_best;
}

static int stars_of(const Result *result) {
    const Curve *tests = result->rows->tests;
    const ptrdiff_t at = result->point - result->rows->curve->points;
    return tests ? (int)fmax(point_channel(tests, &tests->points[at], "stars"), 0) : 0;
}

TableCell *table_cells(Run *run, const Results *results, const size_t *columns) {
    Pieces *pieces = NEW_ARRAY(run, Pieces, results->count);
    Room *rooms = NEW_ARRAY(run, Room, results->count);
    for (size_t i = 0; i < results->count; i++) {
        Room *room = &rooms[columns[i]];
        pieces[i] = pieces_of(run, &results->items[i]);
        for (size_t piece = LOW; piece < PIECE_COUNT; piece++) {
            const int digits = count_digits(&pieces[i].pieces[piece]);
            room->digits[piece] = digits > room->digits[piece] ? digits : room->digits[piece];
            room->has_minus[piece] |= has_minus(&pieces[i].pieces[piece]);
        }
    }
    const bool *is_best = find_best(run, results, pieces);
    TableCell *cells = NEW_ARRAY(run, TableCell, results->count);
    for (size_t i = 0; i < results->count; i++) {
        Room *room = &rooms[columns[i]];
        const Label value = pieces[i].pieces[VALUE], band = band_label(run, room, &pieces[i]);
        cells[i] = (TableCell){.stars = stars_of(&results->items[i]),
                               .is_partial = results->items[i].point->is_partial};
        label_append(run, &cells[i].label, is_best[i] ? label_bold(run, value) : value);
        label_append(run, &cells[i].label, band);
        room->band = label_is_empty(&band) ? room->band : band;
    }
    for (size_t i = 0; i < results->count; i++)
        if (label_is_empty(&pieces[i].pieces[LOW]))
            cells[i].ghost = rooms[columns[i]].band;
    return cells;
}
