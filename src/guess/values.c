/* The columns of y, each with its p-values and its band. */
#include "guess/steps.h"

#include "base/wording.h"

static const char *const STACK_OPTIONS[STACK_COUNT] = {NULL, "pvalue", "lo", "hi", "err"};

static bool has_column(const Dictionary *names, const Column *column) {
    return column && dictionary_find(names, slice_of(column->name)) != NO_CODE;
}

static Dictionary *names_of(const Model *model, const Measures *measures) {
    Dictionary *names = dictionary_create(model->run);
    FOR_EACH(const Measure, measure, *measures) {
        const Column *column = measure->column
                                   ? measure->column
                                   : table_require(model->run, model->table, measure->variable);
        dictionary_intern(model->run, names, slice_of(column->name));
    }
    return names;
}

/* 'acc_*' means acc_a and acc_b, not their deviations beside them. */
static Measures find_measures(const Model *model, const char *list) {
    const Measures matched = measures_find(model->run, model->table, list);
    const Dictionary *all = names_of(model, &matched);
    Dictionary *taken = dictionary_create(model->run);
    Measures kept = {0};
    FOR_EACH(const Measure, measure, matched) {
        const bool is_spread =
            measure->holes && has_column(all, model_spread(model, measure->column)->owner) &&
            (measure->column->is_spread || !measure->names.count || strchr(measure->item, '*'));
        if (!is_spread &&
            dictionary_intern(model->run, taken, slice_of(measure->column->name)) == kept.count)
            PUSH(model->run, kept, *measure);
    }
    return kept.count ? kept : matched;
}

static const Measure *with_same_holes(const Measures *measures, const Measure *value) {
    FOR_EACH(const Measure, other, *measures)
        if (value->holes && str_equal(other->holes, value->holes))
            return other;
    return NULL;
}

/* Whether the one thing that a pattern took, as "a" of sd_a, begins or ends the other's name. */
static bool holes_name(const Measure *matched, const Measure *other) {
    if (!matched->holes || other->holes || !other->column)
        return false;
    const char *name = other->column->name;
    const size_t length = strlen(matched->holes) - 1, size = strlen(name);
    if (length == 0 || length >= size)
        return false;
    const char after = name[length], before = name[size - length - 1];
    return (memcmp(name, matched->holes, length) == 0 && !is_letter(after) && !is_digit(after)) ||
           (memcmp(name + size - length, matched->holes, length) == 0 && !is_letter(before) &&
            !is_digit(before));
}

/* Between a list and a pattern: the partner that leaves least of the listed name over, or NULL. */
static const Measure *with_like_name(const Measures *measures, const Measure *value) {
    const Measure *best = NULL;
    size_t least_over = SIZE_MAX;
    FOR_EACH(const Measure, other, *measures) {
        const Measure *matched = other->holes ? other : value,
                      *listed = other->holes ? value : other;
        if (!holes_name(matched, listed))
            continue;
        const size_t over = strlen(listed->column->name) - strlen(matched->holes);
        best = over < least_over ? other : best;
        least_over = size_min(over, least_over);
    }
    return best;
}

/* One of `given` for each of `values`, or NULL where only their order can tell. Two patterns pair
 * by what they took. A list pairs with a pattern only if that gives each its own partner. */
static const Measure **pairing_by_name(Run *run, const Measures *given, const Measures *values) {
    const Measure **partners = NEW_ARRAY(run, const Measure *, values->count);
    ColumnList distinct = {0};
    for (size_t i = 0; i < values->count; i++) {
        partners[i] = with_like_name(given, &values->items[i]);
        columns_add(run, &distinct, partners[i] ? partners[i]->column : NULL);
    }
    for (size_t i = 0; distinct.count < values->count && i < values->count; i++)
        partners[i] = with_same_holes(given, &values->items[i]);
    return partners;
}

/* The list may leave out the measures of --y2, and one column of p-values serves all. */
static ColumnList columns_in_step(const Model *model, const Values *all, StackName stack,
                                  const char *list) {
    Run *run = model->run;
    const Measures given = measures_find(run, model->table, list);
    Measures values = all->measures;
    values.count -= given.count == values.count ? 0 : all->second;
    const bool serves_all = stack == STACK_P && given.count == 1;
    const Measure **partners = pairing_by_name(run, &given, &values);
    ColumnList columns = {0};
    for (size_t i = 0; i < values.count; i++) {
        const Measure *partner = serves_all ? given.items : partners[i];
        if (!partner && given.count != values.count)
            fail_data(run, model->table->name, "give one for each, or none where there is none",
                      "--%s names %s, but -y names %zu", STACK_OPTIONS[stack],
                      counted(run, given.count, "column"), values.count);
        PUSH(run, columns, partner ? partner->column : given.items[i].column);
    }
    while (columns.count < all->measures.count)
        PUSH(run, columns, NULL);
    return columns;
}

/* NULL for a column that is drawn or placed itself. */
static const Column *as_band(const Model *model, const Dictionary *drawn, const Column *column) {
    const bool is_free =
        column && !has_column(drawn, column) && !model_profile(model, column)->given;
    return is_free ? column : NULL;
}

