"""Acuity models: the rate at which a letter is taken in, by its distance from the eye."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _convert
from ._c import lib
from ._call import call, refuse_type, written
from ._convert import FilePath
from ._options import gives, takes
from .table import Table, TableLike, Tables, as_table, is_path

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _keywords as keywords

AcuityLike = Any
"""An AcuityModel, or the path of a saved one."""


class AcuityModel(Tables):
    """A curve of rates, with bonuses for a word's first and last letter. Threads can share one."""

    _kind = "acuity"

    @takes("wid_acuity_new", progress=False)
    def __init__(self, **options: Unpack[keywords.AcuityModel]) -> None:
        """Makes a model with a Gaussian curve. `Fit.model` gives a fitted one."""
        self._create(lib.wid_acuity_new, options)

    @classmethod
    @takes("wid_acuity_from_rates", progress=False)
    def from_rates(
        cls, rates: Any, **options: Unpack[keywords.AcuityModelFromRates]
    ) -> AcuityModel:
        """Makes a free curve from an odd number of rates, with the middle one at the eye."""
        return cls._make(lib.wid_acuity_from_rates, *_convert.reals(rates), options)

    @classmethod
    def load(cls, path: FilePath) -> AcuityModel:
        """Reads a saved model."""
        return cls._make(lib.wid_acuity_load, _convert.path(path))

    @classmethod
    def parse(cls, content: str | bytes) -> AcuityModel:
        """Reads what a saved model's file would hold."""
        return cls._make(lib.wid_acuity_parse, *_convert.content(content))

    @takes("wid_acuity_with_confusion wid_sheet_load")
    def with_confusion(
        self, confusion: TableLike, **options: Unpack[keywords.AcuityModelWithConfusion]
    ) -> AcuityModel:
        """A copy whose letters are as confusable as a matrix says.

        The table has the shown letters in its first column and a column for each answered letter,
        or else the three columns `shown`, `answered` and `count`.
        """
        matrix = as_table(confusion, options)
        return self._make(lib.wid_acuity_with_confusion, self, matrix, options)

    def save(self, path: FilePath) -> None:
        """Writes a small text file, which loads to the same results."""
        call(lib.wid_acuity_save, self, _convert.path(path))

    @gives("wid_acuity_table")
    def table(self, name: str = "parameters") -> Table:
        """Makes one of these tables."""
        return self._table(name)

    @property
    def parameters(self) -> dict[str, float]:
        """Each parameter's value, by name."""
        return {row["parameter"]: row["estimate"] for row in self.table().rows()}

    def __repr__(self) -> str:
        listed = ", ".join(f"{name}={value:.4g}" for name, value in self.parameters.items())
        return f"<AcuityModel: {listed}>"

    def __reduce__(self) -> Any:
        return AcuityModel.parse, (written(lib.wid_acuity_write, self),)


def as_acuity(source: AcuityLike) -> AcuityModel:
    if isinstance(source, AcuityModel):
        return source
    if not is_path(source):
        refuse_type(source, "an acuity model", "an AcuityModel or the path of a saved one")
    return AcuityModel.load(source)
