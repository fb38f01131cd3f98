#include "chart/naming.h"

#include "base/number.h"
#include "table/melt.h"
#include "table/names.h"
#include "table/words.h"

enum { SHORT_NUMBER = 10 };

const char *renamed(const ChartOptions *options, const char *original) {
    const size_t length = strlen(original);
    for (size_t i = options->rename.count; i-- > 0;) {
        const char *rule = options->rename.items[i].rule;
        if (str_starts(rule, original) && rule[length] == '=')
            return rule + length + 1;
    }
    return NULL;
}

Label cell_label(Run *run, const char *text) {
    double number;
    const bool is_long = strlen(text) > DBL_DIG && number_parse(slice_of(text), &number) &&
                         number_without_noise(number) != number;
    const NumberText clean =
        is_long ? number_format(number_without_noise(number)) : (NumberText){""};
    Label label =
        label_literal(run, is_long && strlen(clean.text) <= SHORT_NUMBER ? clean.text : text);
    label.source = text;
    return label;
}

Label value_label(Run *run, const ChartOptions *options, const char *value) {
    const char *name = renamed(options, value);
    return name ? label_typed(run, name, NULL) : cell_label(run, *value ? value : "(empty)");
}

static Label delta_p_label(Run *run) {
    Label label = label_typed(run, "$\\Delta P$", NULL);
    label.source = "ΔP";
    return label;
}

Label column_label(Run *run, const ChartOptions *options, const char *name) {
    const Words words = words_of(slice_of(name));
    const NameKind kind = name_kind(name);
    if (renamed(options, name))
        return value_label(run, options, name);
    if (words_spell(&words, "deltap|dp|Δp|∆p|deltapmean|meandeltap|dpmean|meandp"))
        return delta_p_label(run);
    if (words_spell(&words, "mink|minkmean|meanmink"))
        return label_literal(run, "MIN-K%");
    if (kind == NAME_LAYER)
        return label_literal(run, to_lower(words.items[0].start[0]) == 'b' ? "Block" : "Layer");
    char *spaced = str_format(run, "%s", name);
    for (char *at = spaced; *at; at++)
        *at = (char)(*at == '_' ? ' ' : *at);
    spaced = str_trim(run, spaced);
    if ((kind == NAME_STEP || kind == NAME_EPOCH || kind == NAME_DEPTH) && words.count == 1 &&
        !is_upper(*spaced) && is_letter(*spaced))
        *spaced = (char)(*spaced - 'a' + 'A');
    return label_literal(run, spaced);
}

/* How many words all the names share at their start, or at their end. */
static size_t shared_words(const Dictionary *names, const Words *first, bool at_end) {
    size_t shared = first->count;
    for (size_t i = 1; i < names->spellings.count; i++) {
        const Words other = words_of(slice_of(names->spellings.items[i].text));
        size_t count = 0;
        for (; count < size_min(shared, other.count); count++) {
            const Slice a = first->items[at_end ? first->count - 1 - count : count],
                        b = other.items[at_end ? other.count - 1 - count : count];
            if (a.length != b.length || memcmp(a.start, b.start, a.length) != 0)
                break;
        }
        shared = count;
    }
    return shared;
}

Label metrics_label(Run *run, const ChartOptions *options, const Dictionary *names) {
    const char *name = names->spellings.items[0].text;
    if (names->spellings.count == 1)
        return column_label(run, options, name);
    const Words words = words_of(slice_of(name));
    const bool ends_in_mean =
        shared_words(names, &words, true) == 1 && words_end_in(&words, "mean|avg");
    const size_t tail = ends_in_mean ? 0 : shared_words(names, &words, true),
                 head = shared_words(names, &words, false);
    const char *ending = tail ? words.items[words.count - tail].start : "value";
    const Slice last = words.items[head ? head - 1 : 0];
    const char *beginning =
        head ? str_copy(run, name, (size_t)(last.start - name) + last.length) : ending;
    /* gpt2 beside gpt2-large is one of the series, and not what they measure. */
    if (dictionary_find(names, slice_of(beginning)) != NO_CODE &&
        !kind_is_measure(name_kind(beginning)))
        beginning = ending;
    return column_label(run, options,
                        !tail || kind_is_measure(name_kind(beginning)) ? beginning : ending);
}

typedef struct {
    const ChartOptions *options;
    const Table *table;
    size_t row;
} RowValues;

static Label look_up_in_row(Run *run, const void *context, const char *name) {
    const RowValues *values = context;
    return value_label(run, values->options,
                       column_text(run, table_require(run, values->table, name), values->row));
}

Label series_label(Run *run, const ChartOptions *options, const Mapping *mapping,
                   const ColumnList *columns, size_t row) {
    const bool templated = mapping->series_template && columns->count == mapping->series.count;
    const size_t first = templated ? mapping->templated_columns : 1;
    const RowValues values = {options, mapping->table, row};
    /* A measure that has its panel to itself is named by the axis. */
    ColumnList shown = *columns;
    const Column *last = shown.count ? shown.items[shown.count - 1] : NULL;
    shown.count -= !templated && mapping->quantity && last &&
                   str_equal(last->name, VARIANT_COLUMN) && !*column_text(run, last, row);
    columns = &shown;
    Label label = {0};
    if (templated)
        label =
            label_typed(run, mapping->series_template, &(Substitutions){look_up_in_row, &values});
    else if (columns->count)
        label = value_label(run, options, column_text(run, columns->items[0], row));
    for (size_t i = first; i < columns->count; i++) {
        label_append_text(run, &label, i == first ? " (" : ", ");
        label_append(run, &label,
                     value_label(run, options, column_text(run, columns->items[i], row)));
    }
    if (first < columns->count)
        label_append_text(run, &label, ")");
    return label;
}
