"""Sweeps on executors, and job arrays."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import wordident as wi


def run(model, executor=None):
    grid = {
        "model": {"context": model, "frequency": model.lexicon},
        "alpha": [0.9, 1],
        "retina": ["bbLLLLLbb", "bbbbLLLLLLLLLbbbb"],
    }
    text = wi.Text.from_stimuli("stimuli.csv")
    return wi.sweep(wi.simulate, grid, text=text, readers=9, table="targets", executor=executor)


def test_a_sweep_labels_each_calls_table(model):
    table = run(model)
    assert table.columns[:3] == ["model", "alpha", "retina"]
    alone = wi.simulate(model, "stimuli.csv", alpha=1, retina="bbLLLLLbb", readers=9)
    third = table.take(slice(16, 24)).rows()
    labels = {"model": "context", "alpha": 1, "retina": "bbLLLLLbb"}
    assert third == [labels | row for row in alone.table("targets").rows()]


def test_threads_give_the_serial_table(model):
    with ThreadPoolExecutor(3) as pool:
        assert run(model, pool) == run(model)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forking_pool_gives_the_serial_table(model):
    serial = run(model)  # first, so that the parent has used threads and OpenBLAS
    fits = wi.sweep(wi.fit, {"fit_lapse": [False, True]}, "trials.csv", "frequencies.csv")
    with ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as pool:
        assert run(model, pool) == serial
        arguments = {"fit_lapse": [False, True]}, "trials.csv", "frequencies.csv"
        assert wi.sweep(wi.fit, *arguments, executor=pool, threads=2) == fits
        with pytest.raises(wi.ArgumentError, match="alpha"):
            wi.sweep(wi.simulate, {"alpha": [1, 2]}, model, "story.txt", executor=pool)


def test_a_dask_cluster_gives_the_serial_table(model):
    from distributed import Client, LocalCluster

    cluster = LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None)
    with cluster, Client(cluster) as client:
        assert run(model, client.get_executor()) == run(model)


def test_a_function_of_ones_own_and_a_clash_of_names(model):
    table = wi.sweep(lambda n, power: {"n": [n**power]}, {"n": range(2, 4)}, power=2)
    assert table.rows() == [{"grid_n": 2, "n": 4}, {"grid_n": 3, "n": 9}]
    best = wi.sweep(
        wi.predict, {"words": ["table"]}, wi.AcuityModel(), "frequencies.csv", table="best"
    )
    assert "from_centre" in best


def test_bad_grids_are_refused(model):
    with pytest.raises(TypeError, match="a list of values"):
        wi.sweep(wi.simulate, {"retina": "LLL"}, model, "story.txt")
    with pytest.raises(wi.ArgumentError, match="both in the grid and fixed"):
        wi.sweep(wi.simulate, {"alpha": [1]}, model, "story.txt", alpha=0.9)


FIT = "fit trials.csv --lexicon frequencies.csv --table replicates"
POWER = "power frequencies.csv --lexicon frequencies.csv --subjects 2 --table experiments"
READ = "read sentences.csv --model novels.arpa"


@pytest.mark.parametrize(
    ("line", "count", "first"),
    [
        (f"{READ} --table fixations", "--readers", "--first-reader"),
        (f"{READ} --reader timed --table words", "--readers", "--first-reader"),
        (FIT, "--bootstrap", "--first-replicate"),
        (POWER, "--experiments", "--first-replicate"),
        ("sample table --lexicon frequencies.csv --table trials", "--trials", "--first-trial"),
    ],
)
def test_the_parts_of_a_job_array_join_to_the_whole(command, line, count, first):
    header, *whole = command(f"{line} {count} 6").splitlines()
    parts = [command(f"{line} {count} 2 {first} {start}").splitlines() for start in (0, 2, 4)]
    assert {part[0] for part in parts} == {header}
    assert sorted(row for part in parts for row in part[1:]) == sorted(whole) != []


def test_joined_fixations_give_the_wholes_measures(command):
    for start in 0, 3:
        command(f"{READ} --readers 3 --first-reader {start} --table fixations -o part{start}.tsv")
    joined = "measure sentences.csv part0.tsv part3.tsv --positions read --keep-invalid"
    assert command(f"{joined} --table skipping") == command(f"{READ} --readers 6 --table skipping")
