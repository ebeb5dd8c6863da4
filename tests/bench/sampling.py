"""Times the sampling reader on one thread against a NumPy matrix product and softmax.

Ours is the whole command. NumPy's time leaves out building its matrices, and is given in double
and in single precision. Unset OPENBLAS_CORETYPE, so that it picks its best kernels.
"""

import argparse
import math
import random
import tempfile
from pathlib import Path

from word_jobs import best_of_three, lexicon_words, peer, time_command, write_words

np = peer("numpy")
PEAK, SIGMA, FIXATION = 3, 3, 3
TRIALS = 250  # for each word, and in each product


def numpy_reader(frequencies, stimuli, dtype):
    """Gives a function that runs the trials and returns their mean accuracy."""
    words = list(frequencies)
    pairs = sorted({pair for word in words for pair in enumerate(word)})
    features = {pair: number for number, pair in enumerate(pairs)}
    letters = np.zeros((len(pairs), len(words)), dtype)
    for column, word in enumerate(words):
        letters[[features[pair] for pair in enumerate(word)], column] = 1
    eccentricities = np.array([place + 1 - FIXATION for place, _ in pairs], dtype)
    precisions = 2 * PEAK * np.exp(-(eccentricities**2) / (2 * SIGMA**2))
    log_priors = np.log(np.array(list(frequencies.values()), dtype))
    columns = [words.index(word) for word in stimuli]
    generator = np.random.default_rng(1)
    scores = np.empty((TRIALS, len(words)), dtype)

    def accuracy(shown):
        noise = generator.standard_normal((TRIALS, len(pairs)), dtype)
        np.matmul(precisions * letters[:, shown] + np.sqrt(precisions) * noise, letters, out=scores)
        np.add(scores, log_priors, out=scores)
        np.subtract(scores, scores.max(axis=1, keepdims=True), out=scores)
        np.exp(scores, out=scores)
        return float((scores[:, shown] / scores.sum(axis=1)).mean())

    return lambda: sum(map(accuracy, columns)) / len(columns)


def time_ours(command, frequencies, stimuli):
    with tempfile.TemporaryDirectory() as folder:
        lexicon = write_words(Path(folder, "lexicon.tsv"), frequencies)
        seconds, (row,) = time_command(
            command,
            *("sample", *stimuli, "--lexicon", lexicon, "--table", "fixations"),
            *("--peak", PEAK, "--sigma", SIGMA, "--bonus-left", 0, "--bonus-right", 0),
            *("--fixation", FIXATION, "--trials", TRIALS),
        )
    mean, error = float(row["accuracy_matching"]), float(row["accuracy_matching_se"])
    print(
        f"wordident, {row['trials']} trials, {len(frequencies)} candidates: {seconds:.3f} s, "
        f"accuracy {mean:.4f}; the others' should be within {3 * math.sqrt(2) * error:.4f}"
    )
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordident", help="path of the command")
    parser.add_argument("lexicon", help="a frequency list")
    parser.add_argument("--length", type=int, default=8)
    parser.add_argument("--candidates", type=int, default=14_000)
    parser.add_argument("--words", type=int, default=100)
    given = parser.parse_args()
    known = lexicon_words(given.wordident, given.lexicon)
    ranked = sorted((word for word in known if len(word) == given.length), key=known.get)
    frequencies = {word: known[word] for word in ranked[-given.candidates :]}
    stimuli = random.Random(1).sample(list(frequencies), given.words)
    seconds = time_ours(given.wordident, frequencies, stimuli)
    for dtype in ("float64", "float32") if np else ():
        peer_seconds, accuracy = best_of_three(numpy_reader(frequencies, stimuli, dtype))
        print(
            f"NumPy {np.__version__}, {dtype}: {peer_seconds:.3f} s, accuracy {accuracy:.4f}, "
            f"ratio {peer_seconds / seconds:.1f}"
        )


if __name__ == "__main__":
    main()
