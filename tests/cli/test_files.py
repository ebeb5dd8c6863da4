"""Files as users save them, and languages other than English, from end to end."""

import unicodedata

import pytest

PROSE = {
    "german": ("Die Königin grüßte den müden Bären. Der Bär grüßte die Königin.", "windows-1252"),
    "hebrew": ("המלכה ראתה את הדוב העייף. הדוב ראה את המלכה.", "windows-1255"),
}


@pytest.mark.parametrize("language", PROSE)
def test_a_language_is_read_alike_in_every_form(wordident, language):
    prose, encoding = PROSE[language]
    wordident.file("clean", prose)
    wordident.file("legacy", prose.encode(encoding))
    wordident.file("decomposed", "\ufeff\u200f" + unicodedata.normalize("NFD", prose) + "\r\n")
    wordident("train", "legacy", "--encoding", encoding, "-o", "model")
    read = ("--model", "model", "--table", "words")
    rows = wordident.table("read", "clean", *read)
    words = prose.lower().replace(".", "").split()
    assert [(row["word"], int(row["length"])) for row in rows] == [(w, len(w)) for w in words]
    assert wordident.table("read", "decomposed", *read) == rows
    assert wordident.table("read", "legacy", "--encoding", encoding, *read) == rows


STIMULI = "item,text\n1,Un été gêné\n"
FIXATIONS = "subject,item,position\nJosé,1,0\nJosé,1,8\n"


