"""What plot and overview return."""
from __future__ import annotations

import base64
import csv
import itertools
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# As the program writes numbers, so not 007 or 3.10.
_NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d*[1-9])?(e[-+]?\d+)?|-?inf|")
_SCREEN_DPI = 130


def _values(column: str, texts: list[str]) -> list[Any]:
    if column in ("panel", "series") or not all(map(_NUMBER.fullmatch, texts)):
        # The CSV guards a label such as "=x" from spreadsheets with a quote.
        return [re.sub(r"^'(?=[=+\-@\t\r])", "", text) for text in texts]
    return [None if not text else int(text) if column in ("x", "n") and text.lstrip("-").isdigit() else float(text) for text in texts]


def _rows(header: list[str], lines: list[list[str]]) -> list[dict[str, Any]]:
    columns = [_values(column, [line[i] for line in lines]) for i, column in enumerate(header)]
    return [dict(zip(header, cells)) for cells in zip(*columns)]


def read_stats(path: Path) -> list[dict[str, Any]]:
    """Each part of a figure has its own header, after an empty line."""
    with path.open(encoding="utf-8", newline="") as file:
        parts = [list(lines) for has_cells, lines in itertools.groupby(csv.reader(file), bool) if has_cells]
    return [row for header, *lines in parts for row in _rows(header, lines)]


@dataclass(frozen=True, repr=False)
class Figure:
    stats: list[dict[str, Any]]
    """The drawn numbers: a dict for each row of --stats."""
    png: bytes | None
    """The picture, or the first by name if `output` has one per value. None for `columns`, `suggest` and a page too large for a PNG."""
    text: str
    """What `describe`, `columns` or `suggest` printed, or the overview's commands."""
    table: str | None = None
    """The table as Markdown, if only tables were asked for. A notebook shows it in place of the picture."""

    def __repr__(self) -> str:
        return f"<layerplot.Figure of {len(self.stats)} points>"

    def _repr_png_(self) -> bytes | None:
        return None if self.table else self.png

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, str], dict[str, dict[str, int]]] | None:
        """The picture has a width, or a notebook would show a pixel of print as a pixel of screen."""
        if self.table:
            return {"text/markdown": self.table}, {}
        if self.png is None:
            return None
        pixels, per_metre = (int.from_bytes(self.png[self.png.index(chunk) + 4:][:4], "big") for chunk in (b"IHDR", b"pHYs"))
        width = round(pixels / (per_metre * 0.0254) * _SCREEN_DPI)
        return {"image/png": base64.b64encode(self.png).decode()}, {"image/png": {"width": width}}
