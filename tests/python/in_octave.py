"""The MEX gateway and the Psychtoolbox experiment of examples/lab, for `./run test --octave`."""

import csv
import os
import subprocess
from pathlib import Path

import pytest

import wordident as wi

ROOT = Path(__file__).resolve().parents[2]
LAB = ROOT / "examples/lab"
LIBRARY = Path(os.environ["WORDIDENT_LIBRARY"]).parent
PLAIN = "the old king saw the beautiful daughter"


@pytest.fixture(scope="module")
def octave(tmp_path_factory):
    """What some code prints, with the gateway on the path."""
    built = tmp_path_factory.mktemp("gateway")
    flags = ["-Wall", "-Wextra", "-Werror", f"-I{ROOT / 'include'}", f"-L{LIBRARY}", "-lwordident"]
    subprocess.run(["mkoctfile", "--mex", LAB / "wordident.c", *flags], cwd=built, check=True)

    def run(code, *wrapper):
        Path("script.m").write_text(f"addpath('{LAB}'); addpath('{built}');\n{code}", "utf-8")
        done = subprocess.run(
            [*wrapper, "octave", "--no-gui", "--quiet", "script.m"],
            env=os.environ | {"LD_LIBRARY_PATH": str(LIBRARY)},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=120,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def numbers(printed):
    return [tuple(map(float, line.split())) for line in printed.splitlines()]


def test_mr_chips_makes_the_steps_of_the_c_example(octave, output):
    printed = octave(rf"""
        reader = wordident('chips', 'novels.arpa');
        wordident('begin', reader, '{PLAIN}');
        eye = 0;
        while !(step = wordident('fixate', reader, eye)).finished
            words = wordident('table', reader, 'candidates').word;
            printf('eye at %2d: the word at %2d has %5.2f bits of doubt, and may be "%s"\n', ...
                   eye, step.focus, step.entropy, words{{1}});
            eye = step.target;
        end
        printf('eye at %2d: finished\n', eye);""")
    assert printed == output("step_reader", "novels.arpa", PLAIN) and printed.count("\n") > 2


def test_mr_chips_takes_options_and_positions_as_shown(octave, model):
    passage, eyes = wi.Passage("“Well,” the naïve  king -- heard a raven."), [0, 7, 15, 9, 25, 99]
    reader, expected = wi.ChipsReader(model, alpha=0.8, retina="LLL"), []
    reader.begin(passage)
    for eye in eyes:
        reader.fixate(passage.to_read(eye))
        expected.append((*map(passage.to_shown, (reader.plan(), reader.focus)), reader.entropy))
    assert expected == numbers(
        octave(rf"""
        reader = wordident('chips', 'novels.arpa', struct('alpha', 0.8, 'retina', 'LLL'));
        wordident('begin', reader, '{passage.shown}');
        for eye = {eyes}
            step = wordident('fixate', reader, eye);
            printf('%d %d %.17g\n', step.target, step.focus, step.entropy);
        end""")
    )


def test_the_timed_reader_makes_the_librarys_steps(octave, model):
    reader = wi.TimedReader(model, acuity=wi.AcuityModel(sigma=3), seed=7)
    reader.begin(wi.Passage(PLAIN))
    expected = [tuple(reader.fixate(1))]
    while not reader.finished:
        expected.append(tuple(reader.fixate(expected[-1][1])))
    assert len(expected) > 2 and expected == numbers(
        octave(rf"""
        reader = wordident('timed', 'novels.arpa', struct('seed', 7), struct('sigma', 3));
        wordident('begin', reader, '{PLAIN}');
        step = struct('target', 1, 'finished', false);
        while !step.finished
            step = wordident('fixate', reader, step.target);
            printf('%.17g %d\n', step.duration, step.target);
        end""")
    )


@pytest.mark.parametrize("acuity", ["struct('sigma', 3)", "'saved.tsv'"])
def test_predictions_are_the_librarys(octave, acuity):
    wi.AcuityModel(sigma=3).save("saved.tsv")
    table = wi.predict("saved.tsv", "frequencies.csv", ["table", "chair"])
    assert list(zip(table["fixation"], table["accuracy"], strict=True)) == numbers(
        octave(rf"""
        found = wordident('predict', {acuity}, 'frequencies.csv', {{'table', 'chair'}});
        printf('%.17g %.17g\n', [found.fixation, found.accuracy]');""")
    )


def test_mistakes_are_errors(octave):
    mistakes = {
        "": "the command must be",
        "'read'": "no command 'read'",
        "'free', reader, 1": "with 2 arguments",
        "'chips', 'absent.arpa'": "absent.arpa",
        "'chips', 'novels.arpa', struct('alhpa', 1)": "did you mean `alpha`",
        "'timed', 'novels.arpa', struct('retina', 'L')": "`retina`",
        "'fixate', reader, 0": "begin",
        "'fixate', reader, 0.5": "whole number",
        "'fixate', freed, 0": "no such reader",
        "'fixate', 0, 0": "no such reader",
        "'begin', reader, 7": "row of characters",
        "'predict', [], 'frequencies.csv', 'table'": "cell array",
    }
    tries = (
        f"try; wordident({given}); disp(''); catch e; disp(e.message); end" for given in mistakes
    )
    opening = "freed = wordident('chips', 'novels.arpa'); wordident('free', freed);"
    printed = octave("\n".join([opening, "reader = wordident('chips', 'novels.arpa');", *tries]))
    for expected, message in zip(mistakes.values(), printed.splitlines(), strict=True):
        assert expected in message


# A simulated participant, who looks from left to right with the X server's mouse.
PARTICIPANT = """
until [ -e reading_p1.csv ]; do sleep 0.2; done
for trial in 1 2; do
    for x in 60 150 260 200 370 480; do xdotool mousemove $x 200 sleep 1; done
    xdotool keydown space sleep 0.5 keyup space
done
"""


def test_the_experiment_runs_to_its_end_and_its_log_replays(octave, command):
    Path("two.txt").write_text(
        "The old king, however, saw the river.\nA clever fox found the garden.\n"
    )
    Path("participant.sh").write_text(PARTICIPANT)
    experiment = """
        Screen('Preference', 'SkipSyncTests', 2);
        system('timeout 100 sh participant.sh >/dev/null 2>&1 &');
        vanishing_words('novels.arpa', 'two.txt', 'p1');"""
    octave(experiment, "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1024x400x24")
    log = wi.Table.load("reading_p1.csv").rows()
    for passage in "01":
        first, *later = [int(row["position"]) for row in log if row["passage"] == passage]
        assert abs(first) <= 1 and [sorted(later).index(eye) for eye in later] == [0, 2, 1, 3, 4]
    replay = (
        "replay two.txt reading_p1.csv --model novels.arpa --lines --alpha 0.9 --positions shown"
    )
    replayed = csv.DictReader(command(replay).splitlines(), delimiter="\t")
    for ours, again in zip(log, replayed, strict=True):
        assert int(ours["focus"]) == int(again["focus"])
