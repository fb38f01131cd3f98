"""Walks the option table: each option changes the output, and survives --dump-spec."""
import json
import re

from harness import MISTRAL, Case

TABLE = "m,c,layer,seed,v,w,l,h,lp,mu,kept\n" + "".join(
    f'{m},{c},{layer},{seed},{"" if (layer, c) == (2, "x") else v},{v % 5},{v - 1},{v + 2},"[-{v}, -{seed + 1}]",-{layer},"[0, 1]"\n'
    for i, m in enumerate("ab") for j, c in enumerate("xy") for layer in range(1, 5) for seed in range(7)
    for v in [20 * i + 5 * j + layer + seed**3 % 11 + 40 * (seed == 6) + 1])
LINES, ONE_SEED, BOXES = "-y v --series c --panel m", "-y v --series c --panel m --where seed=0", "-y v --series c --panel m --kind box"
HISTOGRAMS, AUROC, TESTED = f"{LINES} --kind hist --pool layer", "-y v --panel m --estimator auroc --positive c=y", f"{LINES} --test 18"

# Each option: the command without it, and its value.
USES = {
    "format": (f"{LINES} -o out.bin --format pdf", "svg"), "stats": (LINES, "more.csv"), "describe": (LINES, ""), "columns": (LINES, ""), "suggest": (LINES, ""),
    "depfile": (LINES, "out.d"), "output": (LINES, "more.svg"), "input": (LINES, "e.csv"), "where": (LINES, "'layer>1'"),
    "delimiter": ("", ":"), "decimal": ("", ","), "select": ("", "b"), "axes": ("", "sample,layer"),
    "kind": (LINES, "bar"), "x": (LINES, "seed"), "y": (LINES, "w"), "series": (LINES, "none"), "color": (LINES, "m"), "dash": (LINES, "c"),
    "marker": (LINES, "c"), "panel": (LINES, "seed"), "wrap": (LINES, "1"), "row": (LINES, "c"), "col": (LINES, "c"),
    "pool": ("-y v --series c", "m"), "order": (LINES, "c=y"), "rename": (LINES, "'a=$\\alpha$'"), "style": (LINES, "x:color=#123,width=2"),
    "estimator": (LINES, "iqm"), "band": (LINES, "pi:50"), "resamples": (f"{LINES} --band boot", "20"), "seed": (f"{LINES} --band boot", "1"),
    "lo": (f"{ONE_SEED} --lo l --hi h", "v"), "hi": (f"{ONE_SEED} --lo l --hi h", "v"), "err": (ONE_SEED, "w"), "band-style": (LINES, "bars"),
    "unit": ("-y v --series c", "m"), "traces": (f"{LINES} --unit seed", ""), "gaps": (LINES, "join"), "whiskers": (BOXES, "range"),
    "notch": (BOXES, ""), "no-outliers": (BOXES, ""), "derive": (LINES, "v=2*v"), "baseline": (LINES, "layer=1"),
    "mink": ("-y lp --series c --panel m --mink 50", "100"), "relative-x": (LINES, ""),
    "y2": (LINES, "w"), "y2label": (f"{LINES} --y2 w", "W"), "y2lim": (f"{LINES} --y2 w", "0:9"), "points": (BOXES, ""), "stack": (LINES, ""),
    "smooth": (LINES, "ema:0.5"), "fit": (f"{LINES} --kind scatter -x w", ""), "bins": (HISTOGRAMS, "3"), "density": (HISTOGRAMS, ""),
    "positive": (AUROC, "c=x"), "positive-scores": (AUROC, "low"), "test": (LINES, "c=x"), "pvalue": (f"{LINES} -x layer --derive p=layer/50", "p"),
    "correct": (TESTED, "none"), "test-level": (TESTED, "0.5"), "mink-pp": ("-y lp --series c --panel m --mink 50", "mu,h"),
    "mask": ("-y lp --series c --panel m --mink 100", "kept"),
    "width": (LINES, "12cm"), "height": (LINES, "3"), "dpi": (f"{LINES} -o out.png --dpi 30", "40"), "transparent": (f"{LINES} -o out.png --dpi 30", ""),
    "venue": (LINES, "icml"), "font": (LINES, "'DejaVu Sans'"), "font-size": (LINES, "7"), "outline-text": (LINES, ""), "palette": (LINES, "red,navy"),
    "title": (LINES, "'\"T\"'"), "xlabel": (LINES, "X"), "ylabel": (LINES, "Y"), "panel-title": (LINES, "'M {m}'"), "caption": (LINES, "'{letter}'"),
    "legend": (LINES, "top"), "legend-columns": (LINES, "1"), "legend-title": (LINES, "C"), "xlim": (LINES, "-1:"), "ylim": (LINES, ":99"),
    "logx": (LINES, ""), "logy": (LINES, ""), "xticks": (LINES, "1,4"), "yticks": (LINES, "0:60:30"), "xformat": (LINES, "'L{}'"),
    "yformat": (LINES, "percent"), "share": (LINES, "y"), "grid": (LINES, "none"), "markers": (LINES, ""), "horizontal": (LINES, ""),
    "hline": (LINES, "1"), "vline": (LINES, "2:here"), "span": (LINES, "1:2"), "note": (LINES, "2:9:there"), "peak": (LINES, "min"),
    "labels": (f"{LINES} -x layer --derive twice=2*layer", "layer=twice"), "values": (f"{LINES} --kind bar", ""), "text": (f"{LINES} --kind heatmap", "m"),
    "flip-rows": (f"{LINES} --kind heatmap", ""), "hspan": (LINES, "5:9"), "fill-between": (LINES, "x,y"), "editable-text": (f"{LINES} -o more.svg", ""),
    "legend-keys": ("-y v --series m,c", "split"), "legend-order": ("-y v --series m,c --legend-columns 2", "rows"),
    "proportion": (HISTOGRAMS, ""), "equal-aspect": (f"{LINES} --kind scatter -x w", ""),
    "join": (f"{LINES} --columns", "sizes.csv"), "split": (LINES, "'file={m}'"),
    "sort": (LINES, "descending"), "top": (LINES, "1"), "reduce": ("-y v --series c -x m --reduce layer=max", "layer=min"),
    "score": ("-y lp --series c --panel m --score loss", "mink:50"), "bold": (f"{LINES} -o more.md", "max"), "numbers": (LINES, "more.tex"),
    "overall": (LINES, "Mean"), "arrow": (LINES, "2:9:there"), "decode-tokens": ("--labels layer=token", ""),
    "quiet": (LINES, ""), "strict": (LINES, ""), "threads": (LINES, "1"),
}
INPUTS = {"decode-tokens": "layer,token,v\n0,Ġa,1\n1,Ġb,2\n",
          "axes": "0.5,2\n3,4\n", "delimiter": "layer:v\n1:2\n", "decimal": "layer\tv\n0\t1,234\n", "select": '{"a": [{"layer": 0, "v": 1}], "b": [{"step": 0, "v": 2}]}'}
