/* Which class a table's scores should detect, and which way each score points. */
#include "guess/search/search.h"

#define SLIGHT_SEPARATION 0.25 /* an AUROC of about 0.57 */

/* The value that the scores should detect: 1, true or member; NULL unless it is a class. */
static const char *positive_class(const Model *model, const Profile *profile) {
    if (profile->distinct != 2 || profile->given || profile->is_stacked || profile->missing ||
        (profile->role != COLUMN_CONDITION && !is_binary(profile)))
        return NULL;
    const Groups classes = groups_by_one(model->run, profile->column);
    FOR_EACH(const Row, row, classes.first_rows) {
        const char *text = column_text(model->run, profile->column, *row);
        if (is_binary(profile) ? number_in(profile, *row) == 1 : name_is_positive_class(text))
            return text;
    }
    return NULL;
}

/* The positive class's mean less the other's, in standard deviations. */
static double separation(const Model *model, const Variable *variable, const Column *labels,
                         const char *positive) {
    const Column *scores = model_column_of(model, variable);
    double counts[2] = {0}, means[2] = {0}, squares[2] = {0};
    for (size_t row = 0; row < model->table->rows; row++) {
        const double score = column_cell(scores, row).number;
        if (!isfinite(score))
            continue;
        const bool side = str_equal(column_text(model->run, labels, row), positive);
        const double step = score - means[side];
        means[side] += step / ++counts[side];
        squares[side] += step * (score - means[side]);
    }
    return (means[true] - means[false]) /
           sqrt((squares[true] + squares[false]) / (counts[true] + counts[false]));
}

Detection detection_find(const Model *model) {
    const Profile *label = NULL;
    FOR_EACH(const Profile, profile, model->profiles)
        if ((!label || (profile->role == COLUMN_CONDITION && label->role != COLUMN_CONDITION)) &&
            positive_class(model, profile))
            label = profile;
    if (!label)
        return (Detection){0};
    const char *value = positive_class(model, label);
    Detection found = {str_format(model->run, "%s=%s", label->column->name, value),
                       .is_low =
                           separation(model, model->variables.items, label->column, value) < 0};
    const Variables foremost = variables_foremost(model, model->variables);
    FOR_EACH(const Variable, variable, foremost) {
        const double apart = separation(model, variable, label->column, value);
        const bool is_opposite = (found.is_low ? apart : -apart) > SLIGHT_SEPARATION;
        if (!variable->is_binary)
            PUSH(model->run, found.scores[is_opposite], *variable);
    }
    return found;
}
