"""The manual's map from equation to file is complete, and names what exists."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "doc/architecture.md").read_text()
MAP = PAGE.split("\n## Where the equations are\n")[1].split("\n## ")[0]


def rows_of(text):
    """Gives each row's equation numbers, files and functions."""
    for label, files, functions in re.findall(r"^\| (.*?) \|.*?\|(.*?)\|(.*?)\|$", text, re.M):
        numbers = [int(number) for number in re.findall(r"\d+", label)]
        paths = [ROOT / "lib" / name for name in re.findall(r"`(.+?)`", files)]
        yield numbers, paths, re.findall(r"`(\w+)`", functions)


def test_every_numbered_equation_has_a_row():
    _, acuity, chips, _ = MAP.split("\n### ")
    for section, last in (acuity, 4), (chips, 11):
        listed = {number for numbers, _, _ in rows_of(section) for number in numbers}
        assert listed == set(range(1, last + 1))


def test_the_files_exist_and_have_the_functions():
    for _, paths, functions in rows_of(MAP):
        code = "".join(path.read_text() for path in paths)
        assert bool(paths) == bool(functions)
        for function in functions:
            assert re.search(rf"^(\w.*| +def )\b{function}\(", code, re.M), function


def test_a_file_opens_by_naming_its_equations():
    for numbers, paths, _ in rows_of(MAP):
        for path in paths:
            opening = path.read_text().split("*/")[0].replace("\n *", "")
            cited = re.findall(r"(?:quations?|expression)((?:[ ,]|and|\d)+)", opening)
            assert set(numbers) <= {int(n) for n in re.findall(r"\d+", " ".join(cited))}, path
