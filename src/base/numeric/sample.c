#include "base/numeric/sample.h"

#include <math.h>

void clusters_release(Run *run, Clusters *clusters) {
    FOR_EACH(const Partition, level, clusters->levels) {
        run_release(run, level->of_value);
        run_release(run, level->keys);
    }
    run_release(run, clusters->levels.items);
    run_release(run, clusters->cells.of_value);
    *clusters = (Clusters){0};
}

double *sample_copy(Run *run, const Sample *sample) {
    double *copy = NEW_ARRAY(run, double, sample->moments.count);
    return memcpy(copy, sample->items, sample->moments.count * sizeof *copy);
}

/* An estimate of the mean's variance, in scaled units. */
typedef struct {
    double size, freedom;
} Variance;

/* With equal counts, this is the variance of the mean of the clusters' means. Otherwise each
 * cluster is corrected for its own pull on the mean, as Bell and McCaffrey do, and the degrees of
 * freedom are those of Kish's effective number of clusters. */
static Variance variance_between(Run *run, const Sample *sample, const Partition *partition,
                                 double scale) {
    const double n = (double)sample->moments.count;
    double *sums = NEW_ARRAY(run, double, 2 * partition->count), *sizes = sums + partition->count;
    for (size_t i = 0; i < sample->moments.count; i++) {
        sums[partition->of_value[i]] += (sample->items[i] - sample->moments.mean) * scale;
        sizes[partition->of_value[i]]++;
    }
    double variance = 0, squared_sizes = 0;
    for (size_t i = 0; i < partition->count; i++) {
        variance += sums[i] * sums[i] / (n * (n - sizes[i]));
        squared_sizes += sizes[i] * sizes[i];
    }
    run_release(run, sums);
    return (Variance){variance, fmax(n * n / squared_sizes - 1, 1)};
}

/* What the cells vary by once each level's share is taken away, as in an analysis of variance. */
static Variance residual_variance(const Clusters *clusters, Variance cells,
                                  const Variance *levels) {
    double freedom = (double)clusters->cells.count - 1, squares = cells.size * freedom;
    for (size_t i = 0; i < clusters->levels.count; i++) {
        const double own = (double)clusters->levels.items[i].count - 1;
        squares -= levels[i].size * own;
        freedom -= own;
    }
    return freedom < 1 ? (Variance){0, 1} : (Variance){fmax(squares, 0) / freedom, freedom};
}

/* Each level's variance holds the residual's, which the sum must count once. A level that varies
 * less than the residual adds nothing. The size is 0 unless several do add. */
static Variance crossed_variance(const Variance *levels, size_t count, Variance residual) {
    double sum = 0, doubt = 0, surplus = -1;
    for (size_t i = 0; i < count; i++) {
        if (levels[i].size <= residual.size)
            continue;
        sum += levels[i].size;
        doubt += levels[i].size * levels[i].size / levels[i].freedom;
        surplus++;
    }
    if (surplus < 1)
        return (Variance){0, 1};
    const double twice = surplus * residual.size, size = sum - twice;
    return (Variance){size, fmax(size * size / (doubt + twice * twice / residual.freedom), 1)};
}

double error_reach(StandardError error, double percent) {
    return percent > 0 ? student_critical(error.freedom, percent) * error.size : error.size;
}

StandardError sample_error(Run *run, const Sample *sample, double percent) {
    const Clusters *clusters = &sample->clusters;
    const size_t levels = clusters->levels.count;
    if (!levels || !isfinite(sample->moments.mean))
        return moments_error(&sample->moments);
    const double scale = scale_to_one(sample->moments.most - sample->moments.least);
    Variance *variances = NEW_ARRAY(run, Variance, levels + 1); /* the last for their crossing */
    for (size_t i = 0; i < levels; i++)
        variances[i] = variance_between(run, sample, &clusters->levels.items[i], scale);
    if (levels > 1) {
        const Variance cells = variance_between(run, sample, &clusters->cells, scale);
        variances[levels] =
            crossed_variance(variances, levels, residual_variance(clusters, cells, variances));
    }
    StandardError widest = {sqrt(variances[0].size) / scale, variances[0].freedom};
    for (size_t i = 1; levels > 1 && i <= levels; i++) {
        const StandardError other = {sqrt(variances[i].size) / scale, variances[i].freedom};
        widest = error_reach(other, percent) > error_reach(widest, percent) ? other : widest;
    }
    run_release(run, variances);
    return widest;
}

double cautious_design_effect(const Clusters *clusters, size_t count, double measured,
                              double events) {
    double per_item = 1;
    FOR_EACH(const Partition, level, clusters->levels)
        if (!level->is_of_runs)
            per_item = fmax(per_item, (double)count / (double)level->count);
    measured = isfinite(measured) ? fmax(measured, 1) : 1;
    return fmax(measured, (events * measured + per_item) / (events + 1));
}

/* Korn and Graubard's effective number, which allows for few clusters too. */
double sample_trials(Run *run, const Sample *sample, double share, double step, double percent) {
    const double n = (double)sample->moments.count;
    if (!sample->clusters.levels.count)
        return n;
    const StandardError error = sample_error(run, sample, percent);
    const double effect = cautious_design_effect(
        &sample->clusters, sample->moments.count,
        pow(error.size / step, 2) * n / (share * (1 - share)), n * fmin(share, 1 - share));
    return n / effect * pow(normal_critical(percent) / student_critical(error.freedom, percent), 2);
}
