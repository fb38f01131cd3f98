"""Writes synthetic tables of answers and of clustered rows, and the bands and tests that SciPy and statsmodels give them.

Run it in this folder. The answers in the repository are from the versions that make_evidence.py names.
"""
import json

import numpy
import pandas
from scipy import optimize, stats
from statsmodels.formula.api import ols
from statsmodels.stats import proportion
from statsmodels.stats.anova import anova_lm

random = numpy.random.default_rng(26)
CASES = []


def case(arguments, columns, rows):
    """An edge of 0 may come with rounding error."""
    CASES.append([arguments, columns, [[None if cell != cell else round(cell, 14) if abs(cell) < 1e-14 else cell
                                        for cell in numpy.array(row, float).tolist()] for row in rows]])


def student(values, level=0.95):
    return stats.ttest_1samp(values, 0).confidence_interval(level)


def shares():
    counts = [((16, 20), (19, 20)), ((3, 10), (0, 7)), ((40, 90), (33, 33)), ((1, 2), (2, 5))]  # right and all, of the arms a and b
    pandas.DataFrame([(layer, arm, int(i < right)) for layer, pair in enumerate(counts) for arm, (right, n) in zip("ab", pair) for i in range(n)],
                     columns=["layer", "arm", "correct"]).to_csv("answers.csv", index=False)
    for level in [95, 80]:
        case(f"answers.csv --where arm=b --band ci:{level}", "lo,hi", [proportion.proportion_confint(*b, 1 - level / 100, "wilson") for _, b in counts])
    case("answers.csv --where arm=b --derive 'correct=100*correct'", "lo,hi",
         [100 * numpy.array(proportion.proportion_confint(*b, method="wilson")) for _, b in counts])
    case("answers.csv --where arm=a --band t", "lo,hi", [student(numpy.arange(n) < right) for (right, n), _ in counts])
    case("answers.csv --baseline arm=a", "lo,hi", [proportion.confint_proportions_2indep(*b, *a, method="newcomb") for a, b in counts])
    case("answers.csv --where arm=b --test 0.5", "p", [[proportion.proportions_ztest(*b, 0.5, prop_var=0.5)[1]] for _, b in counts])
    case("answers.csv --test arm=a", "p", [[numpy.nan]] * len(counts) + [[proportion.proportions_ztest(*zip(a, b))[1]] for a, b in counts])


def yuen(values):
    """The interval is where Yuen's test, against a constant sample, does not reject."""
    centre, constant = stats.trim_mean(values, 0.25), numpy.zeros(len(values))
    reach = optimize.brentq(lambda shift: stats.ttest_ind(values - centre + shift, constant, equal_var=False, trim=0.25).pvalue - 0.05, 0, 99, xtol=1e-14)
    return centre - reach, centre + reach


def robust():
    samples = [random.lognormal(size=n).round(3) for n in [3, 5, 6, 9, 20, 101]]
    pandas.DataFrame([(layer, v) for layer, values in enumerate(samples) for v in values], columns=["layer", "v"]).to_csv("skewed.csv", index=False)
    case("skewed.csv --estimator median", "lo,hi",
         [stats.quantile_test(values).confidence_interval() if len(values) > 5 else [min(values), max(values)] for values in samples])
    case("skewed.csv --estimator iqm", "lo,hi", map(yuen, samples))
    case("skewed.csv --estimator iqm --baseline layer=5", "lo,hi",
         [stats.ttest_ind(values, samples[5], equal_var=False, trim=0.25).confidence_interval() for values in samples[:5]] + [[0, 0]])


def crossed(rows):
    """From the mean squares of a two-way analysis of variance. Each level's own interval is the least."""
    table = anova_lm(ols("v ~ C(seed) + C(prompt)", rows).fit())
    squares, freedom = table.mean_sq.values * [1, 1, -1], table.df.values
    halves = [stats.t.isf(0.025, own) * (size / len(rows)) ** 0.5 for size, own in zip(squares[:2], freedom)]
    if min(squares[:2]) > -squares[2]:
        halves.append(stats.t.isf(0.025, sum(squares) ** 2 / sum(squares ** 2 / freedom)) * (sum(squares) / len(rows)) ** 0.5)
    return rows.v.mean() - max(halves), rows.v.mean() + max(halves)


def clustered():
    deviations = [(1, 1), (0.5, 2), (0, 1), (2, 0)]  # of the seeds and the prompts, at each layer
    frame = pandas.DataFrame([(layer, arm, seed, prompt, round(of_seed + of_prompt + random.normal(), 3))
                              for layer, (seeds, prompts) in enumerate(deviations) for arm in "ab" for of_prompts in [random.normal(0, prompts, 6)]
                              for seed, of_seed in enumerate(random.normal(0, seeds, 4)) for prompt, of_prompt in enumerate(of_prompts)],
                             columns=["layer", "arm", "seed", "prompt", "v"])
    frame.to_csv("crossed.csv", index=False)
    frame.drop(columns="seed").to_csv("generations.csv", index=False)
    points = [rows for _, rows in frame[frame.arm == "b"].groupby("layer")]
    pairs = [[own.groupby("prompt").v.mean() for _, own in rows.groupby("arm")] for _, rows in frame.groupby("layer")]
    case("crossed.csv --where arm=b", "n,y,lo,hi", [[len(rows), rows.v.mean(), *crossed(rows)] for rows in points])
    case("crossed.csv --where arm=b --unit none", "lo,hi", [student(rows.v) for rows in points])
    for kind in ["line", "bar"]:
        case(f"generations.csv --where arm=b --kind {kind} -x layer", "n,lo,hi", [[24, *student(b)] for _, b in pairs])
    case("generations.csv --where arm=b --band se", "lo,hi", [[b.mean() - stats.sem(b), b.mean() + stats.sem(b)] for _, b in pairs])
    case("generations.csv --baseline arm=a", "lo,hi", [stats.ttest_ind(b, a, equal_var=False).confidence_interval() for a, b in pairs])
    case("generations.csv --where arm=b --test 0.5 --kind box -x layer", "p", [[stats.ttest_1samp(b, 0.5).pvalue] for _, b in pairs])
    case("generations.csv --test arm=a", "p", [[numpy.nan]] * len(pairs) + [[stats.ttest_ind(a, b, equal_var=False).pvalue] for a, b in pairs])


for add in [shares, robust, clustered]:
    add()
with open("bands.jsonl", "w") as file:
    file.writelines(json.dumps(each) + "\n" for each in CASES)
