"""Models and readers as Python objects: pickling, lifetimes, threads and interruptions."""

import gc
import os
import pickle
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import wordident as wi

SENTENCE = "The old king followed a beautiful stranger."
ENDLESS = {"lines": True, "readers": 10**6, "summary_only": True}


def copied(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("rules", [{}, {"keep_case": True, "split_at_spaces": True}])
def test_pickled_models_and_texts_give_the_same_results(rules):
    corpus = wi.Text.load("novel.txt", lines=True, **rules)
    trained = wi.NgramModel.train(corpus, order=3)
    assert copied(corpus).table() == corpus.table()
    assert copied(corpus[-1]).words == corpus[599].words
    assert copied(trained.lexicon).table() == trained.lexicon.table()
    assert copied(trained.lexicon)["The"] == trained.lexicon["The"] > 0
    for model in trained, wi.NgramModel.from_lexicon(corpus), trained.extend("frequencies.csv"):
        assert copied(model).score(corpus) == model.score(corpus)


def test_a_pickled_lexicon_keeps_its_clitics():
    lexicon = copied(wi.Lexicon(["l'", "eau", "de"], [5, 2, 8]))
    scores = wi.NgramModel.from_lexicon(lexicon).score(wi.Text("l'eau"))
    assert 2 ** -scores["surprisal"][0] == pytest.approx(0.5 * 0.2)


def test_pickled_stimuli_keep_targets_and_predictions_without_their_files(model):
    text = wi.Text.from_stimuli("stimuli.csv").with_predictions(model, "cloze.csv")
    data = pickle.dumps((model, text))
    os.remove("stimuli.csv")
    os.remove("cloze.csv")
    again = wi.simulate(*pickle.loads(data), readers=5)
    assert again.table("targets") == wi.simulate(model, text, readers=5).table("targets")


def test_acuity_models_pickle_and_save():
    confusion = {"shown": list("aabb"), "answered": list("abab"), "count": [9, 1, 2, 8]}
    model = wi.AcuityModel.from_rates([1, 3, 2], lapse=0.1).with_confusion(confusion)
    model.save("a.acuity")
    for again in copied(model), wi.AcuityModel.load("a.acuity"):
        assert again.parameters == model.parameters
        assert again.table("distances") == model.table("distances")


def test_what_cannot_be_pickled_says_so(model):
    with pytest.raises(TypeError, match="its tables can"):
        pickle.dumps(wi.ChipsReader(model))


def test_parts_outlive_what_they_came_from():
    lexicon, passage = wi.NgramModel.load("novels.arpa").lexicon, wi.Text(SENTENCE)[0]
    gc.collect()
    wi.NgramModel.train("other words altogether")
    assert "king" in lexicon
    assert (passage.words[2], passage.starts[2], len(passage)) == ("king", 8, len(SENTENCE) - 1)


def test_positions_convert():
    passage = wi.Passage('"Yes," he said')
    assert (passage.to_read(7), passage.to_shown(4), str(passage)) == (4, 7, "yes he said")


def test_reprs(model):
    assert repr(model) == "<NgramModel: order 2, 35 words>"
    assert repr(wi.Text("a b\n\nc")) == "<Text: 2 passages, 3 words>"
    assert repr(wi.simulate(model, SENTENCE, readers=2)).startswith("<Scanpaths: 2 readers, 1 pas")
    assert "peak=3," in repr(wi.AcuityModel())
    assert "gaussian-asymmetric" in repr(wi.fit("trials.csv", "frequencies.csv"))
    assert repr(wi.ChipsReader(model)) == "<ChipsReader: no passage yet>"


def test_stepping_mr_chips_agrees_with_a_replay(model):
    positions = [0, -5, 2]
    reader = wi.ChipsReader(model, retina="LLL")
    reader.begin(SENTENCE)
    reader.prepare()
    for row in wi.replay(model, SENTENCE, {"position": positions}, retina="LLL").rows():
        reader.fixate(row["position"])
        stepped = (
            reader.focus,
            reader.entropy,
            reader.plan(),
            reader.expected_entropy(row["target"]),
        )
        assert stepped == tuple(row[n] for n in ("focus", "entropy", "target", "expected_entropy"))
    bits, probability = reader.look_ahead(2)
    assert bits > 0 and 0 < probability < 1
    reader.accept()
    assert reader.table("identified")["accepted"].tolist() == [False, True]


def read_timed(model, **options):
    reader, steps, eye = wi.TimedReader(model, **options), [], 1
    reader.begin(SENTENCE)
    while not reader.finished:
        duration, eye = reader.fixate(eye)
        steps.append((duration, eye))
    return steps


def test_the_timed_reader_follows_its_seed(model):
    assert read_timed(model, seed=1) == read_timed(model, seed=1) != read_timed(model, seed=2)
    assert read_timed(model, parameters={"option": ["latency"], "value": [900]})[0][0] > 400


def test_the_timed_reader_sees_a_preview(model):
    reader = wi.TimedReader(model, gain=5)
    reader.begin("The old cat")
    reader.preview(2, "dog")
    reader.look(6, 200)
    assert reader.table("identified")["word"].tolist() == ["the", "old", "dog"]


@pytest.mark.parametrize("kind", [wi.ChipsReader, wi.TimedReader])
def test_threads_can_share_a_reader(model, kind):
    reader, text = kind(model), wi.Text.load("novel.txt", lines=True)

    def meddle(offset):
        for index in range(offset, len(text), 4):
            reader.begin(text[index])
            for position in range(0, 30, 6):
                reader.fixate(position)
            reader.table("identified")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(meddle, range(4)))
    reader.begin(SENTENCE)
    reader.fixate(1)
    assert reader.table("identified")["word"][0] == "the"


