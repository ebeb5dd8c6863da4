"""How the command's time grows when an input is ten times as large."""

from collections.abc import Callable

from inputs import Inputs
from timing import Job, Row, Rows, Timer, duration, figure

HEADER = "job", "size", "time", "growth", "peak MB"


def row(timer: Timer, title: str, size: int, unit: str, job_of: Callable[[int], Job]) -> Row:
    small, large = (timer.best(timer.command, job_of(n)) for n in (size // 10, size))
    ratio = f"{figure(large.seconds / small.seconds)}×"
    return title, f"{size:,} {unit}", duration(large.seconds), ratio, f"{large.megabytes:.0f}"


def passages(timer: Timer, data: Inputs) -> Rows:
    def reading(**options: object) -> Callable[[int], Job]:
        model = data.model("novels", 2)
        return lambda n: Job("read", {"text": data.passage("novels", n), "model": model}, options)

    yield row(timer, "Mr. Chips, one passage", 1_000_000, "words", reading(alpha=0.9))
    yield row(timer, "timed, one passage", 1_000_000, "words", reading(reader="timed"))


def people(timer: Timer, data: Inputs) -> Rows:
    def calibration(count: int) -> Job:
        files = {"stimuli": data.given("boundary_stimuli"), "fixations": data.people(count)}
        return Job("calibrate", files | {"model": data.model("novels", 2)})

    yield row(timer, "`calibrate`", 60, "people", calibration)


def lexicons(timer: Timer, data: Inputs) -> Rows:
    def whole(verb: str) -> Callable[[int], Job]:
        return lambda words: Job(verb, {"lexicon": data.commonest("german", words)})

    for verb in "lexical", "predict":
        yield row(timer, f"`{verb}`, whole lexicon", 45_000, "words", whole(verb))


PARTS = passages, people, lexicons
