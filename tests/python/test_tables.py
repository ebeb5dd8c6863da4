"""Tables in and out."""

import gc
import pickle
import random
import weakref

import numpy as np
import pandas as pd
import pytest

import wordident as wi

AWKWARD = ["NA", "nan", "null", "None", "007", "TRUE", "שלום", "é", "a\tb", 'say "x"', "<b>", ""]


def test_numeric_columns_are_views_that_keep_the_memory_alive_and_no_longer(model):
    table = wi.simulate(model, "story.txt", readers=50).table("fixations")
    view, owner = table["position"][10:], weakref.ref(table["position"].base)
    expected = view.copy()
    assert not table["position"].flags.owndata
    with pytest.raises(ValueError, match="read-only"):
        view[0] = 1
    del table
    gc.collect()
    for seed in range(5):
        wi.simulate(model, "story.txt", readers=50, seed=seed).table("fixations")
    assert np.array_equal(view, expected)
    del view
    assert owner() is None


def test_gaps_keep_their_columns_type():
    table = wi.Table(
        {"i": [2**60 + 1, None], "f": [True, None], "r": [0.5, None], "t": ["x", None]}
    )
    assert table.rows() == [
        {"i": 2**60 + 1, "f": True, "r": 0.5, "t": "x"},
        dict.fromkeys("ifrt"),
    ]
    assert table["f"].mean() == 1
    frame = table.to_pandas()
    assert [str(frame[name].dtype) for name in "ifr"] == ["Int64", "boolean", "float64"]
    assert wi.Table(frame) == table
    frame.loc[0, "r"] = 2
    assert table["r"][0] == 0.5


@pytest.mark.parametrize("dtype", [object, "string", "category"])
def test_words_that_look_missing_stay_words(dtype):
    table = wi.Table(pd.DataFrame({"word": pd.Series([*AWKWARD, None], dtype=dtype)}))
    assert table["word"].tolist() == [*AWKWARD, None]
    assert table.to_pandas()["word"].isna().sum() == 1


def test_a_real_nan_among_words_is_missing():
    assert wi.Table({"word": ["nan", float("nan"), 7]})["word"].tolist() == ["nan", None, "7"]


def test_every_kind_of_input_gives_the_same_table():
    columns = {"word": ["a", "b"], "n": [1, 2]}
    expected = wi.Table(columns)
    for data in [
        pd.DataFrame(columns),
        pd.DataFrame(columns).set_index("word"),
        pd.DataFrame(columns, index=[7, 3]),
        [{"word": "a", "n": 1}, {"word": "b", "n": 2}],
        np.array([("a", 1), ("b", 2)], [("word", "U1"), ("n", "u1")]),
        {"word": np.array([b"a", b"b"]), "n": np.arange(1, 3, dtype=">i2")},
        {"word": iter("ab"), "n": np.array([1, 9, 2])[::2]},
        expected,
    ]:
        assert wi.Table(data) == expected
    assert expected != wi.Table({"word": ["a", "b"], "n": [1, 3]})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"a": [1, 2], "b": [1]}, "`b` has 1 rows, but `a` has 2"),
        ({"a": "word"}, "one for each row"),
        ({"a": np.zeros((2, 2))}, "one for each row"),
        ({"a": ["x\0y"]}, "NUL"),
        (pd.DataFrame([[1, 2]], columns=["a", "a"]), "already has a column `a`"),
    ],
)
def test_bad_columns_are_refused(data, message):
    with pytest.raises(ValueError, match=message):
        wi.Table(data)


def random_table(draw, rows):
    makers = {
        "integer": lambda: draw.randint(-(2**63), 2**63 - 1),
        "real": lambda: draw.gauss(0, 1) * 10 ** draw.randint(-300, 300),
        "flag": lambda: draw.random() < 0.5,
        "text": lambda: draw.choice(AWKWARD),
    }
    return [
        {k: make() if draw.random() < 0.8 else None for k, make in makers.items()} for _ in rows
    ]


@pytest.mark.parametrize("seed", range(20))
def test_random_tables_survive_pickling_pandas_cutting_and_joining(seed):
    draw = random.Random(seed)
    rows = random_table(draw, range(draw.randint(1, 12)))
    table, cut = wi.Table(rows), draw.randint(0, len(rows))
    assert table.rows() == rows
    assert pickle.loads(pickle.dumps(table)).rows() == rows
    assert wi.Table(table.to_pandas()).rows() == rows
    assert wi.Table.concat([table.take(slice(cut)), table.take(slice(cut, None))]).rows() == rows


def test_joining_fills_absent_columns():
    joined = wi.Table.concat([wi.Table({"a": [1]}), wi.Table({"b": ["x"]})])
    assert joined.rows() == [{"a": 1, "b": None}, {"a": None, "b": "x"}]
    assert joined["a"].dtype == np.int64


def test_a_saved_table_reads_back_in_pandas():
    wi.Table({"word": AWKWARD[:-1], "n": range(11)}).save("out.csv")
    frame = pd.read_csv("out.csv", keep_default_na=False, na_values=[""], dtype={"word": str})
    assert frame["word"].tolist() == AWKWARD[:-1]


def test_showing_a_table():
    table = wi.Table({"word": ["<b>"] * 30, "n": range(30)})
    assert repr(table).splitlines()[-2:] == ["<b>   19", "[the first 20 of 30 rows, 2 columns]"]
    assert "<td>&lt;b&gt;</td>" in table._repr_html_()
    with pytest.raises(KeyError, match="there are: word, n"):
        table["m"]
