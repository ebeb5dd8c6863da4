"""The effects that Bicknell & Levy (2012) claim for Mr. Chips, beside the UCL corpus's people."""

import argparse
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
from word_tables import run, show

EXCLUSIONS = ["--exclude-edges", "--exclude-punctuated"]
READERS = {"original": ["--order", 1, "--alpha", 1], "extended": ["--order", 2, "--alpha", 0.9]}
RETINAS = ["bbbbLLLLLLLLLbbbb", "bbLLLLLbb", "bLLLb", "bbbbLLLxxxLLLbbbb"]
BEGINNING = 5  # letters


class Sources:
    """The same table from people, and from both readers on the sentences that people read."""

    def __init__(self, given, folder):
        self.given = given
        sentences = pd.read_csv(given.sentences, sep="\t", quoting=3)
        self.sentences = folder / "sentences.tsv"
        shown = sentences.sent_id.isin(pd.read_csv(given.fixations, sep="\t", quoting=3).sent_id)
        sentences[shown].to_csv(self.sentences, sep="\t", index=False, quoting=3)
        self.training = ["--corpus", given.corpus, "--sentences"]

    def run(self, *arguments, given=None):
        return run(self.given.wordident, *arguments, given=given)

    def people(self, *options):
        files = self.sentences, self.given.fixations
        return self.run(
            "measure", *files, "--first-position", 1, "--keep-stray-starts", *EXCLUSIONS, *options
        )

    def chips(self, *options):
        return self.run(
            "read", self.sentences, *self.training, *EXCLUSIONS, "--readers", 200, *options
        )

    def table(self, name):
        tables = {who: self.chips(*options, "--table", name) for who, options in READERS.items()}
        return pd.concat(
            {"people": self.people("--table", name), **tables}, names=["who"]
        ).reset_index("who")


def grid(table, rows, column, value):
    return table.pivot_table(value, rows, column, sort=False)


def classic_effects(sources):
    landing = (
        sources.table("landing").query("3 <= length <= 8").sort_values("length", kind="stable")
    )
    show("Landing", grid(landing, ["length", "who"], "landing_letter", "share"))
    launch = sources.table("launch").query("length == 6 and launch_distance <= 7")
    show("Launch site, 6 letters", grid(launch, "who", "launch_distance", "mean_landing_letter"))
    show(
        "Skipping",
        grid(sources.table("skipping").query("length <= 10"), "who", "length", "skip_rate"),
    )
    refixation = sources.table("refixation").query("length == 7")
    show("Refixation, 7 letters", grid(refixation, "who", "landing_letter", "refixation_rate"))


def lexicon_size(sources, lexicon, folder):
    """Each lexicon reads text drawn from itself, and the text drawn from the smallest."""
    rows = {}
    sizes = [500, 2000, 8000, 32000]
    for size in sizes:
        words, text = folder / "lexicon.tsv", folder / f"{size}.txt"
        lexicon.head(size).to_csv(words, sep="\t", index=False)
        generate = "generate", "--lexicon", words, "--words", 40000, "-o", text
        subprocess.run([sources.given.wordident, *map(str, generate)], check=True)
        rows[size] = {
            name: sources.run(
                "read", path, "--lexicon", words, "--readers", 5
            ).mean_forward_saccade[0]
            for name, path in [("own text", text), ("same text", folder / f"{sizes[0]}.txt")]
        }
    show("Forward saccade by lexicon size", pd.DataFrame(rows))


def ending_effect(words, lexicon):
    """Refixation after an early landing on a long word, by whether its beginning gives it away.

    Words are compared within one length and landing letter, and resampled as types."""
    beginnings = Counter(zip(lexicon.word.str[:BEGINNING], lexicon.word.str.len(), strict=True))
    words = words.query("length >= 8 and 0 <= landing_letter <= 2 and unknown == 0")
    words = words.dropna(subset="refixated")
    redundant = [beginnings[word[:BEGINNING], len(word)] == 1 for word in words.word]
    cells = words.assign(redundant=redundant).groupby(
        ["word", "length", "landing_letter", "redundant"]
    )
    cells = cells.refixated.agg(["sum", "size"]).reset_index()

    def rates(sample):
        sums = sample.pivot_table(
            ["sum", "size"], ["length", "landing_letter"], "redundant", "sum"
        ).dropna()
        weights = sums["size"].min(axis=1)
        return (sums["sum"] / sums["size"]).mul(weights, axis=0).sum() / weights.sum()

    draw, types, by_type = np.random.default_rng(1), cells.word.unique(), cells.set_index("word")
    differences = [
        rates(by_type.loc[draw.choice(types, len(types))]).diff().iloc[1] for _ in range(400)
    ]
    low, high = np.percentile(differences, [2.5, 97.5])
    informative, spare = rates(cells)
    return {
        "types": len(types),
        "informative": informative,
        "redundant": spare,
        "low": low,
        "high": high,
    }


def endings(sources, lexicon):
    tables = {"people": sources.people("--table", "words", *sources.training)}
    tables |= {who: sources.chips(*options, "--table", "words") for who, options in READERS.items()}
    rows = {
        who: ending_effect(words[words.excluded == 0], lexicon) for who, words in tables.items()
    }
    show("Refixation by the word's ending", pd.DataFrame(rows).T)


def retinas(sources):
    measures = ["mean_forward_saccade", "regression_rate", "skip_rate", "refixation_rate"]
    rows = {"people": sources.people()}
    for who, options in READERS.items():
        rows |= {
            f"{who} {retina}": sources.chips(*options, "--retina", retina) for retina in RETINAS
        }
    show("Retinas", pd.concat(rows).droplevel(1)[[*measures, "accuracy"]])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "sentences", "fixations", "corpus":
        parser.add_argument(name)
    parser.add_argument("--wordident", default="wordident")
    with tempfile.TemporaryDirectory() as folder:
        sources = Sources(parser.parse_args(), Path(folder))
        lexicon = sources.run("next", *sources.training, "--order", 1)
        lexicon = lexicon.rename(columns={"probability": "frequency"})
        classic_effects(sources)
        lexicon_size(sources, lexicon, Path(folder))
        endings(sources, lexicon)
        retinas(sources)


if __name__ == "__main__":
    main()
