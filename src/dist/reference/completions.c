/* Completions for bash, zsh and fish. */
#include "dist/reference/reference.h"

static const char NOTICE[] = "# Generated from the option table by make generated.\n";

static const char *choice_words(Run *run, const Option *option) {
    const Strings choices = option_choices(run, option);
    return strings_join(run, &choices, " ");
}

static bool has_opposite(const Option *option) {
    return !option->value_name && option->scope != SCOPE_COMMAND;
}

/* The first sentence of the help, for between single quotes. */
static const char *summary(Run *run, const Option *option) {
    const char *end = strstr(option->help, ". ");
    const char *sentence =
        str_copy(run, option->help, end ? (size_t)(end - option->help) : strlen(option->help) - 1);
    Buffer out = {0};
    for (; *sentence; sentence++)
        buffer_add_text(run, &out, *sentence == '\'' ? "'\\''" : (char[]){*sentence, '\0'});
    return buffer_text(&out);
}

/* bash splits --kind=he into three words and --kind= into two, unless COMP_WORDBREAKS lacks =. */
static const char BASH_START[] = "_layerplot() {\n"
                                 "    local word=${COMP_WORDS[COMP_CWORD]} "
                                 "option=${COMP_WORDS[COMP_CWORD - 1]} kept='' words=''\n"
                                 "    if [[ $word == = ]]; then\n"
                                 "        word=''\n"
                                 "    elif [[ $option == = ]]; then\n"
                                 "        option=${COMP_WORDS[COMP_CWORD - 2]}\n"
                                 "    elif [[ $word == --*=* ]]; then\n"
                                 "        option=${word%%=*} kept=${word%%=*}= word=${word#*=}\n"
                                 "    fi\n"
                                 "    case $option in\n";

static const char BASH_END[] =
    "    esac\n"
    "    compopt +o default 2>/dev/null # no file names; bash 3 lacks compopt\n"
    "    # shellcheck disable=SC2207 # the words hold no spaces\n"
    "    COMPREPLY=($(compgen -P \"$kept\" -W \"$words\" -- \"$word\"))\n"
    "}\n"
    "complete -o default -F _layerplot layerplot\n";

void write_bash_completion(Run *run, Buffer *out) {
    Strings flags = {0}, free_text = {0};
    buffer_format(run, out, "# shellcheck shell=bash\n%s%s", NOTICE, BASH_START);
    const Option *option;
    for (size_t i = 0; (option = option_at(i)); i++) {
        PUSH(run, flags, option_flag(run, option));
        if (has_opposite(option))
            PUSH(run, flags, str_format(run, "--no-%s", option->name));
        if (option->choices)
            buffer_format(run, out, "    --%s) words='%s' ;;\n", option->name,
                          choice_words(run, option));
        else if (option->value_name && option->path == PATH_NO)
            PUSH(run, free_text, option_flag(run, option));
    }
    buffer_format(run, out,
                  "    %s) ;;\n    *)\n        [[ $word == -* ]] || return 0\n        words='%s'\n "
                  "       ;;\n%s",
                  strings_join(run, &free_text, " | "), strings_join(run, &flags, " "), BASH_END);
}

void write_zsh_completion(Run *run, Buffer *out) {
    buffer_format(run, out, "#compdef layerplot\n%s_arguments -s -S \\\n", NOTICE);
    const Option *option;
    for (size_t i = 0; (option = option_at(i)); i++) {
        const char *help = escaped(run, summary(run, option), "[]:", "\\"),
                   *repeats = option->type->repeatable ? "*" : "";
        const char *action = option->choices ? str_format(run, "(%s)", choice_words(run, option))
                             : option->path != PATH_NO ? "_files"
                                                       : " ";
        const char *value =
            option->value_name
                ? str_format(run, ":%s:%s", escaped(run, option->value_name, ":", "\\"), action)
                : "";
        if (option->letter)
            buffer_format(run, out, "  '%s-%c%s[%s]%s' \\\n", repeats, option->letter,
                          *value ? "+" : "", help, value);
        if (option->name[1])
            buffer_format(run, out, "  '%s--%s%s[%s]%s' \\\n", repeats, option->name,
                          *value ? "=" : "", help, value);
        if (has_opposite(option))
            buffer_format(run, out, "  '--no-%s[The opposite of --%s]' \\\n", option->name,
                          option->name);
    }
    buffer_add_text(run, out, "  '*:input:_files'\n");
}

void write_fish_completion(Run *run, Buffer *out) {
    buffer_add_text(run, out, NOTICE);
    const Option *option;
    for (size_t i = 0; (option = option_at(i)); i++) {
        buffer_add_text(run, out, "complete -c layerplot");
        if (option->letter)
            buffer_format(run, out, " -s %c", option->letter);
        if (option->name[1])
            buffer_format(run, out, " -l %s", option->name);
        if (option->value_name)
            buffer_add_text(run, out, option->path != PATH_NO ? " -r" : " -x");
        if (option->choices)
            buffer_format(run, out, " -a '%s'", choice_words(run, option));
        buffer_format(run, out, " -d '%s'\n", summary(run, option));
        if (has_opposite(option))
            buffer_format(run, out, "complete -c layerplot -l no-%s -d 'The opposite of --%s'\n",
                          option->name, option->name);
    }
}
