"""A scanpath over its text. Letter `p` is centred on x = p, and lines are one unit apart."""

import unicodedata
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .._call import require
from ..errors import ArgumentError
from ..scanpaths import Scanpaths
from ..table import Table
from ..text import Text
from . import _style
from ._style import Reals

LETTER_INCHES, LINE_INCHES = 0.1, 0.66
LETTER_POINTS = 11.5
DOT_HEIGHT, ARC_HEIGHT = 0.27, 0.34
MARGIN = 2  # letters
FEWEST_FIXATIONS = 8  # for a default passage, so that it is not a title


class Word(NamedTuple):
    text: str
    start: int
    length: int

    @property
    def end(self) -> int:
        return self.start + self.length


def _words(line: str, start: int, most: int) -> list[Word]:
    """What lies between spaces from `start` on, at positions that the library counts."""
    table = Text([line], keep_case=True, split_at_spaces=True).table("words")
    rows = table.take(np.flatnonzero(table["shown_position"] + table["length"] > start)[:most])
    return [Word(row["shown"], row["shown_position"], row["length"]) for row in rows.rows()]


def _wrap(words: list[Word], width: int, most: int) -> list[list[Word]]:
    lines: list[list[Word]] = []
    for word in words:
        if lines and word.end - lines[-1][0].start <= width:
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


def _draw_words(axes: Axes, line: list[Word], y: float) -> None:
    """Letter by letter, so that they stand at their positions in any font and at any size."""
    for word in line:
        letters = _letters(word.text)
        places = np.linspace(word.start, word.end - 1, len(letters)) - line[0].start
        for letter, x in zip(letters, places, strict=True):
            font = ["DejaVu Sans Mono", "DejaVu Sans"]
            axes.text(x, y, _style.plain(letter), ha="center", family=font, size=LETTER_POINTS)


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
        colour, dashes = (_style.BLUE, "-") if end > start else (_style.VERMILION, "--")
        axes.plot(x + origin[0], y + origin[1], color=colour, linestyle=dashes, linewidth=0.9)


def _draw_fixations(axes: Axes, reading: Table, span: Reals, origin: Reals) -> None:
    positions = _style.reals(reading, "position")
    on_line = (positions > span[0]) & (positions < span[1])
    timed = "duration" in reading
    areas = _style.reals(reading, "duration") / 6 if timed else np.full(len(reading), 20.0)
    x = positions[on_line] + origin[0]
    y = np.full(len(x), origin[1])
    axes.scatter(x, y, areas[on_line], _style.BLACK, edgecolors="white", linewidths=0.5, zorder=3)
    for position in np.unique(positions[on_line]):
        numbers = "\n".join(map(str, reading["fixation"][positions == position]))
        place = position + origin[0], origin[1] - DOT_HEIGHT - 0.09
        axes.text(*place, numbers, ha="center", va="top", size=5.5, color="0.3", linespacing=0.9)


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


def _runs_leftward(words: list[Word]) -> bool:
    directions = (unicodedata.bidirectional(letter) for word in words for letter in word.text)
    return next((way for way in directions if way in ("L", "R", "AL")), "L") != "L"


def scanpath(
    paths: Scanpaths,
    reader: int | None = None,
    passage: int | None = None,
    *,
    start: int = 0,
    lines: int = 6,
    width: int = 64,
) -> Figure:
    """One reading's numbered fixations over the text, by default the first longer than a title.

    It shows up to `lines` lines of `width` letters, from the position `start`. Regressions are
    dashed, and a dot's area is its duration, if it has one.
    """
    reading = _first_reading(require(paths, Scanpaths, "paths"), reader, passage)
    source = paths.text[reading["passage"][0]]
    shown = source.shown if paths.summary["positions"][0] == "shown" else str(source)
    words = _words(shown, start, lines * width + 1)
    wrapped = _wrap(words, width, lines)
    if not wrapped:
        raise ArgumentError(f"nothing is left to show from position {start} in {lines} lines")
    longest = max(line[-1].end - line[0].start for line in wrapped)
    size = LETTER_INCHES * (longest + 2 * MARGIN + 1), LINE_INCHES * len(wrapped) + 0.1
    figure, ((axes,),) = _style.panels(1, 1, size)
    for number, line in enumerate(wrapped):
        # A space counts for the next word. The passage's ends also show near misses.
        before = MARGIN if line[0] is words[0] else 1
        after = MARGIN if line[-1] is words[-1] else 0
        span = np.array([line[0].start - before, line[-1].end + after]) - 0.5
        origin = np.array([-line[0].start, DOT_HEIGHT - number])
        _draw_words(axes, line, -number)
        _draw_saccades(axes, _style.reals(reading, "position"), span, origin)
        _draw_fixations(axes, reading, span, origin)
    ends = -MARGIN - 0.5, longest + MARGIN - 0.5
    axes.set_xlim(ends[::-1] if _runs_leftward(words) else ends)
    axes.set_ylim(0.65 - len(wrapped), 0.65)
    axes.set_axis_off()
    return figure
