#include "read/numpy/array.h"

#include "base/pattern.h"
#include "base/wording.h"
#include "table/names.h"

/* What speaks for a shape. Each outweighs all that come before it. */
typedef enum {
    HAS_METRIC = 1 << 0,
    HAS_POSITION = 1 << 1,
    HAS_FIGURE_SIZE = 1 << 2, /* activations, saved beside the results, have not */
    HAS_NAMED_AXES = 1 << 3,
    HAS_VALUES = 1 << 4,
    HAS_WANTED = 1 << 5,
    HAS_WANTED_LIST = 1 << 6,
} Merit;

enum { FIGURE_SIZE = 1 << 16 };

typedef struct {
    unsigned merits;
    size_t cells;
} Worth;

bool member_labels(const Member *member) {
    return is_upper(member->array.type) || means_key(name_kind(member->name));
}

const char *member_summary(Run *run, const Member *member) {
    return member->array.problem
               ? member->name
               : str_format(run, "%s (%s)", member->name, axes_shape(run, &member->array.shape));
}

static bool is_wanted(Run *run, const Member *member, const Strings *wanted) {
    for (size_t i = 0; i < wanted->count; i++) {
        if (str_equal_folded(member->name, wanted->items[i]))
            return true;
        if (!strpbrk(wanted->items[i], "*{"))
            continue;
        const Pattern pattern = pattern_parse(run, wanted->items[i], STAR_MATCHES_ANYTHING);
        if (pattern_match(run, &pattern, member->name))
            return true;
    }
    return false;
}

bool member_is_asked_for(Run *run, const Member *member, const ReadOptions *options) {
    return is_wanted(run, member, &options->wanted) || is_wanted(run, member, &options->beside);
}

static unsigned merits_of(Run *run, const Member *member, const ReadOptions *options) {
    const Array *array = &member->array;
    const bool is_values = !member_labels(member), has_rows = array->count > 1;
    Places places;
    return (means_measure(name_kind(member->name)) ? HAS_METRIC : 0U) |
           (name_is_position(member->name) && !options->axes ? HAS_POSITION : 0U) |
           (array->count <= FIGURE_SIZE || array->shape.count == 1 ? HAS_FIGURE_SIZE : 0U) |
           (is_values && has_rows ? HAS_VALUES : 0U) |
           (is_values && places_find(run, array, options->axes, &places) ? HAS_NAMED_AXES : 0U) |
           (is_values && has_rows && is_wanted(run, member, &options->wanted) ? HAS_WANTED : 0U);
}

/* A list that an option names can be a column beside a larger array, if that is asked for too. */
static void credit_wanted_lists(Run *run, const Members *members, const ReadOptions *options,
                                Worth *worths) {
    const unsigned asked_for = HAS_WANTED | (options->axes ? HAS_NAMED_AXES : 0U);
    bool *is_done = NEW_ARRAY(run, bool, members->count); /* per shape */
    FOR_EACH(const Member, list, *members) {
        if (is_done[list->shape] || member_labels(list) || !is_wanted(run, list, &options->wanted))
            continue;
        is_done[list->shape] = true;
        FOR_EACH(const Member, member, *members)
            if (member->array.count > list->array.count &&
                list_runs_along(list, &member->array.shape) &&
                worths[member->shape].merits & asked_for)
                worths[member->shape].merits |= HAS_WANTED_LIST;
    }
}

static const Member *best_member(Run *run, const Members *members, const ReadOptions *options) {
    Worth *worths = NEW_ARRAY(run, Worth, members->count);
    FOR_EACH(const Member, member, *members) {
        if (member->array.problem || !member->array.count)
            continue;
        worths[member->shape].merits |= merits_of(run, member, options);
        worths[member->shape].cells += member->array.count;
    }
    credit_wanted_lists(run, members, options, worths);
    const Member *best = members->items;
    FOR_EACH(const Member, member, *members) {
        const Worth own = worths[member->shape], other = worths[best->shape];
        if (own.merits != other.merits ? own.merits > other.merits : own.cells > other.cells)
            best = member;
    }
    /* What was meant may be an array that cannot be read, whose error says how to convert it. */
    const bool has_only_labels = !(worths[best->shape].merits & HAS_VALUES);
    FOR_EACH(const Member, member, *members)
        if (member->array.problem && (strings_contain(&options->wanted, member->name) ||
                                      (has_only_labels && !options->wanted.count)))
            return member;
    return best;
}

static Member *find_member(Run *run, const char *file, const Members *members, const char *name) {
    Strings all = {0};
    for (size_t i = 0; i < members->count; i++)
        if (str_equal(members->items[i].name, name))
            return &members->items[i];
    for (size_t i = 0; i < members->count; i++)
        PUSH(run, all, member_summary(run, &members->items[i]));
    fail_data(run, file, NULL, "no array is named %s; there are %s", quoted(run, name),
              listed(run, &all));
}

static void check_same_shape(Run *run, const char *file, const Member *one, const Member *other) {
    if (one->shape != other->shape)
        fail_data(run, file, "draw them as \"parts\" of a spec", "%s and %s differ in shape",
                  member_summary(run, one), member_summary(run, other));
}

static const Member *mark_selected(Run *run, const char *file, const Members *members,
                                   const char *select) {
    const Strings names = list_split(run, select);
    const Member *first = find_member(run, file, members, names.count ? names.items[0] : "");
    for (size_t i = 0; i < names.count; i++) {
        Member *member = find_member(run, file, members, names.items[i]);
        array_check(run, &member->array);
        check_same_shape(run, file, first, member);
        member->is_read = true;
        FOR_EACH(Member, other, *members)
            other->is_read |= other->shape == first->shape &&
                              str_starts(other->name, member->name) &&
                              word_listed(slice_of(other->name + strlen(member->name)),
                                          "_std|_sd|_sem|_se|_err|_lo|_hi|_low|_high");
    }
    return first;
}

const Member *members_choose(Run *run, const char *file, const Members *members,
                             const ReadOptions *options) {
    const Member *chosen = options->select ? mark_selected(run, file, members, options->select)
                                           : best_member(run, members, options);
    array_check(run, &chosen->array);
    const Strings axes = options->axes ? list_split(run, options->axes) : (Strings){0};
    FOR_EACH(Member, member, *members) {
        if (!member_labels(member) && member->array.count > 1 &&
            strings_contain(&options->wanted, member->name) &&
            !strings_contain(&axes, member->name) && !list_runs_along(member, &chosen->array.shape))
            check_same_shape(run, file, chosen, member);
        member->is_read |=
            member->shape == chosen->shape && (!options->select || member_labels(member) ||
                                               member_is_asked_for(run, member, options));
    }
    return chosen;
}
