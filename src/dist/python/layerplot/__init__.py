"""Draws per-layer results with the layerplot program.

    import layerplot
    layerplot.plot(frame, x="layer", output="fig.pdf")
"""
from __future__ import annotations

from typing import TYPE_CHECKING

from .drawing import draw
from .figure import Figure
from .options import Options
from .program import DataError, LayerplotError, LayerplotWarning, UsageError

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["plot", "overview", "Figure", "Options", "LayerplotError", "DataError", "UsageError", "LayerplotWarning"]


def plot(data: object = None, **options: Unpack[Options]) -> Figure:
    """Draws a path, a list of paths, a frame, an Arrow table, a dataset, an array or a tensor, or dicts and lists of values.

    The keywords are the program's options, with _ for -. The figure is saved if `output` names a
    file, and a notebook shows the result. Raises UsageError or DataError, and warns with
    LayerplotWarning.
    """
    figure = draw(data, options)
    print(figure.text, end="")
    return figure


def overview(data: object = None, **options: Unpack[Options]) -> Figure:
    """Draws up to 12 numbered figures of the data on one page. `plot(data, pick=3)` then draws the third alone."""
    return draw(data, {"overview": True, **options})
