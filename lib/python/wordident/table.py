"""Tables: every tabular result, and every tabular input."""

from __future__ import annotations

import html
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _arrow, _columns, _convert, _workbook
from ._c import lib
from ._call import Handle, Options, call, written
from ._columns import Column
from ._convert import FilePath
from ._options import SHEET_CALL, as_other_input, check_options, for_content, only, takes
from .errors import ArgumentError, Note, warn

if TYPE_CHECKING:
    import pandas
    from typing_extensions import Unpack

    from . import _keywords as keywords

TableLike = Any
"""A Table, one or several paths, a data frame, a dict of columns, or a list of dicts."""

ROWS_SHOWN = 20


class Table(Handle):
    """Named columns of one length, which cannot be changed.

    `table["name"]` is a NumPy array. Numeric ones view the library's memory, which lives as long as
    they do. A missing real is NaN, missing text is None, and integers or flags with gaps are a
    masked array. `len` counts the rows, and iterating gives the names, as for a data frame.

    `Table(data)` copies a data frame, a dict of columns, a list of dicts or a structured array.
    """

    _kind = "table"
    _carried: tuple[Note, ...] = ()  # the notes of the tables that this one was copied from

    def __init__(self, data: TableLike) -> None:
        self._adopt(_columns.build(data))

    @classmethod
    @takes("wid_sheet_load")
    def load(
        cls, paths: FilePath | Iterable[FilePath], **options: Unpack[keywords.TableLoad]
    ) -> Table:
        """Reads one or several files as one table, whose cells stay text.

        A spreadsheet, such as an .xlsx file, is read through pandas.
        """
        listed = _convert.listed(paths)
        if not any(map(_workbook.is_workbook, listed)):
            return cls._make(lib.wid_sheet_load, *_convert.paths(listed), options)
        if len(listed) == 1:
            return cls.parse(_workbook.as_tsv(listed[0]), **options)
        parts = [(cls.load(path, **options), os.fsdecode(path)) for path in listed]
        name = "source_file" if any("file" in part.columns for part, _ in parts) else "file"
        return cls.concat(
            _with_notes({**part, name: np.full(len(part), path, object)}, part.notes)
            for part, path in parts
        )

    @classmethod
    @takes("wid_sheet_parse")
    def parse(cls, content: str | bytes, **options: Unpack[keywords.TableParse]) -> Table:
        """Reads what a file would hold."""
        return cls._make(
            lib.wid_sheet_parse, *_convert.content(content), for_content(options, content)
        )

    @classmethod
    def concat(cls, tables: Iterable[Table]) -> Table:
        """Joins tables end to end. Where one lacks a column, its cells are missing."""
        parts = list(tables)
        names = dict.fromkeys(name for part in parts for name in part)
        notes = {str(note): note for part in parts for note in part.notes}
        return _with_notes({name: _joined(parts, name) for name in names}, [*notes.values()])

    @property
    def columns(self) -> list[str]:
        """The columns' names."""
        indices = range(lib.wid_table_column_count(self))
        return [_convert.decode(lib.wid_table_column_name(self, index)) for index in indices]

    @property
    def notes(self) -> list[Note]:
        """What to know about this result. Each is also issued once as a warning."""
        own = (
            Note(_convert.decode(lib.wid_table_note(self, i)), lib.wid_table_note_tally(self, i))
            for i in range(lib.wid_table_note_count(self))
        )
        return [*self._carried, *own]

    def _announce(self) -> None:
        for note in self.notes:
            if str(note) not in self._told:
                self._told.add(str(note))
                warn(note)

    def __len__(self) -> int:
        return int(lib.wid_table_row_count(self))

    def __iter__(self) -> Iterator[str]:
        return iter(self.columns)

    def keys(self) -> list[str]:
        """The columns' names, so that `dict(table)` works."""
        return self.columns

    def __getitem__(self, name: str) -> Column:
        cache: dict[str, Column] = vars(self).setdefault("_cache", {})
        if name not in cache:
            if name not in self.columns:
                raise KeyError(f"there is no column {name!r}; there are: {', '.join(self)}")
            cache[name] = _columns.read(self._owner, self.columns.index(name))
        return cache[name]

    def take(self, rows: Any) -> Table:
        """A table of the rows that a mask, a slice or a list of indices chooses."""
        return _with_notes({name: self[name][rows] for name in self}, self.notes)

    def rows(self) -> list[dict[str, Any]]:
        """Each row as a dict of Python values, with None for a missing one."""
        cells = [
            np.ma.array(self[name], mask=_columns.missing(self[name])).tolist() for name in self
        ]
        names = self.columns
        return [dict(zip(names, row, strict=True)) for row in zip(*cells, strict=True)]

    def to_pandas(self) -> pandas.DataFrame:
        """A copy as a data frame, with the notes in `attrs`. Gaps make a column nullable."""
        import pandas

        def nullable(column: Column) -> Any:
            if not isinstance(column, np.ma.MaskedArray):
                return column
            arrays = pandas.arrays
            kind = arrays.BooleanArray if column.dtype.kind == "b" else arrays.IntegerArray
            return kind(column.data, np.ma.getmaskarray(column))

        frame = pandas.DataFrame({name: nullable(self[name]) for name in self}, copy=True)
        if self.notes:
            frame.attrs["notes"] = [str(note) for note in self.notes]
        return frame

    def __arrow_c_array__(self, requested_schema: object = None) -> tuple[object, object]:
        """The table for Polars, PyArrow and DuckDB, in its own types whatever is requested."""
        return _arrow.batch(self)

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """The same as a stream of one batch."""
        return _arrow.stream(self)

    @takes("wid_table_save")
    def save(self, path: FilePath, **options: Unpack[keywords.TableSave]) -> None:
        """Writes a file, as the command's `-o` does."""
        call(lib.wid_table_save, self, _convert.path(path), options)

    @takes("wid_table_write")
    def to_string(self, **options: Unpack[keywords.TableToString]) -> str:
        """All of the table as text, by default with tabs and every digit."""
        return _convert.decode(written(lib.wid_table_write, self, options))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Table):
            return NotImplemented
        return self.columns == other.columns and all(_same(self[n], other[n]) for n in self)

    def __reduce__(self) -> Any:
        return _with_notes, (dict(self), self.notes)

    def _footer(self) -> list[str]:
        shown = f"the first {ROWS_SHOWN} of " if len(self) > ROWS_SHOWN else ""
        size = f"[{shown}{counted(len(self), 'row')}, {counted(len(self.columns), 'column')}]"
        return [size, *(f"note: {note}" for note in self.notes)]

    def __repr__(self) -> str:
        head = self.take(slice(ROWS_SHOWN)).to_string(format="aligned") if self.columns else ""
        return head + "\n".join(self._footer())

    def _repr_html_(self) -> str:
        rows = [_html_row("td", row.values()) for row in self.take(slice(ROWS_SHOWN)).rows()]
        footer = "<br>".join(map(html.escape, self._footer()))
        return f"<table>{_html_row('th', self)}{''.join(rows)}</table><p>{footer}</p>"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _html_row(tag: str, cells: Iterable[object]) -> str:
    texts = ("" if c is None else f"{c:.6g}" if isinstance(c, float) else str(c) for c in cells)
    return f"<tr>{''.join(f'<{tag}>{html.escape(text)}</{tag}>' for text in texts)}</tr>"


