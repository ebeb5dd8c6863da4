"""EyeLink recordings in their text form, `.asc`, which pymovements reads."""

from __future__ import annotations

import gzip
import io
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _convert
from ._convert import FilePath
from .errors import InputError
from .table import Table, are_paths, is_path

Reals = NDArray[np.float64]
Reports = dict[tuple[str, float], list[float]]

_EXTENSION = re.compile(r"\.asc(\.gz)?$", re.IGNORECASE)

# A message may begin with an offset in time.
_TRIAL_START = re.compile(r"(?:-?\d+\s+)?TRIALID\b\s*(.*)")
_VARIABLE = re.compile(r"(?:-?\d+\s+)?!V\s+TRIAL_VAR\s+(\S+)\s*(.*)")
_FIXATION = re.compile(r"^(EFIX\s+([LR])\s+(\S+)\s+\S+\s+(\S+))[ \t]+(\S+)[ \t]+(\S+).*", re.M)
_BLINKS = np.array(["none", "before", "after", "both"])


def are_recordings(source: Any) -> bool:
    """Whether `source` is the path of an `.asc` file, or a list of them."""
    paths = [source] if is_path(source) else source
    return are_paths(source) and all(_EXTENSION.search(os.fspath(path)) for path in paths)


def _without_samples(path: Path) -> str:
    """Samples are most of a recording, and parsing them would take nearly all of the time."""
    with (gzip.open if path.suffix.lower() == ".gz" else open)(path, "rb") as file:
        content = re.sub(rb"\n\d.*", b"", file.read())
    # Only messages can be other than ASCII, and a stray byte in one must not lose the recording.
    return content.decode("utf-8", errors="backslashreplace")


def _reports(text: str) -> Reports:
    """Each fixation's duration, x and y, by its eye and onset. pymovements keeps none of them."""
    return {
        (eye, float(onset)): [np.nan if value == "." else float(value) for value in values]
        for _, eye, onset, *values in _FIXATION.findall(text)
    }


def _parse(text: str) -> Any:
    try:
        import pymovements
    except ImportError as error:
        raise ImportError("`.asc` files need pymovements: pip install 'wordident[asc]'") from error
    # pymovements has no use for a fixation's place, yet drops the fixation if that is negative.
    text = _FIXATION.sub(r"\1 0 0 0", text)
    return pymovements.gaze.from_asc(io.StringIO(text, newline=None), events=True, messages=True)


def _trials(gaze: Any) -> tuple[list[float], list[dict[str, str]]]:
    """When each trial starts, and its variables."""
    starts: list[float] = []
    variables: list[dict[str, str]] = []
    for time, content in gaze.messages.select("time", "content").iter_rows():
        if start := _TRIAL_START.fullmatch(content.strip()):
            starts.append(time)
            variables.append({"TRIALID": start[1]})
        elif starts and (variable := _VARIABLE.fullmatch(content.strip())):
            variables[-1][variable[1]] = variable[2]
    return starts, variables


def _onsets(gaze: Any, name: str, eye: str) -> Reals:
    events = gaze.events.frame.filter(name=f"{name}_eyelink", eye=eye)
    return np.sort(events["onset"].to_numpy().astype(float))


def _fixations_of(gaze: Any, eye: str, starts: list[float], reports: Reports) -> dict[str, Any]:
    onsets = _onsets(gaze, "fixation", eye)
    durations, x, y = np.array([reports[eye[0].upper(), onset] for onset in onsets.tolist()]).T
    trials = np.searchsorted(starts, onsets, "right")
    # A blink is in the step between two fixations of a trial, or else beside just one of them.
    blinks = _onsets(gaze, "blink", eye)
    following, blink_trials = (
        np.searchsorted(onsets, blinks),
        np.searchsorted(starts, blinks, "right"),
    )
    sides = np.zeros(len(onsets), int)
    for side, index in (1, following), (2, following - 1):
        exists = (index >= 0) & (index < len(onsets))
        beside = index[exists]
        sides[beside[trials[beside] == blink_trials[exists]]] |= side
    return {
        "trial": trials,
        "eye": [eye] * len(onsets),
        "fixation": np.arange(len(onsets)) - np.searchsorted(trials, trials) + 1,
        "start": onsets,
        "duration": durations,
        "x": x,
        "y": y,
        "blink": _BLINKS[sides].tolist(),
    }


def _read(path: Path) -> list[Table]:
    text = _without_samples(path)
    reports = _reports(text)
    if not reports:
        raise InputError(f"{path} has no fixations; let edf2asc write the events")
    gaze = _parse(text)
    starts, variables = _trials(gaze)
    if not starts:
        raise InputError(f"{path} has no message TRIALID, which says where a trial starts")
    names = dict.fromkeys(name for trial in variables for name in trial)
    by_trial = [{}, *variables]
    tables = []
    for eye in sorted(set(gaze.events.frame.filter(name="fixation_eyelink")["eye"])):
        own = _fixations_of(gaze, eye, starts, reports)
        columns = {"subject": [_EXTENSION.sub("", path.name)] * len(own["trial"]), **own}
        for name in names:
            heading = f"input_{name}" if name.lower() in {"subject", *own} else name
            columns[heading] = [by_trial[trial].get(name, "") for trial in own["trial"]]
        tables.append(Table(columns))
    return tables


def read_asc(paths: FilePath | Iterable[FilePath]) -> Table:
    """The fixations of EyeLink recordings, as `measure` takes them. It needs pymovements.

    A row has the file's name as `subject`, and its `trial`, `eye`, `fixation`, `start`,
    `duration`, `x`, `y` and `blink`. Each message TRIALID starts a trial, and each TRIAL_VAR
    becomes a column. Trials, and each eye's fixations in a trial, count from 1.

    Durations and places are those that the tracker reported, so the samples are not needed.
    """
    return Table.concat(table for path in _convert.listed(paths) for table in _read(Path(path)))
