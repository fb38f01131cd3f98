"""Times layerplot beside whichever peers are installed: bench.py BUILD_FOLDER"""
import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = Path(sys.argv[1]).resolve()
WORK = BUILD / "bench"
GROUPS = 512
SUMMARY_SQL = """
COPY (SELECT model, anchor || ' (' || dataset || ')', layer, avg(delta_p) AS y,
             y - 1.96 * stddev(delta_p) / sqrt(count(*)), y + 1.96 * stddev(delta_p) / sqrt(count(*))
      FROM read_csv('{}') GROUP BY model, dataset, anchor, layer ORDER BY model, dataset, anchor DESC, layer)
TO 'duck.csv' (HEADER false)"""


def table(form, samples):
    path = WORK / f"{form}-{samples * GROUPS}.{'jsonl' if form == 'jsonl' else 'csv'}"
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


def measure(command, runs):
    """The median of `runs` in seconds, and the peak memory in MB of one run before them."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {shlex.join(command)}")
    subprocess.run(["hyperfine", "-N", "--runs", str(runs), "--export-json", "times.json", shlex.join(command)],
                   check=True, capture_output=True)
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return json.loads(Path("times.json").read_text())["results"][0]["median"], peak_bytes / 1e6


def shown(seconds, megabytes):
    return f"{seconds * 1000:.0f} ms, {megabytes:.0f} MB" if seconds < 1 else f"{seconds:.2f} s, {megabytes:.0f} MB"


def report(work, command, runs, peer_name="", peer=None, peer_runs=None):
    own = measure(command, runs)
    other = measure(peer, peer_runs or runs) if peer else None
    peer_cell = f"{peer_name}: {shown(*other) if other else 'skipped'}" if peer_name else ""
    size = os.path.getsize(command[1]) / 1e6
    print(f"| {work} | {size:.1f} MB | {shown(*own)} | {peer_cell} | {f'{other[0] / own[0]:.1f}×' if other else ''} |", flush=True)


def main():
    if not shutil.which("hyperfine"):
        sys.exit("make bench needs hyperfine")
    WORK.mkdir(parents=True, exist_ok=True)
    os.chdir(WORK)
    small, medium, large = table("csv", 20), table("csv", 1000), table("csv", 10000)
    summary = finished_summary(small)
    print("| Work | Input | layerplot | Peer | Ratio |\n|---|---|---|---|---|")
    report("10,240 rows to PDF", layerplot(small), 40, "gnuplot", gnuplot(summary, "peer.pdf"))
    report("10,240 rows to PNG", layerplot(small, "fig.png"), 30, "gnuplot", gnuplot(summary, "peer.png"))
    report("5.12 million rows to PDF", layerplot(large), 10, "DuckDB and gnuplot", duckdb(large))
    report("512,000 rows, `--band boot`", layerplot(medium, "fig.pdf", "--band", "boot"), 10, "seaborn", seaborn(medium), 2)
    report("5.12 million rows as boxes", layerplot(large, "fig.pdf", "--kind", "box", "-x", "dataset", "--pool", "layer"), 5)
    report("1.02 million rows as a scatter", layerplot(table("cloud", 2000), "fig.pdf", "--kind", "scatter"), 5)
    report("5.12 million rows as one AUROC", layerplot(table("cloud", 10000), "fig.pdf", "-y", "pc1", "--estimator", "auroc", "--positive", "label=1"), 5)
    report("5.12 million rows, every field quoted", layerplot(table("quoted", 10000)), 3)
    report("1.02 million JSON Lines records", layerplot(table("jsonl", 2000)), 3)
    report("51.2 million rows to PDF", layerplot(table("csv", 100000)), 3)


main()
