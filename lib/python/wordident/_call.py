"""Handles, and calls into the library."""

import os
from collections.abc import Iterable, Mapping
from ctypes import byref
from typing import Any, ClassVar, NoReturn, TypeVar

import numpy as np

from . import _convert
from ._c import ERROR, OPTIONS, lib
from ._progress import Watch, reporter
from .errors import BY_STATUS, Error

H = TypeVar("H", bound="Handle")
Options = Mapping[str, Any]


def check(function: Any, *arguments: Any) -> None:
    """Makes a quick call whose arguments are ready for C, and raises if it fails."""
    error = ERROR()
    if status := function(*arguments, byref(error)):
        message = _convert.decode(lib.wid_error_message(error) or b"out of memory")
        lib.wid_error_free(error)
        raise BY_STATUS.get(status, Error)(message)


class Owner:
    """Frees a pointer once no object or array needs it."""

    __slots__ = ("pointer", "_free")

    def __init__(self, pointer: Any, free: Any) -> None:
        self.pointer, self._free = pointer, free

    def __del__(self) -> None:
        self._free(self.pointer)


def _option_texts(name: str, value: Any) -> list[str]:
    """An option's value as it would be typed. A list option gives a text for each item."""
    items = value if isinstance(value, Repeated) else [value]
    for item in items:
        if not isinstance(item, str | int | float | np.generic | os.PathLike):
            raise TypeError(f"the option `{name}` cannot be a {type(item).__name__}")
    return [str(item) for item in items]


class Repeated(tuple[Any, ...]):
    """The items of a list option."""


def c_options(options: Options) -> Owner:
    """`progress` is left to the caller. `parameters` is a calibration's table."""
    owner = Owner(OPTIONS(), lib.wid_options_free)
    check(lib.wid_options_new, byref(owner.pointer))
    for name, value in options.items():
        for text in [] if name in ("progress", "parameters") else _option_texts(name, value):
            check(lib.wid_options_set, owner.pointer, name.encode(), _convert.string(text))
    if "parameters" in options:
        check(lib.wid_calibration_apply, options["parameters"], owner.pointer)
    return owner


def call(function: Any, *arguments: Any) -> None:
    """Makes a call that may be long, with progress and Ctrl-C.

    A dict stands for the options, and a bytearray for a write callback and its user data.
    """
    ready = [_convert.string(item) if isinstance(item, str) else item for item in arguments]
    if any(isinstance(item, dict | bytearray) for item in ready):
        _call_with_callbacks(function, ready)
    else:
        check(function, *ready)


def _call_with_callbacks(function: Any, arguments: list[Any]) -> None:
    options = next((argument for argument in arguments if isinstance(argument, dict)), {})
    owner = c_options(options)
    with reporter(options.get("progress")) as report, Watch() as watch:
        on_progress = watch.progress_callback(report)
        lib.wid_options_set_progress(owner.pointer, on_progress, None)
        ready: list[Any] = []
        for argument in arguments:
            if isinstance(argument, bytearray):
                ready += [watch.write_callback(argument), None]
            else:
                ready.append(owner.pointer if argument is options else argument)
        check(function, *ready)


def written(function: Any, handle: "Handle", *arguments: Any) -> bytes:
    """What a function of the form (handle, write, user, ...) writes."""
    output = bytearray()
    call(function, handle, output, *arguments)
    return bytes(output)


class Handle:
    """An object of the C library."""

    _kind: ClassVar[str]
    _made_by: ClassVar[str]
    _owner: Owner
    _as_parameter_: Any
    _told: set[str]  # the notes that have been issued for this object or its inputs

    def __init__(self, *arguments: object, **options: object) -> None:
        raise TypeError(f"a {type(self).__name__} comes from {self._made_by}")

    def __reduce__(self) -> Any:
        raise TypeError(f"a {type(self).__name__} cannot be pickled or copied, but its tables can")

    @classmethod
    def _make(cls: type[H], function: Any, *arguments: Any, inputs: Iterable["Handle"] = ()) -> H:
        """Calls a function whose output is a handle of this class."""
        made = cls.__new__(cls)
        made._create(function, *arguments, inputs=inputs)
        return made

    def _create(self, function: Any, *arguments: Any, inputs: Iterable["Handle"] = ()) -> None:
        owner = self._new_owner()
        call(function, *arguments, byref(owner.pointer))
        self._adopt(owner, [*inputs, *(item for item in arguments if isinstance(item, Handle))])
        self._announce()

    @classmethod
    def _new_owner(cls) -> Owner:
        free = getattr(lib, f"wid_{cls._kind}_free")
        return Owner(free.argtypes[0](), free)

    @classmethod
    def _of(cls: type[H], owner: Owner, inputs: Iterable["Handle"]) -> H:
        made = cls.__new__(cls)
        made._adopt(owner, inputs)
        return made

    def _adopt(self, owner: Owner, inputs: Iterable["Handle"] = ()) -> None:
        if hasattr(self, "_owner"):
            raise TypeError(f"this {type(self).__name__} is already made")
        self._owner, self._as_parameter_ = owner, owner.pointer
        self._told = set().union(*(source._told for source in inputs))

    def _announce(self) -> None:
        """Issues a new object's notes."""


def refuse_type(value: object, name: str, expected: str) -> NoReturn:
    raise TypeError(f"`{name}` must be {expected}, not {type(value).__name__}")


def require(value: object, kind: type[H], name: str) -> H:
    if not isinstance(value, kind):
        refuse_type(value, name, f"a wordident.{kind.__name__}")
    return value
