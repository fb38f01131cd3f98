"""Draws per-layer results with the layerplot program.

    import layerplot
    layerplot.plot(frame, x="layer", output="fig.pdf")
"""
from __future__ import annotations

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from .arguments import option_words
from .figure import Figure, read_stats
from .inputs import hand_over
from .options import Options
from .program import DataError, LayerplotError, LayerplotWarning, UsageError, relay, run

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["plot", "Figure", "Options", "LayerplotError", "DataError", "UsageError", "LayerplotWarning"]

# The options that a run for the preview alone leaves out.
_FOR_THE_USERS_FILES = ("--output=", "--stats=", "--numbers=", "--bold=", "--depfile=", "--dump-spec=", "--editable-text=")


def plot(data: object = None, **options: Unpack[Options]) -> Figure:
    """Draws a path, a list of paths, a pandas or polars frame, a dict of lists or a NumPy array.

    The keywords are the program's options, with _ for -. The figure is saved if `output` names a
    file, and a notebook shows the result. Raises UsageError or DataError, and warns with
    LayerplotWarning.
    """
    reading, piped = hand_over(data)
    words = option_words(reading) + option_words(options)
    if any(options.get(key) for key in ("columns", "suggest", "help", "version", "licenses")):
        return Figure([], None, relay(run(words, piped)))
    with TemporaryDirectory(prefix="layerplot-") as name:
        folder = Path(name)
        if options.get("overview"):
            text = relay(run(words + [f"--output={folder}/preview.png"], piped))
            return Figure([], (folder / "preview.png").read_bytes(), text)
        # Every output must split by the same columns: figs/{model}.pdf takes a preview per model.
        output = next((word for word in words if word.startswith("--output=")), "")
        splits = "".join(re.findall(r"\{\{|\}\}|\{[^{}]*\}", output))
        ours = [f"--output={folder}/preview{splits}.png", f"--stats={folder}/stats.csv"]
        if any(options.get(key) for key in ("spec", "stats", "depfile", "dump_spec")):
            # Our two files would replace those that were asked for, or be named in them.
            text = relay(run([f"--dump-spec={folder}/spec.json"] + words, piped),
                         run([word for word in words if not word.startswith(_FOR_THE_USERS_FILES)] + ours, piped))
        else:
            text = relay(run(words + ours, piped))
        return Figure(read_stats(folder / "stats.csv"), min(folder.glob("preview*.png")).read_bytes(), text)
