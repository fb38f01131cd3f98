"""Data in memory, as the bytes that its own library would save. The program reads those."""
from __future__ import annotations

import io
import json
import os
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any

from .lengths import check_lengths
from .values import arrow_table, counts_rows, is_arrow, is_series, key_text, plain, records, without_tensor

# From here on, formatting a frame's numbers as text would take longer than drawing them.
MANY_ROWS = 100_000
# In an array, every label takes four bytes for each character of the longest.
LONGEST_LABEL = 64

_PIPED = {"input": "-"}
# Left to guess, the program could take the label "0,10" for a number with a decimal comma.
_PIPED_CSV = {**_PIPED, "delimiter": ",", "decimal": "."}


def _as_json(data: object) -> bytes:
    return json.dumps(plain(data)).encode()


def _as_json_lines(rows: Iterable[object]) -> bytes:
    """A message's line is then the row's number."""
    return "".join(f"{json.dumps(row)}\n" for row in rows).encode()


def _as_npy(data: object) -> bytes:
    numpy = import_module("numpy")
    array = numpy.asanyarray(data)
    if array.dtype.names:
        return _as_json({name: array[name] for name in array.dtype.names})
    if array.dtype == object:
        return _as_json(array)
    if array.dtype.isbuiltin == 2:  # a type that JAX adds, such as bfloat16
        array = array.astype("float32")
    if numpy.ma.is_masked(array):
        array = array.astype(float).filled(numpy.nan)
    file = io.BytesIO()
    numpy.save(file, numpy.asarray(array), allow_pickle=False)
    return file.getvalue()


def _as_npz(frame: Any) -> bytes | None:
    """None unless the frame has just named columns, of numbers and short labels."""
    numpy = import_module("numpy")
    if not counts_rows(frame.index) or not frame.columns.is_unique or frame.columns.inferred_type != "string":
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
        column = column.map(lambda cell: key_text(cell) if isinstance(cell, tuple) else cell)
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


def _in_order(column: Any) -> list[object]:
    values = column.unique()
    return [plain(values.dictionary[code]) for code in sorted(plain(values.indices.drop_null()))]


def _from_arrow(table: Any) -> tuple[Mapping[str, object], bytes]:
    """An ordered dictionary is what Parquet makes of an ordered categorical."""
    orders = {name: _in_order(column) for name, column in zip(table.schema.names, table.columns) if getattr(column.type, "ordered", False)}
    return {**_PIPED, "order": orders}, _as_json_lines(records(table))


def _from_splits(splits: Mapping[str, Any]) -> tuple[Mapping[str, object], bytes]:
    """A DatasetDict is one table, with a column for the names of its splits."""
    if not all(map(is_arrow, splits.values())):
        raise TypeError(f"cannot draw a {type(splits).__name__}: load the dataset without streaming")
    column = "dataset_split" if any("split" in split.column_names for split in splits.values()) else "split"
    return _PIPED, _as_json_lines({column: str(name), **row} for name, split in splits.items() for row in plain(split))


def hand_over(data: Any, options: Mapping[str, object]) -> tuple[Mapping[str, object], bytes]:
    """The options that read the data, and the bytes for standard input."""
    items = data if isinstance(data, (list, tuple)) else [] if data is None else [data]
    if all(isinstance(item, (str, os.PathLike)) for item in items):
        return {"input": list(items)}, b""
    data = without_tensor(data)
    if hasattr(data, "iloc"):
        return _from_pandas(data)
    if isinstance(data, Mapping) and data and all(is_series(item) and not isinstance(key, tuple) for key, item in data.items()):
        return _from_pandas(import_module("pandas").DataFrame(data))  # which lines up their indexes
    if hasattr(data, "write_ndjson"):
        return _from_polars(data)
    if is_arrow(data):
        return _from_arrow(arrow_table(data))
    if isinstance(data, Mapping) and hasattr(data, "with_format"):
        return _from_splits(data)
    if isinstance(data, (Mapping, Sequence)) and not isinstance(data, bytes):
        document = plain(data)
        check_lengths(document, options)
        return _PIPED, json.dumps(document).encode()
    if hasattr(data, "__array__"):
        return _PIPED, _as_npy(data)
    raise TypeError(f"cannot draw a {type(data).__name__}: give a path, a frame, an Arrow table, a dataset, an array, a dict or a list")
