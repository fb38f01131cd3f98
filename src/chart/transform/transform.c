#include "chart/transform/transform.h"

#include "base/wording.h"
#include "chart/transform/steps.h"

Transformed transform_rows(Run *run, const Mapping *given, const TransformOptions *options) {
    Mapping mapping = given->table->twins.count ? drop_twin_files(run, given) : *given;
    if (given->positive)
        mapping = drop_unlabelled(run, &mapping, options->positive);
    if (given->unit)
        mapping = drop_blank_units(run, &mapping);
    const MappedRows scored =
        with_values(run, options->scores.count ? score_tokens(run, mapping, options) : mapping);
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
    const MappedRows final = by_unit ? average_units(run, &compared) : compared;
    Transformed rows = {options, *given, scored, compared, final, {baselines}};
    rows.facts.is_partial = find_partial_points(run, &compared, &rows.facts.lacking);
    rows.facts.wholes = find_right_or_wrong(run, &rows);
    return rows;
}
