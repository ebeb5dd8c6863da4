"""People beside simulated readers of the same text."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .._call import require
from ..errors import ArgumentError
from ..scanpaths import Scanpaths
from ..table import Table, counted
from . import _style
from ._reading import Effect, draw_effect, saccade_lengths, tables_of
from ._style import Reals

PEOPLE, SIMULATED = "People", "Simulated"
BIN_MS = 20
SHOWN_SHARE = 0.995  # of each side's times, so that a few long ones cannot dwarf the rest
_WORD_KEY = ["passage", "word_index", "word"]
_WORD_MEANS = {
    "skip_rate": ("Skipping by word", "proportion"),
    "mean_gaze_duration": ("Gaze by word", "ms"),
    "mean_total_time": ("Total time by word", "ms"),
}


def _sources(people: Scanpaths, simulated: Scanpaths) -> dict[str, Scanpaths]:
    require(people, Scanpaths, "people")
    require(simulated, Scanpaths, "simulated")
    if "trial" not in people.fixations:
        raise ArgumentError("`people` must be from measure(); the simulated scanpaths come second")
    ours, theirs = (paths.text.table("passages")["shown"] for paths in (people, simulated))
    if not np.array_equal(ours, theirs):
        raise ArgumentError("the two have read different texts; simulate on `people.text`")
    return {PEOPLE: people, SIMULATED: simulated}


def _durations(paths: Scanpaths) -> Reals:
    known = "duration" in paths.fixations
    durations = _style.reals(paths.fixations, "duration") if known else np.empty(0)
    return durations[np.isfinite(durations)]


def _bulk(samples: Iterable[Reals]) -> float:
    """The time within which nearly all of each sample lies."""
    return max(float(np.quantile(s, SHOWN_SHARE, method="higher")) for s in samples if len(s))


def _draw_durations(axes: Axes, samples: dict[str, Reals]) -> None:
    edges = BIN_MS * np.arange(_bulk(samples.values()) // BIN_MS + 2)
    for index, (who, sample) in enumerate(samples.items()):
        if len(sample):
            style: dict[str, Any] = _style.line_style(index) | {"markersize": 2, "label": who}
            shares = np.histogram(sample, edges)[0] / len(sample)
            axes.plot(edges[:-1] + BIN_MS / 2, shares, **style)
    axes.set_ylim(bottom=0)
    title = _style.lettered(0, "Fixations")
    _style.annotate(axes, title, "Fixation duration (ms)", f"Proportion per {BIN_MS} ms")


def _effects(sources: dict[str, Scanpaths]) -> list[Effect]:
    lengths = tables_of(sources, "breakdown", "length")
    effects = [
        saccade_lengths(sources),
        ("Skipping", lengths, "length", "skip_rate"),
        ("Refixation", lengths, "length", "refixation_rate"),
    ]
    if any("mean_gaze_duration" in table for table in lengths.values()):
        effects.append(("Gaze by length", lengths, "length", "mean_gaze_duration"))
        if "zipf" in sources[PEOPLE].words:
            frequencies = tables_of(sources, "breakdown", "zipf")
            effects.append(("Gaze by frequency", frequencies, "zipf", "mean_gaze_duration"))
    return effects


def _word_means(table: Table, measure: str, fewest: int) -> dict[tuple[object, ...], float]:
    rows = table.take(table[f"{measure}_count"] >= max(fewest, 1))
    keys = zip(*(rows[name].tolist() for name in _WORD_KEY), strict=True)
    return dict(zip(keys, rows[measure].tolist(), strict=True))


def _agreement(x: Reals, y: Reals) -> str:
    words = counted(len(x), "word")
    if len(x) < 3 or np.ptp(x) == 0 or np.ptp(y) == 0:
        return words
    return f"r = {np.corrcoef(x, y)[0, 1]:.2f}, {words}"


def _scatter(axes: Axes, x: Reals, y: Reals, most: float) -> None:
    """On equal scales. A point beyond `most` is a cross at the edge."""
    far = (x > most) | (y > most)
    area, opacity = (3, 0.4) if len(x) > 200 else (9, 0.8)
    axes.scatter(x[~far], y[~far], area, _style.BLACK, alpha=opacity, linewidths=0)
    limits = *axes.get_xlim(), *axes.get_ylim()
    low, high = min(limits), max(limits)
    axes.plot([low, high], [low, high], color="0.75", linewidth=0.8, zorder=0)
    axes.set(xlim=(low, high), ylim=(low, high))
    edge = np.clip([x[far], y[far]], low, high)
    style: dict[str, Any] = {"markersize": 3, "markeredgewidth": 0.7, "clip_on": False}
    axes.plot(*edge, "x", color=_style.VERMILION, in_layout=False, **style)


def _draw_words(axes: Axes, tables: dict[str, Table], measure: str, fewest: int) -> None:
    """Each word's mean among people against its simulated mean."""
    observed, simulated = (_word_means(table, measure, fewest) for table in tables.values())
    pairs = [(simulated[word], mean) for word, mean in observed.items() if word in simulated]
    if not pairs:
        remark = f"No word has enough\nobservations (fewest={fewest})."
        axes.text(0.5, 0.5, remark, va="center", transform=axes.transAxes, **_style.REMARK)
        axes.set(xticks=[], yticks=[])
        return
    x, y = np.array(pairs).T
    _scatter(axes, x, y, np.inf if measure.endswith("_rate") else _bulk([x, y]))
    axes.locator_params(nbins=5, steps=[1, 2, 5, 10])
    axes.text(0.5, 1.02, _agreement(x, y), va="bottom", transform=axes.transAxes, **_style.REMARK)


def beside_people(people: Scanpaths, simulated: Scanpaths, fewest: int = 20) -> Figure:
    """Durations, saccades, word measures and each word's means, of people and simulated readers.

    `people` is from `measure`, and `simulated` from `simulate` on `people.text`. Bars are 95%
    intervals. A mean of fewer than `fewest` observations is left out, as is a panel that needs
    durations or frequencies which are not there.

    In the last row each dot is a word, and the grey line is equality. The slowest 0.5% of the words
    are crosses, which stand at the edge if they lie beyond it.
    """
    sources = _sources(people, simulated)
    samples = {who: _durations(paths) for who, paths in sources.items()}
    effects, words = _effects(sources), tables_of(sources, "breakdown", ",".join(_WORD_KEY))
    means = [name for name in _WORD_MEANS if all(name in table for table in words.values())]
    first = int(any(map(len, samples.values())))
    figure, panels = _style.wrapped_panels(first + len(effects) + len(means), 3)
    figure.set_figheight(figure.get_figheight() * 1.15)
    if first:
        _draw_durations(panels[0], samples)
    for index, effect in enumerate(effects, first):
        draw_effect(panels[index], index, effect, fewest)
    for index, measure in enumerate(means, first + len(effects)):
        (title, unit), axes = _WORD_MEANS[measure], panels[index]
        _draw_words(axes, words, measure, fewest)
        labels = (f"{who} ({unit})" for who in (SIMULATED, PEOPLE))
        _style.annotate(axes, _style.lettered(index, title), *labels, pad=14)
    figure.align_ylabels()
    _style.legend(figure)
    return figure