def _with_notes(columns: dict[str, Column], notes: Sequence[Note]) -> Table:
    table = Table(columns)
    table._carried = tuple(notes)
    table._told.update(map(str, notes))
    return table


def _same(a: Column, b: Column) -> bool:
    gaps = _columns.missing(a)
    return np.array_equal(gaps, _columns.missing(b)) and np.array_equal(a[~gaps], b[~gaps])


def _joined(parts: list[Table], name: str) -> Column:
    dtype = np.result_type(*(part[name].dtype for part in parts if name in part))
    pieces = [
        part[name] if name in part else np.ma.array(np.zeros(len(part), dtype), mask=True)
        for part in parts
    ]
    gaps = np.concatenate([np.ma.getmaskarray(piece) for piece in pieces])
    return np.ma.array(np.concatenate([np.asarray(piece) for piece in pieces]), mask=gaps)


class Tables(Handle):
    """A handle with several tables, which it gives by name."""

    def _table(self, name: str, *options: Options) -> Table:
        table = Table._make(getattr(lib, f"wid_{self._kind}_table"), self, name, *options)
        self._told |= table._told
        return table


def is_path(source: object) -> bool:
    return isinstance(source, str | os.PathLike)


def are_paths(source: Any) -> bool:
    """Whether `source` is a path, or a list of them."""
    several = isinstance(source, list | tuple) and len(source) > 0 and all(map(is_path, source))
    return several or is_path(source)


def listed(source: Any) -> Any:
    """An iterator as a list, which is sorted if it has paths: Path.glob's order is arbitrary."""
    if not isinstance(source, Iterator):
        return source
    items = list(source)
    return sorted(items) if are_paths(items) else items


def as_table(source: TableLike, options: Options) -> Table:
    """Any tabular argument. The call that takes it applies `where`, and reads its numbers."""
    if not isinstance(source, Iterator) and not are_paths(source):
        check_options(only(options, "wid_sheet_load"), SHEET_CALL, "the table is not a file")
    if isinstance(source, Table):
        return source
    source = listed(source)
    if isinstance(source, list | tuple) and not source:
        raise ArgumentError("the list of files or rows is empty")
    if are_paths(source):
        return Table.load(source, **only(options, "wid_sheet_load"))
    return Table(source)


def as_boxes(source: TableLike, options: Options) -> Table:
    """As as_table, but its files may also be Data Viewer's `.ias` files."""
    source = listed(source)
    if not are_paths(source):
        return as_table(source, options)
    return Table._make(lib.wid_boxes_load, *_convert.paths(source), only(options, "wid_boxes_load"))


def as_other_table(source: TableLike | None, options: Options) -> Table | None:
    """An optional second table of a job."""
    return None if source is None else as_other_input(as_table, source, options)