def test_ctrl_c_stops_a_long_call_during_which_other_threads_run(model):
    started = threading.Event()

    def interrupt():
        started.wait()
        time.sleep(0.02)
        os.kill(os.getpid(), signal.SIGINT)

    def progress(stage, done, total):
        started.set()

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    for _ in range(5):
        started.clear()
        with pytest.raises(KeyboardInterrupt):
            threading.Thread(target=interrupt).start()
            wi.simulate(model, "novel.txt", **ENDLESS, progress=progress)
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    signal.signal(signal.SIGINT, previous)


@pytest.fixture
def alarm():
    """Gives a function that has TimeoutError raised after a little more processor time."""

    def ring(number, frame):
        raise TimeoutError

    previous = signal.signal(signal.SIGVTALRM, ring)
    yield lambda: signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    assert signal.signal(signal.SIGVTALRM, previous) is ring


def test_any_signals_handler_can_stop_a_job(model, alarm):
    for _ in range(3):
        with pytest.raises(TimeoutError):
            alarm()
            wi.simulate(model, "novel.txt", **ENDLESS, progress=False)


def test_a_signals_handler_can_stop_a_step(alarm):
    """So low a criterion takes word after word unseen, until it passes a bound."""
    words = {f"w{number}": 1 / number for number in range(1, 50_000)}
    reader = wi.ChipsReader(wi.Lexicon(words), alpha=1e-9)
    reader.begin("w1 " * 10_000)
    with pytest.raises(TimeoutError):
        alarm()
        reader.fixate(-100)
    assert 0 < reader.focus < 3000
    reader.begin("w1")
    reader.fixate(0)
    assert reader.finished


def test_a_progress_function_cancels_by_raising(model):
    def progress(stage, done, total):
        assert 0 <= done <= total and threading.current_thread() is threading.main_thread()
        if stage == "reading":
            raise TimeoutError(stage)

    with pytest.raises(TimeoutError, match="reading"):
        wi.simulate(
            model, wi.Text.load("novel.txt"), readers=10**6, summary_only=True, progress=progress
        )


def test_a_bar_shows_only_when_wanted_and_is_wiped(model, capsys):
    wi.simulate(model, "novel.txt")
    assert capsys.readouterr().err == ""
    wi.simulate(model, "novel.txt", progress=True)
    shown = capsys.readouterr().err
    assert "%" in shown and shown.endswith(" \r")
