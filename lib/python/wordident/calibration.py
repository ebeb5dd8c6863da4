"""The timed reader against people's fixations: scoring and calibrating."""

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
    """`parameters` has the estimates, and `fit` the mean bits of the fitted and held-out items."""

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


@gives("wid_likelihood")
@takes("wid_likelihood")
def likelihood(
    people: Scanpaths,
    table: str = "summary",
    *,
    acuity: AcuityLike = None,
    parameters: ParametersLike = None,
    **options: Unpack[keywords.Likelihood],
) -> Table:
    """Scores people's fixations in bits, by the timed reader and by a baseline of the layout alone.

    `people` is from `measure`, with durations and a model. With a calibration's `parameters`, each
    subject is scored by their own values.
    """
    inputs = require(people, Scanpaths, "people"), None if acuity is None else as_acuity(acuity)
    return Table._make(lib.wid_likelihood, *inputs, table, with_parameters(options, parameters))


@takes("wid_calibrate")
def calibrate(
    people: Scanpaths,
    *,
    acuity: AcuityLike = None,
    parameters: ParametersLike = None,
    **options: Unpack[keywords.Calibrate],
) -> Calibration:
    """Fits the timed reader to people's fixations by maximum likelihood.

    `people` is from `measure`, with durations and a model. Parameters that are given stay as they
    are. So with an earlier calibration's `parameters`, only the readers' own values are fitted.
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
