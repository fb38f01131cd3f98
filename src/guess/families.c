/* Columns that differ only in a number, as loss_layer_0 and loss_layer_1 do. */
#include "guess/model.h"

#include "base/pattern.h"

/* Numbers that no word explains make a family only among more measures than get a panel each. */
enum { MANY_MEASURES = 12 };
enum { FEWEST_MEMBERS = 3, MOST_FAMILIES = 144, MOST_LAYERS = 200, MOST_MATRIX_ROWS = 64 };

typedef struct {
    bool has_position, has_layer;
    bool is_matrix; /* a few rows that are only numbered, as pandas saves an array */
    size_t numbers; /* open columns of them */
} Context;

typedef struct {
    const char *pattern; /* as -y takes it; NULL for a name of no family */
    Strings captures;
    size_t members;
} Family;

typedef ARRAY(Family) Families;

static bool is_free(const Model *model, const Context *context, const char *name) {
    return !table_exact(model->table, name) && !(context->has_layer && str_equal(name, "layer"));
}

/* The column for one number of a name, or NULL if the number is just part of the name. */
static const char *capture_for(const Model *model, const Context *context, const char *name,
                               const NameNumber *number) {
    const bool is_bare = !number->word.length && number->digits.length == strlen(name);
    const char *x = model->settings->mapping.x, *column = number->column;
    if (is_bare && !column) {
        const bool could_be_layer = !context->is_matrix && !strchr(name, '.') &&
                                    cell_parse(number->digits, DECIMAL_POINT).number <= MOST_LAYERS;
        column = could_be_layer ? "layer" : "column";
    }
    if (str_equal(column, "layer") && x && name_is_layer(x) && !table_exact(model->table, x))
        return x;
    const bool stands_alone = number->digits.start > name && !is_letter(number->digits.start[-1]);
    if (column)
        column = is_free(model, context, column) ? column : "column";
    else if (stands_alone && !context->has_position && context->numbers > MANY_MEASURES)
        column = name_kind(name) == NAME_MIN_K ? "k" : "column";
    return column && is_free(model, context, column) ? column : NULL;
}

static Family family_of(const Model *model, const Context *context, const char *name) {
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
    if (used.count)
        buffer_add_text(run, &pattern, pattern_escape(run, at));
    return (Family){pattern.items, used};
}

static bool is_open_number(const Profile *profile) {
    return is_undecided(profile) && profile->numeric;
}

/* Only families with the same captures fit one table, so the largest decides. */
static Families largest_families(Run *run, const Families *all) {
    const Family *largest = all->items;
    FOR_EACH(const Family, family, *all)
        largest = family->members > largest->members ? family : largest;
    Families kept = {0};
    FOR_EACH(const Family, family, *all) {
        const size_t fewest = name_is_layer(family->captures.items[0]) ? 2 : FEWEST_MEMBERS;
        if (family->members >= fewest && kept.count < MOST_FAMILIES &&
            str_equal(list_join(run, &family->captures), list_join(run, &largest->captures)))
            PUSH(run, kept, *family);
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

static Context context_of(const Model *model) {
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
    return context;
}

/* None if the other measures matter more. */
static Families families_to_draw(const Model *model) {
    Run *run = model->run;
    const Context context = context_of(model);
    Dictionary *patterns = dictionary_create(run);
    Families all = {0};
    size_t plain = 0, members = 0;
    FOR_EACH(const Profile, profile, model->profiles) {
        if (!is_open_number(profile))
            continue;
        const Family family = family_of(model, &context, profile->column->name);
        if (!family.pattern) {
            plain += means_measure(profile->name) && !profile->constant;
            continue;
        }
        const Code code = dictionary_intern(run, patterns, slice_of(family.pattern));
        if (code == all.count)
            PUSH(run, all, family);
        all.items[code].members++;
    }
    const Families families = largest_families(run, &all);
    FOR_EACH(const Family, family, families)
        members += family->members;
    /* Beside an axis and measures of its own, fold_1 to fold_5 are only details. */
    const bool are_details = (context.has_position && plain) || members < plain,
               are_unexplained = families.count && strstr(families.items[0].pattern, "{column}");
    return are_details || (are_unexplained && 2 * members < context.numbers) ? (Families){0}
                                                                             : families;
}

void find_families(Model *model) {
    Run *run = model->run;
    const Families families = families_to_draw(model);
    Measures found = {0};
    FOR_EACH(Family, family, families) {
        const Measures matched =
            measures_find(run, model->table, list_join(run, &(Strings){&family->pattern, 1, 0}));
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
