"""Draws the manual's figures. doc/sources.md names the public sources of the data."""

import argparse
from pathlib import Path

import wordident as wi

EXCLUSIONS = {"exclude_edges": True, "exclude_punctuated": True}


def of_grimm(given):
    yield "study", wi.plot.study(wi.study(given.grimm))


def beside_people(given):
    people = wi.measure(
        given.sentences, given.fixations, first_position=1, keep_stray_starts=True, **EXCLUSIONS
    )
    shown = sorted(set(people.fixations["passage"]))
    text = wi.Text([people.text[index].shown for index in shown])
    corpus = wi.Text.load(given.novels, sentences=True)
    frequency, context = (wi.NgramModel.train(corpus, order=order) for order in (1, 2))
    sources = {
        "People": people,
        "Mr. Chips": wi.simulate(frequency, text, readers=200, **EXCLUSIONS),
        "With context, 90%": wi.simulate(context, text, alpha=0.9, readers=200, **EXCLUSIONS),
    }
    yield "landing", wi.plot.landing(sources)
    yield "measures", wi.plot.measures(sources)


def of_simulated_trials(given):
    lexicon = wi.Lexicon.load(given.lexicon)
    words = lexicon.table().to_pandas().sort_values("frequency", ascending=False, kind="stable")
    design = words[words.length.isin([5, 7])].groupby("length").head(2100).word[::10]
    trials = wi.simulate_trials(wi.AcuityModel(), lexicon, design)
    fit = wi.fit(trials, lexicon, bootstrap=500)
    yield "acuity", wi.plot.acuity(fit)
    yield "viewing-position", wi.plot.viewing_position(fit)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grimm", type=Path, help="Grimm's Household Tales")
    parser.add_argument("novels", type=Path, help="a corpus of English novels")
    parser.add_argument("sentences", type=Path, help="the UCL corpus's sentences")
    parser.add_argument("fixations", type=Path, help="the UCL corpus's fixations")
    parser.add_argument("lexicon", type=Path, help="a French frequency list")
    parser.add_argument("--folder", type=Path, default=Path(__file__).parents[1] / "figures")
    given = parser.parse_args()
    for draw in of_grimm, beside_people, of_simulated_trials:
        for name, figure in draw(given):
            figure.savefig(given.folder / f"{name}.png", dpi=200, metadata={"Software": None})


if __name__ == "__main__":
    main()
