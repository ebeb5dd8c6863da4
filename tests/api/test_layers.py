"""Includes point only one way between the modules, and programs use only the public headers."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
(LISTED,) = re.findall(r"^modules = \[(.*?)\]", (ROOT / "lib/meson.build").read_text(), re.S | re.M)
MODULES = re.findall(r"\w+", LISTED)
LAYERS = ["wordident", *MODULES]
READERS = {"chips", "timed"}


def modules_included_by(folder):
    sources = list(folder.rglob("*.[ch]"))
    assert sources
    found = (re.findall(r'#include ["<](\w+)/', source.read_text()) for source in sources)
    return set().union(*found) & set(LAYERS)


@pytest.mark.parametrize("module", MODULES)
def test_a_module_includes_only_those_before_it(module):
    allowed = set(LAYERS[: LAYERS.index(module)])
    if module not in ("fitting", "simulation"):
        allowed -= READERS
    assert modules_included_by(ROOT / "lib" / module) - {module} <= allowed


@pytest.mark.parametrize("folder", ["include", "examples"])
def test_programs_and_public_headers_include_nothing_private(folder):
    assert modules_included_by(ROOT / folder) == {"wordident"}


def test_the_manual_lists_the_modules_in_order():
    page = (ROOT / "doc/architecture.md").read_text()
    assert re.findall(r"^\| `(\w+)` \|", page.split("## ")[1], re.M) == MODULES
