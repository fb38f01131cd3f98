#include "infer/spread.h"

#include "table/words.h"

/* In order of preference. */
typedef enum {
    PART_STD,
    PART_SEM,
    PART_ERROR,
    PART_LOW,
    PART_MIN,
    PART_HIGH,
    PART_MAX,
    PART_NONE
} Part;

static const char *const PART_WORDS[PART_NONE] = {"std|stdev|stddev|sd|stds",
                                                  "sem|se|stderr|sterr",
                                                  "error|err|errors|ci|ci95|95ci",
                                                  "lo|low|lower|lb|cilo|cilow",
                                                  "min",
                                                  "hi|high|upper|ub|cihi|cihigh",
                                                  "max"};

static const char MEAN_WORDS[] = "mean|avg|average|means";
static const char FILLER_WORDS[] = "ci|ci95|95|95ci|ci90|ci99|bound|dev";

typedef struct {
    const Profile *profile;
    Part part;
    const char *stem;  /* the name without its mean, its part and fillers */
    const char *whole; /* without its mean only */
    bool says_mean;
} Name;

static const char *join_words(Run *run, const Words *words, const char *skipped,
                              size_t skipped_index) {
    Buffer joined = {0};
    for (size_t i = 0; i < words->count; i++) {
        if (i == skipped_index || words_at(words, i, MEAN_WORDS) || words_at(words, i, skipped))
            continue;
        for (size_t j = 0; j < words->items[i].length; j++)
            buffer_add_char(run, &joined, to_lower(words->items[i].start[j]));
        buffer_add_char(run, &joined, ' ');
    }
    return buffer_text(&joined);
}

static Name read_name(Run *run, const Profile *profile) {
    const Words words = words_of(slice_of(profile->column->name));
    Name name = {profile, PART_NONE, NULL, join_words(run, &words, "", SIZE_MAX),
                 words_have(&words, MEAN_WORDS)};
    /* The last such word decides, so min_k_std is a deviation; "ci" yields to any other. */
    size_t index = SIZE_MAX;
    for (size_t i = 0; i < words.count; i++) {
        for (Part part = PART_STD; part < PART_NONE; part++) {
            if (words_at(&words, i, PART_WORDS[part]) &&
                (name.part == PART_NONE || !words_at(&words, i, FILLER_WORDS)) &&
                !(part == PART_MIN && words_at(&words, i + 1, "k"))) {
                name.part = part;
                index = i;
            }
        }
    }
    /* "standard error" and "std error" are one word's worth. */
    name.stem = join_words(run, &words, str_format(run, "%s|standard|std", FILLER_WORDS), index);
    return name;
}

static bool encloses(const Column *lo, const Column *owner, const Column *hi) {
    for (size_t row = 0; row < column_length(owner); row++) {
        const double value = column_cell(owner, row).number, slack = 1e-6 * fabs(value);
        if (column_cell(lo, row).number > value + slack ||
            column_cell(hi, row).number < value - slack)
            return false;
    }
    return true;
}

/* An error that makes up 1 or 100 with the accuracy beside it is a rate, and no spread. */
static bool is_complement(const Profile *error, const Column *owner) {
    const double first = column_cell(error->column, 0).number + column_cell(owner, 0).number,
                 whole = first > 2 ? 100 : 1;
    for (size_t row = 0; row < column_length(owner); row++)
        if (fabs(column_cell(error->column, row).number + column_cell(owner, row).number - whole) >
            1e-3 * whole)
            return false;
    return !error->constant;
}

typedef ARRAY(Name) Names;

static bool could_own(const Name *name, const Spread *spread) {
    const Profile *profile = name->profile;
    const NameKind kind = profile->name;
    return profile->column != spread->err && profile->column != spread->lo &&
           profile->column != spread->hi &&
           (kind == NAME_OTHER || kind == NAME_TIME || kind == NAME_TIMESTAMP ||
            kind >= NAME_DELTA_P) &&
           (spread->err || encloses(spread->lo, profile->column, spread->hi));
}

/* A bare "std" belongs to the nearest value before it, or failing that after it. */
static const Column *find_owner(const Names *names, size_t index, const Spread *spread) {
    const char *stem = names->items[index].stem;
    const Name *nearest = NULL;
    for (size_t step = 1; step < names->count; step++) {
        const Name *name = &names->items[step <= index ? index - step : step];
        const bool fits = *stem ? str_equal(name->whole, stem)
                                : name->part == PART_NONE && (!nearest || name->says_mean);
        if (fits && could_own(name, spread) && !(nearest && nearest->says_mean))
            nearest = name;
    }
    return nearest ? nearest->profile->column : NULL;
}

static const Column *find_upper(const Names *names, const Name *lower) {
    const Part wanted = lower->part == PART_LOW ? PART_HIGH : PART_MAX;
    for (size_t i = 0; i < names->count; i++)
        if (names->items[i].part == wanted && str_equal(names->items[i].stem, lower->stem))
            return names->items[i].profile->column;
    return NULL;
}

Spreads spreads_find(Run *run, const Profiles *profiles) {
    Names names = {0};
    for (size_t i = 0; i < profiles->count; i++)
        if (profiles->items[i].numeric)
            PUSH(run, names, read_name(run, &profiles->items[i]));
    Spreads spreads = {0};
    for (Part part = PART_STD; part <= PART_MIN; part++) {
        for (size_t i = 0; i < names.count; i++) {
            const Name *name = &names.items[i];
            if (name->part != part)
                continue;
            const Column *column = name->profile->column;
            Spread spread = part < PART_LOW
                                ? (Spread){.err = column}
                                : (Spread){.lo = column, .hi = find_upper(&names, name)};
            if (spread.err ? name->profile->least >= 0 : spread.hi != NULL)
                spread.owner = find_owner(&names, i, &spread);
            if (spread.owner && !(part == PART_ERROR && is_complement(name->profile, spread.owner)))
                PUSH(run, spreads, spread);
        }
    }
    return spreads;
}

const Spread *spread_of(const Spreads *spreads, const Column *owner) {
    for (size_t i = 0; i < spreads->count; i++)
        if (spreads->items[i].owner == owner)
            return &spreads->items[i];
    return NULL;
}

const Column *spread_owner(const Spreads *spreads, const Column *column) {
    for (size_t i = 0; i < spreads->count; i++) {
        const Spread *spread = &spreads->items[i];
        if (spread->err == column || spread->lo == column || spread->hi == column)
            return spread->owner;
    }
    return NULL;
}
