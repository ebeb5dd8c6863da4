"""Which column has which role, and how the rows of two tables are matched, from end to end."""

import pytest

STIMULI = (
    "item,condition,text\n1,a,the [cat] saw\n1,b,the [dog] saw\n2,a,a [fox] saw\n2,b,a [king] saw\n"
)
MEASURE = ("measure", "s.csv", "f.csv")
FIT = ("fit", "t.csv", "--lexicon", "l.csv")
TRIALS = (*FIT, "--table", "trials")


@pytest.fixture(autouse=True)
def files(wordident):
    wordident.file("s.csv", "item,text\n09,The cat sat down\n10,A dog ran off\n")
    wordident.file("l.csv", "word,frequency\ncat,9\ncot,5\ncut,3\n")


def column(rows, name):
    return [row[name] for row in rows]


def test_two_people_are_not_taken_for_one(wordident):
    wordident.file("f.csv", "pp,item,position,dur\nx,10,0,90\nx,10,7,90\ny,10,0,90\ny,10,7,90\n")
    assert "could be pp; set the option `--subject-column`" in wordident.refusal(*MEASURE)
    named = (*MEASURE, "--subject-column", "pp")
    assert "could be dur; set the option `--duration-column`" in wordident.refusal(*named)
    (row,) = wordident.table(*named, "--duration-column", "dur")
    assert (row["readers"], row["regression_rate"]) == ("2", "0")
    (row,) = wordident.table(*MEASURE, "--subject-column", "none", "--duration-column", "none")
    assert row["readers"] == "1"


@pytest.mark.parametrize(
    ("header", "cells", "option"),
    [
        ("sub", "1 1 2 2", "--subject-column"),
        ("stim_duration", "50 80 50 80", "--exposure-column"),
        ("key_resp.corr", "1 0 1 1", "--correct-column"),
        ("block", "1 1 2 2", None),
        ("rt", "512 640 498 703", None),
    ],
)
def test_an_unused_column_of_trials(wordident, header, cells, option):
    rows = "".join(f"cat,2,cat,{cell}\n" for cell in cells.split())
    wordident.file("t.csv", f"word,fixation,response,{header}\n{rows}")
    if option:
        assert f"could be {header}; set the option `{option}`" in wordident.refusal(*TRIALS)
    assert len(wordident.table(*TRIALS, *([option, "none"] if option else []))) == 4


def test_several_passages_are_not_taken_for_one(wordident):
    wordident.file("text", "The cat sat down")
    wordident.file("f.csv", "subject,ItemNo,position\na,1,0\na,1,5\na,2,0\na,2,5\n")
    assert "the passage, but it could be ItemNo" in wordident.refusal("measure", "text", "f.csv")


def test_assigned_lines_are_not_overlooked(wordident):
    wordident.file("s.csv", "text\nThe cat\\nsat down\n")
    wordident.file("f.csv", "x,y,manual_line\n5,5,1\n5,9,2\n")
    grid = ("--origin", 0, "--letter-width", 10, "--line-top", 0, "--line-bottom", 10)
    assert "the line, but it could be manual_line" in wordident.refusal(*MEASURE, *grid)


def test_a_design_does_not_lose_its_fixations(wordident):
    wordident.file("d.csv", "word,fix_pos\ncat,1\ncot,3\n")
    assert "`--fixation-column`" in wordident.refusal("power", "d.csv", "--lexicon", "l.csv")


@pytest.mark.parametrize("header", ["sent_id", "satz"])
def test_only_contrasts_need_the_items(wordident, corpus, header):
    wordident.file("s.csv", STIMULI.replace("item", header))
    read = ("read", "s.csv", "--corpus", corpus, "--table")
    assert len(wordident.table(*read, "targets")) == 4
    assert f"could be {header}; set the option `--item-column`" in wordident.refusal(
        *read, "contrasts"
    )
    assert wordident.table(*read, "contrasts", "--item-column", header)[0]["paired"] == "1"
    assert wordident.table(*read, "contrasts", "--item-column", "none")[0]["paired"] == "0"


def test_previews_are_not_overlooked(wordident, corpus):
    wordident.file("s.csv", "text,preview_type,preview_word\nthe [cat] saw,mask,xyz\n")
    assert "could be preview_word;" in wordident.refusal("read", "s.csv", "--corpus", corpus)


def test_every_table_says_what_its_columns_were_taken_for(wordident):
    wordident.file("f.csv", "subj,item,x,y\na,10,5,5\n")
    boxes = "".join(f"10,{20 * i},{20 * i + 15},0,10\n" for i in range(4))
    wordident.file("b.csv", f"item,x1,x2,y1,y2\n{boxes}")
    wordident.file("p.csv", "item,word_index,response,cloze\n10,1,cat,0.5\n")
    others = ("--boxes", "b.csv", "--predictions", "p.csv", "--lexicon", "l.csv", "--allow-unknown")
    assert "columns of" not in wordident(*MEASURE, *others).stderr
    notes = wordident(*MEASURE, *others, "--show-columns").stderr
    wordident.file("t.csv", "item,position,corr\n1,2,1\n")
    wordident.file("i.csv", "item,target\n1,cat\n")
    notes += wordident(*TRIALS, "--items", "i.csv", "--show-columns").stderr
    by_file = {line.split()[4]: line for line in notes.splitlines() if "columns of" in line}
    assert "text = text" in by_file["s.csv:"]
    assert "subject = subj" in by_file["f.csv:"]
    assert "left = x1" in by_file["b.csv:"]
    assert "probability = cloze" in by_file["p.csv:"]
    assert "frequency = frequency" in by_file["l.csv:"]
    assert "correct = corr" in by_file["t.csv:"]
    assert "stimulus = target" in by_file["i.csv:"]


