"""Generated from the option table by make generated."""
from __future__ import annotations

from os import PathLike
from typing import Iterable, TypedDict, Union

Value = Union[str, float, "PathLike[str]"]
Values = Union[Value, Iterable[object]]


class Options(TypedDict, total=False):
    output: Values | None
    format: Value | None
    show: bool | None
    show_protocol: Value | None
    stats: Value | None
    numbers: Value | None
    describe: bool | None
    columns: bool | None
    overview: bool | None
    pick: Value | None
    suggest: bool | None
    depfile: Value | None
    input: Values | None
    delimiter: Value | None
    decimal: Value | None
    select: Value | None
    axes: Values | None
    join: Values | None
    split: Values | None
    where: Values | None
    kind: Value | None
    x: Value | None
    y: Values | None
    y2: Values | None
    series: Values | None
    color: Value | None
    dash: Value | None
    marker: Value | None
    panel: Value | None
    wrap: Value | None
    row: Value | None
    col: Value | None
    order: Values | None
    sort: Value | None
    top: Value | None
    rename: Values | None
    labels: Values | None
    decode_tokens: bool | None
    style: Values | None
    estimator: Values | None
    band: Values | None
    resamples: Value | None
    seed: Value | None
    lo: Values | None
    hi: Values | None
    err: Values | None
    band_style: Value | None
    unit: Value | None
    pool: Values | None
    traces: bool | None
    gaps: Value | None
    whiskers: Values | None
    notch: bool | None
    outliers: bool | None
    points: bool | None
    stack: bool | None
    smooth: Values | None
    overall: Value | None
    fit: bool | None
    bins: Values | None
    density: bool | None
    proportion: bool | None
    positive: Values | None
    positive_scores: Value | None
    test: Values | None
    pvalue: Values | None
    correct: Value | None
    test_level: Value | None
    derive: Values | None
    baseline: Values | None
    mink: Values | None
    score: Values | None
    mink_pp: Values | None
    mask: Value | None
    relative_x: bool | None
    reduce: Values | None
    width: Value | None
    height: Value | None
    dpi: Value | None
    transparent: bool | None
    venue: Values | None
    font: Value | None
    font_size: Value | None
    outline_text: bool | None
    editable_text: bool | None
    palette: Values | None
    title: Value | None
    xlabel: Value | None
    ylabel: Value | None
    y2label: Value | None
    panel_title: Value | None
    caption: Value | None
    values: bool | None
    text: Value | None
    bold: Value | None
    legend: Value | None
    legend_keys: Value | None
    legend_order: Value | None
    legend_columns: Value | None
    legend_title: Value | None
    xlim: Values | None
    ylim: Values | None
    y2lim: Values | None
    logx: bool | None
    logy: bool | None
    xticks: Values | None
    yticks: Values | None
    xformat: Value | None
    yformat: Value | None
    share: Value | None
    grid: Value | None
    markers: bool | None
    horizontal: bool | None
    equal_aspect: bool | None
    flip_rows: bool | None
    hline: Values | None
    vline: Values | None
    span: Values | None
    hspan: Values | None
    fill_between: Values | None
    note: Values | None
    arrow: Values | None
    peak: Values | None
    spec: Values | None
    dump_spec: Value | None
    quiet: bool | None
    strict: bool | None
    threads: Value | None


REPEATABLE = {
    "output",
    "input",
    "join",
    "split",
    "where",
    "order",
    "rename",
    "labels",
    "style",
    "pool",
    "derive",
    "hline",
    "vline",
    "span",
    "hspan",
    "note",
    "arrow",
    "peak",
    "spec",
}

JOINED_BY_COLONS = {
    "style",
    "band",
    "smooth",
    "bins",
    "venue",
    "xlim",
    "ylim",
    "y2lim",
    "span",
    "hspan",
    "note",
    "arrow",
}

PATHS = {
    "output",
    "stats",
    "numbers",
    "depfile",
    "input",
    "join",
    "spec",
    "dump_spec",
}
