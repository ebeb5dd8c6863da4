"""The verbs train, score, next and generate."""

import math

import pytest


def test_a_saved_model_scores_as_its_corpus_does(wordident, corpus):
    wordident("train", corpus, "--lines", "--order", 3, "-o", "m.arpa.gz")
    saved = wordident("score", corpus, "--lines", "--model", "m.arpa.gz")
    direct = wordident("score", corpus, "--lines", "--corpus", corpus, "--order", 3)
    assert saved.stdout == direct.stdout


def test_a_table_of_stimuli_is_scored_as_its_sentences(wordident, corpus):
    wordident.file("items.csv", "item,sentence\n1,The old [cat] saw\n2,a [king] heard\n")
    wordident.file("lines.txt", "The old cat saw\na king heard\n")
    model = ("--corpus", corpus, "--lines")
    expected = wordident.table("score", "lines.txt", *model)
    assert wordident.table("score", "items.csv", *model) == expected
    assert len(wordident.table("score", "items.csv", *model, "--where", "item=2")) == 3


def test_a_title_is_the_context_of_its_name(wordident):
    wordident.file("corpus", "She saw Mr. Fox there. He ran. They met Mr. Fox. We left.\n" * 20)
    wordident("train", "corpus", "--sentences", "-o", "m.arpa")
    rows = wordident.table("score", "-", "--model", "m.arpa", "--sentences", stdin="We met Mr. Fox")
    assert (rows[-1]["passage"], rows[-1]["word"]) == ("0", "fox")
    assert float(rows[-1]["surprisal"]) < 0.2


def test_a_saved_model_decides_how_words_are_read(wordident, corpus):
    wordident("train", corpus, "-o", "lower.arpa")
    ignored = ("score", corpus, "--model", "lower.arpa", "--keep-case")
    assert "made without --keep-case" in wordident.refusal(*ignored, status=2)
    wordident("train", corpus, "--keep-case", "-o", "cased.arpa")
    wordident.file("names.csv", "word,frequency\nLondon,3\n")
    score = ("score", "-", "--model", "cased.arpa", "--extend", "names.csv")
    for repeated in ((), ("--keep-case",)):
        rows = wordident.table(*score, *repeated, stdin="the London london")
        assert [row["unknown"] for row in rows] == ["0", "0", "1"]


def test_a_table_is_not_taken_for_a_corpus(wordident):
    wordident.file("items.csv", "item,sentence\n1,the old cat saw\n")
    for arguments in (["train"], ["study"], ["next", "--corpus"]):
        assert "a corpus is plain text" in wordident.refusal(*arguments, "items.csv")


def test_a_corpus_may_be_several_files(wordident, corpus):
    lines = corpus.read_text().splitlines(keepends=True)
    wordident.file("a", "".join(lines[:100]))
    wordident.file("b", "".join(lines[100:]))
    whole = wordident("train", corpus, "--lines").stdout
    assert wordident("train", "a", "b", "--lines").stdout == whole
    parts = wordident.table("next", "the", "--lines", "--corpus", "a", "--corpus", "b")
    assert parts == wordident.table("next", "the", "--model", "-", stdin=whole)


def test_surprisal_under_a_lexicon_is_the_log_of_frequency(wordident):
    wordident.file("list.csv", "word,frequency\nthe,4\ncat,2\nnull,1\nsat,1\n")
    rows = wordident.table("score", "-", "--lexicon", "list.csv", stdin="The cat: null!")
    assert [row["word"] for row in rows] == ["the", "cat", "null"]
    assert [float(row["surprisal"]) for row in rows] == pytest.approx([1, 2, 3], abs=1e-5)


def test_a_list_extends_the_vocabulary(wordident, corpus):
    wordident.file("list.tsv", "word\tfrequency\nbadger\t3\n")
    arguments = ("score", "-", "--corpus", corpus)
    plain = wordident(*arguments, stdin="the old badger")
    assert plain.stderr.count("unknown") == 1
    rows = wordident.table(*arguments, "--extend", "list.tsv", stdin="the old badger")
    assert [row["unknown"] for row in rows] == ["0", "0", "0"]


def test_next_agrees_with_score(wordident, corpus):
    model = ("--corpus", corpus, "--lines", "--order", 3)
    rows = wordident.table("next", "The old", *model)
    chances = [float(row["probability"]) for row in rows]
    assert chances == sorted(chances, reverse=True)
    assert 0.95 < sum(chances) < 1  # the rest is for the end and for unknown words
    scored = wordident.table("score", "-", *model, stdin=f"the old {rows[0]['word']}")
    assert float(scored[2]["surprisal"]) == pytest.approx(-math.log2(chances[0]), abs=0.01)


def test_generated_text_depends_only_on_the_seed(wordident, corpus):
    arguments = ("generate", "--corpus", corpus, "--words", 50, "--seed")
    text = wordident(*arguments, 4).stdout
    assert len(text.split()) == 50
    assert set(text.split()) <= set(corpus.read_text().split())
    assert text != wordident(*arguments, 5).stdout
    wordident(*arguments, 4, "-o", "out.txt")
    assert (wordident.folder / "out.txt").read_text() == text


def test_an_empty_text_or_a_broken_model_is_named(wordident, corpus):
    wordident.file("empty.txt", "")
    assert "empty.txt" in wordident.refusal("train", "empty.txt")
    model = wordident("train", corpus).stdout
    wordident.file("cut.arpa", model[: len(model) // 2])
    assert "cut.arpa" in wordident.refusal("score", corpus, "--model", "cut.arpa")


def test_texts_and_models_each_have_their_encoding(wordident):
    words = "word,frequency\nété,1\nun,3\n"
    wordident.file("utf8.csv", words)
    wordident.file("latin1.csv", words.encode("latin1"))
    wordident.file("text", "un été".encode("latin1"))
    score = ("score", "text", "--encoding", "latin1", "--lexicon")
    rows = wordident.table(*score, "utf8.csv")
    assert [(row["word"], row["unknown"]) for row in rows] == [("un", "0"), ("été", "0")]
    assert "--model-encoding" in wordident.refusal(*score, "latin1.csv")
    assert wordident.table(*score, "latin1.csv", "--model-encoding", "latin1") == rows


def test_a_saved_model_keeps_that_its_language_is_turkish(wordident):
    wordident("train", "-", "--turkish", "-o", "tr.arpa", stdin="Irmak ırmak ince")
    wordident.file("more.csv", "word,count\nIslak,3\n")
    score = ("score", "-", "--model", "tr.arpa", "--extend", "more.csv")
    rows = wordident.table(*score, stdin="IRMAK İnce ıslak")
    assert [row["word"] for row in rows if row["unknown"] == "0"] == ["ırmak", "ince", "ıslak"]


def test_a_word_table_gives_a_split_word_the_frequency_of_its_parts(wordident):
    wordident.file("list.csv", "word,count\nil,50\nd',25\nor,10\nest,40\n")
    read = ("read", "-", "--lexicon", "list.csv", "--table", "words")
    row = wordident.table(*read, stdin="Il est d'or")[2]
    assert row["unknown"] == "0"
    assert float(row["zipf"]) == pytest.approx(9 + math.log10(0.25 * 0.1))
    assert float(row["surprisal"]) == pytest.approx(-math.log2(0.25 * 0.1))
    assert 'most often "elle"' in wordident(*read, stdin="elle est d'or").stderr
