"""Calibrating the timed reader to people's fixations."""

from __future__ import annotations

from ctypes import byref
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ._c import lib
from ._call import Options, call, require
from ._options import gives, takes
from ._record import tables_of
from .acuity import AcuityLike, as_acuity
from .errors import ArgumentError
from .scanpaths import Scanpaths
from .table import Table, as_table

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _keywords as keywords

ParametersLike = Any
"""A Calibration, its table of parameters, or the file that the table was saved to."""


@dataclass(frozen=True, repr=False)
class Calibration:
    """`parameters` has each option's value, and `fit` each measure for people and the model."""

    parameters: Table
    fit: Table

    @gives("wid_calibrate")
    def table(self, name: str = "parameters") -> Table:
        """Makes one of these tables."""
        tables: dict[str, Table] = {
            name: getattr(self, name) for name, _ in tables_of("wid_calibrate")
        }
        if name not in tables:
            raise ArgumentError(f'there is no table "{name}"; the tables are: {" ".join(tables)}')
        return tables[name]

    def __repr__(self) -> str:
        return f"<Calibration>\n{self.parameters!r}"


def with_parameters(options: Options, parameters: ParametersLike) -> Options:
    if isinstance(parameters, Calibration):
        parameters = parameters.parameters
    return options if parameters is None else {**options, "parameters": as_table(parameters, {})}


@takes("wid_calibrate")
def calibrate(
    people: Scanpaths,
    *,
    acuity: AcuityLike = None,
    parameters: ParametersLike = None,
    **options: Unpack[keywords.Calibrate],
) -> Calibration:
    """Finds the options under which the timed reader's measures come nearest to people's.

    `people` is from `measure`, with durations and a model. Options that are given stay as they are,
    as do an earlier calibration's `parameters`, which can so be tested on other people.
    """
    inputs = require(people, Scanpaths, "people"), None if acuity is None else as_acuity(acuity)
    owners = Table._new_owner(), Table._new_owner()
    outputs = [byref(owner.pointer) for owner in owners]
    call(lib.wid_calibrate, *inputs, with_parameters(options, parameters), *outputs)
    found = Table._of(owners[0], [people])
    found._announce()
    fit = Table._of(owners[1], [found])
    fit._announce()
    return Calibration(found, fit)
