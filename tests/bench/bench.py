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
POINT = "model, dataset, anchor, layer"
MEANS = f"SELECT avg(delta_p), stddev(delta_p) FROM {{}} GROUP BY {POINT}"
QUARTILES = f"SELECT quantile_cont(delta_p, [0.25, 0.5, 0.75]) FROM {{}} GROUP BY {POINT}"
MEANS_OF_UNITS = MEANS.format(f"(SELECT {POINT}, avg(delta_p) AS delta_p FROM {{}} GROUP BY {POINT}, sample)")
MEANS_OF_LISTS = MEANS.format("(SELECT model, dataset, anchor, unnest(delta_p_by_layer) AS delta_p, "
                              "generate_subscripts(delta_p_by_layer, 1) AS layer FROM {})")
MIN_K = "SELECT quantile_cont(-list_avg(list_sort(logprobs)[1:len(logprobs) // 5]), [0.25, 0.5, 0.75]) FROM {} GROUP BY label"


def made(name, script):
    """The name of what a script writes as `partial`, which is run only once."""
    if not Path(name).exists():
        subprocess.run(f"rm -rf partial && {script}", shell=True, check=True)
        Path("partial").rename(name)
    return name


def table(form, samples, extension="csv"):
    return made(f"{form}-{samples}.{extension}", f"../bench-table {form} {samples} > partial")


def shards(data):
    made("shards", f"""mkdir partial && awk 'NR == 1 {{ head = $0; next }}
        (NR - 2) % 5120 == 0 {{ close(name); name = "partial/" ++count ".csv"; print head > name }} {{ print > name }}' {data}""")
    return "shards/*.csv"


def layerplot(data, output="fig.pdf", options="", program=BUILD / "layerplot"):
    return f"{shlex.quote(str(program))} {data} -o {output} -q {options}"


def gnuplot(summary, output):
    return shutil.which("gnuplot") and shlex.join(["gnuplot", "-c", str(HERE / "figure.gp"), summary, output])


def duckdb(query, data):
    return shutil.which("duckdb") and shlex.join(["duckdb", "-c", query.format(data)])


def finished_summary(data):
    """What gnuplot draws from: layerplot's numbers without the header and n."""
    lines = subprocess.run([BUILD / "layerplot", data, "-q", "--stats", "-"], capture_output=True, text=True, check=True)
    rows = [line.split(",") for line in lines.stdout.splitlines()[1:]]
    Path("summary.csv").write_text("".join(",".join(row[:3] + row[4:]) + "\n" for row in rows))
    return "summary.csv"


def run_once(command):
    """Seconds on the clock and on the processors, and the peak memory in MB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, shell=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def measure(commands, runs):
    """The medians for each, after one run to warm up. They take turns, so that a busy spell slows all alike."""
    rounds = [[run_once(command) for command in commands] for _ in range(runs + 1)][1:]
    return [[statistics.median(values) for values in zip(*results)] for results in zip(*rounds)]


def duration(seconds):
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.2f} s"


def report(work, data, command, runs, peer_name, peer):
    own, *others = measure([command, peer] if peer else [command], runs)
    peer_cell, ratio = f"{peer_name}: skipped", ""
    for seconds, _, megabytes in others:
        peer_cell, ratio = f"{peer_name}: {duration(seconds)}, {megabytes:.0f} MB", f"{seconds / own[0]:.1f}×"
    size = sum(path.stat().st_size for path in WORK.glob(data)) / 1e6
    print(f"| {work} | {size:.1f} MB | {duration(own[0])}, {own[2]:.0f} MB | {duration(own[1])} | {peer_cell} | {ratio} |", flush=True)


def time_small_figures():
    small = table("csv", 20)
    summary = finished_summary(small)
    for program, work in [(BUILD / "layerplot", "10,240 rows to {}"), (PORTABLE, "The same {}, by the portable file")]:
        for extension in ["pdf", "png"] if program.exists() else []:
            report(work.format(extension.upper()), small, layerplot(small, f"fig.{extension}", "--width 6.3in --height 2.8in", program), 30,
                   "gnuplot", gnuplot(summary, f"peer.{extension}"))


def time_large_inputs():
    plain, dump = table("csv", 10000), table("dump", 2000)
    for work, data, options, query in [
            ("5.12 million rows", plain, "", MEANS),
            ("The same, every field quoted", table("quoted", 10000), "", MEANS),
            ("The same, shuffled", table("shuffled", 10000), "", MEANS),
            ("The same, with `--unit sample`", plain, "--unit sample", MEANS_OF_UNITS),
            ("The same, gzipped", made("plain.csv.gz", f"gzip -1 < {plain} > partial"), "", MEANS),
            ("The same, in 1,000 files", shards(plain), "-x layer -y delta_p --series anchor,dataset --panel model --pool file", MEANS),
            ("The same, as JSON Lines with a list of 32 layers in each", table("lists", 10000, "jsonl"), "", MEANS_OF_LISTS),
            ("51.2 million rows", table("csv", 100000), "", MEANS),
            ("2.05 million JSON Lines records", table("records", 4000, "jsonl"), "", MEANS),
            ("The same, where one in seven has an extra key", table("uneven", 4000, "jsonl"), "", MEANS),
            ("1.02 million rows with a recurring prompt and 12 unused metrics", dump, "", MEANS),
            ("The same, as boxes", dump, "--kind box -x layer -y delta_p --series anchor --row dataset --col model", QUARTILES),
            ("The same, where no two prompts are alike", table("unique", 2000), "", MEANS),
            ("200 rows of 10,000 columns, two of them used", table("wide", 200), "-x step -y loss", "SELECT step, loss FROM {}"),
            ("`--mink 20` on 10,000 lists of 500 tokens", table("tokens", 10000, "jsonl"), "--mink 20 -y logprobs -x label", MIN_K)]:
        report(work, data, layerplot(data, options=options), 5, "DuckDB", duckdb(query, f"'{data}'"))
    peer = duckdb(MEANS, "read_csv('/dev/stdin')")
    report("5.12 million rows through a pipe", plain, f"cat {plain} | {layerplot('-')}", 5, "DuckDB", peer and f"cat {plain} | {peer}")


WORK.mkdir(parents=True, exist_ok=True)
os.chdir(WORK)
print("| Work | Input | layerplot | Processor time | Peer | Ratio |\n|---|---|---|---|---|---|")
time_small_figures()
time_large_inputs()
