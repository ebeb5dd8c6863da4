"""The verbs lexical and sample."""

import pytest

LEXICON = ("--lexicon", "lexicon.csv")


@pytest.fixture(autouse=True)
def lexicon(wordident):
    wordident.file("lexicon.csv", "word,frequency\ncat,10\ncut,80\nbat,9\nnull,1\n")


def test_typed_strings_get_their_statistics(wordident):
    cat, cot = wordident.table("lexical", "Cat", "cot", *LEXICON)
    assert (cat["word"], cat["neighbours"], cat["higher_neighbours"]) == ("cat", "2", "1")
    assert float(cat["zipf"]) == pytest.approx(8)
    assert (cot["frequency"], cot["zipf"], cot["higher_neighbours"]) == ("0", "", "2")


def test_without_strings_the_whole_lexicon_is_described(wordident):
    rows = wordident.table("lexical", *LEXICON, "--table", "ambiguity")
    assert len(rows) == 13
    assert [row["ambiguity"] for row in rows if row["word"] == "cat"] == ["1", "1", "2"]


@pytest.mark.parametrize(
    "content", ["null\ncat\n", "word\nnull\ncat\n", "\ufeffitem;Word\r\n1;null\r\n2;CAT\r\n"]
)
def test_a_list_may_have_a_header_and_other_columns_or_not(wordident, content):
    rows = wordident.table("lexical", "--list", "-", *LEXICON, stdin=content)
    assert [(row["word"], row["frequency"]) for row in rows] == [("null", "1"), ("cat", "10")]


def test_a_file_in_the_place_of_a_word_is_refused(wordident):
    assert "--list" in wordident.refusal("lexical", "stimuli.csv", *LEXICON, status=2)
    assert "not both" in wordident.refusal("sample", "cat", "--list", "a", *LEXICON, status=2)
    assert "--lexicon" in wordident.refusal("sample", "cat", status=2)


def test_a_string_that_is_not_one_word_is_named(wordident):
    message = wordident.refusal("lexical", "well-fed", *LEXICON)
    assert '"well-fed" is not one word' in message
    assert "--split-at-spaces" in message


def test_without_exposure_the_reader_follows_frequency(wordident):
    (row,) = wordident.table("sample", "cut", *LEXICON, "--exposure", 0, "--centre")
    assert float(row["accuracy_matching"]) == pytest.approx(80 / 99)
    assert float(row["accuracy_best"]) == 1


def test_the_parts_of_a_run_join_to_the_whole(wordident):
    run = ("sample", *LEXICON, "--threshold", 0.9, "--table", "trials")
    start = wordident.table(*run, "--trials", 3, "--threads", 1)
    rest = wordident.table(*run, "--trials", 7, "--first-trial", 3, "--threads", 4)
    assert start + rest == wordident.table(*run, "--trials", 10)


def test_times_are_in_the_unit_of_the_models_exposure(wordident):
    run = ("sample", "cat", *LEXICON, "--threshold", 0.9, "--centre")
    (plain,), (scaled,) = wordident.table(*run), wordident.table(*run, "--unit-exposure", 50)
    assert float(scaled["mean_time"]) == pytest.approx(50 * float(plain["mean_time"]))


def test_a_saved_model_takes_no_options_of_a_curve(wordident):
    message = wordident.refusal("sample", *LEXICON, "--acuity", "m", "--peak", 2, status=2)
    assert "`--peak`" in message
