"""Every verb through C, the command and Python. Each function yields a title and a job."""

import functools

from timing import Failure, Job, duration

HEADER = "verb | input | C | command | Python | peak MB: C, command, Python"
SCOTOMA = "bbbbLLLxxxLLLbbbb"
UCL = {"first_position": 1}
PARTS = []


def three_ways(timer, job):
    command = timer.best(timer.command, job)
    printed_rows = timer.printed.read_bytes().count(b"\n") - 1
    c, python = timer.best(timer.c, job), timer.best(timer.python, job)
    if c.rows != python.rows or c.rows not in (0, printed_rows):
        raise Failure(f"**unlike results**, of {c.rows}, {printed_rows} and {python.rows} rows")
    costs = c, command, python
    times = (duration(cost.loading + cost.seconds) for cost in costs)
    return *times, ", ".join(f"{cost.megabytes:.0f}" for cost in costs)


def feature(cases):
    @functools.wraps(cases)
    def rows(timer, data):
        for title, job in cases(data):
            try:
                yield f"`{job.verb}`", title, *three_ways(timer, job)
            except Failure as reason:
                yield f"`{job.verb}`", title, reason

    PARTS.append(rows)


@feature
def language(data):
    for title, name, order in ("Grimm", "grimm", 2), ("GCIDE", "gcide", 3):
        title, corpus, model = f"{title}, order {order}", data.corpus(name), data.model(name, order)
        files = {"corpus": corpus, "output": data.folder / "trained.arpa"}
        yield title, Job("train", files, {"order": order, "lines": 1})
        yield f"{title}, its corpus", Job("score", {"text": corpus, "model": model}, {"lines": 1})
        yield title, Job("next", {"model": model})
        yield f"{title}, 100,000 words", Job("generate", {"model": model}, {"words": 100_000})


def reading(text, model, table="summary", **options):
    """`model` is one of Inputs.model, or else a frequency list."""
    files = {"text": text, "model" if model.name.startswith("model-") else "lexicon": model}
    return Job("read", files, options | {"summary_only": int(table == "summary")}, table)


@feature
def chips(data):
    text, model = data.passage("grimm", 40_000), data.model("grimm", 2)
    yield "Grimm, 100 words", reading(data.passage("grimm", 100), model, alpha=0.9)
    yield "Grimm, all, table of words", reading(data.passage("grimm"), model, "words", alpha=0.9)
    yield "Grimm, a scotoma", reading(text, model, alpha=0.9, retina=SCOTOMA)
    yield "Grimm, order 3", reading(text, data.model("grimm", 3), alpha=0.9)
    gcide = data.passage("gcide", 10_000), data.model("gcide", 2)
    for alpha in 1, 0.9:
        yield f"GCIDE, 10,000 words, `alpha` {alpha}", reading(*gcide, alpha=alpha)
    for title, name in ("German", "german"), ("Hebrew", "hebrew"), ("long words", "long"):
        yield title, reading(data.drawn(name, 40_000), data.lexicon(name), alpha=0.9)
    yield "Grimm, 10,000 words", Job("study", {"text": data.passage("grimm")}, {"words": 10_000})
    files = {"text": text, "fixations": data.scanpath(40_000), "model": model}
    yield "Grimm", Job("replay", files, {"alpha": 0.9})


@feature
def sentences(data):
    model = data.model("novels", 2)
    yield "5,000 short sentences", reading(data.sentences(5000), model, alpha=0.9, lines=1)
    files = {"stimuli": data.stimuli(40), "model": model}
    for alpha in 1, 0.9:
        job = Job("read", files, {"alpha": alpha, "readers": 200}, "conditions")
        yield f"80 stimuli, 200 readers, `alpha` {alpha}", job
    for subjects, experiments in (10, 10), (60, 50):
        job = Job("reading-power", files, {"subjects": subjects, "experiments": experiments})
        yield f"40 items, {subjects} subjects, {experiments} experiments", job


@feature
def timed(data):
    for title, text, model in (
        ("Grimm, 100 words", data.passage("grimm", 100), data.model("grimm", 2)),
        ("Grimm", data.passage("grimm", 40_000), data.model("grimm", 2)),
        ("GCIDE, 10,000 words", data.passage("gcide", 10_000), data.model("gcide", 2)),
        ("Hebrew, 10,000 words", data.drawn("hebrew", 10_000), data.lexicon("hebrew")),
        ("long words, 10,000", data.drawn("long", 10_000), data.lexicon("long")),
    ):
        yield f"timed, {title}", reading(text, model, reader="timed")


@feature
def people(data):
    def files(fixations, **more):
        return {"stimuli": data.given("sentences"), "fixations": fixations, **more}

    model, everyone = data.model("novels", 2), data.given("fixations")
    yield "UCL, one person", Job("measure", files(data.people(1)), UCL, "words")
    yield "UCL, all", Job("measure", files(everyone), UCL, "words")
    yield "UCL, five people", Job("follow", files(data.people(5), model=model), UCL)
    yield "UCL, all", Job("likelihood", files(everyone, model=model), UCL, "summary")
    yield "UCL, one person", Job("calibrate", files(data.people(1), model=model), UCL)
    yield "UCL, all", Job("calibrate", files(everyone, model=model), UCL)


@feature
def fits(data):
    def files(name, words, subjects):
        return {"trials": data.trials(name, words, subjects), "lexicon": data.lexicon(name)}

    french = files("french", 180, 70)
    yield "French, 500 trials", Job("fit", files("french", 50, 10))
    yield "French, 12,600 trials", Job("fit", french)
    yield "the same, by responses", Job("fit", french, {"outcome": "response"})
    yield "the same, with confusions", Job("fit", french | {"confusion": data.confusion()})
    yield "German, 20,000 trials of 1,000 words", Job("fit", files("german", 1000, 20))
    yield "30 letters, 3,000 trials", Job("fit", files("letters30", 100, 30))
    yield "French, 12,600 trials", Job("compare", french)
    yield "French, 12,600 trials", Job("confusion", french)


@feature
def words(data):
    for title, name, count in (
        ("French", "french", 10),
        ("Hebrew", "hebrew", 1000),
        ("long words", "long", 1000),
    ):
        title, chosen, lexicon = f"{title}, {count:,}", data.words(name, count), data.lexicon(name)
        listed = {"list": chosen, "lexicon": lexicon}
        design = {"design": chosen, "lexicon": lexicon}
        yield title, Job("lexical", listed)
        yield title, Job("predict", listed)
        yield f"{title}, 20 subjects", Job("simulate", design, {"subjects": 20})
        yield f"{title}, 5 trials", Job("sample", listed, {"trials": 5})
    design = {"design": data.words("french", 180), "lexicon": data.lexicon("french")}
    yield "French, 180, 100 experiments", Job("power", design, {"subjects": 35, "experiments": 100})
    listed = {"list": data.words("german", 100), "lexicon": data.lexicon("german")}
    yield "German, 100, to a threshold", Job("sample", listed, {"threshold": 0.95, "centre": 1})
    yield "German, all", Job("lexical", {"lexicon": data.lexicon("german")})
