"""The timed reader beside people, on items that it was not fitted to.

python3 doc/studies/timed_people.py FOLDER gpt2.tsv [PART...]

The parts are bits, words, ablation and children; by default all. The last needs the folder
`italian`, with `texts.tsv` and `fixations.tsv.gz`.
"""

import re
import sys
import warnings
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import reading_corpora as corpora

import wordident as wi


@dataclass
class Data:
    folder: Path
    texts: pd.DataFrame
    fixations: pd.DataFrame
    model: wi.NgramModel
    context: pd.DataFrame

    def halves(self, rows: pd.DataFrame, text: wi.Text) -> tuple[wi.Scanpaths, wi.Scanpaths]:
        """People's readings of the odd items, and of the even ones."""
        odd, even = rows[rows["odd"]], rows[~rows["odd"]]
        return corpora.people(text, odd, self.model), corpora.people(text, even, self.model)

    def sources(self) -> dict[str, pd.DataFrame | None]:
        return {"frequency": None, "frequency and context": self.context}


def bits(data: Data) -> None:
    """The first 32 subjects of DEVS, without each trial's last fixation."""
    subjects = [f"devs-{number}" for number in range(1, 33)]
    rows, results = data.fixations[data.fixations["subject"].isin(subjects)], {}
    for source, context in data.sources().items():
        texts = data.texts[data.texts["corpus"] == "devs"]
        odd, even = data.halves(rows, corpora.stimuli(texts, data.model, context))
        for readers, pooled in ("one set", True), ("each reader's own", False):
            found = wi.calibrate(odd, pooled=pooled)
            scores = wi.likelihood(even, "fixations", parameters=found).to_pandas()
            means = scores[scores.duplicated("trial", keep="last")].filter(like="_bits").mean()
            results[source, readers] = {
                **means[:2],
                "bits": means[:2].sum(),
                "baseline": means[2:].sum(),
            }
    print(pd.DataFrame(results).T.round(3))


def words(data: Data) -> None:
    """Correlations over the inner, unpunctuated words of DEVS's even items."""
    devs = data.texts[data.texts["corpus"] == "devs"]
    rows, results = data.fixations[data.fixations["corpus"] == "devs"], {}
    for source, context in data.sources().items():
        odd, _ = data.halves(rows, corpora.stimuli(devs, data.model, context))
        even = corpora.stimuli(devs[~devs["odd"]], data.model, context)
        found = wi.calibrate(odd, no_baseline=True)
        simulated = wi.simulate(
            data.model, even, reader="timed", readers=1000, parameters=found, **corpora.INNER
        )
        for steps, keep in ("every step", True), ("valid steps", False):
            people = corpora.people(
                even, rows[~rows["odd"]], data.model, keep_invalid=keep, **corpora.INNER
            )
            results[source, steps] = corpora.word_means(people).corrwith(
                corpora.word_means(simulated)
            )
    print(pd.DataFrame(results).T.round(3))


def ablation(data: Data) -> None:
    """Held-out bits on all four corpora, with each reader's own values."""
    names = wi.calibrate(tiny_sample(data)).parameters.to_pandas()["parameter"].unique()
    seen = [f"{name}=0" for name in names if re.search("doubt|unseen|preview", name)]
    language = [f"{name}=0" for name in names if re.search("rarity|surprise|cloze", name)]
    spellings = data.model.lexicon.table("words")["word"]
    flat = wi.NgramModel.from_lexicon(pd.DataFrame({"word": spellings, "frequency": 1}))
    variants = {
        "the layout": (data.model, None, seen + language),
        "the layout, frequency and context": (data.model, data.context, seen),
        "the layout and the letters seen": (flat, None, language),
        "all but context": (data.model, None, []),
        "all": (data.model, data.context, []),
    }
    results = {}
    for name, (model, context, held) in variants.items():
        text, rows = corpora.stimuli(data.texts, model, context), data.fixations
        odd, even = (corpora.people(text, rows[rows["odd"] == half], model) for half in (1, 0))
        found = wi.calibrate(odd, set=held, no_baseline=True, prior_scale=3)
        (results[name],) = wi.likelihood(even, parameters=found, no_baseline=True).rows()
    print(
        pd.DataFrame(results).T[["duration_bits", "position_bits", "bits"]].astype(float).round(3)
    )


def tiny_sample(data: Data) -> wi.Scanpaths:
    return corpora.people(wi.Text.from_stimuli(data.texts), data.fixations[:5], data.model)


def children(data: Data) -> None:
    """Carr et al.'s (2022) children and adults, and readers simulated as each group."""
    texts, fixations = corpora.load(data.folder, "italian")
    model = corpora.word_frequencies("it")
    found = wi.calibrate(wi.measure(texts, fixations, model=model), no_baseline=True)
    table = found.parameters.to_pandas()
    of_groups = table[table["subject"].isna() & table["group"].notna()]
    print(of_groups[["parameter", "group", "estimate", "low", "high"]].round(2).to_string())
    results = {}
    for group, rows in fixations.groupby("group"):
        own = texts[texts["item"].isin(rows["item"])]
        simulated = wi.simulate(
            model, own, reader="timed", readers=200, parameters=found, group=group
        )
        (results[group, "people"],) = wi.measure(texts, rows).summary.rows()
        (results[group, "simulated"],) = simulated.summary.rows()
    shown = ["mean_fixation_duration", "mean_gaze_duration", "mean_forward_saccade"]
    shown += ["skip_rate", "refixation_rate", "regression_rate"]
    print(pd.DataFrame(results).loc[shown].astype(float).round(2))


def main() -> None:
    warnings.simplefilter("ignore", wi.Note)
    pd.set_option("display.width", 200, "display.max_columns", 20)
    folder = Path(sys.argv[1])
    context = corpora.predictions(folder, Path(sys.argv[2]))
    data = Data(folder, *corpora.load_all(folder), corpora.word_frequencies("en"), context)
    for part in bits, words, ablation, children:
        if part.__name__ in (sys.argv[3:] or [part.__name__]):
            print(f"\n{part.__doc__}")
            part(data)


if __name__ == "__main__":
    main()
