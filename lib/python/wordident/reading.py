"""Reading: simulated readers, and people's fixations."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._c import lib
from ._options import SHEET_CALL, as_other_input, check_options, loaded_by, only, takes
from .acuity import AcuityLike, as_acuity
from .calibration import ParametersLike, with_parameters
from .errors import ArgumentError
from .eyelink import are_recordings, read_asc
from .ngram import ModelLike, as_model
from .scanpaths import Scanpaths
from .table import Table, TableLike, as_boxes, as_table, listed
from .text import TEXT_CALLS, Text, TextLike, as_text

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _keywords as keywords


@takes("wid_simulate_reading", TEXT_CALLS)
def simulate(
    model: ModelLike,
    text: TextLike,
    *,
    acuity: AcuityLike = None,
    parameters: ParametersLike = None,
    **options: Unpack[keywords.Simulate],
) -> Scanpaths:
    """Has every simulated reader read every passage of a text, or every row of stimuli.

    With `reader="timed"`, fixations have durations; `acuity` and a calibration's `parameters` are
    for that reader. The same seed gives the same result on any number of threads.
    """
    is_timed = str(options.get("reader")).lower() == "timed"
    if not is_timed and (acuity is not None or parameters is not None):
        raise ArgumentError('`acuity` and `parameters` go with reader="timed"')
    language, passages = as_model(model), as_text(text, options)
    eye = None if acuity is None else as_acuity(acuity)
    settings = with_parameters(options, parameters)
    paths = Scanpaths._make(lib.wid_simulate_reading, language, eye, passages, settings)
    paths.text = passages
    return paths


@takes("wid_study wid_text_load-passages")
def study(corpus: TextLike, **options: Unpack[keywords.Study]) -> Table:
    """Runs Bicknell & Levy's (2012) study of context on a corpus.

    Models of order 1 and 2 read natural and generated text at six criteria, or at `alpha` alone.
    A row has the `text`, `order` and `alpha`, and the measures with 95% intervals.
    """
    return Table._make(lib.wid_study, as_text(corpus, options), options)


@takes("wid_replay", TEXT_CALLS)
def replay(
    model: ModelLike, text: TextLike, fixations: TableLike, **options: Unpack[keywords.Replay]
) -> Table:
    """Gives Mr. Chips's `focus`, `entropy`, `target` and `expected_entropy` at given fixations.

    `fixations` has a column `position`, which counts the text as read from 0.
    """
    passages = as_other_input(as_text, text, options)
    table = as_table(fixations, options)
    return Table._make(lib.wid_replay, as_model(model), passages, table, options)


@takes("wid_scanpaths_from_fixations", TEXT_CALLS)
def measure(
    text: TextLike,
    fixations: TableLike,
    *,
    model: ModelLike = None,
    boxes: TableLike = None,
    **options: Unpack[keywords.Measure],
) -> Scanpaths:
    """Takes people's fixations on a text: a row for each, with subject, passage, duration, place.

    The place is a position, an interest area, or pixels. Pixels need `letter_width`, or `boxes`: a
    table of each word's or letter's `left`, `right`, `top` and `bottom`, an interest-area report
    or `.ias` files. If `text` is None, the boxes' labels spell it. The fixations may be EyeLink
    `.asc` files. A `model` adds frequency and surprisal, and lets `Scanpaths.follow` give an ideal
    observer's regressors.
    """
    areas = None if boxes is None else as_other_input(as_boxes, boxes, options)
    if text is not None:
        passages = as_other_input(as_text, text, options)
    elif areas is not None:
        check_options(only(options, TEXT_CALLS), SHEET_CALL, "the text comes from the boxes")
        passages = loaded_by(Text.from_boxes, areas, **only(options, "wid_text_from_boxes"))
    else:
        raise ArgumentError("`text` can be None only if there are `boxes`, whose labels spell it")
    fixations = listed(fixations)
    rows = read_asc(fixations) if are_recordings(fixations) else as_table(fixations, options)
    language = None if model is None else as_model(model)
    inputs = rows, areas, passages, language
    paths = Scanpaths._make(lib.wid_scanpaths_from_fixations, *inputs, options)
    paths.text = passages
    return paths
