"""Arguments, options, errors and notes."""

import inspect
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import wordident as wi


def test_a_text_comes_from_a_path_a_string_or_a_list(model):
    prose = Path("story.txt").read_text()
    Path("my story").write_text(prose)
    expected = model.score(Path("story.txt"))
    for source in [
        "story.txt",
        "my story",
        ["story.txt"],
        Path().glob("story.*"),
        prose,
        prose.encode(),
        [prose],
        pd.Series([prose]),
        np.array([prose]),
        {"text": [prose]},
        wi.Text(prose),
    ]:
        assert model.score(source) == expected


@pytest.mark.parametrize(
    "name", ["stroy.txt", "my folder/story.txt", "corpus", ["a b.txt"], ["story.txt", "b"]]
)
def test_a_mistyped_name_is_not_read_as_prose(model, name):
    with pytest.raises(FileNotFoundError, match=r"pass Text\(\.\.\.\)"):
        model.score(name)


def test_a_lexicon_comes_from_any_collection_and_na_stays_a_word():
    counts = {"NA": 1, "nan": 2, "null": 3}
    frame = pd.DataFrame({"word": list(counts), "frequency": list(counts.values())})
    tokens = ["NA", "nan", "nan", "null", "null", "null"]
    wi.Table(frame).save("list.csv")
    for lexicon in [
        wi.Lexicon(counts),
        wi.Lexicon(frame),
        wi.Lexicon(frame.word, frame.frequency),
        wi.Lexicon(pd.Series(tokens).value_counts()),
        wi.Lexicon(tokens),
        wi.Lexicon(frame.to_dict("records")),
        wi.Lexicon.load("list.csv"),
        wi.Lexicon.from_corpus(" ".join(tokens)),
    ]:
        assert {word: lexicon[word] for word in lexicon} == {"na": 1, "nan": 2, "null": 3}
        assert "NULL" in lexicon and "none" not in lexicon


def test_a_data_frame_of_trials_equals_its_file():
    frame = pd.read_csv("trials.csv")
    chosen = wi.fit(frame[frame.subject != 3], "frequencies.csv")
    assert (
        chosen.parameters == wi.fit("trials.csv", "frequencies.csv", where="subject!=3").parameters
    )


def test_a_role_is_refused_named_and_shown():
    frame = pd.read_csv("trials.csv").rename(columns={"subject": "sub"})
    with pytest.raises(wi.InputError, match="could be sub; set the option `subject_column`"):
        wi.Trials(frame, "frequencies.csv")
    with pytest.warns(wi.Note, match="subject = sub"):
        named = wi.Trials(frame, "frequencies.csv", subject_column="sub", show_columns=True).table()
    assert named == wi.Trials("trials.csv", "frequencies.csv").table()
    assert "subject" not in wi.Trials(frame, "frequencies.csv", subject_column="none").table()


def test_an_encoding_is_for_files_and_not_for_strings():
    Path("latin.txt").write_bytes("Der König".encode("latin-1"))
    with pytest.raises(wi.InputError, match="encoding"):
        wi.Text.load("latin.txt")
    for source in "latin.txt", "Der König":
        assert list(wi.Lexicon.from_corpus(source, encoding="latin1")) == ["der", "könig"]


def test_an_encoding_is_for_the_main_input_alone():
    Path("clean.csv").write_bytes("item,text\n1,Un été\n".encode())
    Path("legacy.csv").write_bytes("item,text\n1,Un été\n".encode("latin-1"))
    Path("people.csv").write_bytes("subject,position\nJosé,0\nJosé,4\n".encode("latin-1"))
    for text in "clean.csv", wi.Table.load("legacy.csv", encoding="latin1"):
        row = wi.measure(text, "people.csv", encoding="latin1").words.rows()[1]
        assert (row["subject"], row["word"]) == ("José", "été")
    with pytest.raises(wi.InputError, match="legacy.csv.*Table.load"):
        wi.measure("legacy.csv", "people.csv", encoding="latin1")


@pytest.mark.parametrize(
    ("options", "kind", "message"),
    [
        ({"alhpa": 1}, TypeError, "did you mean `alpha`"),
        ({"bootstrap": 1}, TypeError, "has no option `bootstrap`"),
        ({"alpha": 2}, wi.ArgumentError, "a number from 0 to 1"),
        ({"alpha": float("nan")}, wi.ArgumentError, "alpha"),
        ({"alpha": True}, wi.ArgumentError, "alpha"),
        ({"alpha": [0.9, 1]}, TypeError, "cannot be a list"),
        ({"seed": 10**400}, wi.ArgumentError, "seed"),
        ({"gain": 1}, wi.ArgumentError, "`gain` goes with `reader` set to timed"),
        ({"acuity": wi.AcuityModel()}, wi.ArgumentError, 'go with reader="timed"'),
        ({"reader": "timed", "retina": "LLL"}, wi.ArgumentError, "`reader` set to chips"),
        ({"where": "a=b"}, wi.ArgumentError, "no rows"),
    ],
)
def test_bad_options_are_refused(model, options, kind, message):
    with pytest.raises(kind, match=message):
        wi.simulate(model, "story.txt", **options)


