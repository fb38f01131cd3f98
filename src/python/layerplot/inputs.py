"""Data in memory, as the bytes that its own library would save. The program reads those."""
from __future__ import annotations

import io
import json
import os
from collections.abc import Mapping
from importlib import import_module
from typing import Any

# From here on, formatting a frame's numbers as text would take longer than drawing them.
MANY_ROWS = 100_000


def _plain(value: Any) -> Any:
    """NumPy's and other libraries' values, as Python's own."""
    for method in ("tolist", "to_list"):
        if hasattr(value, method):
            return getattr(value, method)()
    return list(value) if isinstance(value, range) else str(value)


def _as_json(data: object) -> bytes:
    return json.dumps(data, default=_plain).encode()


def _as_npy(data: object) -> bytes:
    numpy = import_module("numpy")
    array = numpy.asanyarray(data)
    if array.dtype.names:
        return _as_json({name: array[name] for name in array.dtype.names})
    if numpy.ma.is_masked(array):
        array = array.astype(float).filled(numpy.nan)
    file = io.BytesIO()
    numpy.save(file, numpy.asarray(array), allow_pickle=False)
    return file.getvalue()


def _from_pandas(data: Any) -> bytes:
    frame = data.to_frame() if data.ndim == 1 else data
    if data.ndim == 1 and data.name is None:
        frame.columns = ["value"]
    # An array in a cell would print without commas, and a long one with "..." for its middle.
    frame = frame.apply(lambda column: column.map(_cell) if column.dtype == object else column)
    counts_rows = frame.index.name is None and type(frame.index).__name__ == "RangeIndex"
    text: str = frame.to_csv(index=not counts_rows)
    return text.encode()


def _cell(value: Any) -> Any:
    return value if isinstance(value, str) or not hasattr(value, "__len__") else _as_json(value).decode()


def _from_polars(frame: Any) -> bytes:
    is_nested = any(kind.is_nested() for kind in frame.dtypes)
    text: str = frame.write_ndjson() if is_nested else frame.write_csv()
    return text.encode()


def hand_over(data: object) -> tuple[list[str], bytes]:
    """The paths to read, and the bytes for standard input."""
    items = data if isinstance(data, (list, tuple)) else [] if data is None else [data]
    if all(isinstance(item, (str, os.PathLike)) for item in items):
        return [os.fspath(item) for item in items], b""
    if hasattr(data, "to_csv") and hasattr(data, "iloc"):
        return ["-"], _from_pandas(data)
    if hasattr(data, "write_ndjson"):
        return ["-"], _from_polars(data)
    if isinstance(data, (Mapping, list, tuple)):
        return ["-"], _as_json(dict(data) if isinstance(data, Mapping) else data)
    if hasattr(data, "__array__"):
        return ["-"], _as_npy(data)
    raise TypeError(f"cannot draw a {type(data).__name__}: give a path, a pandas or polars frame, a dict of lists or a NumPy array")
