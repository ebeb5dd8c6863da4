"""Scanpaths, simulated or real, and their measures."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from . import _convert
from ._c import lib
from ._call import written
from ._options import takes
from .table import Table, Tables, counted
from .text import Text


class Scanpaths(Tables):
    """The fixations of some readers, simulated or real, on the passages of `text`."""

    _kind = "scanpaths"
    _made_by = "simulate() or measure()"
    text: Text

    @takes("tables progress")
    def table(self, name: str = "summary", **options: Any) -> Table:
        """Makes one of these tables.

        - `summary`: one row of measures, with 95% intervals;
        - `fixations` and `words`: a row for each, in every reading;
        - `skipping`, `landing`, `launch`, `refixation` and `saccades`: the usual breakdowns, with
          95% intervals, split further by the option `by`;
        - `breakdown`: every measure of words, split by `by` alone;
        - `targets`, `conditions` and `contrasts`, for stimuli.
        """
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

    @takes("following chips motor tables threads progress")
    def follow(self, table: str = "words", **options: Any) -> Table:
        """The table `words` or `fixations`, with what Mr. Chips would have known and aimed at.

        The scanpaths must have been made with a model.
        """
        return Table._make(lib.wid_scanpaths_follow, self, table, options)

    @takes("picture progress")
    def picture(self, **options: Any) -> str:
        """Each passage as plain text, with its numbered fixations under the words."""
        return _convert.decode(written(lib.wid_scanpaths_draw, self, options))

    def __repr__(self) -> str:
        row = self.summary.rows()[0]
        readers, fixations = (
            counted(row["readers"], "reader"),
            counted(row["fixations"], "fixation"),
        )
        return f"<Scanpaths: {readers}, {counted(len(self.text), 'passage')}, {fixations}>"
