"""Writes GPT-2's surprisal of each word of the four English corpora.

python3 doc/studies/gpt2_surprisals.py FOLDER gpt2.tsv
"""

import sys
from pathlib import Path

from reading_corpora import load_all

import wordident as wi

texts, _ = load_all(Path(sys.argv[1]))
table = wi.surprisals(texts, "openai-community/gpt2", punctuation=False).to_pandas()
table = table.join(texts[["item", "condition"]], on="passage").drop(columns="passage")
table.to_csv(sys.argv[2], sep="\t", index=False)
