"""Keywords, as the program's options."""
from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from .options import JOINED_BY_COLONS, REPEATABLE


def _is_several(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def _text(value: object, separator: str = ",") -> str:
    if isinstance(value, (bytes, os.PathLike)):
        return os.fsdecode(value)
    if isinstance(value, Iterable) and _is_several(value):
        items = [_text(item) for item in value]
        if separator == ",":
            # The program trims the space, which keeps a final backslash from escaping the comma.
            items = [item.replace(",", "\\,") + " " * item.endswith("\\") for item in items]
        return separator.join(items)
    return "" if value is None else str(value)


def _values(name: str, value: object) -> list[str]:
    """One for each time that the option is given."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, bool):
        return [str(value).lower()]
    if isinstance(value, Mapping):
        sign = ":" if name in JOINED_BY_COLONS else "="
        return [f"{key}{sign}{_text(item)}" for key, item in value.items()]
    separator = ":" if name in JOINED_BY_COLONS else ","
    # span=(5, 12) is one span, and span=[(5, 12), (20, 24)] two.
    is_one = separator == ":" and isinstance(value, tuple)
    if name in REPEATABLE and isinstance(value, Iterable) and _is_several(value) and not is_one:
        return [_text(item, separator) for item in value]
    return [_text(value, separator)]


def option_words(options: Mapping[str, object]) -> list[str]:
    """Unknown names and bad values are passed on, for the program to refuse."""
    return [f"--{name.replace('_', '-')}={text}"
            for name, value in options.items() if value is not None for text in _values(name, value)]
