"""Keyword options. Their names, defaults and help all come from the library."""

import difflib
import functools
import inspect
import textwrap
from collections.abc import Callable, Iterable, Mapping
from ctypes import byref
from typing import Any, NamedTuple, ParamSpec, TypeVar

from ._c import TABLE, lib
from ._call import Options, Owner, Repeated, check
from .errors import ArgumentError, InputError

P = ParamSpec("P")
R = TypeVar("R")

_DEFAULT_TYPES: dict[str, Callable[[str], object]] = {
    "flag": lambda text: text not in ("0", "no"),
    "integer": int,
    "real": float,
}


class Option(NamedTuple):
    name: str
    groups: str
    type: str
    default: str | None
    range: str | None
    help: str

    def parameter(self) -> inspect.Parameter:
        convert = _DEFAULT_TYPES.get(self.type, str)
        default = None if self.default is None else convert(self.default)
        return inspect.Parameter(self.name, inspect.Parameter.KEYWORD_ONLY, default=default)

    def documentation(self) -> str:
        default = self.parameter().default
        facts = [self.type, self.range, None if default is None else f"default {default!r}"]
        sentence = f"{self.help[0].upper()}{self.help[1:]}."
        body = textwrap.indent(textwrap.fill(sentence, 84), "    ")
        return f"{self.name} : {', '.join(filter(None, facts))}\n{body}"


def _describe() -> list[Option]:
    table = Owner(TABLE(), lib.wid_table_free)
    check(lib.wid_options_describe, None, byref(table.pointer))

    def cell(column: str, row: int) -> Any:
        text = lib.wid_table_text(table.pointer, column.encode(), row)
        return text.decode() if text else None

    rows = range(lib.wid_table_row_count(table.pointer))
    return [Option(*(cell(column, row) for column in Option._fields)) for row in rows]


PROGRESS = Option(
    "progress",
    "progress",
    "flag or function",
    None,
    None,
    "by default a slow job shows a bar in a terminal or notebook; a function is called with "
    "(stage, done, total), and cancels the job by raising",
)
ALL = [*_describe(), PROGRESS]
GROUPS: dict[str, list[Option]] = {}
for _option in ALL:
    for _group in _option.groups.split():
        GROUPS.setdefault(_group, []).append(_option)


@functools.cache
def _of_groups(groups: str) -> dict[str, Option]:
    return {option.name: option for group in groups.split() for option in GROUPS[group]}


_documentation = functools.cache(Option.documentation)


def _refuse_name(function: str, name: str, known: Iterable[str]) -> TypeError:
    nearest = difflib.get_close_matches(name, known, n=1)
    hint = f"; did you mean `{nearest[0]}`?" if nearest else ""
    return TypeError(f"{function}() has no option `{name}`{hint}")


def _as_items(value: Any) -> Repeated:
    several = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)
    return Repeated(value if several else [value])


def takes(groups: str) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Lets a function's `**options` be exactly those of the groups, and documents them.

    An option that is None keeps its default, and does not reach the function.
    """
    known = _of_groups(groups)

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        signature = inspect.signature(function)
        *own, _ = signature.parameters.values()
        own_names = [parameter.name for parameter in own]

        @functools.wraps(function)
        def checked(*arguments: P.args, **keywords: P.kwargs) -> R:
            for name in [name for name in keywords if name not in own_names]:
                if name not in known:
                    raise _refuse_name(function.__qualname__, name, [*known, *own_names])
                if keywords[name] is None:
                    del keywords[name]
                elif known[name].type == "list":
                    keywords[name] = _as_items(keywords[name])
            return function(*arguments, **keywords)

        parameters = [*own, *(option.parameter() for option in known.values())]
        vars(checked)["__signature__"] = signature.replace(parameters=parameters)
        listing = "\n".join(map(_documentation, known.values()))
        checked.__doc__ = (
            f"{inspect.cleandoc(function.__doc__ or '')}\n\nOptions\n-------\n{listing}"
        )
        return checked

    return decorate


def only(options: Options, groups: str) -> Options:
    known = _of_groups(groups)
    return {name: value for name, value in options.items() if name in known}


def without(options: Options, *names: str) -> Options:
    return {name: value for name, value in options.items() if name not in names}


def for_content(options: Options, data: object) -> Options:
    """A string is already decoded, whatever the encoding of the job's files."""
    return without(options, "encoding", "model_encoding") if isinstance(data, str) else options


def refuse(options: Options, groups: str, reason: str, but: str = "") -> None:
    """An option that cannot apply is an error, since ignoring it would mislead.

    Those that are also in the groups `but` do apply.
    """
    for name in without(only(options, groups), *_of_groups(but)):
        raise ArgumentError(f"the option `{name}` does not apply: {reason}")


def loaded_by(load: Callable[..., R], path: Any, **options: Any) -> R:
    """Loads an argument that was given as a path, and says where any option for it belongs."""
    try:
        return load(path, **options)
    except InputError as error:
        if "option" not in str(error):
            raise
        raise InputError(f"{error} (pass that to {load.__qualname__}())") from None
