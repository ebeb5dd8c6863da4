"""Writes GPT-2's likeliest next words as a table for `wordident read --predictions`.

    pip install numpy safetensors "tokenizers>=1" huggingface_hub
    python3 gpt2.py sentences.txt > predictions.tsv
    wordident read sentences.txt --lines --model novels.arpa --predictions predictions.tsv

The file has a sentence on each line. Candidates are words of one token, so longer words are left
to the n-gram model. GPT-2 is by Radford et al. (2019); its forward pass is a few lines of NumPy.
"""

import argparse
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

Array = np.ndarray[Any, Any]
WORD = re.compile(r"[^\W_]+(?:['\u2019][^\W_]+)*")
GOES_ON = re.compile(r"['\u2019]?[^\W_]")


def softmax(scores: Array) -> Array:
    weights: Array = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights /= weights.sum(axis=-1, keepdims=True)
    return weights


class Gpt2:
    def __init__(self, name: str) -> None:
        stored = load_file(hf_hub_download(name, "model.safetensors"))
        self.weights = {key.removeprefix("transformer."): value for key, value in stored.items()}
        self.config = json.loads(Path(hf_hub_download(name, "config.json")).read_text())
        self.tokenizer = Tokenizer.from_file(hf_hub_download(name, "tokenizer.json")).compile()
        self.spellings = [self.tokenizer.decode([i]) for i in range(self.config["vocab_size"])]
        self.is_word = np.array([bool(WORD.fullmatch(s.removeprefix(" "))) for s in self.spellings])
        self.has_space = np.array([s.startswith(" ") for s in self.spellings])
        self.ends_word = np.array([not GOES_ON.match(s) for s in self.spellings])

    def linear(self, x: Array, name: str) -> Array:
        return np.asarray(x @ self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"])

    def norm(self, x: Array, name: str) -> Array:
        x = (x - x.mean(axis=-1, keepdims=True)) / np.sqrt(x.var(axis=-1, keepdims=True) + 1e-5)
        return np.asarray(x * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"])

    def block(self, x: Array, visible: Array, name: str) -> Array:
        mixed = self.linear(self.norm(x, f"{name}.ln_1"), f"{name}.attn.c_attn")
        query, key, value = mixed.reshape(len(x), 3, self.config["n_head"], -1).transpose(
            1, 2, 0, 3
        )
        scores = np.where(visible, query @ key.swapaxes(1, 2) / key.shape[-1] ** 0.5, -np.inf)
        attended = (softmax(scores) @ value).swapaxes(0, 1).reshape(x.shape)
        x = x + self.linear(attended, f"{name}.attn.c_proj")
        wide = self.linear(self.norm(x, f"{name}.ln_2"), f"{name}.mlp.c_fc")
        wide *= (1 + np.tanh(0.7978845608 * wide * (1 + 0.044715 * wide * wide))) / 2
        return np.asarray(x + self.linear(wide, f"{name}.mlp.c_proj"))

    def after(self, context: list[int], options: list[int]) -> Array:
        """The next token's probabilities after `context` and each of `options` in turn."""
        places = np.minimum(np.arange(len(context) + len(options)), len(context))
        visible = (places[:, None] > places) | np.eye(len(places), dtype=bool)
        x = self.weights["wte.weight"][context + options] + self.weights["wpe.weight"][places]
        for layer in range(self.config["n_layer"]):
            x = self.block(x, visible, f"h.{layer}")
        return softmax(self.norm(x[len(context) :], "ln_f") @ self.weights["wte.weight"].T)

    def predict(self, before: str, count: int) -> Iterator[tuple[str, float]]:
        """Likely words after the text `before`, each as a whole word and not the start of one."""
        context = [self.config["bos_token_id"], *self.tokenizer.encode(before.rstrip()).ids]
        context = context[1 - self.config["n_positions"] :]
        (chances,) = self.after(context[:-1], context[-1:])
        fits = self.is_word & (self.has_space == (before != before.rstrip()))
        likeliest = np.argsort(-chances * fits)[:count].tolist()
        for token, following in zip(likeliest, self.after(context, likeliest), strict=True):
            yield self.spellings[token].strip(), chances[token] * following[self.ends_word].sum()


def main() -> None:
    parser = argparse.ArgumentParser(description="GPT-2's predictions for each word of a text.")
    parser.add_argument("sentences", type=Path)
    parser.add_argument("--model", default="openai-community/gpt2")
    parser.add_argument("--top", type=int, default=50, help="candidates for each word")
    arguments = parser.parse_args()
    model = Gpt2(arguments.model)
    lines = arguments.sentences.read_text(encoding="utf-8-sig").splitlines()
    print("passage", "word_index", "word", "candidate", "probability", sep="\t")
    for passage, sentence in enumerate(line.strip() for line in lines if WORD.search(line)):
        for index, word in enumerate(WORD.finditer(sentence)):
            for candidate, chance in model.predict(sentence[: word.start()], arguments.top):
                print(passage, index, word.group(), candidate, f"{chance:.6g}", sep="\t")


if __name__ == "__main__":
    main()
