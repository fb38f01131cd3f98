#include "app/pipeline.h"

#include "chart/check/check.h"

const Chart *chart_of(Run *run, const Spec *spec, const Table *input, Inference *guess) {
    const Table *table = prepare_for(run, spec, input);
    const Guesses guesses = infer_guesses(run, spec, table);
    *guess = infer_figure(run, &guesses);
    Transformed rows = transform_rows(run, &guess->mapping, &guess->settings->transform);
    const bool reduces = guess->mapping.final_x != NULL;
    check_rows(run, reduces ? kind_for(KIND_line) : guess->kind, &guess->settings->panel.stat,
               table, &rows);
    if (reduces)
        rows = reduce_curves(run, guess->kind, &rows);
    check_texts(run, guess->kind, &guess->settings->chart, &rows.compared);
    note_other_figures(run, spec, &guesses);
    return chart_summarise(run, guess->kind, guess->spec, &guess->settings->chart, &rows);
}
