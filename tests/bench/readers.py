"""Long passages, and single steps as an experiment makes them."""

from timing import Job, figure

PASSAGE_HEADER = (
    "model and text | `alpha` | µs a word, 40,000 words | a million | peak MB, a million"
)
FRAME_HEADER = "model | `alpha` | steps | median, ms | 99% | 99.9% | longest | longest preparation"
STEP_HEADER = "reader | steps | µs a step in C | in Python"


def long_passage(timer, title, model, text_of):
    for alpha in 1, 0.9:
        costs = {
            words: timer.best(
                timer.c, Job("read", {"text": text_of(words), "model": model}, {"alpha": alpha})
            )
            for words in (40_000, 1_000_000)
        }
        per_word = (figure(1e6 * cost.seconds / words) for words, cost in costs.items())
        yield title, alpha, *per_word, f"{costs[1_000_000].megabytes:.0f}"


def grimm(timer, data):
    model = data.model("grimm", 2)
    return long_passage(timer, "Grimm, generated", model, lambda words: data.generated(2, words))


def novels(timer, data):
    model = data.model("novels", 2)
    return long_passage(timer, "the novels", model, lambda words: data.passage("novels", words))


def frames(timer, data):
    for order, alpha in (1, 1), (2, 1), (2, 0.9):
        files = data.model("novels", order), data.given("sentences"), data.given("fixations")
        timer.run(
            timer.build / "tests/bench/frame_time", *files, f"alpha={alpha}", "first_position=1"
        )
        yield f"the novels, order {order}", alpha, *timer.rows()[0].values()


def steps(timer, data):
    files = {"passages": data.sentences(2000), "model": data.model("grimm", 2)}
    for title, verb in ("Mr. Chips", "step_chips"), ("timed", "step_timed"):
        costs = [timer.best(way, Job(verb, files, {"lines": 1})) for way in (timer.c, timer.python)]
        yield title, f"{costs[0].rows:,}", *(figure(1e6 * c.seconds / c.rows) for c in costs)
