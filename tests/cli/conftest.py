"""Drives the built command, which WORDIDENT names if it is not in build/."""

import csv
import io
import os
import random
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


class Command:
    """Runs the command in a test's own folder."""

    path = Path(os.environ.get("WORDIDENT", ROOT / "build/examples/cli/wordident")).resolve()

    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *arguments, stdin="", status=0):
        """The finished process, which must have exited with `status`."""
        done = subprocess.run(
            [self.path, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            timeout=120,
            check=False,
        )
        assert done.returncode == status, done.stderr
        return done

    def table(self, *arguments, stdin=""):
        """The rows of the result, as dicts of strings."""
        output = self(*arguments, stdin=stdin).stdout
        return list(csv.DictReader(io.StringIO(output), delimiter="\t"))

    def refusal(self, *arguments, stdin="", status=1):
        """The message of a run that must fail and write no result."""
        done = self(*arguments, stdin=stdin, status=status)
        assert done.stdout == ""
        return done.stderr

    def file(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path


@pytest.fixture
def wordident(tmp_path):
    return Command(tmp_path)


@pytest.fixture
def corpus(wordident):
    """600 seeded sentences of a small grammar, one on each line."""
    slots = [
        "the a every that",
        "old young quiet clever hungry little",
        "cat dog king queen miller tailor fox raven",
        "saw followed heard found greeted",
        "the a",
        "river forest castle garden stranger mountain horse",
    ]
    draw = random.Random(1)
    lines = (" ".join(draw.choice(slot.split()) for slot in slots) for _ in range(600))
    return wordident.file("corpus.txt", "\n".join(lines) + "\n")
