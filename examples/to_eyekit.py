"""Hands simulated scanpaths to Eyekit, and checks that it finds the same skips and landings.

    pip install eyekit
    python to_eyekit.py corpus.txt "The old king had a beautiful daughter"

Eyekit's measures are over a whole trial, and ours over the first pass. So for each word, Eyekit is
given the fixations until a later word is fixated. Our words own the space before them, so its
interest areas are made to own it too.
"""

import sys
from pathlib import Path
from typing import Any

import eyekit

import wordident as wi

READERS = 200
DURATION = 200  # ms; Mr. Chips has none, and Eyekit needs some


def lay_out(passage: wi.Passage) -> tuple[Any, list[Any]]:
    """The text as read, and an interest area for each word."""
    block = eyekit.TextBlock(
        str(passage), position=(100, 300), font_face="monospace", font_size=20, autopad=False
    )
    spans = zip(passage.starts, passage.words, strict=True)
    return block, [block[0 : max(start - 1, 0) : start + len(word)] for start, word in spans]


def as_sequence(block: Any, positions: list[int]) -> Any:
    """A fixation at the centre of each fixated letter."""
    first = block[0:0:1]
    return eyekit.FixationSequence(
        [
            (first.x + position * first.width, first.y, i * DURATION, (i + 1) * DURATION)
            for i, position in enumerate(positions)
        ]
    )


def first_pass(sequence: Any, later_areas: list[Any]) -> Any:
    for count, fixation in enumerate(sequence):
        if any(fixation in area for area in later_areas):
            return sequence[:count]
    return sequence


def main(corpus: str, sentence: str) -> None:
    model = wi.NgramModel.train(Path(corpus))
    paths = wi.simulate(model, [sentence], alpha=0.9, readers=READERS)
    block, areas = lay_out(paths.text[0])
    fixations = paths.fixations
    skips = landings = differences = 0
    for word in paths.words.rows():
        if not word["reached"] or word["word_index"] == 0:  # no saccade leads to the first word
            continue
        positions = fixations["position"][fixations["reader"] == word["reader"]].tolist()
        area, *later = areas[word["word_index"] :]
        seen = first_pass(as_sequence(block, positions), later)
        skipped = eyekit.measure.number_of_fixations(area, seen) == 0
        # Eyekit counts the space as 1, and we count it as 0.
        letter = None if skipped else eyekit.measure.initial_landing_position(area, seen) - 1
        differences += (skipped, letter) != (word["skipped"], word["landing_letter"])
        skips, landings = skips + skipped, landings + (not skipped)
    print(f"Eyekit finds {skips} skips and {landings} landings; {differences} differ from ours")
    sys.exit(differences > 0)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: to_eyekit.py CORPUS SENTENCE")
    main(*sys.argv[1:])
