"""The library's statuses as exceptions, and its notes as warnings."""

import sys
import warnings
from types import FrameType


class Error(Exception):
    """Any failure that the library reports."""


class ArgumentError(Error, ValueError):
    """A bad argument or option, or a call out of turn."""


class InputError(Error, ValueError):
    """Data that are malformed or ambiguous."""


class FileError(Error, OSError):
    """A file could not be read or written."""


class NotFoundError(FileError, FileNotFoundError):
    """A file does not exist."""


class OutOfMemoryError(Error, MemoryError):
    """An allocation failed."""


class LimitError(Error):
    """The job passes a documented limit."""


BY_STATUS = {
    1: ArgumentError,
    2: InputError,
    3: FileError,
    4: NotFoundError,
    5: OutOfMemoryError,
    6: LimitError,
}


class Note(UserWarning):
    """Something to know about a result, such as which rows were left out.

    `count` is the number of rows or words that it is about, or 0.
    """

    def __init__(self, message: str, count: int = 0) -> None:
        super().__init__(message)
        self.count = count


def warn(note: Note) -> None:
    """Issues the note from the first caller outside this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__name__", "").startswith(("wordident.", "functools")):
        frame, level = frame.f_back, level + 1
    warnings.warn(note, stacklevel=level)
