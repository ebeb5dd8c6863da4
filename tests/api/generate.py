"""Writes the record's columns, from tables that the library makes, and the record's manual page."""

import textwrap

from prototypes import ROOT
from record import CALLS, OPTIONS, TABLES, real_columns

NOTICE = "Made by `./run generate`. Do not edit."

INTRODUCTION = f"""<!-- {NOTICE} -->
# Calls, options and tables

This page prints the library's [record](embedding.md#the-record-of-calls) of each C function that \
reads options or makes a result table. A table's columns are all those that it may have: some \
depend on the options or the data, and a user's own columns may be added. `wordident VERB --help` \
and Python's `help` explain each option.
"""


def columns_definition(call, table):
    pieces = textwrap.wrap(" ".join(real_columns()[call, table]), 88)
    listed = ' "\n        "'.join(pieces)
    return f'COLUMNS({call}, "{table}",\n        "{listed}")\n'


def columns_file():
    opening = f"/* The columns that each table of calls.def may have. {NOTICE} */\n"
    return opening + "".join(columns_definition(*key) for key in real_columns())


def quoted(names):
    return ", ".join(f"`{name}`" for name in names)


def group_reference(group):
    name, _, condition = group.partition(":")
    return f"`{name}`" + (f" (with `{condition}`)" if condition else "")


def call_section(call):
    yield f"### {call['call']}\n"
    if groups := (call["groups"] or "").split():
        where = f" `where` chooses rows of the {call['where']}." if call["where"] else ""
        yield f"It reads the options of {', '.join(map(group_reference, groups))}.{where}\n"
    if tables := [table for table in TABLES if table["call"] == call["call"]]:
        yield "| table | has | columns |\n|---|---|---|"
        for table in tables:
            columns = real_columns()[table["call"], table["table"]]
            yield f"| `{table['table']}` | {table['help']} | {quoted(columns)} |"
        yield ""


def groups_section():
    yield "## Groups of options\n"
    yield "A call reads `where` only if its entry below says so.\n"
    yield "| group | options |\n|---|---|"
    for group in sorted({group for option in OPTIONS for group in option["groups"].split()}):
        members = [option["name"] for option in OPTIONS if group in option["groups"].split()]
        yield f"| `{group}` | {quoted(members)} |"


def manual_page():
    calls = [line for call in CALLS.values() for line in call_section(call)]
    return "\n".join([INTRODUCTION, *groups_section(), "\n## Calls\n", *calls])


FILES = {"lib/base/columns.def": columns_file, "doc/calls.md": manual_page}

if __name__ == "__main__":
    for name, content in FILES.items():
        (ROOT / name).write_text(content(), encoding="utf-8")
