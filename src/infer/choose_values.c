/* Which columns are y. */
#include "infer/choose.h"

#include "base/bounds.h"
#include "base/pattern.h"
#include "base/wording.h"
#include "table/groups.h"
#include "table/melt.h"
#include "table/words.h"

/* More metrics than this are no overview. */
enum { MOST_METRICS = 24 };

typedef struct {
    const Roles *roles;
    Groups lines;
} Chooser;

typedef bool (*Test)(const Chooser *chooser, const Profile *profile);

static bool holds_log_probabilities(const Chooser *chooser, const Profile *profile) {
    const Words words = words_of(slice_of(profile->column->name));
    const bool by_name = words_have(&words, "logprob|logprobs|logp|logps|lp") ||
                         words_have_pair(&words, "log", "p|prob|probs");
    return chooser->roles->settings->transform.mink > 0 && by_name &&
           (profile->holds_lists || roles_could_be_y(profile));
}

static bool holds_token_lists(const Chooser *chooser, const Profile *profile) {
    return chooser->roles->settings->transform.mink > 0 && profile->holds_lists;
}

static bool is_headline(const Chooser *chooser, const Profile *profile) {
    (void)chooser;
    return (profile->name == NAME_DELTA_P || profile->name == NAME_MIN_K) &&
           (profile->use == USE_OPEN || profile->use == USE_CONSTANT);
}

static bool has_spread(const Chooser *chooser, const Profile *profile) {
    return roles_could_be_y(profile) && spread_of(&chooser->roles->spreads, profile->column);
}

static bool has_several_positions(const Roles *roles, const Profile *profile) {
    double first = NAN;
    if (!roles->x || roles->x->texts || roles->x->constant)
        return true;
    for (size_t row = 0; row < roles->table->rows; row++) {
        const double x = column_cell(roles->x->column, row).number;
        if (column_cell(profile->column, row).kind == CELL_MISSING || isnan(x))
            continue;
        if (!isnan(first) && x != first)
            return true;
        first = x;
    }
    return false;
}

static bool varies(const Chooser *chooser, const Profile *profile) {
    (void)chooser;
    return roles_could_be_y(profile) && !profile->constant;
}

static bool is_numbering(const Roles *roles, const Profile *profile) {
    const char *name = profile->column->name;
    return profile->whole && (name_is_factor(name) || (name_mentions_step(name) && roles->x &&
                                                       name_mentions_step(roles->x->column->name)));
}

/* Not another measure of position, a count, a setting of a whole line or a final result. */
static bool is_metric(const Chooser *chooser, const Profile *profile) {
    const Roles *roles = chooser->roles;
    return varies(chooser, profile) && !is_numbering(roles, profile) &&
           (profile->name == NAME_OTHER || profile->name == NAME_METRIC) &&
           (profile->name == NAME_METRIC ||
            groups_vary(roles->run, &chooser->lines, profile->column, NULL)) &&
           has_several_positions(roles, profile);
}

static bool is_constant_metric(const Chooser *chooser, const Profile *profile) {
    (void)chooser;
    return roles_could_be_y(profile) && profile->name == NAME_METRIC;
}

static bool is_numeric(const Chooser *chooser, const Profile *profile) {
    (void)chooser;
    return roles_could_be_y(profile) && !name_is_position(profile->column->name) &&
           !str_equal(profile->column->name, "file");
}

static bool ranges_overlap(const Roles *roles, const ColumnList *columns) {
    double highest_low = -INFINITY, lowest_high = INFINITY;
    for (size_t i = 0; i < columns->count; i++) {
        const Profile *profile = profile_for(&roles->profiles, columns->items[i]);
        highest_low = fmax(highest_low, profile->least);
        lowest_high = fmin(lowest_high, profile->most);
    }
    return highest_low <= lowest_high;
}

static void suggest_for_lists(const Roles *roles, const Column *column, Strings *choices) {
    Run *run = roles->run;
    const char *item = roles->x && name_is_position(roles->x->column->name) ? "sample" : "layer";
    if (strchr(column_text(run, column, 0), '-'))
        PUSH(run, *choices, str_format(run, "-y %s --mink 20", shell_word(run, column->name)));
    if (!roles->settings->read.select)
        PUSH(run, *choices,
             str_format(run, "--select %s",
                        shell_word(run, str_format(run, "{row}.%s.{%s}", column->name, item))));
}

