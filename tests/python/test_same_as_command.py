"""Python gives the command's tables to the last digit, and the examples' twins agree."""

import re
import sys
from pathlib import Path

import pytest

import wordident as wi

M, L = "novels.arpa", "frequencies.csv"
PEOPLE = "sentences.csv", "fixations.csv"
MODEL, LEXICON, FILES = f"--model {M}", f"--lexicon {L}", " ".join(PEOPLE)
WORDS = ["table", "chair"]


def load():
    return wi.NgramModel.load(M)


CASES = {
    f"read story.txt {MODEL} --alpha 0.9 --readers 3 --sentences": lambda: (
        wi.simulate(M, "story.txt", alpha=0.9, readers=3, sentences=True).summary
    ),
    f"read stimuli.csv {MODEL} --readers 20 --table targets --where item=1,2": lambda: wi.simulate(
        M, "stimuli.csv", readers=20, where="item=1,2"
    ).table("targets"),
    f"read story.txt {MODEL} --reader timed --peak 4 --table words": lambda: (
        wi.simulate(M, "story.txt", reader="timed", acuity=wi.AcuityModel(peak=4)).words
    ),
    f"read sentences.csv {MODEL} --predictions cloze.csv --table words": lambda: (
        wi.simulate(
            m := load(), wi.Text.from_stimuli(PEOPLE[0]).with_predictions(m, "cloze.csv")
        ).words
    ),
    "study novel.txt --words 500 --seed 3": lambda: wi.study("novel.txt", words=500, seed=3),
    f"replay {FILES} {MODEL}": lambda: wi.replay(M, *PEOPLE),
    f"measure {FILES} --table breakdown --by length --by reader --where subject!=0": lambda: (
        wi.measure(*PEOPLE, where="subject!=0").table("breakdown", by=["length", "reader"])
    ),
    f"follow {FILES} {MODEL} --alpha 0.9": lambda: wi.measure(*PEOPLE, model=M).follow(alpha=0.9),
    f"likelihood {FILES} {MODEL} --table fixations": lambda: wi.likelihood(
        wi.measure(*PEOPLE, model=M), "fixations"
    ),
    f"calibrate {FILES} {MODEL} --held-out even --set span=1": lambda: (
        wi.calibrate(wi.measure(*PEOPLE, model=M), held_out="even", set="span=1").parameters
    ),
    f"reading-power stimuli.csv {MODEL} --experiments 3 --effect skipped=0.1": lambda: (
        wi.reading_power(M, "stimuli.csv", experiments=3, effect="skipped=0.1")
    ),
    "summarise-power experiments.tsv --level 0.9": lambda: wi.summarise_power(
        "experiments.tsv", level=0.9
    ),
    f"fit trials.csv {LEXICON} --bootstrap 5 --table parameters": lambda: (
        wi.fit("trials.csv", L, bootstrap=5).parameters
    ),
    f"fit trials.csv trials.csv {LEXICON} {LEXICON}": lambda: (
        wi.fit(["trials.csv"] * 2, [L, L]).models
    ),
    f"compare trials.csv {LEXICON}": lambda: wi.compare(wi.AcuityModel(), "trials.csv", L),
    f"confusion trials.csv {LEXICON}": lambda: wi.learn_confusion(
        wi.fit("trials.csv", L, outcome="response").model(), "trials.csv", L
    ),
    "acuity --sigma 3 --table curve": lambda: wi.AcuityModel(sigma=3).table("curve"),
    f"predict table {LEXICON} --table best": lambda: wi.predict(
        wi.AcuityModel(), L, "table", table="best"
    ),
    f"simulate {L} {LEXICON} --subjects 2": lambda: wi.simulate_trials(
        wi.AcuityModel(), L, L, subjects=2
    ),
    f"power {L} {LEXICON} --subjects 2 --experiments 3": lambda: wi.power(
        wi.AcuityModel(), L, L, subjects=2, experiments=3
    ).table(),
    f"sample table chair {LEXICON} --threshold 0.9": lambda: wi.sample(
        wi.AcuityModel(), L, WORDS, threshold=0.9
    ).table(),
    f"lexical table chair {LEXICON}": lambda: wi.Lexicon.load(L).statistics(WORDS),
    f"score story.txt {MODEL} --extend {L}": lambda: load().extend(L).score("story.txt"),
    f"next the {MODEL}": lambda: load().predict("the"),
}


@pytest.mark.parametrize("line", CASES)
def test_the_same_table(command, line):
    table = CASES[line]()
    assert len(table) > 0
    assert table.to_string() == command(line)


def test_the_same_text(command, model):
    wi.NgramModel.train("novel.txt", order=3).save("ours.arpa")
    assert Path("ours.arpa").read_text() == command("train novel.txt --order 3")
    assert f"{model.generate(words=9, seed=2)}\n" == command(f"generate {MODEL} --words 9 --seed 2")
    picture = command(f"read story.txt {MODEL} --table picture")
    assert wi.simulate(model, "story.txt").picture() == picture


def test_a_calibration_drives_both(command, model):
    people = wi.measure(*PEOPLE, model=model)
    calibration = wi.calibrate(people, set=["duration=300", "gain"])
    calibration.parameters.save("p.tsv")
    expected = command(f"read story.txt {MODEL} --reader timed --parameters p.tsv")
    for parameters in calibration, "p.tsv":
        paths = wi.simulate(model, "story.txt", reader="timed", parameters=parameters)
        assert paths.summary.to_string() == expected
    assert expected != command(f"read story.txt {MODEL} --reader timed")


def test_every_verb_has_a_case(root):
    verbs = re.findall(r"^VERB\((\w+)\)", (root / "examples/cli/verbs.def").read_text(), re.M)
    assert set(verbs) == {line.split()[0].replace("-", "_") for line in CASES} | {
        "train",
        "generate",
    }


SENTENCE = "The old king had a beautiful daughter"
TWINS = {
    "fit_acuity": ["trials.csv", L],
    "simulate_reader": ["novel.txt", SENTENCE],
    "step_reader": [M, SENTENCE],
    "step_timed_reader": [M, SENTENCE],
}


def test_each_c_example_has_a_twin(root):
    assert {path.stem for path in root.glob("examples/*.c")} == set(TWINS)


@pytest.mark.parametrize("name", TWINS)
def test_twins_print_the_same(root, output, name):
    printed = output(sys.executable, root / f"examples/{name}.py", *TWINS[name])
    assert printed == output(name, *TWINS[name]) != ""
