/* Stars on a bracket from each significant box, violin or bar to its partner. They stand alone over
 * it where it has no partner in view, or where the brackets would fill the panel. */
#include "kinds/mark/mark.h"

#include "base/number.h"

static const double MOST_OF_PANEL = 0.5;

/* Shares of a line's height, from its foot. An asterisk's ink is in the upper half. */
static const double BAR_AT = 0.27, TIPS_AT = 0.05, ABOVE_DATA = 0.22, LONE_DROP = 0.3;

/* Upside down, the ink is in the near half, so the line moves this much further off. */
static const double HANGING_DROP = 0.35;

/* More rows of stars than this cannot be read. */
enum { MOST_TIERS = 12 };

/* A slot is a lane of one category, counted along the axis. */
typedef struct {
    const TextBlock *stars;
    size_t first_slot, last_slot;
    double from, to;      /* the bracket's ends along the axis; equal for stars alone */
    double start, end;    /* what it takes, with its stars */
    double middle, level; /* of the stars, and of their foot */
} Bracket;

typedef ARRAY(Bracket) Brackets;

typedef struct {
    const Frame *frame;
    size_t lanes, slots;
    bool hangs;        /* it is upside down, for the bars that are negative */
    double *tops;      /* how high each slot's ink reaches */
    bool *is_negative; /* per slot: it holds such a bar */
    TextBlock stars[3];
} Skyline;

static size_t slot_of(const Skyline *skyline, const Curve *curve, double x) {
    return (size_t)x * skyline->lanes + curve->lane;
}

static double slot_place(const Skyline *skyline, size_t slot) {
    const Curve curve = {.lane = slot % skyline->lanes, .lanes = skyline->lanes};
    const size_t category = slot / skyline->lanes;
    const Lane lane = frame_lane(skyline->frame, &curve, (double)category);
    return frame_offset(skyline->frame, lane.centre, 1).along;
}

/* From the foot of the panel, or for a skyline that hangs from its head. */
static double turned(const Skyline *skyline, double up) {
    return skyline->hangs ? frame_value_length(skyline->frame) - up : up;
}

static void raise_top(const Skyline *skyline, const Mark *mark, const Curve *curve,
                      const DataPoint *point) {
    const Frame *frame = skyline->frame;
    DataRanges ranges = {0};
    mark_extend(mark, curve, point, &ranges);
    if (mark->from_zero)
        range_add(&ranges.values, 0);
    const size_t slot = slot_of(skyline, curve, point->x);
    skyline->is_negative[slot] |= mark->from_zero && point->y < 0 && !frame->value->log;
    const double tip = skyline->hangs ? ranges.values.least : ranges.values.most,
                 label = (point->y < 0) == skyline->hangs ? frame->label_room : 0,
                 top = turned(skyline, frame_offset(frame, 1, tip).up) + label;
    if (point->count && ranges.values.any)
        skyline->tops[slot] = number_clamp(top, skyline->tops[slot], frame_value_length(frame));
}

static Skyline skyline_of(const Frame *frame, bool hangs) {
    Run *run = frame->canvas.run;
    Skyline skyline = {frame, size_max(frame->curves->items[0].lanes, 1), .hangs = hangs};
    skyline.slots = skyline.lanes * frame->position->categories->count;
    skyline.tops = NEW_ARRAY(run, double, skyline.slots);
    skyline.is_negative = NEW_ARRAY(run, bool, skyline.slots);
    FOR_EACH(const Drawing, drawing, frame->drawings)
        FOR_EACH(const Curve, curve, *drawing->curves)
            for (size_t i = 0; i < curve->count; i++)
                raise_top(&skyline, drawing->mark, curve, &curve->points[i]);
    for (size_t i = 0; i < COUNT_OF(skyline.stars); i++) {
        const Label label = label_literal(run, str_copy(run, "***", i + 1));
        skyline.stars[i] =
            typeset(run, frame->measurer, &label, (TextStyle){frame->theme->label_size, 0, 0});
    }
    return skyline;
}

