/* The manual page and docs/options.md. */
#include "tools/reference.h"

#include "layerplot.h"

static const char *const GUESSING[][2] = {
    {"Replicates", "seed, run, fold, trial, sample, subject, prompt, question, ids and free text "
                   "are averaged without a warning."},
    {"x", "A layer, else a step, epoch, time or depth, else layer numbers in the column names, "
          "else a number that recurs, else an "
          "index, else the first text column."},
    {"Conditions", "The other text columns, and numbers that recur at every x. model is the panel "
                   "if there is another condition or "
                   "the kind is box; the rest are series."},
    {"y", "ΔP and MIN-K% columns, else those with a spread beside them, else the numbers that "
          "vary. Several are series if there is "
          "no condition and their ranges overlap, and panels otherwise."},
    {"Bands", "X_std, X_sem, X_lo and X_hi, and their like, are the band of X."},
    {"Kind", "Boxes where there are replicates and x is a category or a depth with at most six "
             "values; otherwise lines."},
};

static const char *roff(Run *run, const char *text) {
    Buffer out = {0};
    for (; *text; text++) {
        const char *replacement = *text == '\\'   ? "\\e"
                                  : *text == '-'  ? "\\-"
                                  : *text == '\'' ? "\\(aq"
                                  : *text == '^'  ? "\\(ha"
                                                  : NULL;
        if (str_starts(text, "Δ")) {
            replacement = "\\(*D";
            text++;
        }
        buffer_add_text(run, &out, replacement ? replacement : (char[]){*text, '\0'});
    }
    return buffer_text(&out);
}

static void add_item(Run *run, Buffer *out, const char *term, const char *text) {
    buffer_format(run, out, ".TP\n\\fB%s\\fR\n%s\n", roff(run, term), roff(run, text));
}

void write_manual(Run *run, Buffer *out) {
    buffer_format(run, out,
                  ".\\\" Generated from the option table by make generated.\n"
                  ".TH LAYERPLOT 1 \"\" \"layerplot %s\" \"User Commands\"\n"
                  ".SH NAME\nlayerplot \\- draw charts of per\\-layer results\n"
                  ".SH SYNOPSIS\n%s\n.SH DESCRIPTION\n%s\n.PP\n%s\n.SH EXAMPLES\n",
                  LP_VERSION, roff(run, HELP_USAGE), roff(run, HELP_SUMMARY),
                  roff(run, HELP_NOTES));
    size_t count;
    const Example *examples = help_examples(&count);
    for (size_t i = 0; i < count; i++)
        add_item(run, out, examples[i].command, examples[i].purpose);
    buffer_add_text(run, out, ".SH OPTIONS\n");
    const OptionGroup *groups = option_groups(&count);
    for (size_t i = 0; i < count; i++) {
        buffer_format(run, out, ".SS %s\n", groups[i].title);
        for (size_t j = 0; j < groups[i].count; j++)
            add_item(run, out, option_synopsis(run, &groups[i].options[j]),
                     option_explanation(run, &groups[i].options[j]));
    }
    buffer_add_text(run, out,
                    ".SH GUESSING\nThese rules fill in, in order, what the command leaves open.\n");
    for (size_t i = 0; i < COUNT_OF(GUESSING); i++)
        add_item(run, out, GUESSING[i][0], GUESSING[i][1]);
    buffer_add_text(run, out, ".SH ENVIRONMENT\n");
    add_item(run, out, "SOURCE_DATE_EPOCH",
             "The creation date of a PDF, in seconds since 1970. Without it, a PDF holds no date.");
}

void write_options_page(Run *run, Buffer *out) {
    static const char *const scopes[] = {[SCOPE_COMMAND] = "no",
                                         [SCOPE_FIGURE] = "figure",
                                         [SCOPE_PART] = "part",
                                         [SCOPE_PANEL] = "panel"};
    buffer_format(run, out,
                  "<!-- Generated from the option table by `make generated`. -->\n# Options\n\n    "
                  "%s\n\n%s\n\n"
                  "Values are written `--name value` or `--name=value`, and `--` ends the options. "
                  "The last column is the "
                  "smallest thing that a [spec file](makefiles.md) can set the option for.\n",
                  HELP_USAGE, escaped(run, HELP_NOTES, "\\", "\\"));
    size_t count;
    const OptionGroup *groups = option_groups(&count);
    for (size_t i = 0; i < count; i++) {
        buffer_format(run, out, "\n## %s\n\n| Option | Meaning | In a spec |\n|---|---|---|\n",
                      groups[i].title);
        for (size_t j = 0; j < groups[i].count; j++) {
            const Option *option = &groups[i].options[j];
            buffer_format(run, out, "| `%s` | %s | %s |\n", option_synopsis(run, option),
                          escaped(run, option_explanation(run, option), "\\*<$|", "\\"),
                          scopes[option->scope]);
        }
    }
}
