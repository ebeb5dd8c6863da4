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
    targets = paths.table("conditions").to_pandas().query("measure == 'skip_rate'")
    assert line(axes, "Readers").get_ydata().tolist() == targets["mean"].tolist()
    (axes,) = wi.plot.breakdown(paths, "skip_rate", "condition", all_words=True).axes
    words = paths.table("breakdown", by="condition")
    assert np.array_equal(line(axes, "Readers").get_ydata(), words["skip_rate"])
    with pytest.raises(wi.ArgumentError, match="there are: skip_rate"):
        wi.plot.breakdown(paths, "skips", "length")


def crossed_stimuli():
    frame = wi.Table.load("stimuli.csv").to_pandas().rename(columns={"condition": "$length$"})
    frame["half"] = np.where(frame["item"] < "3", "early", "late")
    return wi.Text.from_stimuli(frame, factors=["$length$", "half"])


@pytest.mark.parametrize(("name", "value"), [("conditions", "mean"), ("contrasts", "difference")])
def test_the_targets_conditions_and_contrasts(model, name, value):
    timed = wi.simulate(model, crossed_stimuli(), reader="timed", readers=20)
    sources = {"Timed": timed, "Chips": wi.simulate(model, crossed_stimuli(), readers=5)}
    figure = getattr(wi.plot, name)(sources, ["gaze_duration", "skipped"])
    assert_laid_out(figure)
    rows = timed.table(name).to_pandas().query("measure == 'mean_gaze_duration'")
    gaze, skipping = figure.axes
    assert np.array_equal(line(gaze, "Timed").get_xdata(), rows[value])
    bars = np.array(gaze.collections[0].get_segments())[:, :, 0]
    assert np.array_equal(bars, rows[["low", "high"]])
    assert [len(line(axes, "Chips").get_xdata()) for axes in (gaze, skipping)] == [0, len(rows)]
    with pytest.raises(wi.ArgumentError, match="some of: skip_rate"):
        getattr(wi.plot, name)(sources, "gaze")


def test_power_from_a_table_or_its_file(model):
    table = wi.reading_power(model, crossed_stimuli(), subjects=20, experiments=20)
    table.save("power.tsv")
    rows = table.to_pandas().query("measure == 'skip_rate' and term == '$length$'")
    for source in table, "power.tsv":
        figure = wi.plot.power(source)
        x, y = line(figure.axes[4], "$length$: long \N{MINUS SIGN} short").get_data()
        assert (x.tolist(), y.tolist()) == (rows.subjects.tolist(), rows.power.tolist())
    assert_laid_out(figure)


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


def titles(figure):
    return [axes.get_title("left")[4:] for axes in figure.axes]


def texts(axes):
    return [item.get_text() for item in axes.texts]


def assert_laid_out(figure):
    figure.canvas.draw()
    boxes = [part.get_tightbbox() for part in [*figure.axes, *figure.legends]]
    assert all(box.count_overlaps(boxes) == 1 for box in boxes)
    assert all(figure.bbox.contains(*corner) for box in boxes for corner in box.corners())
    assert figure.get_figwidth() <= 7


