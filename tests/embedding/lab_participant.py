"""lab_participant.py SEED EXPERIMENT [ARGUMENT...]

Runs an experiment of examples/lab/, unchanged, with a simulated participant. After each frame the
participant sees which texts were drawn where, and acts through the X server's mouse and keyboard.
What it did goes to done_SEED.tsv. It knows the words of lexicon.tsv.
"""

import random
import re
import runpy
import sys
import threading
import time
from pathlib import Path

from PIL import ImageGrab
from psychopy import visual
from Xlib import XK, X, display
from Xlib.ext import xtest

import wordident as wi

ACUITY = {"peak": 1.5, "sigma_left": 1.5, "sigma_right": 3.0, "bonus_left": 0, "bonus_right": 0}


class Participant:
    """Its behaviour is a generator, which is resumed after each frame."""

    def __init__(self, seed):
        self.draw = random.Random(seed)
        self.server = display.Display()
        self.window, self.drawn, self.texts = None, [], []
        self.instructed, self.pictures = False, set()
        self.record = Path(f"done_{seed}.tsv").open("w", buffering=1)  # noqa: SIM115

    def press(self, *keys):
        for key in keys:
            code = self.server.keysym_to_keycode(XK.string_to_keysym(key))
            xtest.fake_input(self.server, X.KeyPress, code)
            xtest.fake_input(self.server, X.KeyRelease, code)
        self.server.sync()

    def look(self, x):
        left, top = self.window.winHandle.get_location()
        width, height = self.window.size
        place = {"x": round(left + width / 2 + x), "y": round(top + height / 2)}
        xtest.fake_input(self.server, X.MotionNotify, **place)
        self.server.sync()

    def photograph(self, name):
        if name not in self.pictures:
            self.pictures.add(name)
            ImageGrab.grab().save(f"{name}.png")

    def typed(self):
        return next((each.text for each in self.texts if getattr(each, "editable", False)), None)

    def until(self, condition):
        while not condition():
            yield

    def dwell(self, seconds):
        """Counts frames too, so that a busy machine does not miss a fixation."""
        for _ in range(3):
            end = time.monotonic() + seconds / 3
            yield
            yield from self.until(lambda end=end: time.monotonic() > end)
        yield

    def read_sentences(self):
        for passage in range(sys.maxsize):
            yield from self.until(lambda: [each.text for each in self.texts] == ["^"])
            left, pitch = self.texts[0].pos[0], self.texts[0].boundingBox[0]
            self.look(left + pitch / 2)
            yield from self.until(lambda: len(self.texts) > 1)
            length = sum(len(each.text) + 1 for each in self.texts[:-1]) - 1
            letter = 0
            while letter < length:
                self.look(left + (letter + 0.5) * pitch)
                yield from self.dwell(0.3)
                line = " ".join(each.text for each in self.texts[:-1])
                print(passage, letter, line, sep="\t", file=self.record)
                if letter > length / 2:
                    self.photograph("reading")
                letter += self.draw.randint(4, 10)
            self.press("space")

    def name_words(self):
        lexicon, acuity = wi.Lexicon.load("lexicon.tsv"), wi.AcuityModel(**ACUITY)
        while True:
            yield from self.until(lambda: re.fullmatch(r"\w+", self.texts[-1].text))
            self.photograph("flash")
            word = self.texts[-1]
            fixation = int(-word.pos[0] / word.boundingBox[0] * len(word.text)) + 1
            odds = wi.predict(acuity, lexicon, [word.text], table="responses", fixation=fixation)
            answer = self.draw.choices(list(odds["response"]), list(odds["probability"]))[0]
            print(word.text, fixation, answer, sep="\t", file=self.record)
            yield from self.until(lambda: self.typed() == "")
            self.press(*answer)
            yield from self.until(lambda answer=answer: self.typed() == answer)
            self.photograph("answer")
            self.press("Return")
            yield from self.until(lambda: self.texts[-1].text == "|")


def seat(participant, behaviour):
    """Lets the participant see every frame."""

    def watch(kind):
        draw = kind.draw

        def watched(stimulus, *arguments):
            participant.drawn.append(stimulus)
            draw(stimulus, *arguments)

        kind.draw = watched

    flip = visual.Window.flip

    def flip_and_react(window, *arguments, **settings):
        moment = flip(window, *arguments, **settings)
        participant.window, participant.texts, participant.drawn = window, participant.drawn, []
        if any("space bar" in each.text for each in participant.texts):
            participant.look(0)
            participant.photograph("instructions")
            # Later, as the experiment drops the keys that come before it waits for one.
            threading.Timer(2, participant.press, ["space"]).start()
            participant.instructed = True
        elif participant.instructed and participant.texts:
            next(behaviour)
        return moment

    watch(visual.TextStim)
    watch(visual.TextBox2)
    visual.Window.flip = flip_and_react


if __name__ == "__main__":
    participant, experiment = Participant(int(sys.argv[1])), Path(sys.argv[2])
    reads = experiment.stem == "vanishing_words"
    seat(participant, participant.read_sentences() if reads else participant.name_words())
    sys.argv, sys.path[0] = sys.argv[2:], str(experiment.parent)
    runpy.run_path(str(experiment), run_name="__main__")
