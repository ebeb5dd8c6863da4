"""Readers as step machines, for an experiment or a loop of your own to drive."""

from __future__ import annotations

import threading
from ctypes import byref, c_double, c_int64
from typing import TYPE_CHECKING, Any, NoReturn, SupportsIndex

from ._c import NOISE_FN, lib
from ._call import Options, c_options, check, require
from ._convert import integer
from ._options import gives, takes
from ._progress import cancel_callback
from .acuity import AcuityLike, as_acuity
from .calibration import ParametersLike, with_parameters
from .ngram import ModelLike, NgramModel, as_model
from .table import Table, Tables
from .text import Passage, word_rules

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _keywords as keywords


class _Reader(Tables):
    """The library's readers belong to one thread at a time, so every call takes a lock."""

    model: NgramModel
    passage: Passage | None = None

    def _start(self, model: ModelLike, options: Options, *arguments: Any) -> None:
        """No progress callback goes in, since it would not live as long as the reader."""
        language, owner, settings = as_model(model), self._new_owner(), c_options(options)
        new = getattr(lib, f"wid_{self._kind}_new")
        check(new, language, *arguments, settings.pointer, byref(owner.pointer))
        self._adopt(owner, [language])
        self.model, self._lock = language, threading.RLock()
        self._raised: list[BaseException] = []  # by signals' handlers, during a call
        self._rules = word_rules(language.lexicon)
        self._is_finished = getattr(lib, f"wid_{self._kind}_finished")

    def _step(self, function: Any, *arguments: Any) -> None:
        with self._lock:
            try:
                check(function, self._as_parameter_, *arguments)
            finally:
                if self._raised:
                    self._raise_from_handler()

    def _raise_from_handler(self) -> NoReturn:
        del self._raised[1:]
        raise self._raised.pop() from None

    def _as_passage(self, passage: Passage | str) -> Passage:
        if isinstance(passage, str):
            return Passage(passage, **self._rules)
        return require(passage, Passage, "passage")

    def begin(self, passage: Passage | str) -> None:
        """Starts on a passage, of which nothing has been seen."""
        passage = self._as_passage(passage)
        with self._lock:
            self._step(getattr(lib, f"wid_{self._kind}_begin"), passage)
            self.passage = passage

    @property
    def finished(self) -> bool:
        """Whether the reader is done with the passage."""
        with self._lock:
            return bool(self._is_finished(self._as_parameter_) == 1)

    def _table(self, name: str, *options: Options) -> Table:
        with self._lock:
            try:
                return super()._table(name, *options)
            finally:
                if self._raised:
                    self._raise_from_handler()

    def __repr__(self) -> str:
        state = "finished" if self.finished else "reading"
        doing = "no passage yet" if self.passage is None else f"{state} {self.passage!r}"
        return f"<{type(self).__name__}: {doing}>"


class ChipsReader(_Reader):
    """Mr. Chips: begin a passage, then fixate and plan in turn. Positions are as read.

    He draws no random numbers. Threads that share a reader take turns, call by call.
    """

    _kind = "chips"

    @takes("wid_chips_new", progress=False)
    def __init__(self, model: ModelLike, **options: Unpack[keywords.ChipsReader]) -> None:
        """Makes a reader, whose caches last from passage to passage."""
        self._start(model, options)
        self._on_long_step = cancel_callback(self._raised)
        lib.wid_chips_set_cancel(self._as_parameter_, self._on_long_step, None)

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

    @gives("wid_chips_table")
    def table(self, name: str = "candidates") -> Table:
        """Makes one of these tables."""
        return self._table(name)


class TimedReader(_Reader):
    """The reader with durations: begin a passage, then fixate until it is finished.

    Positions are as shown, and times in ms. Its durations and targets are drawn by `seed`, and a
    target includes motor error. Threads that share a reader take turns, call by call.
    """

    _kind = "timed"
    position: int | None = None
    """Where it last fixated or looked in this passage."""

    @takes("wid_timed_new", progress=False)
    def __init__(
        self,
        model: ModelLike,
        *,
        acuity: AcuityLike = None,
        parameters: ParametersLike = None,
        **options: Unpack[keywords.TimedReader],
    ) -> None:
        """Makes a reader from a model of any order. `parameters` are from `calibrate`."""
        eye = None if acuity is None else as_acuity(acuity)
        self._start(model, with_parameters(options, parameters), eye, NOISE_FN(), None)

    def begin(self, passage: Passage | str) -> None:
        """Starts on a passage, of which nothing has been seen."""
        with self._lock:
            super().begin(passage)
            self.position = None

    def _step_to(self, function: Any, position: SupportsIndex, *arguments: Any) -> None:
        with self._lock:
            self._step(function, integer(position), *arguments)
            self.position = integer(position)

    def preview(self, word_index: SupportsIndex, preview: Passage | str) -> None:
        """Shows other words, of the same lengths, from that word on until the eye gets there."""
        self._step(lib.wid_timed_preview, integer(word_index), self._as_passage(preview))

    def fixate(self, position: SupportsIndex) -> tuple[float, int]:
        """Fixates for as long as it chooses. Gives that duration, and the next target."""
        duration, target = c_double(), c_int64()
        self._step_to(lib.wid_timed_fixate, position, byref(duration), byref(target))
        return duration.value, target.value

    def look(self, position: SupportsIndex, duration: float) -> None:
        """Looks for as long as the caller chooses, and decides nothing."""
        self._step_to(lib.wid_timed_look, position, float(duration))

    @gives("wid_timed_table")
    def table(self, name: str = "identified") -> Table:
        """Makes one of these tables, about what it knows and where it may go next."""
        return self._table(name)
