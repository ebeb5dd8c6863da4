"""EyeLink's recordings and Data Viewer's files."""

import gzip
import pickle
import sys

import pytest

import wordident as wi

HEADER = """** DATE: Thu Jan 14 20:30:29 2016
** VERSION: EYELINK II 1
** EYELINK II CL v5.04 Sep 25 2014
MSG\t100 DISPLAY_COORDS 0 0 1279 1023
"""


def trial(start, item, places, blink_after=None):
    """A binocular recording at 250 Hz, whose right eye is ten pixels further right."""
    lines = [
        f"MSG\t{start - 9} TRIALID {item - 1}",
        f"MSG\t{start - 4} RECCFG CR 250 2 1 LR",
        f"MSG\t{start - 4} GAZE_COORDS 0.00 0.00 1279.00 1023.00",
        f"START\t{start} \tLEFT\tRIGHT\tSAMPLES\tEVENTS",
        "SAMPLES\tGAZE\tLEFT\tRIGHT\tRATE\t 250.00\tTRACKING\tCR\tFILTER\t2",
    ]
    for number, x in enumerate(places):
        first = start + 300 * number
        last = first + 196
        lines += [f"SFIX {eye}   {first}" for eye in "LR"]
        for time in range(first, last + 1, 4):
            lines.append(f"{time}\t{x:.1f}\t50.0\t600.0\t{x + 10:.1f}\t52.0\t600.0\t.....")
        lines.append(f"EFIX L   {first}\t{last}\t200\t{x:.1f}\t50.0\t600")
        lines.append(f"EFIX R   {first}\t{last}\t200\t{x + 10:.1f}\t52.0\t600")
        if number == blink_after:
            lines += [f"SBLINK L {last + 20}", f"EBLINK L {last + 20}\t{last + 60}\t44"]
    end = start + 300 * len(places)
    lines.append(f"END\t{end} \tSAMPLES\tEVENTS\tRES\t  40.67\t  40.74")
    lines.append(f"MSG\t{end + 1} -2 !V TRIAL_VAR item {item}")
    return "\n".join(lines) + "\n"


@pytest.fixture
def recording(tmp_path):
    pytest.importorskip("pymovements")
    content = HEADER + trial(1000, 2, [105, 145, -30, 185], 3) + trial(5000, 1, [115, 155, 195], 0)
    path = tmp_path / "p7.asc.gz"
    path.write_bytes(gzip.compress(content.replace("\n", "\r\n").encode()))
    return path


def test_a_recording_gives_each_eyes_fixations(recording):
    rows = wi.read_asc(recording).to_pandas()
    left, right = rows.query("eye == 'left'"), rows.query("eye == 'right'")
    assert list(left.x) == [105, 145, -30, 185, 115, 155, 195]
    assert list(right.x - 10) == list(left.x)
    assert set(rows.duration) == {200} and set(rows.subject) == {"p7"}
    assert list(left.trial) == [1, 1, 1, 1, 2, 2, 2]
    assert list(left.fixation) == list(right.fixation) == [1, 2, 3, 4, 1, 2, 3]
    assert list(left.item) == list("2222111")
    assert list(left.blink) == ["none"] * 3 + ["after", "after", "before", "none"]
    assert set(right.blink) == {"none"}


def test_measure_takes_a_recording(recording):
    stimuli = {"item": [1, 2], "text": ["The old cat", "One big dog"]}
    with pytest.warns(wi.Note):
        fixations = wi.measure(
            stimuli, recording, origin=100, letter_width=10, eye="right"
        ).fixations
    assert list(fixations["word"]) == ["one", "big", None, "dog", "the", "old", "cat"]


def test_the_samples_are_not_needed(recording, tmp_path):
    lines = gzip.decompress(recording.read_bytes()).decode().splitlines()
    path = tmp_path / "p7.asc"
    path.write_text("\n".join(x for x in lines if not x.startswith((*"0123456789", "SAMPLES"))))
    assert wi.read_asc(path).to_pandas().equals(wi.read_asc(recording).to_pandas())


def test_what_is_missing_is_named(recording, tmp_path, monkeypatch):
    lines = gzip.decompress(recording.read_bytes()).decode().splitlines()
    for start, cause in ("EFIX", "events"), ("MSG\t", "TRIALID"):
        path = tmp_path / "part.asc"
        path.write_text("\n".join(line for line in lines if not line.startswith(start)))
        with pytest.raises(wi.InputError, match=cause):
            wi.read_asc(path)
    monkeypatch.setitem(sys.modules, "pymovements", None)
    with pytest.raises(ImportError, match=r"wordident\[asc\]"):
        wi.read_asc(recording)


def test_boxes_stand_in_for_the_text(tmp_path):
    (tmp_path / "page.ias").write_text("RECTANGLE 1 0 0 30 20 The\nRECTANGLE 2 40 0 70 20 cat\n")
    fixations = {"x": [5, 55], "y": [5, 5]}
    paths = wi.measure(None, fixations, boxes=tmp_path.glob("*.ias"))
    assert list(paths.fixations["position"]) == [0, 5]
    assert str(pickle.loads(pickle.dumps(paths.text))) == "The cat"
    with pytest.raises(wi.ArgumentError, match="boxes"):
        wi.measure(None, fixations)
