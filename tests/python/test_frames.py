"""The installed wheel with pandas and NumPy, and with polars and IPython where they are installed."""
import importlib
import importlib.util
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import layerplot
import numpy as np
import pandas as pd

ROWS = {"model": ["a, b"] * 4 + ["é"] * 4, "layer": [0, 0, 1, 1] * 2, "seed": [1, 2] * 4, "acc": [1, 3, 2, 6, 5, 7, 8, None]}
MEANS = [("a, b", 0, 2), ("a, b", 1, 4), ("é", 0, 6), ("é", 1, 8)]


def points(data, **options):
    return [(row["series"], row["x"], row["y"]) for row in layerplot.plot(data, quiet=True, **options).stats]


def optional(name):
    if not importlib.util.find_spec(name):
        raise unittest.SkipTest(f"{name} is not installed")
    return importlib.import_module(name)


class Frames(unittest.TestCase):
    def test_pandas_in_its_usual_shapes(self):
        frame = pd.DataFrame(ROWS)
        shapes = {"plain": frame, "filtered": frame.dropna(), "indexed": frame.set_index(["model", "layer"]),
                  "typed": frame.astype({"model": "category", "acc": "Int64"}), "grouped": frame.groupby(["model", "layer"]).acc.mean(),
                  "pivot": frame.pivot_table(index="layer", columns="model", values="acc"), "records": frame.to_records(index=False)}
        for name, shape in shapes.items():
            with self.subTest(name):
                self.assertEqual(points(shape), MEANS)

    def test_an_index_keeps_its_numbers(self):
        series = pd.Series([5, 6, 9], index=range(4, 16, 4))
        self.assertEqual(points(series), [("", 4, 5), ("", 8, 6), ("", 12, 9)])
        self.assertEqual(points({"a": series, "b": series[::-1]}, where="index=4", kind="line", x="index", y="a,b"), [("a", 4, 5), ("b", 4, 5)])
        self.assertEqual(len(points(pd.DataFrame(np.arange(12.5, 0.5, -1).reshape(4, 3)), kind="heatmap")), 12)
        frame = pd.DataFrame(ROWS)
        self.assertEqual(points(pd.concat({name: group.drop(columns="model") for name, group in frame.groupby("model")}, names=["model"])), MEANS)

    def test_a_series_keeps_its_index_wherever_it_stands(self):
        series = pd.Series([0.5, 0.25, 0.75], index=[0, 8, 16])
        for name, data in {"list": [series - 1, series + 1], "nested": {"a": {"acc": series}}, "lists": {"a": [series - 1, series + 1]},
                           "records": [{"seed": seed, "acc": series + seed - 1} for seed in [0, 2]]}.items():
            with self.subTest(name):
                self.assertEqual([point[1:] for point in points(data)], [(0, 0.5), (8, 0.25), (16, 0.75)])

    def test_numpy_numbers_in_keys_are_numbers(self):
        plain = {("a", layer): layer + 0.5 for layer in [0, 8, 16]}
        self.assertEqual(points({(np.str_(name), np.int64(layer)): v for (name, layer), v in plain.items()}), points(plain))
        self.assertEqual([point[1] for point in points({"acc": {np.int64(4): 0.5, np.int64(8): 0.25}})], [4, 8])

    def test_an_order_may_name_what_is_not_drawn(self):
        frame = pd.DataFrame({"size": pd.Categorical(["hi", "lo", "mid"] * 2, ["lo", "mid", "hi"], ordered=True),
                              "layer": [0, 0, 0, 1, 1, 1], "v": [1.5, 2, 3, 4, 5, 6]})
        for options in [{"where": "size!=lo"}, {"baseline": "size=lo"}]:
            self.assertEqual([point[0] for point in points(frame, strict=True, **options)], ["mid", "mid", "hi", "hi"])

    def test_a_polars_enum_keeps_its_order(self):
        pl = optional("polars")
        frame = pl.DataFrame({"size": pl.Series(["hi", "lo", "mid"], dtype=pl.Enum(["lo", "mid", "hi", "unused"])), "v": [1.5, 2, 3]})
        self.assertEqual([point[1] for point in points(frame, x="size", y="v", strict=True)], ["lo", "mid", "hi"])

    def test_labels_keep_their_commas_and_their_order(self):
        self.assertEqual(points(pd.DataFrame({"h;k": ["0,1", "0,10"], "v": [1, 5]}), x="h;k", y="v"), [("", "0,1", 1), ("", "0,10", 5)])
        frame = pd.DataFrame({"size": pd.Categorical(["hi", "lo"], ["lo", "mid", "hi"], ordered=True), "v": [1, 5]})
        self.assertEqual([point[1] for point in points(frame, x="size", y="v", strict=True)], ["lo", "hi"])
        self.assertEqual([point[1] for point in points(frame, x="size", y="v", order={"size": ["hi", "lo"]})], ["hi", "lo"])

    def test_a_big_frame_goes_as_arrays_and_gives_the_same(self):
        with mock.patch("layerplot.inputs.MANY_ROWS", 0):
            for frame in [pd.DataFrame(ROWS), pd.DataFrame(ROWS).astype({"model": "category", "acc": "Int64"})]:
                self.assertEqual(layerplot.inputs.hand_over(frame, {})[1][:2], b"PK")
                self.assertEqual(points(frame), MEANS)
            dated = pd.DataFrame(ROWS).assign(day=pd.Timestamp("2024-01-01"), settings=[{"lr": 1}] * 8)
            self.assertEqual(points(dated, where={"day": "2024-01-01"}), MEANS)
            self.assertEqual(points(pd.DataFrame(ROWS).assign(prompt="long " * 20), series="model"), MEANS)

    def test_long_arrays_in_cells_stay_whole(self):
        # The lowest 10% of -1 ... -2000 are -1801 ... -2000.
        frame = pd.DataFrame({"label": ["seen"], "logprobs": [-np.arange(1.0, 2001)]})
        self.assertEqual(points(frame, mink=10, kind="bar", x="label"), [("", "seen", 1900.5)])

    def test_arrays(self):
        array = np.array([[1, 2], [3, 8]], dtype="float32")
        for data, means in [(array, [2, 5]), (array.T, [1.5, 5.5]), (np.ma.masked_greater(array, 7), [2, 2])]:
            self.assertEqual(points(data, axes=["sample", "layer"]), [("", 0, means[0]), ("", 1, means[1])])
        self.assertEqual(points({"layer": np.arange(2), "acc": pd.Series([5, 6])}, xticks=np.arange(2), logy=np.True_), [("", 0, 5), ("", 1, 6)])

    def test_numpys_keys_and_a_dicts_views(self):
        accuracy = {np.int64(4): np.float32(0.5), np.int64(8): 0.75}
        for data in [{"acc": accuracy}, {"layer": accuracy.keys(), "acc": accuracy.values()}]:
            self.assertEqual(points(data), [("", 4, 0.5), ("", 8, 0.75)])
        with self.assertRaisesRegex(TypeError, "concat"):
            layerplot.plot({"a": pd.DataFrame(ROWS)})

    def test_ragged_arrays(self):
        self.assertEqual(points(np.array([np.array([1.5, 2.5]), np.array([1, 2, 6])], dtype=object), axes="layer,sample"), [("", 0, 2), ("", 1, 3)])

    def test_the_manual_runs(self):
        root = Path(__file__).resolve().parents[2]
        code = "".join(re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.S))
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(root / "data", f"{folder}/data")
            run = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True, check=True)
        means = pd.read_csv(root / "data/probe.csv").groupby(["model", "layer"]).accuracy.mean()
        self.assertEqual(run.stdout.split()[:2], [str(key) for key in means.idxmax()])

    def test_polars(self):
        polars = optional("polars")
        self.assertEqual(points(polars.DataFrame(ROWS)), MEANS)
        lists = polars.DataFrame({"label": ["seen"], "logprobs": [[-1.0, -3.0]]})
        self.assertEqual(points(lists, mink=50, kind="bar", x="label"), [("", "seen", 3)])

    def test_a_notebook_gets_the_picture(self):
        optional("IPython")
        formatter = importlib.import_module("IPython.core.formatters").DisplayFormatter()
        shown, settings = formatter.format(layerplot.plot(ROWS, width="4in", quiet=True))
        self.assertEqual((sorted(shown), settings["image/png"]), (["image/png", "text/plain"], {"width": 4 * 130}))
        self.assertEqual(sorted(formatter.format(layerplot.plot(ROWS, format="md", quiet=True))[0]), ["text/markdown", "text/plain"])


if __name__ == "__main__":
    unittest.main(warnings="ignore")