static size_t partner_slot(const Skyline *skyline, const Curve *curve, const DataPoint *point) {
    const Curves *curves = skyline->frame->curves;
    const double x = point_channel(curve, point, "partner_x"),
                 series = point_channel(curve, point, "partner_series");
    for (size_t i = 0; scale_shows(skyline->frame->position, x) && i < curves->count; i++)
        if ((double)curves->items[i].series == series)
            return slot_of(skyline, &curves->items[i], x);
    return slot_of(skyline, curve, point->x);
}

static Bracket bracket_between(const Skyline *skyline, size_t slot, size_t other,
                               const TextBlock *stars) {
    const Frame *frame = skyline->frame;
    Bracket bracket = {stars, size_min(slot, other), size_max(slot, other)};
    bracket.from = slot_place(skyline, bracket.first_slot);
    bracket.to = slot_place(skyline, bracket.last_slot);
    const double half = stars->width / 2;
    bracket.middle =
        number_clamp((bracket.from + bracket.to) / 2,
                     (frame->horizontal ? frame->area.top : frame->area.left) + half,
                     (frame->horizontal ? frame->area.bottom : frame->area.right) - half);
    bracket.start = fmin(bracket.from, bracket.middle - half) - frame->theme->edge_width;
    bracket.end = fmax(bracket.to, bracket.middle + half) + frame->theme->edge_width;
    return bracket;
}

/* The shortest first, so that it lies lowest. */
static int compare_brackets(const void *left, const void *right) {
    const Bracket *a = left, *b = right;
    const size_t a_span = a->last_slot - a->first_slot, b_span = b->last_slot - b->first_slot;
    if (a_span != b_span)
        return a_span < b_span ? -1 : 1;
    return a->first_slot < b->first_slot ? -1 : a->first_slot > b->first_slot;
}

static Brackets list_brackets(const Skyline *skyline, bool are_alone) {
    const Frame *frame = skyline->frame;
    Brackets brackets = {0};
    FOR_EACH(const Curve, curve, *frame->curves) {
        for (size_t i = 0; i < curve->count; i++) {
            const DataPoint *point = &curve->points[i];
            const double stars = point_channel(curve, point, "stars");
            const size_t slot = slot_of(skyline, curve, point->x);
            if (!(stars >= 1) || !scale_shows(frame->position, point->x))
                continue;
            const size_t partner = partner_slot(skyline, curve, point);
            if ((skyline->is_negative[slot] && skyline->is_negative[partner]) == skyline->hangs)
                PUSH(frame->canvas.run, brackets,
                     bracket_between(skyline, slot, are_alone ? slot : partner,
                                     &skyline->stars[(size_t)stars - 1]));
        }
    }
    SORT(brackets, compare_brackets);
    return brackets;
}

/* The highest ink under a bracket and its stars. */
static double ground_under(const Skyline *skyline, const Bracket *bracket) {
    const Frame *frame = skyline->frame;
    const bool has_labels = frame->label_room > 0;
    size_t first = bracket->first_slot, last = bracket->last_slot;
    /* A neighbour's label may be as wide as its slot. */
    const double reach = has_labels ? frame_category_length(frame) / (double)skyline->lanes / 2 : 0;
    while (first > 0 && slot_place(skyline, first - 1) > bracket->start - reach)
        first--;
    while (last + 1 < skyline->slots && slot_place(skyline, last + 1) < bracket->end + reach)
        last++;
    double ground = 0;
    for (size_t slot = first; slot <= last; slot++)
        ground = fmax(ground, skyline->tops[slot]);
    if (bracket->from < bracket->to)
        return ground + ABOVE_DATA * bracket->stars->height;
    return has_labels ? ground : ground - LONE_DROP * bracket->stars->height;
}

