"""Does the job of one of the command's verbs through Python: the twin of job.c."""

import importlib
import sys
import time
import warnings
from types import SimpleNamespace
from typing import Any

import wordident as wi

Options = dict[str, Any]
OPTIONAL = "model", "lexicon", "text", "areas", "list", "confusion"
# Imported first, since no import is timed.
PACKAGES = {
    "read_asc": "pymovements",
    "Table.load": "pandas openpyxl",
    "to_pandas": "pandas",
    "polars": "polars",
    "from_wordfreq": "wordfreq",
    "surprisals": "transformers.models.gpt2.modeling_gpt2",
}


def load(given: dict[str, str], options: Options) -> SimpleNamespace:
    """Takes the options of the text out of `options`."""
    data = SimpleNamespace(**dict.fromkeys(OPTIONAL))
    vars(data).update(given, acuity=wi.AcuityModel())
    if "text" in given:
        data.text = wi.Text.load(given["text"], lines=options.pop("lines", None))
    if "passages" in given:
        data.passages = list(wi.Text.load(given["passages"], lines=options.pop("lines")))
    if "stimuli" in given:
        data.text = wi.Text.from_stimuli(given["stimuli"])
    if "areas" in given:
        data.areas = wi.Table.load(given["areas"])
        data.text = wi.Text.from_boxes(data.areas)
    if "lexicon" in given:
        data.lexicon = wi.Lexicon.load(given["lexicon"])
    if "model" in given:
        data.model = wi.NgramModel.load(given["model"], threads=1)
    elif "lexicon" in given and "text" in given:
        data.model = wi.NgramModel.from_lexicon(data.lexicon)
    if "extend" in given:
        data.model = data.model.extend(given["extend"])
    if "predictions" in given:
        data.text = data.text.with_predictions(data.model, given["predictions"])
    return data


def people(data: SimpleNamespace, **options: Any) -> wi.Scanpaths:
    return wi.measure(data.text, data.fixations, model=data.model, boxes=data.areas, **options)


def measure(data: SimpleNamespace, options: Options) -> wi.Table | None:
    if data.table != "picture":
        return people(data, **options).table(data.table)
    people(data, **options).picture()
    return None


def acuity(data: SimpleNamespace, _: Options) -> wi.Table:
    model = data.acuity.with_confusion(data.confusion) if data.confusion else data.acuity
    return model.table(data.table)


def generate(data: SimpleNamespace, options: Options) -> None:
    data.model.generate(**options)


def confusion(data: SimpleNamespace, options: Options) -> wi.Table:
    fit = wi.fit(data.trials, data.lexicon, outcome="response", **options)
    return wi.learn_confusion(fit.model(), fit.trials)


def step_chips(data: SimpleNamespace, _: Options) -> range:
    reader, steps = wi.ChipsReader(data.model), 0
    for passage in data.passages:
        reader.begin(passage)
        eye = 0
        while not reader.finished:
            reader.fixate(eye)
            eye = reader.plan()
            steps += 1
    return range(steps)


def step_timed(data: SimpleNamespace, _: Options) -> range:
    reader, steps = wi.TimedReader(data.model), 0
    for passage in data.passages:
        reader.begin(passage)
        eye = 0
        while not reader.finished:
            _, eye = reader.fixate(eye)
            steps += 1
    return range(steps)


# Each takes the data and the options, and gives the rows of its result, if it has any.
JOBS = {
    "train": lambda d, o: wi.NgramModel.train(d.corpus, **o).save(d.output, threads=o["threads"]),
    "score": lambda d, o: d.model.score(d.text, **o),
    "next": lambda d, o: d.model.predict(),
    "generate": generate,
    "read": lambda d, o: wi.simulate(d.model, d.text, **o).table(d.table),
    "study": lambda d, o: wi.study(d.text, **o),
    "replay": lambda d, o: wi.replay(d.model, d.text, d.fixations, **o),
    "measure": measure,
    "follow": lambda d, o: people(d).follow(**o),
    "likelihood": lambda d, o: wi.likelihood(people(d), d.table, **o),
    "calibrate": lambda d, o: wi.calibrate(people(d), **o).table(),
    "reading-power": lambda d, o: wi.reading_power(d.model, d.text, **o),
    "summarise-power": lambda d, o: wi.summarise_power(d.experiments),
    "read_asc": lambda d, o: wi.read_asc(d.recording),
    "Table.load": lambda d, o: wi.Table.load(d.workbook),
    "to_pandas": lambda d, o: wi.Table.load(d.rows).to_pandas(),
    "polars": lambda d, o: sys.modules["polars"].DataFrame(wi.Table.load(d.rows)),
    "from_wordfreq": lambda d, o: wi.Lexicon.from_wordfreq("es", size=int(o["size"])),
    "surprisals": lambda d, o: wi.surprisals(d.text, d.network),
    "fit": lambda d, o: wi.fit(d.trials, d.lexicon, confusion=d.confusion, **o).models,
    "predict": lambda d, o: wi.predict(d.acuity, d.lexicon, d.list, **o),
    "compare": lambda d, o: wi.compare(d.acuity, d.trials, d.lexicon, **o),
    "confusion": confusion,
    "acuity": acuity,
    "simulate": lambda d, o: wi.simulate_trials(d.acuity, d.lexicon, d.design, **o),
    "power": lambda d, o: wi.power(d.acuity, d.lexicon, d.design, **o).table(),
    "sample": lambda d, o: wi.sample(d.acuity, d.lexicon, d.list, **o).table("words"),
    "lexical": lambda d, o: d.lexicon.statistics(d.list, **o),
    "step_chips": step_chips,
    "step_timed": step_timed,
}


def main(verb: str, *arguments: str) -> None:
    warnings.simplefilter("ignore", wi.Note)
    dashes = arguments.index("--")
    given = dict(each.split("=", 1) for each in arguments[:dashes])
    options = dict(each.split("=", 1) for each in arguments[dashes + 1 :])
    for package in PACKAGES.get(verb, "").split():
        importlib.import_module(package)
    start = time.process_time()
    data = load(given, options)
    loaded, began = time.process_time(), time.perf_counter()
    rows = JOBS[verb](data, options)
    seconds, elapsed = time.process_time() - loaded, time.perf_counter() - began
    print(loaded - start, seconds, elapsed, 0 if rows is None else len(rows))


if __name__ == "__main__":
    main(*sys.argv[1:])
