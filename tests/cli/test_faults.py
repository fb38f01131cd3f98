"""Whatever goes wrong: a non-zero status, the cause, the old outputs whole and nothing left over."""
import gzip
import os
import signal
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import BUILD, MISTRAL, PORTABLE, SANITIZED, Case

OUTPUTS = "-o a.pdf -o new/deep/b.svg -o c.png --dpi 30 --stats d.txt"
OLD = b"panel,series,x,n,old"
needs_injection = unittest.skipUnless((BUILD / "layerplot-faulty").exists(), "the linker has no --wrap")
needs_address_limit = unittest.skipIf(SANITIZED or os.uname().sysname != "Linux", "ulimit -v does not work here")


class Faults(Case):
    def setUp(self):
        super().setUp()
        for name in ["a.pdf", "c.png", "d.txt"]:
            self.write(name, OLD)

    def assert_fails_cleanly(self, script, cause, status=1, **variables):
        before = self.files()
        self.assertIn(cause, self.shell(script, status, **variables).stderr)
        self.assertEqual(self.files(), before)
        self.assertEqual([self.read(name) for name in ["a.pdf", "c.png", "d.txt"]], [OLD] * 3)

    def count_calls(self, command, call):
        """By bisection on whether the Nth is reached."""
        low, high = 0, 1 << 14
        while high - low > 1:
            middle = (low + high) // 2
            said = self.shell(f"rm -rf copy; mkdir copy; cp *.* copy; cd copy; {command}", None, FAULT=f"{call}:{middle}").stderr
            low, high = (middle, high) if "injected" in said else (low, middle)
        self.shell("rm -r copy")
        self.assertGreater(low, 0)
        return low

    @needs_injection
    def test_each_write_close_and_rename(self):
        command = f"exec layerplot-faulty d.csv {OUTPUTS}"
        for call, cause in {"write": "No space left", "close": "Input/output error", "rename": "Permission denied"}.items():
            for n in range(1, self.count_calls(command, call) + 1):
                self.assert_fails_cleanly(command, cause, FAULT=f"{call}:{n}")

    @needs_injection
    def test_a_signal_in_each_write(self):
        command = f"exec layerplot-faulty d.csv {OUTPUTS}"
        for n in range(1, self.count_calls(command, "write") + 1):
            for number, word in [(signal.SIGINT, "interrupted"), (signal.SIGTERM, "terminated")]:
                if signal.getsignal(number) != signal.SIG_IGN:
                    self.assert_fails_cleanly(command, word, -number, FAULT=f"write:{n}:{number:d}")

    @needs_injection
    def test_each_allocation(self):
        """ALLOCATION_STRIDE=1 fails every one; by default a spread of them, to keep the tests quick."""
        self.write("e.json", {"x": {"0": {"v": 1}, "1": {"v": 2}}, "y": {"0": {"v": 3}}})
        self.write("s.json", {"parts": [{"input": ["d.csv"], "derive": ["v=dp*2"], "hline": ["0:$a_1$"]}, {"input": ["e.json"], "kind": "bar"}]})
        command = f"exec layerplot-faulty --spec s.json {OUTPUTS} --depfile f.d --dump-spec t.json --threads 1"
        stride = int(os.environ.get("ALLOCATION_STRIDE", 23 if SANITIZED else 7))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(lambda n: self.assert_fails_cleanly(command, "out of memory", FAULT=f"allocation:{n}"),
                          range(1, self.count_calls(command, "allocation") + 1, stride)))

    def test_real_write_failures(self):
        self.assert_fails_cleanly(f"ulimit -f 4; layerplot {MISTRAL} {OUTPUTS}", "File too large")
        self.assert_fails_cleanly(f"layerplot d.csv {OUTPUTS} -o d.csv/f.pdf", "Not a directory")
        self.assert_fails_cleanly(f"set -o pipefail; (yes 2>&- || true; layerplot d.csv {OUTPUTS} --stats -) | true", "Broken pipe")
        if os.path.exists("/dev/full"):
            self.assert_fails_cleanly(f"layerplot d.csv {OUTPUTS} --stats /dev/full", "No space left")
            self.assert_fails_cleanly(f"layerplot d.csv {OUTPUTS} --describe > /dev/full", "No space left")
            self.assert_fails_cleanly(f"layerplot d.csv {OUTPUTS} --columns > /dev/full", "No space left")

    def test_a_read_only_folder(self):
        self.shell("mkdir -m 555 locked")
        # Root may write anywhere, unless it gives up that power.
        powerless = "setpriv --bounding-set=-dac_override " if os.geteuid() == 0 else ""
        if self.shell(f"{powerless}sh -c '! touch locked/f'", None).returncode:
            self.skipTest("no folder can be made read-only")
        self.assert_fails_cleanly(f"{powerless}layerplot d.csv {OUTPUTS} -o locked/f.pdf", "Permission denied")

    def test_damaged_gzip(self):
        whole = gzip.compress(self.read("d.csv"))
        for content, cause in [(whole[:-6], "truncated"), (whole[:-8] + b"12345678", "damaged")]:
            self.write("e.gz", content)
            self.assert_fails_cleanly(f"layerplot e.gz {OUTPUTS}", cause)

    @needs_address_limit
    def test_endless_input(self):
        self.write("bomb.gz", gzip.compress(b"layer,v\n") + gzip.compress(b"0,1\n" * 2**22) * 200)
        self.assert_fails_cleanly(f"ulimit -v 600000; layerplot bomb.gz {OUTPUTS}", "expands")
        for source, cause in {"cat bomb.gz": "limit", "cat /dev/zero": "NUL", "echo a,b; echo 1,2; yes ''": "limit", "yes | tr -d '\\n'": "limit",
                              "echo a,b; echo '\"'; yes aaaaaaaaaaaaaaa": "limit", "echo '{\"a\": ['; yes 1,": "limit",
                              "echo layer,v; seq -f '%.1f,0' 1e12": "out of memory"}.items():
            with self.subTest(source):
                limit = 250000 if cause == "out of memory" else 600000
                self.assert_fails_cleanly(f"({source}) 2>&- | (ulimit -v {limit}; layerplot - {OUTPUTS})", cause)

    @needs_address_limit
    def test_the_font_libraries_never_crash_for_want_of_memory(self):
        # The kernel kills a static program that the limit has no room for, before it starts.
        lowest = 3000 + PORTABLE * (BUILD / "layerplot").stat().st_size // 1024
        for flag in "vd":
            statuses = self.shell(f"for limit in $(seq {lowest} 2500 130000); do (ulimit -{flag} $limit; layerplot d.csv -qo f.png --dpi 30) || echo $?; done")
            self.assertLessEqual(set(statuses.stdout.split()), {"1", "127"})  # 127: the loader itself ran out

    def test_an_unknown_pango_backend_changes_nothing(self):
        self.shell("layerplot d.csv -o a.pdf; PANGOCAIRO_BACKEND=unknown layerplot d.csv -o b.pdf; cmp a.pdf b.pdf")

    def test_exactly_the_most_columns_are_read(self):
        names = [f"c{i}" for i in range(200000)]
        self.write("wide.csv", ",".join(names) + "\n" + ",".join(["1"] * 200000) + "\n")
        self.write("wide.json", [dict.fromkeys(names, 1)] * 2)
        for inputs in ["wide.csv", "wide.json", "wide.csv wide.json"]:
            self.assertEqual(self.stats(f"{inputs} -x c0 -y c199999 --series none", "y"), "1")
        self.write("wide.json", [dict.fromkeys([*names, "more"], 1)] * 2)
        self.refused("wide.json --select '*'", 1, "limit of 200000")

    def test_limits_are_named(self):
        self.write("many.csv", "p,layer,v\n" + "".join(f"p{i},0,1\n" for i in range(1001)))
        self.write("wide.csv", ",".join(f"c{i}" for i in range(200001)) + "\n" + "1," * 200000 + "1\n")
        self.write("deep.json", "[" * 101)
        self.write("huge.csv", "layer,v\n0,1e301\n")
        for arguments, status, limit in [
            ("many.csv --panel p", 1, 256), ("many.csv --series p", 1, 1000), ("many.csv -o '{p}.svg'", 1, 1000), ("wide.csv", 1, 200000),
            ("deep.json", 1, 100), ("huge.csv", 1, "1e+300"), (f"d.csv --title {'x' * 2001}", 1, 2000), ("d.csv --xticks 0:1:1e-9", 2, 1000),
            ("d.csv --resamples 1000001", 2, 1000000), ("d.csv --width 201", 2, 200), ("d.csv -o big.png --dpi 9999", 2, 32000),
        ]:
            self.refused(arguments, status, f"limit of {limit}")


class Memory(Case):
    def peak_megabytes(self, *arguments):
        # A small parent, since a child starts out with its parent's peak.
        script = ("import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
                  "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)")
        command = [sys.executable, "-c", script, BUILD / "layerplot", "-q", *arguments]
        return int(subprocess.run(command, cwd=self.folder, capture_output=True, check=True).stdout) / 1000

    @unittest.skipIf(SANITIZED or os.uname().sysname != "Linux", "memory is counted otherwise here")
    def test_a_page_is_given_back_once_it_is_drawn(self):
        self.write("d.csv", "run,model,layer,seed,acc\n" + "".join(
            f"{run},{model},{layer},{seed},{(run + layer * seed) % 17}\n" for run in range(300) for model in "abc" for layer in range(32) for seed in range(2)))
        few, many = (self.peak_megabytes("d.csv", "--where", f"run<{count}", "-o", "{run}.pdf") for count in (20, 300))
        self.assertLess(many - few, 280 * 0.1)
