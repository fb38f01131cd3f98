"""Legends, annotations, labels on marks, and other ways to see a figure."""
import xml.etree.ElementTree as ElementTree

from harness import MISTRAL, PROBE, Case

SVG = "{http://www.w3.org/2000/svg}"
GRID = "layer,head,acc\n" + "".join(f"{x},{h},{(x + h) / 40}\n" for x in range(14) for h in range(4))


class Page(Case):
    def places(self, arguments):
        """Each text of the figure, with the start of its baseline."""
        self.plot(f"{arguments} --editable-text -o a.svg")
        return {text.text: (float(text.get("x")), float(text.get("y"))) for text in ElementTree.parse(self.folder / "a.svg").iter(f"{SVG}text") if text.text}

    def test_values_share_their_decimals(self):
        self.write("d.csv", "m,acc\na,0.8134\nb,0.5\n")
        for option, text in {"": "0.81 0.50", "--yformat '{:.3f}'": "0.813 0.500", "--yformat percent": "81.3% 50.0%"}.items():
            self.assertIn(text, self.pdf_text(f"d.csv --kind bar --values {option} --strict"))

    def test_values_keep_the_digits_that_tell_them_apart(self):
        for values in ["0.9991 0.9994 0.9968", "5.21 5.34 812"]:
            self.write("d.csv", "m,v\n" + "".join(f"{name},{value}\n" for name, value in zip("abc", values.split())))
            self.assertIn(values, self.pdf_text("d.csv --kind bar --values"))

    def test_text_is_drawn_as_it_is_spelled(self):
        words = ["7", "007", "\n", " ", " The"]
        self.write("d.csv", "layer,p,guess\n" + "".join(f'{x},0.{x},"{word}"\n' for x, word in enumerate(words)))
        self.write("d.json", [{"layer": x, "p": x / 10, "guess": word} for x, word in enumerate(words)])
        for name in ["d.csv", "d.json"]:
            self.assertIn("7 007 \\n ␣ THE", self.pdf_text(f"{name} --kind heatmap --text guess --rename 'guess: The=THE' --strict"))

    def test_a_histogram_of_proportions(self):
        self.write("d.csv", "m,v\na,0\na,0\na,0\na,4\nb,4\n")
        self.assertEqual(self.stats("d.csv -y v --series m --bins 2 --proportion", "y"), "0.75 0.25 0 1")

    def test_histograms_that_share_no_x_have_their_own_bins(self):
        self.write("d.csv", "m,v\n" + "".join(f"a,{i}\nb,{1000 + i}\n" for i in range(20)))
        self.assertLess(max(map(float, self.stats("d.csv -y v --kind hist --panel m --share none --where m=a,b", "right").split()[:2])), 100)

    def test_text_follows_its_row(self):
        self.write("d.csv", "name,a,b\nlate,3.5,1.5\nearly,1.5,3.5\n,2.5,2.5\n")
        for kind in ["--kind scatter", "--estimator none"]:
            at = self.places(f"d.csv -x a -y b --text name {kind} --strict")
            self.assertTrue(at["early"][0] < at["late"][0] and at["early"][1] < at["late"][1])

    def test_a_page_grows_for_its_values_or_names_a_size(self):
        self.write("d.csv", GRID)
        self.assertIn("inches wide", self.plot("d.csv --kind heatmap --values -o a.pdf").stderr)
        hint = self.refused("d.csv --kind heatmap --values --width 3", 1, "does not fit").split("it fits with ")[1]
        self.assertIn("0.40", self.pdf_text(f"d.csv --kind heatmap --values {hint.strip()}"))

    def test_a_stack_says_which_bars_have_no_label(self):
        self.write("d.csv", "layer,part,v\n0,a,100\n0,b,1\n")
        self.assertIn("1 bar too short", self.plot("d.csv --kind bar -x layer --series part --stack --values --strict -o a.pdf").stderr)

    def test_a_line_from_a_column(self):
        self.write("d.csv", "m,layer,acc,majority\na,0,.6,.35\na,1,.9,.35\nb,0,.5,.2\nb,1,.7,.2\n")
        self.assertEqual(self.stats("d.csv --panel m --hline majority", "y"), "0.6 0.9 0.5 0.7")
        self.assertEqual(self.pdf_text("d.csv --panel m --hline majority --strict").count("Majority"), 2)
        self.assertNotIn("Majority", self.pdf_text("d.csv --panel m --hline majority:"))
        self.refused("d.csv --series m --hline majority", 1, "d.csv:4", "0.35 and 0.2")
        self.refused("d.csv --hline majorty", 1, "did you mean")

    def test_a_line_from_a_json_field(self):
        self.write("d.json", {"best_acc": 2, "config": {"chance": -1}, "results": [{"layer": x, "acc": x / 10} for x in range(5)]})
        for select in ["", "--select results"]:
            at = self.places(f"d.json {select} --hline best_acc:Best --hline config.chance:Chance --yticks -1,2 --strict")
            self.assertLess(abs(at["Best"][1] - at["2"][1]), 10)
            self.assertLess(abs(at["Chance"][1] - at["−1"][1]), 10)

    def test_a_split_legend_lists_each_value_once(self):
        for options in ["", "--color dataset --dash anchor --panel model", "--kind bar --where layer=3 -x model --series anchor,dataset"]:
            self.assertRegex(self.pdf_text(f"{MISTRAL} {options} --legend-keys split --strict"), "PopQA TriviaQA HotpotQA NQ Q-Anchored A-Anchored$")
        self.refused(f"{MISTRAL} --legend-keys split --style 'Q-Anchored (NQ):color=black' --strict", 1, "joined")

    def test_a_legend_fills_down_or_across(self):
        down, across = (self.places(f"{PROBE} --legend-columns 2 --legend-order {order}") for order in ["columns", "rows"])
        self.assertEqual(down["small"][0], down["medium"][0])
        self.assertEqual(across["small"][0], across["large"][0])

    def test_direct_labels_need_lines(self):
        self.refused(f"{PROBE} --legend direct --kind box --series model --strict", 1, "needs lines")

    def test_an_inside_legend_with_no_room_goes_below(self):
        self.write("d.csv", "m,layer,v\n" + "".join(f"a long name {m},{x},{(x + m) % 2}\n" for m in range(3) for x in range(40)))
        for limits in ["--height 1.6", "--ylim 0:1"]:
            self.assertIn("legend is below", self.plot(f"d.csv --series m --legend inside {limits} --strict -o a.pdf").stderr)

    def test_the_caption_lists_peaks_and_gaps(self):
        self.write("d.csv", "m,layer,v\na,0,1\na,1,5\nb,0,3\nb,1,2\n")
        caption = self.plot("d.csv -x layer --series m --peak max --peak min --fill-between a,b --describe").stdout
        self.assertIn("The gap between a and b is shaded. The highest values are 5 at layer 1 for a; 3 at layer 0 for b. The lowest values are 1 at", caption)
        self.refused("d.csv -x layer --series m --fill-between a,c --strict", 1, "matches no two series")

    def test_a_band_from_two_values_is_cut_with_a_note(self):
        self.write("d.csv", "layer,acc\n0,10\n0,30\n1,20\n1,21\n1,22\n")
        self.assertIn("only two values", self.plot("d.csv --strict -o a.pdf").stderr)
        self.assertEqual(self.stats("d.csv --where layer=0", "hi"), f"{20 + 10 * 12.7062047362:.9g}")
        self.assertNotIn("only two values", self.plot("d.csv --ylim -200:200 -o a.pdf").stderr)

    def test_alike_colours_get_a_note(self):
        """tab10's orange and green are the known pair."""
        self.assertIn("'medium' and 'large' look alike", self.plot(f"{PROBE} --palette tab10 --strict -o a.pdf").stderr)
        self.assertNotIn("colour-blind", self.plot(f"{PROBE} -o a.pdf").stderr)
        for options in ["--palette okabe-ito", "--dash model", "--where model!=large", "--legend direct", "--kind box"]:
            self.assertNotIn("colour-blind", self.plot(f"{PROBE} --palette tab10 {options} -o a.pdf").stderr)

    def test_heights_weigh_rows_of_parts(self):
        part = {"input": ["d.csv"], "ylim": "-4:0", "yticks": "-4,0"}
        self.write("s.json", {"heights": [1, 3], "parts": [{**part, "yformat": "a{}"}, {**part, "yformat": "b{}"}]})
        at = self.places("--spec s.json --dump-spec again.json")
        self.assertAlmostEqual((at["b−4"][1] - at["b0"][1]) / (at["a−4"][1] - at["a0"][1]), 3, delta=0.01)
        self.assertEqual(self.places("--spec again.json"), at)
        for spec in [{"heights": [1, 2, 3], "parts": [part, part]}, {"heights": [1], **part}, {"heights": [0], "parts": [part]}]:
            self.write("s.json", spec)
            self.refused("--spec s.json", 2, '"heights"')

    def test_lines_line_up_with_a_strip(self):
        self.write("s.json", {"input": ["d.csv"], "heights": [1, 8], "parts": [{"kind": "heatmap", "values": True}, {"xformat": "L{}"}]})
        at = self.places("--spec s.json")
        self.assertEqual([at["−2.50"][0], at["−4.00"][0]], [at["L1"][0], at["L2"][0]])

    def test_different_metrics_of_a_long_table_have_their_own_colour_bars(self):
        self.write("d.csv", "metric,layer,head,value\n" + "".join(f"{m},{x},{h},{x + h}\n" for m in ["mae", "rmse"] for x in [0, 50] for h in [0, 50]))
        cells = "d.csv --kind heatmap -x layer --series head --panel metric --yticks 0,70"
        self.assertEqual([self.pdf_text(f"{cells} {share}").split().count("70") for share in ["", "--share both"]], [2, 1])

    def test_natures_letters_are_eight_points(self):
        self.assertIn('font-size="8" font-weight="bold">a<', self.plot(f"{MISTRAL} --venue nature --editable-text --format svg -o -").stdout)

    def test_parts_do_not_repeat_row_labels(self):
        self.write("d.csv", "site,layer,a,b\n" + "".join(f"{site},{x},{x},{-x}\n" for site in ["first", "last"] for x in range(3)))
        self.write("s.json", {"input": ["d.csv"], "kind": "heatmap", "x": "layer", "series": "site", "parts": [{"y": "a"}, {"y": "b"}]})
        self.assertEqual(self.pdf_text("--spec s.json").count("first"), 1)

    def test_a_slide_is_sixteen_by_nine(self):
        for options, size in {"": 'width="960pt" height="540pt"', "--width 16": 'width="1152pt" height="648pt"'}.items():
            self.assertIn(size, self.plot(f"d.csv --venue slide {options} --format svg -o -").stdout)

    def test_a_full_slide_names_smaller_type(self):
        self.write("d.csv", "layer,head,acc\n" + "".join(f"{x},{h},{(x + h) / 40}\n" for x in range(30) for h in range(4)))
        self.refused("d.csv --kind heatmap --values --venue slide", 1, "it fits with --font-size")

    def test_editable_text_stays_text(self):
        self.plot(r"""d.csv --title '</text><b> & "co"' --xlabel '$x_i$' --editable-text -o a.svg""")
        root = ElementTree.parse(self.folder / "a.svg")
        self.assertLessEqual({'</text><b> & "co"', "xi", "−4"}, {"".join(text.itertext()) for text in root.iter(f"{SVG}text")})
        self.assertFalse(list(root.iter(f"{SVG}use")))
        self.refused("d.csv --editable-text --strict", 1, "no output is an SVG")
