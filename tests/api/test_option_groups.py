"""A call reads only the groups of options that its comment names."""

import re

import pytest
from calls import OK, Call, table_bytes
from prototypes import FUNCTIONS, ROOT, lib

HEADERS = "".join(header.read_text() for header in (ROOT / "include/wordident").glob("*.h"))
COMMENTED = re.findall(r"/\*\*((?:(?!\*/).)*)\*/\nWID_API [^(]*?(\w+)\(", HEADERS, re.S)
COMMENTS = {function: re.sub(r"\s*\n \*\s*", " ", comment) for comment, function in COMMENTED}
WITH_OPTIONS = [
    name
    for name, function in FUNCTIONS.items()
    if any(parameter.type == "const wid_options *" for parameter in function.parameters)
]


@pytest.fixture(scope="module")
def options():
    with Call("wid_options_describe", groups=None) as listing:
        assert listing.run() == OK
        (table,) = listing.outputs.values()
        header, *rows = (line.split("\t") for line in table_bytes(table).decode().splitlines())
    return [dict(zip(header, row, strict=True)) for row in rows]


def unusual_value(option):
    if option["type"] in ("text", "list"):
        return "nonsense"
    ends = option["range"].lstrip("'").split() or ["1"]
    return ends[0] if option["type"] == "integer" else ends[-1]


@pytest.mark.parametrize("function", WITH_OPTIONS)
def test_other_options_change_nothing(function, options):
    _, named = COMMENTS[function].split("Options:")
    listed, _, single = named.partition("the option")
    groups = set(re.findall(r"`(\w+)`", listed))
    assert groups <= {group for option in options for group in option["groups"].split()}
    with Call(function) as plain, Call(function) as call:
        for option in options:
            if groups.isdisjoint(option["groups"].split()) and f"`{option['name']}`" not in single:
                setting = option["name"].encode(), unusual_value(option).encode()
                assert lib.wid_options_set(call.options, *setting, None) == OK, setting
        assert plain.run() == OK, plain.message
        assert call.run() == OK, call.message
        assert call.results() == plain.results()
