"""The library's record of its calls, and the columns that their tables really have."""

import ctypes
import functools

from calls import OK, Call
from prototypes import FUNCTIONS, lib
from variants import variants_of


def text_of(pointer):
    return pointer and ctypes.string_at(pointer).decode()


def columns_of(table):
    indices = range(lib.wid_table_column_count(table))
    return [text_of(lib.wid_table_column_name(table, index)) for index in indices]


def query(function, **changes):
    """The rows of a description, as dicts."""
    with Call(function, **changes) as call:
        assert call.run() == OK, call.message
        (table,) = call.outputs.values()
        return [
            {
                name: text_of(lib.wid_table_text(table, name.encode(), row))
                for name in columns_of(table)
            }
            for row in range(lib.wid_table_row_count(table))
        ]


def options_of(calls):
    return [option["name"] for option in query("wid_calls_options", calls=calls.encode())]


OPTIONS = query("wid_options_describe", groups=None)
CALLS = {row["call"]: row for row in query("wid_calls_describe", calls=None)}
TABLES = query("wid_calls_tables", calls=None)


def columns_made(function, name, variant):
    """Nothing if the variant cannot make this table. An unnamed table is the output of its name."""
    is_chosen = any(parameter.name == "name" for parameter in FUNCTIONS[function].parameters)
    changes = variant.changes | ({"name": name.encode()} if is_chosen else {})
    with Call(function, variant.settings, **changes) as call:
        if call.run() != OK:
            return []
        tables = {p.name: table for p, table in call.outputs.items() if p.handle == "wid_table"}
        return columns_of(tables[name] if len(tables) > 1 else tables.popitem()[1])


@functools.cache
def real_columns():
    """For each call and table, the columns that it has under any of the call's variants."""
    found = {}
    for table in TABLES:
        key = table["call"], table["table"]
        made = [columns_made(*key, variant) for variant in variants_of(table["call"])]
        found[key] = list(dict.fromkeys(name for columns in made for name in columns))
    return found
