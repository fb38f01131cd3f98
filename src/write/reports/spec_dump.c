#include "write/reports/report.h"

#include "base/number.h"
#include "base/path.h"
#include "read/inputs.h"

typedef struct {
    Run *run;
    Buffer json;
    const char *folder;
    int depth;
    bool has_members; /* the innermost object or array already has one */
} Dumper;

void json_add_string(Run *run, Buffer *json, const char *text) {
    buffer_add_char(run, json, '"');
    for (; *text; text++) {
        if ((unsigned char)*text < 0x20)
            buffer_format(run, json, "\\u%04x", (unsigned)*text);
        else
            buffer_format(run, json, "%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
    }
    buffer_add_char(run, json, '"');
}

/* Starts a member, or with no key an item. */
static void begin(Dumper *dumper, const char *key) {
    buffer_format(dumper->run, &dumper->json, "%s\n%*s", dumper->has_members ? "," : "",
                  2 * dumper->depth, "");
    if (key) {
        json_add_string(dumper->run, &dumper->json, key);
        buffer_add_text(dumper->run, &dumper->json, ": ");
    }
    dumper->has_members = true;
}

static void open_bracket(Dumper *dumper, const char *key, char bracket) {
    if (dumper->depth)
        begin(dumper, key);
    buffer_add_char(dumper->run, &dumper->json, bracket);
    dumper->depth++;
    dumper->has_members = false;
}

static void close_bracket(Dumper *dumper, char bracket) {
    buffer_format(dumper->run, &dumper->json, "\n%*s%c", 2 * --dumper->depth, "", bracket);
    dumper->has_members = true;
}

static void add_value(Dumper *dumper, const Entry *entry) {
    Run *run = dumper->run;
    const Shape shape = entry->option->type->shape;
    const char *text = entry->text;
    double number;
    if (entry->option->path != PATH_NO && !str_equal(text, "-"))
        text = path_relative(run, dumper->folder, text);
    if (shape == SHAPE_SWITCH)
        buffer_add_text(run, &dumper->json, str_equal_folded(text, "true") ? "true" : "false");
    else if ((shape == SHAPE_NUMBER || shape == SHAPE_NUMBERS) &&
             number_parse(slice_of(text), &number))
        buffer_add_text(run, &dumper->json, number_format(number).text);
    else
        json_add_string(run, &dumper->json, text);
}

static void add_option(Dumper *dumper, const Spec *spec, const Option *option, const char *panel) {
    const Entry *last = NULL;
    FOR_EACH(const Entry, entry, *spec) {
        if (entry->option != option || !str_equal(entry->panel, panel))
            continue;
        if (!last)
            begin(dumper, option->name);
        if (option->type->repeatable) {
            buffer_add_text(dumper->run, &dumper->json, last ? ", " : "[");
            add_value(dumper, entry);
        }
        last = entry;
    }
    if (last && option->type->repeatable)
        buffer_add_char(dumper->run, &dumper->json, ']');
    else if (last)
        add_value(dumper, last);
}

static void add_options(Dumper *dumper, const Spec *spec, Scope widest, Scope narrowest,
                        const char *panel) {
    const Option *option;
    for (size_t i = 0; (option = option_at(i)); i++)
        if (option->scope >= widest && option->scope <= narrowest)
            add_option(dumper, spec, option, panel);
}

static void add_chart(Dumper *dumper, const Spec *spec) {
    add_options(dumper, spec, SCOPE_PART, SCOPE_PANEL, NULL);
    Strings panels = {0};
    FOR_EACH(const Entry, entry, *spec)
        if (entry->panel && !strings_contain(&panels, entry->panel))
            PUSH(dumper->run, panels, entry->panel);
    if (!panels.count)
        return;
    open_bracket(dumper, "panels", '{');
    for (size_t i = 0; i < panels.count; i++) {
        open_bracket(dumper, panels.items[i], '{');
        add_options(dumper, spec, SCOPE_PANEL, SCOPE_PANEL, panels.items[i]);
        close_bracket(dumper, '}');
    }
    close_bracket(dumper, '}');
}

static void add_weights(Dumper *dumper, const char *key, const Weights *weights) {
    if (weights->count)
        begin(dumper, key);
    for (size_t i = 0; i < weights->count; i++)
        buffer_format(dumper->run, &dumper->json, "%s%s%s", i ? ", " : "[",
                      number_format(weights->items[i]).text, i + 1 == weights->count ? "]" : "");
}

static void add_layout(Dumper *dumper, const Strings *layout) {
    if (layout->count)
        begin(dumper, "layout");
    for (size_t i = 0; i < layout->count; i++)
        buffer_format(dumper->run, &dumper->json, "%s\"%s\"%s", i ? ", " : "[", layout->items[i],
                      i + 1 == layout->count ? "]" : "");
}

/* The page's legend would become the part's own, if the part repeated its options. */
static Spec part_spec(Run *run, const Figure *figure, size_t part) {
    Spec spec = {0};
    FOR_EACH(const Entry, entry, *figure->charts.items[part]->spec)
        if (part_has_legend(figure, part) || !option_is_of_legend(entry->option))
            PUSH(run, spec, *entry);
    return spec;
}

static void add_parts(Dumper *dumper, const Figure *figure) {
    const Request *request = figure->request;
    const Option *option;
    for (size_t i = 0; (option = option_at(i)); i++)
        if (word_listed(slice_of(option->name), "title|wrap|share") || option_is_of_legend(option))
            add_option(dumper, &request->common, option, NULL);
    add_layout(dumper, &request->layout);
    add_weights(dumper, "widths", &request->widths);
    add_weights(dumper, "heights", &request->heights);
    open_bracket(dumper, "parts", '[');
    for (size_t i = 0; i < figure->charts.count; i++) {
        open_bracket(dumper, NULL, '{');
        const Spec spec = part_spec(dumper->run, figure, i);
        add_chart(dumper, &spec);
        close_bracket(dumper, '}');
    }
    close_bracket(dumper, ']');
}

Slice spec_dump(Run *run, const Figure *figure, const char *path) {
    Dumper dumper = {.run = run, .folder = path_folder(run, path)};
    open_bracket(&dumper, NULL, '{');
    begin(&dumper, "version");
    buffer_format(run, &dumper.json, "%d", SPEC_VERSION);
    add_options(&dumper, &figure->request->common, SCOPE_FIGURE, SCOPE_FIGURE, NULL);
    if (figure->request->parts.count)
        add_parts(&dumper, figure);
    else
        add_chart(&dumper, figure->charts.items[0]->spec);
    close_bracket(&dumper, '}');
    buffer_add_char(run, &dumper.json, '\n');
    return buffer_slice(&dumper.json);
}
