"""Writes synthetic tables, and what pandas, SciPy and scikit-learn make of them under joins, reductions, scores and ranks.

Run it in this folder. The answers in the repository are from SciPy 1.18.1, scikit-learn 1.9.0, pandas 3.0.6 and NumPy 2.5.5.
"""
import json
import zlib

import numpy
import pandas
from scipy import stats
from sklearn.metrics import roc_auc_score, roc_curve

random = numpy.random.default_rng(29)
NAN = numpy.nan
CASES = []

# Model 2 has two equal peaks, model 3 one point, and model 4 never reaches 0.7. Model 4 has no size.
SHAPES = {1: [.5, .6, .8, .9, .7], 2: [.25, .75, .5, .75, .25], 3: [.8], 4: [.6, .5, .4, .5]}
CURVES = pandas.DataFrame([(model, layer, seed, centre + ((seed - 1.5) / 16 if model == 2 else round(random.normal(0, .04), 3)))
                           for model, shape in SHAPES.items() for layer, centre in enumerate(shape) for seed in range(4)],
                          columns=["model", "layer", "seed", "v"]).round(6).sample(frac=1, random_state=1)
SIZES = pandas.DataFrame({"model": ["3.0", "1.0", "2.0", "9.0"], "params": [700, 7, 70, 7000]})
WORDS = ["the", "a", "Δ", "naïve", "river", " ", "\n", "stone"]
TEXTS = [{"id": i, "label": i % 2, "text": " ".join(random.choice(WORDS, 5 + i % 9)) + " .",
          **{name: (-random.exponential(scale, count)).round(1).tolist()
             for name, scale, count in [("lp", 2 - i % 2 / 2, 10), ("mu", 2, 10), ("other", 2, 8 + i % 5)]},
          "sigma": (0.5 + random.random(10)).round(1).tolist()} for i in range(40)]
LABELS = numpy.array([text["label"] for text in TEXTS])


def case(arguments, columns, rows):
    CASES.append([arguments, columns, [[None if cell != cell else cell for cell in numpy.array(row, float).tolist()] for row in rows]])


def with_band(values):
    values = pandas.Series(values).dropna()
    half = stats.t.ppf(0.975, len(values) - 1) * stats.sem(values) if len(values) > 1 else NAN
    return len(values), values.mean(), values.mean() - half, values.mean() + half


def first_where(holds):
    return holds.idxmax() if holds.any() else NAN


# Each takes a curve as a series by layer.
PLACES = {"max": pandas.Series.idxmax, "min": pandas.Series.idxmin, "first": lambda curve: curve.index[0], "last": lambda curve: curve.index[-1]}
NUMBERS = {"mean": pandas.Series.mean, "range": numpy.ptp, "argmax": PLACES["max"], "argmin": PLACES["min"],
           "rises-to:0.7": lambda curve: first_where(curve >= 0.7), "falls-to:0.55": lambda curve: first_where(curve <= 0.55)}


def reductions():
    models = [(model, rows, rows.pivot(index="layer", columns="seed", values="v")) for model, rows in CURVES.groupby("model")]
    start = "curves.csv -x model -y v --reduce layer="
    for how, place in PLACES.items():
        case(start + how, "x,n,y,lo,hi", [(model, *with_band(seeds.loc[place(seeds.mean(axis=1))])) for model, _, seeds in models])
        case(f"{start}{how} --unit seed", "x,n,y,lo,hi", [(model, *with_band(seeds.apply(lambda curve: curve[place(curve)]))) for model, _, seeds in models])
    for how, number in NUMBERS.items():
        for estimator in ["mean", "median"]:
            results = [(model, number(rows.groupby("layer").v.agg(estimator))) for model, rows, _ in models]
            case(f"{start}{how} --estimator {estimator}", "x,y,lo", [(model, y, NAN) for model, y in results if y == y])
        results = [(model, *with_band(seeds.apply(number))) for model, _, seeds in models]
        case(f"{start}{how} --unit seed --band t", "x,n,y,lo,hi", [row for row in results if row[1]])
    case(start + "argmax --relative-x --where model!=3", "x,y", [(model, seeds.mean(axis=1).idxmax() / seeds.index[-1]) for model, _, seeds in models if model != 3])


def joins():
    joined = CURVES.merge(SIZES.astype(float), how="left")
    case("curves.csv --join sizes.csv -x params -y v --pool layer --unit none", "x,n,y", [(size, len(rows), rows.v.mean()) for size, rows in joined.groupby("params")])
    best = joined.groupby(["params", "layer"]).v.mean().groupby("params").max()
    case("curves.csv --join sizes.csv -x params -y v --reduce layer=max", "x,y", best.items())


def differences():
    seeds = CURVES[CURVES.model == 1].pivot(index="layer", columns="seed", values="v")
    start = "curves.csv --where model=1 -x layer -y v --baseline layer=previous"
    case(start + " --unit seed", "x,n,y,lo,hi", [(layer, *with_band(row)) for layer, row in seeds.diff().iloc[1:].iterrows()])
    case(start + " --test 0", "x,y,p", [(layer, seeds.loc[layer].mean() - seeds.loc[layer - 1].mean(),
                                         stats.ttest_ind(seeds.loc[layer], seeds.loc[layer - 1], equal_var=False).pvalue) for layer in seeds.index[1:]])


