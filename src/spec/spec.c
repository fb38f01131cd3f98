#include "spec/spec.h"

#include "base/utf8.h"
#include "base/wording.h"
#include "spec/types.h"

static void apply(Run *run, Settings *settings, Argument argument) {
    argument.option->type->parse(run, argument, (char *)settings + argument.option->offset);
}

void spec_add(Run *run, Spec *spec, Entry entry) {
    /* Paths are bytes. Other text ends up beside the data's, which is UTF-8. */
    if (entry.option->path == PATH_NO)
        entry.text = utf8_repair(run, slice_of(entry.text));
    const Argument argument = {.option = entry.option, .text = entry.text};
    apply(run, &(Settings){0}, argument);
    /* BOX is box, which is how the schema spells it. */
    if (entry.option->type == &TYPE_CHOICE)
        entry.text =
            option_choices(run, entry.option).items[argument_choice(run, argument, entry.text) - 1];
    PUSH(run, *spec, entry);
}

void spec_set(Run *run, Spec *spec, const char *name, const char *text, Origin origin) {
    spec_add(run, spec, (Entry){.option = option_find(name), .text = text, .origin = origin});
}

static bool is_option(const Entry *entry, const char *names) {
    return word_listed(slice_of(entry->option->name), names);
}

static bool computes_band(const Entry *entry) {
    return is_option(entry, "band") && !str_equal_folded(entry->text, "none");
}

/* Whether the two would be a mistake together, so that the upper one must win. */
static bool is_rival(const Entry *old, const Entry *entry, const Spec *upper) {
    if (is_option(old, "lo|hi|err"))
        return computes_band(entry) || is_option(entry, is_option(old, "err") ? "lo|hi" : "err");
    if (is_option(old, "test|pvalue"))
        return is_option(entry, "test|pvalue");
    if (is_option(old, "panel"))
        return is_option(entry, "row") && spec_find(upper, "col");
    const bool needs_mean = str_starts(old->text, "ci") || str_starts(old->text, "se");
    const bool drops_mean = is_option(entry, "estimator") && !str_equal_folded(entry->text, "mean");
    return computes_band(old) && (is_option(entry, "lo|hi|err") || (needs_mean && drops_mean));
}

static bool is_replaced(const Entry *old, const Spec *upper) {
    if (old->option->type->repeatable && !old->option->replaces)
        return false;
    FOR_EACH(const Entry, entry, *upper)
        if ((entry->option == old->option || is_rival(old, entry, upper)) &&
            (entry->origin == ORIGIN_COMMAND || str_equal(entry->panel, old->panel)))
            return true;
    return false;
}

void spec_overlay(Run *run, Spec *spec, const Spec *upper) {
    size_t kept = 0;
    for (size_t i = 0; i < spec->count; i++)
        if (!is_replaced(&spec->items[i], upper))
            spec->items[kept++] = spec->items[i];
    spec->count = kept;
    FOR_EACH(const Entry, entry, *upper)
        PUSH(run, *spec, *entry);
}

Spec *spec_copy(Run *run, const Spec *spec) {
    Spec *copy = NEW(run, Spec);
    spec_overlay(run, copy, spec);
    return copy;
}

const Entry *spec_find(const Spec *spec, const char *name) {
    for (size_t i = spec->count; i-- > 0;)
        if (!spec->items[i].panel && str_equal(spec->items[i].option->name, name))
            return &spec->items[i];
    return NULL;
}

bool spec_typed(const Spec *spec, const char *name) {
    const Entry *entry = spec_find(spec, name);
    return entry && entry->origin == ORIGIN_COMMAND;
}

bool entry_is_switched_off(const Entry *entry) {
    return entry->option->type->shape == SHAPE_SWITCH && str_equal_folded(entry->text, "false");
}

bool spec_turns_on(Run *run, const Spec *spec, const char *options) {
    const Strings names = str_split(run, options, '|');
    FOR_EACH(const char *const, name, names) {
        const char *value = *name;
        const Entry *entry = spec_find(spec, argument_cut(run, &value, '='));
        if (entry && (value ? str_equal_folded(entry->text, value) : !entry_is_switched_off(entry)))
            return true;
    }
    return false;
}

