"""The shared library and its prototypes, which tests/python/test_abi.py holds to the headers."""

import ctypes
import os
import sys
from ctypes import POINTER, c_char_p, c_double, c_int32, c_int64, c_uint8, c_void_p
from importlib import resources
from typing import Any


def _handle(name: str) -> Any:
    """A pointer type of its own for each handle, so that ctypes refuses the wrong one."""
    return POINTER(type(f"wid_{name}", (ctypes.Structure,), {}))


ERROR = _handle("error")
OPTIONS = _handle("options")
TABLE = _handle("table")
TEXT = _handle("text")
PASSAGE = _handle("passage")
LEXICON = _handle("lexicon")
NGRAM = _handle("ngram")
CHIPS = _handle("chips")
TIMED = _handle("timed")
SCANPATHS = _handle("scanpaths")
ACUITY = _handle("acuity")
TRIALS = _handle("trials")
FIT = _handle("fit")
POWER = _handle("power")
SAMPLING = _handle("sampling")

STRING = c_char_p
STRINGS = POINTER(c_char_p)
BYTES = POINTER(ctypes.c_char)
WRITE_FN = ctypes.CFUNCTYPE(c_int32, c_void_p, BYTES, c_int64)
PROGRESS_FN = ctypes.CFUNCTYPE(c_int32, c_void_p, STRING, c_int64, c_int64)
CANCEL_FN = ctypes.CFUNCTYPE(c_int32, c_void_p)
NOISE_FN = ctypes.CFUNCTYPE(c_int32, c_void_p, POINTER(c_double), c_int64)
OUT = POINTER

COLUMN_INTEGER, COLUMN_REAL, COLUMN_FLAG, COLUMN_TEXT = range(4)

