/* --numbers: a LaTeX macro that gives any drawn number by its key. */
#include "write/tables/tables.h"

#include "base/number.h"
#include "base/path.h"
#include "base/utf8.h"
#include "base/wording.h"
#include "chart/naming.h"
#include "scene/scale/ticks.h"
#include "write/reports/report.h"

/* LaTeX cannot pass these on as they are, so in a key they follow a backslash. */
static const char ESCAPED[] = "\\{}%#^";

/* Commands of LaTeX's own that a file of results may well be named after. */
static const char TAKEN[] = "table|figure|max|min|sum|log|exp|dim|value|label|text|index|input|ref|"
                            "number|count|time|alpha|beta|gamma|delta|lambda|sigma|mu";

const char *numbers_macro_name(Run *run, const char *path) {
    Buffer name = {0};
    const char *end = path + strlen(path) - strlen(path_extension(path));
    for (const char *at = path_name(path); at < end; at++)
        buffer_add(run, &name, at, is_letter(*at));
    if (!name.count)
        fail_usage(run, "best.tex gives \\best",
                   "--numbers names its macro by the letters of the file's name, and %s has none",
                   quoted(run, path));
    if (word_listed(buffer_slice(&name), TAKEN) && !is_upper(*name.items))
        run_warn(run, "give the file another name",
                 "LaTeX has a \\%s of its own, and will refuse that of --numbers", name.items);
    return name.items;
}

static const char *x_text(Run *run, const Result *result) {
    const char *text;
    const double x = summary_x(run, result->rows->chart, result->point, &text);
    return text ? text : str_format(run, "%s", number_format(x).text);
}

static void add_key(Run *run, Strings *keys, const char *const names[4]) {
    Buffer key = {0};
    for (size_t i = 0; i < 4; i++) {
        buffer_add_text(run, &key, key.count && *names[i] ? "," : "");
        for (const char *at = utf8_printable(run, names[i], ESCAPE_NEWLINES); *at; at++)
            buffer_format(run, &key, "%s%c", strchr(ESCAPED, *at) ? "\\" : "", *at);
    }
    if (!strings_contain(keys, buffer_text(&key)))
        PUSH(run, *keys, buffer_text(&key));
}

/* The whole key comes first, with its part's letter if there are parts. It may do without that, and
 * without an x that says nothing. */
static Strings keys_of(Run *run, const Result *result, bool has_parts) {
    const SummaryCurve *rows = result->rows;
    const char *letter = has_parts ? letter_text(run, rows->part) : "";
    Strings keys = {0};
    for (unsigned lacks = 0; lacks < (result->has_x ? 2U : 4U); lacks++) {
        const char *const names[] = {lacks & 1 ? "" : letter, rows->panel_name, rows->series_name,
                                     lacks & 2 ? "" : x_text(run, result)};
        add_key(run, &keys, names);
    }
    return keys;
}

/* Those on the scale of the values have a table's digits, and the others three. */
static Label number_label(Run *run, const Result *result, const char *column, double value) {
    if (word_listed(slice_of(column), "y|lo|hi|mean|q1|median|q3") || isinf(value))
        return result_number(run, result, value);
    return tick_label_rounded(run, &(Scale){0, 1, .whole = true}, &(TickFormat){0}, value);
}

static void add_number(Run *run, Buffer *out, const char *key, const char *column, Label label) {
    buffer_format(run, out, "\\set{%s}{%s}{%s}%%\n", column, key, latex_of(run, &label));
}

static void add_result(Run *run, Buffer *out, const Result *result, const char *key) {
    const SummaryCurve *rows = result->rows;
    const Strings *columns = &result->summary->columns;
    const char *const names[] = {"panel", "series", "x"};
    const char *const texts[] = {rows->panel_name, rows->series_name, x_text(run, result)};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (*texts[i])
            add_number(run, out, key, names[i], cell_label(run, texts[i]));
    if (!strings_contain(columns, "y"))
        add_number(run, out, key, "y", result_number(run, result, result->point->y));
    for (size_t i = 0; i < columns->count; i++) {
        const double value = summary_value(rows, (size_t)(result->point - rows->curve->points), i);
        if (!isnan(value))
            add_number(run, out, key, columns->items[i],
                       number_label(run, result, columns->items[i], value));
    }
}

/* The key is expanded first, so that it may hold an author's own macros, and \_ is _. */
static void add_macro(Run *run, Buffer *out, const char *name) {
    const char *key = "\\detokenize\\expandafter{\\layerplotkey}";
    buffer_format(run, out,
                  "\\newcommand{\\%s}[2][y]{\\begingroup\\def\\_{_}\\def\\&{&}\\def\\${$}\\let~"
                  "\\relax\\let\\^\\relax\n"
                  "  "
                  "\\let\\\\\\relax\\let\\{\\relax\\let\\}\\relax\\let\\%%"
                  "\\relax\\xdef\\layerplotkey{#2}\\endgroup\n"
                  "  \\ifcsname layerplot/%s/#1/%s\\endcsname\n"
                  "  \\mbox{\\csname layerplot/%s/#1/%s\\endcsname}\\else\n"
                  "  \\PackageError{layerplot}{\\string\\%s\\space has no #1 for `%s'}"
                  "{The file that defines it lists the keys.}\\fi}%%\n"
                  "\\begingroup\\def\\set#1#2#3{\\expandafter\\gdef\\csname "
                  "layerplot/%s/#1/\\detokenize{#2}\\endcsname{#3}}%%\n",
                  name, name, key, name, key, name, key, name);
}

/* A key that several numbers have stands for none, so that LaTeX stops at it. */
Slice numbers_text(Run *run, const Figure *figure, const char *path) {
    const Results results = results_of(run, figure, NULL);
    Strings *keys = NEW_ARRAY(run, Strings, results.count);
    Dictionary *known = dictionary_create(run);
    ARRAY(size_t) uses = {0};
    for (size_t i = 0; i < results.count; i++) {
        keys[i] = keys_of(run, &results.items[i], figure->charts.count > 1);
        FOR_EACH(const char *const, key, keys[i]) {
            const Code code = dictionary_intern(run, known, slice_of(*key));
            if (code == uses.count)
                PUSH(run, uses, 0);
            uses.items[code]++;
        }
    }
    Buffer out = {0};
    buffer_format(run, &out, "%% " NUMBERS_MARK " %s\n",
                  utf8_printable(run, figure_describe(run, figure), ESCAPE_NEWLINES));
    add_macro(run, &out, numbers_macro_name(run, path));
    for (size_t i = 0; i < results.count; i++) {
        FOR_EACH(const char *const, key, keys[i]) {
            if (uses.items[dictionary_find(known, slice_of(*key))] == 1)
                add_result(run, &out, &results.items[i], *key);
            else if (key == keys[i].items)
                run_warn(run, "--kind bar gives one number for each series and x",
                         "--numbers leaves out the points that share their panel, series and x");
        }
    }
    buffer_add_text(run, &out, "\\endgroup\n");
    return buffer_slice(&out);
}
