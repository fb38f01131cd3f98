#include "chart/chart.h"

#include "base/number.h"
#include "chart/naming.h"
#include "table/melt.h"
#include "table/names.h"

typedef struct {
    const char *text;
    Terms terms;
    bool has_band, is_second;
} Name;

typedef struct {
    Name *items;
    size_t count, capacity;
    bool has_controls; /* others on their axis are conditions such as digit_random */
} Names;

static bool computes_bands(const Chart *chart) {
    return kind_obeys(chart->kind, "band") &&
           band_in_force(&chart->panel_options->stat).kind != BAND_NONE &&
           chart->rows.mapping.table->rows > chart->points.table->rows;
}

/* A band says that a line is a mean, unless the mean is to be told from a median or the like. */
static void drop_means(const Chart *chart, const Names *names) {
    FOR_EACH(const Name, name, *names)
        FOR_EACH(const Term, term, name->terms)
            if (word_listed(slice_of(term->written), "median|sum|max|min"))
                return;
    FOR_EACH(Name, name, *names)
        if (name->has_band || computes_bands(chart))
            name->terms = terms_without_mean(name->terms);
}

static bool has_layer_axis(const Mapping *points) {
    return name_is_layer(points->x->name) ||
           (points->series.count && name_is_layer(points->series.items[0]->name));
}

static size_t count_words_in(Run *run, const Words *words, const Words *others) {
    size_t count = 0;
    for (size_t i = 0; i < words->count; i++)
        count += words_have(others, str_copy(run, words->items[i].start, words->items[i].length));
    return count;
}

/* A quantity and its variant may have cut a term of their column in two, as "Smol LM M" and "135"
 * do SmolLM-135M. The variant then gets it whole. */
static Terms terms_in(Run *run, const Mapping *points, const Column *column, const char *text,
                      Row point) {
    if (!column || column == points->variable)
        return terms_of(run, text);
    const Terms all = terms_of(run, column_text(run, points->variable, point));
    const Words own = words_of(slice_of(text));
    Terms kept = {0};
    bool is_cut = false;
    FOR_EACH(const Term, term, all) {
        const Words words = words_of(slice_of(term->written));
        const size_t count = count_words_in(run, &words, &own);
        is_cut |= count > 0;
        if (column == points->quantity ? count == words.count : count > 0)
            PUSH(run, kept, *term);
    }
    return is_cut ? kept : terms_of(run, text);
}

/* Without a column, the one name is that of y. */
static Names names_in(Run *run, const Chart *chart, const NameColumn *source) {
    const Mapping *points = &chart->points;
    Names names = {0};
    FOR_EACH(const Row, point, source->groups.first_rows) {
        const char *text =
            source->column ? column_text(run, source->column, *point) : points->y->name;
        const Terms terms = terms_in(run, points, source->column, text, *point);
        PUSH(run, names,
             (Name){text, terms_without_container(run, terms, has_layer_axis(points)),
                    .is_second = mapping_is_second(run, points, *point)});
    }
    const Column *band = points->err ? points->err : points->lo;
    for (Row point = 0; band && point < points->table->rows; point++)
        if (column_cell(band, point).kind != CELL_MISSING)
            names.items[codes_at(&source->groups.of_row, point)].has_band = true;
    drop_means(chart, &names);
    return names;
}

/* A control such as chance, or a bare difference, is on the others' scale and says no more. */
static bool follows_others(const char *name) {
    return name_kind(name) == NAME_CONTROL ||
           word_listed(slice_of(name), "delta|diff|difference|gap");
}

static Names names_on_axis(Run *run, const Names *all, bool is_second) {
    Names measured = {0}, controls = {0};
    FOR_EACH(const Name, name, *all) {
        Names *list = follows_others(name->text) ? &controls : &measured;
        if (name->is_second == is_second)
            PUSH(run, *list, *name);
    }
    FOR_EACH(const Name, control, controls)
        measured.has_controls |= measured.count > 1 && control->terms.count > 1;
    return measured.count ? measured : controls;
}

static NameKind terms_kind(Run *run, const Terms *terms) {
    return name_kind(terms_written(run, terms));
}

static Terms own_terms(Run *run, const Name *name, const Terms *shared) {
    Terms own = {0};
    FOR_EACH(const Term, term, name->terms)
        if (!terms_have(shared, term->shown))
            PUSH(run, own, *term);
    return own;
}

/* The 1 of top_1_acc and the "no" of acc_no_cot say nothing by themselves. */
static bool is_fragment(Run *run, const Terms *terms) {
    double number;
    const Slice written = slice_of(terms_written(run, terms));
    return number_parse(written, &number) || word_listed(written, "no|not|with|without");
}

static Terms measure_terms(Run *run, const Terms *terms) {
    Terms measures = {0};
    FOR_EACH(const Term, term, *terms)
        if (means_measure(name_kind(term->written)))
            PUSH(run, measures, *term);
    return measures;
}

static Terms shared_terms(Run *run, const Names *names) {
    Terms shared = {0};
    for (size_t i = 0; names->count && i < names->items[0].terms.count; i++) {
        const Term term = names->items[0].terms.items[i];
        size_t holders = 0;
        while (holders < names->count && terms_have(&names->items[holders].terms, term.shown))
            holders++;
        if (holders == names->count)
            PUSH(run, shared, term);
    }
    /* Words stay with the series if they are all that one has, as gpt2 is beside gpt2_large, or if
     * it would be left a fragment. */
    for (size_t i = 0; names->count > 1 && i < names->count; i++) {
        const Terms own = own_terms(run, &names->items[i], &shared);
        if (is_fragment(run, &own) || (!own.count && !means_measure(terms_kind(run, &shared))))
            return measure_terms(run, &shared);
    }
    return shared;
}

