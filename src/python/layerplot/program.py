"""Runs the program, and turns its messages into Python's."""
from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import warnings
from pathlib import Path


class LayerplotError(Exception):
    """The figure was not drawn, and nothing was written."""


class DataError(LayerplotError):
    """The data or a file is at fault, or `strict` met a warning."""


class UsageError(LayerplotError, ValueError):
    """An option or a spec is at fault."""


class LayerplotWarning(UserWarning):
    """The figure was drawn, but may mislead."""


def find_program() -> str:
    """The one that was installed with this module, as a notebook's PATH often lacks it."""
    package = Path(__file__).resolve().parent
    # pip records where it put the program, but for --target, which has bin/ beside the package.
    recorded = [line.split(",")[0] for record in package.parent.glob("layerplot-*.dist-info/RECORD")
                for line in record.read_text().splitlines() if re.match(r"[^,]*bin/layerplot,", line)]
    for place in ["bin/layerplot", *recorded]:
        if os.access(package.parent / place, os.X_OK):
            return str(package.parent / place)
    program = shutil.which("layerplot")
    if not program:
        raise LayerplotError("the program layerplot is not installed, or not on the PATH")
    return program


def _print(printed: bytes) -> str:
    try:
        text = printed.decode()
    except UnicodeDecodeError:  # a figure, from output="-"
        sys.stdout.buffer.write(printed)
        return ""
    print(text, end="")
    return text


def run(words: list[str], piped: bytes, silent: bool = False) -> str:
    """Returns what the program printed on standard output."""
    done = subprocess.run([find_program(), *words], input=piped, capture_output=True, check=False)
    # A message's hint is on the lines after it.
    messages = [text.strip() for text in re.split(r"(?m)^layerplot: ", done.stderr.decode(errors="replace")) if text.strip()]
    if done.returncode:
        kind = {1: DataError, 2: UsageError}.get(done.returncode, LayerplotError)
        raise kind("\n".join(messages) or f"layerplot ended with status {done.returncode}")
    if silent:
        return ""
    for message in messages:
        if message.startswith("warning: "):
            warnings.warn(message[len("warning: "):], LayerplotWarning, stacklevel=3)
        else:
            print(f"layerplot: {message}", file=sys.stderr)
    return _print(done.stdout)
