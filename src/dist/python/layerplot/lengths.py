"""Refuses a dict of lists that was meant as a table, but whose lists differ in length.

The program would take it for several tables and draw one of them. Unequal lengths alone are no
fault, since models differ in depth and a dict may hold its settings too.
"""
from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .arguments import option_words
from .program import DataError

_COLUMNS = ("x", "y", "y2", "series", "panel", "row", "col", "err", "lo", "hi")
_NESTED = (list, tuple, dict)


def _unequal(members: Mapping[str, Any], options: Mapping[str, object]) -> list[str]:
    """The lists that the options name beside x. Without y, all of them, if no list of labels fits a list of fractions."""
    lists = {name: items for name, items in members.items() if not isinstance(items, dict) and not any(isinstance(item, _NESTED) for item in items)}
    names = {name.strip() for word in option_words({key: options.get(key) for key in _COLUMNS}) for name in word.partition("=")[2].split(",")}
    named = [name for name in lists if name in names]
    if options.get("x") in named and len({len(lists[name]) for name in named}) > 1:
        return named
    if options.get("y") or len(lists) < len(members):
        return []
    measures = [name for name, items in lists.items() if name not in named and any(isinstance(item, float) for item in items)]
    labels = [name for name, items in lists.items() if items and name not in measures]
    fits = any(len(lists[label]) == len(lists[measure]) for label in labels for measure in measures)
    return list(lists) if labels and measures and not fits else []


def check_lengths(document: object, options: Mapping[str, object]) -> None:
    if not isinstance(document, dict) or options.get("select"):
        return
    members = {name: item for name, item in document.items() if isinstance(item, _NESTED)}
    lengths = [f"'{name}' has {len(members[name])}" for name in _unequal(members, options)]
    if lengths:
        raise DataError(f"stdin: the lists are of unequal length: {', '.join(lengths)}\n"
                        "hint: give each an item for every row, or name only lists that belong together in x and y")
