"""Parts on a grid, their legends and shared axes, colours across figures, --overall, --arrow and --decode-tokens."""
import itertools
import math

from drawn import BLUE, GREEN, ORANGE, RED, Drawn, bounds, holds, middle

TWO = "p,m,layer,v\nP,one,0,1\nP,one,1,2\nP,two,0,2\nP,two,1,3\nQ,two,0,1\nQ,two,1,2\nQ,six,0,2\nQ,six,1,3\n"
LINES = {"input": ["two.csv"], "x": "layer", "y": "v", "series": "m"}


def diagonal(color, **more):
    """A part whose line runs from corner to corner, so that its ink shows the panel."""
    return {"input": ["d.csv"], "xlim": "0:2", "ylim": "-4:-1", "style": [f"dp:color=#{color}"], **more}


THREE = [diagonal(BLUE), diagonal(ORANGE), diagonal(GREEN)]


class Layouts(Drawn):
    def setUp(self):
        super().setUp()
        self.write("two.csv", TWO)

    def panels(self, **spec):
        self.draw("", parts=THREE, **spec)
        return [bounds(self.ink(color)) for color in [BLUE, ORANGE, GREEN]]

    def test_a_letter_spans_its_cells(self):
        a, b, c = self.panels(layout=["ac", "bc"])
        for one, other in [(a.left, b.left), (a.right, b.right), (a.top, c.top), (b.bottom, c.bottom)]:
            self.assert_near(one, other, 1.5)
        self.assertTrue(a.bottom < b.top and a.right < c.left)

    def test_weights_and_empty_cells(self):
        a, b, c = self.panels(layout=["ab", ".c"], widths=[1, 2], heights=[3, 2])
        self.assert_near((b.right - b.left) / (a.right - a.left), 2, 0.05)
        self.assert_near((b.bottom - b.top) / (c.bottom - c.top), 1.5, 0.05)
        self.assert_near(b.left, c.left)

    def test_a_bad_grid_is_refused_with_its_file_and_cause(self):
        for keys, words in [
            ({"layout": ["ab", "c"]}, "row 1 has 2 cells and row 2 has 1"), ({"layout": ["ab", "ca"]}, "rectangle, but row 1 has 'b' in column 2"),
            ({"layout": ["ab"]}, "no c, for part 3"), ({"layout": ["ab", "cd"]}, "row 2 of \"layout\" names d, but the spec has 3 parts"),
            ({"layout": ["a b c"]}, "only a to z"), ({"layout": "abc"}, "array of rows"), ({"layout": ["abc"], "wrap": 2}, "\"wrap\""),
            ({"layout": ["abc"], "widths": [1, 2]}, "column of \"layout\": 3, not 2"), ({"layout": ["abc"], "heights": [1, 2]}, "row of \"layout\": 1, not 2"),
            ({"layout": ["abc"], "widths": [1, 0, 1]}, "positive"), ({"layout": ["a"], "parts": [{}] * 27}, "26 parts"),
            ({"parts": [{"layout": ["a"]}]}, "belongs to the whole figure"),
        ]:
            with self.subTest(keys):
                self.write("s.json", {"parts": THREE, **keys})
                self.refused("--spec s.json", 2, "s.json: ", words)

    def test_each_panel_lists_its_own_series(self):
        self.draw("two.csv --panel p --series m --legend panel")
        between = (self.place("P").right + self.place("Q").left) / 2
        sides = {name: sorted(box.left > between for box in self.places(name)) for name in ["one", "two", "six"]}
        self.assertEqual(sides, {"one": [False], "two": [False, True], "six": [True]})

    def test_a_part_has_a_legend_of_its_own(self):
        self.draw("", parts=[{**LINES, "where": ["p=P"], "legend": "top"}, {**LINES, "where": ["p=Q"]}], yticks="1,3", ylim="1:3")
        self.assertEqual(len(self.places("two")), 2)
        self.assertLess(self.place("one").bottom, min(box.top for box in self.places("3")))
        self.assertGreater(self.place("six").top, max(box.bottom for box in self.places("Layer")))

    def test_share_spans_the_parts_of_one_measure(self):
        self.write("e.csv", "layer,big,small\n0,0,0\n1,100,10\n")
        self.write("f.csv", "layer,big\n0,0\n1,10\n")
        parts = [{"input": [name], "y": y, "style": [f"{y}:color=#{color}"]}
                 for name, y, color in [("e.csv", "big", BLUE), ("f.csv", "big", ORANGE), ("e.csv", "small", GREEN)]]
        for share, expected in [("y", [1, 0.1, 1]), ("none", [1, 1, 1])]:
            self.draw("", parts=parts, share=share, legend="none")
            heights = [box.bottom - box.top for color in [BLUE, ORANGE, GREEN] for box in [bounds(self.ink(color))]]
            for height, share_of_first in zip(heights, expected):
                self.assert_near(height / heights[0], share_of_first, 0.03)

    def test_share_spans_the_colours_of_maps(self):
        self.write("d.csv", "m,head,layer,v\n" + "".join(f"{m},{i // 2},{i % 2},{top * i}\n" for m, top in [("a", 10), ("b", 1)] for i in range(4)))
        parts = [{"input": ["d.csv"], "kind": "heatmap", "series": "head", "where": [f"m={m}"]} for m in "ab"]
        for share, is_in_second in [("y", False), ("none", True)]:
            self.draw("", parts=parts, share=share)
            brightest = [x for x, _ in self.ink("fde725")]  # the end of viridis
            self.assertEqual(sum(x > self.across / 8 for x in brightest) > len(brightest) / 4, is_in_second)

    def test_a_dump_draws_the_same(self):
        self.write("t.csv", "position,token,layer,v\n0,Ġa,0,1\n0,Ġa,1,2\n1,Ċ,0,3\n1,Ċ,1,4\n")
        parts = [{**LINES, "where": ["p=P"], "overall": "Mean", "arrow": ["1:2:Here"], "legend": "right"}, {**LINES, "panel": "p"},
                 {"input": ["t.csv"], "kind": "heatmap", "series": "position", "labels": ["position=token"], "decode-tokens": True}]
        for legend in ["top", "panel"]:
            self.write("s.json", {"parts": parts, "layout": ["ac", "bb"], "widths": [3, 2], "heights": [2, 3], "share": "y", "legend": legend,
                                  "order": ["m=zero,six"], "style": ["t*:color=blue"]})
            self.shell("layerplot --spec s.json -o a.pdf --dump-spec out/s.json; mv a.pdf b.pdf; layerplot --spec out/s.json; cmp a.pdf b.pdf")


