"""Runs programs and jobs, and measures them."""

import csv
import os
import subprocess
import sys
import time
from dataclasses import dataclass, field, replace
from pathlib import Path

HERE = Path(__file__).resolve().parent
MOST_REPEATS = 5


class Failure(Exception):
    """A job could not be timed. The table says so, and the others go on."""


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
    files: dict
    options: dict = field(default_factory=dict)
    table: str | None = None

    def with_options(self, **options):
        return replace(self, options=self.options | options)

    def all_options(self):
        has_threads = self.verb not in ("next", "generate", "measure")
        return ({"threads": 1} if has_threads else {}) | self.options

    def for_command(self):
        line = [self.verb]
        for role, path in self.files.items():
            is_operand = role in ("corpus", "text", "stimuli", "fixations", "trials", "design")
            option = "--corpus" if role == "training" else f"--{role}"
            line += [path] if is_operand else [option, path]
        options = self.all_options() | ({"table": self.table} if self.table else {})
        return line + [f"--{name}={value}" for name, value in options.items()]

    def for_program(self):
        given = self.files | ({"table": self.table} if self.table else {})
        pairs = [[f"{k}={v}" for k, v in part.items()] for part in (given, self.all_options())]
        return [self.verb, *pairs[0], "--", *pairs[1]]


class Timer:
    """What the latest program printed stays in the files `printed` and `said`."""

    def __init__(self, build, folder):
        self.build, self.patience = build.resolve(), 0
        self.printed, self.said, self.peak = (folder / name for name in ("out", "err", "peak"))
        self.environment = os.environ | {
            "PYTHONPATH": str(HERE.parents[1] / "lib/python"),
            "WORDIDENT_LIBRARY": str(self.build / "lib/libwordident.so"),
        }

    def run(self, *line, source=os.devnull, output=None):
        # A child of ours would start from our own peak of memory; one of GNU time's does not.
        timed = ["/usr/bin/time", "--format=%M", f"--output={self.peak}", *map(str, line)]
        with (
            open(source, "rb") as stdin,
            open(output or self.printed, "wb") as stdout,
            open(self.said, "wb") as stderr,
        ):
            start = time.perf_counter()
            child = subprocess.Popen(
                timed, stdin=stdin, stdout=stdout, stderr=stderr, env=self.environment
            )
            _, child.returncode, usage = os.wait4(child.pid, 0)
            elapsed = time.perf_counter() - start
        if child.returncode != 0:
            said = self.said.read_text().strip().splitlines()
            raise Failure(f"**failed**: {said[-1] if said else line}")
        return Cost(usage.ru_utime + usage.ru_stime, elapsed, int(self.peak.read_text()) / 1024)

    def best(self, measure, *arguments, **keywords):
        """The least of each figure over the repeats that can start within our patience."""
        deadline = time.perf_counter() + self.patience
        costs = [measure(*arguments, **keywords)]
        while len(costs) < MOST_REPEATS and time.perf_counter() < deadline:
            costs.append(measure(*arguments, **keywords))
        return Cost(*map(min, zip(*(vars(cost).values() for cost in costs), strict=True)))

    def command(self, job, output=None):
        return self.run(self.build / "examples/cli/wordident", *job.for_command(), output=output)

    def c(self, job, program=None):
        return self._program(program or self.build / "tests/bench/job", *job.for_program())

    def python(self, job):
        return self._program(sys.executable, HERE / "job.py", *job.for_program())

    def _program(self, *line):
        megabytes = self.run(*line).megabytes
        loading, seconds, elapsed, rows = self.printed.read_text().split()
        return Cost(float(seconds), float(elapsed), megabytes, float(loading), int(rows))

    def rows(self):
        with open(self.printed, encoding="utf-8", newline="") as table:
            return list(csv.DictReader(table, delimiter="\t"))


def time_call(function):
    start, began = time.process_time(), time.perf_counter()
    function()
    return Cost(time.process_time() - start, time.perf_counter() - began)


def figure(value):
    """Three significant digits, without an exponent."""
    return f"{float(f'{value:.3g}'):,.0f}" if value >= 100 else f"{value:#.3g}".rstrip(".")


def duration(seconds):
    return f"{figure(seconds)} s" if seconds >= 1 else f"{figure(1e3 * seconds)} ms"
