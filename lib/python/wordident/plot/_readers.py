"""Each subject's own values in a calibration of the timed reader."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

from ..calibration import Calibration, ParametersLike
from ..errors import ArgumentError
from ..table import Table, as_table
from . import _style

ROW_INCHES, NAME_POINTS = 0.095, 6
UNNAMED_INCHES, LEAST_INCHES, MARGIN_INCHES = 1.6, 0.7, 0.7  # of a panel's height
MOST_NAMED_ROWS = 84  # down the whole figure, which then fills a page
LONGEST_NAME, SHORT_NAME = 24, 8  # letters


def _label(cell: object) -> str:
    """A data frame makes reals of numbered subjects, since the column has gaps."""
    if isinstance(cell, float):
        return "" if np.isnan(cell) else str(cell).removesuffix(".0")
    return "" if cell is None else str(cell)


def _labels(table: Table, name: str) -> NDArray[np.str_]:
    """A column as text, which is empty where a cell or the whole column is missing."""
    cells = table[name].tolist() if name in table else [None] * len(table)
    return np.array([_label(cell) for cell in cells], str)


def _rows_of_reader(calibration: ParametersLike) -> Table:
    is_whole = isinstance(calibration, Calibration)
    table = calibration.parameters if is_whole else as_table(calibration, {})
    if not {"parameter", "estimate", "low", "high"} <= set(table):
        raise ArgumentError("a calibration has the columns `parameter`, `estimate`, `low`, `high`")
    return table.take(_labels(table, "model") != "baseline")


def _check_traits(subjects: Table, wanted: list[str]) -> None:
    known = dict.fromkeys(subjects["parameter"])
    if not known:
        raise ArgumentError(
            "this calibration has no rows of subjects: it is pooled, or of one reader"
        )
    if not wanted or not set(wanted) <= set(known):
        raise ArgumentError(f"`traits` must be some of: {', '.join(known)}")


def _shortened(name: str) -> str:
    half = LONGEST_NAME // 2
    return name if len(name) <= LONGEST_NAME else f"{name[: half - 1]}…{name[-half:]}"


def _group_style(groups: list[str], group: str) -> dict[str, Any]:
    """Black is left for the typical reader."""
    return _style.line_style(groups.index(group) + 1)


def _draw_subjects(axes: Axes, rows: Table, groups: list[str], is_named: bool) -> None:
    rows = rows.take(np.argsort(_style.reals(rows, "estimate"), kind="stable"))
    estimate, low, high = (_style.reals(rows, name) for name in ("estimate", "low", "high"))
    ranks, own_groups = np.arange(len(rows)), _labels(rows, "group")
    size = 3.4 if is_named else np.clip(130 / len(rows), 1.8, 3.4)
    bars: dict[str, Any] = {"linewidth": size / 5, "alpha": 1 if is_named else 0.45}
    for group in groups:
        style, own = _group_style(groups, group), own_groups == group
        style.update(linestyle="", markersize=size, markeredgewidth=size / 4)
        axes.hlines(ranks[own], low[own], high[own], color=style["color"], **bars)
        axes.plot(estimate[own], ranks[own], label=group or "Subjects", **style)
    names = [_style.plain(_shortened(name)) for name in _labels(rows, "subject") if is_named]
    axes.set_yticks(range(len(names)), names, fontsize=NAME_POINTS)
    margin = max(0.7, len(rows) / 50)
    axes.set_ylim(-margin, len(rows) - 1 + margin)


def _draw_typical(axes: Axes, rows: Table, groups: list[str]) -> None:
    values = dict(zip(_labels(rows, "group"), _style.reals(rows, "estimate"), strict=True))
    for group in dict.fromkeys([*groups, ""]):
        if np.isfinite(value := values.get(group, np.nan)):
            style = _group_style(groups, group) if group else _style.line_style(0)
            style.update(marker="", linewidth=0.7, zorder=1.9)
            axes.axvline(value, label=f"Typical: {group}" if group else "Typical reader", **style)


def _draw_trait(axes: Axes, rows: Table, groups: list[str], is_named: bool) -> None:
    is_subject = _labels(rows, "subject") != ""
    is_known = np.isfinite(_style.reals(rows, "estimate"))
    if is_known[is_subject].any():
        _draw_subjects(axes, rows.take(is_subject & is_known), groups, is_named)
        _draw_typical(axes, rows.take(~is_subject), groups)
        axes.locator_params("x", nbins=4, steps=[1, 2, 5, 10])
    else:
        axes.text(0.5, 0.5, "not determined", transform=axes.transAxes, **_style.REMARK)
        axes.set(xticks=[], yticks=[])


def _panels(count: int, names: set[str]) -> tuple[Figure, list[Axes], bool]:
    """Also tells whether there is room for the subjects' names."""
    is_named = len(names) <= MOST_NAMED_ROWS
    columns = 2 if is_named and max(map(len, names)) > SHORT_NAME else 4
    rows = -(-count // columns)
    if len(names) * rows > MOST_NAMED_ROWS:
        is_named, columns, rows = False, 4, -(-count // 4)
    height = max(ROW_INCHES * len(names), LEAST_INCHES) if is_named else UNNAMED_INCHES
    figure, panels = _style.wrapped_panels(count, columns)
    figure.set_figheight(rows * (height + MARGIN_INCHES))
    return figure, panels, is_named


def readers(
    calibration: ParametersLike,
    traits: str | Sequence[str] = ("duration", "saccade_length", "regressing", "gain"),
) -> Figure:
    """Each subject's estimate of each trait with its 95% interval, in order of size.

    `calibration` is from `calibrate`, or its table of parameters, or that table's file. Groups
    differ in colour and marker. Upright lines are the typical reader's value and each group's.
    Subjects are named where there is room.
    """
    table = _rows_of_reader(calibration)
    wanted = [traits] if isinstance(traits, str) else list(traits)
    subjects = table.take(_labels(table, "subject") != "")
    _check_traits(subjects, wanted)
    groups = list(dict.fromkeys(_labels(subjects, "group").tolist()))
    figure, panels, is_named = _panels(len(wanted), set(_labels(subjects, "subject").tolist()))
    for axes, trait in zip(panels, wanted, strict=True):
        rows = table.take(table["parameter"] == trait)
        _draw_trait(axes, rows, groups, is_named)
        unit = _labels(rows, "unit")[0]
        _style.annotate(axes, x=trait.replace("_", " ").capitalize() + (unit and f"\n({unit})"))
    figure.supylabel("Subjects", fontsize=_style.LABEL_SIZE)
    _style.legend(figure)
    legend = sum(box.get_window_extent().height for box in figure.legends) / figure.dpi
    figure.set_figheight(figure.get_figheight() + legend)
    return figure
