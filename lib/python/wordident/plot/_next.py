"""Where the timed reader may look next. A line of text is a panel, with letter `p` at x = p."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Transform, offset_copy

from .._call import require
from ..errors import ArgumentError
from ..readers import TimedReader
from ..reading import measure
from ..text import Text
from . import _style
from ._scanpath import LETTER_INCHES, LETTER_POINTS, Word, draw_word, runs_leftward, words_of, wrap
from ._style import Reals

WIDEST_LINE = 110  # letters, beyond which they would be too small to read
BAR_INCHES, TEXT_INCHES, SIDE_INCHES, FOOT_INCHES = 0.6, 0.3, 1.2, 0.3
TEXT_POINTS, MARK_POINTS = 4, 5  # from the bars to the letters, and from those to the triangle


def _lines(shown: str) -> list[list[Word]]:
    """Only scanpaths have a table of the layout, so this makes some of one fixation."""
    paths = measure(Text([shown]), {"position": [0]})
    words = words_of(paths, 0, paths.table("layout"), 0)
    return wrap(words, WIDEST_LINE, len(words))


def _line_of(positions: Reals, lines: list[list[Word]]) -> Reals:
    """A space counts for the next word."""
    ends = [line[-1].end for line in lines[:-1]]
    return np.asarray(np.searchsorted(ends, positions, "right"), np.float64)


def _percent(probability: float) -> str:
    return "<0.1%" if 0 < probability < 0.001 else f"{probability:.1%}"


def _above(axes: Axes, points: float) -> Transform:
    """With x in letters, and y = 1 that many points above the panel."""
    figure = axes.get_figure()
    assert isinstance(figure, Figure)
    return offset_copy(axes.get_xaxis_transform(), figure, y=points, units="points")


def _draw_text(axes: Axes, line: list[Word], points: float) -> None:
    place = _above(axes, TEXT_POINTS)
    for word in line:
        start = word.start - line[0].start - 0.5
        draw_word(axes, word.text, start, start + word.length, 1, transform=place, size=points)


def _draw_bars(axes: Axes, x: Reals, probabilities: Reals, most: float) -> None:
    """They hang from the letters. The line's total stands beside them."""
    if not len(x):
        axes.set_axis_off()
        return
    axes.bar(x, probabilities, 0.8, color=_style.BLUE, linewidth=0)
    axes.set(xticks=[], ylim=(most, 0))
    axes.locator_params("y", nbins=3, steps=[1, 2, 5, 10])
    axes.spines["bottom"].set_visible(False)
    axes.spines["top"].set(visible=True, color="0.75", linewidth=0.6)
    style: dict[str, Any] = _style.REMARK | {"ha": "left", "va": "top"}
    axes.text(1.01, 1, _percent(probabilities.sum()), transform=axes.transAxes, **style)


def _draw_mark(axes: Axes, x: float, scale: float) -> None:
    place = _above(axes, TEXT_POINTS + 0.8 * LETTER_POINTS * scale + MARK_POINTS)
    axes.plot(x, 1, "v", color=_style.BLACK, markersize=5, transform=place, clip_on=False)


def _footer(is_fixating: bool, ending: float, hidden: float) -> str:
    parts = ["▼ Present fixation" if is_fixating else "Before the first fixation"]
    if hidden:
        parts.append(f"Lines not shown: {_percent(hidden)}")
    if ending:
        parts.append(f"End of the trial: {_percent(ending)}")
    return "     ".join(parts)


def _panels(lines: list[list[Word]], has_bars: list[bool]) -> tuple[Figure, list[Axes], float]:
    """Also gives the letters' size, as a share of that in a scanpath."""
    longest = max(line[-1].end - line[0].start for line in lines)
    room = np.clip(LETTER_INCHES * (longest + 2), 2.4, _style.PAGE_WIDTH - SIDE_INCHES)
    scale = min(1.0, room / (longest + 2) / LETTER_INCHES)
    heights = [BAR_INCHES if bars else 0.001 for bars in has_bars]
    size = room + SIDE_INCHES, sum(heights) + TEXT_INCHES * len(lines) + FOOT_INCHES + 0.1
    figure, grid = _style.panels(len(lines), 1, size, height_ratios=heights, sharex=True)
    ends = -1.5, room / (LETTER_INCHES * scale) - 1.5
    grid[0, 0].set_xlim(ends[::-1] if runs_leftward(lines[0]) else ends)
    return figure, list(grid.flat), scale


def next_fixation(reader: TimedReader, lines: int = 6) -> Figure:
    """The probability that the next fixation falls on each position, under the passage as shown.

    A triangle marks the present fixation. Each line's total stands beside it, and the probability
    that the trial ends is written below. Up to `lines` lines around the fixation are shown.
    """
    table = require(reader, TimedReader, "reader").table("next")
    if lines < 1:
        raise ArgumentError("`lines` must be at least 1")
    assert reader.passage is not None
    page, eye = _lines(reader.passage.shown), reader.position
    positions, probabilities = _style.reals(table, "position"), table["probability"]
    owners = np.where(np.isnan(positions), np.nan, _line_of(positions, page))
    present = int(_line_of(np.array([eye or 0]), page)[0])
    first = max(0, min(present - (lines - 1) // 2, len(page) - lines))
    shown = range(first, min(first + lines, len(page)))
    figure, panels, scale = _panels([page[n] for n in shown], [n in owners for n in shown])
    is_shown, is_end = np.isin(owners, shown), np.isnan(owners)
    most = 1.05 * probabilities[is_shown].max(initial=1e-6)
    for axes, number in zip(panels, shown, strict=True):
        start, own = page[number][0].start, owners == number
        _draw_text(axes, page[number], LETTER_POINTS * scale)
        _draw_bars(axes, positions[own] - start, probabilities[own], most)
        if eye is not None and number == present:
            _draw_mark(axes, min(max(eye, start - 1), page[number][-1].end) - start, scale)
    ending, hidden = probabilities[is_end].sum(), probabilities[~is_shown & ~is_end].sum()
    figure.supxlabel(_footer(eye is not None, ending, hidden), fontsize=_style.TICK_SIZE)
    figure.supylabel("Probability", fontsize=_style.LABEL_SIZE)
    return figure
