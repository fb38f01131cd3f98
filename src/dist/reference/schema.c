/* A JSON Schema for spec files, so that editors can complete and check them. */
#include "dist/reference/reference.h"

#include "read/inputs.h"
#include "spec/types.h"
#include "write/reports/report.h"

static const char *value_schema(Run *run, const Option *option) {
    static const char *const types[] = {
        [SHAPE_TEXT] = "\"type\": [\"string\", \"number\"]",
        [SHAPE_SWITCH] = "\"type\": \"boolean\"",
        [SHAPE_NUMBER] = "\"type\": [\"string\", \"number\"]",
        [SHAPE_NUMBERS] = "\"type\": [\"string\", \"number\", \"array\"]",
        [SHAPE_LIST] = "\"type\": [\"string\", \"number\", \"array\"]",
        [SHAPE_RANGE] = "\"type\": [\"string\", \"array\"]",
    };
    const Strings choices = option_choices(run, option);
    if (!choices.count)
        return types[option->type->shape];
    const char *list = strings_join(run, &choices, "\", \"");
    return option->type == &TYPE_CHOICE
               ? str_format(run, "\"enum\": [\"%s\"]", list)
               : str_format(run, "%s, \"examples\": [\"%s\"]", types[option->type->shape], list);
}

static void add_definitions(Run *run, Buffer *out) {
    const Option *option;
    for (size_t i = 0; (option = option_at(i)); i++) {
        const char *value = value_schema(run, option);
        if (option->scope == SCOPE_COMMAND)
            continue;
        buffer_format(run, out, "    \"%s\": {\"description\": ", option->name);
        json_add_string(run, out, option->help);
        if (option->type->repeatable)
            buffer_format(run, out,
                          ", \"anyOf\": [{%s}, {\"type\": \"array\", \"items\": {%s}}]},\n", value,
                          value);
        else
            buffer_format(run, out, ", %s},\n", value);
    }
}

/* An object of the options that can be set for `scope`, then `more` properties. */
static void add_object(Run *run, Buffer *out, Scope scope, int indent, const char *more) {
    buffer_format(run, out,
                  "%*s\"type\": \"object\", \"additionalProperties\": false, \"properties\": {",
                  indent, "");
    const Option *option;
    const char *separator = "";
    for (size_t i = 0; (option = option_at(i)); i++) {
        if (option->scope < scope)
            continue;
        buffer_format(run, out, "%s\n%*s  \"%s\": {\"$ref\": \"#/definitions/%s\"}", separator,
                      indent, "", option->name, option->name);
        separator = ",";
    }
    buffer_format(run, out, "%s\n%*s}\n", more, indent, "");
}

void write_schema(Run *run, Buffer *out) {
    static const char panels[] = "\"panels\": {\"$ref\": \"#/definitions/panels\"}";
    buffer_add_text(run, out,
                    "{\n  \"$schema\": \"http://json-schema.org/draft-07/schema#\",\n"
                    "  \"$comment\": \"Generated from the option table by make generated.\",\n"
                    "  \"title\": \"layerplot spec\",\n  \"definitions\": {\n");
    add_definitions(run, out);
    buffer_add_text(
        run, out,
        "    \"panels\": {\"description\": \"Options for single panels, by their values.\", "
        "\"type\": \"object\", \"additionalProperties\": {\n");
    add_object(run, out, SCOPE_PANEL, 6, "");
    buffer_add_text(run, out, "    }},\n    \"part\": {\n");
    add_object(run, out, SCOPE_PART, 6, str_format(run, ",\n        %s", panels));
    buffer_add_text(run, out, "    }\n  },\n");
    add_object(
        run, out, SCOPE_FIGURE, 2,
        str_format(
            run,
            ",\n    %s,\n    \"$schema\": {\"type\": \"string\"},\n    \"version\": "
            "{\"const\": %d},\n"
            "    \"parts\": {\"description\": \"Charts to set side by side.\", "
            "\"type\": \"array\", "
            "\"items\": {\"$ref\": \"#/definitions/part\"}},\n"
            "    \"layout\": {\"description\": \"The parts, as letters, on a grid.\", "
            "\"type\": \"array\", \"items\": {\"type\": \"string\"}},\n"
            "    \"widths\": {\"description\": \"The parts' relative widths.\", "
            "\"type\": \"array\", "
            "\"items\": {\"type\": \"number\"}},\n"
            "    \"heights\": {\"description\": \"The relative heights of the rows of parts.\", "
            "\"type\": \"array\", \"items\": {\"type\": \"number\"}}",
            panels, SPEC_VERSION));
    buffer_add_text(run, out, "}\n");
}
