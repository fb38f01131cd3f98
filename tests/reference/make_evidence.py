"""Writes synthetic tables, and what SciPy, scikit-learn, statsmodels and pandas make of them under each command.

Run it in this folder. The answers in the repository are from SciPy 1.18.1, scikit-learn 1.9.1, statsmodels 0.15.0, pandas 3.0.6 and NumPy 2.5.4.
"""
import json
import warnings

import numpy
import pandas
import statsmodels.api
from scipy import stats
from sklearn.metrics import roc_auc_score, roc_curve
from statsmodels.stats.multitest import multipletests

warnings.simplefilter("ignore")
random = numpy.random.default_rng(15)
NAN = numpy.nan


def draw(count, mean=0.0, deviation=1.0):
    return random.normal(mean, deviation, count).round(3).tolist()


# The values of the arms a and b at each layer.
LAYERS = [
    (draw(12), draw(12, 1.5)), (draw(5, 0, 4), draw(23, 1)), (draw(30), draw(7, 9, 0.1)), (draw(9), draw(9)),  # unequal groups
    ([0, 1, 1, 2, 2, 2, 3], [1, 2, 2, 3, 3]), ([1, 1, 1], [1, 1, 1]), ([1, 1, 1], [2, 2, 2]), ([4, 4, 4], [1, 2, 6]),  # ties, no variance
    ([1, 3], [2, 7]), ([1], [2, 5, 6]), ([1, 2, 4], [3]), ([2], [1]), ([], [1, 2, 3]), ([1, 2, 3], []),  # n = 2, 1 and 0
    (draw(8, 1e4), draw(8, 1e4 + 1)), (draw(40), draw(40, 30)),
]
ARMS = pandas.DataFrame([(layer, arm, unit, float(v)) for layer, pair in enumerate(LAYERS) for arm, values in zip("ab", pair)
                         for unit, v in enumerate(values)], columns=["layer", "arm", "sample", "v"])
PAIRS = [(layer, numpy.array(a, float), numpy.array(b, float)) for layer, (a, b) in enumerate(LAYERS)]
BOTH = [(layer, a, b) for layer, a, b in PAIRS if len(a) and len(b)]
TOKENS = [{"id": i, "lp": (-random.exponential(2, n)).round(2).tolist(), "mu": [-abs(mu) for mu in draw(n, -2)],
           "sigma": (0.2 + random.random(n)).round(2).tolist()} for i, n in enumerate([10, 11, 25, 40])]
CASES = []


def case(arguments, columns, rows):
    CASES.append([arguments, columns, [[None if cell != cell else cell for cell in numpy.array(row, float).tolist()] for row in rows]])


def p_value(test, *samples, **options):
    """A statistic with no spread to divide by is no test, though SciPy may give it a p of 0."""
    result = test(*samples, **options)
    return result.pvalue if numpy.isfinite(result.statistic) and min(map(len, samples)) > 1 else NAN


def corrected(p, method):
    p = numpy.array(p)
    adjusted = p.copy()
    if method:
        adjusted[p == p] = multipletests(p[p == p], method=method)[1]
    return list(zip(p, adjusted))


def tests():
    tested = [(a, b) for _, a, b in PAIRS if len(b)]
    partners = [(NAN, NAN)] * sum(len(a) > 0 for _, a, _ in PAIRS)
    welch = [p_value(stats.ttest_ind, a, b, equal_var=False) for a, b in tested]
    paired = [p_value(stats.ttest_rel, a[:len(b)], b[:len(a)]) for a, b in tested]
    for name, method in [("holm", "holm"), ("fdr", "fdr_bh"), ("none", None)]:
        case(f"arms.csv -x layer --series arm --test arm=a --correct {name}", "p,p_adjusted", partners + corrected(welch, method))
    case("arms.csv -x layer --series arm --test arm=a --unit sample", "p,p_adjusted", partners + corrected(paired, "holm"))
    case("arms.csv -x layer --where arm=b --test 1.5", "p,p_adjusted", corrected([p_value(stats.ttest_1samp, b, popmean=1.5) for _, b in tested], "holm"))
    case("arms.csv -x layer --where arm=b --test layer=0 --kind box", "p,p_adjusted",
         corrected([NAN] + [p_value(stats.ttest_ind, tested[0][1], b, equal_var=False) for _, b in tested[1:]], "holm"))


def baselines():
    for level in [95, 80]:
        rows = []
        for layer, a, b in BOTH:
            difference = b.mean() - a.mean()
            test = stats.ttest_ind(b, a, equal_var=False) if len(a) > 1 else stats.ttest_1samp(b - a[0], 0)
            rows.append([layer, difference, *(test.confidence_interval(level / 100) if len(b) > 1 else [NAN, NAN])])
        case(f"arms.csv -x layer --series arm --baseline arm=a --band ci:{level}", "x,y,lo,hi", rows)


def delong(a, b):
    """By the definition in DeLong, DeLong and Clarke-Pearson (1988), which none of these libraries has."""
    wins = (numpy.sign(b[:, None] - a[None, :]) + 1) / 2
    half = stats.norm.isf(0.025) * numpy.sqrt(wins.mean(1).var(ddof=1) / len(b) + wins.mean(0).var(ddof=1) / len(a))
    return numpy.clip([wins.mean() - half, wins.mean() + half], 0, 1)


