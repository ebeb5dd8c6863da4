"""Reading: simulated readers, people's fixations, and the measures of both."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from . import _convert
from ._c import lib
from ._call import written
from ._options import takes, without
from .acuity import AcuityLike, as_acuity
from .ngram import ModelLike, as_model
from .table import Table, TableLike, Tables, as_other_table, as_table, counted
from .text import STIMULI_GROUPS, Text, TextLike, as_text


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

    @takes("chips motor tables threads progress")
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


@takes(f"reading chips motor measures unknown seed threads {STIMULI_GROUPS} progress")
def simulate(
    model: ModelLike, text: TextLike, *, acuity: AcuityLike = None, **options: Any
) -> Scanpaths:
    """Has every simulated reader read every passage of a text, or every row of stimuli.

    `acuity` is for the timed reader. The same seed gives the same result on any number of threads.
    """
    language, passages = as_model(model), as_text(text, options)
    eye = None if acuity is None else as_acuity(acuity)
    paths = Scanpaths._make(lib.wid_simulate_reading, language, eye, passages, options)
    paths.text = passages
    return paths


@takes("length chips motor seed threads file words progress")
def study(corpus: TextLike, **options: Any) -> Table:
    """Runs Bicknell & Levy's (2012) study of context on a corpus.

    Models of order 1 and 2 read natural and generated text at six criteria, or at `alpha` alone.
    A row has the `text`, `order` and `alpha`, and the measures with 95% intervals.
    """
    return Table._make(lib.wid_study, as_text(corpus, options), options)


@takes(f"fixations chips motor unknown threads {STIMULI_GROUPS} progress")
def replay(model: ModelLike, text: TextLike, fixations: TableLike, **options: Any) -> Table:
    """Gives Mr. Chips's `focus`, `entropy`, `target` and `expected_entropy` at given fixations.

    `fixations` has a column `position`, which counts the text as read from 0.
    """
    passages = as_text(text, without(options, "where"))
    table = as_table(fixations, options)
    return Table._make(lib.wid_replay, as_model(model), passages, table, options)


@takes(f"fixations pixels measures unknown {STIMULI_GROUPS} progress")
def measure(
    text: TextLike,
    fixations: TableLike,
    *,
    model: ModelLike = None,
    boxes: TableLike = None,
    **options: Any,
) -> Scanpaths:
    """Takes people's fixations on a text: a row for each, with subject, passage, duration, place.

    The place is a position; or pixels, with `letter_width` or with `boxes`, a table of each word's
    passage, `left`, `right`, `top` and `bottom`. A `model` adds frequency and surprisal, and lets
    `Scanpaths.follow` give an ideal observer's regressors.
    """
    passages = as_text(text, without(options, "where"))
    tables = as_table(fixations, options), as_other_table(boxes, options)
    language = None if model is None else as_model(model)
    paths = Scanpaths._make(lib.wid_scanpaths_from_fixations, *tables, passages, language, options)
    paths.text = passages
    return paths
