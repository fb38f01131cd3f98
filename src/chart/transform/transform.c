#include "chart/transform/transform.h"

#include "base/wording.h"
#include "chart/transform/steps.h"
#include "table/steps.h"

Transformed transform_rows(Run *run, const Mapping *given, const TransformOptions *options) {
    const Mapping distinct = given->table->twins.count ? drop_twin_files(run, given) : *given,
                  labelled = given->positive ? drop_unlabelled(run, &distinct, options->positive)
                                             : distinct,
                  named = given->unit ? drop_blank_units(run, &labelled) : labelled;
    const MappedRows scored =
        with_values(run, options->scores.count ? score_tokens(run, named, options) : named);
    if (scored.missing == scored.mapping.table->rows)
        fail_data(run, given->table->name, NULL, "every value of %s is missing",
                  quoted(run, mapping_y_name(run, &scored.mapping, 0)));

    MappedRows compared = scored;
    const Sample *const *baselines = NULL;
    if (options->baseline.column)
        compared = with_values(run, subtract_baseline(run, scored.mapping, options, &baselines));
    if (options->relative_x)
        compared.mapping = make_x_relative(run, compared.mapping);
    compared = with_points(run, compared);

    /* A band that the file gives belongs to its row, and cannot be averaged. */
    const bool by_unit = given->unit && !mapping_has_band(given) && !options->keeps_units;
    Transformed rows = {options, *given, scored, compared, compared, {baselines}};
    Mapping averaged;
    if (by_unit && average_units(run, &compared, &averaged))
        rows.final = with_points(run, with_values(run, averaged));
    rows.facts.is_partial = find_partial_points(run, &compared, &rows.facts.lacking);
    rows.facts.wholes = find_right_or_wrong(run, &rows);
    return rows;
}
