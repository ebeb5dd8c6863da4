"""A viewing-position experiment for PsychoPy, whose log goes straight into `wordident fit`.

A word is flashed so that one of its letters lies where the eye is, and then masked. The
participant types it. Over participants, the fixated letter of each word rotates.

    python viewing_position.py words.txt 1
    wordident fit naming_*.csv --lexicon frequencies.csv

The second argument is the participant's number. The log's `measured_ms` is the time for which the
word really stood, so check it for dropped frames. Nothing checks where the eye is.
"""

import argparse
import random
from pathlib import Path

from letter_grid import FONTS, LETTER_HEIGHT, LetterGrid
from psychopy import core, data, event, visual

FIXATION_SECONDS, MASK_SECONDS = 0.5, 0.2


def plan_trials(words: list[str], subject: int) -> list[dict[str, object]]:
    """`fixation` counts from 1, the first letter."""
    trials: list[dict[str, object]] = [
        {"word": word, "fixation": (index + subject) % len(word) + 1}
        for index, word in enumerate(words)
    ]
    random.Random(subject).shuffle(trials)
    return trials


def flash(grid: LetterGrid, word: str, fixation: int, frames: int) -> float:
    """Returns the seconds for which the word really stood."""
    bars = [grid.text("|", 0, line) for line in (-1, 1)]
    shown, mask = (grid.text(text, 1 - fixation) for text in (word, "#" * len(word)))

    def show(*stimuli: visual.TextStim) -> float:
        for stimulus in (*bars, *stimuli):
            stimulus.draw()
        return float(grid.window.flip())

    show()
    core.wait(FIXATION_SECONDS)
    onsets = [show(shown) for _ in range(frames)]
    offset = show(mask)
    core.wait(MASK_SECONDS)
    return offset - onsets[0]


def typed_answer(box: visual.TextBox2) -> str:
    box.text = ""
    while "\n" not in box.text:
        box.draw()
        box.win.flip()
        if event.getKeys(["escape"]):
            raise SystemExit("Stopped; the log has the trials so far.")
    return str(box.text).strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, help="a UTF-8 text file with a word on each line")
    parser.add_argument("subject", type=int, help="the log is naming_SUBJECT.csv")
    parser.add_argument("--frames", type=int, default=3, help="how long a word is shown")
    parser.add_argument("--windowed", action="store_true")
    arguments = parser.parse_args()

    words = arguments.words.read_text(encoding="utf-8-sig").split()
    trials = data.TrialHandler(plan_trials(words, arguments.subject), 1, method="sequential")
    # PsychoPy saves the log at exit, after an error too, and never over an older one.
    log = data.ExperimentHandler(
        dataFileName=f"naming_{arguments.subject}",
        extraInfo={"subject": arguments.subject},
        savePickle=False,
    )
    log.addLoop(trials)
    grid = LetterGrid(arguments.windowed)
    box = visual.TextBox2(
        grid.window,
        "",
        FONTS[0],
        size=(400, 2 * LETTER_HEIGHT),
        letterHeight=LETTER_HEIGHT,
        color="black",
        borderColor="gray",
        alignment="center",
        editable=True,
        placeholder="",
    )
    grid.instruct("Look between the bars. Type the word that you saw, then Enter.")
    for trial in trials:
        seconds = flash(grid, trial["word"], trial["fixation"], arguments.frames)
        log.addData("response", typed_answer(box))
        log.addData("measured_ms", round(1000 * seconds, 1))
        log.nextEntry()
    log.close()
    grid.window.close()


if __name__ == "__main__":
    main()
