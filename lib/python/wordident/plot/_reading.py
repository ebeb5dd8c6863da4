"""Reading measures of several kinds of reader, side by side."""

from collections.abc import Iterable, Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .._call import require
from .._record import options_of
from ..errors import ArgumentError, InputError
from ..scanpaths import Scanpaths
from ..table import Table
from . import _style

Sources = Scanpaths | Mapping[str, Scanpaths]
Effect = tuple[str, dict[str, Table], str, str]  # a title, tables by label, and their x and y

LANDING_LABEL = "Landing letter (0 is the space)"
LONGEST_LAUNCH = 10
SACCADE_RANGE = -12, 20

# A table names a bin by its lower edge, and a figure shows it at its centre.
_HALF_BINS = {
    name.removesuffix("_bin"): float(option.default) / 2
    for name, option in options_of("wid_scanpaths_table").items()
    if name.endswith("_bin") and option.default
}


def _named(sources: Sources) -> Mapping[str, Scanpaths]:
    named = sources if isinstance(sources, Mapping) else {"Readers": sources}
    return {name: require(paths, Scanpaths, "sources") for name, paths in named.items()}


def tables_of(sources: Sources, name: str, by: str | None = None) -> dict[str, Table]:
    return {who: paths.table(name, by=by) for who, paths in _named(sources).items()}


def within(tables: dict[str, Table], column: str, least: float, most: float) -> dict[str, Table]:
    values = {who: _style.reals(table, column) for who, table in tables.items()}
    return {who: tables[who].take((x >= least) & (x <= most)) for who, x in values.items()}


def _draw(axes: Axes, tables: dict[str, Table], x: str, measure: str, fewest: int = 0) -> None:
    """A reader who lacks the measure, as Mr. Chips lacks durations, still uses up a style."""
    for index, (who, table) in enumerate(tables.items()):
        if measure not in table:
            continue
        if f"{measure}_count" in table:
            table = table.take(table[f"{measure}_count"] >= fewest)
        places = np.asarray(table[x], str) if table[x].dtype.kind == "O" else _style.reals(table, x)
        if x in _HALF_BINS:
            places = places + _HALF_BINS[x]
        style = _style.line_style(index)
        _style.draw(axes, places, _style.estimates(table, measure), label=who, **style)
    if all(table[x].dtype.kind != "O" for table in tables.values()):
        _style.whole_ticks(axes)


def draw_effect(axes: Axes, index: int, effect: Effect, fewest: int) -> None:
    title, tables, x, measure = effect
    _draw(axes, tables, x, measure, fewest)
    labels = _style.label_of(x), _style.label_of(measure)
    _style.annotate(axes, _style.lettered(index, title), *labels)
    if not measure.startswith("mean_"):
        axes.set_ylim(bottom=0)
    if x == "saccade":
        for line in axes.get_lines():
            line.set_markersize(2)


def saccade_lengths(sources: Sources) -> Effect:
    tables = within(tables_of(sources, "saccades"), "saccade", *SACCADE_RANGE)
    return "Saccades", tables, "saccade", "share"


def landing(sources: Sources, lengths: Iterable[int] = range(3, 9)) -> Figure:
    """Where first fixations land in words of each length: figure 1 of Bicknell & Levy (2012).

    `sources` is some scanpaths, or a dict of them by label, such as people's and a model's.
    Bars are 95% intervals, and the grey line is the word's centre.
    """
    tables, wanted = tables_of(sources, "landing"), list(lengths)
    figure, panels = _style.wrapped_panels(len(wanted), 3, sharey=True)
    for axes, length in zip(panels, wanted, strict=True):
        axes.axvline((length + 1) / 2, color="0.85", linewidth=0.8, zorder=0)
        _draw(axes, within(tables, "length", length, length), "landing_letter", "share")
        _style.annotate(axes, f"{length} letters")
    panels[0].set_ylim(bottom=0)
    figure.supxlabel(LANDING_LABEL, fontsize=_style.LABEL_SIZE)
    figure.supylabel("Proportion of first fixations", fontsize=_style.LABEL_SIZE)
    _style.legend(figure)
    return figure


def measures(sources: Sources, length: int = 6, fewest: int = 20) -> Figure:
    """The classic effects with 95% intervals, for some scanpaths or a dict of them by label.

    The panels about places within a word are for words of `length` letters. A mean of fewer than
    `fewest` observations is left out. Gaze durations are shown for whoever has them.
    """

    def of_length(name: str) -> dict[str, Table]:
        return within(tables_of(sources, name), "length", length, length)

    words, these = tables_of(sources, "breakdown", "length"), f"{length} letters"
    launch = within(of_length("launch"), "launch_distance", 0, LONGEST_LAUNCH)
    effects = [
        ("Skipping", words, "length", "skip_rate"),
        (f"Landing, {these}", of_length("landing"), "landing_letter", "share"),
        (f"Launch site, {these}", launch, "launch_distance", "mean_landing_letter"),
        (f"Refixation, {these}", of_length("refixation"), "landing_letter", "refixation_rate"),
        saccade_lengths(sources),
    ]
    if any("mean_gaze_duration" in table for table in words.values()):
        effects.append(("Gaze", words, "length", "mean_gaze_duration"))
    figure, panels = _style.wrapped_panels(len(effects), 3)
    figure.set_figheight(4.7)
    figure.align_ylabels()
    for index, (axes, effect) in enumerate(zip(panels, effects, strict=True)):
        draw_effect(axes, index, effect, fewest)
    _style.legend(figure)
    return figure


def _targets_by_condition(paths: Scanpaths) -> Table | None:
    """The table `conditions`, in the form of a breakdown. None if there are no targets."""
    try:
        table = paths.table("conditions")
    except InputError:
        return None
    columns: dict[str, object] = {}
    for (measure,), rows in _style.split(table, ["measure"]).items():
        columns |= {"condition": rows["condition"], measure: rows["mean"]}
        columns |= {f"{measure}_{end}": rows[end] for end in ("low", "high")}
    return Table(columns)


def breakdown(
    sources: Sources, measure: str, by: str, fewest: int = 20, *, all_words: bool = False
) -> Figure:
    """Any measure of the table `breakdown`, against `length`, `zipf`, `surprisal` or the like.

    By `condition`, stimuli that have targets show those, unless `all_words` is set. Bars are 95%
    intervals. A mean of fewer than `fewest` words is left out.
    """
    named, tables = _named(sources), {}
    if by == "condition" and not all_words:
        found = {who: _targets_by_condition(paths) for who, paths in named.items()}
        tables = {who: table for who, table in found.items() if table is not None}
    shows_targets = len(tables) == len(named)
    tables = tables if shows_targets else tables_of(sources, "breakdown", by)
    known = dict.fromkeys(n for table in tables.values() for n in table if f"{n}_low" in table)
    if measure not in known:
        raise ArgumentError(f"there is no measure `{measure}`; there are: {', '.join(known)}")
    figure, (axes,) = _style.wrapped_panels(1, 1)
    _draw(axes, tables, by, measure, fewest)
    title = "Targets" if shows_targets else "All words"
    _style.annotate(axes, title, _style.label_of(by), _style.label_of(measure))
    _style.legend(figure)
    return figure
