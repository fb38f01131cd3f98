/* Options about the page and the look of series. */
#include "spec/types.h"

#include "base/number.h"
#include "base/wording.h"

/* With matplotlib's spellings. */
static const char *const DASH_NAMES[DASH_COUNT] = {"solid|-", "dashed|--", "dotted", "dashdot|-.",
                                                   "dashdotdot"};
static const char *const MARKER_NAMES[MARKER_COUNT] = {"none",       "o|circle",  "s|square",
                                                       "^|triangle", "d|diamond", "v",
                                                       "+|p|plus",   "x|cross",   "*|star"};

static void parse_length(Run *run, Argument argument, void *field) {
    static const struct {
        const char *name;
        double points;
    } units[] = {{"in", POINTS_PER_INCH},
                 {"cm", 10 * POINTS_PER_MM},
                 {"mm", POINTS_PER_MM},
                 {"pt", 1},
                 {"px", -1},
                 {"", POINTS_PER_INCH}};
    size_t unit = 0;
    while (!str_ends(argument.text, units[unit].name))
        unit++;
    const size_t length = strlen(argument.text) - strlen(units[unit].name);
    double value;
    if (!number_parse_typed(str_copy(run, argument.text, length), &value) || value <= 0)
        argument_refuse(run, argument, "a positive length in in, cm, mm, pt or px");
    *(double *)field = value * units[unit].points;
}

static void parse_venue(Run *run, Argument argument, void *field) {
    const char *suffix = argument.text;
    const char *name = argument_cut(run, &suffix, ':');
    argument_choice(run, argument, name);
    if (suffix && !str_equal_folded(suffix, "column"))
        argument_refuse(run, argument, "NAME or NAME:column");
    *(VenueChoice *)field = (VenueChoice){venue_find(name), suffix != NULL};
}

static void parse_palette(Run *run, Argument argument, void *field) {
    Palette *palette = field;
    *palette = palette_named(run, argument.text);
    if (palette->count)
        return;
    const Strings names = list_split(run, argument.text);
    Color *colors = NEW_ARRAY(run, Color, names.count);
    for (size_t i = 0; i < names.count; i++) {
        if (color_parse(names.items[i], &colors[i]))
            continue;
        const Strings choices = option_choices(run, argument.option);
        fail_usage(run,
                   str_format(run, "give colours as #rrggbb or by name, or one of %s",
                              listed(run, &choices)),
                   "--palette: %s is no palette or colour", quoted(run, names.items[i]));
    }
    *palette = (Palette){.colors = colors, .count = names.count, .listed = true};
}

/* `count` if there is none. */
static size_t find_name(const char *text, const char *const *names, size_t count) {
    size_t index = 0;
    while (index < count && !word_listed(slice_of(text), names[index]))
        index++;
    return index;
}

/* Returns what was expected in place of a bad setting, or NULL. */
static const char *set_style(StyleRule *rule, Slice key, const char *value) {
    if (word_listed(key, "color|colour")) {
        rule->has_color = color_parse(value, &rule->style.color);
        return rule->has_color ? NULL : "a colour's name or #rrggbb";
    }
    if (word_listed(key, "dash")) {
        rule->style.dash = (Dash)find_name(value, DASH_NAMES, DASH_COUNT);
        rule->has_dash = rule->style.dash != DASH_COUNT;
        return rule->has_dash ? NULL : "solid, dashed, dotted, dashdot or dashdotdot";
    }
    if (word_listed(key, "marker")) {
        rule->style.marker = (Marker)find_name(value, MARKER_NAMES, MARKER_COUNT);
        rule->has_marker = rule->style.marker != MARKER_COUNT;
        return rule->has_marker ? NULL : "one of o s ^ d v + x * none";
    }
    if (word_listed(key, "width"))
        return read_between(value, 0.05, 20, &rule->style.width) ? NULL
                                                                 : "a width from 0.05 to 20 points";
    return "color=, dash=, marker= or width=";
}

static void parse_styles(Run *run, Argument argument, void *field) {
    /* A label may hold colons and equals signs, and so may the colour tab:blue. */
    const char *colon = NULL;
    for (const char *at = argument.text; *at; at++)
        if (*at == ':' && at[1 + strcspn(at + 1, "=,:")] == '=')
            colon = at;
    if (!colon)
        argument_refuse(run, argument, "MATCH:color=...,dash=...,marker=...,width=...");
    StyleRule rule = {.match = str_copy(run, argument.text, (size_t)(colon - argument.text)),
                      .optional = argument.from_file};
    const Strings items = list_split(run, colon + 1);
    FOR_EACH(const char *const, item, items) {
        const char *value = *item;
        const Slice key = slice_trim(slice_of(argument_cut(run, &value, '=')));
        const char *expected = set_style(&rule, key, value ? str_trim(run, value) : "");
        if (expected)
            argument_refuse(run, (Argument){.option = argument.option, .text = *item}, expected);
    }
    PUSH(run, *(StyleRules *)field, rule);
}

const OptionType TYPE_LENGTH = {parse_length, SHAPE_NUMBER, false};
const OptionType TYPE_VENUE = {parse_venue, SHAPE_TEXT, false};
const OptionType TYPE_PALETTE = {parse_palette, SHAPE_LIST, false};
const OptionType TYPE_STYLES = {parse_styles, SHAPE_TEXT, true};
