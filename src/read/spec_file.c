#include "read/inputs.h"

#include "base/number.h"
#include "base/path.h"
#include "base/pattern.h"
#include "base/utf8.h"
#include "base/wording.h"
#include "read/json/node.h"
#include "read/json/text.h"

#include <stdio.h>

static const char TO_FIGURE[] = "to the whole figure, at the top of the spec",
                  TO_CHART[] = "to a whole chart, not to one of its \"panels\"";

/* Where in a spec file some keys stand. */
typedef struct {
    Run *run;
    const char *folder;
    Spec *spec;
    Scope scope;
    const char *panel;
} Section;

static const char *scalar_text(Run *run, const Option *option, const cJSON *value) {
    if (cJSON_IsString(value) || json_has_spelling(value))
        return str_format(run, "%s", value->valuestring);
    if (cJSON_IsNumber(value))
        return str_format(run, "%s", number_format(value->valuedouble).text);
    if (cJSON_IsBool(value) && option->type->shape == SHAPE_SWITCH)
        return cJSON_IsTrue(value) ? "true" : "false";
    fail_usage(run, NULL, "\"%s\" takes %s", option->name,
               option->type->shape == SHAPE_SWITCH ? "true or false"
               : option->type->repeatable          ? "a string, or an array of them"
                                                   : "a string or a number");
}

static const char *value_text(Run *run, const Option *option, const cJSON *value) {
    const Shape shape = option->type->shape;
    if (!cJSON_IsArray(value) ||
        (shape != SHAPE_LIST && shape != SHAPE_NUMBERS && shape != SHAPE_RANGE))
        return scalar_text(run, option, value);
    Strings items = {0};
    FOR_EACH_CHILD(item, value)
        PUSH(run, items, cJSON_IsNull(item) ? "" : scalar_text(run, option, item));
    return shape == SHAPE_RANGE ? strings_join(run, &items, ":") : list_join(run, &items);
}

static void add_value(const Section *section, const Option *option, const cJSON *value) {
    Run *run = section->run;
    const char *text = value_text(run, option, value);
    if (option->path != PATH_NO && *text && !str_equal(text, "-"))
        text = path_join(run,
                         option->path == PATH_PATTERN ? pattern_escape(run, section->folder)
                                                      : section->folder,
                         text);
    spec_add(run, section->spec, (Entry){option, text, ORIGIN_FILE, section->panel});
}

static _Noreturn void refuse_key(Run *run, const char *key) {
    const Strings own = list_split(run, "version,panels,parts,layout,widths,heights");
    if (strings_contain(&own, key))
        fail_usage(run, NULL, "\"%s\" belongs %s", key,
                   word_listed(slice_of(key), "version|panels") ? TO_CHART : TO_FIGURE);
    const Option *nearest = option_nearest(run, key + (key[0] == '-') + str_starts(key, "--"));
    const char *meant = nearest ? nearest->name : nearest_word(key, &own);
    for (size_t i = 0; i < own.count; i++)
        if (str_equal_folded(own.items[i], key) && !str_equal(own.items[i], key))
            meant = own.items[i];
    fail_usage(run, meant ? str_format(run, "did you mean \"%s\"?", meant) : NULL, "unknown key %s",
               quoted(run, key));
}

static void read_option(const Section *section, const cJSON *member) {
    Run *run = section->run;
    const Option *option = option_find(member->string);
    if (!option)
        refuse_key(run, member->string);
    if (option->scope < section->scope)
        fail_usage(run, NULL, "\"%s\" belongs %s", option->name,
                   option->scope == SCOPE_COMMAND  ? "on the command line, not in a spec"
                   : option->scope == SCOPE_FIGURE ? TO_FIGURE
                                                   : TO_CHART);
    if (!option->type->repeatable || !cJSON_IsArray(member)) {
        add_value(section, option, member);
        return;
    }
    FOR_EACH_CHILD(item, member)
        add_value(section, option, item);
}

static void expect_object(Run *run, const cJSON *node, const char *what) {
    if (!cJSON_IsObject(node))
        fail_usage(run, NULL, "%s must be an object, as {...}", what);
}

static void read_panels(const Section *chart, const cJSON *panels) {
    Run *run = chart->run;
    if (json_count(panels) > MAX_SERIES)
        fail_usage(run, NULL, "\"panels\" has more than the limit of %d entries", MAX_SERIES);
    expect_object(run, panels, "\"panels\"");
    FOR_EACH_CHILD(panel, panels) {
        const Section section = {run, chart->folder, chart->spec, SCOPE_PANEL,
                                 str_format(run, "%s", panel->string)};
        expect_object(run, panel, "each entry of \"panels\"");
        FOR_EACH_CHILD(member, panel)
            read_option(&section, member);
    }
}

