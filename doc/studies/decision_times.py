"""Correlates the sampling reader's times with people's times in lexical decision."""

import argparse

import numpy as np
import pandas as pd
from word_tables import read_table, run

CURVES = {
    "default": [],
    "flat": ["--sigma", 1000, "--bonus-left", 0, "--bonus-right", 0],
}
USUAL = ["zipf", "length", "old20"]


def explained(words, predictors):
    """The share of the variance of people's times that a linear regression explains."""
    design = np.column_stack([np.ones(len(words)), words[predictors]])
    residuals = words.rt - design @ np.linalg.lstsq(design, words.rt, rcond=None)[0]
    return 1 - residuals.var() / words.rt.var()


def choose_words(given):
    people = read_table(given.times)[["word", "rt"]].dropna().drop_duplicates("word")
    words = run(given.wordident, "lexical", "--list", "-", "--lexicon", given.lexicon, given=people)
    known = words[words.frequency > 0]
    print(f"{len(known)} of {len(people)} words are in the lexicon; {given.words} are drawn")
    return known.sample(given.words, random_state=1).set_index("word")


def log_times(given, words, curve):
    times = run(
        given.wordident,
        *("sample", "--list", "-", "--lexicon", given.lexicon, *CURVES[curve]),
        *("--centre", "--threshold", 0.95, "--time-step", 0.1, "--trials", given.trials),
        given=words.reset_index(),
    ).set_index("word")
    logs = np.log(times.mean_time)
    noise = ((times.mean_time_se / times.mean_time) ** 2).mean()
    print(
        f"{curve} curve: errors {times.error_rate.mean():.3f}, "
        f"time-outs {times.timeout_rate.mean():.3f}, no correct trial for {logs.isna().sum()} "
        f"words, Monte Carlo share of the variance {noise / logs.var():.3f}"
    )
    return logs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordident", help="path of the command")
    parser.add_argument("lexicon", help="a frequency list")
    parser.add_argument("times", help="a TSV file with the columns `word` and `rt`")
    parser.add_argument("--words", type=int, default=5000)
    parser.add_argument("--trials", type=int, default=32)
    given = parser.parse_args()
    words = choose_words(given)
    words = words.assign(**{curve: log_times(given, words, curve) for curve in CURVES}).dropna()
    print(f"\nCorrelations over {len(words)} words")
    print(words[["rt", *USUAL, *CURVES]].corr().round(3))
    bases = [[], USUAL[:1], USUAL[:2], USUAL]
    shares = {
        " + ".join(base) or "nothing": {
            "alone": explained(words, base),
            **{f"with {curve}": explained(words, [*base, curve]) for curve in CURVES},
        }
        for base in bases
    }
    print("\nVariance of people's times explained")
    print(pd.DataFrame(shares).T.round(3))


if __name__ == "__main__":
    main()
