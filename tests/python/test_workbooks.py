"""Spreadsheets' own files, which are read through pandas."""

from pathlib import Path

import pytest

import wordident as wi

openpyxl = pytest.importorskip("openpyxl")


def workbook(name, *sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(name)
    return name


def test_stimuli_and_fixations_come_from_workbooks():
    rows = [["My items"], [], ["item", "text"], ["09", 'She said, "No."\nHe left.'], [10, "NA"]]
    stimuli = workbook("s.xlsx", rows)
    people = [workbook(f"{name}.xlsx", [["item", "position"], [9, 5], [9, 17]]) for name in "ab"]
    with pytest.warns(wi.Note, match="title"):
        paths = wi.measure(stimuli, people)
    assert [passage.shown for passage in paths.text] == [rows[3][1], "NA"]
    fixated = [(row["subject"], row["word"]) for row in paths.fixations.rows()]
    assert fixated == [(name, word) for name in people for word in ("said", "he")]


def test_a_text_loads_from_a_table_of_stimuli():
    Path("s.csv").write_text("item,text\n1,The [Cat] sat\n")
    for name in workbook("s.xlsx", [["item", "text"], [1, "The [Cat] sat"]]), "s.csv":
        assert [str(passage) for passage in wi.Text.load(name, keep_case=True)] == ["The Cat sat"]
    assert wi.Text.load("s.csv", prose=True)[0].words[:2] == ["item", "text"]


def test_a_frequency_list_comes_from_a_workbook():
    lexicon = wi.Lexicon.load(workbook("l.xlsx", [["word", "freq"], ["null", 1.234], [True, 500]]))
    assert (lexicon["null"], lexicon["true"]) == (1.234, 500)


def test_a_report_that_is_only_named_xls_is_text():
    Path("report.xls").write_text("a\tb\n1\t2\n", encoding="utf-16")
    assert wi.Table.load("report.xls").rows() == [{"a": "1", "b": "2"}]


def test_a_sheet_of_remarks_is_passed_over():
    with pytest.warns(wi.Note, match="the sheet Sheet2 was read"):
        table = wi.Table.load(workbook("w.xlsx", [["Read me"]], [["a", "b"], [1, 2]]))
    assert table.rows() == [{"a": "1", "b": "2"}]


def test_a_workbook_that_cannot_be_one_table_is_refused():
    with pytest.raises(wi.InputError, match="several sheets"):
        wi.Table.load(workbook("two.xlsx", [["a"], [1]], [["b"], [2]]))
    with pytest.raises(wi.NotFoundError, match="absent.xlsx"):
        wi.Table.load("absent.xlsx")
    Path("text.xlsx").write_text("a,b")
    with pytest.raises(wi.InputError, match="damaged"):
        wi.Table.load("text.xlsx")
