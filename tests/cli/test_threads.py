"""Threads change no byte. `make test-threads` runs these under ThreadSanitizer."""
import os
import random
import subprocess
import time

from harness import BUILD, Case


class Threads(Case):
    def setUp(self):
        super().setUp()
        noise = random.Random(1)
        self.rows = [f"{m},{layer},{sample},{layer + noise.gauss(0, 1):.6f}\n" for m in "ab" for layer in range(30) for sample in range(2500)]

    def test_the_number_of_threads_changes_no_byte(self):
        self.write("sorted.csv", "m,layer,sample,v\n" + "".join(self.rows))
        random.Random(2).shuffle(self.rows)
        self.write("shuffled.csv", "m,layer,sample,v\n" + "".join(self.rows))
        for arguments in ["sorted.csv", "shuffled.csv --band boot --resamples 20", "shuffled.csv --kind box"]:
            for threads in [1, 8]:
                self.plot(f"{arguments} --threads {threads} -o {threads}.pdf -o {threads}.png --stats {threads}.csv")
            for extension in ["pdf", "png", "csv"]:
                self.assertEqual(self.read(f"1.{extension}"), self.read(f"8.{extension}"))

    def test_large_files_of_each_form_are_read_as_a_pipe_is(self):
        """New ids and a blank line come all the way through."""
        noise = random.Random(3)
        rows = [(m, layer, sample, f"{noise.gauss(layer, 1):.6f}") for sample in range(3600) for m in "ab" for layer in range(30)]
        forms = {"csv": ("m,layer,sample,v\n", '"{}",{},{},{}\n'), "jsonl": ("", '{{"m": "{}", "layer": {}, "sample": {}, "v": {}}}\n')}
        for extension, (header, form) in forms.items():
            text = header + "".join(form.format(*row) + "\n" * (at % 70001 == 70000) for at, row in enumerate(rows))
            self.write(f"d.{extension}", text)
            self.plot(f"d.{extension} --threads 8 -o file.pdf --stats file.csv")
            subprocess.run([BUILD / "layerplot", "-", "-q", "-o", "pipe.pdf", "--stats", "pipe.csv"], cwd=self.folder, input=text.encode(), check=True)
            self.assertEqual(self.read("file.csv"), self.read("pipe.csv"))
            self.assertEqual(self.read("file.pdf"), self.read("pipe.pdf"))
            self.assertEqual(set(self.stats(f"d.{extension} --threads 1", "n").split()), {"3600"})

    def test_big_tables_give_the_right_means(self):
        self.write("d.csv", "m,layer,sample,v\n" + "".join(self.rows))
        means = [sum(float(row.split(",")[3]) for row in self.rows[at:at + 2500]) / 2500 for at in range(0, len(self.rows), 2500)]
        for found, expected in zip(self.stats("d.csv", "y").split(), means, strict=True):
            self.assertAlmostEqual(float(found), expected, places=6)

    def test_a_late_error_has_its_line(self):
        for row, cause in [("a,1,1,oops\n", "'oops'"), ("a,1\n", "2 fields")]:
            self.write("d.csv", "m,layer,sample,v\n" + "".join(self.rows[:140000] + [row] + self.rows[140000:]))
            self.refused("d.csv", 1, "d.csv:140002:", cause)

    def test_a_terminal_gets_progress_but_no_pdf(self):
        screen, terminal = self.open_terminal()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        refusal = subprocess.run([BUILD / "layerplot", "d.csv", "-o", "-", "--format", "pdf"], cwd=self.folder, stdout=terminal, stderr=subprocess.PIPE)
        self.assertEqual(refusal.returncode, 2)
        with subprocess.Popen([BUILD / "layerplot", "-", "--describe"], cwd=self.folder, stdin=subprocess.PIPE, stdout=terminal, stderr=terminal) as process:
            # The pipe is small, so the program has started its clock once this write returns.
            process.stdin.write(("m,layer,sample,v\n" + "".join(self.rows[:20000])).encode())
            time.sleep(1.1)
            process.communicate("".join(self.rows[20000:]).encode())
        shown = b""
        while b"using" not in shown:
            shown += os.read(screen, 4096)
        self.assertIn(b"reading", shown)
        self.assertIn(b"\r\033[KLines show", shown)
