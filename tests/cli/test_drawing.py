"""Pictures that would mislead or need retouching: second axes, bins, violins, stars, labels and lanes."""
import itertools
import re
import struct

from drawn import BLUE, Drawn, bounds, holds, middle


def float32(value):
    return struct.unpack("f", struct.pack("f", value))[0]


class Drawing(Drawn):
    def counts(self, values, arguments=""):
        self.write("d.csv", "v\n" + "".join(f"{value}\n" for value in values))
        return [int(count) for count in self.stats(f"d.csv --kind hist {arguments}", "n").split()]

    def test_both_axes_have_zero_at_one_level(self):
        self.write("d.csv", "layer,a,b\n0,2,-30\n1,8,10\n")
        self.draw("d.csv --kind bar -y a --y2 b --xticks none")
        left, right = self.places("0")
        self.assert_near(left.top, right.top, 0.1)

    def test_a_flat_dark_box_stays_in_view(self):
        self.write("d.csv", "g,v\nflat,5\nflat,5\nfull,0\nfull,10\n")
        self.draw("d.csv --kind box -x g --style '*:color=black' --grid none --yticks 5")
        x, y = middle(self.place("flat"))[0], middle(self.place("5"))[1]
        self.assertLess(min(self.color_at(x, y + step / 4) for step in range(-8, 9)), "80")

    def test_shares_of_trials_have_a_bin_each(self):
        for trials, digits in [(16, 4), (16, 2), (30, 3)]:
            heights = [20 * (1 + min(k, trials - k)) ** 2 for k in range(trials + 1)]
            self.assertEqual(self.counts(f"{k / trials:.{digits}f}" for k, height in enumerate(heights) for _ in range(height)), heights)

    def test_even_tenths_make_a_level_histogram(self):
        self.assertEqual(set(self.counts([k / 10 for k in range(11)] * 40)), {40})

    def test_a_float32_is_at_the_edge_that_it_is_printed_as(self):
        self.assertLess(float32(0.7), 0.7)
        self.assertEqual(self.counts([float32(k / 10) for k in range(10)], "--bins 0:1:0.1"), [1] * 10)

    def test_an_outlier_does_not_widen_a_violin(self):
        """The quartiles are 5 apart, so the bandwidth is 5 / 1.349 * 101^-0.2 = 1.5, and at 20 nothing is left. By the SD it would be 7.7."""
        self.write("d.csv", "g,v\n" + "".join(f"a,{i / 10}\n" for i in range(100)) + "a,200\n")
        self.draw("d.csv --kind violin -x g --ylim 0:40 --yticks 5,20 --grid none")
        centre = middle(self.place("a"))[0]
        bulk, beyond = (sum(self.color_at(centre + dx, middle(self.place(tick))[1]) != "ffffff" for dx in range(-60, 60)) for tick in ["5", "20"])
        self.assertLess(beyond, bulk / 10)

    def test_stars_hang_under_a_negative_bar(self):
        self.write("d.csv", "g,v\n" + "".join(f"{g},{mean + i / 100}\n" for g, mean in [("down", -3), ("up", 3)] for i in range(9)))
        self.draw("d.csv --kind bar --test 0 --yticks=-3,3")
        under, over = sorted(self.places("***"))
        self.assertGreater(middle(under)[1], middle(self.place("−3"))[1])
        self.assertLess(middle(over)[1], middle(self.place("3"))[1])

    def test_the_list_of_aurocs_keeps_off_the_curves(self):
        """Of the 100 pairs, the positive is higher in 99 in one panel, and in 1 in the other."""
        scores = [(0, v) for v in range(10)] + [(1, v + 8.5) for v in range(10)]
        self.write("d.csv", "p,label,v\n" + "".join(f"{p},{label},{sign * v}\n" for p, sign in [("good", 1), ("bad", -1)] for label, v in scores))
        self.draw("d.csv --kind roc -y v --panel p --positive label=1")
        centre = middle(bounds(self.ink(BLUE)))[1]
        self.assertTrue(self.place("0.010").bottom < centre < self.place("0.990").top)

    def test_no_leader_strikes_through_the_label_of_a_peak(self):
        self.write("d.csv", "m,layer,v\n" + "".join(f"m{m},{x},{900 - 4 * m - 3 * (x - 10 - m % 3) ** 2}\n" for m in range(8) for x in range(24)))
        self.draw("d.csv --peak max --legend none -o f.svg")
        labels = [box._replace(right=self.words[i + 2][1].right) for i, (_, box) in enumerate(self.words[:-2]) if self.words[i + 1][0] == "at"]
        leaders = self.leaders()
        self.assertTrue(len(labels) > 4 and leaders)
        for label, (start, end) in itertools.product(labels, leaders):
            inner = label._replace(left=label.left + 1, top=label.top + 1, right=label.right - 1, bottom=label.bottom - 1)
            self.assertFalse(any(holds(inner, [a + (b - a) * i / 50 for a, b in zip(start, end)]) for i in range(51)), label)

    def leaders(self):
        """The coloured strokes of two points in f.svg."""
        paths = re.findall(r'<path [^>]*?stroke[:=]"?rgb\(([^)]*)\)[^>]*? d="M (\S+) (\S+) L (\S+) (\S+) "', self.read("f.svg").decode())
        return [((float(a), float(b)), (float(c), float(d))) for color, a, b, c, d in paths if len(set(color.replace(" ", "").split(","))) > 1]

    def test_a_stack_on_a_log_axis_gets_a_note(self):
        self.write("d.csv", "m,layer,v\na,0,1\na,1,2\nb,0,3\nb,1,4\n")
        for axis, is_noted in [("--logy", True), ("", False)]:
            self.assertEqual("lengths of a stack's pieces" in self.plot(f"d.csv --kind bar --stack {axis} -o a.pdf").stderr, is_noted)

    def test_stacked_accuracies_are_not_cut_at_one(self):
        self.write("d.csv", "m,layer,accuracy\n" + "".join(f"{m},{x},0.9\n" for m in "ab" for x in range(2)))
        self.assertIn("1.5", self.pdf_text("d.csv --stack --yticks 0.5,1.5").split())

    def test_series_that_never_meet_in_a_panel_have_whole_bars(self):
        self.write("d.csv", "p,g,s,v\nP,left,a,1\nP,right,b,1\nQ,left,b,1\nQ,right,a,1\n")
        bars = []
        for series in ["s", "none"]:
            self.draw(f"d.csv --kind bar -x g --series {series} --panel p --legend none --palette blue,orange")
            left, right = (middle(min(self.places(name)))[0] for name in ["left", "right"])
            bars.append(bounds(point for point in self.ink(BLUE) if point[0] < (left + right) / 2))
            self.assert_near(middle(bars[-1])[0], left)
        self.assert_near(bars[0].right - bars[0].left, bars[1].right - bars[1].left)

    def test_pdflatex_takes_two_figures_on_a_page(self):
        self.write("d.csv", "layer,v\n0,1\n0,2\n0,3\n1,2\n1,3\n1,5\n")
        self.write("p.tex", r"\documentclass{article}\usepackage{graphicx}\begin{document}\includegraphics{a.pdf}\par\includegraphics{b.pdf}\end{document}")
        self.shell("layerplot d.csv -o a.pdf; layerplot d.csv --kind box -o b.pdf; qpdf --check a.pdf; pdflatex -interaction=nonstopmode p.tex")
        log = self.read("p.log").decode(errors="replace")
        self.assertIn("(1 page", log)
        self.assertNotIn("warning", log.lower())
