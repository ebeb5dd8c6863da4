"""Compares our columns that bear Data Viewer's names with the reports of the CopCo corpus.

Its areas are letters, and its reports have neither spaces nor the sides of the boxes.
"""

import argparse
import re

import pandas as pd

import wordident as wi

TRIAL = ["RECORDING_SESSION_LABEL", "TRIAL_INDEX"]


def read(path: str) -> pd.DataFrame:
    return pd.read_csv(path, sep="\t", encoding="windows-1252", dtype=str, keep_default_na=False)


def compare(ours: wi.Table, report: pd.DataFrame, key: str, overlapped: set[str]) -> None:
    rows = pd.DataFrame(ours.rows(), dtype=object).map(
        lambda cell: "." if cell is None else f"{cell:g}" if isinstance(cell, float) else str(cell)
    )
    both = report.merge(rows, on=[*TRIAL, key], suffixes=("", " ours"), validate="1:1")
    print(f"{len(both)} of the report's {len(report)} rows are matched by {key}")
    for name in filter(re.compile("IA_|CURRENT_FIX_").match, rows):
        if name not in report:
            print(f"  {name}: not in the report")
        elif name != key:
            trials = both.TRIAL_INDEX[both[name] != both[f"{name} ours"]]
            others = (~trials.isin(overlapped)).sum()
            print(f"  {name}: {len(trials)} differ, {others} of them in trials with no overlap")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas")
    parser.add_argument("fixations")
    given = parser.parse_args()
    areas, fixations = read(given.areas), read(given.fixations)
    boxes = wi.Table.load(given.areas, encoding="windows-1252")
    text = wi.Text.from_boxes(boxes, split_at_spaces=True)
    paths = wi.measure(text, given.fixations, boxes=boxes, encoding="windows-1252")
    in_two = fixations.CURRENT_FIX_INTEREST_AREAS.str.contains(",")
    overlapped = set(fixations.TRIAL_INDEX[in_two])
    print(f"{in_two.sum()} fixations, in {len(overlapped)} trials, are in two areas that overlap")
    compare(paths.table("areas"), areas, "IA_ID", overlapped)
    listed = paths.table("fixations", column_names="dataviewer")
    compare(listed, fixations, "CURRENT_FIX_INDEX", overlapped)


if __name__ == "__main__":
    main()
