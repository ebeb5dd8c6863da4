"""Keyword options. Their names, defaults and help all come from the library's record."""

import difflib
import functools
import inspect
import textwrap
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ParamSpec, TypeVar

from ._c import lib
from ._call import Options, Repeated, c_options, check
from ._record import Option, options_of, tables_of
from .errors import ArgumentError, InputError

P = ParamSpec("P")
R = TypeVar("R")

# A table that is given as a path is loaded whole, and the call that takes it applies `where`.
SHEET_CALL = "wid_sheet_load-where"

PROGRESS = Option(
    "progress",
    "progress",
    "flag or function",
    None,
    None,
    "by default a slow job shows a bar in a terminal or notebook; a function is called with "
    "(stage, done, total), and cancels the job by raising",
    "",
)

_DEFAULT_TYPES: dict[str, Callable[[str], object]] = {"integer": int, "real": float}


class _Conditions(Repeated):
    """The items of `where`, and the one call of the job that they belong to."""

    call: str


def _parameter(option: Option) -> inspect.Parameter:
    convert = _DEFAULT_TYPES.get(option.type, str)
    default = None if option.default is None else convert(option.default)
    return inspect.Parameter(option.name, inspect.Parameter.KEYWORD_ONLY, default=default)


@functools.cache
def _documentation(option: Option) -> str:
    default = _parameter(option).default
    facts = [option.type, option.range, None if default is None else f"default {default!r}"]
    sentence = f"{option.help[0].upper()}{option.help[1:]}."
    body = textwrap.indent(textwrap.fill(sentence, 84), "    ")
    return f"{option.name} : {', '.join(filter(None, facts))}\n{body}"


def _add_section(function: Callable[..., Any], title: str, lines: Iterable[str]) -> None:
    opening = inspect.cleandoc(function.__doc__ or "")
    function.__doc__ = "\n".join([opening, "", title, "-" * len(title), *lines])


def _refuse_name(function: str, name: str, known: Iterable[str]) -> TypeError:
    nearest = difflib.get_close_matches(name, known, n=1)
    hint = f"; did you mean `{nearest[0]}`?" if nearest else ""
    return TypeError(f"{function}() has no option `{name}`{hint}")


def _as_value(option: Option, value: Any) -> Any:
    if option.type != "list" or isinstance(value, Repeated):
        return value
    several = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)
    items = value if several else [value]
    if option.name != "where":
        return Repeated(items)
    conditions = _Conditions(items)
    conditions.call = option.call
    return conditions


def takes(*listed: str, progress: bool = True) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Lets a function's `**options` be exactly those of the library's calls, and documents them.

    An option that is None keeps its default, and does not reach the function.
    """
    calls = " ".join(listed)
    known = options_of(calls) | ({"progress": PROGRESS} if progress else {})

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
                else:
                    keywords[name] = _as_value(known[name], keywords[name])
            check_options(without(keywords, *own_names), calls)
            return function(*arguments, **keywords)

        parameters = [*own, *map(_parameter, known.values())]
        vars(checked).update(__signature__=signature.replace(parameters=parameters))
        vars(checked).update(_known=known, _calls=calls)  # for the generated files
        # The annotation of **options is for type checkers only, and cannot be evaluated.
        checked.__annotations__ = without(function.__annotations__, "options")
        _add_section(checked, "Options", map(_documentation, known.values()))
        return checked

    return decorate


def gives(call: str) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Documents the tables among which a function chooses, which are those of the call."""

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        _add_section(function, "Tables", [f"{name} : {text}" for name, text in tables_of(call)])
        return function

    return decorate


def check_options(options: Options, calls: str, reason: str = "") -> None:
    """Has the library refuse an option that the calls would ignore, since that would mislead."""
    owner = c_options(options)
    try:
        check(lib.wid_options_check, owner.pointer, calls.encode())
    except ArgumentError as error:
        raise ArgumentError(f"{error}: {reason}" if reason else str(error)) from None


def only(options: Options, calls: str) -> dict[str, Any]:
    """The options for some of a job's calls, with `where` only if it belongs to one of them."""
    known = options_of(calls)
    return {
        name: value
        for name, value in options.items()
        if name == "progress" or (name in known and _belongs(value, known[name].call))
    }


def _belongs(value: object, call: str) -> bool:
    return not isinstance(value, _Conditions) or value.call == call


def without(options: Options, *names: str) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name not in names}


def for_content(options: Options, data: object) -> Options:
    """A string is already decoded, whatever the encoding of the job's files."""
    return without(options, "encoding", "model_encoding") if isinstance(data, str) else options


def as_other_input(convert: Callable[[Any, Options], R], source: Any, options: Options) -> R:
    """Converts any input but the main one, which alone takes `encoding` and `header_line`."""
    try:
        return convert(source, without(options, "encoding", "header_line"))
    except InputError as error:
        if "`encoding`" not in str(error):
            raise
        raise InputError(f"{error} (for this file, in Table.load() or Text.load())") from None


def loaded_by(load: Callable[..., R], path: Any, **options: Any) -> R:
    """Loads an argument that was given as a path, and says where any option for it belongs."""
    try:
        return load(path, **options)
    except InputError as error:
        raise InputError(f"{error} (options for this file go to {load.__qualname__}())") from None