@pytest.mark.parametrize("item", ["9", "009", "9.0", '"9,00"', "9.00e+00"])
def test_whole_numbers_match_by_value(wordident, item):
    wordident.file("f.csv", f"subject,item,position\na,{item},5\n")
    assert column(wordident.table(*MEASURE, "--table", "fixations"), "word") == ["cat"]
    wordident.file("t.csv", f"item,fixation,correct\n{item},2,1\n")
    wordident.file("i.csv", "item,word\n09,cot\n")
    assert column(wordident.table(*TRIALS, "--items", "i.csv"), "word") == ["cot"]


@pytest.mark.parametrize(("theirs", "ours"), [("TRUE", "True"), ("1", "true"), ("yes", "yes")])
def test_conditions_may_be_flags(wordident, theirs, ours):
    wordident.file("s.csv", f"item,condition,text\n1,filler,a dog\n1,{theirs},a cat\n")
    wordident.file("f.csv", f"item,condition,position\n1,{ours},3\n")
    assert column(wordident.table(*MEASURE, "--table", "fixations"), "word") == ["cat"]


def test_one_person_is_not_taken_for_two(wordident):
    wordident.file("f.csv", "subject,item,position\n07,9,5\n7,10,5\n")
    assert 'an earlier row has "07"' in wordident.refusal(*MEASURE)


def test_the_key_may_have_another_name_in_each_file(wordident):
    wordident.file("f.csv", "subject,sent_id,position\na,10,3\n")
    assert "`--item-column`" in wordident.refusal(*MEASURE)
    for options in ("--item-column", "item"), ("--passage-column", "sent_id"):
        assert column(wordident.table(*MEASURE, *options, "--table", "fixations"), "word") == [
            "dog"
        ]


def test_a_condition_that_does_not_match_is_blamed(wordident):
    wordident.file("s.csv", STIMULI)
    wordident.file("f.csv", "subject,item,cond,position\nx,1,B,5\nx,2,b,3\n")
    assert 'f.csv:2: column cond has "B"' in wordident.refusal(*MEASURE)
    wordident.file("f.csv", "subject,item,cond,position\nx,1,c,5\nx,2,b,3\n")
    assert 'whose cond the stimuli lack for their item, such as "c"' in wordident(*MEASURE).stderr


@pytest.mark.parametrize(
    ("rows", "blamed"),
    [
        ("1,a,the [cat]\n,b,the [dog]", "item"),
        ("1,a,the cat\n,b,the dog", "item"),
        ("1,a,the [cat]\n2,,the [dog]", "condition"),
        ("1,a,the [cat]\n,filler,the dog\n3,,the fox", None),
    ],
)
def test_merged_cells_of_stimuli_are_refused(wordident, corpus, rows, blamed):
    wordident.file("s.csv", f"item,condition,text\n{rows}\n")
    score = ("score", "s.csv", "--corpus", corpus)
    if blamed:
        assert f's.csv:3: column {blamed} has "": ' in wordident.refusal(*score)
    else:
        assert len(wordident.table(*score)) == 6


def test_merged_words_of_trials_are_told_from_rows_that_are_no_trials(wordident):
    wordident.file("t.csv", "subject,word,fixation,correct\n1,cat,1,1\n1,,2,0\n1,cot,1,1\n1,,2,1\n")
    assert "merged cells" in wordident.refusal(*TRIALS)
    wordident.file("t.csv", "subject,word,fixation,correct\n1,cat,1,1\n1,,,\n1,cot,1,1\n1,,,\n")
    assert column(wordident.table(*TRIALS), "word") == ["cat", "cot"]


def test_responses_may_be_item_codes(wordident):
    wordident.file("i.csv", "item,word\n0,cat\n1,cot\n")
    wordident.file("t.csv", "item,fixation,response\n0,1,1\n1,2,1\n1,3,cut\n")
    rows = wordident.table(*TRIALS, "--items", "i.csv")
    assert column(rows, "response") == ["cot", "cot", "cut"]
    assert column(rows, "correct") == ["0", "1", "0"]


def test_responses_that_are_no_words_cannot_be_fitted(wordident):
    wordident.file("t.csv", "word,fixation,response,correct\ncat,1,1,1\ncot,2,2,0\n")
    assert "no response is a word" in wordident.refusal(*FIT, "--outcome", "response")


def test_the_response_decides_where_correct_is_undefined(wordident):
    header = "word,fixation,correct,response\n"
    wordident.file("t.csv", f"{header}cat,1,undefined,cat\ncot,2,None,cut\n")
    assert column(wordident.table(*TRIALS), "correct") == ["1", "0"]
    wordident.file("t.csv", f"{header}cat,1,undefined,left\n")
    assert "no response" in wordident.refusal(*TRIALS)


def test_the_guess_of_a_header_is_overruled_for_one_input(wordident):
    wordident.file("list", "word\ncat\n")
    wordident.file("other", "Eintrag\ncat\n")
    lexical = ("lexical", "--lexicon", "l.csv", "--list")
    assert column(wordident.table(*lexical, "list", "--header-line", 0), "word") == ["word", "cat"]
    assert column(wordident.table(*lexical, "other", "--header-line", 1), "word") == ["cat"]
    rows = wordident.table("lexical", "--lexicon", "other", "--words-header-line", 1)
    assert column(rows, "word") == ["cat"]
    wordident.file("f.csv", "by,me,today\nsubject,item,position\na,10,3\n")
    assert wordident.table(*MEASURE, "--header-line", 2)[0]["fixations"] == "1"
