"""Compares our gaze durations with Eyekit's, on Carr et al.'s (2022) corrected fixations.

TEXTS has each passage's `item` and `text`. FIXATIONS has `subject`, `item`, `x`, `y`, `duration`
and the `corrected_line` that people assigned, which is empty where they discarded the fixation.
"""

import argparse
from itertools import accumulate
from typing import Any

import eyekit
import pandas as pd

import wordident as wi

ORIGIN, LETTER_WIDTH, FIRST_Y, LINE_SPACING = 360, 16, 155, 64


def areas_of(text: str, starts: list[int]) -> list[Any]:
    """Eyekit's interest areas for our words, each of which has the space before it."""
    lines = text.split("\\n")
    block = eyekit.TextBlock(
        lines,
        position=(ORIGIN, FIRST_Y + 6),
        font_face="Courier New",
        font_size=LETTER_WIDTH / 0.6,
        line_height=LINE_SPACING,
        autopad=False,
    )
    shown = "\n".join(lines)
    firsts = [0, *accumulate(len(line) + 1 for line in lines)]
    # A word begins at the space before it, or just after the word that it touches.
    edges = [max(shown.rfind(" ", 0, start), shown.rfind("\n", 0, start) + 1) for start in starts]
    edges = [
        edge if edge > before or before == start else start - 1
        for edge, before, start in zip(edges, [-1, *starts], starts, strict=False)
    ]
    areas = []
    for edge, following in zip(edges, [*edges[1:], len(shown)], strict=True):
        line = shown.count("\n", 0, edge)
        end = min(following - firsts[line], len(lines[line]))
        area = block[line : edge - firsts[line] : end]
        # Eyekit's right side is inclusive, and it gives a line's first word no space.
        area.set_padding(left=LETTER_WIDTH * (edge == firsts[line]) + 0.1, right=-0.1)
        areas.append(area)
    return areas


def sequence_of(rows: pd.DataFrame) -> Any:
    ends = rows.duration.cumsum()
    heights = FIRST_Y + LINE_SPACING * (rows.corrected_line.fillna(1) - 1)
    sequence = eyekit.FixationSequence(
        [tuple(row) for row in zip(rows.x, heights, ends - rows.duration, ends, strict=True)]
    )
    for fixation, discarded in zip(sequence, rows.corrected_line.isna(), strict=True):
        fixation.discarded = bool(discarded)
    return sequence


def eyekit_gazes(areas: list[Any], sequence: Any) -> list[tuple[int, bool]]:
    """Each area's gaze duration, and whether it was entered before any later one."""
    in_first_pass, furthest = set(), -1
    for fixation in sequence.iter_without_discards():
        index = next((i for i, area in enumerate(areas) if fixation in area), -1)
        if index > furthest:
            in_first_pass.add(furthest := index)
    return [
        (eyekit.measure.gaze_duration(area, sequence), index in in_first_pass)
        for index, area in enumerate(areas)
    ]


def report(title: str, ours: pd.Series, theirs: pd.Series) -> None:
    both = ours.notna() & (theirs > 0)
    print(
        f"{title}: Eyekit has {(theirs > 0).sum()}, we have {both.sum()} of those "
        f"({both.sum() / (theirs > 0).sum():.1%}), and {(ours != theirs)[both].sum()} differ"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts")
    parser.add_argument("fixations")
    parser.add_argument("--keep-stray-starts", action="store_true")
    given = parser.parse_args()
    paths = wi.measure(
        given.texts,
        given.fixations,
        origin=ORIGIN,
        letter_width=LETTER_WIDTH,
        keep_stray_starts=given.keep_stray_starts,
    )
    words = paths.table("words", column_names="dataviewer").to_pandas()
    texts = pd.read_csv(given.texts, sep="\t", index_col="item").text
    fixations = pd.read_csv(given.fixations, sep="\t")
    theirs = []
    for (subject, item), own in words.groupby(["RECORDING_SESSION_LABEL", "item"], sort=False):
        rows = fixations[(fixations.subject == int(subject)) & (fixations["item"] == item)]
        theirs += eyekit_gazes(areas_of(texts[item], list(own.position)), sequence_of(rows))
    gaze, in_first_pass = (pd.Series(column) for column in zip(*theirs, strict=True))
    report("in the first pass", words.gaze_duration, gaze * in_first_pass)
    report("in any pass", words.gaze_duration, gaze)
    alone = ~words.duplicated(["reader", "IA_ID"], keep=False)
    report("as IA_FIRST_RUN_DWELL_TIME", words.IA_FIRST_RUN_DWELL_TIME[alone], gaze[alone])


if __name__ == "__main__":
    main()
