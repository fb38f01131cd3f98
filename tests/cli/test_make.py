"""Spec files, a figure per value, and Make."""
import os
import re

from harness import MINK, MISTRAL, SIMPLE, Case


class Specs(Case):
    def test_layers(self):
        self.write("style/house.json", {"version": 1, "xlabel": "House", "ylabel": "House", "hline": ["-1:first"], "input": ["gone.csv"],
                                        "rename": ["absent=x"], "order": ["absent=x"], "style": ["absent:color=red"], "notch": True})
        self.write("specs/fig.json", {"input": "../d.csv", "ylabel": "Figure", "title": "Figure", "hline": ["-2:second"], "xlim": [0, None]})
        words = self.pdf_text("--title Typed --spec style/house.json --spec specs/fig.json --hline -3:third --strict").split()
        self.assertEqual([word for word in sorted(words) if word.isalpha()], ["Figure", "House", "Typed", "first", "second", "third"])

    def test_a_house_style_of_traces_claims_none_without_units(self):
        self.write("s.json", {"traces": True})
        self.assertEqual(self.plot("d.csv --spec s.json --describe").stdout, "Lines show the mean; n = 1 per point.\n")

    def test_mistakes(self):
        for content, words in [({"ylable": "x"}, ['"ylabel"']), ({"version": 2}, ["version"]), ({"wrap": "many"}, ["many"]),
                               ({"Version": 2}, ["version"]), ({"parts": [{"version": 2}]}, ["version"]), ({"Parts": [{}]}, ['"parts"']),
                               ({"WIDTHS": [1]}, ['"widths"']), ({"markers": 1}, ["true or false"]), ({"parts": [{"width": 3}]}, ["whole figure"]),
                               ({"panels": {"a": {"series": "m"}}}, ["whole chart"]), ('{\n"x": }', ["s.json:2"])]:
            self.write("s.json", content)
            self.refused("d.csv --spec s.json", 2, "s.json", *words)

    def test_a_choice_is_dumped_as_the_schema_spells_it(self):
        self.plot("d.csv --kind BOX --legend Top --dump-spec s.json")
        self.assertRegex(self.read("s.json").decode(), r'(?s)(?=.*"kind": "box")(?=.*"legend": "top")')

    def test_panel_overrides(self):
        self.write("s.json", {"panels": {"Mistral-7B-v0.3": {"title": "Newer", "ylim": "-100:0", "vline": ["17:edit"], "band": "sd"}}})
        text = self.pdf_text(f"{MISTRAL} --spec s.json --share y")
        self.assertEqual([text.count(word) for word in ["Newer", "v0.3", "−100", "edit", "−15"]], [1, 0, 1, 1, 1])
        self.assertIn("Mistral-7B-v0.3: Lines show the mean and shaded bands ±1", self.plot(f"{MISTRAL} --spec s.json --describe").stdout)

    def test_parts(self):
        self.write("a.csv", "m,layer,v\np,0,1\np,1,2\nq,0,2\nq,1,3\n")
        self.write("b.csv", "m,g,v\nq,x,1\nq,x,2\nr,x,2\nr,x,5\n")
        self.write("s.json", {"title": "Both", "caption": "({letter})", "wrap": 2, "widths": [2, 1], "series": "m", "parts": [
            {"input": ["a.csv"], "title": "Left"}, {"input": ["b.csv"]}, {"input": ["a.csv"], "kind": "heatmap", "series": "layer", "x": "m"}]})
        text = self.pdf_text("--spec s.json --stats s.csv --dump-spec again.json").split()
        self.assertEqual([text.count(word) for word in ["Both", "Left", "(a)", "(b)", "(c)", "q", "r"]], [1, 1, 1, 1, 1, 2, 1])
        self.assertEqual([table.split(b"\n")[0].count(b",") for table in self.read("s.csv").split(b"\n\n")], [6, 10, 6])
        self.assertEqual(self.plot("--spec again.json -o again.pdf").stderr, "")
        self.assertEqual(self.read("again.pdf"), self.read("text.pdf"))

    def tables_of(self, parts, script="layerplot"):
        self.write("s.json", {"parts": parts})
        return [table.strip() for table in self.shell(f"{script} --spec s.json --stats -").stdout.split("\n\n")]

    def test_parts_read_their_input_once(self):
        """A pipe has nothing left for a second reading."""
        self.write("d.json", {"a": [{"layer": 0, "v": 1}], "b": [{"layer": 0, "v": 2}] * 9000})
        tables = self.tables_of([{"input": "-", "select": name, "band": "none"} for name in "abab"], "cat d.json | layerplot")
        self.assertEqual([table.split()[1] for table in tables], [",,0,1,1,,", ",,0,9000,2,,"] * 2)
        tables = self.tables_of([{"input": "-", "where": f"layer={layer}"} for layer in range(3)], "cat d.csv | layerplot")
        self.assertEqual([table.split()[1] for table in tables], [",,0,1,-1,,", ",,1,1,-2.5,,", ",,2,1,-4,,"])

    def test_a_part_leaves_a_shared_input_as_it_was(self):
        self.write("a.csv", "layer,variable,v,w\nembed,p,1,5\nL2,p,2,6\nL10,p,3,7\n")
        self.write("b.csv", "layer,variable,v,w\nL2,q,4,8\n")
        parts = [{"input": "a.csv", **part} for part in [
            {"where": "layer!=embed", "y": "v"}, {"derive": "v=v+w"}, {"y": "v,w"}, {"input": ["a.csv", "b.csv"], "y": "v"},
            {"input": ["b.csv", "a.csv"], "y": "w"}, {"series": "variable"}]]
        self.assertEqual(self.tables_of(parts), [self.tables_of([part])[0] for part in parts])

    def line_colours(self, *parts):
        """The colours of the thick strokes: each part's lines in turn, then the legend's keys."""
        self.write("s.json", {"parts": parts})
        self.plot("--spec s.json -o f.svg --strict")
        # cairo writes a style in some versions, and attributes in others.
        paths = [path for path in re.findall(r"<path [^>]*", self.read("f.svg").decode()) if "stroke-width" in path]
        strokes = [(float(re.search(r"stroke-width\W+([\d.]+)", path)[1]), re.search(r"stroke\W+rgb\(.*?\)", path)[0]) for path in paths]
        thickest = max(width for width, _ in strokes)
        colours = [colour for width, colour in strokes if width == thickest]
        return "".join("ABCDEFGHIJKLMNOP"[list(dict.fromkeys(colours)).index(colour)] for colour in colours)

    def test_the_legend_of_parts_names_the_right_lines(self):
        self.write("a.csv", "m,layer,v\np,0,1\np,1,2\nq,0,2\nq,1,3\n")
        two, one = {"input": ["a.csv"]}, {"input": ["d.csv"]}
        self.assertEqual(self.line_colours({**two, "rename": ["p=Ours", "q=Base"]}, {**two, "rename": ["q=Ours", "p=Base"]}), "AB" "BA" "AB")
        self.assertEqual(self.line_colours(two, {**two, "style": ["q:color=black"]}), "AB" "AC" "ABC")
        self.assertEqual(self.line_colours(one, two), "A" "BC" "BC")

    def test_parts_share_a_ramp(self):
        for name, steps in [("a.csv", range(7)), ("b.csv", [*range(7), 50])]:
            self.write(name, "step,layer,v\n" + "".join(f"{step},{x},{step + x}\n" for step in steps for x in range(2)))
        self.assertEqual(self.line_colours(*({"input": [name], "color": "step"} for name in ["a.csv", "b.csv"])), "ABCDEFG" "ABCDEFGH")

    def test_a_title_stays_by_its_axis_beside_long_labels(self):
        self.write("b.csv", "task,v\n" + "".join(f"a rather long name number {i},{i}\n" for i in range(8)))
        self.write("s.json", {"parts": [{"input": ["d.csv"]}, {"input": ["b.csv"], "kind": "bar", "x": "task"}]})
        words = self.shell("layerplot --spec s.json -o a.pdf; pdftotext -bbox a.pdf -").stdout
        layer, task = (float(re.search(rf'yMin="([\d.]+)"[^>]*>{word}<', words)[1]) for word in ["Layer", "Task"])
        self.assertLess(layer + 20, task)

    def test_a_legend_of_numbers_names_each_parts_column(self):
        for name in ["k", "rank"]:
            self.write(f"{name}.csv", f"{name},layer,v\n1,0,1\n1,1,2\n2,0,2\n2,1,3\n")
        self.write("s.json", {"y": "v", "parts": [{"input": [f"{name}.csv"], "series": name} for name in ["k", "rank"]]})
        self.assertIn("k / Rank", self.pdf_text("--spec s.json"))

    def test_overrides_for_a_row_or_a_column_of_panels(self):
        self.write("d.csv", "r,c,layer,v\n" + "".join(f"{r},{c},{x},{x}\n" for r in "AB" for c in "xyz" for x in range(2)))
        self.write("s.json", {"row": "r", "col": "c", "panels": {"A": {"hline": ["0.2:upper"]}, "y": {"hline": ["0.8:middle"]}}})
        text = self.pdf_text("d.csv --spec s.json")
        self.assertEqual([text.count("upper"), text.count("middle")], [3, 2])

    def test_the_command_line_wins_over_a_rival_option(self):
        self.write("d.csv", "r,c,layer,v,s\nA,x,0,5,1\n")
        self.write("s.json", {"band": "ci:95", "panel": "r", "y": "v"})
        self.assertEqual(self.stats("d.csv --spec s.json --err s", "y,lo,hi"), "5,4,6")
        self.assertEqual(self.stats("d.csv --spec s.json --estimator median", "y"), "5")
        self.assertEqual(self.stats("d.csv --spec s.json --row c --col r", "panel"), "x, A")

    def test_a_dump_does_not_depend_on_the_order_of_annotations(self):
        self.shell("layerplot d.csv --vline 1:b --hline -2:a -o a.pdf --dump-spec s.json; layerplot --spec s.json -o b.pdf; cmp a.pdf b.pdf")


