"""The benchmark: ratios against peers, and each feature through C, the command, Python and R.

It needs Linux, GNU time, prlimit, a configured build/ with the tests enabled, and a quiet machine.
Three peers need NumPy, SciPy and RapidFuzz, and Python's own features need Polars and the packages
of wordident[all,transformers]. A part whose data are not given is left out, and so is a peer that
is absent. `@FILE` reads arguments from a file.

It prints more than the page shows, such as each peer's time and the ratio that we aim for.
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
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import doubt
import features
import growth
import readers
import targets
from inputs import Inputs
from timing import HERE, Failure, Part, Row, Rows, Timer

BASELINES = """\
the plain baselines:
  They are direct implementations of the same equations, not optimised, and not distributed with
  the project. Any program that behaves as follows can take their place.

  The plain reader is C++, compiled with -O3 -march=native, with no index and no cache. It is run as
  PROGRAM MODEL.arpa TEXT ALPHA WORDS, and reads the first WORDS words of a lower-case ASCII text as
  one passage, with a model of order 1 or 2 and our default retina and motor error. It prints
  seconds=S on standard error, for the reading alone.

  The plain fit is NumPy with SciPy's L-BFGS-B and exact gradients. It is run as
  python SCRIPT LEXICON TRIALS REPLICATES, fits the four models, and bootstraps free-asymmetric. It
  prints a line with each model's name, a tab and its log-likelihood, and seconds=S on standard
  error.
