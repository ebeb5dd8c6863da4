"""Runs programs and jobs, and measures them."""

import csv
import functools
import math
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
MOST_REPEATS = 5
OPERANDS = "corpus", "text", "stimuli", "areas", "fixations", "trials", "design", "experiments"
WITHOUT_THREADS = "next", "generate", "measure", "acuity", "summarise-power"

Row = tuple[object, ...]
Rows = Iterator[Row]
Part = Callable[..., Rows]  # of a table; it takes the Timer and the Inputs


class Failure(Exception):
    """A job could not be timed. The table says so, and the others go on."""


class Stalled(Failure):
    """A job was stopped at its limit of time."""


@dataclass(frozen=True)
class Cost:
    seconds: float  # of processor time
    elapsed: float
    megabytes: float = 0
    loading: float = 0  # processor seconds, where they are told apart
    rows: int = 0


@dataclass
class Job:
    """A verb of the command, with its files by their role and the library's options."""

    verb: str
    files: dict[str, Path]
    options: dict[str, object] = field(default_factory=dict)
    table: str | None = None

    def with_options(self, **options: object) -> "Job":
        return replace(self, options=self.options | options)

    def all_options(self) -> dict[str, object]:
        return ({} if self.verb in WITHOUT_THREADS else {"threads": 1}) | self.options

    def for_command(self) -> list[object]:
        line = [self.verb, *(["--text-from-boxes"] if "areas" in self.files else [])]
        for role, path in self.files.items():
            option = "--corpus" if role == "training" else f"--{role}"
            line += [path] if role in OPERANDS else [option, path]
        options = self.all_options() | ({"table": self.table} if self.table else {})
        return line + [f"--{name}={value}" for name, value in options.items()]

    def for_program(self) -> list[str]:
        given = self.files | ({"table": self.table} if self.table else {})
        pairs = [[f"{k}={v}" for k, v in part.items()] for part in (given, self.all_options())]
        return [self.verb, *pairs[0], "--", *pairs[1]]


class Timer:
    """What the latest program printed stays in the files `printed` and `said`."""

    def __init__(self, build: Path, folder: Path, r_library: Path | None) -> None:
        self.build, self.patience = build.resolve(), 0
        self.wordident = self.build / "examples/cli/wordident"
        self.printed, self.said, self.peak = (folder / name for name in ("out", "err", "peak"))
        self.environment = os.environ | {
            "PYTHONPATH": str(HERE.parents[1] / "lib/python"),
            "WORDIDENT_LIBRARY": str(self.build / "lib/libwordident.so"),
        }
        if r_library:
            self.environment["R_LIBS"] = str(r_library)

    @functools.cached_property
    def has_r(self) -> bool:
        line = "Rscript", "-e", "library(wordident)"
        return bool(shutil.which("Rscript")) and not (
            subprocess.run(line, env=self.environment, capture_output=True, check=False).returncode
        )

    def run(
        self,
        *line: object,
        source: Path | None = None,
        output: Path | None = None,
        most_seconds: float = math.inf,
    ) -> Cost:
        # A child of ours would start from our own peak of memory; one of GNU time's does not.
        timed = ["/usr/bin/time", "--format=%M", f"--output={self.peak}"]
        if most_seconds < math.inf:  # not always, as a limit coarsens the job's own clock
            timed += ["prlimit", f"--cpu={most_seconds}"]
        timed += map(str, line)
        with (
            open(source or os.devnull, "rb") as stdin,
            open(output or self.printed, "wb") as stdout,
            open(self.said, "wb") as stderr,
        ):
            start = time.perf_counter()
            child = subprocess.Popen(
                timed, stdin=stdin, stdout=stdout, stderr=stderr, env=self.environment
            )
            _, status, usage = os.wait4(child.pid, 0)
            elapsed = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        seconds = usage.ru_utime + usage.ru_stime
        if child.returncode == 128 + signal.SIGKILL and seconds > 0.9 * most_seconds:
            raise Stalled(f"over {most_seconds} s")
        if child.returncode != 0:
            said = self.said.read_text().strip().splitlines()
            raise Failure(f"**failed**: {said[-1] if said else line}")
        return Cost(seconds, elapsed, int(self.peak.read_text()) / 1024)

    def best(self, measure: Callable[..., Cost], *arguments: Any, **keywords: Any) -> Cost:
        """The least of each figure over the repeats that can start within our patience."""
        deadline = time.perf_counter() + self.patience
        costs = [measure(*arguments, **keywords)]
        while len(costs) < MOST_REPEATS and time.perf_counter() < deadline:
            costs.append(measure(*arguments, **keywords))
        return Cost(*map(min, zip(*(vars(cost).values() for cost in costs), strict=True)))

    def command(self, job: Job, output: Path | None = None) -> Cost:
        return self.run(self.wordident, *job.for_command(), output=output)

    def c(self, job: Job, program: Path | None = None) -> Cost:
        return self._program(program or self.build / "tests/bench/job", *job.for_program())

    def python(self, job: Job) -> Cost:
        return self._program(sys.executable, HERE / "job.py", *job.for_program())

    def r(self, job: Job) -> Cost:
        return self._program("Rscript", HERE / "job.R", *job.for_program())

    def _program(self, *line: object) -> Cost:
        megabytes = self.run(*line).megabytes
        loading, seconds, elapsed, rows = self.printed.read_text().split()
        return Cost(float(seconds), float(elapsed), megabytes, float(loading), int(rows))

    def rows(self) -> list[dict[str, str]]:
        with open(self.printed, encoding="utf-8", newline="") as table:
            return list(csv.DictReader(table, delimiter="\t"))


def time_call(function: Callable[[], object]) -> Cost:
    start, began = time.process_time(), time.perf_counter()
    function()
    return Cost(time.process_time() - start, time.perf_counter() - began)


def figure(value: float) -> str:
    """Three significant digits, without an exponent."""
    return f"{float(f'{value:.3g}'):,.0f}" if value >= 100 else f"{value:#.3g}".rstrip(".")


def margin(ratio: float, target: float) -> Row:
    """The cells of a ratio and of its target."""
    return f"{figure(ratio)}×", f"{target:,}×" + ("" if ratio >= target else ", **missed**")


def duration(seconds: float) -> str:
    return f"{figure(seconds)} s" if seconds >= 0.9995 else f"{figure(1e3 * seconds)} ms"
