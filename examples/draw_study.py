"""Draws the table of `wordident study`, and saves the figures beside it.

python draw_study.py results/study.tsv
"""

import sys
from pathlib import Path

import wordident as wi

if len(sys.argv) != 2:
    sys.exit("usage: draw_study.py TABLE")
table = Path(sys.argv[1])

for name, measure in ("saccades", "mean_forward_saccade"), ("skipping", "never_fixated_rate"):
    figure = wi.plot.study(table, measure)
    path = table.with_name(f"{table.stem}-{name}.pdf")
    figure.savefig(path)
    figure.savefig(path.with_suffix(".png"), dpi=300)
    print(f"The figure of {name} is in {path} and .png")
