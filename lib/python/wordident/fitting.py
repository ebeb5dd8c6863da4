"""Trials of a viewing-position experiment, and the acuity models that are fitted to them."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from ._c import LEXICON, TABLE, lib
from ._call import Options
from ._options import SHEET_CALL, check_options, gives, only, takes
from ._wordfreq import is_language
from .acuity import AcuityLike, AcuityModel, as_acuity
from .errors import ArgumentError
from .lexicon import Lexicon, LexiconLike, as_lexicon
from .table import Table, TableLike, Tables, as_other_table, as_table, counted
from .text import is_file_name

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _keywords as keywords

TRIALS_CALLS = f"wid_trials_new {SHEET_CALL}"


class Trials(Tables):
    """Trials in which a word was flashed and then named, with the lexicon that the readers knew."""

    _kind = "trials"

    @takes(TRIALS_CALLS)
    def __init__(
        self,
        trials: TableLike,
        lexicon: LexiconLike,
        *,
        items: TableLike = None,
        **options: Unpack[keywords.Trials],
    ) -> None:
        """Takes a table with `word`, `fixation` (counted from 1), `correct` or `response`.

        It may have `subject` and `exposure`. `items` gives the `word` of each `item` code. A list
        of lexicons goes with a list of tables, one by one, or else with `lexicon_for`.
        """
        lexicons = [as_lexicon(item) for item in (lexicon if _are_several(lexicon) else [lexicon])]
        tables = _a_table_each(trials, len(lexicons), options)
        self._create(
            lib.wid_trials_new,
            (TABLE * len(tables))(*(table._as_parameter_ for table in tables)),
            (LEXICON * len(tables))(*(words._as_parameter_ for words in lexicons)),
            len(tables),
            as_other_table(items, options),
            options,
            inputs=[*tables, *lexicons],
        )

    @gives("wid_trials_table")
    def table(self, name: str = "trials") -> Table:
        """Makes one of these tables."""
        return self._table(name)

    def __repr__(self) -> str:
        return f"<Trials: {counted(len(self.table()), 'trial')}>"


def _are_several(lexicons: LexiconLike) -> bool:
    """A list may also be one lexicon's words."""
    listed = isinstance(lexicons, list | tuple) and len(lexicons) > 0
    return listed and all(
        isinstance(item, Lexicon) or is_file_name(item) or is_language(item) for item in lexicons
    )


def _a_table_each(trials: TableLike, count: int, options: Options) -> list[Table]:
    if count == 1 or "lexicon_for" in options:
        return [as_table(trials, options)] * count
    if not isinstance(trials, list | tuple) or len(trials) != count:
        raise ArgumentError(
            f"{count} lexicons need a list of as many tables of trials, or a `lexicon_for` each"
        )
    return [as_table(part, options) for part in trials]


def _as_trials(trials: Any, lexicon: LexiconLike, items: TableLike, options: Options) -> Trials:
    if not isinstance(trials, Trials):
        if lexicon is None:
            raise TypeError("a table of trials needs a `lexicon`")
        return Trials(trials, lexicon, items=items, **only(options, TRIALS_CALLS))
    if lexicon is not None or items is not None:
        raise ArgumentError("the Trials already have their lexicon and items")
    check_options(only(options, TRIALS_CALLS), SHEET_CALL, "the Trials are already made")
    return trials


class Fit(Tables):
    """The four acuity models, fitted to `trials` and tested against each other."""

    _kind = "fit"
    _made_by = "fit()"
    trials: Trials

    @gives("wid_fit_table")
    def table(self, name: str = "models") -> Table:
        """Makes one of these tables."""
        return self._table(name)

    @cached_property
    def models(self) -> Table:
        """Each model's log-likelihood, AIC and BIC."""
        return self.table("models")

    @cached_property
    def parameters(self) -> Table:
        """The estimates, with errors and intervals. What is not determined has only a status."""
        return self.table("parameters")

    @cached_property
    def tests(self) -> Table:
        """The tests between models. The first row is the test of asymmetry to report."""
        return self.table("tests")

    def model(self, name: str | None = None, group: object = None) -> AcuityModel:
        """One fitted model, by default `gaussian-asymmetric`. With `per`, name the group."""
        return AcuityModel._make(
            lib.wid_fit_model, self, name, None if group is None else str(group)
        )

    def __repr__(self) -> str:
        return f"<Fit>\n{self.models!r}"


@takes("wid_fit_run", TRIALS_CALLS)
def fit(
    trials: Trials | TableLike,
    lexicon: LexiconLike = None,
    *,
    items: TableLike = None,
    confusion: TableLike = None,
    **options: Unpack[keywords.Fit],
) -> Fit:
    """Fits a Gaussian and a free acuity curve, each symmetric and asymmetric, and tests them.

    `trials`, `lexicon` and `items` are as for `Trials`. `confusion` is a matrix, as for
    `AcuityModel.with_confusion`.
    """
    data = _as_trials(trials, lexicon, items, options)
    result = Fit._make(lib.wid_fit_run, data, as_other_table(confusion, options), options)
    result.trials = data
    return result


@takes("wid_acuity_compare", TRIALS_CALLS)
@gives("wid_acuity_compare")
def compare(
    model: AcuityLike,
    trials: Trials | TableLike,
    lexicon: LexiconLike = None,
    *,
    items: TableLike = None,
    table: str = "fixations",
    **options: Unpack[keywords.Compare],
) -> Table:
    """Sets a model's accuracy beside that of some trials."""
    data = _as_trials(trials, lexicon, items, options)
    return Table._make(lib.wid_acuity_compare, as_acuity(model), data, table, options)


@takes("wid_confusion_learn", TRIALS_CALLS)
def learn_confusion(
    model: AcuityLike,
    trials: Trials | TableLike,
    lexicon: LexiconLike = None,
    *,
    items: TableLike = None,
    **options: Unpack[keywords.LearnConfusion],
) -> Table:
    """Learns which letters are confused from the words answered, given a model's rates.

    The model is usually `fit(trials, outcome="response").model()`.
    """
    data = _as_trials(trials, lexicon, items, options)
    return Table._make(lib.wid_confusion_learn, as_acuity(model), data, options)