# The arguments of the calls that return a status, less the last, which is the error.
FALLIBLE: dict[str, list[Any]] = {
    "options_new": [OUT(OPTIONS)],
    "options_set": [OPTIONS, STRING, STRING],
    "options_check": [OPTIONS, STRING],
    "calls_options": [STRING, OUT(TABLE)],
    "calls_tables": [STRING, OUT(TABLE)],
    "table_new": [c_int64, OUT(TABLE)],
    "table_add_numbers": [TABLE, STRING, c_int32, c_void_p, POINTER(c_uint8)],
    "table_add_text": [TABLE, STRING, STRINGS],
    "table_write": [TABLE, WRITE_FN, c_void_p, OPTIONS],
    "table_save": [TABLE, STRING, OPTIONS],
    "table_export_arrow": [TABLE, c_void_p, c_void_p],
    "table_export_arrow_stream": [TABLE, c_void_p],
    "sheet_load": [STRINGS, c_int64, OPTIONS, OUT(TABLE)],
    "sheet_parse": [STRING, c_int64, OPTIONS, OUT(TABLE)],
    "text_load": [STRINGS, c_int64, OPTIONS, OUT(TEXT)],
    "text_parse": [STRING, c_int64, OPTIONS, OUT(TEXT)],
    "text_from_strings": [STRINGS, c_int64, OPTIONS, OUT(TEXT)],
    "text_from_stimuli": [TABLE, OPTIONS, OUT(TEXT)],
    "text_from_boxes": [TABLE, OPTIONS, OUT(TEXT)],
    "boxes_load": [STRINGS, c_int64, OPTIONS, OUT(TABLE)],
    "text_with_predictions": [TEXT, NGRAM, TABLE, OPTIONS, OUT(TEXT)],
    "text_table": [TEXT, STRING, OUT(TABLE)],
    "text_passage": [TEXT, c_int64, OUT(PASSAGE)],
    "passage_new": [STRING, OPTIONS, OUT(PASSAGE)],
    "lexicon_from_text": [TEXT, OUT(LEXICON)],
    "lexicon_from_table": [TABLE, OPTIONS, OUT(LEXICON)],
    "lexicon_from_arrays": [STRINGS, POINTER(c_double), c_int64, OPTIONS, OUT(LEXICON)],
    "lexicon_load": [STRING, OPTIONS, OUT(LEXICON)],
    "lexicon_frequency": [LEXICON, STRING, OUT(c_double)],
    "lexicon_table": [LEXICON, STRING, OUT(TABLE)],
    "lexicon_statistics": [LEXICON, TABLE, STRING, OPTIONS, OUT(TABLE)],
    "ngram_train": [TEXT, OPTIONS, OUT(NGRAM)],
    "ngram_from_lexicon": [LEXICON, OUT(NGRAM)],
    "ngram_extend": [NGRAM, LEXICON, OPTIONS, OUT(NGRAM)],
    "ngram_load": [STRING, OPTIONS, OUT(NGRAM)],
    "ngram_parse": [STRING, c_int64, OPTIONS, OUT(NGRAM)],
    "ngram_save": [NGRAM, STRING, OPTIONS],
    "ngram_write": [NGRAM, WRITE_FN, c_void_p, OPTIONS],
    "ngram_table": [NGRAM, STRING, OUT(TABLE)],
    "ngram_score": [NGRAM, TEXT, OPTIONS, OUT(TABLE)],
    "ngram_predict": [NGRAM, STRING, OUT(TABLE)],
    "ngram_generate": [NGRAM, OPTIONS, OUT(TEXT)],
    "chips_new": [NGRAM, OPTIONS, OUT(CHIPS)],
    "chips_begin": [CHIPS, PASSAGE],
    "chips_prepare": [CHIPS],
    "chips_fixate": [CHIPS, c_int64],
    "chips_accept": [CHIPS],
    "chips_entropy": [CHIPS, OUT(c_double)],
    "chips_look_ahead": [CHIPS, c_int64, OUT(c_double), OUT(c_double)],
    "chips_plan": [CHIPS, OUT(c_int64)],
    "chips_expected_entropy": [CHIPS, c_int64, OUT(c_double)],
    "chips_table": [CHIPS, STRING, OUT(TABLE)],
    "timed_new": [NGRAM, ACUITY, NOISE_FN, c_void_p, OPTIONS, OUT(TIMED)],
    "timed_begin": [TIMED, PASSAGE],
    "timed_preview": [TIMED, c_int64, PASSAGE],
    "timed_fixate": [TIMED, c_int64, OUT(c_double), OUT(c_int64)],
    "timed_look": [TIMED, c_int64, c_double],
    "timed_table": [TIMED, STRING, OUT(TABLE)],
    "likelihood": [SCANPATHS, ACUITY, STRING, OPTIONS, OUT(TABLE)],
    "calibrate": [SCANPATHS, ACUITY, OPTIONS, OUT(TABLE), OUT(TABLE)],
    "calibration_apply": [TABLE, OPTIONS],
    "simulate_reading": [NGRAM, ACUITY, TEXT, OPTIONS, OUT(SCANPATHS)],
    "study": [TEXT, OPTIONS, OUT(TABLE)],
    "reading_power": [NGRAM, ACUITY, TEXT, STRING, OPTIONS, OUT(TABLE)],
    "summarise_power": [TABLE, OPTIONS, OUT(TABLE)],
    "replay": [NGRAM, TEXT, TABLE, OPTIONS, OUT(TABLE)],
    "scanpaths_from_fixations": [TABLE, TABLE, TEXT, NGRAM, OPTIONS, OUT(SCANPATHS)],
    "scanpaths_table": [SCANPATHS, STRING, OPTIONS, OUT(TABLE)],
    "scanpaths_follow": [SCANPATHS, STRING, OPTIONS, OUT(TABLE)],
    "scanpaths_draw": [SCANPATHS, WRITE_FN, c_void_p, OPTIONS],
    "acuity_new": [OPTIONS, OUT(ACUITY)],
    "acuity_from_rates": [POINTER(c_double), c_int64, OPTIONS, OUT(ACUITY)],
    "acuity_with_confusion": [ACUITY, TABLE, OPTIONS, OUT(ACUITY)],
    "acuity_load": [STRING, OUT(ACUITY)],
    "acuity_parse": [STRING, c_int64, OUT(ACUITY)],
    "acuity_save": [ACUITY, STRING],
    "acuity_write": [ACUITY, WRITE_FN, c_void_p],
    "acuity_table": [ACUITY, STRING, OUT(TABLE)],
    "acuity_predict": [ACUITY, LEXICON, TABLE, STRING, OPTIONS, OUT(TABLE)],
    "acuity_compare": [ACUITY, TRIALS, STRING, OPTIONS, OUT(TABLE)],
    "trials_new": [POINTER(TABLE), POINTER(LEXICON), c_int64, TABLE, OPTIONS, OUT(TRIALS)],
    "trials_table": [TRIALS, STRING, OUT(TABLE)],
    "simulate_trials": [ACUITY, LEXICON, TABLE, OPTIONS, OUT(TABLE)],
    "fit_run": [TRIALS, TABLE, OPTIONS, OUT(FIT)],
    "fit_table": [FIT, STRING, OUT(TABLE)],
    "fit_model": [FIT, STRING, STRING, OUT(ACUITY)],
    "confusion_learn": [ACUITY, TRIALS, OPTIONS, OUT(TABLE)],
    "power_run": [ACUITY, LEXICON, TABLE, OPTIONS, OUT(POWER)],
    "power_table": [POWER, STRING, OUT(TABLE)],
    "sampling_run": [ACUITY, LEXICON, TABLE, OPTIONS, OUT(SAMPLING)],
    "sampling_table": [SAMPLING, STRING, OUT(TABLE)],
}

