/* Columns that options read row by row, as --positive reads a label. Guessing leaves them alone. */
#include "guess/keys.h"

#include "guess/steps.h"

static void set_aside(Profile *profile) {
    if (!profile)
        return;
    profile->is_operand = true;
    profile->role = COLUMN_UNUSED;
}

static void set_aside_all(const Model *model, const char *list) {
    const Measures measures = list ? measures_find(model->run, model->table, list) : (Measures){0};
    FOR_EACH(const Measure, measure, measures)
        set_aside(model_profile(model, measure->column));
}

/* Many numbers are a ramp, unless they are named as a series too, or each has a colour listed. */
static bool is_shade(const Model *model, const Profile *color) {
    const Settings *settings = model->settings;
    const Palette *palette = &settings->chart.palette;
    Strings series = series_names(model->run, model->table, settings);
    PUSH(model->run, series, settings->mapping.dash);
    PUSH(model->run, series, settings->mapping.marker);
    return color && color->numeric && !color->texts && color->distinct > FEW_NUMBERS &&
           color->least < color->most && !strings_contain(&series, color->column->name) &&
           !(palette->kind == PALETTE_DISTINCT && palette->count >= color->distinct);
}

/* A path of accuracy against loss runs along the steps, which so are no key. */
static Profile *path_steps(const Model *model) {
    Profile *steps = NULL;
    FOR_EACH(Profile, profile, model->profiles)
        if (means_position(profile->name) && (!steps || profile->distinct > steps->distinct) &&
            !strings_contain(&model->settings->read.wanted, profile->column->name))
            steps = profile;
    return steps;
}

void find_operands(Model *model) {
    const Settings *settings = model->settings;
    const StatOptions *stat = &settings->panel.stat;
    Profile *x = model_find(model, settings->mapping.x),
            *color = model_find(model, settings->mapping.color);
    if (is_detecting(model))
        set_aside(model_find(model, stat->positive.column));
    if (kind_obeys(model->kind, "y2"))
        set_aside_all(model, settings->mapping.y2);
    set_aside_all(model, stat->pvalue);
    set_aside_all(model, settings->transform.mink_pp);
    set_aside(model_find(model, mask_column(&settings->transform)));
    FOR_EACH(const Score, score, settings->transform.scores)
        set_aside(model_find(model, score->column));
    /* Under --reduce, a scatter's x tells the curves apart. */
    const bool keeps_rows = stat_keeps_rows(kind_stat(model->kind)) && !stat->reduces;
    model->color_is_shade = kind_mark(model->kind)->encoding->dotted && is_shade(model, color);
    if (model->color_is_shade)
        set_aside(color);
    if (keeps_rows && x && x->numeric && !means_key(x->name))
        set_aside(x);
    if (x && x->is_operand && kind_mark(model->kind)->joins_points)
        set_aside(path_steps(model));
    model->x_is_no_key =
        kind_stat(model->kind)->x_source != X_FROM_COLUMN || (keeps_rows && x && x->is_operand);
}

/* Sets aside the columns that only label the figure, unless they are drawn too. */
void find_annotating_columns(Model *model) {
    FOR_EACH(const char *const, name, model->settings->read.beside) {
        Profile *profile = model_find(model, *name);
        if (profile && is_undecided(profile))
            set_aside(profile);
    }
    /* Once a wide table is melted, an error could no longer suggest its columns. */
    FOR_EACH(const Annotation, annotation, model->settings->panel.annotations)
        if (annotation->column)
            table_require(model->run, model->table, annotation->column);
}

/* Beside label = 1, split = member says the same. As a series, it would part the classes. */
void find_class_twins(Model *model) {
    const StatOptions *stat = &model->settings->panel.stat;
    const Profile *label = is_detecting(model) ? model_find(model, stat->positive.column) : NULL;
    if (!label || label->constant)
        return;
    FOR_EACH(Profile, profile, model->profiles) {
        if (!is_undecided(profile) || profile->column->plain || profile->holds_lists)
            continue;
        const bool could_be_key = !profile->numeric || is_binary(profile) ||
                                  means_key(profile->name) || could_number_samples(model, profile);
        if (could_be_key && !is_replicate(model, profile) &&
            !groups_vary_by(model->run, &(ColumnList){&profile->column, 1, 1}, label->column))
            set_aside(profile);
    }
}
