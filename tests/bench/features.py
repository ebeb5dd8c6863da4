"""Every feature through C, the command, Python and R.

Each has a small and a large input that the code was not tuned on: Spanish, Hebrew, or the boundary
experiment. Rows on other inputs follow hard cases.
"""

import functools
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from inputs import Inputs
from timing import Cost, Failure, Job, Part, Row, Rows, Timer, duration

Cases = Iterator[tuple[str, str, Job]]  # the feature, its input and the job

SCOTOMA = "bbbbLLLxxxLLLbbbb"
WAYS = "C", "command", "Python", "R"
HEADER = "feature", "input", *WAYS, *(f"{way}, peak MB" for way in WAYS)
ONLY_IN_PYTHON = "read_asc", "Table.load", "to_pandas", "polars", "from_wordfreq", "surprisals"
PARTS: list[Part] = []

SPANISH = {"Spanish, 2,000 words": 2000, "Spanish, 250,000 words": 250_000}
PEOPLE = {"boundary, one person": 1, "boundary, 60 people": 60}
ON_THE_PAGE = {
    ("`train`", "Spanish, 250,000 words"),
    ("`read`", "Spanish, 250,000 words"),
    ("`read`, timed", "Spanish, 250,000 words"),
    ("`reading-power`", "boundary, 20 experiments"),
    ("`measure`, Data Viewer", "boundary, 60 people"),
    ("`read_asc`", "boundary, 60 people"),
    ("`follow`", "boundary, 60 people"),
    ("`fit`", "Spanish, 20,000 trials"),
    ("`fit`, confusions", "Spanish, 20,000 trials"),
    ("`sample`", "Hebrew, 1,000 words"),
}


def for_page(rows: list[Row]) -> list[Row]:
    return [row[: 2 + len(WAYS)] for row in rows if row == HEADER or row[:2] in ON_THE_PAGE]


def each_way(timer: Timer, job: Job) -> dict[str, Cost]:
    if job.verb in ONLY_IN_PYTHON:
        return {"Python": timer.best(timer.python, job)}
    costs = {"command": timer.best(timer.command, job)}
    printed_rows = timer.printed.read_bytes().count(b"\n") - 1
    programs = {"C": timer.c, "Python": timer.python} | ({"R": timer.r} if timer.has_r else {})
    costs |= {way: timer.best(program, job) for way, program in programs.items()}
    rows = {costs[way].rows for way in programs}
    if rows not in ({0}, {printed_rows}):
        raise Failure(f"**unlike results**, of {rows} rows where the command has {printed_rows}")
    return costs


def cells(costs: dict[str, Cost]) -> Row:
    times = {way: duration(cost.loading + cost.seconds) for way, cost in costs.items()}
    sizes = {way: f"{cost.megabytes:.0f}" for way, cost in costs.items()}
    return tuple(column.get(way, "") for column in (times, sizes) for way in WAYS)


def feature(cases: Callable[[Inputs], Cases]) -> None:
    @functools.wraps(cases)
    def rows(timer: Timer, data: Inputs) -> Rows:
        for name, title, job in cases(data):
            try:
                yield name, title, *cells(each_way(timer, job))
            except Failure as reason:
                yield name, title, reason

    PARTS.append(rows)


def plain(title: str, job: Job) -> tuple[str, str, Job]:
    """The case of a feature that is just its verb."""
    return f"`{job.verb}`", title, job


def language_model(data: Inputs, title: str, corpus: Path, model: Path, order: int) -> Cases:
    files = {"corpus": corpus, "output": data.folder / "trained.arpa"}
    yield plain(title, Job("train", files, {"order": order, "lines": 1}))
    yield plain(title, Job("score", {"text": corpus, "model": model}, {"lines": 1}))
    yield plain(title, Job("next", {"model": model}))
    yield plain(title, Job("generate", {"model": model}, {"words": 100_000}))


