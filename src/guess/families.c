/* Columns that differ only in a number, as loss_layer_0 and loss_layer_1 do. */
#include "guess/model.h"

#include "base/pattern.h"

/* Numbers that no word explains make a family only among more measures than get a panel each. */
enum { MANY_MEASURES = 12, FEWEST_MEMBERS = 3, MOST_LAYERS = 200, MOST_MATRIX_ROWS = 64 };

typedef struct {
    bool has_position, has_layer;
    bool is_matrix; /* a few rows that are only numbered, as pandas saves an array */
    size_t numbers; /* open columns of them */
} Context;

static bool is_free(const Model *model, const Context *context, const char *name) {
    return !table_exact(model->table, name) && !(context->has_layer && str_equal(name, "layer"));
}

/* The column for one number of a name, or NULL if the number is just part of the name. */
static const char *capture_for(const Model *model, const Context *context, const char *name,
                               const NameNumber *number) {
    const bool is_bare = !number->word.length && number->digits.length == strlen(name);
    const char *x = model->settings->mapping.x, *column = number->column;
    if (is_bare && !column)
        column = !context->is_matrix && !strchr(name, '.') &&
                         cell_parse(number->digits, DECIMAL_POINT).number <= MOST_LAYERS
                     ? "layer"
                     : "column";
    if (str_equal(column, "layer") && x && name_is_layer(x) && !table_exact(model->table, x))
        return x;
    if (column)
        return is_free(model, context, column)     ? column
               : is_free(model, context, "column") ? "column"
                                                   : NULL;
    const bool stands_alone = number->digits.start > name && !is_letter(number->digits.start[-1]);
    if (context->has_position || context->numbers <= MANY_MEASURES || !stands_alone)
        return NULL;
    column = name_kind(name) == NAME_MIN_K ? "k" : "column";
    return is_free(model, context, column) ? column : NULL;
}

static const char *pattern_of(const Model *model, const Context *context, const char *name) {
    Run *run = model->run;
    const NameNumbers numbers = name_numbers(run, name);
    Buffer pattern = {0};
    Strings used = {0};
    const char *at = name;
    FOR_EACH(const NameNumber, number, numbers) {
        const char *capture = capture_for(model, context, name, number);
        /* The 2017-1 of wiki-2017-1 is one value. */
        if (capture && strings_contain(&used, capture) && !number->word.length)
            at = number->digits.start + number->digits.length;
        if (!capture || strings_contain(&used, capture))
            continue;
        PUSH(run, used, capture);
        buffer_format(run, &pattern, "%s{%s}",
                      pattern_escape(run, str_copy(run, at, (size_t)(number->digits.start - at))),
                      capture);
        at = number->digits.start + number->digits.length;
    }
    return used.count ? str_format(run, "%s%s", pattern.items, pattern_escape(run, at)) : NULL;
}

static bool is_open_number(const Profile *profile) {
    return profile->role == COLUMN_OPEN && !profile->given && profile->numeric;
}

/* Only families with the same captures fit one table, so the largest decides. */
static Strings largest_families(Run *run, const Dictionary *patterns, const size_t *sizes) {
    size_t best = 0;
    for (size_t i = 0; i < patterns->spellings.count; i++)
        best = sizes[i] > sizes[best] ? i : best;
    Strings kept = {0};
    const char *captures = NULL;
    for (size_t i = 0; i <= patterns->spellings.count && kept.count < MANY_MEASURES * MANY_MEASURES;
         i++) {
        const size_t at = i ? i - 1 : best;
        const Pattern pattern =
            pattern_parse(run, patterns->spellings.items[at].text, STAR_IS_TEXT);
        const Strings names = pattern_names(run, &pattern);
        captures = i ? captures : list_join(run, &names);
        if (i && str_equal(captures, list_join(run, &names)) &&
            sizes[at] >= (name_is_layer(names.items[0]) ? 2 : FEWEST_MEMBERS))
            PUSH(run, kept, patterns->spellings.items[at].text);
    }
    return kept;
}

/* Emb beside L1 to L12 has no number, so their family would lose it. A sibling is named for a layer
 * or stands next to the family with no meaning of its own, and it holds like numbers. */
static bool is_sibling(const Profile *profile, const Profile *first, const Profile *last) {
    const Words words = words_of(slice_of(profile->column->name));
    const bool is_next = profile + 1 == first || profile == last + 1,
               is_layer = name_is_outer_layer(profile->column->name) ||
                          (is_next && profile->name == NAME_OTHER && words.count == 1 &&
                           !words_have(&words, SUMMARY_WORDS "|" LESSER_WORDS));
    return is_open_number(profile) && is_layer && !profile->whole &&
           !strpbrk(profile->column->name, "0123456789") &&
           profile->least <= fmax(first->most, last->most) &&
           profile->most >= fmin(first->least, last->least);
}

static bool loses_a_sibling(const Model *model, const Measures *family) {
    const Profile *first = model_profile(model, family->items[0].column),
                  *last = model_profile(model, family->items[family->count - 1].column);
    FOR_EACH(const Profile, profile, model->profiles)
        if (name_is_layer(family->items[0].names.items[0]) && is_sibling(profile, first, last))
            return true;
    return false;
}

void find_families(Model *model) {
    Run *run = model->run;
    const Profile *first = model->profiles.items;
    Context context = {.is_matrix = first->name == NAME_ROW_INDEX && first->numeric &&
                                    model->table->rows <= MOST_MATRIX_ROWS &&
                                    model->table->rows > 2 && !model->settings->mapping.x};
    FOR_EACH(const Profile, profile, model->profiles) {
        const bool is_key = !profile->constant && profile->role == COLUMN_OPEN &&
                            (profile->given || !strpbrk(profile->column->name, "0123456789"));
        context.has_position |= is_key && means_position(profile->name);
        context.has_layer |= is_key && means_layer(profile->name);
        context.numbers += is_open_number(profile);
        context.is_matrix &= profile->numeric || profile->constant;
    }
    Dictionary *patterns = dictionary_create(run);
    size_t *sizes = NEW_ARRAY(run, size_t, model->profiles.count), plain = 0;
    FOR_EACH(const Profile, profile, model->profiles) {
        const char *pattern =
            is_open_number(profile) ? pattern_of(model, &context, profile->column->name) : NULL;
        if (pattern)
            sizes[dictionary_intern(run, patterns, slice_of(pattern))]++;
        plain += !pattern && is_open_number(profile) && means_measure(profile->name) &&
                 !profile->constant;
    }
    /* Beside an axis and measures of its own, fold_1 to fold_5 are only details. */
    if (!patterns->spellings.count || (context.has_position && plain))
        return;
    const Strings families = largest_families(run, patterns, sizes);
    size_t members = 0;
    for (size_t i = 0; i < families.count; i++)
        members += sizes[dictionary_find(patterns, slice_of(families.items[i]))];
    if (members < plain ||
        (families.count && strstr(families.items[0], "{column}") && 2 * members < context.numbers))
        return;
    Measures found = {0};
    for (size_t i = 0; i < families.count; i++) {
        const Measures matched =
            measures_find(run, model->table, list_join(run, &(Strings){families.items + i, 1, 0}));
        if (loses_a_sibling(model, &matched))
            return;
        FOR_EACH(const Measure, measure, matched)
            PUSH(run, found, *measure);
    }
    FOR_EACH(const Measure, measure, found) {
        Profile *member = model_profile(model, measure->column);
        if (!is_open_number(member))
            continue;
        member->role = COLUMN_MEASURE;
        PUSH(run, model->measures, *measure);
    }
}
