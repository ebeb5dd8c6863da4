"""What the figures share."""

from collections.abc import Iterable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from numpy.typing import NDArray

from ..table import Table

Reals = NDArray[np.float64]

# Inches and points.
PAGE_WIDTH, COLUMN_WIDTH = 7.0, 3.4
LABEL_SIZE, TICK_SIZE = 8.5, 7.5

# From Okabe and Ito's palette.
BLACK, BLUE, VERMILION, GREY = "#222222", "#0072B2", "#D55E00", "#8C8C8C"
_COLOURS = [BLACK, BLUE, VERMILION, "#009E73", "#CC79A7", "#E69F00", "#56B4E9"]
_MARKERS = "os^Dv"
_DASHES = ["-", "--", "-.", ":"]

REMARK: dict[str, Any] = {"ha": "center", "color": "0.35", "fontsize": TICK_SIZE}

_LABELS = {
    "mean_forward_saccade": "Mean forward saccade (letters)",
    "never_fixated_rate": "Proportion never fixated",
    "skip_rate": "Proportion skipped",
    "refixation_rate": "Proportion refixated",
    "regression_rate": "Proportion of regressions",
    "length": "Word length (letters)",
    "launch_distance": "Launch distance (letters)",
    "saccade": "Saccade length (letters)",
    "surprisal": "Surprisal (bits)",
    "zipf": "Frequency (Zipf)",
    "share": "Proportion",
    "go_past_time": "Go-past time (ms)",
    "regression_out_rate": "Proportion regressed from",
}


def label_of(column: str) -> str:
    unit = " (ms)" if column.endswith(("_duration", "_time")) else ""
    return _LABELS.get(column, column.replace("_", " ").capitalize() + unit)


def plain(text: object) -> str:
    """A user's label, which Matplotlib must not take for mathematics."""
    return str(text).replace("$", r"\$")


def panels(rows: int, columns: int, size: tuple[float, float], **layout: Any) -> tuple[Figure, Any]:
    """A figure, and its axes as a grid."""
    figure, grid = plt.subplots(
        rows, columns, figsize=size, dpi=150, layout="constrained", squeeze=False, **layout
    )
    figure.set_layout_engine("constrained", w_pad=0.06, h_pad=0.06)
    for axes in grid.flat:
        axes.spines[["top", "right"]].set_visible(False)
        axes.spines[["left", "bottom"]].set_linewidth(0.6)
        axes.tick_params(labelsize=TICK_SIZE, width=0.6, length=2.5)
    return figure, grid


def wrapped_panels(count: int, most_columns: int, **layout: Any) -> tuple[Figure, list[Axes]]:
    rows = -(-count // most_columns)
    columns = -(-count // rows)
    width = COLUMN_WIDTH if count == 1 else PAGE_WIDTH
    height = (1.8 if columns > 2 else 2.2) * rows + 0.35
    figure, grid = panels(rows, columns, (width, height), **layout)
    for spare in grid.flat[count:]:
        spare.remove()
    return figure, list(grid.flat[:count])


def annotate(axes: Axes, title: str = "", x: str = "", y: str = "", **title_style: Any) -> None:
    axes.set_title(plain(title), loc="left", fontsize=LABEL_SIZE, **title_style)
    axes.set_xlabel(plain(x), fontsize=LABEL_SIZE)
    axes.set_ylabel(plain(y), fontsize=LABEL_SIZE)


def lettered(index: int, title: str) -> str:
    return f"({chr(ord('a') + index % 26)}) {title}"


def whole_ticks(axes: Axes) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(10, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))


def line_style(index: int) -> dict[str, Any]:
    return {
        "color": _COLOURS[index % len(_COLOURS)],
        "linestyle": _DASHES[index % len(_DASHES)],
        "linewidth": 1.1,
        "marker": _MARKERS[index % len(_MARKERS)],
        "markersize": 3.4,
        "markeredgewidth": 0.8,
        "markerfacecolor": "white" if index % 2 else None,
    }


def draw(axes: Axes, x: Any, estimates: list[Reals], **style: Any) -> None:
    """Values with the low and high ends of their intervals."""
    y, low, high = estimates
    axes.vlines(x, low, high, color=style["color"], linewidth=0.7)
    axes.plot(x, y, **style)


def legend(figure: Figure) -> None:
    """One legend above the panels."""
    entries: dict[str, Line2D] = {}
    for line in (line for axes in figure.axes for line in axes.get_lines()):
        if not str(line.get_label()).startswith("_child"):
            entries.setdefault(str(line.get_label()), line)
    if len(entries) > 1:
        rows = -(-len(entries) // (4 if figure.get_figwidth() > COLUMN_WIDTH else 2))
        figure.legend(
            list(entries.values()),
            list(map(plain, entries)),
            loc="outside upper center",
            ncols=-(-len(entries) // rows),
            fontsize=LABEL_SIZE,
            frameon=False,
            handlelength=2.8,
        )


def reals(table: Table, name: str) -> Reals:
    """A column as numbers with NaN for gaps, even if it was read from a file as text."""
    column = table[name]
    if column.dtype.kind == "O":
        return np.array([float(cell or "nan") for cell in column])
    return np.where(np.ma.getmaskarray(column), np.nan, np.asarray(column, np.float64))


def estimates(table: Table, measure: str) -> list[Reals]:
    return [reals(table, measure + end) for end in ("", "_low", "_high")]


def split(table: Table, names: Iterable[str]) -> dict[tuple[Any, ...], Table]:
    """The rows of each combination of those of `names` that the table has, as they first occur."""
    columns = [table[name].tolist() for name in names if name in table]
    rows: dict[tuple[Any, ...], list[int]] = {}
    for row in range(len(table)):
        rows.setdefault(tuple(column[row] for column in columns), []).append(row)
    return {key: table.take(indices) for key, indices in rows.items()}
