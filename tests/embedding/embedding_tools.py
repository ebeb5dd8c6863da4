"""Where things are, and running programs."""

import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HOST = ROOT / "tests/embedding/host"


def run(*command, cwd=None, **environment):
    """The standard output of a command that must succeed."""
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in environment.items()},
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="backslashreplace",
        timeout=600,
        check=False,
    )
    assert done.returncode == 0, f"{done.stderr[-6000:]}\n{done.stdout[-1500:]}"
    return done.stdout


def declared_functions():
    headers = "".join(path.read_text() for path in (ROOT / "include/wordident").glob("*.h"))
    return set(re.findall(r"^WID_API [^;(]*?(\w+)\(", headers, re.MULTILINE))


def symbols(library, *options):
    lines = run("nm", "--format=posix", *options, library).splitlines()
    return {line.split()[0] for line in lines if line and not line.endswith(":")}
