"""Compares our columns that bear Data Viewer's names with the reports of the CopCo corpus.

Its areas are letters, and its reports have neither spaces nor the sides of the boxes. So the text
is recovered here from IA_AREA: a letter beside a space has half of that space in its box.
"""

import argparse
import re

import pandas as pd

import wordident as wi

# The widths of a box, in CopCo's pixels: a letter within a word, at its end or start, and at the
# end or start of a line. Anything wider is a word of one letter.
INNER, LAST, FIRST, AT_MARGIN = 15, 22, 23, 25
LOWEST, HIGHEST = 60, 110  # the heights of a line
TRIAL = ["RECORDING_SESSION_LABEL", "TRIAL_INDEX"]


def recover_text(areas: pd.DataFrame) -> str:
    text, height, in_word = "", 0, False
    sizes = [int(size.split(",")[0]) for size in areas.IA_AREA]
    for label, size in zip(areas.IA_LABEL, sizes, strict=True):
        starts_line = not text or text.endswith("\n")
        if starts_line:
            widths = AT_MARGIN, AT_MARGIN + LAST - INNER
            fits = [size // width for width in widths if size % width == 0]
            height = next((h for h in fits if LOWEST <= h <= HIGHEST), fits[0])
        width = size / height
        in_word = width in (INNER, FIRST) or (starts_line and width == AT_MARGIN)
        ends_line = not starts_line and width in (AT_MARGIN, AT_MARGIN + FIRST - INNER)
        text += label + ("" if in_word else "\n" if ends_line else " ")
    return text.strip()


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
    texts = list(dict.fromkeys(recover_text(page) for _, page in areas.groupby(TRIAL, sort=False)))
    boxes = wi.Table.load(given.areas, encoding="windows-1252")
    paths = wi.measure(texts, given.fixations, boxes=boxes, encoding="windows-1252")
    in_two = fixations.CURRENT_FIX_INTEREST_AREAS.str.contains(",")
    overlapped = set(fixations.TRIAL_INDEX[in_two])
    print(f"{in_two.sum()} fixations, in {len(overlapped)} trials, are in two areas that overlap")
    compare(paths.table("areas"), areas, "IA_ID", overlapped)
    listed = paths.table("fixations", column_names="dataviewer")
    compare(listed, fixations, "CURRENT_FIX_INDEX", overlapped)


if __name__ == "__main__":
    main()
