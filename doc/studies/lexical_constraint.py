"""Finds the best viewing position under a symmetric curve, where only the lexicon can move it.

    python3 lexical_constraint.py WORDIDENT LEXICON

LEXICON has Lexique's words of five and seven letters, as `word` and `frequency`.
"""

import sys

import numpy as np
from word_tables import run

SYMMETRIC = "--bonus-left 0 --bonus-right 0 --peak {} --sigma {}"
READERS = [(3, 3), (3, 2), (3, 4), (2, 3), (4, 3)]


def peak_from_centre(accuracy):
    """The top of the parabola through the best fixation and its two neighbours."""
    best = int(np.clip(np.argmax(accuracy), 1, len(accuracy) - 2))
    left, middle, right = accuracy[best - 1 : best + 2]
    return best + (right - left) / (2 * (2 * middle - left - right)) - (len(accuracy) - 1) / 2


def main(command, lexicon):
    def predict(table, options):
        return run(command, "predict", "--lexicon", lexicon, "--table", table, *options.split())

    readers = {f"{peak}, {sigma}": SYMMETRIC.format(peak, sigma) for peak, sigma in READERS}
    readers["asymmetric"] = "--bonus-left 0 --bonus-right 0"
    print(predict("fixations", readers["3, 3"]).round(3).to_string(index=False), end="\n\n")
    print("peak, sigma\tlength\tpeak\tweighted peak\twords' mean\tleft\tright")
    for name, options in readers.items():
        best = predict("best", options).groupby("length").from_centre
        for length, rows in predict("fixations", options).groupby("length"):
            own = best.get_group(length)
            peaks = [
                peak_from_centre(rows[c].to_numpy()) for c in ("accuracy", "weighted_accuracy")
            ]
            shifts = (f"{shift:+.2f}" for shift in (*peaks, own.mean()))
            print(
                name,
                length,
                *shifts,
                f"{(own < 0).mean():.0%}",
                f"{(own > 0).mean():.0%}",
                sep="\t",
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
