"""Scanpaths, simulated or real, and their measures."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from . import _convert
from ._c import lib
from ._call import written
from ._options import gives, takes
from .table import Table, Tables, counted
from .text import Text

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _keywords as keywords


class Scanpaths(Tables):
    """The fixations of some readers, simulated or real, on the passages of `text`."""

    _kind = "scanpaths"
    _made_by = "simulate() or measure()"
    text: Text

    @takes("wid_scanpaths_table")
    @gives("wid_scanpaths_table")
    def table(self, name: str = "summary", **options: Unpack[keywords.ScanpathsTable]) -> Table:
        """Makes one of these tables. `by` splits those from `skipping` to `breakdown`."""
        return self._table(name, options)

    @cached_property
    def summary(self) -> Table:
        """One row of measures, with 95% intervals."""
        return self.table("summary")

    @cached_property
    def fixations(self) -> Table:
        """A row for each fixation."""
        return self.table("fixations")

    @cached_property
    def words(self) -> Table:
        """A row for each word of each reading."""
        return self.table("words")

    @takes("wid_scanpaths_follow")
    @gives("wid_scanpaths_follow")
    def follow(self, table: str = "words", **options: Unpack[keywords.ScanpathsFollow]) -> Table:
        """Makes a table with what Mr. Chips would have known and aimed at.

        The scanpaths must have been made with a model.
        """
        return Table._make(lib.wid_scanpaths_follow, self, table, options)

    @takes("wid_scanpaths_draw")
    def picture(self, **options: Unpack[keywords.ScanpathsPicture]) -> str:
        """Each passage as plain text, with its numbered fixations under the words."""
        return _convert.decode(written(lib.wid_scanpaths_draw, self, options))

    def __repr__(self) -> str:
        row = self.summary.rows()[0]
        readers, fixations = (
            counted(row["readers"], "reader"),
            counted(row["fixations"], "fixation"),
        )
        return f"<Scanpaths: {readers}, {counted(len(self.text), 'passage')}, {fixations}>"
