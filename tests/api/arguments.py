"""Good arguments for every public function. A new function may need a line here."""

import ctypes
from ctypes import CFUNCTYPE, c_char_p, c_double, c_int32, c_int64, c_void_p
from typing import NamedTuple


class Made(NamedTuple):
    """The handle that a function makes of its good arguments, less those changed here.

    `settings` are further options, as in "reader=timed readers=2".
    """

    function: str
    changes: tuple = ()
    settings: str = ""


def sheet(text):
    return Made("wid_sheet_parse", (("bytes", text.encode()), ("size", len(text))))


def array(kind, *values):
    return (kind * len(values))(*values)


def content(text):
    return {"bytes": text, "size": len(text)}


@CFUNCTYPE(c_int32, c_void_p, ctypes.POINTER(c_double), c_int64)
def no_noise(_user, values, count):
    ctypes.memset(values, 0, count * ctypes.sizeof(c_double))
    return 0


@CFUNCTYPE(c_int32, c_void_p, c_void_p, c_int64)
def discard(*_):
    return 0


PROSE = b"the cat cut the cot a bat cut a cat the cat sat"
LIST = b"word,frequency\ncat,3\ncot,1\nhat,2\n"
ARPA = b"\\data\\\nngram 1=2\n\\1-grams:\n-0.3 cat\n-0.3 cot\n\\end\\\n"
ACUITY = (
    b"wordident-acuity 1\nmodel gaussian-symmetric\nreach 0\nexposure 1\npeak 3\nsigma 2\n"
    b"bonus_left 0\nbonus_right 0\nlapse 0\nfrequency_exponent 1\ngaze_offset 0\nend\n"
)
AREAS = b"RECTANGLE 1 0 0 30 20 the\nRECTANGLE 2 30 0 70 20 cat\n"
FILES = {"prose": PROSE, "list": LIST, "arpa": ARPA, "acuity": ACUITY, "page.ias": AREAS}

WORDS = sheet("word\ncat\ncot\n")
CONFUSION = sheet("shown,a,o,u\na,8,1,1\no,2,7,1\nu,1,1,9\n")
FIXATIONS = sheet("position,duration\n1,200\n9,180\n5,150\n14,230\n22,210\n30,190\n40,220\n")
PEOPLE = sheet(
    "subject,group,position,duration\n"
    "a,x,1,180\na,x,6,240\na,x,9,200\nb,y,2,210\nb,y,12,190\nb,y,5,260\n"
)
TRIALS = sheet(
    "word,fixation,response\n"
    + "".join(
        f"{word},{fixation},{competitor if trial < misses else word}\n"
        for word, competitor in [("cat", "cot"), ("cut", "cat"), ("bat", "cat"), ("cot", "cut")]
        for fixation, misses in [(1, 2), (2, 1), (3, 3)]
        for trial in range(8)
    )
)

SENTENCES = sheet(
    "item,condition,text\n"
    "1,a,the [cat] cut a cot\n1,b,the [cot] cut a cot\n"
    "2,a,a bat [cut] the cat\n2,b,a bat [sat] the cat\n"
)
STIMULI = Made("wid_text_from_stimuli", (("table", SENTENCES),))

# Small jobs, since each is run once for every allocation that it makes.
SETTINGS = {
    "threads": "1",
    "words": "6",
    "alpha": "0.9",
    "trials": "3",
    "subjects": "3",
    "experiments": "2",
    "prior_scale": "0.01",
}

BY_TYPE = {
    "wid_acuity": Made("wid_acuity_new"),
    "wid_chips": Made("wid_chips_new"),
    "wid_fit": Made("wid_fit_run"),
    "wid_lexicon": Made("wid_lexicon_from_text"),
    "wid_ngram": Made("wid_ngram_train"),
    "wid_options": Made("wid_options_new"),
    "wid_passage": Made("wid_text_passage"),
    "wid_power": Made("wid_power_run"),
    "wid_sampling": Made("wid_sampling_run"),
    "wid_scanpaths": Made("wid_scanpaths_from_fixations"),
    "wid_table": WORDS,
    "wid_text": Made("wid_text_parse"),
    "wid_timed": Made("wid_timed_new"),
    "wid_trials": Made("wid_trials_new"),
}

# What a new reader is told before it is handed to any other function.
FIRST_STEPS = {
    "wid_chips": ["wid_chips_begin", "wid_chips_fixate"],
    "wid_timed": ["wid_timed_begin"],
}

BY_NAME = {
    "boxes": None,
    "calls": b"wid_replay wid_text_load-words wid_ngram_generate wid_calibrate wid_power_run "
    b"wid_sampling_run",
    "cancel": None,
    "code": 0,
    "column": 0,
    "confusion": CONFUSION,
    "count": 1,
    "duration": 50.0,
    "fixations": FIXATIONS,
    "group": None,
    "index": 0,
    "items": None,
    "name": b"summary",
    "noise": no_noise,
    "note": 0,
    "path": b"output",
    "position": 0,
    "progress": None,
    "read": 1,
    "row": 0,
    "target": 9,
    "user": None,
    "word": 1,
    "write": discard,
}

