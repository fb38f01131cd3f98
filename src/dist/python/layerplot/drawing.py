"""Runs the program for the user's files, and for the files that a Figure is read from."""
from __future__ import annotations

import re
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from .arguments import option_words
from .figure import Figure, read_stats
from .inputs import hand_over
from .program import Said, UsageError, relay, run

# The options that a run for the preview alone leaves out.
_FOR_THE_USERS_FILES = ("--output=", "--stats=", "--numbers=", "--depfile=", "--dump-spec=", "--editable-text=")


def _are_tables(outputs: list[str], options: Mapping[str, object]) -> bool:
    """A name's ending comes before `format`, which alone decides if there is no output."""
    endings = [Path(output).suffix[1:].lower() for output in outputs or [""]]
    return all((ending if ending in ("pdf", "svg", "png", "tex", "md") else options.get("format")) in ("tex", "md") for ending in endings)


def _run_with_preview(words: list[str], piped: bytes, preview: str, ours: list[str], quiet: bool) -> Said:
    try:
        return run([*words, *ours, f"{preview}.png"], piped)
    except UsageError as error:
        if "pixels are over the limit" not in str(error):
            raise
    # A PDF has no such limit. A PNG that the user asked for fails again.
    said = run([*words, *ours, f"{preview}.pdf"], piped)
    return said if quiet else Said([*said.messages, "note: the page is too large for a PNG, so there is no picture to show\nhint: lower --dpi"], said.printed)


def _runs(words: list[str], piped: bytes, options: Mapping[str, object], folder: Path) -> list[Said]:
    outputs = [word.partition("=")[2] for word in words if word.startswith("--output=")]
    # Every output must split by the same columns: figs/{model}.pdf takes a preview per model.
    preview = f"--output={folder}/preview" + "".join(re.findall(r"\{\{|\}\}|\{[^{}]*\}", "".join(outputs[:1])))
    ours = [] if options.get("overview") else [f"--stats={folder}/stats.csv"]
    is_table = _are_tables(outputs, options)
    first = []
    if not options.get("overview") and any(options.get(key) for key in ("spec", "stats", "depfile", "dump_spec")):
        # Our files would replace those that were asked for, or be named in them.
        first = [run([f"--dump-spec={folder}/spec.json", *words], piped)]
        words = [word for word in words if not word.startswith(_FOR_THE_USERS_FILES) and (is_table or not word.startswith("--bold="))]
    return [*first, _run_with_preview(words, piped, preview, ours + [f"{preview}.md"] * is_table, bool(options.get("quiet")))]


def draw(data: object, options: Mapping[str, object]) -> Figure:
    reading, piped = hand_over(data, options)
    if piped and sys.platform == "linux" and any(options.get(key) for key in ("overview", "pick", "suggest")):
        # These read a document again for each of its tables. Only Linux opens this name anew, at the start.
        reading = {**reading, "input": "/dev/stdin"}
    words = option_words(reading) + option_words(options)
    if any(options.get(key) for key in ("columns", "suggest", "help", "version", "licenses")):
        return Figure([], None, relay(run(words, piped)))
    with TemporaryDirectory(prefix="layerplot-") as name:
        folder = Path(name)
        text = relay(*_runs(words, piped, options, folder))
        png, table = (min(folder.glob(f"preview*.{ending}"), default=None) for ending in ("png", "md"))
        stats = [] if options.get("overview") else read_stats(folder / "stats.csv")
        return Figure(stats, png.read_bytes() if png else None, text, table.read_text("utf-8") if table else None)
