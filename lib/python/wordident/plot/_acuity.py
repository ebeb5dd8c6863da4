"""Fitted acuity curves, and accuracy by viewing position."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .._call import require
from ..errors import ArgumentError
from ..fitting import Fit
from ..table import Table, TableLike, as_table
from . import _style
from ._style import REMARK, Reals

_SIDES = ["asymmetric", "symmetric"]
_BONUSES = {"bonus_left": "First", "bonus_right": "Last"}
_PANEL_TITLES = {
    "word": "{}",
    "group": "{}",
    "lexicon": "Lexicon {}",
    "length": "{} letters",
    "exposure": "exposure {}",
}
DODGE = 0.09


def _of_group(table: Table, group: object) -> Table:
    groups = _style.split(table, ["group"])
    key = () if group is None else (str(group),)
    if key not in groups:
        listed = ", ".join(name for names in groups for name in names) or "it has none"
        raise ArgumentError(f"`group` must be one of the fit's groups: {listed}")
    return groups[key]


def _with_interval(rows: Table, value: str) -> list[Reals]:
    """A model that was bootstrapped has the bootstrap's intervals."""
    resampled = "bootstrap_low" in rows and np.isfinite(rows["bootstrap_low"]).any()
    prefix = "bootstrap_" if resampled else ""
    return [rows[value], rows[f"{prefix}low"], rows[f"{prefix}high"]]


def _draw_curve(axes: Axes, rows: Table, smooth: bool, dodge: float, style: dict[str, Any]) -> None:
    x, (rate, low, high) = rows["eccentricity"], _with_interval(rows, "rate")
    if smooth:
        axes.fill_between(x, low, high, color=style["color"], alpha=0.18, linewidth=0)
        axes.plot(x, rate, **style)
        axes.lines[-1].set_marker("")
    else:
        _style.draw(axes, x + dodge, [rate, low, high], **style)
    if not np.isfinite(rate).any():
        height = 0.5 + dodge
        message = f"{style['label']}: not determined"
        axes.text(0.5, height, message, **REMARK, transform=axes.transAxes)


def _draw_bonuses(axes: Axes, rows: Table, dodge: float, style: dict[str, Any]) -> None:
    rows = rows.take(np.isin(rows["parameter"], list(_BONUSES)))
    x = np.arange(len(rows)) + 1.5 * dodge
    points: dict[str, Any] = style | {"linestyle": "", "label": None}
    _style.draw(axes, x, _with_interval(rows, "estimate"), **points)


def _mark_undetermined(axes: Axes, parameters: Table, shape: str) -> None:
    models = np.isin(parameters["model"], [f"{shape}-{side}" for side in _SIDES])
    for place, name in enumerate(_BONUSES):
        if np.isnan(parameters["estimate"][models & (parameters["parameter"] == name)]).all():
            upright: dict[str, Any] = {"va": "center", "rotation": 90, **REMARK}
            axes.text(place, 0.5, "not determined", transform=axes.get_xaxis_transform(), **upright)


def acuity(fit: Fit, group: object = None) -> Figure:
    """The free and the Gaussian curves, each symmetric and asymmetric, beside their edge bonuses.

    Bars and bands are the fit's intervals: the bootstrap's, if there was one. With `per`, name the
    `group`.
    """
    curves = _of_group(require(fit, Fit, "fit").table("curves"), group)
    parameters = _of_group(fit.parameters, group)
    size = _style.PAGE_WIDTH, 2.8
    figure, (panels,) = _style.panels(1, 4, size, sharey=True, width_ratios=[3, 1, 3, 1])
    for number, (shape, title) in enumerate([("free", "Free rates"), ("gaussian", "Gaussian")]):
        curve, bonuses = panels[2 * number : 2 * number + 2]
        for index, side in enumerate(_SIDES):
            name, dodge = f"{shape}-{side}", DODGE * (2 * index - 1)
            style = _style.line_style(index) | {"label": side.capitalize()}
            _draw_curve(curve, curves.take(curves["model"] == name), number == 1, dodge, style)
            _draw_bonuses(bonuses, parameters.take(parameters["model"] == name), dodge, style)
        _mark_undetermined(bonuses, parameters, shape)
        y_label = "" if number else "Rate (nats)"
        _style.annotate(curve, _style.lettered(number, title), "Eccentricity (letters)", y_label)
        _style.whole_ticks(curve)
        _style.annotate(bonuses, x="Edge bonus")
        bonuses.set_xticks([0, 1], list(_BONUSES.values()))
        bonuses.set_xlim(-0.6, 1.6)
    for axes in panels:
        axes.axhline(0, color="0.85", linewidth=0.8, zorder=0)
    _style.legend(figure)
    return figure


def _draw_accuracy(axes: Axes, rows: Table) -> None:
    series = _style.split(rows, ["model"])
    first = next(iter(series.values()))
    x, *observed = (_style.reals(first, n) for n in ("fixation", "observed", "low", "high"))
    style = _style.line_style(0)
    style.update(linestyle="", zorder=3, label="Observed")
    _style.draw(axes, x, observed, **style)
    for index, (key, part) in enumerate(series.items()):
        style = _style.line_style(index + 1)
        style.update(marker="", linestyle=_style.line_style(index)["linestyle"])
        style.update(label=key[0].replace("-", ", ").capitalize() if key else "Predicted")
        axes.plot(_style.reals(part, "fixation"), _style.reals(part, "predicted"), **style)


def viewing_position(
    source: Fit | TableLike,
    models: str | tuple[str, ...] = ("gaussian-asymmetric", "gaussian-symmetric"),
) -> Figure:
    """Observed accuracy by fixated letter, with its intervals, beside the models' predictions.

    `source` is a fit, or the table of `wordident.compare`. There is a panel for each word length,
    and for each group, lexicon and exposure.
    """
    table = source.table("accuracy") if isinstance(source, Fit) else as_table(source, {})
    if "model" in table:
        wanted = [models] if isinstance(models, str) else models
        if unknown := set(wanted) - set(table["model"]):
            listed = ", ".join(dict.fromkeys(table["model"]))
            raise ArgumentError(f"there is no model `{unknown.pop()}`; there are: {listed}")
        table = Table.concat(table.take(table["model"] == name) for name in wanted)
    facets = [name for name in _PANEL_TITLES if name in table]
    parts = _style.split(table, facets)
    figure, panels = _style.wrapped_panels(len(parts), 3, sharey=True)
    for axes, (key, rows) in zip(panels, parts.items(), strict=True):
        _draw_accuracy(axes, rows)
        title = ", ".join(
            _PANEL_TITLES[n].format(value) for n, value in zip(facets, key, strict=True)
        )
        _style.annotate(axes, title)
        _style.whole_ticks(axes)
    figure.supxlabel("Fixated letter", fontsize=_style.LABEL_SIZE)
    figure.supylabel("Proportion correct", fontsize=_style.LABEL_SIZE)
    _style.legend(figure)
    return figure
