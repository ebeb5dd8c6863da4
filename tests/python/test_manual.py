"""Runs each page's snippets on the simulated inputs, and follows its links."""

import os
import re
import shutil
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd
import pytest
from conftest import BUILD
from manual import PAGES, ROOT, pages_with, run_page, snippets_of
from test_eyelink import HEADER, trial

import wordident as wi

# Set by the slower checks, which have what their snippets need.
CHECK = os.environ.get("WORDIDENT_SNIPPETS")

AREAS = """RECORDING_SESSION_LABEL TRIAL_INDEX IA_ID IA_LABEL IA_LEFT IA_RIGHT IA_TOP IA_BOTTOM
p1 1 1 The 100 130 0 40
p1 1 2 king 130 180 0 40
"""
FIXATIONS = """RECORDING_SESSION_LABEL TRIAL_INDEX CURRENT_FIX_INDEX CURRENT_FIX_X CURRENT_FIX_Y \
CURRENT_FIX_DURATION
p1 1 1 115 20 200
p1 1 2 155 20 210
"""


def add_english():
    """The simulated language lacks most of the words in the manual's sentences."""
    english = " ".join(pd.read_csv(ROOT / "doc/items.csv")["text"]) + " The ladies walked slowly."
    Path("results").mkdir()  # where ./run leaves its corpus
    Path("results/austen.txt").write_text(Path("novel.txt").read_text() + english)
    wi.NgramModel.train("results/austen.txt", sentences=True).save("novels.arpa")


def add_eye_tracker_files():
    pd.read_csv("fixations.csv").assign(blink="none").to_csv("fixations.csv", index=False)
    Path("areas.xls").write_text(AREAS.replace(" ", "\t"), encoding="utf-16")
    Path("fixations.xls").write_text(FIXATIONS.replace(" ", "\t"), encoding="utf-16")
    Path("stories.csv").write_text("item,text\n1,The old king slept.\n")
    Path("p01.asc").write_text(HEADER + trial(1000, 1, [105, 145, 185]))


@pytest.fixture
def users_files(folder, monkeypatch):
    """The rest of the files that the manual names, and the command and library as if installed."""
    add_english()
    add_eye_tracker_files()
    (folder / "doc").mkdir()
    shutil.copy(ROOT / "doc/items.csv", folder / "doc")
    Path("words.txt").write_text("\n".join(list(wi.Lexicon.load("frequencies.csv"))[:30]))
    monkeypatch.setenv("PATH", str(BUILD / "examples/cli"), prepend=os.pathsep)
    monkeypatch.setenv("CPATH", str(ROOT / "include"))
    monkeypatch.setenv("PKG_CONFIG_PATH", str(BUILD / "meson-uninstalled"))
    monkeypatch.setenv("LD_LIBRARY_PATH", str(BUILD / "lib"), prepend=os.pathsep)


@pytest.mark.parametrize("page", pages_with(CHECK), ids=lambda page: page.name)
def test_the_snippets_run(page, users_files):
    run_page(page, CHECK)
    plt.close("all")


def test_some_check_runs_every_snippet():
    checks = {snippet.check for page in PAGES for snippet in snippets_of(page)}
    assert checks == {None, "install", "neural", "r"}
    for page in PAGES:
        assert not re.search(r"^ +```", page.read_text(), re.M), "an indented block is not found"


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(doc/([\w-]+\.md)\)", (ROOT / "README.md").read_text()))
    assert listed == {page.name for page in ROOT.glob("doc/*.md")}


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.S | re.M)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    links = [
        (page, name, anchor)
        for page in [*PAGES, ROOT / "CHANGELOG.md"]
        for name, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose_of(page))
    ]
    broken = []
    for page, name, anchor in links:
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(f"{page.name}: {name}#{anchor}")
    assert links
    assert broken == []
