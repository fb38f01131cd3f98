"""Keywords, as the program's options."""
from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from .options import JOINED_BY_COLONS, PATHS, REPEATABLE
from .values import without_tensor


def _text(value: object, separator: str = ",") -> str:
    value = without_tensor(value)
    if isinstance(value, (bytes, os.PathLike)):
        return os.fsdecode(value)
    if isinstance(value, Iterable) and not isinstance(value, str) and getattr(value, "ndim", None) != 0:
        items = [_text(item) for item in value]
        if separator == ",":
            # The program trims the space, which keeps a final backslash from escaping the comma.
            items = [item.replace(",", "\\,") + " " * item.endswith("\\") for item in items]
        return separator.join(items)
    return "" if value is None else str(value)


def _pairs(mapping: Mapping[object, object], sign: str) -> list[str]:
    """{"a": "b"} is a=b, and {"model": {"a": "b"}} is model:a=b."""
    return [text for key, item in mapping.items()
            for text in ([f"{key}:{pair}" for pair in _pairs(item, "=")] if isinstance(item, Mapping) else [f"{key}{sign}{_text(item)}"])]


def _values(name: str, value: object) -> list[str]:
    """One for each time that the option is given."""
    separator = ":" if name in JOINED_BY_COLONS else ","
    if isinstance(value, Mapping):
        return _pairs(value, ":" if separator == ":" else "=")
    # span=(5, 12) is one span, and span=[(5, 12), (20, 24)] two.
    is_one = isinstance(value, (str, bytes)) or (separator == ":" and isinstance(value, tuple))
    if name in REPEATABLE and isinstance(value, Iterable) and not is_one:
        return [_text(item, separator) for item in value]
    return [_text(value, separator)]


def _words(name: str, value: object) -> list[str]:
    option = name.replace("_", "-")
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, bool):
        return [f"--{option}=true" if value else f"--no-{option}"]
    return [f"--{option}={os.path.expanduser(text) if name in PATHS else text}" for text in _values(name, value)]


def option_words(options: Mapping[str, object]) -> list[str]:
    """Unknown names and bad values are passed on, for the program to refuse."""
    return [word for name, value in options.items() if value is not None for word in _words(name, value)]
