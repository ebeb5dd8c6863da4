"""Ideal-observer models of word identification and eye movements in reading.

    import wordident as wi

    model = wi.NgramModel.train("novels.txt", order=2)
    paths = wi.simulate(model, "story.txt", alpha=0.9, readers=100)
    paths.words.to_pandas()

Options are keywords, which `help` lists for each function. `wordident.plot` draws figures.
"""

import importlib
from typing import TYPE_CHECKING, Any

from ._c import lib as _lib
from .acuity import AcuityModel
from .calibration import Calibration, calibrate, likelihood
from .errors import (
    ArgumentError,
    Error,
    FileError,
    InputError,
    LimitError,
    Note,
    NotFoundError,
    OutOfMemoryError,
)
from .eyelink import read_asc
from .fitting import Fit, Trials, compare, fit, learn_confusion
from .lexicon import Lexicon
from .ngram import NgramModel
from .planning import reading_power, summarise_power
from .predictability import candidates, surprisals
from .readers import ChipsReader, TimedReader
from .reading import measure, replay, simulate, study
from .scanpaths import Scanpaths
from .sweeps import sweep
from .table import Table
from .text import Passage, Text
from .words import Power, Samples, power, predict, sample, simulate_trials

__version__: str = _lib.wid_version().decode()
unicode_version: str = _lib.wid_unicode_version().decode()

__all__ = [
    "AcuityModel",
    "ArgumentError",
    "Calibration",
    "ChipsReader",
    "Error",
    "FileError",
    "Fit",
    "InputError",
    "Lexicon",
    "LimitError",
    "NgramModel",
    "NotFoundError",
    "Note",
    "OutOfMemoryError",
    "Passage",
    "Power",
    "Samples",
    "Scanpaths",
    "Table",
    "Text",
    "TimedReader",
    "Trials",
    "calibrate",
    "candidates",
    "compare",
    "fit",
    "learn_confusion",
    "likelihood",
    "measure",
    "power",
    "predict",
    "read_asc",
    "reading_power",
    "replay",
    "sample",
    "simulate",
    "simulate_trials",
    "study",
    "surprisals",
    "summarise_power",
    "sweep",
    "unicode_version",
]

if TYPE_CHECKING:
    import wordident.plot as plot

    __all__ += ["plot"]
else:

    def __getattr__(name: str) -> Any:
        """Matplotlib is optional, and slow to import."""
        if name != "plot":
            raise AttributeError(f"module 'wordident' has no attribute {name!r}")
        return importlib.import_module(".plot", __name__)
