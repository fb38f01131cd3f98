/* The manual page and docs/options.md. */
#include "dist/reference/reference.h"

#include "layerplot.h"

static const char *const GUESSING[][2] = {
    {"Keys", "The fewest columns that tell the rows apart. Names settle what structure cannot, "
             "such as seed against head."},
    {"Axis", "An ordered key, such as a layer, step or dose, or else the row number."},
    {"Replicates",
     "Keys whose labels say nothing, such as seeds, ids and sentences. They are averaged."},
    {"Conditions", "The other keys, and a sample's class. They become series and panels."},
    {"Spreads",
     "X_std, X_sem, X_lo and X_hi, and their like, are the band of X if each point has one row."},
    {"Measures", "The other numbers. ΔP, MIN-K% and metrics come before counts and p-values."},
    {"Kind", "Lines along an axis, a heatmap for a grid such as layers by heads, and otherwise "
             "boxes of replicates or bars of single values."},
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
                    ".SH GUESSING\nEach column gets a role, and the figure that suits those roles "
                    "fills in what the command leaves open.\n");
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
