"""A scanpath over its text: in pixels if the page's layout is known, and else by position.

By position, letter `p` of a line is centred on x = p, and lines are one unit apart.
"""

import unicodedata
from typing import Any, NamedTuple

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .._call import require
from ..errors import ArgumentError
from ..scanpaths import Scanpaths
from ..table import Table
from ..text import Text
from . import _style
from ._numbers import draw_numbers
from ._style import Reals

LETTER_INCHES, LINE_INCHES = 0.1, 0.66
LETTER_POINTS = 11.5
DOT_HEIGHT, ARC_HEIGHT = 0.27, 0.34
MARGIN = 2  # letters
LETTER_INCHES_HIGH = 0.13
PAGE_MARGIN_INCHES = 0.3
WRAPPED_LINES, WRAPPED_WIDTH = 6, 64  # for a passage that has no lines of its own
FEWEST_FIXATIONS = 8  # for a default passage, so that it is not a title

_LETTER_STYLE: dict[str, Any] = {
    "ha": "center",
    "family": ["DejaVu Sans Mono", "DejaVu Sans"],
    "size": LETTER_POINTS,
}


class Word(NamedTuple):
    text: str
    start: int
    length: int
    line: int

    @property
    def end(self) -> int:
        return self.start + self.length


def words_of(paths: Scanpaths, passage: int, areas: Table, start: int) -> list[Word]:
    """What lies between spaces from `start` on, at positions that the library counts."""
    source = paths.text[passage]
    shown = source.shown if paths.summary["positions"][0] == "shown" else str(source)
    runs = Text([shown], keep_case=True, split_at_spaces=True).table("words")
    starts = runs["shown_position"]
    # Boxes may break the lines where the text does not.
    lines = areas["line"][np.maximum(np.searchsorted(areas["position"], starts, "right") - 1, 0)]
    words = map(Word, runs["shown"], starts.tolist(), runs["length"].tolist(), lines.tolist())
    return [word for word in words if word.end > start]


def wrap(words: list[Word], width: float, most: int) -> list[list[Word]]:
    lines: list[list[Word]] = []
    for word in words:
        if lines and word.line == lines[-1][0].line and word.end - lines[-1][0].start <= width:
            lines[-1].append(word)
        elif len(lines) < most:
            lines.append([word])
        else:
            break
    return lines


def _letters(text: str) -> list[str]:
    letters: list[str] = []
    for character in text:
        if letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def draw_word(axes: Axes, text: str, start: float, end: float, y: float, **style: Any) -> None:
    """Letter by letter, so that they stand at their places in any font and at any size."""
    letters = _letters(text)
    edges = np.linspace(start, end, len(letters) + 1)
    for letter, x in zip(letters, (edges[:-1] + edges[1:]) / 2, strict=True):
        axes.text(x, y, _style.plain(letter), **(_LETTER_STYLE | style))


def _saccade_style(is_forward: bool) -> dict[str, Any]:
    colour, dashes = (_style.BLUE, "-") if is_forward else (_style.VERMILION, "--")
    return {"color": colour, "linestyle": dashes, "linewidth": 0.9}


def _draw_saccades(axes: Axes, positions: Reals, span: Reals, origin: Reals) -> None:
    """An arc that leaves the line's `span` goes on in the next line."""
    steps = np.column_stack([positions[:-1], positions[1:]])
    lefts, rights = np.maximum(steps.min(1), span[0]), np.minimum(steps.max(1), span[1])
    for step in np.flatnonzero(lefts < rights):
        start, end = steps[step]
        x = np.linspace(lefts[step], rights[step], 60)
        share = (x - start) / (end - start)
        top = ARC_HEIGHT * min(1, 0.25 + abs(end - start) / 16)
        y = 4 * top * share * (1 - share)
        axes.plot(x + origin[0], y + origin[1], **_saccade_style(end > start))


def _draw_dots(axes: Axes, fixations: Table, x: Reals, y: Reals) -> Reals:
    """Gives each dot's place, and its radius in inches."""
    timed = "duration" in fixations
    areas = _style.reals(fixations, "duration") / 6 if timed else np.full(len(x), np.nan)
    areas = np.nan_to_num(areas, nan=20)
    axes.scatter(x, y, areas, _style.BLACK, edgecolors="white", linewidths=0.5, zorder=3)
    return np.column_stack([x, y, np.sqrt(areas) / 144])


def _blank_figure(size: tuple[float, float]) -> tuple[Figure, Axes]:
    """The axes fill the figure, so that the numbers can be placed in inches."""
    figure = plt.figure(figsize=size, dpi=150, layout="none")
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    return figure, axes


def _first_reading(paths: Scanpaths, reader: int | None, passage: int | None) -> Table:
    table = paths.fixations
    chosen = np.ones(len(table), bool)
    for name, wanted in ("reader", reader), ("passage", passage):
        if wanted is not None:
            chosen &= table[name] == wanted
    if not chosen.any():
        raise ArgumentError(f"there is no reading with reader={reader} and passage={passage}")
    substantial = chosen & (table["fixation"] >= FEWEST_FIXATIONS - 1)
    first = np.argmax(substantial if substantial.any() else chosen)
    for name in {"reader", "passage", "trial"} & set(table):
        chosen &= table[name] == table[name][first]
    return table.take(chosen)


def runs_leftward(words: list[Word]) -> bool:
    directions = (unicodedata.bidirectional(letter) for word in words for letter in word.text)
    return next((way for way in directions if way in ("L", "R", "AL")), "L") != "L"


