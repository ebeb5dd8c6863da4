"""Writes GPT-2's probability of each word of the four English corpora, as outside predictions.

python3 doc/studies/gpt2_probabilities.py FOLDER gpt2.tsv
"""

import functools
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from reading_corpora import load_all

sys.path.append(str(Path(__file__).parents[2] / "examples/predictions"))
from gpt2 import WORD, Gpt2, softmax


@functools.cache
def word_probabilities(model: Gpt2, sentence: str) -> list[tuple[str, float]]:
    """Each word with the product of the probabilities of the tokens that overlap it."""
    tokens = model.tokenizer.encode(sentence)
    context = [model.config["bos_token_id"], *tokens.ids[:-1]]
    x = model.weights["wte.weight"][context] + model.weights["wpe.weight"][: len(context)]
    for layer in range(model.config["n_layer"]):
        x = model.block(x, np.tri(len(context), dtype=bool), f"h.{layer}")
    chances = softmax(model.norm(x, "ln_f") @ model.weights["wte.weight"].T)
    true = chances[np.arange(len(context)), tokens.ids].astype(float)
    edges = [len(model.tokenizer.decode(tokens.ids[:count])) for count in range(len(context) + 1)]
    starts, ends = np.array(edges[:-1]), np.array(edges[1:])
    return [
        (word.group(), true[(starts < word.end()) & (ends > word.start())].prod())
        for word in WORD.finditer(sentence)
    ]


def main() -> None:
    texts, _ = load_all(Path(sys.argv[1]))
    model = Gpt2("openai-community/gpt2")
    plain = texts["text"].str.replace("\\n", " ").str.replace(r"[\[\]]", "", regex=True)
    rows = [
        (item, condition, index, word, probability)
        for item, condition, sentence in zip(texts["item"], texts["condition"], plain, strict=True)
        for index, (word, probability) in enumerate(word_probabilities(model, sentence))
    ]
    columns = ["item", "condition", "word_index", "candidate", "probability"]
    pd.DataFrame(rows, columns=columns).to_csv(sys.argv[2], sep="\t", index=False)


if __name__ == "__main__":
    main()
