"""What an acuity model predicts for words that are flashed one at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._c import lib
from ._call import Options
from ._options import SHEET_CALL, gives, takes
from .acuity import AcuityLike, as_acuity
from .lexicon import LexiconLike, WordsLike, as_lexicon, as_words
from .table import Table, Tables

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _keywords as keywords


class Samples(Tables):
    """The trials of the sampling Bayesian Reader."""

    _kind = "sampling"
    _made_by = "sample()"

    @gives("wid_sampling_table")
    def table(self, name: str = "words") -> Table:
        """Makes one of these tables."""
        return self._table(name)

    def __repr__(self) -> str:
        return f"<Samples>\n{self.table()!r}"


class Power(Tables):
    """Simulated experiments, and how often they find an asymmetry."""

    _kind = "power"
    _made_by = "power()"

    @gives("wid_power_table")
    def table(self, name: str = "summary") -> Table:
        """Makes one of these tables."""
        return self._table(name)

    def __repr__(self) -> str:
        return f"<Power>\n{self.table()!r}"


def _inputs(model: Any, lexicon: Any, words: Any, options: Options) -> tuple[Any, ...]:
    return as_acuity(model), as_lexicon(lexicon), as_words(words, options)


@takes("wid_acuity_predict", SHEET_CALL)
@gives("wid_acuity_predict")
def predict(
    model: AcuityLike,
    lexicon: LexiconLike,
    words: WordsLike = None,
    *,
    table: str = "words",
    **options: Unpack[keywords.Predict],
) -> Table:
    """Predicts the naming of some words, or of the whole lexicon."""
    inputs = _inputs(model, lexicon, words, options)
    return Table._make(lib.wid_acuity_predict, *inputs, table, options)


@takes("wid_sampling_run", SHEET_CALL)
def sample(
    model: AcuityLike,
    lexicon: LexiconLike,
    words: WordsLike = None,
    **options: Unpack[keywords.Sample],
) -> Samples:
    """Runs the sampling Bayesian Reader on some words, or on the whole lexicon.

    It looks for a fixed exposure or, with `threshold`, until it is that sure.
    """
    return Samples._make(lib.wid_sampling_run, *_inputs(model, lexicon, words, options), options)


@takes("wid_simulate_trials", SHEET_CALL)
def simulate_trials(
    model: AcuityLike,
    lexicon: LexiconLike,
    design: WordsLike,
    **options: Unpack[keywords.SimulateTrials],
) -> Table:
    """Simulates one viewing-position experiment, as a table that `fit` takes.

    A design with a column `fixation` lists the trials. With words alone, each participant sees each
    once, and the fixations rotate.
    """
    return Table._make(lib.wid_simulate_trials, *_inputs(model, lexicon, design, options), options)


@takes("wid_power_run", SHEET_CALL)
def power(
    model: AcuityLike, lexicon: LexiconLike, design: WordsLike, **options: Unpack[keywords.Power]
) -> Power:
    """Simulates many experiments, as `simulate_trials` does, and tests each for asymmetry."""
    return Power._make(lib.wid_power_run, *_inputs(model, lexicon, design, options), options)
