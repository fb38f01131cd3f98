"""Times layerplot beside whichever peers are installed: bench.py BUILD_FOLDER"""
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = Path(sys.argv[1]).resolve()
WORK = BUILD / "bench"
PORTABLE = BUILD / "portable/layerplot"
GROUPS = 512
SUMMARY_SQL = """
COPY (SELECT model, anchor || ' (' || dataset || ')', layer, avg(delta_p) AS y,
             y - 1.96 * stddev(delta_p) / sqrt(count(*)), y + 1.96 * stddev(delta_p) / sqrt(count(*))
      FROM '{}' GROUP BY model, dataset, anchor, layer ORDER BY model, dataset, anchor DESC, layer)
TO 'duck.csv' (HEADER false)"""
MIN_K_SQL = """
SELECT label, quantile_cont(-list_avg(list_sort(logprobs)[1:len(logprobs) // 5]), [0.25, 0.5, 0.75])
FROM '{}' GROUP BY label"""


def table(form, samples):
    rows = samples if form == "tokens" else samples * GROUPS
    path = WORK / f"{form}-{rows}.{'jsonl' if form in ('jsonl', 'tokens') else 'csv'}"
    if not path.exists():
        with open(WORK / "partial", "wb") as file:
            subprocess.run([BUILD / "bench-table", form, str(samples)], stdout=file, check=True)
        (WORK / "partial").rename(path)
    return path.name


def layerplot(data, output="fig.pdf", *options):
    return [str(BUILD / "layerplot"), data, "-o", output, "--width", "6.3in", "--height", "2.8in", "-q", *options]


def gnuplot(summary, output):
    return shutil.which("gnuplot") and ["gnuplot", "-c", str(HERE / "figure.gp"), summary, output]


def duckdb(data):
    drawing = gnuplot("duck.csv", "peer.pdf")
    query = shlex.join(["duckdb", "-c", SUMMARY_SQL.format(data)])
    return shutil.which("duckdb") and drawing and ["sh", "-c", f"{query} && {shlex.join(drawing)}"]


def seaborn(data):
    for python in (sys.executable, "/usr/bin/python3"):
        if shutil.which(python) and subprocess.run([python, "-c", "import seaborn"], capture_output=True).returncode == 0:
            return [python, str(HERE / "figure.py"), data, "peer.pdf"]
    return None


def finished_summary(data):
    """What gnuplot draws from: layerplot's numbers without the header and n."""
    lines = subprocess.run([BUILD / "layerplot", data, "-q", "--stats", "-"], capture_output=True, text=True, check=True)
    rows = [line.split(",") for line in lines.stdout.splitlines()[1:]]
    Path("summary.csv").write_text("".join(",".join(row[:3] + row[4:]) + "\n" for row in rows))
    return "summary.csv"


def run_once(command):
    """Seconds on the clock and on the processors, and the peak memory in MB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {shlex.join(command)}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def measure(commands, runs):
    """The medians for each, after one run to warm up. They take turns, so that a busy spell slows all alike."""
    rounds = [[run_once(command) for command in commands] for _ in range(runs + 1)][1:]
    return [[statistics.median(values) for values in zip(*results)] for results in zip(*rounds)]


def duration(seconds):
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.2f} s"


def report(work, command, runs, peer_name="", peer=None):
    own, *others = measure([command, peer] if peer else [command], runs)
    peer_cell, ratio = peer_name and f"{peer_name}: skipped", ""
    for seconds, _, megabytes in others:
        peer_cell, ratio = f"{peer_name}: {duration(seconds)}, {megabytes:.0f} MB", f"{seconds / own[0]:.1f}×"
    size = os.path.getsize(command[1]) / 1e6
    print(f"| {work} | {size:.1f} MB | {duration(own[0])}, {own[2]:.0f} MB | {duration(own[1])} | {peer_cell} | {ratio} |", flush=True)


def main():
    WORK.mkdir(parents=True, exist_ok=True)
    os.chdir(WORK)
    small, medium, large, tokens = table("csv", 20), table("csv", 1000), table("csv", 10000), table("tokens", 10000)
    summary = finished_summary(small)
    print("| Work | Input | layerplot | Processor time | Peer | Ratio |\n|---|---|---|---|---|---|")
    report("10,240 rows to PDF", layerplot(small), 40, "gnuplot", gnuplot(summary, "peer.pdf"))
    report("10,240 rows to PNG", layerplot(small, "fig.png"), 30, "gnuplot", gnuplot(summary, "peer.png"))
    for name, runs in [("PDF", 40), ("PNG", 30)] if PORTABLE.exists() else []:
        command = [str(PORTABLE), *layerplot(small, f"fig.{name.lower()}")[1:]]
        report(f"The same {name}, by the portable file", command, runs, "gnuplot", gnuplot(summary, f"peer.{name.lower()}"))
    for work, data, runs in [("5.12 million rows", large, 15),
                             ("The same, every field quoted", table("quoted", 10000), 15),
                             ("The same, shuffled", table("shuffled", 10000), 15),
                             ("2.05 million JSON Lines records", table("jsonl", 4000), 15),
                             ("1.02 million rows with a prompt and 12 unused metrics", table("dump", 2000), 15),
                             ("20.5 million rows", table("csv", 40000), 5),
                             ("51.2 million rows", table("csv", 100000), 3)]:
        report(work, layerplot(data), runs, "DuckDB and gnuplot", duckdb(data))
    report("`--mink 20` on 10,000 lists of 500 tokens", layerplot(tokens, "fig.pdf", "--mink", "20", "-y", "logprobs", "-x", "label"), 9,
           "DuckDB alone", shutil.which("duckdb") and ["duckdb", "-c", MIN_K_SQL.format(tokens)])
    report("512,000 rows, `--band boot`", layerplot(medium, "fig.pdf", "--band", "boot"), 3, "seaborn", seaborn(medium))
    pooled = layerplot(table("csv", 2000), "fig.pdf", "--series", "anchor", "--panel", "model", "--pool", "dataset")
    report("1.02 million rows in clusters of four", pooled, 15, "`--unit none`", [*pooled, "--unit", "none"])
    report("5.12 million rows as boxes", layerplot(large, "fig.pdf", "--kind", "box", "-x", "dataset", "--pool", "layer"), 5)
    report("1.02 million rows as a scatter", layerplot(table("cloud", 2000), "fig.pdf", "--kind", "scatter"), 5)
    for estimator in ["auroc", "tpr:5"]:
        command = layerplot(table("cloud", 10000), "fig.pdf", "-y", "pc1", "--estimator", estimator, "--positive", "label=1")
        report(f"5.12 million rows as one `{estimator}`", command, 5)


main()
