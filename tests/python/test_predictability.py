"""Words' probabilities from tokens', with a small model in place of one from transformers."""

import math
import pickle
import re
import sys

import numpy as np
import pytest

import wordident as wi
from wordident import predictability

PIECES = ["<end>", " ", *"abc-.,\"'7", " a", " b", " ab", ' "', "-b", "a.b"]
SPACES = [0, *(token for token, piece in enumerate(PIECES) if piece[0] == " ")]
OTHERS = [token for token, piece in enumerate(PIECES) if piece[0] != " "]
ENDINGS = [token for token, piece in enumerate(PIECES) if piece[0] in '< -.,"']


def chances_after(tokens):
    """They depend on the last three tokens."""
    return np.random.default_rng([9, *tokens[-3:]]).dirichlet([3] * len(PIECES)).astype("float32")


class SmallModel:
    pieces, end, unknown = PIECES, 0, None

    def __init__(self, name, context):
        self.start, self.context = (None if name == "no start" else 0), context or 1000

    def tokenize(self, text):
        longest_first = "|".join(map(re.escape, sorted(PIECES, key=len, reverse=True)))
        found = list(re.finditer(longest_first, text))
        assert "".join(match[0] for match in found) == text
        return [PIECES.index(match[0]) for match in found], [match.span() for match in found]

    def predict(self, sequences):
        assert max(map(len, sequences)) <= self.context
        return [np.array([chances_after(s[: i + 1]) for i in range(len(s))]) for s in sequences]

    def branch(self, tokens):
        return chances_after(tokens), lambda more: [chances_after([*tokens, t]) for t in more]


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(predictability, "CausalModel", SmallModel)


def literal(before, word, given, then):
    """Pimentel & Meister's formula, for pieces that `|` separates."""
    tokens = [0, *(PIECES.index(piece) for piece in before.split("|") if piece)]
    probability = 1 / chances_after(tokens)[given].sum()
    for piece in word.split("|"):
        probability *= chances_after(tokens)[PIECES.index(piece)]
        tokens.append(PIECES.index(piece))
    return -math.log2(probability * chances_after(tokens)[then].sum())


def bits(sentence, name="small", **options):
    return wi.surprisals([sentence], name, **options)["surprisal"].tolist()


def test_a_word_has_its_punctuation_and_both_terms_of_the_correction(small):
    assert bits('ab "c," - 7 abc.') == pytest.approx(
        [
            literal("", "a|b", OTHERS, SPACES),
            literal("a|b", ' "|c|,|"', SPACES, SPACES),
            literal('"| |-', " |7", SPACES, SPACES),
            literal("-| |7", " ab|c|.", SPACES, SPACES),
        ],
        abs=1e-5,
    )


def test_without_punctuation_any_token_that_ends_the_word_counts(small):
    apostrophe = PIECES.index("'")
    assert bits("a \"c, b' ab", punctuation=False)[1:] == pytest.approx(
        [
            literal('a| "', "c", OTHERS, ENDINGS),
            literal(' "|c|,', " b", SPACES, [*ENDINGS, apostrophe]),
            literal(",| b|'", " ab", SPACES, ENDINGS),
        ],
        abs=1e-5,
    )


@pytest.mark.parametrize(("chunk", "pieces"), [("ab-c", " ab|-|c"), ("a-b-c.", " a|-b|-|c|.")])
def test_the_parts_of_a_hyphenated_word_add_up_to_the_whole(small, chunk, pieces):
    parts = bits(f"c {chunk} b")[1:-1]
    assert sum(parts) == pytest.approx(literal("c", pieces, SPACES, SPACES), abs=1e-5)
    assert len(set(parts)) == chunk.count("-") + 1


def test_words_that_share_a_token_share_its_surprisal(small):
    assert bits("a.b c")[:2] == pytest.approx([literal("", "a.b", OTHERS, SPACES) / 2] * 2)


@pytest.mark.parametrize("name", ["small", "no start"])
@pytest.mark.parametrize("context", [7, 8, 11])
def test_windows_keep_half_of_the_context(small, name, context):
    passage = "a bc ab, c-b a 7 abc b a. cab a b" * 3
    assert bits(passage, name, context=context) == pytest.approx(bits(passage, name), nan_ok=True)


def test_without_a_start_token_the_first_word_is_left_to_the_ngram(small, model):
    assert bits("ab a b c", "no start")[2:] == pytest.approx(bits("ab a b c")[2:])
    scores = model.score(wi.Text(["a ab"]).with_surprisals("no start"))
    assert scores["surprisal_source"].tolist() == ["model", "outside"]


def test_stimuli_lose_their_marks_and_line_breaks_and_reach_every_table(small, model, command):
    stimuli = {"passage": [1, 0, 2], "text": ["a [ab c]\\nb.", "c [a]", "a [ab c] b."]}
    wi.Table(stimuli).save("items.csv")
    table = wi.surprisals("items.csv", "small")
    assert table["surprisal"] == pytest.approx(bits("a ab c b.") + bits("c a") + bits("a ab c b."))
    text = pickle.loads(pickle.dumps(wi.Text.load("items.csv").with_surprisals("small")))
    paths = wi.simulate(model, text, reader="timed", allow_unknown=True)
    alone = wi.surprisals("items.csv", "small", punctuation=False)
    assert paths.words["surprisal"] == pytest.approx(alone["surprisal"])
    assert paths.table("targets")["surprisal_source"].tolist() == ["outside"] * 3
    alone.save("values.tsv")
    scores = command("score items.csv --model novels.arpa --predictions values.tsv --allow-unknown")
    assert scores == model.score(text, allow_unknown=True).to_string()


def test_the_stimulis_cloze_holds_until_a_table_takes_its_place(model):
    text = pickle.loads(
        pickle.dumps(wi.Text.from_stimuli({"text": ["The [cat]"], "cloze": [0.25]}))
    )
    assert model.score(text)["surprisal"][1] == 2
    other = text.with_predictions(model, {"word_index": [1], "surprisal_bits": [5.0]})
    assert model.score(other)["surprisal"][1] == 5


def test_a_region_of_several_sources_is_mixed(model):
    rows = {"word_index": [1], "surprisal_bits": [2.0]}
    text = wi.Text.from_stimuli({"text": ["The [old cat] saw"]}).with_predictions(model, rows)
    assert wi.simulate(model, text).table("targets")["surprisal_source"][0] == "mixed"


def test_candidates_are_the_true_word_and_the_likeliest_others(small, model):
    table = wi.candidates(["c abc b."], "small", top=5)
    last = table.take(table["word_index"] == 2)
    expected = {w: 2 ** -literal("c| ab|c", f" {w}", SPACES, ENDINGS) for w in ("b", "a", "ab")}
    assert dict(zip(last["candidate"], last["probability"], strict=True)) == pytest.approx(expected)
    scores = model.score(wi.Text(["c abc b."]).with_predictions(model, table), allow_unknown=True)
    assert scores["surprisal"] == pytest.approx(bits("c abc b.", punctuation=False))


def test_a_missing_package_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(ImportError, match=r"wordident\[transformers\]"):
        wi.surprisals(["a b"], "openai-community/gpt2")
