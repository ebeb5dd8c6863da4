"""An eye tracker's files, as they are exported."""

import pytest

AREAS = """RECORDING_SESSION_LABEL TRIAL_INDEX IA_ID IA_LABEL IA_LEFT IA_RIGHT IA_TOP IA_BOTTOM
p1 4 1 Één 100 130 0 40
p1 4 2 grijze 130 200 0 40
p1 4 3 kat 200 240 0 40
p1 4 4 sliep. 100 160 40 80
p1 5 1 Niets 100 150 0 40
"""
FIXATIONS = """RECORDING_SESSION_LABEL TRIAL_INDEX CURRENT_FIX_INDEX CURRENT_FIX_X CURRENT_FIX_Y \
CURRENT_FIX_DURATION
p1 4 1 115,2 20,0 200
p1 4 2 155,0 20,0 210
p1 4 3 225,0 20,0 220
p1 4 4 115,0 60,0 230
p1 5 . . . .
"""


def report(wordident, name, content):
    return wordident.file(name, content.replace(" ", "\t").replace("\n", "\r\n").encode("utf-16"))


def test_data_viewers_two_reports_are_enough(wordident):
    files = report(wordident, "areas.xls", AREAS), report(wordident, "fix.xls", FIXATIONS)
    words = wordident.table("measure", *files, "--text-from-boxes", "--table", "words")
    assert [(row["word"], row["line"], row["gaze_duration"]) for row in words] == [
        ("één", "0", ""),
        ("grijze", "0", "210"),
        ("kat", "0", "220"),
        ("sliep", "1", ""),
    ]
    assert {row["TRIAL_INDEX"] for row in words} == {"4"}
    notes = wordident("measure", *files, "--text-from-boxes").stderr
    assert "a trial with no fixation were left out: 1" in notes


@pytest.mark.parametrize("as_options", [False, True])
def test_each_ias_file_finds_the_sentence_that_it_spells(wordident, as_options):
    wordident.file("items.csv", "item,sentence\n1,The cat sat.\n2,A dog ran.\n")
    wordident.file("fix.csv", "item,x,y\n1,45,5\n2,45,5\n2,65,5\n")
    wordident.file(
        "IA_1.ias",
        "# Experiment Builder's\r\n-12\tRECTANGLE\t1\t0\t0\t50\t20\tA dog\r\n"
        "-12\tRECTANGLE\t2\t60\t0\t100\t20\tran.\r\n",
    )
    wordident.file("IA_2.IAS", "RECTANGLE 1 0 0 70 20 The_cat\nRECTANGLE 2 80 0 120 20 sat.\n")
    boxes = ["--boxes=IA_1.ias", "--boxes=IA_2.IAS"] if as_options else ["IA_1.ias", "IA_2.IAS"]
    rows = wordident.table("measure", "items.csv", "fix.csv", *boxes, "--table", "fixations")
    assert [(row["word"], row["letter"]) for row in rows] == [
        ("cat", "1"),
        ("dog", "3"),
        ("ran", "1"),
    ]


def test_other_shapes_are_refused(wordident):
    wordident.file("text.txt", "cat")
    wordident.file("fix.csv", "x,y\n5,5\n")
    wordident.file("page.ias", "# one\nELLIPSE 1 0 0 30 20 cat\n")
    assert "page.ias:2: " in wordident.refusal("measure", "text.txt", "fix.csv", "page.ias")


@pytest.mark.parametrize("name", ["p1.asc", "P1.ASC.gz", "p1.edf"])
def test_a_recording_is_pointed_to_python(wordident, name):
    wordident.file("text.txt", "cat")
    assert "wordident.read_asc" in wordident.refusal("measure", "text.txt", name)


def test_the_sizes_of_letter_areas_show_where_words_end(wordident):
    sizes = zip("Iranto", [320, 280, 180, 240, 360, 360], strict=True)
    areas = "".join(f"1\t{i}\t{label}\t{size},00\n" for i, (label, size) in enumerate(sizes, 1))
    wordident.file("areas.txt", "TRIAL_INDEX\tIA_ID\tIA_LABEL\tIA_AREA\n" + areas)
    wordident.file(
        "fix.txt",
        "TRIAL_INDEX\tCURRENT_FIX_INTEREST_AREA_ID\tCURRENT_FIX_DURATION\n"
        "1\t1\t200\n1\t2\t210\n1\t4\t100\n1\t5\t220\n",
    )
    words = wordident.table("measure", "areas.txt", "fix.txt", "--text-from-boxes", "--table=words")
    assert [(row["word"], row["line"], row["gaze_duration"]) for row in words] == [
        ("i", "0", ""),
        ("ran", "0", "310"),
        ("to", "1", ""),
    ]
