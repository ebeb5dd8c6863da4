"""The library's record of each call's options and tables.

`calls` is a list of the library's functions, in the form that wordident/calls.h describes.
"""

import functools
from ctypes import byref
from typing import Any, NamedTuple

from ._c import TABLE, lib
from ._call import Owner, check


class Option(NamedTuple):
    name: str
    groups: str
    type: str
    default: str | None
    range: str | None
    help: str
    call: str  # the first of the calls that reads it


class ResultTable(NamedTuple):
    table: str
    help: str


def _query(function: Any, calls: str | None, columns: tuple[str, ...]) -> list[list[Any]]:
    table = Owner(TABLE(), lib.wid_table_free)
    check(function, None if calls is None else calls.encode(), byref(table.pointer))

    def cell(column: str, row: int) -> str | None:
        text = lib.wid_table_text(table.pointer, column.encode(), row)
        return text.decode() if text else None

    rows = range(lib.wid_table_row_count(table.pointer))
    return [[cell(column, row) for column in columns] for row in rows]


@functools.cache
def options_of(calls: str | None) -> dict[str, Option]:
    """The options that the calls, or any call for None, may read."""
    return {row[0]: Option(*row) for row in _query(lib.wid_calls_options, calls, Option._fields)}


def tables_of(calls: str) -> list[ResultTable]:
    return [ResultTable(*row) for row in _query(lib.wid_calls_tables, calls, ResultTable._fields)]
