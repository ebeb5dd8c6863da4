"""Spreadsheets' own files, which pandas reads."""

import csv
import os
import zipfile
from typing import Any

from ._convert import FilePath
from .errors import FileError, InputError, Note, NotFoundError, warn

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def is_workbook(path: FilePath) -> bool:
    """Data Viewer's reports are named .xls too, but are plain text."""
    name = os.path.expanduser(os.fsdecode(path))
    if name.lower().endswith(".xls") and os.path.isfile(name):
        with open(name, "rb") as file:
            return file.read(len(_OLD_EXCEL)) == _OLD_EXCEL
    return name.lower().endswith((".xlsx", ".xlsm", ".ods"))


def _read_sheets(path: FilePath) -> dict[str, Any]:
    try:
        import pandas

        return dict(pandas.read_excel(path, None, header=None, dtype=object, na_filter=False))
    except ImportError as error:
        raise InputError(f"{path}: {error}; install wordident[excel], or save it as CSV") from None
    except OSError as error:
        kind = NotFoundError if isinstance(error, FileNotFoundError) else FileError
        raise kind(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, zipfile.BadZipFile):
        raise InputError(
            f"{path} is damaged, or is not the spreadsheet that its name says"
        ) from None


def _only_table(path: FilePath, sheets: dict[str, Any]) -> Any:
    """Beside a longer and wider table, a sheet of one column is taken for remarks."""
    filled = {name: sheet for name, sheet in sheets.items() if not sheet.empty}
    if not filled:
        raise InputError(f"{path}: it is empty")
    name = max(filled, key=lambda name: filled[name].size)
    table = filled.pop(name)
    rows, columns = table.shape
    if any(sheet.shape[1] > 1 or columns == 1 or len(sheet) >= rows for sheet in filled.values()):
        raise InputError(
            f"{path} has several sheets that could be the table, {[name, *filled]}; "
            "pass pandas.read_excel(path, sheet_name) in place of the path"
        )
    if filled:
        warn(Note(f"{path}: the sheet {name} was read, and not {', '.join(filled)}"))
    return table


def as_tsv(path: FilePath) -> str:
    """A workbook's table as text, so that it is read by the same rules as any other file."""
    table = _only_table(path, _read_sheets(path))
    return str(table.to_csv(sep="\t", header=False, index=False, quoting=csv.QUOTE_ALL))
