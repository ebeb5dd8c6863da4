"""The readers' speed: in words a second, and in single steps as an experiment makes them."""

from inputs import Inputs
from timing import Job, Rows, Timer, figure

READERS = 1, 100, 1000
HEADLINE_HEADER = "words a second", "one reader", *(f"{n:,} readers" for n in READERS[1:])
FRAME_HEADER = "order", "`alpha`", "steps", "median", "99%", "99.9%", "longest", "preparing"
STEP_HEADER = "reader", "steps", "µs a step in C", "in Python"


def headline(timer: Timer, data: Inputs) -> Rows:
    """The UCL sentences with the novels' bigrams, on one thread and without loading."""
    files = {"stimuli": data.given("sentences"), "model": data.sentence_model(2)}
    words = timer.c(Job("score", files)).rows
    for title, options in (
        ("Mr. Chips, `alpha` 0.9", {"alpha": 0.9}),
        ("the timed reader", {"reader": "timed"}),
    ):
        costs = {
            n: timer.best(timer.c, Job("read", files, options | {"readers": n})) for n in READERS
        }
        yield title, *(figure(readers * words / cost.seconds) for readers, cost in costs.items())


def frames(timer: Timer, data: Inputs) -> Rows:
    for order, alpha in (1, 1), (2, 1), (2, 0.9):
        files = data.model("novels", order), data.given("sentences"), data.given("fixations")
        timer.run(
            timer.build / "tests/bench/frame_time", *files, f"alpha={alpha}", "first_position=1"
        )
        yield order, alpha, *timer.rows()[0].values()


def steps(timer: Timer, data: Inputs) -> Rows:
    files = {"passages": data.sentences(2000), "model": data.model("grimm", 2)}
    for title, verb in ("Mr. Chips", "step_chips"), ("timed", "step_timed"):
        costs = [timer.best(way, Job(verb, files, {"lines": 1})) for way in (timer.c, timer.python)]
        yield title, f"{costs[0].rows:,}", *(figure(1e6 * c.seconds / c.rows) for c in costs)