def ranks():
    cells = CURVES.groupby(["model", "layer"]).v
    case("curves.csv -y v --kind bar -x model,layer --top 4", "y", [[y] for y in cells.mean().nlargest(4)])
    case("curves.csv -y v --kind box -x model,layer --sort ascending", "median", [[y] for y in cells.median().sort_values()])
    lowest = cells.mean().groupby("model").mean().nsmallest(2).index
    case("curves.csv -y v -x layer --series model --top 2 --sort ascending", "series,x", [(model, layer) for model in lowest for layer in range(len(SHAPES[model]))])


def distributions():
    values = CURVES.v.to_numpy()
    case("curves.csv -y v --kind ecdf --series none", "x,n,y", [(x, len(values), stats.percentileofscore(values, x, "weak") / 100) for x in numpy.unique(values)])
    places = numpy.linspace(values.min(), values.max(), 65)
    case("curves.csv -y v --kind density --series none", "x,y", zip(places, stats.gaussian_kde(values)(places)))
    places = numpy.geomspace(values.min(), values.max(), 65)
    case("curves.csv -y v --kind density --series none --logx", "x,y", zip(places, stats.gaussian_kde(numpy.log(values))(numpy.log(places))))


def lowest(values, percent):
    return -numpy.sort(values)[:len(values) * percent // 100].mean()


SCORES = {name: numpy.array([score(text, numpy.array(text["lp"])) for text in TEXTS]) for name, score in {
    "loss": lambda text, lp: -lp.mean(), "mink:20": lambda text, lp: lowest(lp, 20),
    "mink-pp:30": lambda text, lp: lowest((lp - text["mu"]) / text["sigma"], 30),
    "zlib:text": lambda text, lp: -lp.mean() / len(zlib.compress(text["text"].encode())),
    "ref:other": lambda text, lp: numpy.mean(text["other"]) - lp.mean()}.items()}


def delong(scores, labels):
    """The AUROCs of several rows of scores and their covariance, from every pair of samples, as the paper of 1988 defines them."""
    gaps = scores[:, labels == 1, None] - scores[:, None, labels == 0]
    wins = (numpy.sign(gaps) + 1) / 2
    return wins.mean(axis=(1, 2)), numpy.cov(wins.mean(axis=2)) / wins.shape[1] + numpy.cov(wins.mean(axis=1)) / wins.shape[2]


def attacks():
    start = f"texts.jsonl -y lp --score {','.join(SCORES)} --kind bar -x method"
    case(start + " --pool label", "n,y,lo,hi", map(with_band, SCORES.values()))
    # Sums of tenths tie or not by their last bit, so only the scores that do not tie are ranked.
    untied = ["mink-pp:30", "zlib:text"]
    rates = [roc_curve(LABELS, -SCORES[name], drop_intermediate=False) for name in untied]
    start = f"texts.jsonl -y lp --score {','.join(untied)} --kind bar -x method --positive label=1"
    case(start + " --estimator auroc,tpr:10", "y", [[roc_auc_score(LABELS, -SCORES[name])] for name in untied] + [[tpr[fpr <= 0.1].max()] for fpr, tpr, _ in rates])
    areas, spread = delong(-numpy.array([SCORES[name] for name in untied]), LABELS)
    case(start + " --estimator auroc --test method=mink-pp:30", "p", [[NAN], [2 * stats.norm.sf(abs(areas[1] - areas[0]) / numpy.sqrt([1, -1] @ spread @ [1, -1]))]])
    case(start + " --estimator auroc --test 0.5", "p", [[2 * stats.norm.sf(abs(area - 0.5) / numpy.sqrt(variance))] for area, variance in zip(areas, spread.diagonal())])


def tied_scores():
    scores = random.integers(0, 5, (2, len(LABELS))) + [[1], [2]] * LABELS
    wide = pandas.DataFrame({"sample_id": range(len(LABELS)), "label": LABELS, "a": scores[0], "b": scores[1]})
    long = wide.melt(["sample_id", "label"], var_name="method", value_name="score").sample(frac=1, random_state=2)
    wide.drop(columns="sample_id").to_csv("tied_wide.csv", index=False)
    long.to_csv("tied_long.csv", index=False)
    areas, spread = delong(scores, LABELS)
    paired, apart = (2 * stats.norm.sf(abs(areas[1] - areas[0]) / numpy.sqrt(variance)) for variance in [[1, -1] @ spread @ [1, -1], spread.trace()])
    options = "--kind bar --estimator auroc --positive label=1"
    case(f"tied_wide.csv -y a,b -x variable {options} --test variable=a", "y,p", zip(areas, [NAN, paired]))
    start = f"tied_long.csv -y score -x method --order method=a {options} --test method=a"
    for more, p in [("", paired), (" --unit sample_id", paired), (" --unit none", apart)]:
        case(start + more, "y,p", zip(areas, [NAN, p]))


for step in [reductions, joins, differences, ranks, distributions, attacks, tied_scores]:
    step()
CURVES.to_csv("curves.csv", index=False)
SIZES.to_csv("sizes.csv", index=False)
for name, lines in [("texts.jsonl", TEXTS), ("numbers.jsonl", CASES)]:
    with open(name, "w") as file:
        file.writelines(json.dumps(line) + "\n" for line in lines)
