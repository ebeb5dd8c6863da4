"""The package from this checkout, on the library in build/, and a folder of simulated inputs."""

import os
import random
import shutil
import subprocess
import warnings
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("WORDIDENT_BUILD", ROOT / "build")).resolve()
# Through the environment, so that workers and examples find them too.
os.environ.setdefault("WORDIDENT_LIBRARY", str(BUILD / "lib/libwordident.so"))
os.environ["PYTHONPATH"] = str(ROOT / "lib/python")
os.environ["MPLBACKEND"] = "agg"

import wordident as wi  # noqa: E402

SLOTS = [
    "The The A Every That",
    "old young quiet clever hungry little beautiful",
    "cat dog king queen miller tailor fox raven daughter",
    "saw followed heard found greeted had",
    "the a",
    "river forest castle garden stranger mountain horse table chair",
]


def pytest_configure(config):
    config.addinivalue_line("filterwarnings", "ignore::wordident.Note")


def sentences(count, seed):
    draw = random.Random(seed)
    return [" ".join(draw.choice(slot.split()) for slot in SLOTS) + "." for _ in range(count)]


def write_reading_files(folder):
    (folder / "novel.txt").write_text("\n".join(sentences(600, 1)))
    (folder / "story.txt").write_text(" ".join(sentences(30, 2)))
    model = wi.NgramModel.train(folder / "novel.txt", sentences=True)
    model.save(folder / "novels.arpa")
    stimuli = [
        {"item": item, "condition": condition, "text": f"The {word} [{target}] saw the river."}
        for item, word in enumerate(["old", "young", "quiet", "clever"], 1)
        for condition, target in [("short", "cat"), ("long", "daughter")]
    ]
    wi.Table(stimuli).save(folder / "stimuli.csv")
    experiments = wi.reading_power(model, stimuli, "experiments", subjects=8, experiments=5)
    experiments.save(folder / "experiments.tsv")
    wi.Table({"text": sentences(12, 3)}).save(folder / "sentences.csv")
    paths = wi.simulate(model, folder / "sentences.csv", reader="timed", readers=8)
    kept = {name: paths.fixations[name] for name in ("passage", "position", "duration")}
    wi.Table({"subject": paths.fixations["reader"], **kept}).save(folder / "fixations.csv")
    (folder / "cloze.csv").write_text("passage,word_index,candidate,probability\n0,2,king,0.5\n")
    paths.words.save(folder / "words.tsv")


def write_trial_files(folder):
    draw = random.Random(4)
    words = sorted({"".join(draw.choices("abelt", k=5)) for _ in range(900)} | {"table", "chair"})
    lexicon = wi.Lexicon(words, [draw.randint(1, 100) for _ in words])
    lexicon.table().save(folder / "frequencies.csv")
    trials = wi.simulate_trials(wi.AcuityModel(), lexicon, words[::12], subjects=30)
    trials.save(folder / "trials.csv")


@pytest.fixture(scope="session")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", wi.Note)
        write_reading_files(folder)
        write_trial_files(folder)
    return folder


@pytest.fixture(autouse=True)
def folder(inputs, tmp_path, monkeypatch):
    """Each test runs in its own copy of the inputs."""
    shutil.copytree(inputs, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def model(inputs):
    return wi.NgramModel.load(inputs / "novels.arpa")


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def output():
    """What a program prints. A bare name is one of the built examples."""

    def run(program, *arguments):
        line = [BUILD / "examples" / program, *map(str, arguments)]
        done = subprocess.run(line, capture_output=True, encoding="utf-8", timeout=120)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def command(output):
    return lambda line: output("cli/wordident", *line.split())
