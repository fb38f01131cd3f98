"""What was written for release 1.0 still works, and gives the numbers that it gave then."""
import csv
import json
import shutil

from harness import ROOT, Case, rounded

RELEASE = ROOT / "tests/release-1.0"


def cells(text):
    return [[rounded(cell) for cell in row] for row in csv.reader(text.splitlines())]


class Release(Case):
    def setUp(self):
        super().setUp()
        shutil.copytree(RELEASE, self.folder, dirs_exist_ok=True)

    def test_the_makefile(self):
        self.shell("make")
        expected = {path.name for path in (RELEASE / "expected").iterdir()} - {"program.csv"}
        self.assertEqual({path.name for path in self.folder.glob("out/*.csv")}, expected)
        for name in expected:
            with self.subTest(name):
                self.assertEqual(cells(self.read(f"out/{name}").decode()), cells(self.read(f"expected/{name}").decode()))
        self.shell("make -q out/files.csv; touch -t 209901010000 data/runs/seed1.csv")
        self.shell("make -q out/files.csv", 1)

    def test_specs_open_whole(self):
        for path in self.folder.glob("specs/*.json"):
            with self.subTest(path.name):
                self.plot(f"--spec specs/{path.name} --dump-spec {path}.again")
                self.assertLessEqual(json.loads(path.read_text()).items(), json.loads(self.read(f"{path}.again")).items())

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
