"""What was written for each release still works, and gives the numbers that it gave then."""
import csv
import json
import shutil
import sys

from harness import ROOT, Case, rounded


def cells(text):
    return [[rounded(cell) for cell in row] for row in csv.reader(text.splitlines())]


class EveryRelease:
    release = ""
    not_from_make = set()

    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / f"tests/release-{self.release}", self.folder, dirs_exist_ok=True)

    def make(self, goal="", status=0):
        self.shell(f"make {goal}", status, PYTHON=sys.executable, PYTHONPATH=str(ROOT / "src/dist/python"))

    def test_the_makefile(self):
        self.make()
        expected = {path.name for path in self.folder.glob("expected/*")} - self.not_from_make
        self.assertEqual({path.name for path in self.folder.glob("out/*.csv")}, expected)
        for name in expected:
            with self.subTest(name):
                self.assertEqual(cells(self.read(f"out/{name}").decode()), cells(self.read(f"expected/{name}").decode()))

    def test_specs_open_whole(self):
        for path in self.folder.glob("specs/*.json"):
            with self.subTest(path.name):
                self.plot(f"--spec specs/{path.name} --dump-spec {path}.again")
                self.assertLessEqual(json.loads(path.read_text()).items(), json.loads(self.read(f"{path}.again")).items())


class Release10(EveryRelease, Case):
    release = "1.0"
    not_from_make = {"program.csv"}

    def test_a_changed_run_is_drawn_again(self):
        self.shell("make out/files.csv; make -q out/files.csv; touch -t 209901010000 data/runs/seed1.csv")
        self.make("-q out/files.csv", 1)

    def test_the_words_of_a_spec_reach_the_page(self):
        words = self.pdf_text("--spec specs/lines.json").split()
        self.assertLessEqual({"Probes", "Depth", "Score", "Task", "POS", "L2", "50%", "(b)", "chance", "edit", "late", "here"}, set(words))

    def test_the_program(self):
        """It is linked against the shared library, so a function that is no longer exported fails the build."""
        then, now = cells(self.read("expected/program.csv").decode()), cells(self.shell("release-program data/probe.csv").stdout)
        self.assertEqual(now[:4], then[:4])
        # The second figure pools two models within each seed, so its band is now clustered.
        self.assertEqual([row[:-2] for row in now[4:]], [row[:-2] for row in then[4:]])
        self.assertEqual(cells(self.plot("data/probe.csv -y acc --series task --unit none --stats -").stdout), then[4:])


class Release11(EveryRelease, Case):
    release = "1.1"

    def test_a_changed_part_is_drawn_again(self):
        self.shell("make out/mixed.csv; make -q out/mixed.csv; touch -t 209901010000 data/mia.jsonl")
        self.make("-q out/mixed.csv", 1)

    def test_the_script_writes_its_figures_and_their_words(self):
        self.make("out/script.csv")
        self.assertEqual([name for name in self.files() if name.startswith("out/")], ["out/rows.pdf", "out/rows.svg", "out/script.csv", "out/script.pdf"])
        self.assertLessEqual({"rise", "Chance"}, set(self.shell("pdftotext out/rows.pdf -").stdout.split()))
