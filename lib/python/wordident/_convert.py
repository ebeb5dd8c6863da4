"""Python's values as C's."""

import ctypes
import operator
import os
from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

import numpy as np

from ._c import STRINGS
from .errors import ArgumentError, InputError

FilePath = str | os.PathLike[str]


def encode(text: str) -> bytes:
    """Lone surrogates pass, for the library to refuse as it does any bad UTF-8."""
    if not isinstance(text, str):
        raise TypeError(f"expected a string, not {type(text).__name__}")
    return text.encode(errors="surrogatepass")


def decode(text: bytes) -> str:
    return text.decode(errors="backslashreplace")


def content(data: str | bytes) -> tuple[bytes, int]:
    """What a file would hold, and its size."""
    raw = data if isinstance(data, bytes) else encode(data)
    return raw, len(raw)


def _without_nul(raw: bytes) -> bytes:
    if b"\0" in raw:
        raise InputError(f"{decode(raw[:80])!r} has a NUL character")
    return raw


def string(text: str) -> bytes:
    return _without_nul(encode(text))


def path(name: FilePath) -> bytes:
    return _without_nul(os.fsencode(os.path.expanduser(name)))


def listed(names: FilePath | Iterable[FilePath]) -> list[FilePath]:
    return [names] if isinstance(names, str | os.PathLike) else list(names)


def paths(names: FilePath | Iterable[FilePath]) -> tuple[Any, int]:
    """An array of one or several paths, and its length."""
    files = listed(names)
    if not files:
        raise ArgumentError("the list of files is empty")
    return (ctypes.c_char_p * len(files))(*map(path, files)), len(files)


def strings(texts: Sequence[str], missing: Any = None) -> Any:
    """An array of strings, with NULL where `missing`. They share one buffer, which is quicker."""
    joined = encode("\0".join([*texts, ""]))
    ends = np.flatnonzero(np.frombuffer(joined, np.uint8) == 0)
    if len(ends) != len(texts):
        for text in texts:
            string(text)
    addresses = np.full(len(texts), ctypes.cast(ctypes.c_char_p(joined), ctypes.c_void_p).value)
    addresses[1:] += ends[:-1] + 1
    if missing is not None:
        addresses[missing] = 0
    array: Any = addresses.astype(np.uintp).ctypes.data_as(STRINGS)
    array.buffer = joined
    return array


def reals(values: Any) -> tuple[Any, int]:
    """An array of doubles, and its length."""
    array = np.ascontiguousarray(np.ma.filled(np.ma.asarray(values, np.float64), np.nan))
    if array.ndim != 1:
        raise ArgumentError(f"expected a list of numbers, not an array of shape {array.shape}")
    return array.ctypes.data_as(ctypes.POINTER(ctypes.c_double)), len(array)


def integer(value: SupportsIndex) -> int:
    """Refuses what ctypes would silently wrap round."""
    whole = operator.index(value)
    if not -(2**63) <= whole < 2**63:
        raise ArgumentError(f"{whole} does not fit in 64 bits")
    return whole
