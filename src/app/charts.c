#include "app/pipeline.h"

#include "chart/check/check.h"

const Chart *chart_of(Run *run, const Spec *spec, const Table *input, Inference *guess) {
    const Table *table = prepare_for(run, spec, input);
    const Guesses guesses = infer_guesses(run, spec, table);
    *guess = infer_figure(run, &guesses);
    const Transformed rows = transform_rows(run, &guess->mapping, &guess->settings->transform);
    check_rows(run, guess->kind, &guess->settings->panel.stat, table, &rows);
    check_texts(run, guess->kind, &guess->settings->chart, &rows.compared);
    note_other_figures(run, spec, &guesses);
    return chart_summarise(run, guess->kind, guess->spec, &guess->settings->chart, &rows);
}
