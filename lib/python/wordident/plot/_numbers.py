"""The numbers of fixations, placed so that they cover neither each other nor the text."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patheffects import withStroke

from . import _style
from ._style import Reals

POINTS = 5.5
DIGIT_INCHES, HEIGHT_INCHES, GAP_INCHES = 0.66 * POINTS / 72, 0.95 * POINTS / 72, 0.012
REACH = 12  # steps that a number may lie from its fixation
LEADER_INCHES = 0.07  # a number further than this from its dot is joined to it by a line


def _offsets() -> Reals:
    """Places round a dot, in inches, the best first. Saccades would cross those at its sides."""
    steps = np.arange(-REACH, REACH + 1) * 0.035
    grid = np.stack(np.meshgrid(steps, steps[::-1]), axis=-1).reshape(-1, 2)
    return np.asarray(grid[np.argsort(np.hypot(*(grid * [1.6, 1]).T), kind="stable")])


def _overlaps(centres: Reals, half: Reals, boxes: Reals) -> Reals:
    """The area that a box at each of the centres shares with others, given as centre and half."""
    reach = half + boxes[:, 2:] - np.abs(centres[:, None] - boxes[:, :2])
    return np.asarray(np.clip(reach, 0, None).prod(axis=2).sum(axis=1))


def draw_numbers(axes: Axes, dots: Reals, numbers: list[int], words: Reals) -> None:
    """A dot is its place and its radius in inches, and a word its two opposite corners.

    The axes must have their final limits and fill the figure.
    """
    to_inches = axes.transData + axes.figure.dpi_scale_trans.inverted()
    places = to_inches.transform(dots[:, :2])
    first, second = to_inches.transform(words[:, :2]), to_inches.transform(words[:, 2:])
    covered = np.vstack(
        [
            np.hstack([(first + second) / 2, np.abs(second - first) / 2]),
            np.column_stack([places, dots[:, 2], dots[:, 2]]),
        ]
    )
    offsets, size = _offsets(), np.array(axes.figure.bbox.size) / axes.figure.dpi
    for place, dot, number in zip(places, dots, numbers, strict=True):
        half = np.array([DIGIT_INCHES * len(str(number)), HEIGHT_INCHES]) / 2 + GAP_INCHES
        centres = place + offsets
        centres = centres[np.all((centres >= half) & (centres <= size - half), axis=1)]
        near = np.all(
            np.abs(covered[:, :2] - place) < covered[:, 2:] + half + offsets.max(), axis=1
        )
        centre = centres[np.argmin(_overlaps(centres, half, covered[near]))]
        covered = np.vstack([covered, [*centre, *half]])
        x, y = to_inches.inverted().transform(centre)
        label = axes.text(x, y, str(number), ha="center", va="center", size=POINTS, gid="number")
        label.set(
            color="0.2", zorder=4, path_effects=[withStroke(linewidth=1.2, foreground="white")]
        )
        edge = np.clip(place, centre - half, centre + half)
        if np.hypot(*(edge - place)) > dot[2] + LEADER_INCHES:
            ends = to_inches.inverted().transform([place, edge])
            axes.plot(*ends.T, color=_style.GREY, linewidth=0.3, zorder=1)
