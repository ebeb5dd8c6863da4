"""Compares equation 4 with the sampling reader, and fits it to that reader's trials.

All trials are simulated.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
from word_tables import run

WORDS_BY_LENGTH = {5: 75, 7: 105}
SYMMETRIC = ("--peak", 3, "--sigma", 3, "--bonus-left", 0.6, "--bonus-right", 0.6)
TRIALS = 11  # for each word and fixation, so 12,210 in an experiment
READERS = ("equation 4", "matching", "best")


class Study:
    def __init__(self, given):
        self.given = given
        words = self.verb("lexical")
        self.pool = words[words.frequency >= given.least_frequency]

    def verb(self, *arguments, given=None):
        return run(self.given.wordident, *arguments, "--lexicon", self.given.lexicon, given=given)

    def draw_words(self, seed):
        return pd.concat(
            self.pool[self.pool.length == length].sample(count, random_state=seed)[["word"]]
            for length, count in WORDS_BY_LENGTH.items()
        )

    def gap(self, exposure):
        words, look = self.draw_words(0), ("--list", "-", "--exposure", exposure)
        cells = self.verb("predict", *look, given=words).merge(
            self.verb("sample", *look, "--trials", 1000, given=words), on=["word", "fixation"]
        )
        difference = cells.accuracy - cells.accuracy_matching
        return {
            "equation 4": cells.accuracy.mean(),
            "matching": cells.accuracy_matching.mean(),
            "best": cells.accuracy_best.mean(),
            "RMS difference": np.sqrt((difference**2).mean()),
            "largest": difference.abs().max(),
            "correlation": cells.accuracy.corr(cells.accuracy_matching),
            "largest Monte Carlo error": cells.accuracy_matching_se.max(),
        }

    def simulate(self, reader, seed):
        words, shown = self.draw_words(seed), ("--list", "-", *SYMMETRIC)
        if reader != "equation 4":
            rule = ("--response-rule", reader, "--trials", TRIALS, "--seed", seed)
            return self.verb("sample", *shown, *rule, "--table", "trials", given=words)
        cells = self.verb("predict", *shown, given=words)
        trials = cells.loc[cells.index.repeat(TRIALS)]
        return trials.assign(correct=np.random.default_rng(seed).binomial(1, trials.accuracy))

    def experiment(self, reader, seed):
        trials = self.simulate(reader, seed)[["word", "fixation", "correct"]]
        tests = self.verb("fit", "-", "--table", "tests", given=trials).query("test == 'asymmetry'")
        fitted = self.verb("fit", "-", "--table", "parameters", given=trials)
        estimates = fitted[fitted.model == "gaussian-asymmetric"].set_index("parameter").estimate
        return {
            "accuracy": trials.correct.mean(),
            **estimates,
            "sigma_right - sigma_left": estimates.sigma_right - estimates.sigma_left,
            **{f"{row.full}, {row.method}": float(row.p < 0.05) for row in tests.itertuples()},
        }

    def experiments(self, reader):
        seeds = range(1, self.given.experiments + 1)
        with ThreadPoolExecutor(4) as threads:
            results = pd.DataFrame(threads.map(lambda seed: self.experiment(reader, seed), seeds))
        return results.agg(["mean", "sem", "count"]).T


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordident", help="path of the command")
    parser.add_argument("lexicon", help="a frequency list")
    parser.add_argument("--least-frequency", type=float, default=1, help="of a stimulus")
    parser.add_argument("--experiments", type=int, default=200)
    study = Study(parser.parse_args())
    gaps = pd.DataFrame({exposure: study.gap(exposure) for exposure in (0.25, 0.5, 1, 2, 4)})
    print("Accuracy by exposure, with the default curve", gaps.round(3), sep="\n", flush=True)
    for reader in READERS:
        print(f"\nEstimates and rejection rates for a symmetric reader: {reader}")
        print(study.experiments(reader).round(3), flush=True)


if __name__ == "__main__":
    main()
