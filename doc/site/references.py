"""The site's references as Markdown, from Python's docstrings and the library's record."""

import inspect
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

import wordident as wi
from wordident import _record, plot
from wordident._c import lib

SECTION = re.compile(r"\n\n(Options|Tables)\n-+\n")


def option_links(names: Iterable[str]) -> str:
    return ", ".join(f"[`{name}`](options.md#{name})" for name in names if name != "progress")


def signature(name: str, function: Any) -> str:
    """Without annotations, and with `**options` for all those of the library."""
    options = getattr(function, "_known", {})
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name not in ("self", *options)
    ]
    if options:
        parameters.append(inspect.Parameter("options", inspect.Parameter.VAR_KEYWORD))
    return f"```python\n{name}{inspect.Signature(parameters)}\n```"


def description(member: Any) -> Iterator[str]:
    """A docstring, whose long lists of options and tables become short ones."""
    opening, *rest = SECTION.split(inspect.getdoc(member) or "")
    yield opening
    sections = dict(zip(rest[::2], rest[1::2], strict=True))
    if "Tables" in sections:
        names = re.findall(r"^(\w+) :", sections["Tables"], re.M)
        yield "[Tables](tables.md): " + ", ".join(f"`{name}`" for name in names) + "."
    if links := option_links(getattr(member, "_known", {})):
        yield f"Options: {links}."


def function_entry(heading: str, name: str, function: Any) -> Iterator[str]:
    yield f"{heading} {name}"
    yield signature(name, function)
    yield from description(function)


def class_entry(name: str, kind: type) -> Iterator[str]:
    yield f"### {name}"
    yield inspect.getdoc(kind) or ""
    if issubclass(kind, BaseException):
        return
    if hasattr(kind.__init__, "_known"):
        yield signature(name, kind.__init__)
        yield from description(kind.__init__)
    for own, member in inspect.getmembers(kind):
        if own.startswith("_"):
            continue
        if isinstance(member, property | cached_property):
            yield f"#### {name}.{own}\n\n{inspect.getdoc(member)}"
        elif callable(member):
            yield from function_entry("####", f"{name}.{own}", member)


def python_entries() -> Iterator[str]:
    public = {name: getattr(wi, name) for name in wi.__all__}
    functions = {name: member for name, member in public.items() if inspect.isfunction(member)}
    functions |= {f"plot.{name}": getattr(plot, name) for name in plot.__all__}
    for name, function in functions.items():
        yield from function_entry("###", name, function)
    classes = [(name, member) for name, member in public.items() if inspect.isclass(member)]
    for name, kind in sorted(classes, key=lambda pair: issubclass(pair[1], BaseException)):
        yield from class_entry(name, kind)


def python_reference() -> str:
    return "\n\n".join(python_entries())


def c_reference() -> str:
    calls = [call for (call,) in _record._query(lib.wid_calls_describe, None, ("call",))]
    rows = [
        f"| `{call}` | {links} |"
        for call in calls
        if (links := option_links(_record.options_of(call)))
    ]
    link = '<p><a class="md-button" href="c/index.html">Open the C reference</a></p>\n'
    return "\n".join([link, "| Call | The options that it reads |", "|---|---|", *rows])
