"""How well the ideal observer's regressors predict people's skipping in the UCL corpus."""

import argparse

import numpy as np
import pandas as pd
from word_tables import run

FOLDS = 5
FLAGS = ["identified_before", "cut_off", "accepted"]
UCL = ["--first-position", 1, "--exclude-edges", "--exclude-punctuated"]


def levels(values, most):
    return pd.get_dummies(values.clip(upper=most)).to_numpy(float)


def geometry(words):
    """A level for each length, each launch distance and each distance to the word's end."""
    far = words.length + words.launch_distance
    return np.hstack([levels(words.length, 10), levels(words.launch_distance, 14), levels(far, 20)])


def lexical(words):
    return np.column_stack([words.zipf.fillna(words.zipf.min()), words.surprisal])


def observer(words):
    doubt = -np.log2(words.probability.clip(lower=2**-30))
    aims_past = words.target_letter.fillna(np.inf) > words.length
    return np.column_stack([words.entropy, doubt, words.identified_before, aims_past])


def fit(design, skipped):
    """Logistic regression, with a slight ridge since the levels are collinear."""
    weights = np.zeros(design.shape[1])
    for _ in range(10):
        chance = 1 / (1 + np.exp(-design @ weights))
        curvature = design.T * (chance * (1 - chance)) @ design + 0.1 * np.eye(len(weights))
        weights += np.linalg.solve(curvature, design.T @ (skipped - chance) - 0.1 * weights)
    return weights


def held_out(words, *parts):
    """Each word's chance of a skip, from a fit that saw nothing of its sentence."""
    design = np.hstack([part(words) for part in parts])
    chances = np.empty(len(words))
    for fold in range(FOLDS):
        out = (words.passage % FOLDS == fold).to_numpy()
        weights = fit(design[~out], words.skipped[~out].to_numpy())
        chances[out] = 1 / (1 + np.exp(-design[out] @ weights))
    return pd.Series(chances, words.index)


def area_under_curve(words, chances):
    skips = words.skipped.sum()
    ranks = chances.rank()[words.skipped == 1].sum()
    return (ranks - skips * (skips + 1) / 2) / (skips * (len(words) - skips))


def losses(words, chances):
    return -np.log2(chances.where(words.skipped == 1, 1 - chances))


def report(words):
    baseline = losses(words, held_out(words, geometry))
    for extras in [], [observer], [lexical], [lexical, observer]:
        chances = held_out(words, geometry, *extras)
        loss = losses(words, chances)
        saved = baseline - loss
        error = np.sqrt(((saved - saved.mean()).groupby(words.passage).sum() ** 2).sum()) / len(
            words
        )
        name = " + ".join(part.__name__ for part in [geometry, *extras])
        print(
            f"{name:31} {loss.mean():.4f} bits, {saved.mean():.4f} ± {1.96 * error:.4f} saved, "
            f"AUC {area_under_curve(words, chances):.3f}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "sentences", "fixations", "model":
        parser.add_argument(name)
    parser.add_argument("--wordident", default="wordident")
    given = parser.parse_args()
    follow = "follow", given.sentences, given.fixations, "--model", given.model, *UCL
    words = run(given.wordident, *follow)
    reached = words[words.reached == 1]
    complete = reached[["entropy", "probability"]].notna().all(axis=1).sum()
    used = reached[(reached.excluded == 0) & reached.skipped.notna()]
    print(f"{complete} of {len(reached)} reached words have regressors; {len(used)} are analysed")
    print(pd.DataFrame({"reached": reached[FLAGS].sum(), "analysed": used[FLAGS].sum()}))
    print(used.groupby("identified_before").skipped.agg(["mean", "size"]))
    report(used)


if __name__ == "__main__":
    main()