"""
FILES = {
    "grimm": "Grimm's Household Tales: Project Gutenberg 5314, less its header and licence",
    "novels": "3.4 million words of 100 English Novels (Computational Stylistics Group)",
    "gcide": "gcide.dict.dz, from Debian's dict-gcide",
    "dasher": "the folder with training_polish_PL.txt and its like, from Debian's dasher-data",
    "subtlex": "SUBTLEX-US (Brysbaert & New)",
    "english": "a list of 50,000 words, from Hermit Dave's FrequencyWords",
    "german": "the same in German",
    "hebrew": "the same in Hebrew",
    "lexique": "Lexique 3.83 (New, Pallier, Brysbaert & Ferrand)",
    "french": "its five- and seven-letter words, with the columns word and frequency",
    "french-trials": "12,600 simulated trials of those: word, fixation and correct",
    "sentences": "the UCL corpus's sentences (Frank et al. 2013)",
    "fixations": "its fixations",
    "boundary-stimuli": "Vasilev et al.'s (2021) experiment: item, condition, text, preview",
    "boundary-fixations": "its fixations: subject, item, condition, position and duration",
    "italian-stimuli": "Carr et al.'s (2022) passages: item, and text with \\n for a line break",
    "italian-fixations": "their fixations: subject, item, position, duration and group",
    "gpt2": "a folder with the model openai-community/gpt2, from the Hugging Face Hub",
    "r-library": "the folder in which R's package wordident is installed, if R does not find it",
    "plain-chips": "peer: the plain reader",
    "plain-acuity": "peer: the plain fit",
    "released": "peer: the command, as built from version 0.1.0",
    "released-job": "peer: tests/bench/job, as built from version 0.1.0",
    "lmplz": "peer: KenLM's lmplz (github.com/kpu/kenlm), by default from the PATH",
    "query": "peer: KenLM's query, by default from the PATH",
}


@dataclass
class Table:
    header: Row
    parts: Sequence[Part]
    for_page: Callable[[list[Row]], list[Row]] = list  # it takes and gives the header too
    patience: float = 1  # seconds of repeats
    saved_as: str | None = None  # in full, beside the page


def without(*names: str) -> Callable[[list[Row]], list[Row]]:
    return lambda rows: only_columns(rows, lambda column: rows[0][column] not in names)


def only_columns(rows: list[Row], is_kept: Callable[[int], bool]) -> list[Row]:
    return [tuple(cell for column, cell in enumerate(row) if is_kept(column)) for row in rows]


TABLES = {
    "headline": Table(readers.HEADLINE_HEADER, [readers.headline]),
    "features": Table(
        features.HEADER, features.PARTS, features.for_page, 0.25, "studies/speed.tsv"
    ),
    "growth": Table(growth.HEADER, growth.PARTS),
    "targets": Table(targets.HEADER, targets.PARTS, without("theirs", "target"), patience=2),
    "doubt": Table(doubt.HEADER, doubt.PARTS, without("ratio", "target")),
    "languages": Table(doubt.LANGUAGE_HEADER, [doubt.languages], doubt.summarise_languages),
    "frames": Table(readers.FRAME_HEADER, [readers.frames], without("steps")),
    "steps": Table(readers.STEP_HEADER, [readers.steps], without("steps")),
}
NAMES = [*TABLES, *(f"{name}/{p.__name__}" for name, table in TABLES.items() for p in table.parts)]


def existing_file(name: str) -> Path:
    if not Path(name).exists():
        raise argparse.ArgumentTypeError(f"there is no file {name}")
    return Path(name).resolve()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=BASELINES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        fromfile_prefix_chars="@",
    )
    parser.convert_arg_line_to_args = shlex.split
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"only these: {', '.join(NAMES)}")
    for name, what in FILES.items():
        parser.add_argument(f"--{name}", type=existing_file, metavar="FILE", help=what)
    parser.set_defaults(lmplz=shutil.which("lmplz"), query=shutil.which("query"))
    parser.add_argument("--build", type=Path, default=HERE.parents[1] / "build")
    parser.add_argument(
        "--write",
        type=existing_file,
        metavar="PAGE",
        help="update the tables between its marks <!-- NAME --> and <!-- end -->, and save every "
        "feature in studies/speed.tsv beside it",
    )
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the inputs there")
    parser.add_argument("--once", action="store_true", help="repeat nothing")
    given = parser.parse_intermixed_args()
    if not set(given.names) <= set(TABLES if given.write else NAMES):
        parser.error(f"NAME is one of: {', '.join(TABLES if given.write else NAMES)}")
    for name in *(given.names or TABLES), "conditions":
        if given.write and f"<!-- {name} -->" not in given.write.read_text(encoding="utf-8"):
            parser.error(f"{given.write} has no mark <!-- {name} -->")
    return given


def measure(parts: list[Part], timer: Timer, data: Inputs) -> Rows:
    for part in parts:
        try:
            yield from part(timer, data)
        except Failure as reason:
            yield part.__name__, reason


def markdown(row: Row) -> str:
    return f"| {' | '.join(map(str, row))} |"


def heading(header: Row) -> str:
    return f"{markdown(header)}\n{'|---' * len(header)}|"


def without_empty_columns(rows: list[Row]) -> list[Row]:
    filled = {column for row in rows[1:] for column, cell in enumerate(row) if cell != ""}
    return only_columns(rows, lambda column: column in filled)


def conditions() -> str:
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    name = processor[1] if processor else platform.machine()
    return f"We measured on {datetime.date.today()}, with {os.cpu_count()} cores ({name})."


def replace_marked(page: Path, name: str, body: str) -> None:
    before, rest = page.read_text(encoding="utf-8").split(f"<!-- {name} -->")
    after = rest.split("<!-- end -->", 1)[1]
    page.write_text(f"{before}<!-- {name} -->\n\n{body}\n\n<!-- end -->{after}", encoding="utf-8")


def write_table(page: Path, name: str, rows: list[Row]) -> None:
    """`rows` begins with the header."""
    table = TABLES[name]
    if table.saved_as:
        lines = ("\t".join(map(str, row)).replace("`", "") for row in without_empty_columns(rows))
        (page.parent / table.saved_as).write_text("\n".join(lines) + "\n", encoding="utf-8")
    header, *shown = without_empty_columns(table.for_page(rows))
    replace_marked(page, name, "\n".join([heading(header), *map(markdown, shown)]))
    replace_marked(page, "conditions", conditions())


def run_tables(given: argparse.Namespace, folder: Path) -> None:
    timer = Timer(given.build, folder, given.r_library)
    data = Inputs(given, folder, timer)
    for name, table in TABLES.items():
        wanted = set(given.names or [name])
        parts = [part for part in table.parts if {name, f"{name}/{part.__name__}"} & wanted]
        if not parts:
            continue
        timer.patience = 0 if given.once else table.patience
        rows = [table.header]
        began = time.perf_counter()
        print(heading(table.header), flush=True)
        for row in measure(parts, timer, data):
            print(markdown(row), flush=True)
            rows.append(row)
        print(f"\nThe table `{name}` took {time.perf_counter() - began:.0f} s.\n")
        if given.write:
            write_table(given.write, name, rows)


def main() -> None:
    given = parse_arguments()
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", POLARS_MAX_THREADS="1")
    os.environ.pop("OPENBLAS_CORETYPE", None)  # so that NumPy picks its best kernels
    programs = "product", "tests/bench/job", "tests/bench/frame_time"
    subprocess.run(["ninja", "-C", given.build, *programs], stdout=sys.stderr, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        run_tables(given, folder.resolve())


if __name__ == "__main__":
    main()
