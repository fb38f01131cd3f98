"""The Python module, with no other package but those that happen to be installed. tests/python has the frames."""
import contextlib
import io
import os
import sys
import warnings
from unittest import mock

from harness import BUILD, ROOT, Case

sys.path.insert(0, str(ROOT / "src/dist/python"))
sys.path.insert(0, str(ROOT / "tests/python"))
import imitations  # noqa: E402
import layerplot  # noqa: E402

ROWS = {"model": ["a, b", "a, b", "=c", "=c"], "layer": range(4), "dp": [-1, 2.5, 4, 8]}


def points(data, **options):
    return [(row["series"], row["x"], row["y"]) for row in layerplot.plot(data, **options).stats]


class PythonCase(Case):
    def setUp(self):
        super().setUp()
        self.printed, self.said = io.StringIO(), io.StringIO()
        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        stack.enter_context(mock.patch.dict(os.environ, PATH=str(BUILD) + os.pathsep + os.environ["PATH"]))
        stack.enter_context(contextlib.redirect_stdout(self.printed))
        stack.enter_context(contextlib.redirect_stderr(self.said))
        stack.callback(os.chdir, os.getcwd())
        os.chdir(self.folder)


class Python(PythonCase):
    def test_a_path_gives_the_file_the_numbers_and_a_picture(self):
        figure = layerplot.plot(self.folder / "d.csv", x="layer", output="fig.pdf")
        self.assertEqual(figure.stats[1], {"panel": "", "series": "", "x": 1, "n": 1, "y": -2.5, "lo": None, "hi": None})
        self.assertEqual((self.files(), self.read("fig.pdf")[:4], figure._repr_png_()[:4]), (["d.csv", "fig.pdf"], b"%PDF", b"\x89PNG"))
        self.assertIn("using -y dp", self.said.getvalue())

    def test_keywords_draw_what_options_draw(self):
        self.write("rows.json", {**ROWS, "layer": [0, 1, 2, 3]})
        self.plot("rows.json -o command.pdf --series model --ylim :9 --span 0:1:early --span 2:3 --hline -1 --hline 2 --no-markers --font-size 8.5"
                  r" --xticks 0,2 --order 'model==c,a\, b' --rename 'dp=Δ, big' --style '=c:color=red' --rename 'model:a, b=C' --band ci:90 --title -x --note 1:2:here")
        layerplot.plot(ROWS, output="module.pdf", series="model", ylim=(None, 9), span=[(0, 1, "early"), "2:3"], hline=[-1, 2], markers=False,
                       font_size=8.5, xticks=range(0, 3, 2), order={"model": ["=c", "a, b"]}, rename={"dp": "Δ, big", "model": {"a, b": "C"}},
                       style={"=c": "color=red"}, band=("ci", 90), title="-x", note=(1, 2, "here"), venue=None)
        self.assertTrue(self.read("module.pdf") == self.read("command.pdf"))

    def test_labels_come_back_as_they_went(self):
        stats = layerplot.plot({"m": ["=c", "1_0", "a, \"b\""], "id": ["007"] * 3, "v": [1, 2, 3]}, x="m", y="v", series="id", kind="bar").stats
        self.assertEqual([(row["series"], row["x"]) for row in stats], [("007", "=c"), ("007", "1_0"), ("007", 'a, "b"')])

    def test_versions_come_back_as_text(self):
        self.assertEqual([row["x"] for row in layerplot.plot({"python": ["3.1", "3.10"], "v": [1, 5]}, x="python", y="v", kind="bar").stats], ["3.1", "3.10"])

    def test_errors_and_warnings_are_pythons(self):
        with self.assertRaisesRegex(layerplot.UsageError, r"unknown option '--pannel'\nhint: did you mean --panel\?"):
            layerplot.plot("d.csv", pannel="m")
        with self.assertRaisesRegex(layerplot.DataError, "missing.csv"):
            layerplot.plot("missing.csv", output="fig.pdf")
        with self.assertRaisesRegex(layerplot.UsageError, "--no-xlabel"):
            layerplot.plot("d.csv", xlabel=False)
        with self.assertRaisesRegex(TypeError, "cannot draw a set"):
            layerplot.plot({1, 2})
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            layerplot.plot("d.csv", font="No Such Font", stats="s.csv")
        self.assertEqual([(item.category, item.filename) for item in caught], [(layerplot.LayerplotWarning, __file__)])
        self.assertIn("'No Such Font' is not installed", str(caught[0].message))
        self.assertEqual(self.files(), ["d.csv", "s.csv"])

    def test_a_tilde_is_the_home_folder(self):
        with mock.patch.dict(os.environ, HOME=str(self.folder)):
            layerplot.plot("~/d.csv", output="~/fig.pdf")
        self.assertEqual(self.files(), ["d.csv", "fig.pdf"])

    def test_a_figure_per_value(self):
        figure = layerplot.plot(ROWS, output="figs/{layer}.pdf", x="model", y="dp")
        self.assertEqual((len(list(self.folder.glob("figs/*.pdf"))), [row["y"] for row in figure.stats]), (4, ROWS["dp"]))

    def test_the_files_of_a_spec_are_written_and_ours_are_not_named(self):
        self.write("spec.json", {"output": "fig.svg", "stats": "s.csv", "parts": [{"input": "d.csv"}, {"input": "d.csv", "kind": "box"}]})
        stats = layerplot.plot(spec="spec.json", depfile="fig.d", editable_text=True, strict=True).stats
        self.assertEqual((stats[2]["y"], stats[5]["median"]), (-4, -4))
        self.assertEqual(self.files(), ["d.csv", "fig.d", "fig.svg", "s.csv", "spec.json"])
        self.assertNotIn(b"layerplot-", self.read("fig.d"))

    def test_the_overview_gives_a_picture_and_commands(self):
        self.write("heads.csv", "layer,acc\n0,0.5\n1,0.7\n2,0.8\n")
        figure = layerplot.plot("heads.csv", overview=True)
        self.assertIn("-x layer -y acc  # Lines of acc by layer", figure.text)
        self.assertTrue(figure.png.startswith(b"\x89PNG"))

    def test_reports_are_printed_and_returned(self):
        self.write("words.csv", "word\nyes\n")
        text = layerplot.plot("words.csv", columns=True).text
        self.assertIn("word", text)
        self.assertEqual(self.printed.getvalue(), text)

    def test_overview_is_shown_and_has_every_table_of_a_dict(self):
        results = {"probe": {"layer": [0, 1, 2], "acc": [0.5, 0.75, 0.8]}, "train": {"step": [10, 20, 30, 40], "loss": [3.5, 2.25, 1.5, 1.25]}}
        figure = layerplot.overview(results, output="all.pdf")
        self.assertEqual((list(figure._repr_mimebundle_()[0]), self.read("all.pdf")[:4], self.printed.getvalue()), (["image/png"], b"%PDF", ""))
        if sys.platform == "linux":
            number = next(i for i, line in enumerate(figure.text.splitlines(), 1) if "-x step -y loss" in line)
            self.assertEqual([point[2] for point in points(results, pick=number)], results["train"]["loss"])
        with self.assertWarns(layerplot.LayerplotWarning) as caught:
            layerplot.overview(results, font="No Such Font")
        self.assertEqual(caught.filename, __file__)

    def test_a_table_shows_as_a_table(self):
        rows = {"model": ["a", "a", "b", "b"], "layer": [0, 1, 0, 1], "acc": [0.125, 0.5, 0.25, 0.375]}
        for options in [{"format": "md"}, {"output": "t.tex"}, {"output": "t.md", "stats": "s.csv"}]:
            with self.subTest(options):
                figure = layerplot.plot(rows, bold="max", strict=True, **options)
                self.assertRegex(figure.table, r"\| a +\| +0.125 \| \*\*0.500\*\* \|\n\| b +\| \*\*0.250\*\* \| +0.375 \|")
                self.assertEqual((figure._repr_mimebundle_()[0], figure._repr_png_(), len(figure.stats)), ({"text/markdown": figure.table}, None, 4))
        self.assertEqual(self.files(), ["d.csv", "s.csv", "t.md", "t.tex"])
        self.assertEqual(list(layerplot.plot(rows, output=["t.tex", "fig.pdf"])._repr_mimebundle_()[0]), ["image/png"])

    def test_a_page_too_large_for_a_png_gives_its_pdf(self):
        for options in [{"output": "a.pdf"}, {"output": "b.pdf", "stats": "s.csv"}]:
            figure = layerplot.plot("d.csv", width=100, height=100, strict=True, **options)
            self.assertEqual((self.read(options["output"])[:4], figure.png, figure.stats[1]["y"]), (b"%PDF", None, -2.5))
        self.assertIn("too large for a PNG", self.said.getvalue())
        with self.assertRaisesRegex(layerplot.UsageError, "30000 by 30000 pixels"):
            layerplot.plot("d.csv", width=100, height=100, output="fig.png")

    def test_columns_of_unequal_length_are_refused(self):
        for options in [{}, {"x": "layer"}, {"x": "layer", "y": ["acc"]}]:
            with self.assertRaisesRegex(layerplot.DataError, "unequal length: 'layer' has 3, 'acc' has 2\n"):
                layerplot.plot({"model": "small", "layer": range(3), "acc": [0.5, 0.75]}, **options)
        with self.assertRaisesRegex(layerplot.DataError, "unequal length: 'acc' has 2, 'loss' has 3\n"):
            layerplot.plot({"config": {"lr": 1}, "acc": [0.5, 0.75], "loss": [2.5, 1.5, 1.25]}, x="acc", y="loss")

    def test_lists_that_are_not_columns_may_differ_in_length(self):
        self.assertEqual(len(points({"small": [0.5, 0.8], "large": [0.5, 0.6, 0.9]})), 5)
        self.assertEqual(points({"seeds": [0, 1, 2], "layer": [4, 8], "acc": [0.5, 0.75]}, x="layer"), [("", 4, 0.5), ("", 8, 0.75)])
        self.assertEqual([point[2] for point in points({"seeds": [0, 1], "acc": [0.5, 0.6, 0.9, 0.7]}, y="acc")], [0.5, 0.6, 0.9, 0.7])


