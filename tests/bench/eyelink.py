"""People's fixations, written out as Data Viewer and an EyeLink tracker would have them."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

LETTER_WIDTH, TOP, BOTTOM, HEIGHT = 10, 360, 400, 380  # pixels
SAMPLE_MS, SACCADE_MS = 4, 24


@dataclass
class Trial:
    subject: str
    number: int
    text: str
    fixations: list[tuple[float, int]]  # x and the duration


def trials(stimuli: list[dict[str, str]], fixations: list[dict[str, str]]) -> Iterator[Trial]:
    texts = {(row["item"], row["condition"]): re.sub(r"[][]", "", row["text"]) for row in stimuli}
    runs = itertools.groupby(fixations, lambda row: (row["subject"], row["item"], row["condition"]))
    for number, ((subject, item, condition), rows) in enumerate(runs, 1):
        places = [
            ((int(row["position"] or -5) + 0.5) * LETTER_WIDTH, int(row["duration"]))
            for row in rows
        ]
        yield Trial(subject, number, texts[item, condition], places)


def line(*cells: object) -> str:
    return "\t".join(map(str, cells))


def area_report(all_trials: Iterator[Trial]) -> Iterator[str]:
    sides = "IA_LEFT", "IA_RIGHT", "IA_TOP", "IA_BOTTOM"
    yield line("RECORDING_SESSION_LABEL", "TRIAL_INDEX", "IA_ID", "IA_LABEL", *sides)
    for trial in all_trials:
        for number, word in enumerate(re.finditer(r" ?(\S+)", trial.text), 1):
            left, right = (LETTER_WIDTH * end for end in word.span())
            yield line(trial.subject, trial.number, number, word[1], left, right, TOP, BOTTOM)


def fixation_report(all_trials: Iterator[Trial]) -> Iterator[str]:
    columns = (f"CURRENT_FIX_{name}" for name in ("INDEX", "X", "Y", "DURATION"))
    yield line("RECORDING_SESSION_LABEL", "TRIAL_INDEX", *columns)
    for trial in all_trials:
        for number, (x, duration) in enumerate(trial.fixations, 1):
            yield line(trial.subject, trial.number, number, x, HEIGHT, duration)


def recording(all_trials: Iterator[Trial]) -> Iterator[str]:
    """An `.asc` file of the right eye, with samples."""
    yield from ("** DATE: Thu Jan 14 20:30:29 2016", "** EYELINK II CL v5.04 Sep 25 2014")
    now, rate = 1000, 1000 // SAMPLE_MS
    for trial in all_trials:
        yield f"MSG\t{now} TRIALID {trial.number}"
        yield f"MSG\t{now} RECCFG CR {rate} 2 1 R"
        yield f"MSG\t{now} GAZE_COORDS 0.00 0.00 1279.00 1023.00"
        yield f"START\t{now} \tRIGHT\tSAMPLES\tEVENTS"
        yield f"SAMPLES\tGAZE\tRIGHT\tRATE\t {rate}.00\tTRACKING\tCR\tFILTER\t2"
        for x, duration in trial.fixations:
            times = range(now, now + duration, SAMPLE_MS)
            yield f"SFIX R   {now}"
            yield from (f"{time}\t{x}\t{HEIGHT}.0\t600.0\t..." for time in times)
            yield line(f"EFIX R   {now}", times[-1], duration, x, f"{HEIGHT}.0", 600)
            now = times[-1] + SACCADE_MS
        yield f"END\t{now} \tSAMPLES\tEVENTS\tRES\t  40.67\t  40.74"
        now += 1000