BY_FUNCTION = {
    "wid_acuity_compare": {"name": b"words"},
    "wid_acuity_from_rates": {"rates": array(c_double, 1, 2, 1), "count": 3},
    "wid_acuity_load": {"path": b"acuity"},
    "wid_acuity_parse": content(ACUITY),
    "wid_acuity_predict": {"name": b"responses"},
    "wid_acuity_table": {"name": b"curve"},
    "wid_boxes_load": {"paths": array(c_char_p, b"page.ias")},
    "wid_calibrate": {"people": Made("wid_scanpaths_from_fixations", (("fixations", PEOPLE),))},
    "wid_calibration_apply": {"parameters": sheet("option,subject,value\nnoise,,0.2\ngain,a,1\n")},
    "wid_likelihood": {
        "people": Made("wid_scanpaths_from_fixations", (("fixations", PEOPLE),)),
        "name": b"summary",
    },
    "wid_chips_look_ahead": {"word": 6},
    "wid_chips_table": {"name": b"landings"},
    "wid_file_save": content(PROSE),
    "wid_fit_model": {"name": b"gaussian-symmetric"},
    "wid_fit_run": {"confusion": None},
    "wid_fit_table": {"name": b"parameters"},
    "wid_lexicon_frequency": {"word": b"Cat"},
    "wid_lexicon_from_arrays": {
        "words": array(c_char_p, b"cat"),
        "frequencies": array(c_double, 2),
    },
    "wid_lexicon_load": {"path": b"list"},
    "wid_lexicon_statistics": {"name": b"words"},
    "wid_ngram_extend": {"lexicon": Made("wid_lexicon_load")},
    "wid_ngram_train_files": {"paths": array(c_char_p, b"prose")},
    "wid_ngram_load": {"path": b"arpa"},
    "wid_ngram_parse": content(ARPA),
    "wid_ngram_predict": {"beginning": b"the"},
    "wid_options_describe": {"groups": b"chips"},
    "wid_options_set": {"name": b"where", "value": b"a=1"},
    "wid_options_set_integer": {"name": b"order", "value": 1},
    "wid_options_set_real": {"name": b"alpha", "value": 0.5},
    "wid_passage_new": {"shown": b"The cat."},
    "wid_passage_to_read": {"shown": 1},
    "wid_reading_power": {"stimuli": STIMULI, "name": b"power"},
    "wid_sampling_table": {"name": b"words"},
    "wid_scanpaths_follow": {"name": b"words"},
    "wid_sheet_load": {"paths": array(c_char_p, b"list")},
    "wid_sheet_parse": content(LIST),
    "wid_simulate_reading": {"acuity": None},
    "wid_summarise_power": {"experiments": Made("wid_reading_power", (("name", b"experiments"),))},
    "wid_table_add_numbers": {
        "table": Made("wid_table_new"),
        "type": 1,
        "values": array(c_double, 1),
        "valid": None,
    },
    "wid_table_add_text": {"table": Made("wid_table_new"), "values": array(c_char_p, b"cat")},
    "wid_table_new": {"rows": 1},
    "wid_table_number": {"table": Made("wid_text_table"), "column": b"words"},
    "wid_table_text": {"column": b"word"},
    "wid_text_from_boxes": {"boxes": sheet("item,IA_ID,IA_LABEL\n1,1,the\n1,2,cat\n")},
    "wid_text_from_stimuli": {"table": sheet("item,text\n1,the [cat] sat\n")},
    "wid_text_from_strings": {"passages": array(c_char_p, PROSE)},
    "wid_text_load": {"paths": array(c_char_p, b"prose")},
    "wid_text_parse": content(PROSE),
    "wid_text_with_predictions": {
        "predictions": sheet("passage,word_index,candidate,probability\n0,1,hat,0.5\n")
    },
    "wid_timed_preview": {"preview": Made("wid_passage_new", (("shown", b"cot"),))},
    "wid_timed_table": {"name": b"candidates"},
    "wid_trials_new": {"tables": [TRIALS], "lexicons": [BY_TYPE["wid_lexicon"]]},
    "wid_trials_table": {"name": b"trials"},
}

# The pointers that the headers allow to be NULL, besides `options`, `user` and `error`.
OPTIONAL = {
    "wid_acuity_predict": {"words"},
    "wid_calibrate": {"acuity"},
    "wid_calls_describe": {"calls"},
    "wid_calls_options": {"calls"},
    "wid_calls_tables": {"calls"},
    "wid_chips_set_cancel": {"cancel"},
    "wid_fit_model": {"name", "group"},
    "wid_fit_run": {"confusion"},
    "wid_lexicon_statistics": {"words"},
    "wid_likelihood": {"acuity"},
    "wid_options_describe": {"groups"},
    "wid_options_set_progress": {"progress"},
    "wid_reading_power": {"acuity"},
    "wid_sampling_run": {"words"},
    "wid_scanpaths_from_fixations": {"boxes", "model"},
    "wid_simulate_reading": {"acuity"},
    "wid_table_add_numbers": {"valid"},
    "wid_text_with_predictions": {"model"},
    "wid_timed_new": {"acuity", "noise"},
    "wid_trials_new": {"items"},
}

# Trying these again after a failure may give another result, as their headers say.
UNREPEATABLE = {"wid_timed_fixate"}

# Integers for which any value is good, and arrays in which NULL or NaN is a missing value.
POSITIONS = {"position", "target", "read", "shown"}
MAY_HOLD_MISSING = {"values"}
