"""Tables as Polars, PyArrow and DuckDB take them, and the lifetime of the capsules."""

import ctypes
import gc
import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
import polars
import pyarrow
import pytest

import wordident as wi
from wordident._c import lib

COLUMNS = {
    "count": [1, None, -(2**62)] * 3,
    "whole": list(range(9)),
    "real": [0.1, float("inf"), None] * 3,
    "flag": [None, True, False] * 3,
    "word": ["été", None, ""] * 3,
    "absent": [None] * 9,
}


def from_duckdb(table: wi.Table) -> dict[str, list[Any]]:
    result = duckdb.from_arrow(table)
    rows = result.fetchall()
    return {name: [row[i] for row in rows] for i, name in enumerate(result.columns)}


READERS: dict[str, Callable[[wi.Table], dict[str, list[Any]]]] = {
    "pyarrow.table": lambda table: pyarrow.table(table).to_pydict(),
    "pyarrow.record_batch": lambda table: pyarrow.record_batch(table).to_pydict(),
    "polars": lambda table: polars.DataFrame(table).to_dict(as_series=False),
    "duckdb": from_duckdb,
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("rows", [0, 9])
def test_every_type_arrives_with_its_gaps(reader: str, rows: int) -> None:
    table = wi.Table(COLUMNS).take(slice(rows))
    assert READERS[reader](table) == {name: cells[:rows] for name, cells in COLUMNS.items()}


@pytest.mark.parametrize("reader", READERS)
def test_a_result_arrives_whole(reader: str, model: wi.NgramModel) -> None:
    words = wi.simulate(model, Path("story.txt")).words
    assert READERS[reader](words) == {name: [row[name] for row in words.rows()] for name in words}


def test_the_export_passes_arrows_own_validation() -> None:
    taken = pyarrow.table(wi.Table(COLUMNS))
    taken.validate(full=True)
    text = pyarrow.dictionary(pyarrow.int32(), pyarrow.large_string())
    assert taken.schema.types == ["int64", "int64", "double", "bool", text, text]


def address(table: wi.Table, name: str) -> int:
    return int(lib.wid_table_values(table, table.columns.index(name)))


def test_pyarrow_and_polars_share_the_values() -> None:
    table = wi.Table(COLUMNS)
    taken, frame = pyarrow.table(table), polars.DataFrame(table)
    for name in "count", "whole", "real", "word":
        assert taken[name].chunk(0).buffers()[1].address == address(table, name)
    for name in "count", "whole", "real":
        assert frame[name].to_arrow().buffers()[1].address == address(table, name)


def test_duckdb_reads_the_tables_memory_at_each_query() -> None:
    table = wi.Table({"n": [1, 2]})
    total = duckdb.from_arrow(table).sum("n")
    assert total.fetchall() == [(3,)]
    ctypes.c_int64.from_address(address(table, "n")).value = 10
    assert total.fetchall() == [(12,)]


class Holder:
    """Hands over a capsule that was made earlier."""

    def __init__(self, table: wi.Table) -> None:
        self.capsule = table.__arrow_c_stream__()

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self.capsule


def test_a_capsule_outlives_its_table_and_is_consumed_on_another_thread() -> None:
    holder = Holder(wi.Table({"n": np.arange(100_000)}))
    for _ in range(3):
        gc.collect()
    with ThreadPoolExecutor() as pool:
        taken = pool.submit(pyarrow.table, holder).result()
    del holder
    gc.collect()
    assert np.array_equal(taken["n"], np.arange(100_000))


def test_dropping_a_capsule_leaves_an_exception_alone() -> None:
    with pytest.raises(ZeroDivisionError):
        print(wi.Table(COLUMNS).__arrow_c_stream__(), 1 / 0)


def test_text_that_is_not_utf8_is_refused() -> None:
    with pytest.raises(wi.InputError, match="0xED"):
        polars.DataFrame(wi.Table({"word": ["\udc80"]}))


# With the tests' heap, this prints the library's live blocks, the last time after Python has ended.
UNCONSUMED = """
import gc, wordident as wi
from wordident._c import lib
before = lib.test_heap_live()
capsules = lambda table: [table.__arrow_c_array__(), table.__arrow_c_stream__()]
capsules(wi.Table({"word": ["a", None], "n": [1, 2]}))
gc.collect()
print(lib.test_heap_live() - before)
kept = capsules(wi.Table({"word": ["a", None], "n": [1, 2]}))
kept.append(kept)
gc.collect()
print(lib.test_heap_live() > before, flush=True)
lib.test_heap_report_at_exit()
"""


def test_unconsumed_capsules_are_released_at_collection_and_at_exit(root: Path) -> None:
    build = Path(os.environ.get("WORDIDENT_BUILD", root / "build"))
    environment = os.environ | {"WORDIDENT_LIBRARY": str(build / "tests/support/libfallible.so")}
    line = [sys.executable, "-c", UNCONSUMED]
    done = subprocess.run(line, env=environment, capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr, done.returncode) == ("0\nTrue\n0\n", "", 0)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("compiler", ["gcc", "g++"])
def test_a_host_may_include_arrows_header_before_or_after_ours(
    root: Path, compiler: str, order: int
) -> None:
    includes = ["#include <arrow/c/abi.h>\n", "#include <wordident/wordident.h>\n"][::order]
    call = (
        "int f(struct ArrowSchema s, struct ArrowArray a, struct ArrowArrayStream t) {"
        " return wid_table_export_arrow(0, &s, &a, 0) + wid_table_export_arrow_stream(0, &t, 0); }"
    )
    Path("host.c").write_text("".join(includes) + call)
    folders = f"-I{root / 'include'}", f"-I{pyarrow.get_include()}"
    line = [compiler, "-fsyntax-only", "-pedantic", "-Wall", *folders, "host.c"]
    done = subprocess.run(line, capture_output=True, text=True)
    assert (done.stderr, done.returncode) == ("", 0)
