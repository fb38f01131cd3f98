"""The Mistral figure with seaborn and its default bootstrap band: figure.py TABLE OUTPUT"""
import sys

import matplotlib
import pandas
import seaborn

matplotlib.use("Agg")
table = pandas.read_csv(sys.argv[1])
table["series"] = table["anchor"] + " (" + table["dataset"] + ")"
grid = seaborn.relplot(table, kind="line", x="layer", y="delta_p", hue="series", style="anchor", col="model",
                       height=2.8, aspect=1.125, facet_kws={"sharey": False})
grid.savefig(sys.argv[2])
