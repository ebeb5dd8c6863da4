"""The verbs fit, predict, compare, confusion, simulate, power and acuity."""

import random
import subprocess

import pytest

LEXICON = ("--lexicon", "lexicon.csv")


@pytest.fixture(autouse=True)
def trials(wordident):
    """A seeded lexicon, and 40 simulated participants who see all of it."""
    draw = random.Random(1)
    words = sorted({"".join(draw.choices("abc", k=5)) for _ in range(90)})
    wordident.file("lexicon.csv", "word,frequency\n" + "".join(f"{w},1\n" for w in words))
    readers = ("--sigma-left", 1.5, "--sigma-right", 3, "--subjects", 40)
    wordident("simulate", "lexicon.csv", *LEXICON, *readers, "-o", "trials.csv")
    return (wordident.folder / "trials.csv").read_text().splitlines(keepends=True)


def test_a_fit_finds_the_simulated_asymmetry(wordident):
    models = wordident.table("fit", "trials.csv", *LEXICON)
    assert list(models[0])[:3] == ["model", "parameters", "log_likelihood"]
    assert [row["parameters"] for row in models] == ["4", "5", "7", "11"]
    rows = wordident.table("fit", "trials.csv", *LEXICON, "--table", "parameters")
    assert list(rows[0])[:4] == ["model", "parameter", "estimate", "se"]
    left = next(row for row in rows if row["parameter"] == "sigma_left")
    assert float(left["estimate"]) == pytest.approx(1.5, abs=3 * float(left["se"]))
    test = wordident.table("fit", "trials.csv", *LEXICON, "--table", "tests")[0]
    assert (test["test"], test["method"]) == ("asymmetry", "robust")
    assert float(test["p"]) < 0.001


def test_a_saved_model_predicts_what_its_fit_did(wordident):
    fitted = wordident.table("fit", "trials.csv", *LEXICON, "--table", "accuracy", "--save", "m")
    compared = wordident.table("compare", "trials.csv", *LEXICON, "--acuity", "m")
    predicted = wordident.table("predict", *LEXICON, "--acuity", "m", "--table", "fixations")
    expected = [row["predicted"] for row in fitted if row["model"] == "gaussian-asymmetric"]
    assert [row["predicted"] for row in compared] == expected
    assert [float(row["accuracy"]) for row in predicted] == pytest.approx(
        list(map(float, expected))
    )
    assert wordident.table("acuity", "--acuity", "m")[1]["parameter"] == "sigma_left"


@pytest.mark.parametrize("path", ["trials.csv", "./lexicon.csv"])
def test_saving_never_replaces_an_input(wordident, path):
    before = (wordident.folder / path).read_bytes()
    assert "input" in wordident.refusal("fit", "trials.csv", *LEXICON, "--save", path, status=2)
    assert (wordident.folder / path).read_bytes() == before


def test_a_file_for_each_participant_is_the_same_as_one(wordident, trials):
    files = {}
    for line in trials[1:]:
        subject, rest = line.split(",", 1)
        files.setdefault(f"p{subject}.csv", [trials[0].split(",", 1)[1]]).append(rest)
    for name, lines in files.items():
        wordident.file(name, "".join(lines))
    tests = (*LEXICON, "--table", "tests")
    assert wordident.table("fit", *files, *tests) == wordident.table("fit", "trials.csv", *tests)


def test_lexicons_go_with_files_or_with_rows(wordident, trials):
    wordident.file("other.csv", (wordident.folder / "lexicon.csv").read_text() + "ddddd,50\n")
    wordident.file("first.csv", "".join(t for t in trials if t.startswith(("subject", "1,"))))
    wordident.file("rest.csv", "".join(t for t in trials if not t.startswith("1,")))
    both = (*LEXICON, "--lexicon", "other.csv")
    rows = ("--lexicon-for", "subject=1", "--lexicon-for", "subject!=1")
    by_file = wordident.table("fit", "first.csv", "rest.csv", *both)
    assert by_file == wordident.table("fit", "trials.csv", *both, *rows)
    assert by_file != wordident.table("fit", "trials.csv", *LEXICON)
    assert "--lexicon-for" in wordident.refusal("fit", "trials.csv", *both, status=2)
    twice = ("--lexicon-for", "subject=1,2", "--lexicon-for", "subject=2")
    assert "has one lexicon" in wordident.refusal("fit", "trials.csv", *both, *twice, status=2)
    apart = ("--lexicon-for", "subject=1,2", "--lexicon-for", "subject=2,3")
    chosen = wordident("fit", "trials.csv", *both, *apart, "--where", "subject=1,3")
    assert "left out by the option `--where`" in chosen.stderr
    absent = ("--lexicon-for", "language=en", "--lexicon-for", "language=fr")
    assert "`--lexicon-for` names" in wordident.refusal("fit", "trials.csv", *both, *absent)


def test_a_learnt_matrix_fits_its_own_responses_better(wordident):
    wordident.file("true.csv", ",a,b,c\na,50,40,1\nb,40,50,1\nc,1,1,50\n")
    wordident("simulate", "lexicon.csv", *LEXICON, "--confusion", "true.csv", "-o", "t.csv")
    wordident("confusion", "t.csv", *LEXICON, "-o", "learnt.csv")
    fit = ("fit", "t.csv", *LEXICON, "--outcome", "response")
    plain, informed = wordident.table(*fit), wordident.table(*fit, "--confusion", "learnt.csv")
    assert float(informed[1]["log_likelihood"]) > float(plain[1]["log_likelihood"]) + 100


def test_power_grows_with_the_participants(wordident):
    def power(subjects):
        design = ("lexicon.csv", *LEXICON, "--experiments", 50, "--subjects", subjects)
        return float(wordident.table("power", *design)[0]["power"])

    assert power(5) + 0.3 < power(100)


def test_the_c_example_agrees_with_the_command(wordident):
    example = wordident.path.parents[1] / "fit_acuity"
    line = [example, "trials.csv", "lexicon.csv"]
    printed = subprocess.check_output(line, cwd=wordident.folder, encoding="utf-8")
    test = wordident.table("fit", "trials.csv", *LEXICON, "--table", "tests")[0]
    assert f"p = {float(test['p']):.3g}" in printed


def test_the_threads_of_openblas_change_nothing(wordident, monkeypatch):
    outputs = set()
    for threads in ("1", "3"):
        monkeypatch.setenv("OPENBLAS_NUM_THREADS", threads)
        table = ("--table", "parameters", "--bootstrap", 5, "--threads", threads)
        outputs.add(wordident("fit", "trials.csv", *LEXICON, *table).stdout)
    assert len(outputs) == 1
