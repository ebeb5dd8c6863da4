"""Planning a reading experiment: its expected effects, and the power to find them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._c import lib
from ._options import SHEET_CALL, gives, takes
from .acuity import AcuityLike, as_acuity
from .calibration import ParametersLike, with_parameters
from .ngram import ModelLike, as_model
from .table import Table, TableLike, as_table
from .text import TextLike, as_text

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _keywords as keywords


@gives("wid_reading_power")
@takes("wid_reading_power wid_text_from_stimuli-words", SHEET_CALL)
def reading_power(
    model: ModelLike,
    stimuli: TextLike,
    table: str = "power",
    *,
    acuity: AcuityLike = None,
    parameters: ParametersLike = None,
    **options: Unpack[keywords.ReadingPower],
) -> Table:
    """Simulates a reading experiment many times, and tests each contrast of its targets.

    Timed readers read the stimuli in the lists of a Latin square. Subjects and words vary as
    people's do, and the test generalises over both. `parameters` may be a pilot's calibration.
    """
    inputs = as_model(model), None if acuity is None else as_acuity(acuity)
    settings = with_parameters(options, parameters)
    return Table._make(lib.wid_reading_power, *inputs, as_text(stimuli, options), table, settings)


@takes("wid_summarise_power", SHEET_CALL)
def summarise_power(experiments: TableLike, **options: Unpack[keywords.SummarisePower]) -> Table:
    """Gives the table `power` from `reading_power`'s table `experiments`, or from several joined.

    So experiments can be shared out by `sweep`, and each `effect` needs no new simulation.
    """
    return Table._make(lib.wid_summarise_power, as_table(experiments, options), options)
