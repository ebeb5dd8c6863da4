"""The predictability of words, from neural language models."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ._call import Options
from ._causal_model import CausalModel
from ._options import takes
from ._progress import reporter
from ._subwords import Unit
from ._word_probability import Tokenized, WordScorer
from .errors import ArgumentError, Note, warn
from .table import Table
from .text import TEXT_CALLS, Text, TextLike, as_text

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _keywords as keywords

CausalModelLike = Any
"""A model's name on the Hugging Face Hub, its folder, or a pair (model, tokenizer)."""


def _run(
    text: Text, model: CausalModel, punctuation: bool, options: Options
) -> tuple[WordScorer, list[Tokenized]]:
    """Passages that are alike are run once."""
    scorer, passages = WordScorer(model, punctuation), text.table("passages")
    spellings = iter(text.table("words")["shown"])
    distinct: dict[str, Tokenized] = {}
    for shown, count in zip(passages["shown"], passages["words"], strict=True):
        words = list(itertools.islice(spellings, count))
        if shown not in distinct:
            distinct[shown] = scorer.tokenize(shown, words)
    with reporter(options.get("progress")) as report:
        scorer.run(list(distinct.values()), report)
    every = [distinct[shown] for shown in passages["shown"]]
    if count := sum(token == model.unknown for passage in every for token in passage.tokens):
        warn(Note(f"pieces of the text that the model has no token for: {count}", count))
    return scorer, every


def _unit_of_each_word(passages: list[Tokenized]) -> Iterator[tuple[Tokenized, Unit]]:
    return ((passage, unit) for passage in passages for unit in passage.units for _ in unit.words)


def _places(text: Text) -> dict[str, Any]:
    words = text.table("words")
    return {name: words[name] for name in ("passage", "word_index", "word")}


@takes(TEXT_CALLS)
def surprisals(
    text: TextLike,
    model: CausalModelLike,
    *,
    punctuation: bool = True,
    context: int | None = None,
    **options: Unpack[keywords.Surprisals],
) -> Table:
    """Gives each word of a text its `surprisal` in bits, under a causal model such as GPT-2.

    It includes that of the punctuation that touches the word, unless `punctuation` is False.
    `Text.with_predictions` takes the table.

    `model` is a name on the Hugging Face Hub or a folder, which runs on the processor; code that
    comes with a model is never run. For a GPU, pass a pair (model, tokenizer) that you have loaded.
    It sees at most `context` tokens, by default 1,024, so a longer passage is run in windows that
    overlap by half.

    Each passage follows the tokenizer's start token, or else its end token. If it has neither, the
    first word gets no value. Words that share a token share its surprisal equally.
    """
    source = as_text(text, options)
    scorer, passages = _run(source, CausalModel(model, context), punctuation, options)
    bits = [scorer.surprisal(*word) for word in _unit_of_each_word(passages)]
    return Table({**_places(source), "surprisal": bits, "surprisal_unit": ["bits"] * len(bits)})


@takes(TEXT_CALLS)
def candidates(
    text: TextLike,
    model: CausalModelLike,
    *,
    top: int = 50,
    context: int | None = None,
    **options: Unpack[keywords.Candidates],
) -> Table:
    """Lists what a causal model expects in each word's place, for `Text.with_predictions`.

    Each `candidate` has its `probability`, without punctuation. The true word comes first, and
    then the `top` likeliest others that are one token. With GPT-2, a word takes about half a
    second.
    """
    if top < 1:
        raise ArgumentError(f"`top` must be at least 1, not {top}")
    source = as_text(text, options)
    scorer, passages = _run(source, CausalModel(model, context), False, options)
    among, rows = scorer.single_words(), []
    words = zip(Table(_places(source)).rows(), _unit_of_each_word(passages), strict=True)
    with reporter(options.get("progress")) as report:
        for done, (place, (passage, unit)) in enumerate(words):
            report("finding candidates", done, source.word_count)
            if math.isnan(bits := scorer.surprisal(passage, unit)):
                continue
            others = scorer.other_words(passage, unit, among, top) if len(unit.words) == 1 else ()
            for word, probability in [(place["word"], 2**-bits), *others]:
                rows.append({**place, "candidate": word, "probability": probability})
    return Table(rows)