class OtherLibraries(PythonCase):
    RUNS = {"model": ["a"] * 4 + ["b"] * 4, "layer": [0, 0, 1, 1] * 2, "seed": [1, 2] * 4, "acc": [1.5, 2.5, 2, 6, 5, 7, 8, None]}
    MEANS = [("a", 0, 2), ("a", 1, 4), ("b", 0, 6), ("b", 1, 8)]

    def setUp(self):
        super().setUp()
        catcher = warnings.catch_warnings()
        catcher.__enter__()
        self.addCleanup(catcher.__exit__)
        warnings.simplefilter("ignore", layerplot.LayerplotWarning)

    def real(self, name):
        return next(iter(imitations.installed(name)), None) or self.skipTest(f"{name} is not installed")

    def test_a_tensor_of_each_type(self):
        # 2 ** 100 is too large for float16, and the other two are too fine for float32.
        types = {"bfloat16": [0.5, -1.25, 2.0 ** 100], "float16": [0.5, -1.25, 3.0], "float32": [0.5, -1.25, 3.0],
                 "float64": [0.5, 1 + 2 ** -40, 3.0], "int64": [7, 2 ** 40 + 1, 3], "bool": [True, False, True]}
        for make in imitations.tensor_makers():
            for dtype, values in types.items():
                with self.subTest(dtype):
                    if dtype != "bool" or imitations.installed("numpy"):  # the program does not read a bare list of booleans
                        self.assertEqual([point[2] for point in points(make(values, dtype), axes="layer", kind="line")], values)
                    self.assertEqual([point[2] for point in points({"layer": [0, 1, 2], "v": make(values, dtype)}, x="layer", y="v")], values)

    def test_arrays_inside_dicts_lists_and_options(self):
        for make in imitations.tensor_makers() + imitations.jax_makers():
            losses = [{"layer": make(layer, "int32"), "loss": make(loss, "bfloat16")} for layer, loss in [(0, 2.5), (4, 1.25), (8, 0.75)]]
            self.assertEqual(points(losses, where={"layer": [make(4, "int32"), 8]}, x="layer", y="loss"), [("", 4, 1.25), ("", 8, 0.75)])
            models = {"base": {"acc": make([0.5, 0.75], "bfloat16")}, "tuned": {"acc": make([0.25, 1.5], "float32")}}
            self.assertEqual(points(models, axes="layer"), [("base", 0, 0.5), ("base", 1, 0.75), ("tuned", 0, 0.25), ("tuned", 1, 1.5)])
            layers = [make([1.5, 2.5], "float32"), make([1.0, 2.0, 6.0], "float32")]
            self.assertEqual(points(layers, axes=["layer", "sample"]), [("", 0, 2), ("", 1, 3)])

    def test_a_tensor_as_a_key(self):
        for make in imitations.tensor_makers():
            self.assertEqual(points({"acc": {make(4, "int64"): 0.5, make(8, "int64"): 0.25}}), [("", 4, 0.5), ("", 8, 0.25)])

    def test_jaxs_own_types(self):
        numpy = self.real("jax").numpy
        for dtype in ["bfloat16", "float8_e5m2", "int4"]:
            self.assertEqual(points(numpy.array([[1, 2], [3, 6]], dtype), axes="sample,layer"), [("", 0, 2), ("", 1, 4)])

    def test_arrow_tables(self):
        for make in imitations.table_makers():
            table = make(self.RUNS)
            with self.assertWarnsRegex(layerplot.LayerplotWarning, "'acc' at stdin:8"):
                self.assertEqual(points(table), self.MEANS)
            self.assertEqual(points({name: table[name] for name in self.RUNS}), self.MEANS)
            nested = make({"label": ["seen", "unseen"], "logprobs": [[-1.0, -3.0], [-5.0, -2.0]], "run": [{"seed": 1}] * 2})
            self.assertEqual(points(nested, mink=50, kind="bar", x="label", where="run.seed=1"), [("", "seen", 3), ("", "unseen", 5)])
            saved = make({"__index_level_0__": [4, 8], "name": [b"a", b"a"], "image": [b"\x89PNG\0"] * 2, "acc": [0.5, 0.75]})
            self.assertEqual(points(saved, x="index", series="name"), [("a", 4, 0.5), ("a", 8, 0.75)])
            self.assertRegex(layerplot.plot(saved, columns=True).text, r"image +empty")

    def test_arrows_own_types(self):
        pyarrow = self.real("pyarrow")
        sizes = pyarrow.DictionaryArray.from_arrays([2, 0, 1], ["lo", "mid", "hi", "unused"], ordered=True)
        table = pyarrow.table({"size": sizes, "lr": pyarrow.array([0.1] * 3, "float32"), "v": [1.5, 2, 3]})
        self.assertEqual(points(table, x="size", y="v", where={"lr": 0.1}, strict=True), [("", "lo", 2), ("", "mid", 3), ("", "hi", 1.5)])
        self.assertEqual(points([{"layer": i, "v": table["v"][i]} for i in range(3)]), [("", 0, 1.5), ("", 1, 2), ("", 2, 3)])
        with self.assertRaisesRegex(TypeError, "two columns called 'v'"):
            layerplot.plot(table.append_column("v", table["v"]))

    def test_datasets(self):
        for make, make_splits in imitations.dataset_makers():
            dataset = make(self.RUNS)
            self.assertEqual(points(dataset.with_format("torch" if imitations.installed("torch") else "numpy")), self.MEANS)
            splits = make_splits({"train": dataset.select([0, 1, 2, 3]), "test": dataset.select([4, 5, 6])})
            self.assertEqual(points(splits, series="split"), [("train", 0, 2), ("train", 1, 4), ("test", 0, 6), ("test", 1, 8)])
            taken = make_splits({"all": make({"split": ["x", "y"], "acc": [0.5, 0.75]})})
            self.assertEqual(points(taken, x="split", series="dataset_split", kind="bar"), [("all", "x", 0.5), ("all", "y", 0.75)])
            stream = dataset.to_iterable_dataset()
            for data in [stream, {"a": stream}, make_splits({"a": stream})]:
                with self.assertRaisesRegex(TypeError, "cannot draw a .*Dataset"):
                    layerplot.plot(data)
