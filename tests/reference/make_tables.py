"""Writes the tables of SciPy's, NumPy's and matplotlib's answers that the unit tests compare with.

Run it in this folder. The tables in the repository are from SciPy 1.10.1, NumPy 1.24.2 and matplotlib 3.6.3.
"""
import numpy
from matplotlib.cbook import boxplot_stats
from scipy import optimize, stats

random = numpy.random.default_rng(7)
SAMPLES = [
    [3.0], [1.0, 4.0], [5.0] * 6, [0.1] * 7, [1, 2, 3, 4, 7], [1, 2, 3, 4, 7.5], [0, 10, 10, 10],
    1e9 + numpy.array([0.25, 1, 2, 3.5, 8]), random.normal(size=9) * 1e-12, random.normal(size=17) * 1e12,
    random.normal(size=8), random.exponential(size=41), random.integers(0, 4, size=60), random.standard_t(2, size=150),
]


def critical(freedom, level):
    """t.ppf is good to about 1e-9 in this SciPy, so its answer is polished on t.sf."""
    tail = (100 - level) / 200
    rough = stats.t.isf(tail, freedom)
    return optimize.brentq(lambda t: stats.t.sf(t, freedom) / tail - 1, rough * 0.99, rough * 1.01, xtol=1e-300, rtol=1e-15)


def summaries(x):
    yield "estimator=median band=range", numpy.median(x), x.min(), x.max()
    yield "estimator=iqm band=pi:80", stats.trim_mean(x, 0.25), *numpy.percentile(x, [10, 90])
    spread = x.std(ddof=1) if len(x) > 1 else numpy.nan
    for band, half in [("ci", critical(max(len(x) - 1, 1), 95) * spread / len(x) ** 0.5),
                       ("ci:99", critical(max(len(x) - 1, 1), 99) * spread / len(x) ** 0.5),
                       ("se:2", 2 * spread / len(x) ** 0.5), ("sd", spread)]:
        yield f"band={band}", x.mean(), x.mean() - half, x.mean() + half


def write(name, header, rows):
    with open(name, "w") as file:
        print(header, file=file)
        for row in rows:
            print(*(cell if isinstance(cell, (str, int)) else repr(float(cell)) for cell in row), sep="\t", file=file)


samples = [numpy.array(x, dtype=float) for x in SAMPLES]
write("samples.tsv", "values", [[str(x.tolist())] for x in samples])
write("student.tsv", "freedom\tlevel\tt",
      [[n, level, critical(n, level)] for n in [1, 2, 3, 4, 5, 9, 30, 99, 1000, 2000, 2001, 10**4, 10**5, 10**6]
       for level in [1, 50, 68, 90, 95, 99, 99.9, 99.9999]])
write("estimates.tsv", "sample\toptions\ty\tlo\thi", [[i, *row] for i, x in enumerate(samples) for row in summaries(x)])
write("boxes.tsv", "sample\twhiskers\tmean\tlo\tq1\tmedian\tq3\thi\toutliers\tnotch",
      [[i, rule, *(box[key] for key in ["mean", "whislo", "q1", "med", "q3", "whishi"]), len(box["fliers"]), box["cihi"]]
       for i, x in enumerate(samples) for rule, whis in [("1.5", 1.5), ("3", 3), ("range", (0, 100)), ("5, 95", (5, 95))]
       for box in boxplot_stats(x, whis=whis)])
write("bootstrap.tsv", "sample\testimator\tlo\thi",
      [[i, name, *stats.bootstrap([samples[i]], estimator, method="percentile", n_resamples=200000, random_state=1).confidence_interval]
       for i in [11, 13] for name, estimator in [("mean", numpy.mean), ("median", numpy.median),
                                                 ("iqm", lambda x, axis: stats.trim_mean(x, 0.25, axis))]])
