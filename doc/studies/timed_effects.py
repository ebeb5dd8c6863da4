"""Simulated experiments with the timed reader's defaults, which were fitted to none of these sizes.

python3 doc/studies/timed_effects.py FOLDER gpt2.tsv [MODEL.arpa]

Without a model, the language is wordfreq's English frequency list.
"""

import sys
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import reading_corpora as corpora

import wordident as wi

FRAME = "Then the teacher wrote [{}] on the board for the class."
LENGTHS, ITEMS_PER_LENGTH = (4, 5, 6), 30
SIMULATION = {"reader": "timed", "readers": 1000}
MEASURES = ["mean_first_fixation_duration", "mean_gaze_duration", "mean_go_past_time", "skip_rate"]


def targets(model: wi.NgramModel, least: float, most: float) -> list[str]:
    """Words whose Zipf values are in a range, as many of each length."""
    words = model.lexicon.table("words").to_pandas()
    zipf = np.log10(1e9 * words["frequency"] / words["frequency"].sum())
    words = words[zipf.between(least, most) & words["word"].astype(str).str.isalpha()]
    chosen = words[words["length"].isin(LENGTHS)].groupby("length")
    return list(chosen.sample(ITEMS_PER_LENGTH, random_state=1)["word"])


def in_frames(**conditions: list[str]) -> pd.DataFrame:
    rows = [
        (item, condition, FRAME.format(word), word)
        for condition, words in conditions.items()
        for item, word in enumerate(words)
    ]
    return pd.DataFrame(rows, columns=["item", "condition", "text", "word"])


def effects(model: wi.NgramModel, text: pd.DataFrame) -> pd.DataFrame:
    """Each condition less the first."""
    table = wi.simulate(model, text, **SIMULATION).table("contrasts").to_pandas()
    table = table[table["baseline"] == table["baseline"][0]]
    return table.pivot(index="condition", columns="measure", values="difference")[MEASURES]


def experiments(model: wi.NgramModel, texts: pd.DataFrame) -> pd.DataFrame:
    frequency = in_frames(frequent=targets(model, 5.05, 5.35), rare=targets(model, 3.25, 3.55))
    middling = targets(model, 3.7, 5)
    cloze = in_frames(predictable=middling, unpredictable=middling)
    cloze["cloze"] = np.where(cloze["condition"] == "predictable", 0.7, 0.01)
    masked = cloze.assign(preview=["xqzvkj"[: len(word)] for word in cloze["word"]])
    masked["condition"] += ", masked"
    previews = texts[texts["corpus"] == "boundary"]
    return pd.concat(effects(model, text) for text in (frequency, cloze, masked, previews))


def slopes(paths: wi.Scanpaths, norms: pd.DataFrame) -> pd.DataFrame:
    """Of each measure, over all readings, on Zipf value, cloze and the previous word's Zipf value,
    with the word's length as a covariate."""
    words = paths.words.to_pandas()
    words["previous_zipf"] = words["zipf"].shift()
    words = words[~words["excluded"].astype(bool)].astype({"item": str, "word": str}).merge(norms)
    words = words[words["word"] == words["normed"]].assign(constant=1)
    predictors = ["zipf", "cloze", "previous_zipf", "length", "constant"]
    found = {}
    for measure in "first_fixation_duration", "gaze_duration", "skipped":
        rows = words[[*predictors, measure]].astype(float).dropna()
        found[measure] = np.linalg.lstsq(rows[predictors], rows[measure])[0][:3]
    return pd.DataFrame(found, index=predictors[:3])


def return_sweeps(paths: wi.Scanpaths) -> dict[str, float]:
    """Sweeps of over 30 letters. One falls short if the next saccade goes further left."""
    fixations = paths.fixations.to_pandas()
    starts = paths.table("layout").to_pandas().groupby(["passage", "line"])["position"].min()
    fixations = fixations.join(starts.rename("start"), on=["passage", "line"])
    letter = (fixations["position"] - fixations["start"] + 1).astype(float)
    swept = (fixations["return_sweep"].astype(float) == 1) & (letter.diff() < -30)
    short = fixations["saccade_in"].astype(float).shift(-1) < 0
    return {
        "landing letter": letter[swept].mean(),
        "fall short": short[swept].mean(),
        "duration if short": fixations["duration"][swept & short].mean(),
        "duration if not": fixations["duration"][swept & ~short].mean(),
    }


def provo(model: wi.NgramModel, texts: pd.DataFrame, fixations: pd.DataFrame) -> None:
    folder = Path(sys.argv[1])
    context = corpora.predictions(folder, Path(sys.argv[2]))
    text = corpora.stimuli(texts[texts["corpus"] == "provo"], model, context)
    people = corpora.people(text, fixations[fixations["corpus"] == "provo"], model, **corpora.INNER)
    simulation = {**SIMULATION, **corpora.INNER, "readers": 400}
    sources = {
        "people": people,
        "defaults": wi.simulate(model, text, **simulation),
        "calibrated": wi.simulate(model, text, parameters=wi.calibrate(people), **simulation),
    }
    norms = corpora.provo_cloze(folder)
    print(pd.concat({name: slopes(paths, norms) for name, paths in sources.items()}).round(3))
    print(pd.DataFrame({name: return_sweeps(paths) for name, paths in sources.items()}).round(2))


def windows(model: wi.NgramModel, texts: pd.DataFrame) -> dict[int | None, int]:
    """Words per minute on DEVS's sentences, by the letters shown on each side of the eye."""
    devs, speeds = texts[texts["corpus"] == "devs"], {}
    for side in None, 12, 9, 7, 5, 3, 2, 1:
        paths = wi.simulate(
            model, devs, **SIMULATION, summary_only=True, window_left=side, window_right=side
        )
        speeds[side] = round(paths.summary.rows()[0]["words_per_minute"])
    return speeds


def main() -> None:
    warnings.simplefilter("ignore", wi.Note)
    pd.set_option("display.width", 200, "display.max_columns", 20)
    model = wi.NgramModel.load(sys.argv[3]) if sys.argv[3:] else corpora.word_frequencies("en")
    texts, fixations = corpora.load_all(Path(sys.argv[1]))
    print(experiments(model, texts).round(3))
    provo(model, texts, fixations)
    print(windows(model, texts))


if __name__ == "__main__":
    main()
