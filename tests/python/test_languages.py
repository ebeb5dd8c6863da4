"""Lexicons from wordfreq, and saved lexicons."""

import sys
import warnings

import pytest

import wordident as wi

wordfreq = pytest.importorskip("wordfreq")


def unknown_words(lexicon, sentence):
    scores = wi.NgramModel.from_lexicon(lexicon).score([sentence])
    return scores["word"][scores["unknown"]].tolist()


def test_a_code_stands_for_a_lexicon_or_a_model_and_is_quiet():
    with warnings.catch_warnings():
        warnings.simplefilter("error", wi.Note)
        lexicon = wi.NgramModel.from_lexicon("vi").lexicon
        paths = wi.simulate("vi", ["Tôi không biết"], reader="timed")
    expected = wordfreq.word_frequency("không", "vi") / wordfreq.word_frequency("tôi", "vi")
    assert lexicon["không"] / lexicon["tôi"] == pytest.approx(expected, rel=1e-4)
    assert not paths.words["unknown"].any()


def test_a_list_of_codes_is_several_lexicons_and_one_of_short_words_is_one():
    rows = {"word": ["không", "anh"], "fixation": [1, 2], "correct": [1, 0]}
    assert len(wi.Trials([rows, rows], ["vi", "vi"]).table()) == 4
    assert len(wi.Trials({**rows, "word": ["to", "be"]}, ["to", "be", "it"]).table()) == 2


def test_a_file_comes_first_and_a_mistyped_name_is_a_missing_file(folder, monkeypatch):
    (folder / "en").write_text("word,count\nzzz,1\n")
    assert list(wi.NgramModel.from_lexicon("en").lexicon) == ["zzz"]
    with pytest.raises(wi.NotFoundError, match=r'no file "cy", and wordfreq has no .* it has ar,'):
        wi.simulate("cy", "story.txt")
    with pytest.raises(wi.NotFoundError, match=r"en\.arpa"):
        wi.simulate("en.arpa", "story.txt")
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    with pytest.raises(wi.NotFoundError, match=r'no file "lm".*wordident\[wordfreq\]'):
        wi.simulate("lm", "story.txt")


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("de", "Die große Straße heißt außerdem, dass er muss"),
        ("el", "Ο δρόμος της πόλης, Μαΐου"),  # noqa: RUF001
        ("tr", "IŞIK İstanbul"),
        ("ca", "L’home i la col·lecció"),  # noqa: RUF001
        ("sr-Cyrl", "Људи његов живот"),
    ],
)
def test_words_are_known_as_texts_spell_them(language, sentence):
    assert unknown_words(wi.Lexicon.from_wordfreq(language, 3000), sentence) == []


def test_german_has_no_sharp_s_after_a_short_vowel_or_in_switzerland():
    german = wi.Lexicon.from_wordfreq("de", 3000)
    assert not {"waßer", "daß", "muß", "außehen"} & set(german)
    assert german["straße"] == wordfreq.word_frequency("straße", "de")
    assert "straße" not in wi.Lexicon.from_wordfreq("de-CH", 3000)


def test_serbian_needs_its_script_and_korean_its_spaces():
    with pytest.raises(wi.ArgumentError, match="sr-Cyrl"):
        wi.Lexicon.from_wordfreq("sr")
    with pytest.warns(wi.Note, match="morphemes"):
        wi.Lexicon.from_wordfreq("ko", 10)


def test_a_texts_own_words_can_be_included():
    sentence = "Ţara în 1984 xqzxq"
    lexicon = wi.Lexicon.from_wordfreq("ro", 500, including=[sentence])
    assert unknown_words(lexicon, sentence) == ["xqzxq"]


@pytest.mark.parametrize("rules", [{}, {"turkish": True}, {"keep_case": True, "turkish": True}])
def test_a_saved_lexicon_loads_as_it_was(rules, command):
    lexicon = wi.Lexicon({"Irmak": 0.1, "l'": 5, "NA": 1 / 3, "total": 1e-9, "7": 2}, **rules)
    lexicon.save("saved.csv")
    loaded = wi.Lexicon.load("saved.csv")
    for name in ("words", "clitics", "summary"):
        assert loaded.table(name) == lexicon.table(name)
    scores = wi.NgramModel.from_lexicon(lexicon).score("story.txt", allow_unknown=True)
    assert command("score story.txt --lexicon saved.csv --allow-unknown") == scores.to_string()


def test_the_path_of_a_frequency_list_stands_for_a_model():
    lexicon = wi.Lexicon.load("frequencies.csv")
    by_path, loaded = (
        wi.simulate(model, "story.txt", allow_unknown=True).fixations
        for model in ("frequencies.csv", lexicon)
    )
    assert by_path == loaded
