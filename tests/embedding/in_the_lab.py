"""The experiments of examples/lab/ in PsychoPy, with a simulated participant. lab.sh runs these."""

import csv
import io
import os
import re
import sys
from pathlib import Path

import pytest
from embedding_tools import ROOT, run

LAB = ROOT / "examples/lab"
FOLDER = ROOT / "build-lab/session"
WORDS, SUBJECTS = 70, [1, 2]


def wordident(*arguments):
    printed = run(Path(sys.executable).with_name("wordident"), *arguments, cwd=FOLDER)
    return list(csv.DictReader(io.StringIO(printed), delimiter="\t"))


def take_part(seed, experiment, *arguments):
    """What the participant says that it did."""
    participant = [sys.executable, ROOT / "tests/embedding/lab_participant.py", seed]
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1024x400x24"]
    run(*screen, *participant, LAB / experiment, *arguments, cwd=FOLDER, HOME=FOLDER)
    return [line.split("\t") for line in (FOLDER / f"done_{seed}.tsv").read_text().splitlines()]


@pytest.fixture
def corpus():
    return os.environ["CORPUS"]


def test_the_display_follows_the_reader_and_its_log_replays(corpus):
    import wordident as wi

    sentences = LAB / "sentences.txt"
    wordident("train", corpus, "--order", 2, "-o", "model.arpa")
    done = take_part(0, "vanishing_words.py", "model.arpa", sentences, "simulated")
    with (FOLDER / "reading_simulated.csv").open(encoding="utf-8-sig") as file:
        logged = list(csv.DictReader(file))
    reader = ["--model", "model.arpa", "--lines", "--alpha", 0.9]
    replayed = wordident("replay", sentences, "reading_simulated.csv", *reader)
    text, focus = wi.Text.load(sentences, lines=True), {}
    assert len(done) > 20
    for (index, letter, line), row, again in zip(done, logged, replayed, strict=True):
        passage = text[int(index)]
        assert (row["passage"], int(row["position"])) == (index, passage.to_read(int(letter)))
        assert (row["focus"], row["target"]) == (again["focus"], again["target"] or row["position"])
        identified = sum(start < focus.get(index, 0) for start in passage.starts)
        assert len(re.findall(r"\bx+\b", line)) == identified
        focus[index] = int(again["focus"])


def test_the_naming_logs_go_straight_into_a_fit(corpus):
    import wordident as wi

    known = wi.Lexicon.from_corpus(corpus).table("words")
    known = known.take([re.fullmatch("[a-z]+", word) is not None for word in known["word"]])
    known.save(FOLDER / "lexicon.tsv")
    rows = sorted(known.rows(), key=lambda row: -row["frequency"])
    words = [row["word"] for row in rows if len(row["word"]) == 5]
    (FOLDER / "words.txt").write_text("\n".join(words[100 : 100 + WORDS]))
    done = [row for n in SUBJECTS for row in take_part(n, "viewing_position.py", "words.txt", n)]

    fit = ["fit", *(f"naming_{n}.csv" for n in SUBJECTS), "--lexicon", "lexicon.tsv"]
    understood = wordident(*fit, "--table", "trials")
    assert len(done) == WORDS * len(SUBJECTS)
    assert [[row["word"], row["fixation"], row["response"]] for row in understood] == done
    estimates = wordident(*fit, "--outcome", "response", "--table", "parameters")
    peak = next(
        r for r in estimates if (r["model"], r["parameter"]) == ("gaussian-asymmetric", "peak")
    )
    assert abs(float(peak["estimate"]) - 1.5) < 3 * float(peak["se"]) < 1.5
