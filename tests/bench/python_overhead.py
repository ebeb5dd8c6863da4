"""Times the same jobs from Python and from C, on one thread, and prints what Python adds.

    ninja -C build tests/bench/call_times
    PYTHONPATH=lib/python WORDIDENT_LIBRARY=build/lib/libwordident.so \\
        python tests/bench/python_overhead.py CORPUS TRIALS LEXICON

A step of Mr. Chips is `finished`, `fixate` and `plan`. The corpus needs 1,000 sentences.
"""

import argparse
import os
import subprocess
import sys
import time

STEPPED_PASSAGES = 1000


class Laps:
    start = 0.0

    def __call__(self, job=None, count=1):
        if job:
            print(f"{job}\t{(time.process_time() - self.start) / count}")
        self.start = time.process_time()


def step_chips(reader, passage):
    reader.begin(passage)
    steps = eye = 0
    while not reader.finished:
        reader.fixate(eye)
        eye = reader.plan()
        steps += 1
    return steps


def step_timed(reader, passage):
    reader.begin(passage)
    steps = eye = 0
    while not reader.finished:
        _, eye = reader.fixate(eye)
        steps += 1
    return steps


def python_side(corpus, trials, lexicon):
    import wordident as wi

    lap, kept = Laps(), []
    lap()
    text = wi.Text.load(corpus, sentences=True)
    model = wi.NgramModel.train(text, threads=1)
    lap("train")
    kept.append(model.score(text, threads=1)["surprisal"])
    lap("score")
    paths = wi.simulate(model, text, threads=1)
    kept.append(paths.words["skipped"])
    lap("simulate")
    fit = wi.fit(trials, lexicon, bootstrap=100, threads=1)
    kept.append(fit.parameters["estimate"])
    lap("fit")
    passages = [text[index] for index in range(STEPPED_PASSAGES)]
    chips, timed = wi.ChipsReader(model), wi.TimedReader(model)
    lap()
    lap("chips step", sum(step_chips(chips, passage) for passage in passages))
    lap("timed step", sum(step_timed(timed, passage) for passage in passages))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs=3, metavar="FILE", help="a corpus, trials and a lexicon")
    parser.add_argument("--program", default="build/tests/bench/call_times")
    parser.add_argument("--rounds", type=int, default=9, help="the least time of these counts")
    parser.add_argument("--python-side", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.python_side:
        return python_side(*given.files)
    sides = {"c": [given.program], "python": [sys.executable, __file__, "--python-side"]}
    environment, times = os.environ | {"OPENBLAS_NUM_THREADS": "1"}, {}
    for _ in range(given.rounds):
        for side, line in sides.items():
            printed = subprocess.check_output([*line, *given.files], env=environment, text=True)
            for job, seconds in (row.split("\t") for row in printed.splitlines()):
                times.setdefault(job, {}).setdefault(side, []).append(float(seconds))
    for job, seconds in times.items():
        c, python = min(seconds["c"]), min(seconds["python"])
        added = f"{1e6 * (python - c):+.1f} µs" if "step" in job else f"{python / c - 1:+.1%}"
        print(f"{job:12} C {1e3 * c:9.4f} ms   Python {1e3 * python:9.4f} ms   {added}")


if __name__ == "__main__":
    main()
