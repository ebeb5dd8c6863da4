"""Parameter sweeps, in this process or on any executor."""

import functools
import inspect
import itertools
import pickle
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from typing import Any, cast

from ._call import Handle
from ._progress import Progress, Report, reporter
from .calibration import Calibration
from .errors import ArgumentError
from .table import Table, Tables, _with_notes


@functools.lru_cache(maxsize=4)
def _unpickle(data: bytes) -> Any:
    return pickle.loads(data)


class _Shared:
    """An input of many jobs, which is pickled once, and unpickled once in each worker."""

    def __init__(self, value: Handle) -> None:
        self.value = value

    @functools.cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps(self.value)

    def __reduce__(self) -> Any:
        return _unpickle, (self._pickled,)


def _share(value: Any) -> Any:
    return _Shared(value) if isinstance(value, Handle) else value


def _unshare(value: Any) -> Any:
    return value.value if isinstance(value, _Shared) else value


def _run(function: Any, arguments: list[Any], options: dict[str, Any], table: str | None) -> Table:
    result = function(*map(_unshare, arguments), **{k: _unshare(v) for k, v in options.items()})
    if isinstance(result, Tables | Calibration):
        result = cast(Any, result).table(*([table] if table else []))
    elif table:
        raise ArgumentError(f"the function gives one table, so there is no `{table}` to choose")
    return result if isinstance(result, Table) else Table(result)


def _levels(name: str, values: Any) -> list[tuple[Any, Any]]:
    """Each value of one parameter, with its label."""
    if isinstance(values, str | Handle) or not isinstance(values, Iterable):
        raise TypeError(f"the grid's `{name}` must be a list of values, or a dict of named ones")
    pairs = values.items() if isinstance(values, Mapping) else [(item, item) for item in values]
    if not pairs:
        raise ArgumentError(f"the grid's `{name}` has no values")
    return [(label, _share(value)) for label, value in pairs]


def _labelled(labels: dict[str, Any], part: Table) -> Table:
    """A label whose name the result uses too, as `readers` may, gets `grid_` before it."""
    columns: dict[str, Any] = {
        f"grid_{name}" if name in part else name: [label] * len(part)
        for name, label in labels.items()
    }
    return _with_notes(columns | dict(part), part.notes)


def _worker_defaults(function: Callable[..., Any], executor: Executor | None) -> dict[str, Any]:
    """Jobs draw no bars of their own, and workers do not each take every processor."""
    wanted = {"progress": False} | ({} if executor is None else {"threads": 1})
    accepted = inspect.signature(function).parameters
    return {name: value for name, value in wanted.items() if name in accepted}


def _run_all(jobs: list[tuple[Any, ...]], executor: Executor | None, report: Report) -> list[Table]:
    futures = [] if executor is None else [executor.submit(_run, *job) for job in jobs]
    parts: list[Table] = []
    try:
        for index, job in enumerate(jobs):
            report("sweeping", index, len(jobs))
            parts.append(futures[index].result() if futures else _run(*job))
    finally:
        for future in futures[len(parts) :]:
            future.cancel()
    return parts


def sweep(
    function: Callable[..., Any],
    grid: Mapping[str, Any],
    *arguments: Any,
    executor: Executor | None = None,
    table: str | None = None,
    progress: Progress = None,
    **options: Any,
) -> Table:
    """Calls `function(*arguments, **options)` at every point of a grid, and joins the tables.

    `grid` gives each keyword's values: a list, or a dict from labels to values such as models.
    The result has a column for each, before the function's own, and the last varies fastest.
    `function` is `simulate`, `fit` or the like, or your own, which returns any kind of table.
    `table` chooses among a result's tables.

    `executor` is any of `concurrent.futures`, or a Dask client's. It does not change the result.

    Every point has the same seed, unless `seed` is in the grid. On an executor each job takes one
    thread, unless `threads` is set. For a large model on a shared disk, pass its path.
    """
    if twice := grid.keys() & options.keys():
        raise ArgumentError(f"`{twice.pop()}` is both in the grid and fixed")
    if table and "table" in inspect.signature(function).parameters:
        options, table = options | {"table": table}, None
    shared = [_share(argument) for argument in arguments]
    fixed = _worker_defaults(function, executor) | {k: _share(v) for k, v in options.items()}
    levels = [_levels(name, values) for name, values in grid.items()]
    points = [dict(zip(grid, point, strict=True)) for point in itertools.product(*levels)]
    jobs = [
        (function, shared, fixed | {name: value for name, (_, value) in point.items()}, table)
        for point in points
    ]
    with reporter(progress) as report:
        parts = _run_all(jobs, executor, report)
    return Table.concat(
        _labelled({name: label for name, (label, _) in point.items()}, part)
        for point, part in zip(points, parts, strict=True)
    )
