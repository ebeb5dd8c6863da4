"""The benchmark: ratios against peers, and each feature by all three ways in.

Prints the tables of doc/speed.md, which has the method and the sources of the data.
"""

import argparse
import datetime
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import doubt
import features
import limits
import targets
from inputs import Inputs
from timing import HERE, Failure, Timer

TABLES = {
    "targets": (targets.HEADER, targets.PARTS),
    "doubt": (doubt.HEADER, doubt.PARTS),
    "languages": (doubt.LANGUAGE_HEADER, (doubt.languages,)),
    "passage": (limits.PASSAGE_HEADER, (limits.grimm, limits.novels)),
    "frames": (limits.FRAME_HEADER, (limits.frames,)),
    "steps": (limits.STEP_HEADER, (limits.steps,)),
    "features": (features.HEADER, features.PARTS),
}
PATIENCE = {"targets": 2, "features": 0.25}  # seconds of repeats, where not 1
NAMES = [*TABLES, *(f"{t}/{part.__name__}" for t, (_, ps) in TABLES.items() for part in ps)]
FILES = {
    "grimm": "Grimm's Household Tales",
    "novels": "3.4 million words of novels",
    "gcide": "gcide.dict.dz",
    "dasher": "the folder of Dasher's training texts",
    "subtlex": "SUBTLEX-US",
    "english": "a frequency list of 50,000 words",
    "german": "the same in German",
    "hebrew": "the same in Hebrew",
    "lexique": "Lexique 3.83",
    "french": "its five- and seven-letter words, with the columns word and frequency",
    "french-trials": "trials of those, with the columns word, fixation and correct",
    "sentences": "the UCL corpus's sentences",
    "fixations": "its fixations",
    "plain-chips": "peer: a plain Mr. Chips",
    "released": "peer: the command, as built from version 0.1.0",
    "released-job": "peer: tests/bench/job, as built from version 0.1.0",
    "plain-acuity": "peer: a plain acuity fit, in Python",
    "lmplz": "peer: KenLM's lmplz, by default from the PATH",
    "query": "peer: KenLM's query, by default from the PATH",
}


def existing_file(name):
    if not Path(name).exists():
        raise argparse.ArgumentTypeError(f"there is no file {name}")
    return Path(name).resolve()


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__, fromfile_prefix_chars="@")
    parser.convert_arg_line_to_args = shlex.split
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"only these: {', '.join(NAMES)}")
    for name, what in FILES.items():
        parser.add_argument(f"--{name}", type=existing_file, metavar="FILE", help=what)
    parser.set_defaults(lmplz=shutil.which("lmplz"), query=shutil.which("query"))
    parser.add_argument("--build", type=Path, default=HERE.parents[1] / "build")
    parser.add_argument("--write", type=existing_file, metavar="PAGE", help="update its tables")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the inputs there")
    parser.add_argument("--once", action="store_true", help="repeat nothing")
    given = parser.parse_intermixed_args()
    for name in given.names:
        if name not in (TABLES if given.write else NAMES):
            parser.error(f"NAME is one of: {', '.join(TABLES if given.write else NAMES)}")
    return given


def table_lines(header, parts, timer, data):
    yield f"| {header} |"
    yield "|---" * (header.count("|") + 1) + "|"
    for part in parts:
        try:
            for row in part(timer, data):
                yield f"| {' | '.join(map(str, row))} |"
        except Failure as reason:
            yield f"| {part.__name__} | {reason} |"


def conditions():
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    name = processor[1] if processor else platform.machine()
    return f"Measured on {datetime.date.today()}, on {os.cpu_count()} cores ({name})."


def write_table(page, name, lines):
    before, rest = page.read_text(encoding="utf-8").split(f"<!-- {name} -->")
    after = rest.split("<!-- end -->", 1)[1]
    table = "\n".join([f"<!-- {name} -->", "", *lines, "", conditions(), "", "<!-- end -->"])
    page.write_text(before + table + after, encoding="utf-8")


def run_tables(given, folder):
    timer = Timer(given.build, folder)
    data = Inputs(given, folder, timer)
    for name, (header, parts) in TABLES.items():
        wanted = given.names or [name]
        parts = [part for part in parts if {name, f"{name}/{part.__name__}"} & set(wanted)]
        if not parts:
            continue
        timer.patience = 0 if given.once else PATIENCE.get(name, 1)
        lines = []
        for line in table_lines(header, parts, timer, data):
            print(line, flush=True)
            lines.append(line)
        print()
        if given.write:
            write_table(given.write, name, lines)


def main():
    given = parse_arguments()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ.pop("OPENBLAS_CORETYPE", None)  # so that NumPy picks its best kernels
    programs = "product", "tests/bench/job", "tests/bench/frame_time"
    subprocess.run(["ninja", "-C", given.build, *programs], stdout=sys.stderr, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        run_tables(given, folder.resolve())


if __name__ == "__main__":
    main()