class Outputs(Case):
    def test_only_a_file_of_the_same_kind_is_replaced(self):
        others = [SIMPLE, '{"acc": 1}\n', '{"seed": 1}', '{"version": 1, "acc": [1]}', "all: f.pdf\nf.pdf:\n\ttrue\n", "lr: 1\nmodel: a\n", "\0\1"]
        for option in ["--stats", "--depfile", "--dump-spec", "--format svg -o"]:
            for content in others:
                self.write("run", content)
                self.refused(f"{option} run d.csv", 2, "would overwrite 'run'")
                self.assertEqual(self.read("run"), content.encode())
            self.refused(f"{option} new/../run d.csv", 2, "would overwrite")
            self.write("run", "")
            self.shell(f"for again in 1 2; do layerplot {option} run d.csv -o f.pdf; done; test -s run")
            self.shell(f"layerplot {option} run - -o f.pdf <d.csv; layerplot {option} run d.csv -o f.pdf")

    def test_a_figure_per_value(self):
        self.write("d.csv", "m,s,layer,v\n../up,a,0,1\n..,a,0,1\nx/y,a,0,2\nx_y,b,0,3\n")
        self.plot("d.csv --series s -o 'figs/{m}/f.svg' --stats 'figs/{m}/s.csv'")
        self.assertEqual(len(list(self.folder.glob("figs/*/*.svg"))), 4)
        self.assertEqual(sorted(os.listdir(self.folder)), ["d.csv", "figs"])
        self.plot("d.csv --series s --where 'v>1' -o '{s}.svg'")
        self.assertRegex(self.read("b.svg").decode(), r"rgb\(100%, ?50\.19")  # the second colour, as beside a

    def test_standard_output(self):
        self.shell("layerplot d.csv -o a.pdf; layerplot d.csv -o - --format pdf | cmp - a.pdf")
        self.shell("echo kept > b; layerplot d.csv --stats /dev/stdout >> b; grep kept b; grep series b")

    def test_links_pipes_and_modes(self):
        self.shell("""umask 027; layerplot d.csv -o new.pdf; touch real.pdf; chmod 604 real.pdf; ln -s real.pdf link.pdf; mkfifo pipe.pdf
                      cat pipe.pdf > piped & layerplot d.csv -o link.pdf -o pipe.pdf; wait
                      test -L link.pdf; test -p pipe.pdf; cmp real.pdf new.pdf; cmp piped new.pdf""")
        self.assertEqual([(self.folder / name).stat().st_mode & 0o777 for name in ["new.pdf", "real.pdf"]], [0o640, 0o604])

    def test_make_rebuilds_for_any_name(self):
        self.write("Makefile", "figs/f.pdf:\n\tlayerplot --spec s.json -o $@ --depfile f.d\n-include f.d\n")
        for name in ["a b.csv", "#1.csv", "$(x).csv", "50%.csv", "a:b.csv", "lr=0.1/d.csv", "[1].csv", "a|b.csv", "a\\ b.csv"]:
            with self.subTest(name):
                self.write(name, SIMPLE)
                self.write("s.json", {"input": [name]})
                self.shell("rm -rf figs f.d; make && make -q")
                os.utime(self.folder / name, (2**32, 2**32))
                self.shell("make -q", 1)
                (self.folder / name).unlink()
                self.shell("make -n")

    def test_a_pattern_depends_on_its_folders(self):
        self.write("runs/a/r.csv", SIMPLE)
        self.plot("'runs/{m}/r.csv' -o f.pdf --depfile f.d")
        self.assertEqual(self.read("f.d").split(), b"f.pdf: runs/a/r.csv \\ runs \\ runs/a runs/a/r.csv: runs: runs/a:".split())

    def test_writing_into_a_searched_folder_does_not_outdate_the_figure(self):
        self.write("Makefile", "f.pdf:\n\tlayerplot '{m}.csv' -o $@ -o f.png --depfile f.d\n-include f.d\n")
        self.shell("make && make -q")

    def test_parallel_runs(self):
        self.shell(f"for i in 1 2 3 4 5 6; do layerplot {MINK} -o new/deep/$i.pdf -o new/same.pdf & done; wait; cmp new/same.pdf new/deep/6.pdf")
        self.assertEqual(len(self.files()), 10)