@feature
def language(data: Inputs) -> Cases:
    for title, words in SPANISH.items():
        text, model = data.spanish(words), data.spanish_model(words, 3)
        yield from language_model(data, title, text, model, 3)
        files, options = {"text": text, "model": model}, {"lines": 1}
        added = {"extend": data.words("english", words // 6)}
        yield "`--extend`", title, Job("score", files | added, options)
        for name, table in ("surprisals", data.surprisals), ("cloze norms", data.cloze_norms):
            outside = {"predictions": table(words)}
            yield f"`--predictions`, {name}", title, Job("score", files | outside, options)
    yield from language_model(data, "GCIDE", data.corpus("gcide"), data.model("gcide", 3), 3)


def reading(text: Path, model: Path, table: str = "summary", **options: object) -> Job:
    """`model` is an ARPA file that Inputs made, or else a frequency list."""
    files = {"text": text, "model" if "model-" in model.name else "lexicon": model}
    return Job("read", files, options | {"summary_only": int(table == "summary")}, table)


def drawn_texts(data: Inputs, words: int) -> Iterator[tuple[str, Path, Path]]:
    for title, name in ("Hebrew", "hebrew"), ("long words", "long"):
        yield f"{title}, {words:,} drawn", data.drawn(name, words), data.lexicon(name)


@feature
def chips(data: Inputs) -> Cases:
    bigrams, trigrams = (data.spanish_model(250_000, order) for order in (2, 3))
    for title, words in SPANISH.items():
        text, usual = data.spanish(words), {"alpha": 0.9, "lines": 1}
        yield plain(title, reading(text, bigrams, **usual))
        yield "`read`, table of words", title, reading(text, bigrams, "words", **usual)
        yield "`read`, a scotoma", title, reading(text, bigrams, retina=SCOTOMA, **usual)
        yield "`read`, order 3", title, reading(text, trigrams, **usual)
        files = {"text": text, "fixations": data.scanpath(words), "model": bigrams}
        yield plain(title, Job("replay", files, usual))
        yield plain(title, Job("study", {"text": text}, {"words": min(words, 10_000)}))
    for title, text, lexicon in drawn_texts(data, 40_000):
        yield plain(title, reading(text, lexicon, alpha=0.9))


@feature
def timed(data: Inputs) -> Cases:
    model = data.spanish_model(250_000, 2)
    for title, words in SPANISH.items():
        yield "`read`, timed", title, reading(data.spanish(words), model, reader="timed", lines=1)
    for title, text, lexicon in drawn_texts(data, 10_000):
        yield "`read`, timed", title, reading(text, lexicon, reader="timed")


@feature
def stimuli(data: Inputs) -> Cases:
    files = {"stimuli": data.given("boundary_stimuli"), "model": data.model("novels", 2)}
    for readers in 2, 200:
        title, job = f"boundary, {readers} readers", Job("read", files, {}, "conditions")
        job = job.with_options(readers=readers, allow_unknown_targets=1)
        yield "`read`, previews", title, job.with_options(reader="timed")
        by_item = replace(job, table="item_contrasts").with_options(reader="timed")
        yield "`read`, contrasts by item", title, by_item
        job = Job("read", files | {"stimuli": data.without_previews()}, job.options, job.table)
        yield "`read`, stimuli", title, job.with_options(alpha=0.9)
    for subjects, experiments in (6, 2), (60, 20):
        title = f"boundary, {experiments} experiments"
        job = Job("reading-power", files, {"subjects": subjects, "experiments": experiments})
        yield plain(title, job)
    for count in 10, 1000:
        job = Job("summarise-power", {"experiments": data.experiments(count)})
        yield plain(f"boundary, {count:,} experiments", job)


@feature
def people(data: Inputs) -> Cases:
    cleaning = {"merge_shorter_than": 80, "shortest_fixation": 80, "longest_fixation": 800}
    for title, count in PEOPLE.items():
        files = {"stimuli": data.given("boundary_stimuli"), "fixations": data.people(count)}
        yield plain(title, Job("measure", files, table="words"))
        yield "`measure`, cleaning", title, Job("measure", files, cleaning, "contrasts")
        yield "`measure`, regions", title, Job("measure", files, table="regions")
        yield "`measure`, picture", title, Job("measure", files, table="picture")
        reports = {"areas": data.area_report(count), "fixations": data.fixation_report(count)}
        yield "`measure`, Data Viewer", title, Job("measure", reports, table="areas")
        files = files | {"model": data.model("novels", 2)}
        yield plain(title, Job("follow", files))
        yield plain(title, Job("likelihood", files, table="summary"))
        yield plain(title, Job("calibrate", files))


@feature
def lines(data: Inputs) -> Cases:
    title = "Italian, 48 people"
    files = {"stimuli": data.given("italian_stimuli"), "fixations": data.given("italian_fixations")}
    yield "`measure`, several lines", title, Job("measure", files, table="words")
    job = Job("calibrate", files | {"model": data.italian_model()}, {"group_column": "group"})
    yield "`calibrate`, groups", title, job


@feature
def python(data: Inputs) -> Cases:
    for size in 1000, 50_000:
        yield plain(f"Spanish, {size:,} words", Job("from_wordfreq", {}, {"size": size}))
    for title, count in PEOPLE.items():
        yield plain(title, Job("read_asc", {"recording": data.recording(count)}))
        yield "`Table.load`, Excel", title, Job("Table.load", {"workbook": data.workbook(count)})
        yield "a table to pandas", title, Job("to_pandas", {"rows": data.people(count)})
        yield "a table to Polars", title, Job("polars", {"rows": data.people(count)})
    for words in 100, 1000:
        files = {"text": data.corpus("novels", words), "network": data.given("gpt2")}
        yield "`surprisals`, GPT-2", f"the novels, {words:,} words", Job("surprisals", files)


@feature
def fits(data: Inputs) -> Cases:
    def files(name: str, words: int, subjects: int) -> dict[str, Path]:
        return {"trials": data.trials(name, words, subjects), "lexicon": data.lexicon(name)}

    confusion = {"confusion": data.confusion()}
    for words, subjects in (50, 10), (500, 40):
        title, spanish = f"Spanish, {words * subjects:,} trials", files("spanish", words, subjects)
        yield plain(title, Job("fit", spanish))
        yield "`fit`, responses", title, Job("fit", spanish, {"outcome": "response"})
        yield "`fit`, confusions", title, Job("fit", spanish | confusion)
        yield "`fit`, bootstrap", title, Job("fit", spanish, {"bootstrap": 100})
        yield plain(title, Job("compare", spanish))
        yield plain(title, Job("confusion", spanish))
    french = files("french", 180, 70)
    yield plain("French, 12,600 trials", Job("fit", french))
    yield "`fit`, confusions", "French, 12,600 trials", Job("fit", french | confusion)
    yield plain("30 letters, 3,000 trials", Job("fit", files("letters30", 100, 30)))
    yield plain("the curve", Job("acuity", {}, table="curve"))
    yield plain("French letters' distances", Job("acuity", confusion, table="distances"))


@feature
def words(data: Inputs) -> Cases:
    for title, name, count in (
        ("Hebrew, 10 words", "hebrew", 10),
        ("Hebrew, 1,000 words", "hebrew", 1000),
        ("long words, 1,000", "long", 1000),
    ):
        listed = {"list": data.words(name, count), "lexicon": data.lexicon(name)}
        design = {"design": data.words(name, count), "lexicon": data.lexicon(name)}
        yield plain(title, Job("lexical", listed))
        yield plain(title, Job("predict", listed))
        yield plain(title, Job("simulate", design, {"subjects": 20}))
        yield plain(title, Job("power", design, {"subjects": 20, "experiments": 10}))
        yield plain(title, Job("sample", listed, {"trials": 5}))
        job = Job("sample", listed, {"trials": 5, "threshold": 0.95, "centre": 1})
        yield "`sample`, to a threshold", title, job
    for verb in "lexical", "predict":
        yield plain("Hebrew, whole lexicon", Job(verb, {"lexicon": data.lexicon("hebrew")}))