def test_people_beside_simulated_readers(model):
    people = wi.measure("sentences.csv", "fixations.csv", model=model)
    simulated = wi.simulate(model, people.text, reader="timed", readers=20, seed=2)
    figure = wi.plot.beside_people(people, simulated, fewest=5)
    panels = dict(zip(titles(figure), figure.axes, strict=True))
    assert [label.get_text() for label in figure.legends[0].texts] == ["People", "Simulated"]
    means = []
    for who, paths in ("People", people), ("Simulated", simulated):
        shares = dict(line(panels["Fixations"], who).get_xydata())
        assert shares[210] == pytest.approx(np.mean(paths.fixations["duration"] // 20 == 10))
        saccades = paths.table("saccades").to_pandas().query("-12 <= saccade <= 20")
        assert np.array_equal(line(panels["Saccades"], who).get_ydata(), saccades.share)
        gaze = paths.words.to_pandas().groupby(["passage", "word_index"]).gaze_duration
        means.append(gaze.mean().where(gaze.count() >= 5))
    pairs = np.column_stack(means[::-1])
    pairs = pairs[np.isfinite(pairs).all(axis=1)]
    words = panels["Gaze by word"]
    assert np.allclose(words.collections[0].get_offsets(), pairs)
    assert texts(words) == [f"r = {np.corrcoef(*pairs.T)[0, 1]:.2f}, {len(pairs)} words"]
    assert (words.get_xlabel(), words.get_xlim()) == ("Simulated (ms)", words.get_ylim())
    assert len(panels) == 9
    assert_laid_out(figure)


def test_one_slow_word_does_not_dwarf_the_rest(model):
    text = ["the old king saw the fox " * 50]
    starts = wi.Passage(text[0]).starts
    durations = [9000 if index == 7 else 200 + index % 50 for index in range(len(starts))]
    people = wi.measure(text, {"position": starts, "duration": durations})
    words = wi.plot.beside_people(people, people, fewest=1).axes[-1]
    top = words.get_ylim()[1]
    assert top < 300
    assert words.lines[-1].get_xydata().tolist() == [[top, top]]


def test_people_are_compared_in_what_they_have(model):
    fixations = wi.Table.load("fixations.csv").to_pandas().drop(columns="duration")
    people, chips = wi.measure("sentences.csv", fixations), wi.simulate(model, "sentences.csv")
    figure = wi.plot.beside_people(people, chips)
    assert titles(figure) == ["Saccades", "Skipping", "Refixation", "Skipping by word"]
    assert "fewest=20" in texts(figure.axes[3])[0]
    with pytest.raises(wi.ArgumentError, match="come second"):
        wi.plot.beside_people(chips, people)
    with pytest.raises(wi.ArgumentError, match="different texts"):
        wi.plot.beside_people(people, wi.simulate(model, "story.txt"))


def test_readers_from_a_calibration_its_table_or_its_file(model):
    fixations = wi.Table.load("fixations.csv").to_pandas()
    fixations["group"] = np.where(fixations.subject < "4", "$_young$", "old")
    fixations["subject"] = "$^" + fixations.subject + "$"
    found = wi.calibrate(wi.measure("sentences.csv", fixations, model=model))
    found.parameters.save("parameters.tsv")
    frame = found.parameters.to_pandas()
    rows = frame.query("model == 'reader' and parameter == 'duration'")
    own, typical = rows.dropna(subset="subject").sort_values("estimate"), rows[rows.subject.isna()]
    for source in found, found.parameters, frame, "parameters.tsv":
        figure = wi.plot.readers(source, ["duration", "sweep_landing"])
        axes, sweeps = figure.axes
        names = [label.get_text().replace("\\", "") for label in axes.get_yticklabels()]
        assert names == own.subject.tolist()
        x, y = line(axes, "old").get_data()
        assert np.array_equal(x, own.estimate[own.group == "old"])
        assert np.array_equal(y, np.flatnonzero(own.group == "old"))
        bars = np.array(axes.collections[1].get_segments())[:, :, 0]
        assert np.array_equal(bars, own[own.group == "old"][["low", "high"]])
        labels = "Typical reader", "Typical: $_young$", "Typical: old"
        assert [line(axes, label).get_xdata()[0] for label in labels] == typical.estimate.tolist()
        assert (axes.get_xlabel(), texts(sweeps)) == ("Duration\n(ms)", ["not determined"])
    assert_laid_out(figure)
    assert set(frame.query("parameter == 'sweep_landing'").status) == {"undetermined"}
    units = dict(zip(frame.parameter, frame.unit, strict=True))
    assert (units["difference:duration"], units["sd:skipping"]) == ("log ratio", "weight")
    with pytest.raises(wi.ArgumentError, match="some of: duration, "):
        wi.plot.readers(found, "sd:duration")


def test_a_pooled_calibration_has_no_readers(model):
    found = wi.calibrate(wi.measure("sentences.csv", "fixations.csv", model=model), pooled=True)
    with pytest.raises(wi.ArgumentError, match="pooled"):
        wi.plot.readers(found)


@pytest.mark.parametrize(("count", "named"), [(1, 1), (84, 84), (500, 0)])
def test_readers_are_named_where_there_is_room(count, named):
    values = np.arange(float(count))
    rows = {"parameter": ["gain"] * count, "subject": values, "estimate": values}
    figure = wi.plot.readers(rows | {"low": values - 1, "high": values + 1}, "gain")
    assert_laid_out(figure)
    labels = figure.axes[0].get_yticklabels()
    assert [label.get_text() for label in labels] == list(map(str, range(named)))
    boxes = [label.get_window_extent() for label in labels]
    assert all(box.count_overlaps(boxes) == 1 for box in boxes)


def bars_by_letter(axes):
    letters = {round(item.get_position()[0]): item.get_text() for item in axes.texts[:-1]}
    places = [round(bar.get_center()[0]) for bar in axes.patches]
    heights = [bar.get_height() for bar in axes.patches]
    return [(letters.get(x, " ")[-1], height) for x, height in zip(places, heights, strict=True)]


def test_the_next_fixations_hang_from_their_letters(model):
    shown, reader = "“The old king,”\n  had $4 or $5 for\nthe fox.", wi.TimedReader(model)
    reader.begin(shown)
    for position, lines, mark in (10, [0, 1], [10]), (39, [2], [4]), (99, [2], [8]):
        reader.look(position, 200)
        figure, rows = wi.plot.next_fixation(reader), reader.table("next").to_pandas()
        assert [n for n, axes in enumerate(figure.axes) if axes.patches] == lines
        for number in lines:
            own = rows[rows.line == number]
            expected = [(shown[row.position], row.probability) for row in own.itertuples()]
            assert bars_by_letter(figure.axes[number]) == expected
            assert texts(figure.axes[number])[-1] == f"{own.probability.sum():.1%}"
        assert list(figure.axes[lines[0]].lines[0].get_xdata()) == mark
    assert figure.get_supxlabel().endswith(f"End of the trial: {rows.probability.iloc[-1]:.1%}")
    reader.begin(shown)
    assert reader.position is None
    assert not any(axes.lines for axes in wi.plot.next_fixation(reader).axes)


def test_the_next_fixation_in_a_long_passage(model, folder):
    reader = wi.TimedReader(model)
    with pytest.raises(wi.ArgumentError, match="no passage"):
        wi.plot.next_fixation(reader)
    reader.begin((folder / "story.txt").read_text())
    reader.fixate(500)
    figure = wi.plot.next_fixation(reader, lines=3)
    assert [len(axes.lines) for axes in figure.axes] == [0, 1, 0]
    assert_laid_out(figure)
    figure = wi.plot.next_fixation(reader, lines=1)
    assert "Lines not shown" in figure.get_supxlabel()
