"""Data in memory, as the bytes that its own library would save. The program reads those."""
from __future__ import annotations

import io
import json
import os
import zipfile
from collections.abc import Iterable, Mapping, Sized
from importlib import import_module
from typing import Any

# From here on, formatting a frame's numbers as text would take longer than drawing them.
MANY_ROWS = 100_000
# In an array, every label takes four bytes for each character of the longest.
LONGEST_LABEL = 64

_PIPED = {"input": "-"}
# Left to guess, the program could take the label "0,10" for a number with a decimal comma.
_PIPED_CSV = {**_PIPED, "delimiter": ",", "decimal": "."}


def _key(key: Any) -> str:
    """NumPy 2 prints a number inside a tuple as np.int64(0), and a 32-bit 0.1 is still 0.1."""
    if isinstance(key, tuple):
        return f"({', '.join(repr(str(item)) if isinstance(item, str) else _key(item) for item in key)})"
    return str(key)


def _is_series(value: Any) -> bool:
    return hasattr(value, "iloc") and value.ndim == 1


def _counts_rows(index: Any) -> bool:
    return bool(index.names == [None] and index.equals(import_module("pandas").RangeIndex(len(index))))


def _has_labels(value: Any) -> bool:
    return _is_series(value) and not _counts_rows(value.index)


def _index_as_lists(index: Any) -> dict[object, object]:
    return {"index" if name is None else name: index.get_level_values(level).tolist() for level, name in enumerate(index.names)}


def _labelled(series: Any) -> object:
    """By its labels, as a dict of layers is; or beside them, if they have a name or repeat."""
    if series.index.is_unique and not any(series.index.names):
        return dict(zip(series.index, series.tolist()))
    return {**_index_as_lists(series.index), "value" if series.name in [None, *series.index.names] else series.name: series.tolist()}


def _lined_up(members: Mapping[Any, Any]) -> Mapping[Any, Any]:
    """Series on one index are columns, if that has a name or lists of its length stand beside them."""
    indexes = [item.index for item in members.values() if _has_labels(item)]
    if not indexes or not all(index.equals(indexes[0]) for index in indexes):
        return members
    lists = [item for item in members.values() if isinstance(item, Sized) and not isinstance(item, (str, Mapping)) and not _has_labels(item)]
    if not any(indexes[0].names) and not any(getattr(item, "ndim", 1) == 1 and len(item) == len(indexes[0]) for item in lists):
        return members
    return {**_index_as_lists(indexes[0]), **{key: item.tolist() if _is_series(item) else item for key, item in members.items()}}


def _plain(value: Any) -> Any:
    """NumPy's and other libraries' values, as Python's own."""
    if hasattr(value, "columns"):
        raise TypeError("cannot draw frames inside a list or a dict: concat them first")
    if _has_labels(value):
        return _with_text_keys(_labelled(value))
    if hasattr(value, "tolist"):
        return value.tolist()
    return _with_text_keys(list(value)) if isinstance(value, Iterable) else str(value)


def _with_text_keys(value: object) -> object:
    if isinstance(value, Mapping):
        return {_key(key): _with_text_keys(item) for key, item in _lined_up(value).items()}
    if isinstance(value, (list, tuple)) and any(issubclass(kind, (Mapping, list, tuple)) for kind in set(map(type, value))):
        return [_with_text_keys(item) for item in value]
    return value


def _as_json(data: object) -> bytes:
    return json.dumps(_with_text_keys(data), default=_plain).encode()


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
    """None unless the frame has just named columns, of numbers and short labels."""
    numpy = import_module("numpy")
    if not _counts_rows(frame.index) or not frame.columns.is_unique or frame.columns.inferred_type != "string":
        return None
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, column in frame.items():
            if not (isinstance(column.dtype, numpy.dtype) and column.dtype.kind in "fiu"):
                codes, values = column.factorize()
                labels = [*values.astype(str), ""]  # the code of a missing value is -1
                if max(map(len, labels)) > LONGEST_LABEL:
                    return None
                column = numpy.array(labels)[codes]
            archive.writestr(f"{name}.npy", _as_npy(column))
    return file.getvalue()


def _with_lists_as_json(column: Any) -> Any:
    """An array in a cell would print without commas, and a long one with "..." for its middle."""
    kinds = set(map(type, column)) if column.dtype == object else set()
    lists = tuple(kind for kind in kinds if issubclass(kind, Iterable) and not issubclass(kind, (str, bytes, tuple)))
    if tuple in kinds:
        column = column.map(lambda cell: _key(cell) if isinstance(cell, tuple) else cell)
    return column.map(lambda cell: _as_json(cell).decode() if isinstance(cell, lists) else cell) if lists else column


def _orders(frame: Any) -> dict[object, list[object]]:
    """The values of each ordered categorical, in the index or not."""
    keys = [*map(frame.index.get_level_values, range(frame.index.nlevels)), *(column for _, column in frame.items())]
    return {key.name: list(key.array.remove_unused_categories().categories)
            for key in keys if isinstance(key.name, str) and getattr(key.dtype, "ordered", False)}


def _from_pandas(data: Any) -> tuple[dict[str, object], bytes]:
    frame = data.to_frame("value" if data.name is None else data.name) if data.ndim == 1 else data
    frame = frame.apply(_with_lists_as_json)
    names = frame.index.names
    if len(names) > 1 and names[-1] is None and frame.index.levels[-1].dtype.kind == "i" and "index" not in frame:
        # The row numbers that concat and groupby leave. The program knows them by this name.
        frame = frame.rename_axis([*names[:-1], "index"])
    arrays = _as_npz(frame) if len(frame) >= MANY_ROWS else None
    return {**(_PIPED if arrays else _PIPED_CSV), "order": _orders(frame)}, arrays or bytes(frame.to_csv(), "utf-8")


def _from_polars(frame: Any) -> tuple[Mapping[str, object], bytes]:
    """An Enum sorts in the order of its categories."""
    orders = {name: frame[name].drop_nulls().unique().sort().to_list() for name, kind in frame.schema.items() if type(kind).__name__ == "Enum"}
    if any(kind.is_nested() for kind in frame.dtypes):
        return {**_PIPED, "order": orders}, bytes(frame.write_ndjson(), "utf-8")
    return {**_PIPED_CSV, "order": orders}, bytes(frame.write_csv(), "utf-8")


def hand_over(data: object) -> tuple[Mapping[str, object], bytes]:
    """The options that read the data, and the bytes for standard input."""
    items = data if isinstance(data, (list, tuple)) else [] if data is None else [data]
    if all(isinstance(item, (str, os.PathLike)) for item in items):
        return {"input": list(items)}, b""
    if hasattr(data, "iloc"):
        return _from_pandas(data)
    if isinstance(data, Mapping) and data and all(_is_series(item) and not isinstance(key, tuple) for key, item in data.items()):
        return _from_pandas(import_module("pandas").DataFrame(data))  # which lines up their indexes
    if hasattr(data, "write_ndjson"):
        return _from_polars(data)
    if isinstance(data, (Mapping, list, tuple)):
        return _PIPED, _as_json(data)
    if hasattr(data, "__array__"):
        return _PIPED, _as_npy(data)
    raise TypeError(f"cannot draw a {type(data).__name__}: give a path, a pandas or polars frame, a dict of lists or a NumPy array")
