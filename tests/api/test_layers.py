"""Includes point only one way between the modules, and programs use only the public headers."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LAYERS = [
    "wordident",
    "base",
    "stats",
    "text",
    "lexicon",
    "ngram",
    "context",
    "motor",
    "acuity",
    "chips",
    "timed",
    "measures",
    "simulation",
]
READERS = {"chips", "timed"}


def modules_included_by(folder):
    sources = list(folder.rglob("*.[ch]"))
    assert sources
    found = (re.findall(r'#include ["<](\w+)/', source.read_text()) for source in sources)
    return set().union(*found) & set(LAYERS)


@pytest.mark.parametrize("module", LAYERS[1:])
def test_a_module_includes_only_those_before_it(module):
    allowed = set(LAYERS[: LAYERS.index(module)])
    if module != "simulation":
        allowed -= READERS
    assert modules_included_by(ROOT / "lib" / module) - {module} <= allowed


@pytest.mark.parametrize("folder", ["include", "examples"])
def test_programs_and_public_headers_include_nothing_private(folder):
    assert modules_included_by(ROOT / folder) == {"wordident"}
