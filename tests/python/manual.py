"""Finds and runs the manual's snippets.

A block with a `title` is a file, which later snippets may read. A block of R, or one under a
comment `<!-- test: NAME -->`, needs more than the usual tests have, and `./run test --NAME` runs
it.
"""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("doc/*.md"))]
TUTORIALS = [ROOT / f"doc/tutorial-{name}.md" for name in ("reader", "experiment", "fixations")]
BLOCK = re.compile(
    r'^(?:<!-- test: (\w+) -->\n)?```(\w*)(?: title="(.+?)")?\n(.*?)^```', re.S | re.M
)
INTERPRETERS = {"sh": ["bash", "-eo", "pipefail", "-c"], "r": ["Rscript", "-e"]}


@dataclass
class Snippet:
    page: Path
    line: int
    check: str | None
    language: str
    title: str | None
    code: str

    def run(self, names):
        """`names` are the variables that a page's Python snippets share."""
        if self.title:
            Path(self.title).write_text(self.code, encoding="utf-8")
        elif self.language == "python":
            exec(compile("\n" * self.line + self.code, self.page, "exec"), names)
        else:
            subprocess.run([*INTERPRETERS[self.language], self.code], check=True, timeout=120)


def snippets_of(page):
    """Every block but the formulas and the plain text, which is output."""
    text = page.read_text(encoding="utf-8")
    for block in BLOCK.finditer(text):
        check, language, title, code = block.groups()
        if language not in ("math", "text"):
            line = text.count("\n", 0, block.start(4))
            yield Snippet(page, line, "r" if language == "r" else check, language, title, code)


def pages_with(check):
    return [page for page in PAGES if any(own.check == check for own in snippets_of(page))]


def run_page(page, check=None):
    """Runs the usual snippets and those of one slower check, in order, in the current folder."""
    names = {"__name__": "__main__"}
    for snippet in snippets_of(page):
        if snippet.check in (None, check):
            snippet.run(names)
