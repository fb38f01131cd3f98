"""Each test runs the real program in an empty folder."""
import csv
import io
import json
import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("LAYERPLOT_BUILD", ROOT / "build"))
SANITIZED = "LAYERPLOT_SANITIZED" in os.environ
PORTABLE = b"fonts-liberation2" in subprocess.run([BUILD / "layerplot", "--licenses"], capture_output=True, check=True).stdout
MISTRAL, MINK, PROBE = (shlex.quote(str(ROOT / "data" / name)) for name in ["mistral.csv", "mink.csv", "probe.csv"])
SIMPLE = "layer,dp\n0,-1\n1,-2.5\n2,-4\n"


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write("d.csv", SIMPLE)

    def write(self, name, content):
        """Text, bytes, or anything else as JSON."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, (str, bytes)) else json.dumps(content)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())

    def read(self, name):
        return (self.folder / name).read_bytes()

    def files(self):
        return sorted(str(path.relative_to(self.folder)) for path in self.folder.rglob("*"))

    def shell(self, script, status=0, **variables):
        """Runs a script with the built programs on its PATH. A status of None accepts any."""
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("MAKE", "SOURCE_DATE"))}
        environment.update(PATH=f"{BUILD}{os.pathsep}{os.environ['PATH']}", **variables)
        run = subprocess.run(["bash", "-ec", script], cwd=self.folder, env=environment, stdin=subprocess.DEVNULL,
                             capture_output=True, encoding="utf-8", errors="replace", timeout=300)
        if status is not None:
            self.assertEqual(run.returncode, status, f"{script}\n{run.stderr}")
        return run

    def open_terminal(self):
        try:
            return os.openpty()
        except OSError:
            self.skipTest("no terminal can be made, as in a chroot without /dev/pts")

    def plot(self, arguments, status=0):
        return self.shell(f"layerplot {arguments}", status)

    def stats(self, arguments, columns="series,x,y"):
        """Those columns of --stats, as "a,0,1 b,0,2". What was said is left in self.said."""
        run = self.plot(f"{arguments} --stats -")
        self.said = run.stderr
        rows = csv.DictReader(io.StringIO(run.stdout))
        return " ".join(",".join(rounded(row[name]) for name in columns.split(",")) for row in rows)

    def refused(self, arguments, status, *words):
        """The run fails with those words, and leaves nothing."""
        before = self.files()
        said = self.plot(f"-o out.pdf {arguments}", status).stderr
        for word in words:
            self.assertIn(word, said)
        self.assertEqual(self.files(), before)
        return said

    def pdf_text(self, arguments):
        self.plot(f"{arguments} -o text.pdf")
        return " ".join(self.shell("pdftotext -raw text.pdf -").stdout.split())


def rounded(cell):
    """Hides rounding in the last digits, but leaves short cells as they are spelled."""
    try:
        return f"{float(cell):.9g}" if len(cell) > 12 else cell
    except ValueError:
        return cell
