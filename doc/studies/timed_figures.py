"""Draws the manual's figures of the timed reader.

The folder of data is the one that reading_corpora.py describes, with a folder `italian` like the
others, whose fixations have a `group`. doc/sources.md says where the data are from.
"""

import argparse
from pathlib import Path

import reading_corpora as corpora
from matplotlib.figure import Figure

import wordident as wi

POSITIONS, DURATION = [2, 11, 18, 30, 36, 45, 58, 64, 71, 78, 87], 220


def beside_people(data: Path, model: wi.NgramModel) -> Figure:
    texts, fixations = corpora.load(data, "devs")
    odd, even = (
        wi.measure(
            texts[texts["item"] % 2 == parity],
            fixations[fixations["item"] % 2 == parity],
            model=model,
        )
        for parity in (1, 0)
    )
    found = wi.calibrate(odd)
    simulated = wi.simulate(model, even.text, reader="timed", parameters=found, readers=200)
    return wi.plot.beside_people(even, simulated)


def children_and_adults(data: Path) -> Figure:
    people = wi.measure(*corpora.load(data, "italian"), model=corpora.word_frequencies("it"))
    return wi.plot.readers(wi.calibrate(people))


def next_fixation(data: Path, model: wi.NgramModel) -> Figure:
    reader = wi.TimedReader(model)
    reader.begin(wi.Text.from_stimuli(corpora.load(data, "provo")[0])[0])
    for position in POSITIONS:
        reader.look(position, DURATION)
    return wi.plot.next_fixation(reader)


def boundary(data: Path, model: wi.NgramModel) -> dict[str, Figure]:
    texts, fixations = corpora.load(data, "boundary")
    sources = {
        "People": wi.measure(texts, fixations[fixations["target_kept"] == 1]),
        "Predicted": wi.simulate(model, texts, reader="timed", readers=500),
    }
    first_pass = ["first_fixation_duration", "gaze_duration", "skipped"]
    return {
        "contrasts": wi.plot.contrasts(sources),
        "first-pass-contrasts": wi.plot.contrasts(sources, first_pass),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that has the corpora")
    parser.add_argument("--folder", type=Path, default=Path(__file__).parents[1] / "figures")
    given, model = parser.parse_args(), corpora.word_frequencies("en")
    figures = {
        "timed-people": beside_people(given.data, model),
        "timed-readers": children_and_adults(given.data),
        "timed-next": next_fixation(given.data, model),
        **boundary(given.data, model),
    }
    for name, figure in figures.items():
        figure.savefig(given.folder / f"{name}.png", dpi=120, metadata={"Software": None})


if __name__ == "__main__":
    main()
