"""Which of a tokenizer's tokens make up each of the library's words."""

import bisect
import re
from collections.abc import Sequence
from dataclasses import dataclass

Span = tuple[int, int]


@dataclass
class Unit:
    """Tokens that are scored together. They are one word, unless a token spans several."""

    words: range
    tokens: range


def as_prose(shown: str) -> str:
    """A passage as a model should see it: on one line, with single spaces."""
    return re.sub(r"[\s\x00-\x1f]+", " ", shown.replace("\u200b", "")).strip()


def find_words(prose: str, spellings: Sequence[str]) -> list[Span]:
    spans, end = [], 0
    for spelling in spellings:
        start = prose.index(spelling, end)
        end = start + len(spelling)
        spans.append((start, end))
    return spans


def _with_punctuation(prose: str, words: list[Span], index: int) -> Span:
    """Punctuation belongs to the word that it touches, and to the earlier one if it touches two."""
    start, end = words[index]
    before = words[index - 1][1] if index > 0 else 0
    after = words[index + 1][0] if index + 1 < len(words) else len(prose)
    left, right = prose.rfind(" ", before, start), prose.find(" ", end, after)
    return left + 1 if left >= 0 or index == 0 else start, right if right >= 0 else after


def find_units(
    prose: str, words: list[Span], tokens: list[Span], pieces: list[str], punctuation: bool
) -> list[Unit]:
    """`pieces` has the text of each of the `tokens`. A token of punctuation may be in no unit."""
    starts, ends = [start for start, _ in tokens], [end for _, end in tokens]

    def overlapping(span: Span) -> range:
        return range(bisect.bisect_right(ends, span[0]), bisect.bisect_left(starts, span[1]))

    units: list[Unit] = []
    for index, word in enumerate(words):
        own, first_word = overlapping(word), index
        if units and own.start < units[-1].tokens.stop:
            shared = units.pop()
            own, first_word = range(shared.tokens.start, own.stop), shared.words.start
        units.append(Unit(range(first_word, index + 1), own))

    for number, unit in enumerate(units):
        lowest = units[number - 1].tokens.stop if number > 0 else 0
        highest = units[number + 1].tokens.start if number + 1 < len(units) else len(tokens)
        start, stop = unit.tokens.start, unit.tokens.stop
        if punctuation:
            start = max(lowest, overlapping(_with_punctuation(prose, words, unit.words[0])).start)
            stop = min(highest, overlapping(_with_punctuation(prose, words, unit.words[-1])).stop)
        if start > lowest and pieces[start - 1] == " ":  # as before a digit, in some tokenizers
            start -= 1
        unit.tokens = range(start, stop)
    return units
