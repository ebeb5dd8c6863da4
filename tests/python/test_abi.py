"""The package's prototypes, constants and options against the headers."""

import ctypes
import inspect
import re
from pathlib import Path

import pytest
from keywords import public_callables

import wordident as wi
from wordident import _c, _record, errors

ROOT = Path(__file__).resolve().parents[2]
COMMENTED = "".join(path.read_text() for path in sorted(ROOT.glob("include/wordident/*.h")))
HEADERS = " ".join(re.sub(r"/\*.*?\*/|^#.*?$", "", COMMENTED, flags=re.S | re.M).split())
SOURCE = "".join(p.read_text() for p in ROOT.glob("lib/python/**/*.py") if p.name != "_c.py")

LEFT_OUT = {
    "wid_calls_describe": "the options of the calls say as much",
    "wid_error_status": "the call returns the same status",
    "wid_file_save": "Python writes its own files",
    "wid_ngram_train_files": "a corpus of any kind becomes a Text first",
    "wid_options_describe": "options are listed by call, and not by group",
    "wid_options_select": "options are a dict until a call is made",
    "wid_options_set_integer": "every option is set from text",
    "wid_options_set_real": "every option is set from text",
    "wid_table_find_column": "columns are found in the list of names",
    "wid_table_number": "whole columns are viewed instead",
}

SIMPLE = {
    "void": None,
    "void*": ctypes.c_void_p,
    "structArrowSchema*": ctypes.c_void_p,
    "structArrowArray*": ctypes.c_void_p,
    "structArrowArrayStream*": ctypes.c_void_p,
    "char*": ctypes.c_char_p,
    "double": ctypes.c_double,
    "uint8_t": ctypes.c_uint8,
    "int32_t": ctypes.c_int32,
    "int64_t": ctypes.c_int64,
    "wid_status": ctypes.c_int32,
}


def signature(result, parameters):
    """The result's type and then the parameters', without `const` and spaces."""
    named = [] if parameters == "void" else parameters.split(",")
    types = [result, *(re.sub(r"\w+$", "", parameter) for parameter in named)]
    return [re.sub(r"\bconst\b| ", "", text) for text in types]


FUNCTIONS = {
    name: signature(result, parameters)
    for result, name, parameters in re.findall(r"WID_API ([^(]*?)(\w+)\(([^)]*)\);", HEADERS)
}
CALLBACKS = {
    name: signature(result, parameters)
    for result, name, parameters in re.findall(r"typedef (\w+) \(\*(\w+)\)\(([^)]*)\);", HEADERS)
}
BOUND = [f"wid_{name}" for name in (*_c.FALLIBLE, *_c.INFALLIBLE)]


def ctype(text):
    if text in SIMPLE:
        return SIMPLE[text]
    if re.fullmatch(r"wid_\w+\*?", text):
        return getattr(_c, text.removeprefix("wid_").removesuffix("*").upper())
    return ctypes.POINTER(ctype(text.removesuffix("*")))


def test_every_public_function_is_bound_or_left_out_on_purpose():
    assert len(FUNCTIONS) == HEADERS.count("WID_API")
    assert sorted(FUNCTIONS) == sorted([*BOUND, *LEFT_OUT])


def test_each_prototype_is_the_headers():
    for name in BOUND:
        function = getattr(_c.lib, name)
        assert [function.restype, *function.argtypes] == list(map(ctype, FUNCTIONS[name])), name


@pytest.mark.parametrize("name", CALLBACKS)
def test_each_callback_is_the_headers(name):
    expected = list(map(ctype, CALLBACKS[name]))
    if name == "wid_write_fn":  # its bytes do not end in NUL, so they are no c_char_p
        expected[expected.index(ctypes.c_char_p)] = _c.BYTES
    assert [ctype(name)._restype_, *ctype(name)._argtypes_] == expected


def test_every_bound_function_is_used():
    by_kind = r"wid_[a-z]+_(free|table)|wid_(chips|timed)_(new|begin|finished)"
    unused = [n for n in BOUND if not re.fullmatch(by_kind, n) and not re.search(rf"{n}\b", SOURCE)]
    assert unused == []


def test_no_struct_has_a_public_layout_that_could_drift():
    assert not re.search(r"\b(struct|union)\b[\w ]*\{", HEADERS)
    assert "typedef int32_t wid_status;" in HEADERS


def test_the_constants_are_the_headers():
    declared = {name: int(value) for name, value in re.findall(r"WID_(\w+) = (\d+)", HEADERS)}
    statuses = {
        "ERROR_ARGUMENT": wi.ArgumentError,
        "ERROR_INPUT": wi.InputError,
        "ERROR_FILE": wi.FileError,
        "ERROR_NOT_FOUND": wi.NotFoundError,
        "ERROR_MEMORY": wi.OutOfMemoryError,
        "ERROR_LIMIT": wi.LimitError,
    }
    assert {declared.pop(name): kind for name, kind in statuses.items()} == errors.BY_STATUS
    del declared["ERROR_CANCELLED"]  # whatever cancelled the job is raised instead
    assert declared.pop("OK") == 0
    assert declared == {name: value for name, value in vars(_c).items() if "COLUMN_" in name}


def test_every_option_of_the_library_is_a_documented_keyword():
    documented = "".join(function.__doc__ or "" for function in public_callables())
    keywords = {name for f in public_callables() for name in inspect.signature(f).parameters}
    for option in _record.options_of(None).values():
        assert option.name in keywords
        assert f"\n{option.name} : {option.type}" in documented