static size_t count_of_kind(const Names *names, NameKind first, NameKind last) {
    size_t count = 0;
    FOR_EACH(const Name, name, *names)
        count += name_kind(name->text) >= first && name_kind(name->text) <= last;
    return count;
}

static bool says_nothing(Run *run, const Terms *terms) {
    return word_listed(slice_of(terms_written(run, terms)), "|value|values|mean|avg");
}

/* Beside digit_random, the others' "pretrained" is not true of the axis, but their "acc" is. */
static Terms axis_terms(Run *run, const Names *names) {
    const Terms shared = shared_terms(run, names);
    return names->has_controls ? measure_terms(run, &shared) : shared;
}

static Label axis_label(Run *run, const Chart *chart, const Names *names) {
    Terms terms = axis_terms(run, names);
    const char *shared = terms.count ? terms_written(run, &terms) : "value",
               *name = names->count == 1 ? names->items[0].text : shared;
    const char *typed = renamed(chart->options, chart->points.variable, name);
    if (typed)
        return label_typed(run, typed, NULL);
    /* test_acc and test_f1 are "Test score". */
    if (names->count > 1 && 2 * count_of_kind(names, NAME_SCORE, NAME_SCORE) > names->count &&
        !count_of_kind(names, NAME_METRIC, NAME_METRIC) && !means_measure(terms_kind(run, &terms)))
        PUSH(run, terms, (Term){"score", "score"});
    if (says_nothing(run, &terms) && !count_of_kind(names, NAME_DELTA_P, NAME_METRIC)) {
        const Terms of_file = terms_of_source(run, chart->points.table);
        terms = of_file.count ? of_file : terms;
    }
    if (!terms.count)
        terms = terms_of(run, "value");
    return label_named(terms_label(run, &terms), name);
}

/* en, de and pl are codes, though En would pass for a word and PL for initials. */
static bool are_codes(Run *run, const Names *names, const Terms *shared) {
    FOR_EACH(const Name, name, *names) {
        const Terms own = own_terms(run, name, shared);
        const char *written = terms_written(run, &own);
        if (strlen(written) != 2 || !is_letter(written[1]) || name_kind(written) != NAME_OTHER)
            return false;
    }
    return names->count > 1;
}

/* If two would then read alike, as acc and accuracy do, all keep their names. */
static Label *labels_without(Run *run, const Names *names, const Terms *shared) {
    Label *labels = NEW_ARRAY(run, Label, names->count);
    Dictionary *texts = dictionary_create(run);
    const bool keeps_spelling = are_codes(run, names, shared);
    for (size_t i = 0; i < names->count; i++) {
        Terms own = own_terms(run, &names->items[i], shared);
        own = own.count && !is_fragment(run, &own) ? own : names->items[i].terms;
        if (!*names->items[i].text) /* the variant of a measure that has its panel to itself */
            own = terms_of(run, "");
        labels[i] = label_named(keeps_spelling ? label_literal(run, own.items->written)
                                               : terms_label(run, &own),
                                names->items[i].text);
        dictionary_intern(run, texts, slice_of(label_source(&labels[i])));
    }
    for (size_t i = 0; texts->spellings.count < names->count && i < names->count; i++)
        labels[i] = label_literal(run, names->items[i].text);
    return labels;
}

MeasureNames measure_names(Run *run, const Chart *chart) {
    const Mapping *points = &chart->points;
    const Column *columns[NAME_COLUMN_COUNT] = {
        points->variable, points->quantity,
        points->quantity ? table_exact(points->table, VARIANT_COLUMN) : NULL};
    const ColumnList places = mapping_panel_columns(run, points);
    MeasureNames result = {0};
    for (size_t i = 0; i < NAME_COLUMN_COUNT && (i == NAMES_VARIABLE || columns[i]); i++) {
        const ColumnList own = {&columns[i], columns[i] ? 1 : 0, 1};
        NameColumn *column = &result.columns[i];
        *column = (NameColumn){columns[i], groups_by(run, &own, points->table->rows), NULL};
        const Names names = names_in(run, chart, column);
        Terms shared = {0};
        if (i == NAMES_VARIABLE) {
            const Names first = names_on_axis(run, &names, false),
                        second = names_on_axis(run, &names, true);
            result.axes[0] = axis_label(run, chart, &first);
            result.axes[1] = axis_label(run, chart, &second);
            const bool shares_axis = first.count > 1 && !points->second.count &&
                                     !columns_contain(&places, points->variable) &&
                                     !points->quantity;
            shared = shares_axis ? axis_terms(run, &first) : shared;
        }
        column->labels = labels_without(run, &names, &shared);
    }
    const char *name = result.axes[0].name;
    result.is_generic =
        name && word_listed(slice_of(name), "value|values|mean|avg|score|result|matrix");
    return result;
}

const Label *measure_label(const MeasureNames *names, const Column *column, Row point) {
    for (const NameColumn *own = names->columns; own < names->columns + NAME_COLUMN_COUNT; own++)
        if (own->column && str_equal(own->column->name, column->name))
            return &own->labels[codes_at(&own->groups.of_row, point)];
    return NULL;
}