def names_and_words(wordident, *options):
    rows = wordident.table("measure", "s.csv", "f.txt", "--table", "words", *options)
    return [(row["subject"], row["word"]) for row in rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_declares_the_encoding(wordident, encoding):
    wordident.file("s.csv", STIMULI)
    wordident.file("f.txt", f"\ufeff{FIXATIONS}".encode(encoding))
    assert names_and_words(wordident)[1] == ("José", "été")
    assert names_and_words(wordident, "--encoding", "latin1")[1] == ("José", "été")


def test_each_input_has_its_own_encoding(wordident):
    wordident.file("s.csv", STIMULI)
    wordident.file("f.txt", FIXATIONS.encode("latin1"))
    assert "`--encoding`" in wordident.refusal("measure", "s.csv", "f.txt")
    assert names_and_words(wordident, "--encoding", "latin1")[1] == ("José", "été")
    wordident.file("s.csv", STIMULI.encode("latin1"))
    wordident.file("f.txt", FIXATIONS)
    assert "`--text-encoding`" in wordident.refusal("measure", "s.csv", "f.txt")
    assert names_and_words(wordident, "--text-encoding", "latin1")[1] == ("José", "été")


@pytest.mark.parametrize("option", ["corpus", "extend"])
def test_the_files_of_a_model_have_their_own_encodings(wordident, option):
    wordident.file("text", "été")
    wordident.file("clean", "un\nété\n")
    wordident.file("legacy", "un\nété\n".encode("latin1"))
    score = ("score", "text", *(["--lexicon", "clean"] if option == "extend" else []))
    job, encoding = (*score, f"--{option}", "legacy"), f"--{option}-encoding"
    assert f"`{encoding}`" in wordident.refusal(*job, "--encoding", "latin1")
    assert wordident.table(*job, encoding, "latin1")[0]["word"] == "été"
    unused = ("score", "text", "--lexicon", "clean", encoding, "latin1")
    assert f"goes with --{option}" in wordident.refusal(*unused, status=2)


def test_a_corpus_is_the_main_input_where_there_is_no_text(wordident):
    wordident.file("legacy", "été".encode("latin1"))
    assert wordident.table("next", "--corpus", "legacy", "--encoding", "latin1")[0]["word"] == "été"


def test_codes_saved_as_reals_name_the_same_things(wordident):
    wordident.file("stimuli.csv", "item,text\n1,The cat sat\n2,A dog ran\n")
    wordident.file("a.csv", "subject,item,position\n7,1,1\n7,2,3\n7,2,7\n")
    wordident.file("b.csv", "subject,item,position\n7.0,1.0,1\n7,2.0,3\n7.0,2,7\n")
    tables = [wordident.table("measure", "stimuli.csv", name) for name in ("a.csv", "b.csv")]
    assert tables[0] == tables[1]


@pytest.mark.parametrize("slip", ["High", "high.", "ｈigh"])
def test_conditions_that_differ_by_a_slip_are_refused(wordident, corpus, slip):
    wordident.file("s.csv", f"condition,text\nhigh,the [cat] saw\n{slip},the [dog] saw\n")
    message = wordident.refusal("read", "s.csv", "--corpus", corpus)
    assert "s.csv:3" in message and 'an earlier row has "high"' in message


def test_a_row_of_units_is_no_fixation(wordident, corpus):
    wordident.file("text", "the old cat saw the river")
    replay = ("replay", "text", "-", "--corpus", corpus)
    clean = wordident(*replay, stdin="position\n1\n9\n")
    with_units = wordident(*replay, stdin="position\n-\n1\n9\n")
    assert with_units.stdout == clean.stdout and "row of units" in with_units.stderr
    assert "count for no word: 1" in wordident(*replay, stdin="position\n1\nNA\n").stderr


@pytest.mark.parametrize("matrix", ["x,A,O\na,8,2\no,3,7\n", "o,a,shown\n2,8,a\n7,3,o\n"])
def test_a_confusion_matrix_may_be_laid_out_otherwise(wordident, matrix):
    show = ("acuity", "--confusion", "-", "--table", "distances")
    rows = wordident.table(*show, stdin=matrix)
    assert {(row["shown"], row["answered"]) for row in rows} >= {("a", "o")}
    assert {row["shown"] for row in rows} <= {"a", "o"}


def test_the_order_of_a_confusion_matrixs_columns_changes_nothing(wordident):
    show = ("acuity", "--confusion", "-", "--table", "distances")
    rows = wordident.table(*show, stdin="shown,a,e,o\na,8,1,2\ne,2,9,1\no,3,1,7\n")
    assert wordident.table(*show, stdin="shown,o,e,a\na,2,1,8\ne,1,9,2\no,7,1,3\n") == rows


def test_a_header_under_another_is_pointed_out(wordident):
    wordident.file("list", "Details,Values\nword,frequency\ncat,5\n")
    message = wordident.refusal("lexical", "--lexicon", "list")
    assert "line 2 looks like the header" in message and "`--words-header-line`" in message
    rows = wordident.table("lexical", "--lexicon", "list", "--words-header-line", 2)
    assert [(row["word"], row["frequency"]) for row in rows] == [("cat", "5")]


@pytest.mark.parametrize(
    "table",
    [
        "id\tSatz\n1\tthe old cat\n",
        "1\tthe old cat\n2\tthe old dog\n",
        "My items\nitem;sentence\n1;the old cat\n2;the old dog\n",
        "sentence\nthe old cat\n",
    ],
)
def test_a_table_is_not_read_as_prose(wordident, corpus, table):
    wordident.file("items.txt", table)
    score = ("score", "items.txt", "--corpus", corpus, "--allow-unknown")
    assert "looks like a table" in wordident.refusal(*score)
    assert "looks like a table" in wordident.refusal("train", "items.txt")
    assert "cat" in [row["word"] for row in wordident.table(*score, "--prose")]


@pytest.mark.parametrize(
    "prose",
    ["\tthe old cat\n\tthe old dog\n", "the cat, old\nthe dog, young\n", "1\tthe cat\nsaw\n"],
)
def test_prose_with_tabs_or_commas_is_no_table(wordident, corpus, prose):
    wordident.file("text", prose)
    assert "cat" in [row["word"] for row in wordident.table("score", "text", "--corpus", corpus)]
