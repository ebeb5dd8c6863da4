"""Writes wordident/_keywords.py, the types of each function's options, for `./run generate`."""

import inspect
import subprocess
import sys
from pathlib import Path

import wordident as wi
from wordident import _options, _record

PATH = Path(__file__).resolve().parents[2] / "lib/python/wordident/_keywords.py"

OPENING = '''\
"""Each function's options, for type checkers. Made by `./run generate`. Do not edit."""

from collections.abc import Iterable
from typing import Any, Literal, SupportsIndex, TypedDict

import numpy as np

from ._progress import Progress

_Flag = bool | np.bool_ | None
_Integer = SupportsIndex | None
_Real = float | np.floating[Any] | np.integer[Any] | None
_Text = str | None
_List = str | Iterable[str] | None
'''


def public_callables():
    for member in (getattr(wi, name) for name in wi.__all__):
        if inspect.isfunction(member):
            yield member
        elif inspect.isclass(member) and not issubclass(member, Exception):
            names = [name for name in dir(member) if name == "__init__" or name[0] != "_"]
            yield from filter(callable, (getattr(member, name) for name in names))


def functions_with_options():
    return [function for function in public_callables() if hasattr(function, "_known")]


def capitalised(name):
    return "".join(word[:1].upper() + word[1:] for word in name.replace(".", "_").split("_"))


def class_name(function):
    return capitalised(function.__qualname__.removesuffix(".__init__"))


def annotation(option):
    """A choice may be any string, so that a variable passes. Editors offer the literals."""
    if option is _options.PROGRESS:
        return "Progress"
    if option.type == "choice":
        listed = ", ".join(f'"{choice}"' for choice in option.range.split())
        return f"Literal[{listed}] | _Text"
    return f"_{option.type.capitalize()}"


def definition(name, bases, options):
    fields = [f"    {option.name}: {annotation(option)}" for option in options] or ["    pass"]
    return "\n".join([f"class {name}({', '.join(bases) or 'TypedDict'}, total=False):", *fields])


def base_classes():
    """Options that are in the same groups go together, except for `where`."""
    bases = {}
    for option in [*_record.options_of(None).values(), _options.PROGRESS]:
        groups = "where" if option.name == "where" else option.groups.replace(" ", "_")
        bases.setdefault(f"_{capitalised(groups)}Options", []).append(option)
    return bases


def content():
    bases = base_classes()
    classes = [definition(name, [], options) for name, options in bases.items()]
    for function in functions_with_options():
        own = [name for name, options in bases.items() if options[0].name in function._known]
        classes.append(definition(class_name(function), own, []))
    command = [sys.executable, "-m", "ruff", "format", "--stdin-filename", PATH]
    text = "\n".join([OPENING, *classes])
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


if __name__ == "__main__":
    PATH.write_text(content())
