"""Readers as step machines, for an experiment or a loop of your own to drive."""

from __future__ import annotations

import threading
from ctypes import byref, c_double, c_int64
from typing import Any, SupportsIndex

from ._c import lib
from ._call import c_options, check, require
from ._convert import integer
from ._options import takes
from .ngram import ModelLike, as_model
from .table import Table, Tables
from .text import Passage, word_rules


class ChipsReader(Tables):
    """Mr. Chips: begin a passage, then fixate and plan in turn. Positions are as read.

    He draws no random numbers. Threads that share a reader take turns, call by call.
    """

    _kind = "chips"

    @takes("chips motor")
    def __init__(self, model: ModelLike, **options: Any) -> None:
        """Makes a reader, whose caches last from passage to passage."""
        self.model = as_model(model)
        self.passage: Passage | None = None
        self._lock = threading.RLock()
        owner, settings = self._new_owner(lib.wid_chips_new), c_options(options)
        check(lib.wid_chips_new, self.model, settings.pointer, byref(owner.pointer))
        self._adopt(owner, [self.model])

    def _step(self, function: Any, *arguments: Any) -> None:
        with self._lock:
            check(function, self._as_parameter_, *arguments)

    def begin(self, passage: Passage | str) -> None:
        """Starts on a passage, of which nothing has been seen."""
        if isinstance(passage, str):
            passage = Passage(passage, **word_rules(self.model.lexicon))
        with self._lock:
            self._step(lib.wid_chips_begin, require(passage, Passage, "passage"))
            self.passage = passage

    def prepare(self) -> None:
        """Does the passage's slow work now, so that the steps are quick. It changes no result."""
        self._step(lib.wid_chips_prepare)

    def fixate(self, position: SupportsIndex) -> None:
        """Looks at any position, and identifies every word that he now can."""
        self._step(lib.wid_chips_fixate, integer(position))

    def accept(self) -> None:
        """Identifies the word in focus as its best candidate, however doubtful."""
        self._step(lib.wid_chips_accept)

    def plan(self) -> int:
        """Where he would aim from the last fixation; once finished, that fixation."""
        target = c_int64()
        self._step(lib.wid_chips_plan, byref(target))
        return target.value

    @property
    def finished(self) -> bool:
        """Whether the focus has reached the end of the passage."""
        with self._lock:
            return bool(lib.wid_chips_finished(self._as_parameter_) == 1)

    @property
    def focus(self) -> int:
        """The position at which the word that he is working on would begin."""
        with self._lock:
            return int(lib.wid_chips_focus(self._as_parameter_))

    @property
    def entropy(self) -> float:
        """The entropy of the word in focus, in bits."""
        bits = c_double()
        self._step(lib.wid_chips_entropy, byref(bits))
        return bits.value

    def expected_entropy(self, target: SupportsIndex) -> float:
        """The entropy that the word in focus is expected to keep after aiming at `target`."""
        bits = c_double()
        self._step(lib.wid_chips_expected_entropy, integer(target), byref(bits))
        return bits.value

    def look_ahead(self, word_index: SupportsIndex) -> tuple[float, float]:
        """The entropy of a word that is not yet identified, and the true word's probability."""
        bits, probability = c_double(), c_double()
        self._step(lib.wid_chips_look_ahead, integer(word_index), byref(bits), byref(probability))
        return bits.value, probability.value

    def table(self, name: str = "candidates") -> Table:
        """The table `candidates` (for the focus), `identified` or `landings`."""
        with self._lock:
            return self._table(name)

    def __repr__(self) -> str:
        if self.passage is None:
            return "<ChipsReader: no passage yet>"
        state = "finished" if self.finished else f"focus at {self.focus} of"
        return f"<ChipsReader: {state} {self.passage!r}>"