/* Lifts each clear of those before it. Returns how high they reach; INFINITY for too many tiers. */
static double stack_brackets(const Skyline *skyline, const Brackets *brackets,
                             bool on_level_ground) {
    const double height = skyline->stars[0].height;
    double highest = 0;
    FOR_EACH(Bracket, own, *brackets) {
        own->level = on_level_ground ? 0 : fmax(ground_under(skyline, own), 0);
        for (const Bracket *other = brackets->items; other < own;) {
            const bool collides = other->start < own->end && own->start < other->end &&
                                  fabs(other->level - own->level) < height - 1e-9;
            own->level = collides ? other->level + height : own->level;
            other = collides ? brackets->items : other + 1;
        }
        highest = fmax(highest, own->level + height);
        if (on_level_ground && highest > MOST_TIERS * height)
            return INFINITY;
    }
    return highest;
}

typedef struct {
    Brackets brackets;
    double excess; /* of the highest, beyond the axis' end */
    bool fits;
} Arrangement;

static Arrangement arrange(const Frame *frame, bool hangs) {
    Run *run = frame->canvas.run;
    if (!frame->curves->count)
        return (Arrangement){.fits = true};
    Skyline *skyline = NEW(run, Skyline);
    *skyline = skyline_of(frame, hangs);
    const double length = frame_value_length(frame);
    Arrangement result = {list_brackets(skyline, false), .fits = true};
    if (stack_brackets(skyline, &result.brackets, true) > MOST_OF_PANEL * length) {
        result.brackets = list_brackets(skyline, true);
        result.fits = stack_brackets(skyline, &result.brackets, true) <= MOST_OF_PANEL * length;
    }
    if (result.fits)
        result.excess = stack_brackets(skyline, &result.brackets, false) - length +
                        (hangs ? HANGING_DROP * skyline->stars[0].height : 0);
    FOR_EACH(const Bracket, bracket, result.brackets)
        result.fits &= bracket->level >= result.excess &&
                       bracket->stars->width <= frame_position_length(frame);
    run_release(run, skyline->tops);
    return result;
}

static Overshoot overshoot(const Frame *frame) {
    const Arrangement above = arrange(frame, false), below = arrange(frame, true);
    return (Overshoot){below.excess, above.excess, !above.fits || !below.fits};
}

/* Where limits hold the axis, all sink until the highest is in view. */
static void draw_side(const Frame *frame, bool hangs) {
    const Arrangement arrangement = arrange(frame, hangs);
    const Skyline way = {frame, .hangs = hangs};
    const Theme *theme = frame->theme;
    FOR_EACH(const Bracket, bracket, arrangement.brackets) {
        const double level = bracket->level - fmax(arrangement.excess, 0),
                     height = bracket->stars->height, bar = turned(&way, level + BAR_AT * height),
                     tips = turned(&way, level + TIPS_AT * height),
                     foot = turned(&way, level + (hangs ? (1 + HANGING_DROP) * height : 0));
        const Point outline[] = {frame_offset_point(frame, (Offset){bracket->from, tips}),
                                 frame_offset_point(frame, (Offset){bracket->from, bar}),
                                 frame_offset_point(frame, (Offset){bracket->to, bar}),
                                 frame_offset_point(frame, (Offset){bracket->to, tips})};
        if (bracket->from < bracket->to)
            draw_line(&frame->canvas, ROLE_REFERENCE, outline, COUNT_OF(outline),
                      (Pen){theme->ink, .width = theme->axis_width});
        draw_text(&frame->canvas, ROLE_NOTE, bracket->stars,
                  (Anchor){frame_offset_point(frame, (Offset){bracket->middle, foot}), 0.5, 1,
                           frame->horizontal ? -M_PI / 2 : 0},
                  theme->ink);
    }
}

static void draw(const Frame *frame) {
    draw_side(frame, false);
    draw_side(frame, true);
}

const Mark MARK_bracket = {
    .draw = draw,
    .overshoot = overshoot,
    .depth = DEPTH_OVER,
    .y_words = "Stars",
    .has_stars = true,
};