SILENCED = {"quiet": "using", "pool": "averages over m"}
ON_THE_COMMAND_LINE_ONLY = {"spec", "dump-spec", "help", "version", "licenses", "show", "show-protocol", "overview", "pick"}


class Options(Case):
    def outcome(self, arguments):
        run = self.plot(arguments, None)
        files = {path.name: path.read_bytes() for path in self.folder.glob("*") if path.stem in ["out", "more"]}
        for name in files:
            (self.folder / name).unlink()
        return run.returncode, files, run.stdout, run.stderr

    def assert_has_effect(self, name, outcome, without):
        """Only the status, the files and standard output count. A message is no effect, unless it is what the option silences."""
        self.assertNotRegex(outcome[3], "no effect|matches no")
        self.assertEqual(outcome[:3] == without[:3], name == "threads" or name in SILENCED)
        if name in SILENCED:
            self.assertEqual([SILENCED[name] in said for said in [without[3], outcome[3]]], [True, False])

    def test_a_warning_does_not_pass_for_an_effect(self):
        with self.assertRaises(AssertionError):
            self.assert_has_effect("notch", self.outcome("d.csv -o out.pdf --notch"), self.outcome("d.csv -o out.pdf"))

    def test_every_option_has_a_use_here(self):
        names = re.findall(r"^  (?:-\w, )?--?([\w\[\]-]+)", self.plot("--help").stdout, re.M)
        self.assertEqual({name.replace("[no-]", "no-") for name in names}, set(USES) | ON_THE_COMMAND_LINE_ONLY)

    def test_each_changes_the_output_and_round_trips(self):
        self.write("sizes.csv", "m,size\na,1\nb,2\n")
        self.write("e.csv", TABLE.replace("\na,", "\nz,"))
        for name, (others, value) in USES.items():
            with self.subTest(name):
                self.write("t.csv", INPUTS.get(name, TABLE))
                without = f"t.csv -o out.pdf {others}"
                command = f"{without} {'-' if len(name) == 1 else '--'}{name} {value}"
                outcome = self.outcome(f"{command} --dump-spec specs/s.json")
                self.assertEqual(outcome[0], name == "strict", outcome[3])
                self.assert_has_effect(name, outcome, self.outcome(without))
                if name == "strict":
                    outcome = self.outcome(f"{command} --where layer=1 --dump-spec specs/s.json")
                self.assertIn(f'"{name.removeprefix("no-")}"', self.read("specs/s.json").decode())
                again = self.outcome("--spec specs/s.json")
                self.assertNotIn("using", again[3])
                self.assertEqual(again[1]["out.pdf"], outcome[1]["out.pdf"])
                self.assertEqual(again[1].keys(), outcome[1].keys())

    def test_syntax(self):
        self.write("-d.csv", "layer,DP\n0,1\n")
        self.assertEqual(self.plot("-qo a.pdf --ylim=-2:2 --xlim -1:1 -ydp --markers --no-markers -- -d.csv").stderr, "")
        self.assertEqual(self.plot("d.csv -x layer -y dp -o a.pdf").stderr, "")
        self.assertRegex(self.plot("--version").stdout, r"^layerplot \d+\.\d+\.\d+\n$")
        self.assertLessEqual(max(map(len, self.plot("--help").stdout.splitlines())), 80)

    def test_the_short_help_fits_one_screen(self):
        lines = self.plot("-h").stdout.splitlines()
        self.assertLessEqual(len(lines), 24)
        self.assertLessEqual(max(map(len, lines)), 80)
        listed = set(re.findall(r"^  (?:-\w, )?(-[\w-]+)", "\n".join(lines), re.M))
        self.assertLessEqual({"--output", "--overview", "--pick", "-x", "-y", "--series", "--venue", "--help"}, listed)

    def test_mistakes_are_status_two(self):
        for arguments, word in {
            "--hue m": "--series", "--pannel m": "--panel", "--wid 3": "--width", "-z": "'-z'", "--width": "needs a value", "--width 3km": "3km",
            "--kind lines": "did you mean line?", "--ylim 3:1": "LOW:HIGH", "--band ci:0.95": "percent", "--estimator median --band se": "boot",
            "--lo dp": "together", "--logy --ylim 0:1": "positive", "--traces": "--unit", "--style a:colour=blurple": "blurple",
            "--palette red,blurple": "blurple", "--venue acl:half": "column", "--xformat x": "template", "-o a.jpg": "a.jpg", "-o ./out.pdf": "both",
            "--stats d.csv": "input", "--stats new/../d.csv": "input", "--vline here": "number", "--where layer": "condition", "--no-width": "unknown",
        }.items():
            with self.subTest(arguments):
                self.refused(f"d.csv {arguments}", 2, word)
        self.assertIn("no output", self.plot("d.csv", 2).stderr)

    def test_unknown_columns_are_status_one(self):
        for option in ["-y dq", "-x dq", "--series dq", "--pool dq", "--order dq=a", "--title '{dq}'", "--derive a=dq", "-o '{dq}.svg'"]:
            self.refused(f"d.csv {option}", 1, "'dq'", "layer, dp")

    def test_options_that_would_do_nothing_say_so(self):
        for option in ["--notch", "--resamples 9", "--rename a=b", "--style a:dash=dotted", "--order layer=7", "--kind box --band sd",
                       "-y layer --where layer=1 --logy --hline 0"]:
            self.refused(f"d.csv {option} --strict", 1, "warning:")

    def test_renaming_a_number_on_x(self):
        self.refused("d.csv --rename 0=emb --strict", 1, "--order 'layer=0'")
        self.assertIn("emb", self.pdf_text("d.csv --rename 0=emb --order layer=0 --strict"))
        self.write("house.json", {"rename": ["0=baseline"]})
        self.assertEqual(self.stats("d.csv --spec house.json --strict", "x"), "0 1 2")
        self.write("d.csv", "member,layer,v\n0,0,1\n0,1,2\n1,0,3\n1,1,4\n0,5,1\n1,5,1\n")
        self.assertEqual(self.stats("d.csv -y v --series member --kind bar --rename 1=Yes", "series,x"), "0,0 0,1 0,5 Yes,0 Yes,1 Yes,5")
        self.assertEqual(self.stats("d.csv -y v --series member --rename 1=Yes --strict", "x"), "0 1 5 0 1 5")

    def test_a_ticks_hole_may_lie_inside_maths(self):
        self.assertIn("ℓ2", self.pdf_text(r"d.csv --xformat '$\ell_{}$'").replace(" ", ""))

    def test_a_heatmap_says_when_one_colour_bar_will_not_do(self):
        self.write("d.csv", "m,layer,acc,loss\na,0,0.1,20\na,1,0.9,100\nb,0,0.2,30\nb,1,0.8,90\n")
        self.assertIn("100", self.pdf_text("d.csv --kind heatmap --strict").split())
        self.assertIn("0.8", self.pdf_text("d.csv --kind heatmap --strict").split())
        self.refused("d.csv --kind heatmap --ylim 0:100 --strict", 1, "look flat")
        self.write("s.json", {"panels": {"a": {"ylim": "0:1"}}})
        self.refused("d.csv --kind heatmap -y acc --panel m --spec s.json --strict", 1, "no effect")
        self.plot("d.csv --kind heatmap -y acc --spec s.json --strict -o a.pdf")

    def test_limits_that_hide_whole_bars_say_so(self):
        self.refused("d.csv --kind bar --ylim -5:-2 --strict", 1, "hides whole bars")
        self.plot("d.csv --kind bar --ylim -3:0 --strict -o a.pdf")

    def test_a_fraction_on_one_line_keeps_its_meaning(self):
        for typed, shown in [(r"\frac{1}{2}x", "(1/2)x"), (r"\frac{a}{2n}", "a/(2n)"), (r"\frac{a}{n_i}=b", "a/ni=b")]:
            self.assertIn(shown, self.pdf_text(f"d.csv --xlabel '${typed}$'").replace(" ", ""))

    def test_a_page_too_small_names_a_size_that_fits(self):
        hint = self.refused(f"{MISTRAL} --width 1 --height 0.6", 1, "does not fit").split("it fits with ")[1]
        self.plot(f"{MISTRAL} --width 1 --height 0.6 -o a.pdf {hint}")

    def test_a_dump_holds_the_guesses(self):
        self.assertEqual(json.loads(self.plot("d.csv --dump-spec -").stdout),
                         {"version": 1, "input": ["d.csv"], "kind": "line", "x": "layer", "y": "dp", "series": "none", "band": "ci:95"})
