"""The Python module, with no other package. tests/python has the frames."""
import contextlib
import io
import os
import sys
import warnings
from unittest import mock

from harness import BUILD, ROOT, Case

sys.path.insert(0, str(ROOT / "src/dist/python"))
import layerplot  # noqa: E402

ROWS = {"model": ["a, b", "a, b", "=c", "=c"], "layer": range(4), "dp": [-1, 2.5, 4, 8]}


class Python(Case):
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
