"""The timed reader and its calibration."""

import pytest

MODEL = ("--corpus", "corpus.txt", "--lines")


def read(wordident, *options):
    return wordident.table("read", "corpus.txt", *MODEL, "--reader", "timed", *options)


@pytest.mark.usefixtures("corpus")
def test_a_saved_acuity_model_drives_the_reader(wordident):
    wordident.file("words.tsv", "word\tfrequency\ncat\t3\nbat\t2\ncot\t1\ncab\t1\n")
    trials = ["word\tfixation\tcorrect"]
    for fixation, right in (1, 55), (2, 70), (3, 50):
        trials += [f"{w}\t{fixation}\t{int(i < right)}" for w in ("cat", "cab") for i in range(100)]
    wordident.file("trials.tsv", "\n".join(trials))
    wordident("fit", "trials.tsv", "--lexicon", "words.tsv", "--save", "fitted.acuity")
    (usual,), (fitted,) = read(wordident), read(wordident, "--acuity", "fitted.acuity")
    assert fitted["fixations"] != usual["fixations"]
    (sharp,) = read(wordident, "--peak", 30)
    assert float(sharp["mean_fixation_duration"]) < float(usual["mean_fixation_duration"])


@pytest.mark.usefixtures("corpus")
def test_a_calibration_is_saved_and_passed_back(wordident):
    rows = read(wordident, "--set", "duration=300", "--pooled", "--table", "fixations")
    lines = [f"{r['passage']}\t{r['position']}\t{r['duration']}" for r in rows]
    wordident.file("people.tsv", "\n".join(["passage\tposition\tduration", *lines]))
    data = ("corpus.txt", "people.tsv", *MODEL)
    wordident("calibrate", *data, "-o", "fitted.csv")

    (usual,) = wordident.table("likelihood", *data)
    (scored,) = wordident.table("likelihood", *data, "--parameters", "fitted.csv")
    (fit,) = wordident.table("calibrate", *data, "--table", "fit")
    assert float(scored["bits"]) == pytest.approx(float(fit["bits"]))
    assert float(scored["duration_bits"]) < float(usual["duration_bits"]) - 0.3
    mean = sum(float(row["duration"]) for row in rows) / len(rows)
    (fitted,) = read(wordident, "--parameters", "fitted.csv", "--readers", 20)
    assert float(fitted["mean_fixation_duration"]) == pytest.approx(mean, abs=8)
    (typed,) = read(wordident, "--parameters", "fitted.csv", "--set", "duration=500")
    assert float(typed["mean_fixation_duration"]) > 450


@pytest.mark.usefixtures("corpus")
@pytest.mark.parametrize(
    ("options", "fragment"),
    [
        (("--gain", 1), "`--reader` set to timed"),
        (("--peak", 1), "--reader timed"),
        (("--parameters", "any.tsv"), "--reader timed"),
        (("--reader", "timed", "--retina", "LLL"), "`--reader` set to chips"),
        (("--reader", "timed", "--alpha", 1), "`--reader` set to chips"),
        (("--reader", "timed", "--deadline", 45), "there is no option `--deadline`"),
    ],
)
def test_options_that_do_not_suit_the_reader_are_refused(wordident, options, fragment):
    assert fragment in wordident.refusal("read", "corpus.txt", *MODEL, *options, status=2)