class Colours(Drawn):
    def colors_of(self, names, arguments):
        """Each series is a level line, the first lowest."""
        self.write("d.csv", "m,layer,v\n" + "".join(f"{name},{x},{i}\n" for i, name in enumerate(names) for x in range(2)))
        self.draw(f"d.csv --series m --legend none {arguments}")
        levels = [(bounds(ink).top, color) for color in [BLUE, ORANGE, GREEN, RED, "1f77b4", "ff7f0e"] for ink in [self.ink(color)] if ink]
        return [color for _, color in sorted(levels, reverse=True)]

    def test_order_holds_the_places_of_absent_values(self):
        self.assertEqual(self.colors_of(["c", "a", "z"], "--order m=a,b,c"), [GREEN, BLUE, RED])

    def test_a_style_takes_globs_and_reserves_its_colour(self):
        first, second = self.colors_of(["gpt", "llama-7b"], "--style 'l?ama*:color=blue' --strict")
        self.assertEqual([first == BLUE, second], [False, BLUE])

    def test_boxes_keep_clear_of_a_colour_that_stands_in_for_a_reserved_one(self):
        """Blue is reserved, so the one line takes orange, which the box must leave to it."""
        self.write("e.csv", "m,g,layer,v\n" + "".join(f"a,x,{i},{i}\n" for i in range(9)))
        line, box = {"x": "layer", "series": "m"}, {"kind": "box", "x": "g", "pool": "layer"}
        self.draw("", input=["e.csv"], y="v", style=["absent:color=blue"], parts=[line, box])
        self.assertTrue(self.ink(ORANGE))
        line = bounds(self.ink(ORANGE))
        red, green, _ = bytes.fromhex(self.color_at(middle(self.place("x"))[0], line.top + 0.4 * (line.bottom - line.top)))
        self.assertGreater(green, red)

    def test_tab10_stays(self):
        self.assertEqual(self.colors_of("ab", "--palette tab10"), ["1f77b4", "ff7f0e"])

    def test_the_default_palette_never_sets_off_the_note(self):
        for count in [3, 4, 10, 14]:
            self.colors_of("abcdefghijklmn"[:count], "")
            self.assertNotIn("colour-blind", self.said)
        self.colors_of("abcd", "--palette tab10")
        self.assertIn("colour-blind", self.said)