void spec_remove(Spec *spec, const char *name) {
    size_t kept = 0;
    for (size_t i = 0; i < spec->count; i++)
        if (!is_option(&spec->items[i], name))
            spec->items[kept++] = spec->items[i];
    spec->count = kept;
}

bool option_is_of_legend(const Option *option) {
    return str_starts(option->name, "legend") && !str_equal(option->name, "legend-keys");
}

bool spec_has_legend(const Spec *spec) {
    FOR_EACH(const Entry, entry, *spec)
        if (option_is_of_legend(entry->option))
            return true;
    return false;
}

Spec request_part(Run *run, const Request *request, size_t part) {
    Spec spec = {0}, typed = {0};
    FOR_EACH(const Entry, entry, request->common) {
        if (request->parts.count && !entry->panel && is_option(entry, "title|wrap"))
            continue;
        Spec *layer = entry->origin == ORIGIN_COMMAND ? &typed : &spec;
        PUSH(run, *layer, *entry);
    }
    if (request->parts.count)
        spec_overlay(run, &spec, &request->parts.items[part]);
    spec_overlay(run, &spec, &typed);
    return spec;
}

static void apply_entries(Run *run, Settings *settings, const Spec *spec, const char *panel) {
    FOR_EACH(const Entry, entry, *spec) {
        if (!str_equal(entry->panel, panel))
            continue;
        const bool titles_panel = panel && str_equal(entry->option->name, "title");
        const Option *option = titles_panel ? option_find("panel-title") : entry->option;
        apply(run, settings, (Argument){option, entry->text, entry->origin == ORIGIN_FILE});
    }
}

const Settings *spec_settings(Run *run, const Spec *spec, const Strings *panel) {
    Settings *settings = NEW(run, Settings);
    const Option *option;
    for (size_t i = 0; (option = option_at(i)); i++)
        if (option->fallback)
            apply(run, settings, (Argument){.option = option, .text = option->fallback});
    apply_entries(run, settings, spec, NULL);
    for (size_t i = 0; panel && i < panel->count; i++)
        apply_entries(run, settings, spec, panel->items[i]);
    settings_complete(run, settings);
    return settings;
}

const PanelOptions *spec_panel_options(Run *run, const Spec *spec, const Strings *panel) {
    return &spec_settings(run, spec, panel)->panel;
}

bool spec_overrides(const Spec *spec, const Strings *panel, const char *names) {
    FOR_EACH(const Entry, entry, *spec)
        if (entry->panel && (!panel || strings_contain(panel, entry->panel)) &&
            (!names || is_option(entry, names)))
            return true;
    return false;
}

const char *spec_guesses(Run *run, const Spec *spec, const char *except) {
    Strings words = {0};
    const Option *option;
    for (size_t i = 0; (option = option_at(i)); i++) {
        FOR_EACH(const Entry, entry, *spec) {
            if (entry->option != option || entry->origin != ORIGIN_GUESS ||
                str_equal(option->name, except))
                continue;
            PUSH(run, words, option_flag(run, option));
            if (option->type->shape != SHAPE_SWITCH)
                PUSH(run, words, shell_word(run, entry->text));
        }
    }
    return strings_join(run, &words, " ");
}

const char *spec_as_command(Run *run, const Spec *spec) {
    Buffer command = {0};
    buffer_add_text(run, &command, "layerplot");
    FOR_EACH(const Entry, entry, *spec) {
        const Option *option = entry->option;
        const char *text = entry->text;
        if (entry->origin != ORIGIN_COMMAND || is_option(entry, "suggest|overview|pick"))
            continue;
        if (option->type->shape == SHAPE_SWITCH)
            buffer_format(run, &command, " --%s%s", str_equal(text, "true") ? "" : "no-",
                          option->name);
        else if (str_equal(option->name, "input") && text[0] != '-')
            buffer_format(run, &command, " %s", shell_word(run, text));
        else if (option->letter)
            buffer_format(run, &command, " -%c %s", option->letter, shell_word(run, text));
        else
            buffer_format(run, &command, " --%s %s", option->name, shell_word(run, text));
    }
    return command.items;
}