/* All measures have half-widths or all have edges, as the first that has either. */
static void guess_band(const Model *model, Values *values) {
    const Dictionary *drawn = names_of(model, &values->measures);
    bool has_edges = false;
    for (size_t i = 0; !values->band_is_guessed && i < values->measures.count; i++) {
        const Spread *spread = model_spread(model, values->measures.items[i].column);
        values->band_is_guessed = spread->err || spread->lo;
        has_edges = spread->prefers_edges;
    }
    for (size_t i = 0; values->band_is_guessed && i < values->measures.count; i++) {
        const Column *owner = values->measures.items[i].column;
        Spread spread = *model_spread(model, owner);
        const Column *first = has_edges ? spread.lo : spread.err;
        if (first && owner->derived && !first->derived) {
            run_warn(model->run, "derive it likewise, or give the new column another name",
                     "--derive changed %s but not its band, %s, which is left out",
                     quoted(model->run, owner->name), quoted(model->run, first->name));
            spread = (Spread){0};
        }
        if (has_edges) {
            PUSH(model->run, values->stacks[STACK_LO].sources, as_band(model, drawn, spread.lo));
            PUSH(model->run, values->stacks[STACK_HI].sources, as_band(model, drawn, spread.hi));
        } else {
            PUSH(model->run, values->stacks[STACK_ERR].sources, as_band(model, drawn, spread.err));
        }
    }
}

/* A pattern for -y may match the columns of --y2 too. They go to the second axis alone. */
static void add_second(const Model *model, Values *values, const char *list) {
    Run *run = model->run;
    const Measures second = find_measures(model, list);
    const Dictionary *names = names_of(model, &second);
    Measures all = {0};
    for (size_t i = 0; i < values->measures.count; i++)
        if (!has_column(names, values->measures.items[i].column))
            PUSH(run, all, values->measures.items[i]);
    if (!all.count)
        fail_usage(run, "name other columns with -y", "--y2 leaves nothing for the first axis");
    for (size_t i = 0; i < second.count; i++)
        PUSH(run, all, second.items[i]);
    *values = (Values){all, second.count, .band_is_guessed = false};
}

Values values_find(const Model *model, const char *list, const char *second) {
    Run *run = model->run;
    const Settings *settings = model->settings;
    const StatOptions *stat = &settings->panel.stat;
    Values values = {.measures = find_measures(model, list)};
    if (second)
        add_second(model, &values, second);
    for (size_t i = 0; i < values.measures.count; i++)
        PUSH(run, values.stacks[STACK_Y].sources, values.measures.items[i].column);
    const char *const given[STACK_COUNT] = {NULL, stat->pvalue, stat->lo, stat->hi, stat->err};
    for (StackName stack = STACK_P; stack < STACK_COUNT; stack++)
        if (given[stack])
            values.stacks[stack].sources = columns_in_step(model, &values, stack, given[stack]);
    if (!stat->lo && !stat->err && stat->band.kind == BAND_AUTO)
        guess_band(model, &values);
    /* Once melted, a stray word could no longer be traced to its own column. */
    const StackName first = settings->transform.scores.count ? STACK_P : STACK_Y;
    for (StackName stack = first; stack < STACK_COUNT; stack++) {
        FOR_EACH(const Column *const, source, values.stacks[stack].sources) {
            const Column *column = *source ? table_exact(model->all_rows, (*source)->name) : NULL;
            if (column && column_has_text(column))
                table_numbers(run, model->all_rows, column);
        }
    }
    return values;
}

const Table *values_restore(const Model *model, Values *values, const Table *as_read) {
    Table *table = table_view(model->run, model->all_rows);
    FOR_EACH(const char *const, name, model->settings->read.texts) {
        const Column *column = table_find(as_read, *name);
        if (column && model_profile(model, column)->is_operand)
            *table_exact(table, column->name) = *column;
    }
    for (StackName stack = STACK_Y; stack < STACK_COUNT; stack++) {
        FOR_EACH(const Column *, source, values->stacks[stack].sources) {
            const char *name = *source ? (*source)->name : NULL;
            if (name && table_exact(as_read, name))
                *table_exact(table, name) = *table_exact(as_read, name);
            *source = name ? table_exact(table, name) : NULL;
        }
    }
    return table;
}

Mapping values_stack(const Model *model, Values *values, const Table *table,
                     const Variables *quantities) {
    Run *run = model->run;
    Stack *stacks = values->stacks;
    const bool is_wide = measures_are_wide(&values->measures);
    if (is_wide) {
        Table *melted = melt(run, table, &values->measures, stacks, STACK_COUNT);
        layers_read_numbers(run, melted);
        FOR_EACH(const Expression, expression, model->row_steps.late_derive)
            derive_column(run, melted, expression);
        if (quantities)
            quantities_add_columns(run, melted, quantities);
        table = melted;
    }
    for (size_t i = 0; !is_wide && i < STACK_COUNT; i++)
        stacks[i].result = stacks[i].sources.count ? stacks[i].sources.items[0] : NULL;
    const bool has_edges = stacks[STACK_LO].result && stacks[STACK_HI].result;
    Strings second = {0};
    for (size_t i = values->measures.count - values->second; i < values->measures.count; i++)
        PUSH(run, second, values->measures.items[i].variable);
    return (Mapping){.table = table,
                     .second = second,
                     .p = stacks[STACK_P].result,
                     .y = stacks[STACK_Y].result,
                     .lo = has_edges ? stacks[STACK_LO].result : NULL,
                     .hi = has_edges ? stacks[STACK_HI].result : NULL,
                     .err = stacks[STACK_ERR].result,
                     .quantity = is_wide && quantities ? table_exact(table, QUANTITY_COLUMN) : NULL,
                     .variable = is_wide ? table_exact(table, VARIABLE_COLUMN) : NULL};
}

void values_record_band(Run *run, const Values *values, Spec *spec) {
    for (StackName stack = STACK_LO; stack < STACK_COUNT; stack++) {
        Strings names = {0};
        FOR_EACH(const Column *const, source, values->stacks[stack].sources)
            PUSH(run, names, *source ? (*source)->name : "none");
        if (names.count)
            spec_set(run, spec, STACK_OPTIONS[stack], table_join_names(run, &names), ORIGIN_GUESS);
    }
}
