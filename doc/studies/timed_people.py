"""The timed reader beside people and Mr. Chips, on the even-numbered UCL sentences.

With --calibrate, it is first calibrated on the odd-numbered ones, as its defaults were.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from word_tables import run, show

EXCLUSIONS = ["--exclude-edges", "--exclude-punctuated"]
SUMMARY = [
    "mean_fixation_duration",
    "mean_gaze_duration",
    "mean_go_past_time",
    "mean_total_time",
    "mean_forward_saccade",
    "skip_rate",
    "refixation_rate",
    "regression_rate",
    "interword_regression_rate",
    "accuracy",
]
BY_LENGTH = {"skipped": 1, "refixated": 2, "landing_letter": 2, "gaze_duration": 2}  # to 8 letters


def half(given, folder, parity):
    """The files of the sentences of one parity that people read, and of their fixations."""
    sentences = pd.read_csv(given.sentences, sep="\t", quoting=3)
    fixations = pd.read_csv(given.fixations, sep="\t", quoting=3, dtype=str, na_filter=False)
    fixations = fixations[fixations.sent_id.astype(int) % 2 == parity]
    sentences = sentences[sentences.sent_id.isin(fixations.sent_id.astype(int))]
    paths = folder / f"sentences{parity}.tsv", folder / f"fixations{parity}.tsv"
    for table, path in zip((sentences, fixations), paths, strict=True):
        table.to_csv(path, sep="\t", index=False, quoting=3)
    return paths


def slopes(words, measure):
    """Least squares on length and surprisal together."""
    words = words.dropna(subset=measure)
    design = np.column_stack([np.ones(len(words)), words.length, words.surprisal])
    fitted = np.linalg.lstsq(design, words[measure], rcond=None)[0]
    return {f"{measure} per letter": fitted[1], f"{measure} per bit": fitted[2]}


def report_words(words):
    for measure, shortest in BY_LENGTH.items():
        means = pd.DataFrame(
            {who: of.groupby("length")[measure].mean() for who, of in words.items()}
        )
        means = means.loc[shortest:8].T.dropna()
        means["rms"] = np.sqrt(((means - means.loc["people"]) ** 2).mean(axis=1))
        show(f"{measure} by length", means)
    timed = {who: words[who] for who in ("people", "timed")}
    durations = "first_fixation_duration", "gaze_duration", "total_time"
    rows = {
        who: {k: v for measure in durations for k, v in slopes(of, measure).items()}
        for who, of in timed.items()
    }
    show("Slopes, in ms", pd.DataFrame(rows))
    returns = {who: of.groupby("skipped").regressions_in.mean() for who, of in timed.items()}
    show("Regressions into a word, by whether it was skipped", pd.DataFrame(returns))


def report(command, sources):
    def tables(name):
        return {who: run(command, *how, "--table", name) for who, how in sources.items()}

    summaries = {who: table.iloc[0].reindex(SUMMARY) for who, table in tables("summary").items()}
    show("Summary", pd.DataFrame(summaries).astype(float))
    report_words({who: of[of.excluded == 0] for who, of in tables("words").items()})
    shares = [0.05, 0.25, 0.5, 0.75, 0.95]
    fixations = tables("fixations")
    quantiles = {who: fixations[who].duration.quantile(shares) for who in ("people", "timed")}
    show("Quantiles of fixation durations", pd.DataFrame(quantiles).T)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordident", help="path of the command")
    parser.add_argument("model", help="an ARPA file of order 2")
    parser.add_argument("sentences", help="with the columns sent_id and sentence")
    parser.add_argument("fixations", help="with subj, sent_id, fix_duration, letter_n and blink")
    parser.add_argument("--calibrate", action="store_true")
    given = parser.parse_args()
    common = ["--model", given.model, *EXCLUSIONS]
    counting = ["--first-position", 1]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        timed = ["--reader", "timed"]
        if given.calibrate:
            fitted = run(given.wordident, "calibrate", *half(given, folder, 1), *common, *counting)
            show("Parameters", fitted)
            fitted.to_csv(folder / "parameters.tsv", sep="\t", index=False)
            timed += ["--parameters", folder / "parameters.tsv"]
        sentences, fixations = half(given, folder, 0)
        reading = ["read", sentences, *common, "--readers", 100]
        sources = {
            "people": ["measure", sentences, fixations, *common, *counting],
            "timed": [*reading, *timed],
            "chips": [*reading, "--alpha", 0.9],
        }
        report(given.wordident, sources)


if __name__ == "__main__":
    main()
