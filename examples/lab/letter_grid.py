"""Text on a grid of letter positions, in a monospaced font. Both experiments use it."""

from psychopy import event, visual

FONTS = ["DejaVu Sans Mono", "Consolas", "Courier New"]
LETTER_HEIGHT = 24


class LetterGrid:
    """A window with one line of positions, of which 0 is at its centre."""

    def __init__(self, windowed: bool) -> None:
        self.window = visual.Window((1024, 400), fullscr=not windowed, units="pix", color="white")
        # On a Retina screen, `size` counts the device's pixels, and positions count half as many.
        self.width = float(self.window.size[0]) / (2 if self.window.useRetina else 1)
        self.pitch = float(self._make("x" * 50).boundingBox[0]) / 50

    def _make(self, text: str, **settings: object) -> visual.TextStim:
        return visual.TextStim(
            self.window, text, FONTS, color="black", height=LETTER_HEIGHT, wrapWidth=1e4, **settings
        )

    def text(self, text: str, position: int, line: int = 0) -> visual.TextStim:
        """Text whose first letter is at `position`. Making it is slow, so do so between trials."""
        corner = round((position - 0.5) * self.pitch), -line * LETTER_HEIGHT
        return self._make(text, pos=corner, anchorHoriz="left", alignText="left")

    def position_at(self, x: float) -> int:
        return round(x / self.pitch)

    def instruct(self, text: str) -> None:
        self._make(f"{text}\n\nPress the space bar.").draw()
        self.window.flip()
        if "escape" in event.waitKeys(keyList=["space", "escape"]):
            raise SystemExit("Stopped; the log has the trials so far.")
