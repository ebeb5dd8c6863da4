"""Columns between NumPy and the library."""

import ctypes
import numbers
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _c, _convert
from ._c import lib
from ._call import Owner, check, refuse_type
from .errors import InputError

Column = NDArray[Any]

_DTYPES = {
    _c.COLUMN_INTEGER: np.dtype(np.int64),
    _c.COLUMN_REAL: np.dtype(np.float64),
    _c.COLUMN_FLAG: np.dtype(np.bool_),
    _c.COLUMN_TEXT: np.dtype(np.int32),
}
_TYPE_OF_KIND = {
    "i": _c.COLUMN_INTEGER,
    "f": _c.COLUMN_REAL,
    "b": _c.COLUMN_FLAG,
}


class _Memory:
    """The base of a read-only array, which keeps the table alive."""

    def __init__(self, owner: Owner, address: int | None, dtype: np.dtype[Any], rows: int) -> None:
        self.owner = owner
        self.__array_interface__ = {
            "version": 3,
            "data": (address, True),
            "shape": (rows,),
            "typestr": dtype.str,
        }


def _view(owner: Owner, pointer: Any, dtype: np.dtype[Any]) -> Column:
    rows = lib.wid_table_row_count(owner.pointer)
    address = ctypes.cast(pointer, ctypes.c_void_p).value
    return np.asarray(_Memory(owner, address, dtype, rows)) if rows else np.empty(0, dtype)


def _decode(table: Any, index: int, codes: Column) -> Column:
    """Decodes only the words in use, since a dictionary may be a whole lexicon."""
    words = np.full(lib.wid_table_dictionary_size(table, index) + 1, None)  # -1 is the last
    used = np.zeros(len(words), bool)
    used[codes] = True
    wanted = np.flatnonzero(used[:-1]).tolist()
    entry = lib.wid_table_dictionary_entry
    words[wanted] = np.array([_convert.decode(entry(table, index, i)) for i in wanted], object)
    column: Column = words[codes]
    column.flags.writeable = False
    return column


def read(owner: Owner, index: int) -> Column:
    table = owner.pointer
    kind = lib.wid_table_column_type(table, index)
    values = _view(owner, lib.wid_table_values(table, index), _DTYPES[kind])
    if kind == _c.COLUMN_TEXT:
        return _decode(table, index, values)
    validity = lib.wid_table_validity(table, index)
    if kind == _c.COLUMN_REAL or not validity:
        return values
    mask = ~_view(owner, validity, np.dtype(np.bool_))
    mask.flags.writeable = False
    return np.ma.MaskedArray(values, mask)


def missing(column: Column) -> NDArray[np.bool_]:
    """Where a column that came from `read` has no value."""
    if column.dtype.kind == "O":
        return np.array([cell is None for cell in column], bool)
    return np.isnan(column) if column.dtype.kind == "f" else np.ma.getmaskarray(column)


def _is_missing(cell: object) -> bool:
    if isinstance(cell, float | np.floating):
        return bool(np.isnan(cell))
    return cell is None or cell is np.ma.masked or type(cell).__name__ in ("NAType", "NaTType")


def _common_dtype(cells: Column) -> type:
    types = set(map(type, cells))
    flags = bool | np.bool_
    if types and all(issubclass(kind, flags) for kind in types):
        return np.bool_
    if types and all(issubclass(kind, numbers.Integral | flags) for kind in types):
        return np.int64 if all(-(2**63) <= int(cell) < 2**63 for cell in cells) else object
    if types and all(issubclass(kind, numbers.Real | flags) for kind in types):
        return np.float64
    return object


def _typed(name: str, values: Any) -> tuple[Column, NDArray[np.bool_]]:
    """A user's column as numbers or else objects, and where it is missing."""
    if isinstance(values, Iterable) and not hasattr(values, "__len__"):
        values = list(values)
    is_numeric = isinstance(getattr(values, "dtype", None), np.dtype) and values.dtype.kind in "ifb"
    # Without `object`, NumPy would turn a NaN among words into the word "nan".
    cells = np.asarray(values) if is_numeric else _objects(values)
    if cells.ndim != 1:
        raise InputError(f"the column `{name}` must be a list of values, one for each row")
    absent = np.ma.getmaskarray(values) if np.ma.isMA(values) else np.zeros(len(cells), bool)
    if is_numeric or set(map(type, cells)) == {str}:
        return cells, absent
    absent = absent | np.fromiter(map(_is_missing, cells), bool, len(cells))
    typed: Column = np.zeros(len(cells), _common_dtype(cells[~absent]))
    typed[~absent] = cells[~absent]
    return typed, absent


def _objects(values: Any) -> Column:
    # A series of integers with gaps would reach NumPy as floats.
    return np.array(values.to_list() if hasattr(values, "to_list") else values, object)


def _as_text(cell: object) -> str:
    return cell.decode(errors="surrogateescape") if isinstance(cell, bytes) else str(cell)


def _add(table: Any, name: str, values: Column, absent: NDArray[np.bool_]) -> None:
    if values.dtype.kind == "O":
        texts = [cell if type(cell) is str else _as_text(cell) for cell in values.tolist()]
        check(lib.wid_table_add_text, table, _convert.string(name), _convert.strings(texts, absent))
        return
    kind = _TYPE_OF_KIND[values.dtype.kind]
    cells = np.ascontiguousarray(values, _DTYPES[kind])
    valid = (~absent).ctypes.data_as(ctypes.POINTER(ctypes.c_uint8))
    check(lib.wid_table_add_numbers, table, _convert.string(name), kind, cells.ctypes.data, valid)


def _named_columns(data: Any) -> list[tuple[Any, Any]]:
    if isinstance(data, Mapping):
        return list(data.items())
    if isinstance(data, np.ndarray) and data.dtype.names:
        return [(name, data[name]) for name in data.dtype.names]
    if hasattr(data, "columns") and hasattr(data, "reset_index"):  # pandas
        levels = [name for name in data.index.names if name is not None and name not in data]
        return [*((name, data.index.get_level_values(name)) for name in levels), *data.items()]
    if hasattr(data, "columns") and hasattr(data, "__getitem__"):
        return [(name, data[name]) for name in getattr(data, "column_names", data.columns)]
    if isinstance(data, list | tuple) and all(isinstance(row, Mapping) for row in data):
        names = dict.fromkeys(name for row in data for name in row)
        return [(name, [row.get(name) for row in data]) for name in names]
    refuse_type(data, "a table", "a path, a data frame, a dict of columns or a list of dicts")


def build(data: Any) -> Owner:
    """Copies a user's columns into a new table."""
    columns = [(str(name), *_typed(name, values)) for name, values in _named_columns(data)]
    rows = len(columns[0][1]) if columns else 0
    owner = Owner(_c.TABLE(), lib.wid_table_free)
    check(lib.wid_table_new, rows, ctypes.byref(owner.pointer))
    for name, values, absent in columns:
        if len(values) != rows:
            raise InputError(
                f"the column `{name}` has {len(values)} rows, but `{columns[0][0]}` has {rows}"
            )
        _add(owner.pointer, name, values, absent)
    return owner
