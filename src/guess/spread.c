/* Bands that the file already holds, found by their columns' names. */
#include "guess/profile.h"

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

static const char *const PART_WORDS[PART_NONE] = {
    DEVIATION_WORDS,
    STANDARD_ERROR_WORDS,
    ("error|err|errors|" INTERVAL_WORDS),
    LOWER_WORDS,
    "min",
    UPPER_WORDS,
    "max",
};

#define FILLER_WORDS INTERVAL_WORDS "|95|bound|dev"

typedef struct {
    const Profile *profile;
    Part part;
    const char *stem;  /* the name without its mean, its part and fillers */
    const char *whole; /* without its mean only */
    bool says_mean;
    Spread *spread;
    bool ends_in_part;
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

static Name read_name(Run *run, const Profile *profile, Spread *spread) {
    const Words words = words_of(slice_of(profile->column->name));
    const char *whole = join_words(run, &words, "", SIZE_MAX);
    Name name = {profile, PART_NONE, whole, whole, words_have(&words, MEAN_WORDS), spread};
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
    name.ends_in_part = index + 1 == words.count;
    /* "standard error" and "std error" are one word's worth. */
    if (name.part != PART_NONE)
        name.stem = join_words(run, &words, FILLER_WORDS "|standard|std", index);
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

/* An error that dwarfs the column beside it, or makes up 1 or 100 with it, is no spread. */
static bool is_measure(const Profile *error, const Profile *of) {
    const Column *owner = of->column;
    if (error->column->is_spread)
        return false;
    if (error->least > fmax(fabs(of->least), fabs(of->most)))
        return true;
    const double first = column_cell(error->column, 0).number + column_cell(owner, 0).number,
                 whole = first > 2 ? 100 : 1;
    for (size_t row = 0; row < column_length(owner); row++)
        if (fabs(column_cell(error->column, row).number + column_cell(owner, row).number - whole) >
            1e-3 * whole)
            return false;
    return !error->constant;
}

/* Among more columns than this, only equal stems are looked for. */
enum { MOST_SEARCHED = 200 };

typedef struct {
    ARRAY(Name) names;
    Dictionary *keys; /* a part's letter and a stem; for an owner, its whole name */
    ARRAY(Name *) keyed;
    bool y_is_named;
} Names;

static Slice key_of(Run *run, Part part, const char *stem) {
    return slice_of(str_format(run, "%c%s", 'a' + part, stem));
}

static void add_key(Run *run, Names *names, Slice key, Name *name) {
    const Code code = dictionary_intern(run, names->keys, key);
    if (code == names->keyed.count)
        PUSH(run, names->keyed, name);
    else if (name->says_mean)
        names->keyed.items[code] = name;
}

static Name *find_key(const Names *names, Slice key) {
    const Code code = dictionary_find(names->keys, key);
    return code == NO_CODE ? NULL : names->keyed.items[code];
}

static bool could_own(const Name *name, const Name *first, const Name *upper) {
    const NameKind kind = name->profile->name;
    return name != first && name != upper && !name->spread->owner &&
           (kind == NAME_OTHER || kind == NAME_TIME || kind == NAME_COUNT || kind == NAME_SETTING ||
            means_measure(kind)) &&
           (!upper ||
            encloses(first->profile->column, name->profile->column, upper->profile->column));
}

/* test_std and std_test extend test_acc, but auc_se_probe does not extend auc_accuracy_probe. */
static bool extends(const Name *spread, const Name *owner) {
    return str_starts(owner->whole, spread->stem) ||
           (spread->ends_in_part && str_ends(owner->whole, spread->stem));
}

/* The column of the same stem; else the only one, or the only mean, with the stem's words. */
static Name *find_owner(Run *run, const Names *names, Name *first, const Name *upper) {
    Name *owner = find_key(names, key_of(run, PART_NONE, first->stem));
    if (owner && could_own(owner, first, upper))
        return owner;
    const size_t index = (size_t)(first - names->names.items);
    const bool takes_nearest = names->y_is_named && !*first->stem;
    size_t rivals = 0;
    owner = NULL;
    for (size_t step = 1; step < names->names.count && names->names.count <= MOST_SEARCHED;
         step++) {
        Name *name = &names->names.items[step <= index ? index - step : step];
        const NameKind kind = name->profile->name;
        if (name->part != PART_NONE || kind == NAME_COUNT || kind == NAME_SETTING ||
            (!*first->stem && kind == NAME_CONTROL) ||
            (upper ? name->spread->lo : name->spread->err) || !extends(first, name) ||
            !could_own(name, first, upper))
            continue;
        if (!owner || name->says_mean > owner->says_mean) {
            owner = name;
            rivals = 0;
        } else {
            rivals += name->says_mean == owner->says_mean;
        }
    }
    return rivals && !takes_nearest ? NULL : owner;
}

static void bind_spread(Run *run, const Names *names, Name *first) {
    const Part part = first->part;
    const bool is_edge = part >= PART_LOW;
    const Part opposite = part == PART_LOW ? PART_HIGH : PART_MAX;
    const Name *upper = is_edge ? find_key(names, key_of(run, opposite, first->stem)) : NULL;
    if (is_edge ? !upper : first->profile->least < 0)
        return;
    const Name *owner = find_owner(run, names, first, upper);
    if (!owner || (part == PART_ERROR && is_measure(first->profile, owner->profile)))
        return;
    Spread *spread = owner->spread;
    first->spread->owner = owner->profile->column;
    if (upper)
        upper->spread->owner = owner->profile->column;
    if (!upper && !spread->err) {
        spread->err = first->profile->column;
    } else if (upper && !spread->lo) {
        spread->lo = first->profile->column;
        spread->hi = upper->profile->column;
        spread->prefers_edges = !spread->err || (part == PART_LOW && !names->y_is_named);
    }
}

Spread *spreads_find(Run *run, const Profiles *profiles, bool y_is_named) {
    Spread *spreads = NEW_ARRAY(run, Spread, profiles->count);
    Names names = {.keys = dictionary_create(run), .y_is_named = y_is_named};
    for (size_t i = 0; i < profiles->count; i++)
        if (profiles->items[i].numeric)
            PUSH(run, names.names, read_name(run, &profiles->items[i], &spreads[i]));
    FOR_EACH(Name, name, names.names) {
        add_key(run, &names, key_of(run, PART_NONE, name->whole), name);
        if (name->part != PART_NONE)
            add_key(run, &names, key_of(run, name->part, name->stem), name);
    }
    /* A bare "std" comes last, as it goes to a column that has none of its own. */
    for (size_t is_bare = 0; is_bare < 2; is_bare++)
        for (Part part = PART_STD; part <= PART_MIN; part++)
            FOR_EACH(Name, name, names.names)
                if (name->part == part && (*name->stem == '\0') == is_bare)
                    bind_spread(run, &names, name);
    return spreads;
}
