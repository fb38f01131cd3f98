"""The module as the manual of release 1.1 showed it. The data is synthetic."""
import contextlib
import csv
import io
import warnings

import layerplot

figure = layerplot.plot("data/probe.csv", x="layer", output="out/script.pdf")
best = max(figure.stats, key=lambda row: row["y"])
print(best["series"], best["x"], best["lo"], best["hi"], figure.png[1:4].decode(), sep=",")

with open("data/probe.csv") as file:
    rows = list(csv.DictReader(file))
figure = layerplot.plot(rows, series=["model"], output=["out/rows.pdf", "out/rows.svg"], logy=False, markers=False, ylim=(0, None),
                        span=(1, 2, "rise"), hline=[0, "0.5:Chance"], rename={"model": {"small": "S"}}, where={"model": ["small"]},
                        band="none", venue=None, quiet=True, strict=True)
print(*figure.stats[0], sep=",")
for row in figure.stats:
    print(*row.values(), sep=",")

tokens = [{"label": "member", "logprobs": [-2.5, -0.5]}, {"label": "other", "logprobs": [-3.5, -1.0]}]
for row in layerplot.plot(tokens, mink=50, kind="bar", x="label").stats:
    print(row["x"], row["y"], sep=",")

with contextlib.redirect_stdout(io.StringIO()):
    columns, caption = layerplot.plot("data/probe.csv", columns=True), layerplot.plot("data/probe.csv", describe=True)
print("accuracy" in columns.text, "95%" in caption.text, sep=",")

with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    layerplot.plot("data/probe.csv", series="none")
print(*{warning.category.__name__ for warning in caught})
for options in [{"width": "wide"}, {"y": "absent"}, {"series": "none", "strict": True}]:
    try:
        layerplot.plot("data/probe.csv", **options)
    except layerplot.LayerplotError as error:
        print(type(error).__name__)