static void check_version(Run *run, const cJSON *object) {
    FOR_EACH_CHILD(member, object)
        if (str_equal_folded(member->string, "version") &&
            (!cJSON_IsNumber(member) || member->valuedouble != SPEC_VERSION))
            fail_usage(run, NULL, "this release reads specs of \"version\": %d only", SPEC_VERSION);
}

static void read_chart(const Section *section, const cJSON *object) {
    const Strings others = list_split(
        section->run, section->scope == SCOPE_FIGURE ? "$schema,parts,layout,widths,heights" : "");
    check_version(section->run, object);
    FOR_EACH_CHILD(member, object) {
        if (str_equal(member->string, "panels"))
            read_panels(section, member);
        else if (!str_equal_folded(member->string, "version") &&
                 !(*member->string && strings_contain(&others, member->string)))
            read_option(section, member);
    }
}

static void read_parts(Run *run, const char *folder, const cJSON *parts, Request *request) {
    if (!cJSON_IsArray(parts) || !parts->child || json_count(parts) > MAX_SPEC_PARTS)
        fail_usage(run, NULL, "\"parts\" must be an array of 1 to the limit of %d objects",
                   MAX_SPEC_PARTS);
    request->parts.count = 0;
    FOR_EACH_CHILD(part, parts) {
        Spec spec = {0};
        expect_object(run, part, "each of \"parts\"");
        read_chart(&(Section){run, folder, &spec, SCOPE_PART, NULL}, part);
        PUSH(run, request->parts, spec);
    }
}

static void read_weights(Run *run, const cJSON *list, Weights *weights) {
    if (!list)
        return;
    weights->count = 0;
    FOR_EACH_CHILD(weight, list)
        if (cJSON_IsNumber(weight) && weight->valuedouble >= 1e-3 && weight->valuedouble <= 1e6)
            PUSH(run, *weights, weight->valuedouble);
    if (!cJSON_IsArray(list) || weights->count != json_count(list))
        fail_usage(run, NULL, "\"%s\" must be an array of positive numbers, from 0.001 to 1000000",
                   list->string);
}

static void read_layout(Run *run, const cJSON *list, Strings *layout) {
    if (!list)
        return;
    layout->count = 0;
    FOR_EACH_CHILD(row, list)
        if (cJSON_IsString(row) && *row->valuestring && strlen(row->valuestring) <= MAX_SPEC_PARTS)
            PUSH(run, *layout, utf8_fold(run, row->valuestring));
    if (!cJSON_IsArray(list) || !layout->count || layout->count != json_count(list) ||
        layout->count > MAX_SPEC_PARTS)
        fail_usage(run, NULL,
                   "\"layout\" must be an array of rows, as [\"ac\", \"bc\"], up to the limit of "
                   "%d each way",
                   MAX_SPEC_PARTS);
}

static void read_spec_file(Run *run, const char *path, Request *request) {
    Source *source = source_open(run, path);
    Buffer window = {0};
    JsonText *text = json_text_open(run, source, &window, STATUS_USAGE, MAX_SPEC_MIB);
    const cJSON *root = json_text_value(text);
    if (json_text_peek(text) != EOF)
        json_text_refuse(text, "invalid JSON: text follows the spec");
    run->usage_place = source_name(source);
    expect_object(run, root, "a spec");
    const char *folder = path_folder(run, path);
    Spec spec = {0};
    read_chart(&(Section){run, folder, &spec, SCOPE_FIGURE, NULL}, root);
    spec_overlay(run, &request->common, &spec);
    if (json_member(root, "parts"))
        read_parts(run, folder, json_member(root, "parts"), request);
    read_layout(run, json_member(root, "layout"), &request->layout);
    read_weights(run, json_member(root, "widths"), &request->widths);
    read_weights(run, json_member(root, "heights"), &request->heights);
    run->usage_place = NULL;
    json_text_close(text);
    source_close(run, source);
}

static void try_spec_file(Run *run, void *context) {
    const char *const *path = context;
    read_spec_file(run, *path, &(Request){0});
}

bool spec_file_is_valid(Run *run, const char *path) {
    const bool is_valid = run_attempt(run, try_spec_file, &path) != ATTEMPT_FAILED;
    run->usage_place = NULL;
    return is_valid;
}

Request request_assemble(Run *run, const Spec *command) {
    Request request = {0};
    FOR_EACH(const Entry, entry, *command) {
        if (!str_equal(entry->option->name, "spec"))
            continue;
        read_spec_file(run, entry->text, &request);
        if (!str_equal(entry->text, "-"))
            PUSH(run, request.files, entry->text);
    }
    spec_overlay(run, &request.common, command);
    return request;
}
