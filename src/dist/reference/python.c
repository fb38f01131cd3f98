/* The Python module's keywords. */
#include "dist/reference/reference.h"

static const char *keyword(Run *run, const Option *option) {
    char *name = str_copy(run, option->name, strlen(option->name));
    for (char *dash; (dash = strchr(name, '-'));)
        *dash = '_';
    return name;
}

static bool is_repeatable(const Option *option) {
    return option->type->repeatable;
}

/* Not Y[:TEXT], which is repeatable: hline=(0, 1) should be two lines. */
static bool takes_colons(const Option *option) {
    const char *name = option->value_name;
    return name && option->type->shape != SHAPE_LIST &&
           name[strcspn(name, is_repeatable(option) ? ":[" : ":")] == ':';
}

static bool takes_path(const Option *option) {
    return option->path != PATH_NO;
}

static const char *python_type(const Option *option) {
    const Shape shape = option->type->shape;
    if (shape == SHAPE_SWITCH)
        return "bool";
    const bool takes_several = is_repeatable(option) || takes_colons(option) ||
                               strchr(option->value_name, '=') || shape == SHAPE_LIST ||
                               shape == SHAPE_NUMBERS;
    return takes_several ? "Values" : "Value";
}

static void add_set(Run *run, Buffer *out, const char *name, bool (*belongs)(const Option *)) {
    buffer_format(run, out, "\n%s = {\n", name);
    const Option *option;
    for (size_t i = 0; (option = option_at(i)); i++)
        if (belongs(option))
            buffer_format(run, out, "    \"%s\",\n", keyword(run, option));
    buffer_add_text(run, out, "}\n");
}

void write_python_options(Run *run, Buffer *out) {
    buffer_add_text(run, out,
                    "\"\"\"Generated from the option table by make generated.\"\"\"\n"
                    "from __future__ import annotations\n\n"
                    "from os import PathLike\n"
                    "from typing import Iterable, TypedDict, Union\n\n"
                    "Value = Union[str, float, \"PathLike[str]\"]\n"
                    "Values = Union[Value, Iterable[object]]\n\n\n"
                    "class Options(TypedDict, total=False):\n");
    const Option *option;
    for (size_t i = 0; (option = option_at(i)); i++)
        if (!option_prints_and_ends(option))
            buffer_format(run, out, "    %s: %s | None\n", keyword(run, option),
                          python_type(option));
    buffer_add_text(run, out, "\n");
    add_set(run, out, "REPEATABLE", is_repeatable);
    add_set(run, out, "JOINED_BY_COLONS", takes_colons);
    add_set(run, out, "PATHS", takes_path);
}
