#include "infer/values.h"

#include "base/wording.h"
#include "infer/pairing.h"
#include "prepare/layers.h"

static const char *const BAND_OPTIONS[STACK_COUNT] = {NULL, "lo", "hi", "err"};

static bool has_measure(const Measures *measures, const Column *column) {
    for (size_t i = 0; column && i < measures->count; i++)
        if (measures->items[i].column == column)
            return true;
    return false;
}

/* 'acc_*' means acc_a and acc_b, not their deviations beside them. */
static Measures without_spreads(const Roles *roles, const Measures *matched) {
    Measures kept = {0};
    for (size_t i = 0; i < matched->count; i++) {
        const Measure *measure = &matched->items[i];
        if (!measure->column)
            table_require(roles->run, roles->table, measure->variable);
        const bool is_spread =
            measure->holes && has_measure(matched, spread_owner(&roles->spreads, measure->column));
        if (!is_spread && !has_measure(&kept, measure->column))
            PUSH(roles->run, kept, *measure);
    }
    return kept.count ? kept : *matched;
}

static ColumnList parallel_columns(const Roles *roles, const Measures *values, StackName stack,
                                   const char *list) {
    Run *run = roles->run;
    const Measures given = measures_find(run, roles->table, list);
    const Measure **partners = pairing_by_name(run, &given, values);
    ColumnList columns = {0};
    for (size_t i = 0; i < values->count; i++) {
        const Measure *partner = partners[i];
        if (!partner && given.count != values->count)
            fail_data(run, roles->table->name, "give one for each, or none where there is none",
                      "--%s names %s, but -y names %zu", BAND_OPTIONS[stack],
                      counted(run, given.count, "column"), values->count);
        PUSH(run, columns, partner ? partner->column : given.items[i].column);
    }
    return columns;
}

/* All measures have half-widths or all have edges, as the first that has either. */
static void guess_band(const Roles *roles, Values *values) {
    const Spread *first = NULL;
    for (size_t i = 0; !first && i < values->measures.count; i++)
        first = spread_of(&roles->spreads, values->measures.items[i].column);
    values->band_is_guessed = first != NULL;
    for (size_t i = 0; first && i < values->measures.count; i++) {
        const Spread *own = spread_of(&roles->spreads, values->measures.items[i].column);
        const Spread spread = own ? *own : (Spread){0};
        if (own && own->owner->derived && !(own->err ? own->err : own->lo)->derived)
            run_warn(roles->run, "derive it likewise, or give the new column another name",
                     "--derive changed %s but not its band, %s",
                     quoted(roles->run, own->owner->name),
                     quoted(roles->run, (own->err ? own->err : own->lo)->name));
        const Column *const columns[STACK_COUNT] = {NULL, spread.lo, spread.hi, spread.err};
        for (StackName stack = first->err ? STACK_ERR : STACK_LO;
             stack <= (first->err ? STACK_ERR : STACK_HI); stack++)
            PUSH(roles->run, values->stacks[stack].sources,
                 has_measure(&values->measures, columns[stack]) ? NULL : columns[stack]);
    }
}

Values values_find(const Roles *roles, const char *list) {
    Run *run = roles->run;
    const Settings *settings = roles->settings;
    const Measures matched = measures_find(run, roles->table, list);
    Values values = {.measures = without_spreads(roles, &matched)};
    for (size_t i = 0; i < values.measures.count; i++)
        PUSH(run, values.stacks[STACK_Y].sources, values.measures.items[i].column);
    const char *const given[STACK_COUNT] = {NULL, settings->panel.stat.lo, settings->panel.stat.hi,
                                            settings->panel.stat.err};
    for (StackName stack = STACK_LO; stack < STACK_COUNT; stack++)
        if (given[stack])
            values.stacks[stack].sources =
                parallel_columns(roles, &values.measures, stack, given[stack]);
    if (!settings->panel.stat.lo && !settings->panel.stat.err &&
        settings->panel.stat.band.kind == BAND_AUTO)
        guess_band(roles, &values);
    /* Once melted, a stray word could no longer be traced to its own column. */
    for (StackName stack = settings->transform.mink > 0 ? STACK_LO : STACK_Y; stack < STACK_COUNT;
         stack++) {
        const ColumnList *sources = &values.stacks[stack].sources;
        for (size_t i = 0; i < sources->count; i++)
            if (sources->items[i] && profile_for(&roles->profiles, sources->items[i])->texts)
                table_numbers(run, roles->table, sources->items[i]);
    }
    return values;
}

Mapping values_stack(Run *run, Values *values, const Table *table) {
    Stack *stacks = values->stacks;
    const bool is_wide = measures_are_wide(&values->measures);
    if (is_wide) {
        Table *melted = melt(run, table, &values->measures, stacks, STACK_COUNT);
        layers_read_numbers(run, melted);
        table = melted;
    }
    for (size_t i = 0; !is_wide && i < STACK_COUNT; i++)
        stacks[i].result = stacks[i].sources.count ? stacks[i].sources.items[0] : NULL;
    const bool has_edges = stacks[STACK_LO].result && stacks[STACK_HI].result;
    return (Mapping){.table = table,
                     .y = stacks[STACK_Y].result,
                     .lo = has_edges ? stacks[STACK_LO].result : NULL,
                     .hi = has_edges ? stacks[STACK_HI].result : NULL,
                     .err = stacks[STACK_ERR].result,
                     .variable = is_wide ? table_exact(table, VARIABLE_COLUMN) : NULL};
}

void values_record_band(Run *run, const Values *values, Spec *spec) {
    for (StackName stack = STACK_LO; stack < STACK_COUNT; stack++) {
        const ColumnList *sources = &values->stacks[stack].sources;
        Strings names = {0};
        for (size_t i = 0; i < sources->count; i++)
            PUSH(run, names, sources->items[i] ? sources->items[i]->name : "none");
        if (names.count)
            spec_set(run, spec, BAND_OPTIONS[stack],
                     names.count == 1 ? names.items[0] : list_join(run, &names), ORIGIN_GUESS);
    }
}
