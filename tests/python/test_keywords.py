"""The typed keywords, against the options that each function really takes."""

import re
import typing
from pathlib import Path

import keywords
from mypy import api

import wordident as wi
from wordident import _keywords


def test_the_generated_file_is_up_to_date():
    assert keywords.PATH.read_text() == keywords.content(), "run `./run generate`"


def test_each_function_is_annotated_with_its_own_options():
    functions = keywords.functions_with_options()
    assert wi.simulate in functions and wi.Table.load in functions
    for function in functions:
        name = keywords.class_name(function)
        assert function.__wrapped__.__annotations__["options"] == f"Unpack[keywords.{name}]"
        assert getattr(_keywords, name).__optional_keys__ == function._known.keys()


def test_the_annotations_can_be_evaluated_without_a_type_checker():
    assert typing.get_type_hints(wi.simulate)["return"] is wi.Scanpaths


PROGRAM = """import numpy as np
import wordident as wi
wi.simulate("m", "t", alpha=0.9, readers=np.int64(2), reader="timed", where=["a=1"], lines=None)
wi.simulate("m", "t", alhpa=0.9)
wi.ChipsReader("m", retnia="L")
wi.NgramModel.train("t", order="two")
wi.Table.load("t").save("u", alpha=1)
"""


def test_mypy_catches_a_misspelt_keyword(root, monkeypatch):
    Path("program.py").write_text(PROGRAM)
    monkeypatch.setenv("MYPYPATH", str(root / "lib/python"))
    monkeypatch.delenv("PYTHONPATH")
    cache = root / ".mypy_cache"
    output, _, _ = api.run(["program.py", "--follow-imports=silent", f"--cache-dir={cache}"])
    errors = dict(re.findall(r"^program.py:(\d): error: (.*)", output, re.M))
    assert list(errors) == ["4", "5", "6", "7"], output
    assert 'Unexpected keyword argument "alhpa"' in errors["4"]
    assert 'Unexpected keyword argument "retnia"' in errors["5"]
    assert "incompatible type" in errors["6"]
