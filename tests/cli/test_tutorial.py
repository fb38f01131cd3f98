"""The Makefile in docs/tutorial.md does what the page says."""
import csv
import io
import math
import os
import re
import statistics
from collections import defaultdict

from harness import ROOT, Case

PAGE = (ROOT / "docs/tutorial.md").read_text()
RESULTS = (ROOT / "data/probe.csv").read_text()
# The 97.5th percentile of Student's t has a closed form at four degrees of freedom. Tables give 2.776.
ROOT_4PQ = math.sqrt(4 * 0.975 * 0.025)
T_FIVE_SEEDS = 2 * math.sqrt(math.cos(math.acos(ROOT_4PQ) / 3) / ROOT_4PQ - 1)


class Tutorial(Case):
    def setUp(self):
        super().setUp()
        for name, text in re.findall(r"^```(?:make|latex) (\S+)\n(.*?)^```", PAGE, re.M | re.S):
            self.write(name, text)
        self.write("data/probe.csv", RESULTS)
        self.shell("make")

    def save_later(self, name, content):
        """Ages every other file, so that no clock's resolution matters."""
        for other in self.files():
            os.utime(self.folder / other, (1e9, 1e9))
        self.write(name, content)

    def assert_numbers_follow(self, results):
        seeds = defaultdict(list)
        for row in csv.DictReader(io.StringIO(results)):
            seeds[row["model"], row["layer"]].append(float(row["accuracy"]))
        points = list(csv.DictReader(io.StringIO(self.read("figs/probe.csv").decode())))
        self.assertCountEqual([(point["series"], point["x"]) for point in points], seeds.keys())
        for point in points:
            values = seeds[point["series"], point["x"]]
            mean, half = statistics.mean(values), T_FIVE_SEEDS * statistics.stdev(values) / math.sqrt(5)
            for column, expected in [("n", 5), ("y", mean), ("lo", mean - half), ("hi", mean + half)]:
                self.assertAlmostEqual(float(point[column]), expected, 9, point)

    def test_the_numbers_are_means_with_t_intervals(self):
        self.assert_numbers_follow(RESULTS)

    def test_the_figure_is_ready_for_an_acl_column(self):
        width = re.search(r"Page size: +([\d.]+)", self.shell("pdfinfo figs/probe.pdf").stdout)[1]
        self.assertAlmostEqual(float(width), 7.7 / 2.54 * 72, 2)
        fonts = self.shell("pdffonts figs/probe.pdf").stdout.splitlines()[2:]
        self.assertEqual({font.split()[-5] for font in fonts}, {"yes"}, "every font is embedded")
        text = " ".join(self.shell("pdftotext -raw figs/probe.pdf -").stdout.split())
        for label in ["Probe accuracy", "Layer", "Chance", "small", "medium", "large"]:
            self.assertIn(label, text)

    def test_it_is_the_figure_of_step_two(self):
        self.shell(re.search(r"^## 2\..*?^```sh\n(.*?)^```", PAGE, re.M | re.S)[1])
        self.assertTrue(self.read("fig.pdf") == self.read("figs/probe.pdf"))

    def test_the_paper_quotes_the_peak_and_holds_the_table(self):
        def paper():
            return " ".join(self.shell("pdftotext -layout paper.pdf -").stdout.split())
        self.assertRegex(paper(), r"an accuracy of 0\.898\. .*Probe accuracy.* small 0\.723 ± 0\.013 medium 0\.834 ± 0\.020 large 0\.898 ± 0\.021")
        self.save_later("data/probe.csv", re.sub(r"^large,9,(\d),.*", r"large,9,\1,0.9\g<1>0", RESULTS, flags=re.M))
        self.shell("make")
        self.assertRegex(paper(), r"an accuracy of 0\.920\. .* large 0\.920 ± ")

    def test_only_a_change_redraws_it(self):
        self.shell("make -q")
        old, rerun = self.read("figs/probe.pdf"), RESULTS.replace("small,0,0,0.507", "small,0,0,0.607")
        self.save_later("data/probe.csv", rerun)
        self.shell("make && make -q")
        self.assert_numbers_follow(rerun)
        self.assertFalse(self.read("figs/probe.pdf") == old)
        self.save_later("Makefile", self.read("Makefile"))
        self.shell("make -q", 1)

    def test_a_missing_accuracy_stops_the_build_and_keeps_the_figure(self):
        old = self.read("figs/probe.pdf")
        self.save_later("data/probe.csv", RESULTS.replace("small,0,0,0.507", "small,0,0,NaN"))
        self.assertIn("missing", self.shell("make", 2).stderr)
        self.assertTrue(self.read("figs/probe.pdf") == old)
        self.assert_numbers_follow(RESULTS)
