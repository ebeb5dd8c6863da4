"""A gaze-contingent display for PsychoPy, driven by Mr. Chips.

He makes the participant's fixations. Each word that he has identified is masked from the next
fixation on, and a mark shows where he would look next. The mouse stands in for an eye tracker.

    python vanishing_words.py model.arpa sentences.txt p01

Install wordident in PsychoPy's Python first. For a real tracker, change the line in
FixationDetector that asks for the position. One character is taken for one letter, from left to
right. The log, reading_p01.csv, has a row for each fixation, and `wordident replay` with `--lines
--alpha 0.9` gives the same focus again.
"""

import argparse
import re
import time
from pathlib import Path

from letter_grid import LetterGrid
from psychopy import core, data, event

import wordident as wi

SHORTEST_FIXATION = 0.06  # seconds on one letter


class FixationDetector:
    def __init__(self, grid: LetterGrid) -> None:
        self.grid = grid
        self.tracker = event.Mouse(win=grid.window)
        self.position: int | None = None
        self.since = 0.0
        self.reported = False

    def new_fixation(self) -> int | None:
        """The letter that the eye has settled on, once for each fixation."""
        position = self.grid.position_at(self.tracker.getPos()[0])
        if position != self.position:
            self.position, self.since, self.reported = position, core.getTime(), False
        if self.reported or core.getTime() - self.since < SHORTEST_FIXATION:
            return None
        self.reported = True
        return position


class Sentence:
    """All that a trial draws, made beforehand. Its methods take positions as read."""

    def __init__(self, grid: LetterGrid, passage: wi.Passage) -> None:
        self.grid, self.passage = grid, passage
        self.left = -len(passage.shown) // 2
        self.words = [
            (
                passage.to_read(word.end() - 1),
                grid.text(word[0], self.left + word.start()),
                grid.text(re.sub(r"\w", "x", word[0]), self.left + word.start()),
            )
            for word in re.finditer(r"\S+", passage.shown)
        ]
        self.mark = grid.text("^", self.left, line=1)
        self.origin = self.mark.pos.copy()

    def point_at(self, target: int) -> None:
        self.mark.pos = self.origin + (self.passage.to_shown(target) * self.grid.pitch, 0)

    def draw(self, masked_before: int) -> None:
        for last_letter, word, mask in self.words:
            (mask if last_letter < masked_before else word).draw()
        self.mark.draw()


def await_gaze(sentence: Sentence, eye: FixationDetector) -> None:
    """The sentence appears only once the eye is on the mark at its start."""
    while (fixated := eye.new_fixation()) is None or abs(fixated - sentence.left) > 1:
        sentence.mark.draw()
        sentence.grid.window.flip()
        if event.getKeys(["escape"]):
            raise SystemExit("Stopped; the log has the trials so far.")
    eye.reported = False


def run_trial(sentence: Sentence, reader: wi.ChipsReader) -> list[dict[str, float]]:
    """A row for each fixation, until the space bar is pressed."""
    reader.begin(sentence.passage)
    reader.prepare()
    eye = FixationDetector(sentence.grid)
    await_gaze(sentence, eye)
    event.clearEvents()
    rows: list[dict[str, float]] = []
    masked_before = 0
    while not event.getKeys(["space"]):
        if (fixated := eye.new_fixation()) is not None:
            position = sentence.passage.to_read(fixated - sentence.left)
            masked_before, start = reader.focus, time.perf_counter()
            reader.fixate(position)
            target = reader.plan()
            step_ms = 1000 * (time.perf_counter() - start)
            sentence.point_at(target)
            rows.append(
                {"position": position, "focus": reader.focus, "target": target, "step_ms": step_ms}
            )
        sentence.draw(masked_before)
        sentence.grid.window.flip()
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="an ARPA file, as from `wordident train`")
    parser.add_argument("sentences", type=Path, help="a text file with a sentence on each line")
    parser.add_argument("subject", help="the log is reading_SUBJECT.csv")
    parser.add_argument("--alpha", type=float, default=0.9, help="the reader's criterion")
    parser.add_argument("--windowed", action="store_true")
    arguments = parser.parse_args()

    reader = wi.ChipsReader(wi.NgramModel.load(arguments.model), alpha=arguments.alpha)
    text = wi.Text.load(arguments.sentences, lines=True)
    # PsychoPy saves the log at exit, after an error too, and never over an older one.
    log = data.ExperimentHandler(
        dataFileName=f"reading_{arguments.subject}",
        extraInfo={"subject": arguments.subject},
        savePickle=False,
    )
    grid = LetterGrid(arguments.windowed)
    for passage in text:
        if (len(passage.shown) + 2) * grid.pitch > grid.width:
            raise SystemExit(f"This sentence is wider than the screen: {passage.shown}")
    grid.instruct("Look at the mark, and read the sentence that appears.\nSpace ends each one.")
    for index, passage in enumerate(text):
        for row in run_trial(Sentence(grid, passage), reader):
            for column, value in {"passage": index, **row}.items():
                log.addData(column, value)
            log.nextEntry()
    log.close()
    grid.window.close()


if __name__ == "__main__":
    main()
