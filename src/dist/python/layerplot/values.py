"""Other libraries' values, as Python's own. They are known by their methods, so none has to be installed."""
from __future__ import annotations

from collections.abc import Iterable, Mapping, Sized
from importlib import import_module
from importlib.util import find_spec
from typing import Any

_SCALARS = {type(None), bool, int, float, str}


def without_tensor(value: Any) -> Any:
    """A torch tensor as NumPy's array or number, or as Python's where there is no NumPy. Anything else stays."""
    if not hasattr(type(value), "requires_grad"):
        return value
    tensor = value.detach().cpu().to_dense()
    if tensor.is_floating_point() and tensor.element_size() < 4:
        tensor = tensor.float()  # NumPy lacks bfloat16
    return tensor.numpy()[()] if find_spec("numpy") else tensor.tolist()


def key_text(key: Any) -> str:
    """NumPy 2 prints a number inside a tuple as np.int64(0), and a 32-bit 0.1 is still 0.1."""
    if isinstance(key, tuple):
        return f"({', '.join(repr(str(item)) if isinstance(item, str) else key_text(item) for item in key)})"
    return str(without_tensor(key))


def is_series(value: Any) -> bool:
    return hasattr(value, "iloc") and value.ndim == 1


def counts_rows(index: Any) -> bool:
    return bool(index.names == [None] and index.equals(import_module("pandas").RangeIndex(len(index))))


def _has_labels(value: Any) -> bool:
    return is_series(value) and not counts_rows(value.index)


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
    return {**_index_as_lists(indexes[0]), **{key: item.tolist() if is_series(item) else item for key, item in members.items()}}


def is_arrow(value: Any) -> bool:
    """A Table, a RecordBatch, or a Hugging Face dataset that is not a stream, which might never end."""
    return hasattr(type(value), "to_pydict") or (hasattr(type(value), "with_format") and isinstance(value, Sized) and not isinstance(value, Mapping))


def arrow_table(value: Any) -> Any:
    """A dataset's own table still has the rows that filter and select left out, and its format would decode images."""
    return value.with_format("arrow")[:] if hasattr(value, "with_format") else value


def records(table: Any) -> list[dict[str, Any]]:
    """The rows of an Arrow table. pandas saves an index without a name as __index_level_0__."""
    names = table.schema.names
    repeated = [name for name in names if names.count(name) > 1]
    if repeated:
        raise TypeError(f"cannot draw a table with two columns called '{repeated[0]}': rename one")
    names = ["index" if name == "__index_level_0__" and "index" not in names else name for name in names]
    return [dict(zip(names, row)) for row in zip(*map(plain, table.columns))]


def plain(value: Any) -> Any:
    """Dicts with text for keys, lists and scalars, which JSON can hold."""
    value = without_tensor(value)
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, (list, tuple)):
        return value if set(map(type, value)) <= _SCALARS else [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key_text(key): plain(item) for key, item in _lined_up(value).items()}
    if isinstance(value, bytes):
        return None if b"\0" in value else value.decode(errors="replace")  # an image or a sound is no label
    if is_arrow(value):
        return records(arrow_table(value))
    if _has_labels(value):
        return plain(_labelled(value))
    if hasattr(type(value), "columns") or hasattr(type(value), "with_format"):
        raise TypeError(f"cannot draw a {type(value).__name__} inside a list or a dict: concat the rows into one table first")
    if hasattr(type(value), "to_pylist") and str(value.type) == "float":
        value = value.cast("string").cast("double")  # so that a 32-bit 0.1 is still 0.1
    for method in ("to_pylist", "as_py", "tolist"):
        if hasattr(type(value), method):
            return plain(getattr(value, method)())
    return plain(list(value)) if isinstance(value, Iterable) else str(value)
