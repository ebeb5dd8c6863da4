"""Runs the tutorials, and replaces the output and the figures that they show.

python3 doc/studies/tutorials.py austen.txt

The corpus is the one that `./run` leaves in results/.
"""

import contextlib
import io
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

DOC = Path(__file__).resolve().parents[1]
STEP = re.compile(r"^```python\n(.*?)^```\n(\n```text\n.*?^```\n)?", re.S | re.M)


def with_new_output(page: str) -> str:
    names: dict[str, object] = {}

    def run(step: re.Match[str]) -> str:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(step[1], names)
        output = "".join(f"{line.rstrip()}\n" for line in printed.getvalue().splitlines())
        return f"```python\n{step[1]}```\n" + (output and f"\n```text\n{output}```\n")

    return STEP.sub(run, page)


def main() -> None:
    corpus = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path("doc").symlink_to(DOC)
        Path("results").mkdir()
        Path("results/austen.txt").symlink_to(corpus)
        for page in DOC.glob("tutorial-*.md"):
            page.write_text(with_new_output(page.read_text(encoding="utf-8")), encoding="utf-8")
        for figure in Path().glob("*.png"):
            shutil.copy(figure, DOC / "figures/tutorial")


if __name__ == "__main__":
    main()
