"""Checks simulated reading experiments against people's, and their test against lmerTest's.

python3 doc/studies/reading_power.py FOLDER [PART...]

The parts are variation, false_alarms, mixed_models and resampling; by default all. All but the
second need R, with lmerTest.
"""

import io
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import reading_corpora as corpora

import wordident as wi

GAZE = {"measures": "gaze_duration"}
SIZES = (12, 48), (24, 48), (36, 96)  # subjects and items
EXPERIMENTS = 300


def in_r(job: str, trials: pd.DataFrame) -> pd.DataFrame:
    """A row for each experiment."""
    with tempfile.NamedTemporaryFile(suffix=".csv") as file:
        trials.to_csv(file.name, index=False)
        line = ["Rscript", str(Path(__file__).with_suffix(".R")), job, file.name]
        return pd.read_csv(io.BytesIO(subprocess.check_output(line)))


def word_rows(paths: wi.Scanpaths, experiment: int = 0) -> pd.DataFrame:
    """Each word of each sentence is an item."""
    words = paths.words.to_pandas()
    words = words[~words["excluded"].astype(bool)]
    items = words["passage"] * 1000 + words["word_index"]
    kept = words[["reader", "length", "zipf", "gaze_duration"]]
    return kept.assign(item=items, experiment=experiment)


def variation(folder: Path, model: wi.NgramModel) -> pd.DataFrame:
    """SDs of gaze duration on the UCL sentences, beyond length and frequency."""
    people = wi.measure(*corpora.load(folder, "ucl"), model=model, **corpora.INNER)
    found = {"people": in_r("sds", word_rows(people)).mean()}
    for name, parameters in ("defaults", None), ("calibrated", wi.calibrate(people)):
        options = {"reader": "timed", "readers": 43, "vary_words": True, **corpora.INNER}
        runs = (
            word_rows(wi.simulate(model, people.text, parameters=parameters, seed=i, **options), i)
            for i in range(5)
        )
        found[name] = in_r("sds", pd.concat(runs)).mean()
    return pd.DataFrame(found).T


def previews(folder: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The boundary experiment's valid and orthographic previews."""
    texts, fixations = corpora.load(folder, "boundary")
    return texts[texts["condition"] != "mask"], fixations[fixations["condition"] != "mask"]


def false_alarms(folder: Path, model: wi.NgramModel) -> pd.DataFrame:
    """Rates of rejection without an effect, of 2,000 experiments."""
    texts = previews(folder)[0]
    same = texts.drop(columns="preview")
    valid = texts[texts["condition"] == "valid"]["text"].to_numpy()
    pairs = same.assign(text=np.column_stack([valid, np.roll(valid, 1)]).ravel())
    found = {}
    for name, stimuli in ("the same sentence", same), ("different sentences", pairs):
        options = {"subjects": 36, "items": 48, "sizes": 3, "experiments": 2000}
        power = wi.reading_power(model, stimuli, **options).to_pandas()
        found[name] = power.pivot(index="subjects", columns="measure", values="power")
    return pd.concat(found)


def mixed_models(folder: Path, model: wi.NgramModel) -> pd.DataFrame:
    """Power for the orthographic preview's effect on gaze, on the same simulated experiments."""
    texts, found = previews(folder)[0], {}
    for subjects, items in SIZES:
        options = {"subjects": subjects, "items": items, "experiments": EXPERIMENTS, **GAZE}
        trials = wi.reading_power(model, texts, "trials", **options).to_pandas()
        tests = in_r("tests", trials.assign(item=trials["simulated_item"]))
        ours = wi.reading_power(model, texts, sizes=1, **options)["power"][0]
        found[subjects, items] = {"ours": ours, "lmerTest": (tests["p"] < 0.05).mean()}
    return pd.DataFrame(found).T


def resampled(
    real: pd.DataFrame, subjects: int, items: int, draw: np.random.Generator
) -> pd.DataFrame:
    """Subjects are drawn with replacement. Subsets of 60 would be too alike to give power."""
    rows = real[real["item"].isin(draw.choice(real["item"].unique(), items, replace=False))]
    drawn = pd.DataFrame({"real": draw.choice(real["reader"].unique(), subjects)})
    rows = rows[["reader", "item", "condition", "gaze_duration"]].rename(columns={"reader": "real"})
    return drawn.reset_index(names="reader").merge(rows)


def resampling(folder: Path, model: wi.NgramModel) -> pd.DataFrame:
    """The same power, beside that in random samples of the real experiment's subjects and items.

    Half of each subject's items were in conditions that the data leave out, and its authors dropped
    a quarter of the other trials. The simulation loses as many.
    """
    texts, fixations = corpora.load(folder, "boundary")
    people = wi.measure(texts, fixations[fixations["target_kept"] == 1], model=model)
    real = people.table("regions").to_pandas().query("region == 'target'")
    lost = 1 - len(real) / real["reader"].nunique() / real["item"].nunique()
    real = real[real["condition"] != "mask"]
    pilot, draw, found = wi.calibrate(people), np.random.default_rng(1), {}
    for subjects, items in SIZES:
        samples = (resampled(real, subjects, items, draw) for _ in range(EXPERIMENTS))
        subsets = [sample.assign(experiment=number) for number, sample in enumerate(samples)]
        found[subjects, items] = {"real": (in_r("tests", pd.concat(subsets))["p"] < 0.05).mean()}
        for name, parameters in ("defaults", None), ("calibrated", pilot):
            options = {"subjects": subjects, "items": items, "experiments": 1000, **GAZE}
            options |= {"parameters": parameters, "lost_trials": lost}
            power = wi.reading_power(model, texts, sizes=1, **options)
            found[subjects, items][name] = power["power"][0]
    return pd.DataFrame(found).T


def main() -> None:
    warnings.simplefilter("ignore", wi.Note)
    pd.set_option("display.width", 200, "display.max_columns", 20)
    for part in variation, false_alarms, mixed_models, resampling:
        if part.__name__ in (sys.argv[2:] or [part.__name__]):
            print(f"\n{part.__doc__}")
            print(part(Path(sys.argv[1]), corpora.word_frequencies("en")).round(3), flush=True)


if __name__ == "__main__":
    main()
