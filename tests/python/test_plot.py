"""The figures show the tables' numbers."""

import io
import sys

import matplotlib.pyplot as plt
import numpy as np
import pytest

import wordident as wi


@pytest.fixture(autouse=True)
def closing():
    settings = dict(plt.rcParams)
    yield
    plt.close("all")
    assert dict(plt.rcParams) == settings


def line(axes, label):
    (found,) = [line for line in axes.get_lines() if line.get_label() == label]
    return found


def test_the_study_from_a_table_or_its_file(root, output, folder):
    table = wi.study("novel.txt", words=500)
    table.save("study.tsv")
    rows = table.to_pandas().query("text == 'generated' and order == 2").sort_values("alpha")
    for source in table, "study.tsv":
        axes = wi.plot.study(source).axes[3]
        x, y = line(axes, "With context (order 2)").get_data()
        assert np.array_equal(y, rows.never_fixated_rate)
        assert x[0] == pytest.approx(np.log(9)) and np.all(np.diff(x) > 0)
        bars = np.array(axes.collections[1].get_segments())[:, :, 1]
        assert np.array_equal(bars, rows[["never_fixated_rate_low", "never_fixated_rate_high"]])
    output(sys.executable, root / "examples/draw_study.py", "study.tsv")
    assert (folder / "study-skipping.pdf").read_bytes().startswith(b"%PDF")


def test_measures_beside_peoples(model):
    people = wi.measure("sentences.csv", "fixations.csv")
    sources = {"People": people, "$1 or $_": wi.simulate(model, "sentences.csv", readers=20)}
    figure = wi.plot.measures(sources, fewest=1)
    assert np.array_equal(
        line(figure.axes[0], "People").get_ydata(), people.table("skipping")["skip_rate"]
    )
    assert [curve.get_label() for curve in figure.axes[5].get_lines()] == ["People"]
    figure.savefig(io.BytesIO(), dpi=30)
    for axes in wi.plot.landing(sources, [3, 5]).axes:
        assert line(axes, "People").get_ydata().sum() == pytest.approx(1)


def test_any_breakdown(model):
    paths = wi.simulate(model, "stimuli.csv", readers=10)
    (axes,) = wi.plot.breakdown(paths, "skip_rate", "condition").axes
    assert sorted(label.get_text() for label in axes.get_xticklabels()) == ["long", "short"]
    with pytest.raises(wi.ArgumentError, match="there are: skip_rate"):
        wi.plot.breakdown(paths, "skips", "length")


def test_curves_and_accuracy():
    fit = wi.fit("trials.csv", "frequencies.csv")
    curves = fit.table("curves").to_pandas().set_index("model")
    free, _, gaussian, _ = wi.plot.acuity(fit).axes
    assert np.array_equal(line(free, "Symmetric").get_ydata(), curves.rate["free-symmetric"])
    assert np.array_equal(
        line(gaussian, "Asymmetric").get_ydata(), curves.rate["gaussian-asymmetric"]
    )
    compared = wi.compare(fit.model(), fit.trials)
    for source, label in (fit, "Gaussian, asymmetric"), (compared, "Predicted"):
        (axes,) = wi.plot.viewing_position(source).axes
        assert line(axes, label).get_ydata() == pytest.approx(compared["predicted"])
        assert line(axes, "Observed").get_ydata() == pytest.approx(compared["observed"])
    with pytest.raises(wi.ArgumentError, match="it has none"):
        wi.plot.acuity(fit, "x")


@pytest.mark.parametrize(
    ("text", "letters", "leftward"),
    [("“Ye\u0301s,” $he said$.", "“éh", False), ("שָׁלוֹם לך עולם טוב", ["שָׁ", "וֹ", "ע"], True)],
)
def test_fixations_stand_over_their_letters(text, letters, leftward):
    positions = [0, 2, 8]
    paths = wi.measure([text], {"position": positions, "duration": [100, 200, 300]})
    (axes,) = wi.plot.scanpath(paths).axes
    drawn = {item.get_position(): item.get_text() for item in axes.texts}
    assert [drawn[x, 0] for x, _ in axes.collections[0].get_offsets()] == list(letters)
    assert axes.xaxis_inverted() == leftward


def test_a_long_passage_wraps_and_keeps_every_fixation(model):
    paths = wi.simulate(model, "story.txt", reader="timed", readers=2)
    (axes,) = wi.plot.scanpath(paths, reader=1, lines=99).axes
    dots = sum(len(collection.get_offsets()) for collection in axes.collections)
    assert dots == np.sum(paths.fixations["reader"] == 1)
    with pytest.raises(wi.ArgumentError, match="reader=2"):
        wi.plot.scanpath(paths, reader=2)


PAGE = ["The old king\nhad four sons"]
ON_PAGE = {"x": [115, 118, 121, 124, 195, 112, 165], "y": [12, 13, 12, 14, 19, 66, 69]}


def test_a_page_is_drawn_as_it_was_laid_out():
    grid = {"origin": 100, "letter_width": 10, "line_top": -10, "line_bottom": 30}
    paths = wi.measure(PAGE, ON_PAGE, **grid)
    (axes,) = wi.plot.scanpath(paths).axes
    assert axes.collections[0].get_offsets().T.tolist() == [ON_PAGE["x"], ON_PAGE["y"]]
    drawn = {item.get_position(): item.get_text() for item in axes.texts}
    assert (drawn[105, 10], drawn[195, 10], drawn[145, 50]) == ("T", "i", "f")
    assert axes.yaxis_inverted()
    (axes,) = wi.plot.scanpath(paths, lines=2).axes
    assert [dots.get_offsets()[:, 0].tolist() for dots in axes.collections] == [
        [1, 1, 2, 2, 9],
        [1, 6],
    ]


@pytest.mark.parametrize("in_pixels", [False, True])
def test_crowded_numbers_do_not_collide(in_pixels):
    columns = np.arange(48) % 12
    fixations = {"x": 100 + 10 * columns, "y": np.repeat([10, 50], 24)}
    paths = wi.measure(PAGE, fixations, origin=100, letter_width=10, line_top=-10, line_bottom=30)
    figure = wi.plot.scanpath(paths, lines=None if in_pixels else 2)
    figure.canvas.draw()
    boxes = [item.get_window_extent() for item in figure.axes[0].texts if item.get_gid()]
    assert len(boxes) == 48
    assert all(box.count_overlaps(boxes) == 1 for box in boxes)


def test_the_default_scanpath_is_not_the_title(model, folder):
    paths = wi.simulate(model, ["The King", (folder / "story.txt").read_text()])
    assert len(wi.plot.scanpath(paths).axes[0].collections) == 6
    assert len(wi.plot.scanpath(paths, passage=0).axes[0].collections) == 1
