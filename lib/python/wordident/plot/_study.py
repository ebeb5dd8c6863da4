"""The study of context: figures 2 and 3 of Bicknell & Levy (2012)."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..errors import ArgumentError
from ..table import Table, TableLike, as_table
from . import _style
from ._style import Reals

_ORDERS = {1: "Frequency only (order 1)", 2: "With context (order 2)"}
CERTAINTY_GAP = 2.3  # logits between the highest doubtful criterion and 100%


def _places(criteria: Reals) -> Reals:
    """Logits, with the infinite ones of 0 and 1 just beyond the rest."""
    inner = (criteria > 0) & (criteria < 1)
    logits = np.log(criteria[inner] / (1 - criteria[inner]))
    least, most = (logits.min(), logits.max()) if inner.any() else (0, 0)
    places = np.where(criteria > 0, most + CERTAINTY_GAP, least - CERTAINTY_GAP)
    places[inner] = logits
    return places


def _draw_panel(axes: Axes, rows: Table, measure: str) -> None:
    criteria = np.unique(_style.reals(rows, "alpha"))
    places = _places(criteria)
    for index, ((order,), series) in enumerate(_style.split(rows, ["order"]).items()):
        series = series.take(np.argsort(_style.reals(series, "alpha")))
        x = places[np.searchsorted(criteria, _style.reals(series, "alpha"))]
        label = _ORDERS.get(int(order), f"Order {order}")
        style = _style.line_style(index)
        _style.draw(axes, x, _style.estimates(series, measure), label=label, **style)
    axes.set_xticks(places, [f"{100 * criterion:g}" for criterion in criteria])


def study(
    table: TableLike, measures: str | Sequence[str] = ("mean_forward_saccade", "never_fixated_rate")
) -> Figure:
    """Each measure against the confidence criterion, on a logit scale, with 95% intervals.

    `table` is from `wordident.study`, or its saved file. There is a row of panels for each measure:
    `mean_forward_saccade` is the paper's figure 2, and `never_fixated_rate` its figure 3.
    """
    rows = as_table(table, {})
    names = [measures] if isinstance(measures, str) else list(measures)
    if not {"text", "order", "alpha"} <= set(rows):
        raise ArgumentError("a study's table has the columns `text`, `order` and `alpha`")
    texts = _style.split(rows, ["text"])
    size = _style.PAGE_WIDTH, 2.35 * len(names) + 0.55
    figure, grid = _style.panels(len(names), len(texts), size, sharey="row")
    for row, measure in enumerate(names):
        for column, ((text,), part) in enumerate(texts.items()):
            _draw_panel(grid[row, column], part, measure)
            _style.annotate(
                grid[row, column],
                _style.lettered(row * len(texts) + column, f"{text.capitalize()} text"),
                "Confidence criterion (%)" if row == len(names) - 1 else "",
                _style.label_of(measure) if column == 0 else "",
            )
    figure.align_ylabels()
    _style.legend(figure)
    return figure
