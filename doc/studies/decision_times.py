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


def partial_correlations(words, held):
    """Correlations with people's times, of what a linear regression on `held` leaves over."""
    design = np.column_stack([np.ones(len(words)), words[held]])
    free = words[[name for name in ["rt", "zipf", *CURVES] if name not in held]]
    residuals = free - design @ np.linalg.lstsq(design, free, rcond=None)[0]
    return residuals.corr().rt.drop("rt")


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
    controls = [["length"], ["zipf"], ["zipf", "length"], USUAL]
    partial = {", ".join(held): partial_correlations(words, held) for held in controls}
    print("\nPartial correlations with people's times, by what is held constant")
    print(pd.DataFrame(partial).T.round(3))


if __name__ == "__main__":
    main()