def test_an_option_that_comes_too_late_is_refused(model):
    with pytest.raises(wi.ArgumentError, match="`lines` does not apply"):
        wi.simulate(model, wi.Text.load("novel.txt"), lines=True)
    with pytest.raises(wi.ArgumentError, match="`per` does not apply"):
        wi.fit(wi.Trials("trials.csv", "frequencies.csv"), per="subject")


def test_the_defaults_in_a_signature_are_the_real_ones(model):
    parameters = list(inspect.signature(wi.simulate).parameters.values())[2:]
    chosen = ["retina", "tolerance", "readers", "seed", "alpha", "exclude_edges", "reader"]
    defaults = {p.name: p.default for p in parameters if p.name in chosen}
    assert (
        wi.simulate(model, "story.txt", **defaults).words == wi.simulate(model, "story.txt").words
    )
    assert wi.AcuityModel(peak=np.float64(0.1) + 0.2).parameters["peak"] == 0.1 + 0.2


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda model: wi.NgramModel.load("none.arpa"), FileNotFoundError, "none.arpa"),
        (lambda model: wi.NgramModel.load("story.txt"), wi.InputError, "story.txt"),
        (lambda model: wi.NgramModel("novels.arpa"), TypeError, r"\.load\(\)"),
        (lambda model: model.save("."), OSError, r"\."),
        (lambda model: model.save("a\0b"), wi.InputError, "NUL"),
        (lambda model: model.score(None), TypeError, "a text"),
        (lambda model: model.score("a \ud800"), wi.InputError, "UTF-8"),
        (lambda model: model.score("ganz andere Wörter " * 20), wi.InputError, "allow_unknown"),
        (lambda model: wi.simulate(wi.AcuityModel(), "a b"), TypeError, "an NgramModel"),
        (lambda model: wi.Lexicon(["a", "b"], [1]), wi.ArgumentError, "2 words but 1"),
        (lambda model: wi.Lexicon(["a", None], [1, 1]), TypeError, "str"),
        (lambda model: wi.Text("a b")[1], IndexError, "no passage 1"),
        (lambda model: wi.Text(["a b", "..."]), wi.InputError, "word"),
        (lambda model: wi.fit([], "frequencies.csv"), wi.ArgumentError, "empty"),
        (lambda model: wi.ChipsReader(model).plan(), wi.ArgumentError, "passage"),
        (lambda model: wi.ChipsReader(model).fixate(2**64), wi.ArgumentError, "64 bits"),
        (lambda model: wi.ChipsReader(model).fixate(1.5), TypeError, "integer"),
        (lambda model: model.lexicon.table("x"), wi.ArgumentError, "words summary"),
    ],
)
def test_failures_are_fitting_exceptions(model, call, kind, message):
    with pytest.raises(kind, match=message):
        call(model)


def test_a_list_that_needs_an_option_says_where_it_goes():
    Path("two.csv").write_text("word,freq_books,freq_films\ntable,1,2\n")
    with pytest.raises(wi.InputError, match=r"frequency_column.*Lexicon\.load"):
        wi.fit("trials.csv", "two.csv")


def test_a_note_is_a_warning_once_and_stays_on_the_result():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        fit = wi.fit("trials.csv", "frequencies.csv", where="subject!=3")
        tables = [fit.models, fit.parameters, fit.tests.take([0])]
    (warning,) = [item for item in caught if "`where`" in str(item.message)]
    assert (warning.category, warning.filename) == (wi.Note, __file__)
    assert warning.message.count == (pd.read_csv("trials.csv").subject == 3).sum()
    for table in tables:
        assert str(warning.message) in table.to_pandas().attrs["notes"]


def test_an_extending_list_follows_the_word_rules_of_the_model():
    model = wi.NgramModel.train("novel.txt", keep_case=True).extend({"Lilliput": 3})
    assert "Lilliput" in model.lexicon
    assert "lilliput" not in model.lexicon


def test_where_is_about_the_fixations_and_not_the_stimuli():
    fixations = {"item": [1, 1], "condition": ["short", "long"], "position": [0, 4]}
    paths = wi.measure("stimuli.csv", fixations, where="condition=long")
    assert len(paths.text) == 8
    assert paths.fixations["position"].tolist() == [4]


def test_where_chooses_the_rows_of_a_file_of_predictions(model):
    text = wi.Text.from_stimuli("sentences.csv")
    with pytest.raises(wi.InputError, match="no row meets"):
        text.with_predictions(model, "cloze.csv", where="candidate=queen")
    with pytest.raises(wi.ArgumentError, match="not a file"):
        text.with_predictions(model, wi.Table.load("cloze.csv"), where="candidate=king")
