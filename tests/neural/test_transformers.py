"""Real models, for `./run test --neural`. It downloads GPT-2, and builds the others."""

import itertools
import json
import math
import re
import sys

import numpy as np
import pytest
import torch
import transformers
import wordsprobability
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

import wordident as wi

GPT2 = "openai-community/gpt2"
SENTENCES = [
    "When the miller left the room, his daughter didn't follow.",
    "“Oh,” said well-fed Ann — twice — at 3.5 p.m. in the U.S.A.",
    "Naïve café owners pay $1,000 (or so) for 東京 sushi 😀!",
    "Oh yes",
]


def sums_between_spaces(sentence, surprisals):
    """None for what has no word."""
    values = iter(surprisals)
    counts = [wi.Text([f"{chunk} x"]).word_count - 1 for chunk in sentence.split()]
    return [sum(next(values) for _ in range(count)) if count else None for count in counts]


def test_gpt2_agrees_with_wordsprobability(monkeypatch):
    monkeypatch.setattr(wordsprobability.models.EnglishGpt2Small, "model_name", GPT2)
    theirs = wordsprobability.get_surprisal_per_word("\n".join(SENTENCES), "gpt2-small")
    ours = wi.surprisals(SENTENCES, GPT2)
    for passage, sentence in enumerate(SENTENCES):
        sums = sums_between_spaces(sentence, ours["surprisal"][ours["passage"] == passage])
        for bits, nats in zip(sums, theirs.loc[passage]["surprisal"], strict=True):
            assert bits is None or bits == pytest.approx(nats / math.log(2), abs=0.01)


def test_a_candidate_has_the_probability_that_it_would_have_as_the_true_word():
    table = wi.candidates(["She spread the bread with marmalade."], GPT2, top=5)
    last = table.take(table["word_index"] == 5)
    assert last["candidate"][0] == "marmalade"
    assert len(set(last["candidate"])) == 6
    sentences = [f"She spread the bread with {word}." for word in last["candidate"]]
    bits = wi.surprisals(sentences, GPT2, punctuation=False)["surprisal"][5::6]
    assert -np.log2(last["probability"]) == pytest.approx(bits, abs=1e-3)


def save_small_llama(folder, **special):
    """Random weights, and SentencePiece's conventions: ▁ for a space, and bytes for the rest."""
    tokenizer = Tokenizer(models.BPE(byte_fallback=True))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    steps = decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse()
    tokenizer.decoder = decoders.Sequence([*steps, decoders.Strip(" ", 1, 0)])
    tokenizer.train_from_iterator(SENTENCES[:1], trainers.BpeTrainer(vocab_size=45))
    stored = json.loads(tokenizer.to_str())
    for token in ["<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256))]:
        stored["model"]["vocab"][token] = len(stored["model"]["vocab"])
    (folder / "tokenizer.json").write_text(json.dumps(stored))
    wrapped = transformers.PreTrainedTokenizerFast(
        tokenizer_file=str(folder / "tokenizer.json"), **special
    )
    wrapped.save_pretrained(folder)
    torch.manual_seed(1)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}
    config = transformers.LlamaConfig(
        vocab_size=len(wrapped) + 3, num_attention_heads=2, initializer_range=0.3, **sizes
    )
    network = transformers.LlamaForCausalLM(config)
    network.save_pretrained(folder)
    return network, wrapped


def literal_surprisals(network, tokenizer, sentence):
    """Of what stands between spaces, from the spelling of the tokens."""
    tokens = tokenizer.convert_tokens_to_ids(["<s>", *tokenizer.tokenize(sentence), "</s>"])
    chances = network(torch.tensor([tokens])).logits[0].softmax(-1).detach().numpy()
    spaces = [n for piece, n in tokenizer.get_vocab().items() if re.match("▁|<0x20>|</s>", piece)]
    starts = [place for place, token in enumerate(tokens) if token in spaces]
    return [
        -np.log2(chances[range(start - 1, stop - 1), tokens[start:stop]]).sum()
        - np.log2(chances[stop - 1, spaces].sum() / chances[start - 1, spaces].sum())
        for start, stop in itertools.pairwise(starts)
    ]


@pytest.mark.parametrize("sentence", SENTENCES)
def test_sentencepiece_follows_the_formula(tmp_path, sentence):
    pair = save_small_llama(tmp_path, bos_token="<s>", eos_token="</s>")
    table = wi.surprisals([sentence], tmp_path)
    assert table == wi.surprisals([sentence], pair)
    sums = sums_between_spaces(sentence, table["surprisal"])
    for bits, expected in zip(sums, literal_surprisals(*pair, sentence), strict=True):
        assert bits is None or bits == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(("special", "missing"), [({"eos_token": "</s>"}, []), ({}, [0])])
def test_a_model_may_lack_a_start_token_and_a_passage_may_be_long(tmp_path, special, missing):
    save_small_llama(tmp_path, **special)
    bits = wi.surprisals([" ".join(SENTENCES)], tmp_path, context=16)["surprisal"]
    assert np.flatnonzero(~(bits > 0)).tolist() == missing
    rows = wi.candidates(SENTENCES[:1], tmp_path, top=3, context=16)
    assert set(rows["word_index"]) == set(range(len(missing), 10))


def test_a_masked_model_is_refused(tmp_path):
    _, tokenizer = save_small_llama(tmp_path)
    sizes = {"hidden_size": 12, "num_hidden_layers": 1, "initializer_range": 0.3}
    network = transformers.BertLMHeadModel(
        transformers.BertConfig(vocab_size=len(tokenizer), **sizes)
    )
    with pytest.raises(wi.ArgumentError, match="sees later words"):
        wi.surprisals(SENTENCES, (network, tokenizer))


def test_code_that_comes_with_a_model_is_not_run(tmp_path):
    save_small_llama(tmp_path)
    classes = {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    (tmp_path / "own.py").write_text("import sys\nsys.modules['own code ran'] = sys\n")
    with pytest.raises(wi.ArgumentError, match="custom code"):
        wi.surprisals(SENTENCES, tmp_path)
    assert "own code ran" not in sys.modules
