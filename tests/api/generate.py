"""Writes the record's columns, from tables that the library makes, and the manual's lists."""

import textwrap

from manual_pages import options_page, tables_page
from prototypes import ROOT
from record import real_columns

NOTICE = "Made by `./run generate`. Do not edit."


def columns_definition(call, table):
    pieces = textwrap.wrap(" ".join(real_columns()[call, table]), 88)
    listed = ' "\n        "'.join(pieces)
    return f'COLUMNS({call}, "{table}",\n        "{listed}")\n'


def columns_file():
    opening = f"/* The columns that each table of calls.def may have. {NOTICE} */\n"
    return opening + "".join(columns_definition(*key) for key in real_columns())


FILES = {
    "lib/base/columns.def": columns_file,
    "doc/options.md": lambda: f"{options_page()}\n<!-- {NOTICE} -->\n",
    "doc/tables.md": lambda: f"{tables_page()}\n<!-- {NOTICE} -->\n",
}

if __name__ == "__main__":
    for name, content in FILES.items():
        (ROOT / name).write_text(content(), encoding="utf-8")
