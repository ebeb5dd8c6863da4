"""Spreadsheets' own files, which pandas reads."""

import csv
import os

from ._convert import FilePath
from .errors import FileError, InputError, NotFoundError

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def is_workbook(path: FilePath) -> bool:
    """Data Viewer's reports are named .xls too, but are plain text."""
    name = os.path.expanduser(os.fsdecode(path))
    if name.lower().endswith(".xls") and os.path.isfile(name):
        with open(name, "rb") as file:
            return file.read(len(_OLD_EXCEL)) == _OLD_EXCEL
    return name.lower().endswith((".xlsx", ".xlsm", ".ods"))


def as_tsv(path: FilePath) -> str:
    """The one sheet that has cells, as text, so that it is read by the same rules as a file."""
    try:
        import pandas

        sheets = pandas.read_excel(path, None, header=None, dtype=object, na_filter=False)
    except ImportError as error:
        raise InputError(f"{path}: {error} Install wordident[excel], or save it as CSV") from None
    except OSError as error:
        kind = NotFoundError if isinstance(error, FileNotFoundError) else FileError
        raise kind(f"cannot read {path}: {error.strerror}") from None
    filled = {name: sheet for name, sheet in sheets.items() if not sheet.empty}
    if len(filled) != 1:
        raise InputError(
            f"{path} has {len(filled)} sheets with cells, not one: {list(filled)}; "
            "pass pandas.read_excel(path, sheet_name) in place of the path"
        )
    (sheet,) = filled.values()
    return str(sheet.to_csv(sep="\t", header=False, index=False, quoting=csv.QUOTE_ALL))
