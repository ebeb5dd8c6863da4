"""Times OLD20 on one thread against RapidFuzz's cdist, and checks that they agree.

Ours is the whole command. The peer's time is that of cdist alone, in the fastest form that we
found: byte results, in blocks, with the lexicon sorted by length as its first argument. Picking the
20 nearest is left out of it.
"""

import argparse
import random
import tempfile
from pathlib import Path

from word_jobs import best_of_three, lexicon_words, peer, time_command, write_words

BLOCK = 256


def compare(rows, words, seconds):
    rapidfuzz, numpy = peer("rapidfuzz"), peer("numpy")
    if not rapidfuzz or not numpy:
        return
    strings = [row["word"] for row in rows]
    scorer = rapidfuzz.distance.Levenshtein.distance

    def distances():
        for start in range(0, len(strings), BLOCK):
            block = strings[start : start + BLOCK]
            yield rapidfuzz.process.cdist(words, block, scorer=scorer, dtype=numpy.uint8, workers=1)

    peer_seconds, _ = best_of_three(lambda: sum(1 for _ in distances()))
    theirs = [numpy.sort(row, kind="stable")[1:21].mean() for part in distances() for row in part.T]
    differing = (~numpy.isclose(theirs, [float(row["old20"]) for row in rows])).sum()
    print(f"RapidFuzz {rapidfuzz.__version__}: {peer_seconds:.3f} s")
    print(f"ratio: {peer_seconds / seconds:.1f}; values that differ: {differing}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordident", help="path of the command")
    parser.add_argument("lexicon", help="a frequency list of about 50,000 words")
    parser.add_argument("--words", type=int, default=10_000)
    given = parser.parse_args()
    frequencies = lexicon_words(given.wordident, given.lexicon)
    chosen = sorted(random.Random(1).sample(list(frequencies), given.words), key=len)
    with tempfile.TemporaryDirectory() as folder:
        path = write_words(Path(folder, "list.tsv"), {word: frequencies[word] for word in chosen})
        seconds, rows = time_command(
            given.wordident, "lexical", "--list", path, "--lexicon", given.lexicon
        )
    print(f"wordident, {len(rows)} words against {len(frequencies)}: {seconds:.3f} s")
    compare(rows, list(frequencies), seconds)


if __name__ == "__main__":
    main()