def detection():
    for end, sign in [("high", 1), ("low", -1)]:
        options = f"-y v --positive arm=b --positive-scores {end}"
        scored = [(layer, [0] * len(a) + [1] * len(b), sign * numpy.r_[a, b], delong(sign * a, sign * b)) for layer, a, b in BOTH]
        curves = [(layer, *roc_curve(labels, scores, drop_intermediate=False)) for layer, labels, scores, _ in scored]
        case(f"arms.csv -x layer {options} --estimator auroc --band t", "x,n,y,lo,hi",
             [[layer, len(labels), roc_auc_score(labels, scores), *band] for layer, labels, scores, band in scored])
        for rate in [0, 20]:
            case(f"arms.csv -x layer {options} --estimator tpr:{rate}", "x,y", [[layer, tpr[fpr <= rate / 100].max()] for layer, fpr, tpr, _ in curves])
        case(f"arms.csv {options} --kind roc --series layer --where layer=1,4,5,11,12", "series,x,y,threshold",
             [[layer, x, y, sign * cut] for layer, *curve in curves if layer in [1, 4, 5, 11] for x, y, cut in zip(*curve)])


def summaries():
    by_layer = ARMS[ARMS.arm == "b"].groupby("layer").v
    for name in ["min", "max", "sum", "count"]:
        case(f"arms.csv -x layer --where arm=b --estimator {name}", "y,lo", [[y, NAN] for y in by_layer.agg(name)])
    frame = pandas.DataFrame({"y": by_layer.mean(), "lo": by_layer.min(), "hi": by_layer.max()})[by_layer.count() > 1]
    for smooth, result in [(n, frame.rolling(n, center=True, min_periods=1).mean()) for n in [1, 4, 5, 99]] + [("ema:0.8", frame.ewm(alpha=0.2).mean())]:
        case(f"arms.csv -x layer --where arm=b --where 'layer!=10,11' --band range --smooth {smooth}", "y,lo,hi", result.values)


def histograms():
    for layers, bins, edges in [([0, 1], "7", 7), ([4], "3", 3), ([5], "2", 2), ([4], "-1:2:0.5", numpy.arange(-1, 2.1, 0.5))]:
        rows = ARMS[ARMS.layer.isin(layers)]
        edges = numpy.histogram_bin_edges(rows.v, edges)
        for density in [False, True]:
            case(f"arms.csv -y v --kind hist --series arm --pool layer --where layer={','.join(map(str, layers))} --bins {bins}" + " --density" * density,
                 "n,y,left,right", [row for _, v in rows.groupby("arm").v
                                    for row in zip(numpy.histogram(v, edges)[0], numpy.histogram(v, edges, density=density)[0], edges, edges[1:])])


def min_k():
    for options, scores in [("", lambda text: text["lp"]), (" --mink-pp mu,sigma", lambda text: (numpy.array(text["lp"]) - text["mu"]) / text["sigma"])]:
        case(f"tokens.jsonl -x id -y lp --mink 10,35,100{options}", "series,y",
             [[k, -numpy.sort(scores(text))[:len(text["lp"]) * k // 100].mean()] for k in [10, 35, 100] for text in TOKENS])


def write_table(name, header, rows):
    pandas.DataFrame(rows, columns=header.split()).to_csv(name, sep="\t", index=False)


for add in [tests, baselines, detection, summaries, histograms, min_k]:
    add()
ARMS.to_csv("arms.csv", index=False)
with open("tokens.jsonl", "w") as file:
    file.writelines(json.dumps(text) + "\n" for text in TOKENS)
with open("evidence.jsonl", "w") as file:
    file.writelines(json.dumps(each) + "\n" for each in CASES)

# These two are not in --stats, so the unit tests read them. They are of the samples that make_tables.py writes.
SAMPLES = [(i, numpy.array(json.loads(line))) for i, line in enumerate(open("samples.tsv").read().splitlines()[1:])]
VARIED = [(i, x) for i, x in SAMPLES if numpy.ptp(x) > 1e-6 * abs(x).max()]


def violin(x):
    """Scott's bandwidth from the lesser of SD and IQR/1.349, but at least 1/2048 of the range."""
    deviation = x.std(ddof=1)
    bandwidth = max(min(deviation, stats.iqr(x) / 1.349 or deviation) * len(x) ** -0.2, numpy.ptp(x) / 2048)
    return stats.gaussian_kde(x, bandwidth / deviation)


write_table("densities.tsv", "sample least middle most", [[i, *violin(x)([x.min(), (x.min() + x.max()) / 2, x.max()])] for i, x in VARIED])
write_table("fits.tsv", "sample r y lo hi",
            [[i, stats.pearsonr(range(len(y)), y)[0], end.predicted_mean[0], *end.conf_int()[0]] for i, y in VARIED if len(y) > 2
             for end in [statsmodels.api.OLS(y, statsmodels.api.add_constant(numpy.arange(len(y)))).fit().get_prediction([1, len(y) - 1])]])
