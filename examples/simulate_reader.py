"""Trains a model on a corpus, has 1,000 readers read a sentence, and prints each word's skipping.

python simulate_reader.py corpus.txt "The old king had a beautiful daughter"
"""

import sys
from pathlib import Path

import wordident as wi

if len(sys.argv) != 3:
    sys.exit("usage: simulate_reader.py CORPUS SENTENCE")

model = wi.NgramModel.train(Path(sys.argv[1]))
paths = wi.simulate(model, wi.Text([sys.argv[2]]), alpha=0.9, readers=1000)
for row in paths.table("breakdown", by=["word_index", "word"]).rows():
    print(f"{row['word']:15} skipped by {row['skip_rate']:4.0%}")
