"""The verbs read, replay, study, measure and follow, and the C examples of reading."""

import subprocess

import pytest

STIMULI = """item,condition,sentence
01,short,"The old [cat] saw the river, a forest."
01,long,"The old [stranger] saw the river, a forest."
02,short,A quiet [fox] heard the horse.
02,long,A quiet [mountain] heard the horse.
"""


@pytest.fixture
def model(wordident, corpus):
    wordident("train", corpus, "--lines", "-o", "m.arpa")
    return "--model", "m.arpa"


def test_the_summary_is_the_default_and_threads_change_nothing(wordident, corpus, model):
    read = "read", corpus, "--lines", *model, "--alpha", 0.9, "--readers", 3
    (summary,) = wordident.table(*read, "--threads", 1)
    assert [summary] == wordident.table(*read, "--threads", 4)
    assert (summary["words"], summary["unknown_words"], summary["trials"]) == ("3600", "0", "1800")
    assert 5 < float(summary["mean_forward_saccade"]) < 12


def test_measuring_simulated_fixations_gives_the_simulations_measures(wordident, corpus, model):
    read = "read", corpus, "--lines", *model, "--readers", 2
    wordident(*read, "--table", "fixations", "-o", "a.csv")
    wordident(*read, "--first-reader", 2, "--table", "fixations", "-o", "b.csv")
    as_simulated = "--lines", "--positions", "read", "--keep-invalid"
    (measured,) = wordident.table("measure", corpus, "a.csv", "b.csv", *as_simulated)
    (simulated,) = wordident.table(*read, "--readers", 4)
    for name in (
        "mean_forward_saccade",
        "skip_rate",
        "mean_forward_saccade_low",
        "refixation_rate",
    ):
        assert measured[name] == simulated[name]


def test_a_replay_has_a_row_for_each_fixation(wordident, model):
    wordident.file("text.txt", "The hungry miller followed a stranger.")
    replay = "replay", "text.txt", "-", *model, "--retina", "LLL"
    rows = wordident.table(*replay, stdin="position\n0\n-5\n2\n")
    assert [row["position"] for row in rows] == ["0", "-5", "2"]
    assert [row["focus"] for row in rows] == ["0", "0", "4"]
    assert rows[0]["entropy"] == rows[1]["entropy"]
    assert all(float(row["expected_entropy"]) < float(row["entropy"]) for row in rows)


def test_the_study_has_every_condition(wordident, corpus):
    rows = wordident.table("study", corpus, "--words", 500)
    assert len({(row["text"], row["order"], row["alpha"]) for row in rows}) == 24
    for row in rows:
        low, rate, high = (float(row["never_fixated_rate" + end]) for end in ("_low", "", "_high"))
        assert low < rate < high


def test_stimuli_go_to_predictions_for_each_item(wordident, model):
    wordident.file("items.csv", STIMULI)
    read = "read", "items.csv", *model, "--readers", 200
    rows = wordident.table(*read, "--table", "targets")
    assert [(row["item"], row["target"]) for row in rows[:2]] == [("01", "cat"), ("01", "stranger")]
    skipping = wordident.table(*read, "--table", "contrasts")[0]
    rates = [float(row["skip_rate"]) for row in rows]
    assert (skipping["measure"], skipping["condition"]) == ("skip_rate", "long")
    assert float(skipping["difference"]) == pytest.approx(
        sum(rates[1::2]) / 2 - sum(rates[::2]) / 2
    )
    assert len(wordident.table(*read, "--table", "targets", "--where", "item=02")) == 2


def test_an_unknown_target_needs_a_frequency_list(wordident, model):
    wordident.file("items.csv", STIMULI.replace("fox", "vixen"))
    wordident.file("list.csv", "word,frequency\nvixen,3\n")
    read = "read", "items.csv", *model, "--table", "targets"
    assert "vixen" in wordident.refusal(*read)
    assert wordident.table(*read, "--extend", "list.csv")[2]["unknown"] == "0"


def test_people_are_followed_file_by_file_with_predictions(wordident, model):
    wordident.file("items.csv", STIMULI)
    head = "item,condition,phase,position\n"
    wordident.file("ann.csv", head + "02,short,test,0\n02,short,test,9\n01,long,practice,0\n")
    wordident.file("bo.csv", head + "02,short,test,0\n02,short,test,14\n")
    wordident.file("p.csv", "passage,word_index,candidate,probability\n2,2,fox,0.5\n")
    follow = "follow", "items.csv", "ann.csv", "bo.csv", *model, "--predictions", "p.csv"
    rows = wordident.table(*follow, "--where", "phase=test", "--retina", "L", "--most-unseen", 20)
    foxes = [row for row in rows if row["word"] == "fox"]
    assert len(rows) == 12
    assert [(row["subject"], row["skipped"]) for row in foxes] == [
        ("ann.csv", "0"),
        ("bo.csv", "1"),
    ]
    assert [float(row["surprisal"]) for row in foxes] == pytest.approx([1, 1])
    assert [float(row["probability"]) for row in foxes] == pytest.approx([0.5, 0.5], abs=0.03)


def test_where_is_about_one_table(wordident, model):
    wordident.file("items.csv", STIMULI)
    wordident.file("eyes.csv", "item,condition,position\n01,short,0\n02,short,9\n")
    measure = "measure", "items.csv", "eyes.csv", "--table", "fixations"
    (row,) = wordident.table(*measure, "--where", "item=02")
    assert (row["passage"], row["position"]) == ("2", "9")
    wordident.file("plain.txt", "the old fox")
    read = "read", "plain.txt", *model, "--where", "item=02"
    assert "`--where` does not apply: TEXT is plain text" in wordident.refusal(*read, status=2)


def test_text_is_not_written_under_the_name_of_a_figure(wordident, model):
    draw = "read", "-", *model, "--table", "picture", "-o", "Trial.PNG"
    assert "no .png file" in wordident.refusal(*draw, status=2)


def test_mr_chips_is_told_how_to_get_a_scotoma(wordident, model):
    assert "`--retina`" in wordident.refusal("read", "-", *model, "--scotoma", 3, status=2)


def test_the_picture_is_text(wordident, model):
    picture = wordident("read", "-", *model, "--table", "picture", stdin="The old fox").stdout
    assert picture.startswith("reader 0, passage 0\n the old fox\n ^0")


def test_the_c_examples_run(wordident, corpus, model):
    def run(name, *arguments):
        program = wordident.path.parents[1] / name
        return subprocess.check_output([program, *arguments], cwd=wordident.folder, text=True)

    sentence = "the clever raven followed a stranger"
    lines = run("simulate_reader", corpus, sentence).splitlines()
    assert [line.split()[0] for line in lines] == sentence.split()
    assert run("step_reader", model[1], sentence).endswith("finished\n")


def test_a_target_that_the_list_splits_at_an_apostrophe_is_known(wordident):
    wordident.file("list.csv", "word,count\ni,900\ndon,400\nt,400\nthink,90\nso,80\n")
    wordident.file("items.csv", "item,sentence\n1,I [don't] think so\n")
    rows = wordident.table("read", "items.csv", "--lexicon", "list.csv", "--table", "targets")
    assert [row["target"] for row in rows] == ["don't"]