def _by_position(reading: Table, words: list[Word], wrapped: list[list[Word]]) -> Figure:
    longest = max(line[-1].end - line[0].start for line in wrapped)
    size = LETTER_INCHES * (longest + 2 * MARGIN + 1), LINE_INCHES * (len(wrapped) + 0.2)
    figure, axes = _blank_figure(size)
    ends = -MARGIN - 1, longest + MARGIN
    axes.set_xlim(ends[::-1] if runs_leftward(words) else ends)
    axes.set_ylim(0.6 - len(wrapped), 0.8)
    positions = _style.reals(reading, "position")
    dots, numbers, covered = [], [], []
    for number, line in enumerate(wrapped):
        # A space counts for the next word. The passage's ends also show near misses.
        before = MARGIN if line[0] is words[0] else 1
        after = MARGIN if line[-1] is words[-1] else 0
        span = np.array([line[0].start - before, line[-1].end + after]) - 0.5
        origin = np.array([-line[0].start, DOT_HEIGHT - number])
        for word in line:
            start = word.start + origin[0] - 0.5
            draw_word(axes, word.text, start, start + word.length, -number)
        covered.append([-0.5, -number - 0.05, line[-1].end + origin[0], 0.19 - number])
        _draw_saccades(axes, positions, span, origin)
        on_line = (positions > span[0]) & (positions < span[1])
        x = positions[on_line] + origin[0]
        dots.append(_draw_dots(axes, reading.take(on_line), x, np.full(len(x), origin[1])))
        numbers += reading["fixation"][on_line].tolist()
    draw_numbers(axes, np.vstack(dots), numbers, np.array(covered))
    return figure


def _in_pixels(reading: Table, areas: Table) -> Figure:
    reading = reading.take(np.isfinite(reading["x"] + reading["y"]))
    x, y, positions = reading["x"], reading["y"], _style.reals(reading, "position")
    starts, ends, middles = areas["x_start"], areas["x_end"], (areas["top"] + areas["bottom"]) / 2
    inch = np.abs(ends - starts).sum() / areas["length"].sum() / LETTER_INCHES
    # A fixation far from the page is drawn at the edge, so that it cannot dwarf the text.
    margin = PAGE_MARGIN_INCHES * inch
    left, right = np.min([starts, ends]) - margin, np.max([starts, ends]) + margin
    top, bottom = middles.min() - 2 * margin, middles.max() + 2 * margin
    x, y = np.clip(x, left, right), np.clip(y, top, bottom)
    figure, axes = _blank_figure(((right - left + margin) / inch, (bottom - top + margin) / inch))
    axes.set_xlim(left - margin / 2, right + margin / 2)
    heights = top - margin / 2, bottom + margin / 2
    axes.set_ylim(heights if middles[-1] < middles[0] else heights[::-1])
    for label, start, end, middle in zip(areas["label"], starts, ends, middles, strict=True):
        draw_word(axes, label, start, end, middle, va="center_baseline", color="0.45")
    # Steps between lines are thin, or they would hide the rest.
    lines = _style.reals(reading, "line") if "line" in reading else np.zeros(len(x))
    for step in range(1, len(x)):
        style = _saccade_style(not positions[step] < positions[step - 1])
        if lines[step] != lines[step - 1]:
            style |= {"linewidth": 0.4, "alpha": 0.6}
        axes.plot(x[step - 1 : step + 1], y[step - 1 : step + 1], **style)
    half = LETTER_INCHES_HIGH * inch / 2
    covered = np.column_stack([starts, middles - half, ends, middles + half])
    draw_numbers(axes, _draw_dots(axes, reading, x, y), reading["fixation"].tolist(), covered)
    return figure


def scanpath(
    paths: Scanpaths,
    reader: int | None = None,
    passage: int | None = None,
    *,
    start: int = 0,
    lines: int | None = None,
    width: int | None = None,
) -> Figure:
    """One reading's numbered fixations over the text, by default the first longer than a title.

    With pixels and boxes, or `line_top` and `line_bottom`, it is the page as it was laid out, with
    each fixation where it was recorded. Otherwise, or if `start`, `lines` or `width` is given,
    fixations stand over their letters. It then shows up to `lines` lines of `width` letters from
    the position `start`: by default the whole page, or 6 of 64 if the passage has no lines.
    Regressions are dashed, and a dot's area is its duration, if it has one.
    """
    reading = _first_reading(require(paths, Scanpaths, "paths"), reader, passage)
    index, layout = reading["passage"][0], paths.table("layout")
    areas = layout.take(layout["passage"] == index)
    is_whole = start == 0 and lines is None and width is None
    if is_whole and "y" in reading and np.isfinite(areas["top"]).all():
        return _in_pixels(reading, areas)
    if np.isnan(_style.reals(reading, "position")).all():
        raise ArgumentError("no fixation of this reading has a position; interest areas give none")
    words = words_of(paths, index, areas, start)
    has_lines = areas["line"].any()
    wrapped = wrap(
        words,
        (np.inf if has_lines else WRAPPED_WIDTH) if width is None else width,
        (len(words) if has_lines else WRAPPED_LINES) if lines is None else lines,
    )
    if not wrapped:
        raise ArgumentError(f"nothing is left to show from position {start} in {lines} lines")
    return _by_position(reading, words, wrapped)
