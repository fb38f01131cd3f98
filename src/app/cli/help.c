#include "app/cli/cli.h"

enum { LINE_WIDTH = 80, HELP_COLUMN = 26 };

const char HELP_SUMMARY[] =
    "Draw paper-ready charts of per-layer results from CSV, JSON or NumPy files.";
const char HELP_USAGE[] = "layerplot [INPUT]... -o OUTPUT [OPTION]...";
const char HELP_NOTES[] =
    "Whatever is left open is guessed, and the guesses are printed as options to paste back. Lists "
    "are comma-separated, with \\, for a comma and a \\ before a leading space. Every switch has "
    "an opposite, such as --no-markers. The exit status is 0 when done, 1 for a problem with data "
    "or files, and 2 for a mistake in the command or a spec.";

static const Example EXAMPLES[] = {
    {"layerplot results.csv -o fig.pdf", "Guess the figure from the columns."},
    {"layerplot results.csv -y acc --series method --panel model -o fig.pdf",
     "Say what goes where."},
    {"layerplot 'runs/{model}/seed{seed}.csv' --venue acl:column -o fig.pdf",
     "Join many files, at the width of a paper's column."},
    {"layerplot results.csv --band sd --stats - --describe",
     "Print the drawn numbers, and a sentence for the caption."},
};

const Example *help_examples(size_t *count) {
    *count = COUNT_OF(EXAMPLES);
    return EXAMPLES;
}

const char *option_synopsis(Run *run, const Option *option) {
    const char *letter =
        option->letter && option->name[1] ? str_format(run, "-%c, ", option->letter) : "";
    if (option->value_name)
        return str_format(run, "%s%s %s", letter, option_flag(run, option), option->value_name);
    return str_format(run, "%s--%s%s", letter, str_equal(option->fallback, "true") ? "[no-]" : "",
                      option->name);
}

const char *option_explanation(Run *run, const Option *option) {
    const Strings choices = option_choices(run, option);
    Buffer text = {0};
    buffer_add_text(run, &text, option->help);
    if (choices.count)
        buffer_format(run, &text, " Choices: %s.", strings_join(run, &choices, ", "));
    if (option->fallback)
        buffer_format(run, &text, " Default: %s.", option->value_name ? option->fallback : "on");
    if (option->type->repeatable)
        buffer_add_text(run, &text, " Repeatable.");
    return text.items;
}

/* Continues a line that is `column` wide so far, indenting further lines by `indent`. */
static void add_wrapped(Run *run, Buffer *help, const char *text, size_t column, size_t indent) {
    for (; *text; text += *text == ' ') {
        const size_t length = strcspn(text, " ");
        if (column > indent && column + 1 + length > LINE_WIDTH) {
            buffer_add_char(run, help, '\n');
            column = 0;
        }
        const size_t padding = column < indent ? indent - column : column > 0;
        buffer_format(run, help, "%*s%.*s", (int)padding, "", (int)length, text);
        column += padding + length;
        text += length;
    }
    buffer_add_char(run, help, '\n');
}

static void add_option(Run *run, Buffer *help, const Option *option, const char *text) {
    const char *synopsis = option_synopsis(run, option);
    const bool is_long = strlen(synopsis) + 4 > HELP_COLUMN;
    buffer_format(run, help, "  %s%s", synopsis, is_long ? "\n" : "");
    add_wrapped(run, help, text, is_long ? 0 : strlen(synopsis) + 2, HELP_COLUMN);
}

static void add_common_options(Run *run, Buffer *help) {
    buffer_add_text(
        run, help, "What you leave open is guessed. Start with: layerplot data.csv -o fig.pdf\n\n");
    const Option *option;
    for (size_t i = 0; (option = option_at(i)); i++)
        if (option->brief)
            add_option(run, help, option, option->brief);
}

static void add_everything(Run *run, Buffer *help) {
    buffer_add_text(run, help, "\nExamples:\n");
    for (size_t i = 0; i < COUNT_OF(EXAMPLES); i++)
        buffer_format(run, help, "  %s\n      %s\n", EXAMPLES[i].command, EXAMPLES[i].purpose);
    size_t count;
    const OptionGroup *groups = option_groups(&count);
    for (size_t i = 0; i < count; i++) {
        buffer_format(run, help, "\n%s:\n", groups[i].title);
        for (size_t j = 0; j < groups[i].count; j++) {
            const Option *option = &groups[i].options[j];
            add_option(run, help, option, option_explanation(run, option));
        }
    }
    buffer_add_char(run, help, '\n');
    add_wrapped(run, help, HELP_NOTES, 0, 0);
}

const char *help_text(Run *run, bool complete) {
    Buffer help = {0};
    buffer_format(run, &help, "Usage: %s\n%s\n", HELP_USAGE, HELP_SUMMARY);
    if (complete)
        add_everything(run, &help);
    else
        add_common_options(run, &help);
    return help.items;
}
