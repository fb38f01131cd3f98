#include "app/cli/cli.h"

#include "base/wording.h"

static bool takes_value(const Option *option) {
    return option && option->type->shape != SHAPE_SWITCH;
}

/* Reads --name, --name=value, --name value or --no-name. Returns the words that it took. */
static size_t parse_long(Run *run, char *const *words, Assignment *assignment) {
    const char *word = words[0] + 2, *equals = strchr(word, '=');
    *assignment = (Assignment){equals ? str_copy(run, word, (size_t)(equals - word)) : word,
                               equals ? equals + 1 : NULL};
    const Option *option = option_find(assignment->name);
    const Option *negated =
        str_starts(word, "no-") && !equals ? option_find(word + strlen("no-")) : NULL;
    if (negated && !takes_value(negated))
        *assignment = (Assignment){negated->name, "false"};
    if (equals || !takes_value(option) || !words[1])
        return 1;
    assignment->value = words[1];
    return 2;
}

/* Reads -q, -o FILE, -oFILE or a cluster such as -qo FILE. */
static size_t parse_short(Run *run, char *const *words, Arguments *arguments) {
    /* -panel is a slip for --panel, not a cluster. */
    if (strlen(words[0]) > 3 && option_find(words[0] + 1))
        fail_usage(run, str_format(run, "did you mean -%s?", words[0]), "unknown option '%s'",
                   words[0]);
    for (const char *letter = words[0] + 1; *letter; letter++) {
        const Option *option = option_find_letter(*letter);
        if (!option)
            fail_usage(run, "layerplot --help lists the options", "unknown option '%s'", words[0]);
        if (*letter == 'h')
            arguments->action = ACTION_SHORT_HELP;
        else if (!takes_value(option))
            PUSH(run, arguments->assignments, (Assignment){option->name, NULL});
        if (takes_value(option)) {
            PUSH(
                run, arguments->assignments,
                (Assignment){option->name, letter[1] ? letter + 1 + (letter[1] == '=') : words[1]});
            return letter[1] || !words[1] ? 1 : 2;
        }
    }
    return 1;
}

static Action action_named(const char *name) {
    return str_equal(name, "help")       ? ACTION_HELP
           : str_equal(name, "version")  ? ACTION_VERSION
           : str_equal(name, "licenses") ? ACTION_LICENSES
                                         : ACTION_RENDER;
}

Arguments arguments_parse(Run *run, char *const *words) {
    Arguments arguments = {0};
    for (bool options_ended = false; *words;) {
        Assignment assignment = {"input", *words};
        if (options_ended || words[0][0] != '-' || !words[0][1]) {
            words++;
        } else if (str_equal(*words, "--")) {
            options_ended = true;
            words++;
            continue;
        } else if (words[0][1] != '-') {
            words += parse_short(run, words, &arguments);
            continue;
        } else {
            words += parse_long(run, words, &assignment);
        }
        const Action action = action_named(assignment.name);
        if (action == ACTION_RENDER)
            PUSH(run, arguments.assignments, assignment);
        else if (!str_equal(assignment.value, "false"))
            arguments.action = action;
    }
    return arguments;
}
