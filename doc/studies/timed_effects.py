"""Four simulated experiments on the timed reader, with targets of 4 to 6 letters."""

import argparse
import gzip
import random
import re
import string
import tempfile
from collections import Counter
from pathlib import Path

import pandas as pd
from word_tables import run

ITEMS, READERS = 90, 100
LENGTHS = 4, 5, 6
FRAME = "Then the teacher wrote [{}] on the board."
TARGET_INDEX = 4
MEASURES = ["skip_rate", "mean_first_fixation_duration", "mean_gaze_duration", "mean_total_time"]


def describe_words(command, corpus, folder):
    """The corpus's words of the targets' lengths, with their frequencies and neighbours."""
    opener = gzip.open if corpus.endswith(".gz") else open
    with opener(corpus, "rt", encoding="utf-8") as file:
        counts = Counter(re.findall(r"[\w'’]+", file.read().lower()))
    lexicon = folder / "lexicon.tsv"
    pd.DataFrame(counts.items(), columns=["word", "frequency"]).to_csv(
        lexicon, sep="\t", index=False
    )
    words = run(command, "lexical", "--lexicon", lexicon)
    plain = words.word.str.fullmatch("[a-z]+") & words.length.isin(LENGTHS) & (words.zipf >= 3)
    return words[plain].sample(frac=1, random_state=1)


def matched_pairs(first, second, on):
    """Pairs words of one length, each with the unused partner that is nearest in `on`."""
    for length in LENGTHS:
        partners = second[second.length == length]
        for word in first[first.length == length].head(ITEMS // len(LENGTHS)).itertuples():
            nearest = (partners[on] - getattr(word, on)).abs().idxmin()
            yield word.word, partners.word[nearest]
            partners = partners.drop(nearest)


def in_frames(pairs, conditions):
    rows = [
        (item, condition, FRAME.format(word), word)
        for item, pair in enumerate(pairs)
        for condition, word in zip(conditions, pair, strict=True)
    ]
    return pd.DataFrame(rows, columns=["item", "condition", "text", "spelling"])


def experiments(words):
    """Each one's name, stimuli and outside predictions. The first condition is the baseline."""
    frequent, rare = words[words.zipf >= 5], words[words.zipf <= 3.7]
    middling = words[words.zipf.between(3.7, 5)]
    yield (
        "frequency",
        in_frames(matched_pairs(frequent, rare, "neighbours"), ["frequent", "rare"]),
        None,
    )

    ranks = middling.groupby("length").neighbours.rank(pct=True, method="first")
    pairs = matched_pairs(middling[ranks <= 0.25], middling[ranks > 0.75], "zipf")
    yield "neighbours", in_frames(pairs, ["few", "many"]), None

    same = [(word, word) for word in middling.groupby("length").head(ITEMS // len(LENGTHS)).word]
    stimuli = in_frames(same, ["predictable", "unpredictable"])
    cloze = stimuli.condition.map({"predictable": 0.7, "unpredictable": 0.01})
    norms = stimuli[["item", "condition"]].assign(
        word_index=TARGET_INDEX, candidate=stimuli.spelling, probability=cloze
    )
    yield "predictability", stimuli, norms

    draw = random.Random(1)
    stimuli = in_frames(same, ["valid", "invalid"])
    stimuli["preview"] = [
        row.spelling
        if row.condition == "valid"
        else "".join(draw.choice(string.ascii_lowercase.replace(own, "")) for own in row.spelling)
        for row in stimuli.itertuples()
    ]
    yield "preview", stimuli, None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordident", help="path of the command")
    parser.add_argument("model", help="an ARPA file of order 2")
    parser.add_argument("corpus", help="the text that it was trained on")
    given, settings = parser.parse_known_args()  # the rest are options of the reader
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        words = describe_words(given.wordident, given.corpus, folder)
        for title, stimuli, norms in experiments(words):
            stimuli.to_csv(folder / "items.csv", index=False)
            options = ["--model", given.model, "--reader", "timed", "--readers", READERS, *settings]
            if norms is not None:
                norms.to_csv(folder / "norms.csv", index=False)
                options += ["--predictions", folder / "norms.csv"]
            table = run(
                given.wordident, "read", folder / "items.csv", *options, "--table", "contrasts"
            )
            table = table[table.measure.isin(MEASURES)]
            targets = stimuli.merge(words, left_on="spelling", right_on="word")
            print(
                f"\n{title}\n{targets.groupby('condition')[['zipf', 'neighbours']].mean().round(2)}"
            )
            print(table.to_string(index=False, float_format="{:.3f}".format))


if __name__ == "__main__":
    main()
