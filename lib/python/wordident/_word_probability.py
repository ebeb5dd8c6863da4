"""The probability of a word from those of its tokens (Pimentel & Meister 2024).

A token carries the space before it, so a word is known to be over only at the next token:

    p(word | context) = p(its tokens | context) p(space | context, word) / p(space | context)

`space` is any token that starts with one, or the end of the text. For a first word with no space
before it, they divide by p(no space | context). We use that term on both sides of a hyphen too, so
it cancels, and the parts of "well-fed" multiply to the probability of the whole.

With punctuation left out (ours), the factor after the word is that of any token that ends it.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ._causal_model import BATCH_TOKENS, CausalModel, Probabilities
from ._progress import Report
from ._subwords import Unit, as_prose, find_units, find_words

# The columns of a passage's `chances`. The first three are sets of tokens.
SPACE, NO_SPACE, ENDS_WORD, TRUE_TOKEN = range(4)


@dataclass
class Tokenized:
    """`chances` has a row for each token, and one for the end of the passage."""

    tokens: list[int]
    units: list[Unit]
    chances: NDArray[np.float64]


@dataclass
class Window:
    """The tokens `seen` give a passage's rows of chances from `first` up to `stop`."""

    passage: Tokenized
    seen: list[int]
    first: int
    stop: int


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN"


def _ends_word(piece: str) -> bool:
    """U+FFFD stands for some of the bytes of a character, which may well be a letter."""
    return piece != "" and not _is_letter(piece[0]) and piece[0] not in "'\u2019\ufffd"


def _batches(windows: list[Window]) -> Iterator[list[Window]]:
    """Windows of like length go together, so that little is padding."""
    batch: list[Window] = []
    for window in sorted(windows, key=lambda window: len(window.seen)):
        if batch and (len(batch) + 1) * len(window.seen) > BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(window)
    if batch:
        yield batch


class WordScorer:
    """Tokenize each passage, run them all, and then ask about their units."""

    def __init__(self, model: CausalModel, punctuation: bool) -> None:
        self._model, self._punctuation = model, punctuation
        self._start = [] if model.start is None else [model.start]
        self._room = model.context - len(self._start)
        self._sets = np.array(
            [(p[:1] == " ", p[:1] not in ("", " "), _ends_word(p)) for p in model.pieces], "float32"
        )
        if model.end is not None:
            self._sets[model.end] = 1

    def tokenize(self, shown: str, spellings: Sequence[str]) -> Tokenized:
        prose = as_prose(shown)
        tokens, spans = self._model.tokenize(prose)
        pieces = [self._model.pieces[token] for token in tokens]
        units = find_units(prose, find_words(prose, spellings), spans, pieces, self._punctuation)
        return Tokenized(tokens, units, np.full((len(tokens) + 1, TRUE_TOKEN + 1), np.nan))

    def _windows(self, passage: Tokenized) -> Iterator[Window]:
        """A passage that is too long is run in windows that overlap by half."""
        first, oldest = 1 - len(self._start), 0
        while first <= len(passage.tokens):
            seen = passage.tokens[oldest : oldest + self._room]
            stop = oldest + len(seen) + 1
            yield Window(passage, self._start + seen, first, stop)
            first, oldest = stop, oldest + (self._room + 1) // 2

    def _record(self, window: Window, predictions: Probabilities) -> None:
        rows = predictions[window.first - window.stop :]
        true = window.passage.tokens[window.first : window.stop]
        chances = window.passage.chances[window.first : window.stop]
        chances[:, :TRUE_TOKEN] = rows @ self._sets
        chances[: len(true), TRUE_TOKEN] = rows[range(len(true)), true]

    def run(self, passages: Sequence[Tokenized], report: Report) -> None:
        batches = list(_batches([w for passage in passages for w in self._windows(passage)]))
        for done, batch in enumerate(batches):
            report("predicting", done, len(batches))
            predictions = self._model.predict([window.seen for window in batch])
            for window, rows in zip(batch, predictions, strict=True):
                self._record(window, rows)

    def _set_at(self, passage: Tokenized, index: int) -> int:
        at_end = index == len(passage.tokens)
        return SPACE if at_end or self._sets[passage.tokens[index], SPACE] else NO_SPACE

    def _chance_of_ending(self, passage: Tokenized, index: int) -> float:
        chances = passage.chances[index]
        if self._punctuation:
            return float(chances[self._set_at(passage, index)])
        # The text shows that its own next token ends the word, as a closing quote does.
        unlisted = index < len(passage.tokens) and not self._sets[passage.tokens[index], ENDS_WORD]
        return float(chances[ENDS_WORD] + (chances[TRUE_TOKEN] if unlisted else 0))

    def surprisal(self, passage: Tokenized, unit: Unit) -> float:
        """Of each word of the unit, in bits. NaN for a first word, if no token comes before it."""
        start, stop = unit.tokens.start, unit.tokens.stop
        factors = [*passage.chances[start:stop, TRUE_TOKEN], self._chance_of_ending(passage, stop)]
        given = passage.chances[start, self._set_at(passage, start)]
        logs = np.log2(np.maximum([given, *factors], np.finfo("float32").tiny))
        return float(np.maximum(logs[0] - logs[1:].sum(), 0)) / len(unit.words)

    def single_words(self) -> NDArray[np.bool_]:
        """Which tokens could be a word by themselves."""
        spellings = (piece.removeprefix(" ") for piece in self._model.pieces)
        return np.array([word != "" and all(map(_is_letter, word)) for word in spellings])

    def other_words(
        self, passage: Tokenized, unit: Unit, among: NDArray[np.bool_], count: int
    ) -> Iterator[tuple[str, float]]:
        """The likeliest other words of one token in the unit's place, with their probabilities."""
        place = unit.tokens.start
        before = self._start + passage.tokens[max(0, place - self._room + 1) : place]
        chances, after_each = self._model.branch(before)
        like = self._sets[:, self._set_at(passage, place)]
        fits = among & (like > 0)
        if len(unit.tokens) == 1:
            fits[passage.tokens[place]] = False
        tokens = np.flatnonzero(fits)
        tokens = tokens[np.argsort(-chances[tokens], kind="stable")[:count]]
        if len(tokens) == 0:
            return
        endings = after_each(tokens.tolist()) @ self._sets[:, ENDS_WORD]
        for token, share in zip(tokens, chances[tokens] * endings / (chances @ like), strict=True):
            yield self._model.pieces[token].strip(), min(float(share), 1)
