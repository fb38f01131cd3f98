"""Runs the program, and turns its messages into Python's."""
from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import warnings
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple


class LayerplotError(Exception):
    """The figure was not drawn."""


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


class Said(NamedTuple):
    messages: list[str]
    printed: bytes


def run(words: list[str], piped: bytes) -> Said:
    with TemporaryFile() as file:  # which, unlike a pipe, can be read twice
        file.write(piped)
        file.seek(0)
        done = subprocess.run([find_program(), *words], stdin=file, capture_output=True, check=False)
    # A message's hint is on the lines after it.
    messages = [text.strip() for text in re.split(r"(?m)^layerplot: ", done.stderr.decode(errors="replace")) if text.strip()]
    if done.returncode:
        kind = {1: DataError, 2: UsageError}.get(done.returncode, LayerplotError)
        raise kind("\n".join(messages) or f"layerplot ended with status {done.returncode}")
    return Said(messages, done.stdout)


def relay(*runs: Said) -> str:
    """Passes on each message once, and returns the first run's standard output."""
    for message in dict.fromkeys(message for said in runs for message in said.messages):
        if message.startswith("warning: "):
            warnings.warn(message[len("warning: "):], LayerplotWarning, stacklevel=4)
        else:
            print(f"layerplot: {message}", file=sys.stderr)
    try:
        return runs[0].printed.decode()
    except UnicodeDecodeError:  # a figure, from output="-"
        sys.stdout.buffer.write(runs[0].printed)
        return ""
