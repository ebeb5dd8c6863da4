"""Jobs against their peers. Each function yields rows of the table of targets."""

import functools
import importlib
import math
import random
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

from inputs import Inputs, frequency_list
from timing import Failure, Job, Row, Rows, Timer, duration, margin, time_call

HEADER = "job", "against", "ours", "theirs", "ratio", "target"
UCL = {"first_position": 1}
WORDS, BASELINE_SAMPLE, STUDY_SAMPLE = 40_000, 1000, 200
CRITERIA = 1, 0.9999, 0.999, 0.99, 0.95, 0.9


def row(
    job: str,
    peer: str,
    ours: float,
    theirs: float | None,
    target: float,
    shown: Callable[[float], str] = duration,
) -> Row:
    """`theirs` is None if the peer is absent."""
    if theirs is None:
        return job, peer, shown(ours), "not installed", "", f"{target:,}×"
    return job, peer, shown(ours), shown(theirs), *margin(theirs / ours, target)


def installed(name: str) -> ModuleType | None:
    try:
        return importlib.import_module(name)
    except ImportError:
        return None


def require(agreement: bool, complaint: str) -> None:
    if not agreement:
        raise Failure(f"**the peer disagrees**: {complaint}")


def reading(data: Inputs, order: int, **options: object) -> Job:
    files = {"text": data.passage("grimm", WORDS), "model": data.model("grimm", order)}
    return Job("read", files, options)


def time_baseline(timer: Timer, *line: object) -> float:
    """The seconds that it reports, less the share of them that it spent waiting for a core."""
    whole = timer.run(*line)
    reported = float(re.search(r"seconds=([\d.]+)", timer.said.read_text())[1])
    return reported * min(1, whole.seconds / whole.elapsed)


@functools.cache
def plain_reading(
    timer: Timer,
    data: Inputs,
    order: int,
    alpha: float,
    text: Path | None = None,
    sample: int = BASELINE_SAMPLE,
) -> float | None:
    """The baseline's seconds for WORDS words, from a sample."""
    if not data.arguments.plain_chips:
        return None
    line = data.model("grimm", order), text or data.passage("grimm", WORDS), alpha, sample
    return time_baseline(timer, data.arguments.plain_chips, *line) * WORDS / sample


def chips(timer: Timer, data: Inputs) -> Rows:
    ours = {}
    for order, alpha, target in (1, 1, 5000), (2, 1, 2000), (2, 0.9, 600):
        ours[alpha] = timer.best(timer.c, reading(data, order, alpha=alpha)).seconds
        job = f"Mr. Chips, order {order}, `alpha` {alpha}"
        yield row(
            job, "plain reader", ours[alpha], plain_reading(timer, data, order, alpha), target
        )
    for alpha in 1, 0.9:
        third = timer.best(timer.c, reading(data, 3, alpha=alpha)).seconds
        yield row(f"Mr. Chips, order 3, `alpha` {alpha}", "order 2", third, ours[alpha], 0.333)


def timed(timer: Timer, data: Inputs) -> Rows:
    model, sentences = data.model("novels", 2), {"stimuli": data.given("sentences")}
    jobs = {
        "100 readers of UCL": (sentences, 100),
        "one long passage": ({"text": data.passage("novels", WORDS)}, 1),
    }
    released = data.arguments.released_job
    for title, (text, readers) in jobs.items():
        job = Job("read", text | {"model": model}, {"reader": "timed", "readers": readers})
        ours = timer.best(timer.c, job).seconds
        theirs = timer.c(job, released).seconds if released else None
        yield row(f"timed, {title}", "version 0.1.0", ours, theirs, 15)