static _Noreturn void refuse_without_values(const Roles *roles) {
    Strings choices = {0};
    for (size_t i = 0; i < roles->profiles.count; i++) {
        const Profile *profile = &roles->profiles.items[i];
        /* Text where numbers belong is best reported at its own line. */
        if (profile->holds_lists)
            suggest_for_lists(roles, profile->column, &choices);
        else if (profile->use != USE_X &&
                 (profile->numbers || profile->name >= NAME_DELTA_P ||
                  strstr(column_text(roles->run, profile->column, 0), "±")))
            table_numbers(roles->run, roles->table, profile->column);
    }
    roles_refuse(roles, "no column holds numbers to draw", &choices);
}

/* head_9_6 as head_{layer}_{head}; NULL unless the name has just two numbers. */
static const char *layer_and_head_pattern(Run *run, const char *name) {
    NumberedName layer, head, third;
    if (!name_split_number(name, 0, &layer) || !name_split_number(layer.after.start, 0, &head) ||
        name_split_number(head.after.start, 0, &third))
        return NULL;
    return str_format(run, "%s{layer}%s{head}%s",
                      pattern_escape(run, str_copy(run, layer.before.start, layer.before.length)),
                      pattern_escape(run, str_copy(run, head.before.start, head.before.length)),
                      pattern_escape(run, head.after.start));
}

static void suggest_heatmap(Run *run, const Strings *names, Strings *choices) {
    const char *pattern = layer_and_head_pattern(run, names->items[0]);
    size_t alike = 0;
    for (size_t i = 0; pattern && i < names->count; i++)
        alike += str_equal(pattern, layer_and_head_pattern(run, names->items[i]));
    if (2 * alike > names->count)
        PUSH(run, *choices, str_format(run, "-y %s --kind heatmap", shell_word(run, pattern)));
}

static _Noreturn void refuse_many_values(const Roles *roles, const Strings *names) {
    Run *run = roles->run;
    Strings choices = {0};
    suggest_heatmap(run, names, &choices);
    for (size_t i = 0; i < 3; i++)
        PUSH(run, choices, str_format(run, "-y %s", shell_word(run, names->items[i])));
    const Strings first = {names->items, 6, 6};
    PUSH(
        run, choices,
        str_format(run, "-y %s --panel " VARIABLE_COLUMN, shell_word(run, list_join(run, &first))));
    roles_refuse(roles,
                 str_format(run, "%zu columns could be y: %s", names->count, listed(run, names)),
                 &choices);
}

ValueChoice choose_values(const Roles *roles) {
    /* The first test that any column passes gives all that pass it. */
    static const Test tests[] = {holds_log_probabilities,
                                 holds_token_lists,
                                 is_headline,
                                 has_spread,
                                 is_metric,
                                 is_constant_metric,
                                 varies,
                                 is_numeric};
    Run *run = roles->run;
    if (roles->layer_patterns)
        return (ValueChoice){roles->layer_patterns, true};
    const ColumnList lines = roles_line_columns(roles);
    Chooser chooser = {.roles = roles};
    ColumnList columns = {0};
    for (size_t test = 0; test < COUNT_OF(tests) && !columns.count; test++) {
        if (tests[test] == is_metric)
            chooser.lines = groups_by(run, &lines, roles->table->rows);
        for (size_t i = 0; i < roles->profiles.count; i++)
            if (tests[test](&chooser, &roles->profiles.items[i]))
                PUSH(run, columns, roles->profiles.items[i].column);
    }
    groups_release(run, &chooser.lines);
    if (!columns.count)
        refuse_without_values(roles);
    const Strings names = columns_names(run, &columns);
    const bool apart = lines.count > 0 || !ranges_overlap(roles, &columns);
    if (names.count > (apart ? MOST_METRICS : MAX_SERIES))
        refuse_many_values(roles, &names);
    return (ValueChoice){names.count == 1 ? names.items[0] : list_join(run, &names), apart};
}
