"""Callbacks from C: progress, signals, and output that is collected in memory."""

import contextlib
import ctypes
import errno
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator
from types import FrameType
from typing import Any

from ._c import CANCEL_FN, PROGRESS_FN, WRITE_FN

Report = Callable[[str, int, int], object]
Progress = bool | Report | None

QUIET_SECONDS = 0.5
REDRAW_SECONDS = 0.1
BAR_WIDTH = 30
SIGNALS = sorted(signal.valid_signals())


def _someone_is_watching() -> bool:
    in_notebook = type(sys.stderr).__module__.startswith("ipykernel")
    return in_notebook or (sys.stderr is not None and sys.stderr.isatty())


class Bar:
    """One line on standard error, which appears once a job is slow and is wiped at its end."""

    def __init__(self, always: bool) -> None:
        self._always = always
        self._due = time.monotonic() + (0 if always else QUIET_SECONDS)
        self._width = 0

    def __call__(self, stage: str, done: int, total: int) -> None:
        now = time.monotonic()
        if now < self._due:
            return
        self._due = now + REDRAW_SECONDS
        if self._always or _someone_is_watching():
            share = min(done / total, 1) if total > 0 else 0
            line = f"{stage} [{'#' * int(share * BAR_WIDTH):.<{BAR_WIDTH}}] {share:4.0%}"
            self._width = max(self._width, len(line))
            print(f"\r{line:{self._width}}", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)


@contextlib.contextmanager
def reporter(progress: Progress) -> Iterator[Report]:
    """What the option `progress` asks for."""
    if callable(progress):
        yield progress
    elif progress is None or progress:
        with contextlib.closing(Bar(always=progress is not None)) as bar:
            yield bar
    else:
        yield lambda stage, done, total: None


class Watch:
    """Stands by during one call, and raises afterwards whatever its callbacks raised.

    ctypes drops an exception that leaves a callback, and Python can run a signal's handler before
    the callback's `try` begins. So for the length of the call, every handler is guarded too.
    """

    def __init__(self) -> None:
        self._raised: BaseException | None = None
        self._handlers: dict[int, Callable[[int, FrameType | None], object]] = {}
        self._is_guarding = False

    def __enter__(self) -> "Watch":
        if threading.current_thread() is threading.main_thread():
            for number in SIGNALS:
                if callable(handler := signal.getsignal(number)):
                    self._handlers[number] = handler
                    signal.signal(number, self._on_signal)
        self._is_guarding = True
        return self

    def __exit__(self, *exception: object) -> None:
        self._is_guarding = False
        for number, handler in self._handlers.items():
            if signal.getsignal(number) == self._on_signal:  # unless a callback has set another
                signal.signal(number, handler)
        if self._raised:
            try:
                raise self._raised from None
            finally:
                self._raised = None  # or the traceback would keep the job's memory in a cycle

    def _guard(self, function: Callable[..., object], *arguments: object) -> bool:
        """True if the job must stop."""
        try:
            function(*arguments)
        except BaseException as error:
            self._raised = self._raised or error
        return self._raised is not None

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        if self._is_guarding:
            self._guard(self._handlers[number], number, frame)
        else:
            self._handlers[number](number, frame)

    def progress_callback(self, report: Report) -> Any:
        def on_progress(user: None, stage: bytes, done: int, total: int) -> bool:
            return self._raised is not None or self._guard(report, stage.decode(), done, total)

        return PROGRESS_FN(on_progress)

    def write_callback(self, output: bytearray) -> Any:
        def on_write(user: None, piece: Any, size: int) -> int:
            stop = self._guard(lambda: output.extend(ctypes.string_at(piece, size)))
            return errno.ECANCELED if stop else 0

        return WRITE_FN(on_write)


def _catch_signals(raised: list[BaseException]) -> Generator[int, None, None]:
    while True:
        try:
            while True:
                yield len(raised)
        except GeneratorExit:
            return
        except BaseException as error:
            raised.append(error)


def cancel_callback(raised: list[BaseException]) -> Any:
    """Lets signals' handlers run during a step, which is cancelled if one adds to `raised`.

    A `Watch` would cost more than most steps. A generator needs none, since it resumes inside its
    `try`.
    """
    catcher = _catch_signals(raised)
    next(catcher)
    return CANCEL_FN(catcher.send)