# The result and then the arguments of the calls that cannot fail.
INFALLIBLE: dict[str, list[Any]] = {
    "version": [STRING],
    "unicode_version": [STRING],
    "error_message": [STRING, ERROR],
    "error_free": [None, ERROR],
    "options_set_progress": [None, OPTIONS, PROGRESS_FN, c_void_p],
    "options_free": [None, OPTIONS],
    "table_row_count": [c_int64, TABLE],
    "table_column_count": [c_int64, TABLE],
    "table_column_name": [STRING, TABLE, c_int64],
    "table_column_type": [c_int32, TABLE, c_int64],
    "table_values": [c_void_p, TABLE, c_int64],
    "table_validity": [POINTER(c_uint8), TABLE, c_int64],
    "table_dictionary_size": [c_int64, TABLE, c_int64],
    "table_dictionary_entry": [STRING, TABLE, c_int64, c_int64],
    "table_text": [STRING, TABLE, STRING, c_int64],
    "table_note_count": [c_int64, TABLE],
    "table_note": [STRING, TABLE, c_int64],
    "table_note_tally": [c_int64, TABLE, c_int64],
    "table_free": [None, TABLE],
    "text_passage_count": [c_int64, TEXT],
    "text_word_count": [c_int64, TEXT],
    "text_free": [None, TEXT],
    "passage_word_count": [c_int64, PASSAGE],
    "passage_length": [c_int64, PASSAGE],
    "passage_shown": [STRING, PASSAGE],
    "passage_word": [STRING, PASSAGE, c_int64],
    "passage_word_start": [c_int64, PASSAGE, c_int64],
    "passage_to_read": [c_int64, PASSAGE, c_int64],
    "passage_to_shown": [c_int64, PASSAGE, c_int64],
    "passage_free": [None, PASSAGE],
    "lexicon_size": [c_int64, LEXICON],
    "lexicon_free": [None, LEXICON],
    "ngram_order": [c_int32, NGRAM],
    "ngram_lexicon": [LEXICON, NGRAM],
    "ngram_free": [None, NGRAM],
    "chips_finished": [c_int32, CHIPS],
    "chips_focus": [c_int64, CHIPS],
    "chips_set_cancel": [None, CHIPS, CANCEL_FN, c_void_p],
    "chips_free": [None, CHIPS],
    "timed_finished": [c_int32, TIMED],
    "timed_free": [None, TIMED],
    "scanpaths_free": [None, SCANPATHS],
    "acuity_free": [None, ACUITY],
    "trials_free": [None, TRIALS],
    "fit_free": [None, FIT],
    "power_free": [None, POWER],
    "sampling_free": [None, SAMPLING],
}


def _library_path() -> str:
    suffix = {"win32": "dll", "darwin": "dylib"}.get(sys.platform, "so")
    packaged = resources.files("wordident") / f"libwordident.{suffix}"
    return os.environ.get("WORDIDENT_LIBRARY") or str(packaged)


def _load() -> ctypes.CDLL:
    """A CDLL releases the GIL for each call."""
    try:
        library = ctypes.CDLL(_library_path())
    except OSError as error:
        raise ImportError(
            f"cannot load libwordident ({error}); install the package with pip, "
            "or name a built library in WORDIDENT_LIBRARY"
        ) from None
    prototypes = {name: [c_int32, *types, OUT(ERROR)] for name, types in FALLIBLE.items()}
    for name, (result, *arguments) in (prototypes | INFALLIBLE).items():
        function = getattr(library, f"wid_{name}")
        function.restype, function.argtypes = result, arguments
    return library


lib = _load()
