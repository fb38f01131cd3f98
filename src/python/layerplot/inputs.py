"""Data in memory, as the bytes that its own library would save. The program reads those."""
from __future__ import annotations

import io
import json
import os
import zipfile
from collections.abc import Mapping
from importlib import import_module
from typing import Any

# From here on, formatting a frame's numbers as text would take longer than drawing them.
MANY_ROWS = 100_000
# In an array, every label takes four bytes for each character of the longest.
LONGEST_LABEL = 64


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


def _as_npz(frame: Any) -> bytes | None:
    """None if a label is too long."""
    numpy = import_module("numpy")
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, column in frame.items():
            if not (isinstance(column.dtype, numpy.dtype) and column.dtype.kind in "fiu"):
                codes, values = column.factorize()
                labels = [*map(str, values), ""]  # the code of a missing value is -1
                if max(map(len, labels)) > LONGEST_LABEL:
                    return None
                column = numpy.array(labels)[codes]
            archive.writestr(f"{name}.npy", _as_npy(column))
    return file.getvalue()


def _with_lists_as_json(column: Any) -> Any:
    """An array in a cell would print without commas, and a long one with "..." for its middle."""
    kinds = set(map(type, column)) if column.dtype == object else set()
    lists = tuple(kind for kind in kinds if kind is list or hasattr(kind, "__array__") and hasattr(kind, "__len__"))
    return column.map(lambda cell: _as_json(cell).decode() if isinstance(cell, lists) else cell) if lists else column


def _from_pandas(data: Any) -> bytes:
    frame = data.to_frame() if data.ndim == 1 else data
    if data.ndim == 1 and data.name is None:
        frame.columns = ["value"]
    frame = frame.apply(_with_lists_as_json)
    counts_rows = frame.index.name is None and type(frame.index).__name__ == "RangeIndex"
    is_big_and_plain = len(frame) >= MANY_ROWS and counts_rows and frame.columns.is_unique and frame.columns.nlevels == 1
    return (is_big_and_plain and _as_npz(frame)) or bytes(frame.to_csv(index=not counts_rows), "utf-8")


def _from_polars(frame: Any) -> bytes:
    is_nested = any(kind.is_nested() for kind in frame.dtypes)
    return bytes(frame.write_ndjson() if is_nested else frame.write_csv(), "utf-8")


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
