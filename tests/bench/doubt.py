"""Mr. Chips with a large vocabulary, and where he takes words unseen."""

import itertools
import math

from features import SCOTOMA
from timing import Failure, Job, duration, figure

HEADER = "job | ours | version 0.1.0 | ratio | target"
LANGUAGE_HEADER = "language | text | order 2, 0.9 | 3, 0.9 | 5, 0.9 | 3, 0.5 | 4, 0.5 | 5, 0.5"
FIRST_WORDS = {"own": 20_000, "new": 40_000}
SETTINGS = (3, 0.9), (5, 0.9), (3, 0.5), (4, 0.5), (5, 0.5)
MOST_TIMES_USUAL = 60
LANGUAGES = "czech_CS", "dutch_NL", "finnish_FI", "french_FR", "hungarian_HU", "swedish_SE"


def reading(files, **options):
    return Job("read", files, {"alpha": 0.9} | options)


def row(timer, data, title, job, target):
    released = data.given("released")
    ours = timer.best(timer.command, job).seconds
    try:
        theirs = timer.best(timer.run, released, *job.for_command()).seconds
    except Failure:
        return title, duration(ours), "fails", "", ""
    verdict = "" if theirs / ours >= target else ", **missed**"
    return (
        title,
        duration(ours),
        duration(theirs),
        f"{figure(theirs / ours)}×",
        f"{target}×{verdict}",
    )


def ucl(data, order=2, **files):
    return {"stimuli": data.given("sentences"), "model": data.sentence_model(order)} | files


def ordinary(timer, data):
    extended = ucl(data, extend=data.given("subtlex"))
    jobs = {
        "UCL, one reader": reading(ucl(data)),
        "UCL, 5 readers": reading(ucl(data), readers=5),
        "UCL, 100 readers": reading(ucl(data), readers=100),
        "UCL, a scotoma": reading(ucl(data), retina=SCOTOMA),
        "UCL, extended by SUBTLEX": reading(extended, frequency_column="FREQcount"),
        "UCL, order 3": reading(ucl(data, 3)),
        "UCL, 5 readers, an unknown word in each sentence": reading(
            ucl(data, stimuli=data.with_unknown_words()), readers=5
        ),
    }
    for title, job in jobs.items():
        yield row(timer, data, title, job, 3)


def unseen(timer, data):
    idiom = ucl(data, stimuli=data.idiom(), predictions=data.idiom_predictions())
    jobs = {
        "four words predicted at 0.95, 20 readers": reading(idiom, readers=20),
        "UCL, every word predicted at 0.95": reading(ucl(data, predictions=data.predictions())),
        "UCL, order 3, `alpha` 0.5": reading(ucl(data, 3), alpha=0.5),
    }
    for title, job in jobs.items():
        yield row(timer, data, title, job, 30)


def trigrams(timer, data):
    for title, name, readers in ("Polish", "polish_PL", 6), ("German", "german_DE", 1):
        job = reading(data.language(name, 0), order=3, lines=1, readers=readers)
        yield row(timer, data, f"{title}, its own text, order 3, `readers` {readers}", job, 30)


def gcide(timer, data):
    files = {"text": data.passage("gcide", 10_000), "model": data.model("gcide", 2)}
    yield row(timer, data, "GCIDE, 10,000 words", reading(files), 20)


def multiple(timer, job, usual):
    """The job is stopped once it has taken far longer than `usual`."""
    limit = math.ceil(MOST_TIMES_USUAL * usual)
    command = timer.build / "examples/cli/wordident"
    try:
        cost = timer.run("prlimit", f"--cpu={limit}", command, *job.for_command())
    except Failure:
        stopped = "wordident: passage" not in timer.said.read_text()
        return f"**over {MOST_TIMES_USUAL}×**" if stopped else "**fails**"
    return f"{figure(cost.seconds / usual)}×"


def languages(timer, data):
    for name, text in itertools.product(LANGUAGES, FIRST_WORDS):
        job = reading(data.language(name, FIRST_WORDS[text]), lines=1, allow_unknown=1)
        usual = timer.best(timer.command, job.with_options(order=2)).seconds
        others = (job.with_options(order=order, alpha=alpha) for order, alpha in SETTINGS)
        cells = (multiple(timer, other, usual) for other in others)
        yield name.split("_")[0].title(), text, duration(usual), *cells


PARTS = ordinary, unseen, trigrams, gcide