class Overall(Drawn):
    def mean(self, table, arguments=""):
        self.write("d.csv", "m,layer,v\n" + table.replace(" ", "\n"))
        rows = self.stats(f"d.csv -x layer -y v --series m --overall All {arguments}", "series,x,n,y").split()
        return " ".join(row.removeprefix("All,") for row in rows if row.startswith("All,"))

    def test_each_series_counts_once(self):
        self.assertEqual(self.mean("a,0,1 a,0,2 a,0,3 a,1,4 b,0,10 b,1,20"), "0,2,6 1,2,12")
        self.assertIn("All is the unweighted mean of the other lines.", self.plot("d.csv --series m --overall All --describe").stdout)

    def test_a_gap_or_an_end_leaves_a_series_out(self):
        self.assertEqual(self.mean("a,0,1 a,1, a,2,3 b,0,3 b,1,8 b,2,5 b,3,7"), "0,2,2 1,1,8 2,2,4 3,1,7")
        self.assertIn("faint where some have no value", self.plot("d.csv --series m --overall All --describe").stdout)

    def test_a_series_counts_between_its_points(self):
        self.assertEqual(self.mean("a,0,0 a,1,10 b,0,2 b,1,3 b,2,4", "--relative-x"), "0,2,1 0.5,2,4 1,2,7")
        self.assertEqual(self.mean("a,1,1 a,100,100 b,1,3 b,10,20 b,100,2", "--logx --logy"), "1,2,2 10,2,15 100,2,51")

    def test_mistakes(self):
        self.refused("d.csv --overall All --strict", 1, "several series")
        self.write("d.csv", TWO)
        self.assertIn("'one' already", self.plot("d.csv --series m --panel p --overall one -o a.pdf", None).stderr)


class Arrows(Drawn):
    def dark(self, box):
        """The places in a box that are as dark as text."""
        places = itertools.product(range(int(4 * box.left), int(4 * box.right)), range(int(4 * box.top), int(4 * box.bottom)))
        return [(x / 4, y / 4) for x, y in places if max(bytes.fromhex(self.color_at(x / 4, y / 4))) < 80]

    def test_it_ends_at_its_point_and_its_text_is_clear_of_the_line(self):
        self.draw("d.csv --xlim 0:2 --ylim -4:-1 --arrow 1:-2.5:Here")
        line, text = self.ink(BLUE), self.place("Here")
        panel = bounds(line)
        inside = panel._replace(left=panel.left + 5, bottom=panel.bottom - 5)
        shaft = [math.dist(point, middle(panel)) for point in self.dark(inside) if not holds(text, point)]
        self.assertTrue(min(shaft) < 3.5 and max(shaft) > 12, (min(shaft), max(shaft)))
        self.assertFalse(any(holds(text, point) for point in line))

    def test_it_shows_on_dark_cells(self):
        self.write("d.csv", "head,layer,v\n" + "".join(f"{i // 9},{i % 9},{int(i == 40)}\n" for i in range(81)))
        self.draw("d.csv --kind heatmap --series head --palette 'white,#000040' --arrow 4:4:Here")
        cell = bounds(point for point in self.ink("000040") if point[0] < self.across / 4 * 0.7)
        inner = cell._replace(left=cell.left + 2, top=cell.top + 2, right=cell.right - 2, bottom=cell.bottom - 2)
        self.assertTrue(any(holds(inner, point) for point in self.ink("ffffff")))

    def test_it_finds_room_beside_a_note_at_its_point(self):
        self.draw("d.csv --kind hist --bins 1 --xlim -4:0 --width 4 --note '-2:0:A note that is as wide as the panel and so bars every way' --arrow -2:0:Here")
        self.place("Here")

    def test_one_outside_the_axes_is_refused(self):
        self.refused("d.csv --ylim -4:0 --arrow 1:3:Up", 1, "--arrow 'Up'", "its Y is 3, and the axis runs from -4 to 0")
        self.refused("d.csv --xlim 0:2 --arrow 5:-2:Far", 1, "its X is 5")
        self.refused("d.csv --arrow 1:-2", 2, "X:Y:TEXT")
        self.write("d.csv", "head,layer,v\n0,0,1\n0,1,2\n1,0,3\n1,1,4\n")
        self.refused("d.csv --kind heatmap --series head --arrow 1:7:Low", 1, "beyond the rows")
        self.refused("d.csv --kind heatmap --series head --arrow 7:1:Far", 1, "its X is")


class Tokens(Drawn):
    def test_pieces_are_shown_as_their_text(self):
        """GPT-2 spells the bytes C3 A9 of é as Ã©, and moves the bytes 0 to 32 to U+0100 and on."""
        shown = {"Ġthe": "␣the", "▁cat": "␣cat", "Ċ": r"\n", "čĊ": r"\r\n", "<0x09>": r"\t", "ĠcafÃ©": "␣café", "olé": "olé", "▁čas": "␣čas", "ač": "ač"}
        self.write("d.csv", "position,token,layer,v\n" + "".join(f"{i},{token},0,{i}\n" for i, token in enumerate(shown)))
        for option in ["--labels position=token", "--text token"]:
            command = f"d.csv --kind heatmap -x layer -y v --series position {option}"
            self.assertIn("Ġthe", self.pdf_text(command))
            self.assertIn("".join(shown.values()), self.pdf_text(f"{command} --decode-tokens").replace(" ", ""))
