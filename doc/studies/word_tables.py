"""What the studies share."""

import io
import subprocess
import sys

import pandas as pd


def read_table(source):
    """Only an empty cell is missing: `nul` and `nan` are French words."""
    return pd.read_csv(source, sep="\t", keep_default_na=False, na_values=[""])


def run(command, *arguments, given=None):
    """The table that the command writes. The table `given` is its standard input."""
    done = subprocess.run(
        [command, *map(str, arguments)],
        input="" if given is None else given.to_csv(sep="\t", index=False),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode != 0:
        sys.exit(done.stderr)
    return read_table(io.StringIO(done.stdout))


def show(title, table):
    print(f"\n{title}\n{table.to_string(float_format='{:.3f}'.format)}")
