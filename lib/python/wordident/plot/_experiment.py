"""An experiment's targets: their conditions and contrasts, and the power to find those."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..errors import ArgumentError
from ..table import Table, TableLike, as_table
from . import _style
from ._reading import Sources, tables_of

Measures = str | Sequence[str] | None

USUAL_MEASURES = ["mean_first_fixation_duration", "mean_gaze_duration", "mean_go_past_time"]
USUAL_MEASURES += ["mean_total_time", "skip_rate", "regression_out_rate"]
UNTIMED_MEASURES = ["skip_rate", "refixation_rate", "regression_out_rate"]
_RATES = {"skipped": "skip_rate", "refixated": "refixation_rate"}
ROW_INCHES, USUAL_POWER = 0.26, 0.8


def _chosen(known: list[str], wanted: Measures, usual: Sequence[str]) -> list[str]:
    """A measure may be named as its mean is, or as in the table `words`."""
    if wanted is None:
        return list(usual)
    chosen = []
    for name in [wanted] if isinstance(wanted, str) else wanted:
        forms = {name, f"mean_{name}", f"{name}_rate", _RATES.get(name)}
        chosen.append(next((measure for measure in known if measure in forms), ""))
    if not chosen or not all(chosen):
        raise ArgumentError(f"`measures` must be some of: {', '.join(known)}")
    return chosen


def _title(measure: str) -> str:
    return _style.label_of(measure.removeprefix("mean_"))


def _contrast_names(table: Table) -> list[str]:
    """Such as "rare - common", or for an interaction the names of its factors."""
    terms = table["term"] if "term" in table else [""] * len(table)
    rows = list(zip(terms, table["condition"], table["baseline"], strict=True))
    names = []
    for term, condition, baseline in rows:
        factors, levels = (
            term.replace(":", " \N{MULTIPLICATION SIGN} "),
            f"{condition} \N{MINUS SIGN} {baseline}",
        )
        if ":" in term and len({row for row in set(rows) if row[0] == term}) == 1:
            names.append(factors)
        else:
            names.append(f"{factors}: {levels}" if term else levels)
    return names


def _draw_rows(axes: Axes, rows: Table, value: str, places: _style.Reals, **style: Any) -> None:
    low, high = _style.reals(rows, "low"), _style.reals(rows, "high")
    (line,) = axes.plot(_style.reals(rows, value), places, **{**style, "linestyle": ""})
    axes.hlines(places, low, high, color=line.get_color(), linewidth=0.7)


def _interval_panels(
    tables: dict[str, Table], names: dict[str, list[str]], value: str, measures: Measures
) -> Figure:
    """A panel for each measure, with a row for each name and a point for each table."""
    known = list(dict.fromkeys(name for table in tables.values() for name in table["measure"]))
    usual = USUAL_MEASURES if USUAL_MEASURES[0] in known else UNTIMED_MEASURES
    wanted = _chosen(known, measures, usual)
    rows = list(dict.fromkeys(name for own in names.values() for name in own))
    figure, panels = _style.wrapped_panels(len(wanted), 3, sharey=True)
    height = 0.75 + ROW_INCHES * len(rows) * (1 + len(tables)) / 2
    figure.set_figheight(-(-len(wanted) // 3) * height + 0.2 * len(tables))
    for index, (who, table) in enumerate(tables.items()):
        places = np.array([rows.index(name) for name in names[who]], float)
        places += 0.6 * (index - (len(tables) - 1) / 2) / len(tables)
        for axes, measure in zip(panels, wanted, strict=True):
            own = table["measure"] == measure
            _draw_rows(
                axes, table.take(own), value, places[own], label=who, **_style.line_style(index)
            )
    for axes, measure in zip(panels, wanted, strict=True):
        axes.set_yticks(range(len(rows)), list(map(_style.plain, rows)))
        axes.set_ylim(len(rows) - 0.5, -0.5)
        axes.locator_params("x", nbins=4)
        _style.annotate(axes, x=_title(measure))
    _style.legend(figure)
    return figure


def conditions(sources: Sources, measures: Measures = None) -> Figure:
    """The target's mean in each condition, with its 95% interval between items.

    `sources` is some scanpaths of stimuli, or a dict of them by label, such as people's and a
    model's. By default the measures are the usual durations, skipping and regressions.
    """
    tables = tables_of(sources, "conditions")
    names = {who: table["condition"].tolist() for who, table in tables.items()}
    return _interval_panels(tables, names, "mean", measures)


def contrasts(sources: Sources, measures: Measures = None) -> Figure:
    """The differences between the target's conditions, or their main effects and interactions.

    The arguments are those of `conditions`. Bars are 95% intervals between items.
    """
    tables = tables_of(sources, "contrasts")
    names = {who: _contrast_names(table) for who, table in tables.items()}
    figure = _interval_panels(tables, names, "difference", measures)
    for axes in figure.axes:
        axes.axvline(0, color="0.75", linewidth=0.8, zorder=0)
    return figure


def _draw_curves(axes: Axes, rows: Table, names: list[str], every_name: list[str]) -> None:
    axes.axhline(USUAL_POWER, color="0.75", linewidth=0.8, zorder=0)
    for name in dict.fromkeys(names):
        curve = rows.take(np.array(names) == name)
        curve = curve.take(np.argsort(_style.reals(curve, "subjects"), kind="stable"))
        power = [_style.reals(curve, column) for column in ("power", "low", "high")]
        style = _style.line_style(every_name.index(name))
        _style.draw(axes, _style.reals(curve, "subjects"), power, label=name, **style)
    axes.set(xlim=(0, None), ylim=(-0.03, 1.03))
    _style.whole_ticks(axes)


def power(table: TableLike, measures: Measures = None) -> Figure:
    """Power against the number of subjects, from `reading_power`'s table or that table's file.

    There is a panel for each measure, and a curve for each contrast and number of items. Bars are
    95% intervals, which more experiments would narrow. The grey line is 80%.
    """
    rows = as_table(table, {})
    if not {"measure", "subjects", "items", "power"} <= set(rows):
        raise ArgumentError("this figure needs the table `power` of `reading_power`")
    known, names = list(dict.fromkeys(rows["measure"])), _contrast_names(rows)
    if len(set(rows["items"])) > 1:
        names = [f"{name}, {items} items" for name, items in zip(names, rows["items"], strict=True)]
    wanted = _chosen(known, measures, known)
    figure, panels = _style.wrapped_panels(len(wanted), 3, sharey=True)
    for axes, measure in zip(panels, wanted, strict=True):
        own = rows["measure"] == measure
        _draw_curves(
            axes, rows.take(own), np.array(names)[own].tolist(), list(dict.fromkeys(names))
        )
        _style.annotate(axes, _title(measure).removesuffix(" (ms)"))
    figure.supxlabel("Subjects", fontsize=_style.LABEL_SIZE)
    figure.supylabel("Power", fontsize=_style.LABEL_SIZE)
    _style.legend(figure)
    return figure
