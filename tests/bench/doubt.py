"""Mr. Chips with a large vocabulary, and where he takes words unseen."""

import itertools
import math
import statistics
from pathlib import Path

from features import SCOTOMA
from inputs import Inputs
from timing import Failure, Job, Row, Rows, Stalled, Timer, duration, figure, margin

HEADER = "job", "ours", "version 0.1.0", "ratio", "target"
FIRST_WORDS = {"own": 20_000, "new": 40_000}
SETTINGS = (3, 0.9), (5, 0.9), (3, 0.5), (4, 0.5), (5, 0.5)
LANGUAGE_HEADER = (
    "language",
    "text",
    "order 2, `alpha` 0.9",
    *(f"order {order}, `alpha` {alpha}" for order, alpha in SETTINGS),
)
SLOW, MOST_TIMES_USUAL = 30, 60
MOST_SECONDS = 30  # for version 0.1.0
LANGUAGES = "czech_CS", "dutch_NL", "finnish_FI", "french_FR", "hungarian_HU", "swedish_SE"


def reading(files: dict[str, Path], **options: object) -> Job:
    return Job("read", files, {"alpha": 0.9} | options)


def row(timer: Timer, data: Inputs, title: str, job: Job, target: int) -> Row:
    released = data.given("released")
    ours = timer.best(timer.command, job).seconds
    try:
        line = released, *job.for_command()
        theirs = timer.best(timer.run, *line, most_seconds=MOST_SECONDS).seconds
    except Stalled as reason:
        return title, duration(ours), reason, f"over {figure(MOST_SECONDS / ours)}×", f"{target}×"
    except Failure:
        return title, duration(ours), "fails", "", ""
    return title, duration(ours), duration(theirs), *margin(theirs / ours, target)


def ucl(data: Inputs, order: int = 2, **files: Path) -> dict[str, Path]:
    return {"stimuli": data.given("sentences"), "model": data.sentence_model(order)} | files


def ordinary(timer: Timer, data: Inputs) -> Rows:
    extended = ucl(data, extend=data.given("subtlex"))
    jobs = {
        "UCL, one reader": reading(ucl(data)),
        "UCL, 5 readers": reading(ucl(data), readers=5),
        "UCL, 100 readers": reading(ucl(data), readers=100),
        "UCL, a scotoma": reading(ucl(data), retina=SCOTOMA),
        "UCL, extended by SUBTLEX": reading(extended, frequency_column="FREQcount"),
        "UCL, order 3": reading(ucl(data, 3)),
        "UCL, 5 readers, unknown words": reading(
            ucl(data, stimuli=data.with_unknown_words()), readers=5
        ),
    }
    for title, job in jobs.items():
        yield row(timer, data, title, job, 3)


def unseen(timer: Timer, data: Inputs) -> Rows:
    idiom = ucl(data, stimuli=data.idiom(), predictions=data.idiom_predictions())
    jobs = {
        "four words predicted at 0.95, 20 readers": reading(idiom, readers=20),
        "UCL, every word predicted at 0.95": reading(ucl(data, predictions=data.predictions())),
        "UCL, order 3, `alpha` 0.5": reading(ucl(data, 3), alpha=0.5),
    }
    for title, job in jobs.items():
        yield row(timer, data, title, job, 30)


def trigrams(timer: Timer, data: Inputs) -> Rows:
    for title, name, readers in ("Polish", "polish_PL", 6), ("German", "german_DE", 1):
        job = reading(data.language(name, 0), order=3, lines=1, readers=readers)
        yield row(timer, data, f"{title}, order 3, `readers` {readers}", job, 30)


def gcide(timer: Timer, data: Inputs) -> Rows:
    files = {"text": data.passage("gcide", 10_000), "model": data.model("gcide", 2)}
    yield row(timer, data, "GCIDE, 10,000 words", reading(files), 20)


def multiple(timer: Timer, job: Job, usual: float) -> str:
    """The job is stopped once it has taken far longer than `usual`."""
    limit = math.ceil(MOST_TIMES_USUAL * usual)
    try:
        cost = timer.run(timer.wordident, *job.for_command(), most_seconds=limit)
    except Stalled:
        return f"**over {MOST_TIMES_USUAL}×**"
    except Failure:
        return "**fails**"
    return f"{figure(cost.seconds / usual)}×"


def languages(timer: Timer, data: Inputs) -> Rows:
    for name, text in itertools.product(LANGUAGES, FIRST_WORDS):
        job = reading(data.language(name, FIRST_WORDS[text]), lines=1, allow_unknown=1)
        usual = timer.best(timer.command, job.with_options(order=2)).seconds
        others = (job.with_options(order=order, alpha=alpha) for order, alpha in SETTINGS)
        cells = (multiple(timer, other, usual) for other in others)
        yield name.split("_")[0].title(), text, duration(usual), *cells


def times_usual(cell: str) -> float:
    return math.inf if cell.startswith("**") else float(cell.rstrip("×").replace(",", ""))


def summarise_languages(rows: list[Row]) -> list[Row]:
    cells = [cell for row in rows[1:] for cell in row[3:]]
    if not cells:
        return rows
    times = list(map(times_usual, cells))
    median, slow = f"{figure(statistics.median(times))}×", sum(time > SLOW for time in times)
    return [
        ("cases", "median", f"cases over {SLOW}×", "worst"),
        (len(cells), median, slow, max(cells, key=times_usual)),
    ]


PARTS = ordinary, unseen, trigrams, gcide
