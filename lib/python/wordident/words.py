"""What an acuity model predicts for words that are flashed one at a time."""

from __future__ import annotations

from typing import Any

from ._c import lib
from ._call import Options
from ._options import takes
from .acuity import AcuityLike, as_acuity
from .lexicon import LexiconLike, WordsLike, as_lexicon, as_words
from .table import Table, Tables

DESIGN_GROUPS = "design trials unknown seed threads file sheet progress"


class Samples(Tables):
    """The trials of the sampling Bayesian Reader."""

    _kind = "sampling"
    _made_by = "sample()"

    def table(self, name: str = "words") -> Table:
        """The table `words` (by word and fixation), `fixations` (over words) or `trials`."""
        return self._table(name)

    def __repr__(self) -> str:
        return f"<Samples>\n{self.table()!r}"


class Power(Tables):
    """Simulated experiments, and how often they find an asymmetry."""

    _kind = "power"
    _made_by = "power()"

    def table(self, name: str = "summary") -> Table:
        """The table `summary` (rejections), `parameters` (recovery) or `experiments`."""
        return self._table(name)

    def __repr__(self) -> str:
        return f"<Power>\n{self.table()!r}"


def _inputs(model: Any, lexicon: Any, words: Any, options: Options) -> tuple[Any, ...]:
    return as_acuity(model), as_lexicon(lexicon), as_words(words, options)


@takes("prediction look shown threads file sheet progress")
def predict(
    model: AcuityLike,
    lexicon: LexiconLike,
    words: WordsLike = None,
    *,
    table: str = "words",
    **options: Any,
) -> Table:
    """Predicts the naming of some words, or of the whole lexicon.

    The table is `words` (accuracy at each fixation), `fixations` (its mean by length), `best`
    (each word's optimal viewing position) or `responses` (their distribution).
    """
    inputs = _inputs(model, lexicon, words, options)
    return Table._make(lib.wid_acuity_predict, *inputs, table, options)


@takes("sampling shown seed threads file sheet progress")
def sample(
    model: AcuityLike, lexicon: LexiconLike, words: WordsLike = None, **options: Any
) -> Samples:
    """Runs the sampling Bayesian Reader on some words, or on the whole lexicon.

    It looks for a fixed exposure or, with `threshold`, until it is that sure.
    """
    return Samples._make(lib.wid_sampling_run, *_inputs(model, lexicon, words, options), options)


@takes(DESIGN_GROUPS)
def simulate_trials(
    model: AcuityLike, lexicon: LexiconLike, design: WordsLike, **options: Any
) -> Table:
    """Simulates one viewing-position experiment, as a table that `fit` takes.

    A design with a column `fixation` lists the trials. With words alone, each participant sees each
    once, and the fixations rotate.
    """
    return Table._make(lib.wid_simulate_trials, *_inputs(model, lexicon, design, options), options)


@takes(f"power fitted_terms level {DESIGN_GROUPS}")
def power(model: AcuityLike, lexicon: LexiconLike, design: WordsLike, **options: Any) -> Power:
    """Simulates many experiments, as `simulate_trials` does, and tests each for asymmetry."""
    return Power._make(lib.wid_power_run, *_inputs(model, lexicon, design, options), options)