def likelihood(timer: Timer, data: Inputs) -> Rows:
    """Times for 100,000 fixations. Reading people's fixations from their table is taken off."""
    files = {"stimuli": data.given("sentences"), "model": data.model("novels", 2)}
    simulation = Job("read", files, {"reader": "timed", "readers": 20})
    made = timer.c(replace(simulation, table="fixations")).rows
    theirs = timer.best(timer.c, simulation).seconds * 100_000 / made
    people = Job("measure", files | {"fixations": data.given("fixations")}, UCL, "summary")
    taking = timer.best(timer.c, people).seconds
    count = timer.c(replace(people, table="fixations")).rows
    for title, options in ("100,000 fixations", {"no_baseline": 1}), ("with the baseline", {}):
        job = replace(people, verb="likelihood").with_options(**options)
        ours = (timer.best(timer.c, job).seconds - taking) * 100_000 / count
        yield row(f"`likelihood`, {title}", "simulating", ours, theirs, 1)


def study(timer: Timer, data: Inputs) -> Rows:
    ours = timer.best(timer.command, Job("study", {"text": data.passage("grimm")}, {"threads": 2}))
    times = [
        plain_reading(timer, data, order, alpha, text, STUDY_SAMPLE)
        for order in (1, 2)
        for text in (data.passage("grimm", WORDS), data.generated(order, WORDS))
        for alpha in CRITERIA
    ]
    theirs = sum(times) if all(times) else None
    yield row("`study`, two threads", "plain reader", ours.elapsed, theirs, 2500)


def threads(timer: Timer, data: Inputs) -> Rows:
    files = {"text": data.sentences(2000), "model": data.model("grimm", 2)}
    jobs = {
        "100 readers of Grimm": reading(data, 2, readers=100),
        "50 readers of sentences": Job(
            "read", files, {"readers": 50, "alpha": 0.9, "lines": 1, "allow_unknown": 1}
        ),
    }
    for name, job in jobs.items():
        one, two = (timer.best(timer.c, job.with_options(threads=n)).elapsed for n in (1, 2))
        yield row(f"{name}, two threads", "one thread", two, one, 1.8)


def training(timer: Timer, data: Inputs) -> Rows:
    lmplz, output = data.arguments.lmplz, data.folder / "trained.arpa"
    for name, words in ("novels", 300_000), ("gcide", 5_000_000):
        corpus = data.corpus(name, words)
        job = Job("train", {"corpus": corpus}, {"order": 3, "lines": 1, "threads": 2})
        ours = timer.best(timer.command, job, output=output)
        peers = [
            timer.best(timer.run, *line, "-T", data.folder, source=corpus, output=output)
            for line in ((lmplz, "-o", 3, "-S", size) for size in ("1G", "100M") if lmplz)
        ]
        theirs = min(peers, key=lambda cost: cost.elapsed, default=None)
        job = f"`train`, {words:,} words, two threads"
        yield row(job, "`lmplz`", ours.elapsed, theirs and theirs.elapsed, 3)
        memory = ours.megabytes, theirs and theirs.megabytes
        yield row("its peak memory", "`lmplz`", *memory, 1, lambda size: f"{size:.0f} MB")


def scoring(timer: Timer, data: Inputs) -> Rows:
    query, text = data.arguments.query, data.corpus("novels", 300_000)
    model = data.model("gcide", 3)
    job = Job("score", {"text": text, "model": model}, {"lines": 1, "allow_unknown": 1})
    ours = timer.best(timer.command, job).seconds
    theirs = timer.best(timer.run, query, model, source=text).seconds if query else None
    yield row("`score`, 300,000 words", "`query`", ours, theirs, 2)


def acuity(timer: Timer, data: Inputs) -> Rows:
    files = {"trials": data.given("french_trials"), "lexicon": data.given("french")}
    job = Job("fit", files, {"bootstrap": 1000, "bootstrap_model": "free-asymmetric"})
    ours, theirs = timer.best(timer.command, job).seconds, None
    fits = {fit["model"]: float(fit["log_likelihood"]) for fit in timer.rows()}
    if script := data.arguments.plain_acuity:
        line = sys.executable, script, files["lexicon"], files["trials"], 1000
        theirs = time_baseline(timer, *line)
        plain = dict(line.split("\t")[:2] for line in timer.printed.read_text().splitlines())
        for name, ours_reached in fits.items():
            require(ours_reached > float(plain[name]) - 0.01, f"it fits {name} better")
    yield row("`fit`, 1,000 bootstrap replicates", "plain fit", ours, theirs, 25)


PEAK, SIGMA, FIXATION = 3, 3, 3
TRIALS = 250  # for each word, and in each product


def numpy_reader(
    np: ModuleType,
    frequencies: dict[str, float],
    stimuli: list[str],
    expected: float,
    tolerance: float,
) -> Callable[[], None]:
    """Gives a function that runs the trials, and checks their mean accuracy."""
    words, dtype = list(frequencies), np.float32  # over twice as fast as float64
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

    def accuracy(shown: int) -> float:
        noise = generator.standard_normal((TRIALS, len(pairs)), dtype)
        np.matmul(precisions * letters[:, shown] + np.sqrt(precisions) * noise, letters, out=scores)
        np.add(scores, log_priors, out=scores)
        np.subtract(scores, scores.max(axis=1, keepdims=True), out=scores)
        np.exp(scores, out=scores)
        return float((scores[:, shown] / scores.sum(axis=1)).mean())

    def run_trials() -> None:
        mean = sum(map(accuracy, columns)) / len(columns)
        require(abs(mean - expected) < tolerance, f"its accuracy is {mean}, and ours {expected}")

    return run_trials


def sampling(timer: Timer, data: Inputs) -> Rows:
    known = data.frequencies("lexique")
    ranked = sorted((word for word in known if len(word) == 8), key=known.get)
    candidates = {word: known[word] for word in ranked[-14_000:]}
    stimuli = random.Random(1).sample(list(candidates), 100)
    files = {
        "list": data.write("shown", ["word", *stimuli]),
        "lexicon": data.write("candidates", frequency_list(candidates.items())),
    }
    curve = {"peak": PEAK, "sigma": SIGMA, "bonus_left": 0, "bonus_right": 0}
    job = Job("sample", files, curve | {"fixation": FIXATION, "trials": TRIALS}, "fixations")
    ours = timer.best(timer.command, job).seconds
    (result,) = timer.rows()
    mean, error = float(result["accuracy_matching"]), float(result["accuracy_matching_se"])
    theirs = None
    if np := installed("numpy"):
        run_trials = numpy_reader(np, candidates, stimuli, mean, 4 * math.sqrt(2) * error)
        theirs = timer.best(time_call, run_trials).seconds
    yield row(f"`sample`, 25,000 trials, {len(candidates):,} candidates", "NumPy", ours, theirs, 5)


def old20(timer: Timer, data: Inputs) -> Rows:
    words = sorted(data.frequencies("english"), key=len)
    files = {"list": data.words("english", 10_000), "lexicon": data.given("english")}
    ours, theirs = timer.best(timer.command, Job("lexical", files)).seconds, None
    found = sorted(timer.rows(), key=lambda result: len(result["word"]))
    if (rapidfuzz := installed("rapidfuzz")) and (np := installed("numpy")):
        settings = {"scorer": rapidfuzz.distance.Levenshtein.distance, "dtype": np.uint8}

        def distances(results: list[dict[str, str]]) -> Any:
            return rapidfuzz.process.cdist(words, [each["word"] for each in results], **settings)

        def all_distances() -> None:
            for start in range(0, len(found), 256):
                distances(found[start : start + 256])

        theirs = timer.best(time_call, all_distances).seconds
        means = np.sort(distances(found[::20]), axis=0, kind="stable")[1:21].mean(axis=0)
        require(np.allclose(means, [float(each["old20"]) for each in found[::20]]), "OLD20 differs")
    yield row("`lexical`, 10,000 words", "RapidFuzz", ours, theirs, 2)


PARTS = chips, study, threads, timed, likelihood, training, scoring, acuity, sampling, old20
