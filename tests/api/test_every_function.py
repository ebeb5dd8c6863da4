"""Bad arguments, failing allocations and cancels, at every function that the headers declare."""

import ctypes
import itertools
import math
from ctypes import c_char_p, c_double, c_int32, c_int64, c_void_p

import arguments
import pytest
from calls import ARGUMENT, CANCELLED, INPUT, MEMORY, OK, Call, good_value
from prototypes import FUNCTIONS, lib
from record import OPTIONS

lib.test_heap_live.restype = ctypes.c_long
lib.test_heap_fail_after.argtypes = [ctypes.c_size_t]
lib.test_heap_recover.restype = ctypes.c_bool

PROGRESS = ctypes.CFUNCTYPE(c_int32, c_void_p, c_char_p, c_int64, c_int64)
NOT_FINITE = [math.nan, math.inf, -math.inf]
NEGATIVE = [-1, -(2**31), -(2**63)]

FALLIBLE = [name for name, function in FUNCTIONS.items() if function.is_fallible]
OTHERS = [name for name in FUNCTIONS if name not in FALLIBLE]


def bad_items(function, parameter):
    """Copies of a good array, with a bad first item."""
    if parameter.is_output or parameter.name in arguments.MAY_HOLD_MISSING:
        return []
    if parameter.type == "const double *":
        rest = good_value(function, parameter)[1:]
        return [arguments.array(c_double, bad, *rest) for bad in NOT_FINITE]
    return [[None]] if parameter.type.endswith("*const *") else []


def bad_values(function, parameter):
    if parameter.type == "double":
        return [*NOT_FINITE, -1.0]
    if not parameter.is_pointer:
        return (
            []
            if parameter.name in arguments.POSITIONS
            else NEGATIVE[: 3 if "64" in parameter.type else 2]
        )
    is_optional = (
        parameter.name in arguments.OPTIONAL.get(function, ())
        or parameter.name == "user"
        or parameter.type in ("const wid_options *", "wid_error **")
    )
    return [] if is_optional else [None, *bad_items(function, parameter)]


def bad_calls(function):
    for parameter in FUNCTIONS[function].parameters:
        for value in bad_values(function, parameter):
            yield {parameter.name: value}


@pytest.mark.parametrize("function", FALLIBLE)
def test_bad_arguments_are_refused(function):
    with Call(function) as call:
        assert call.run() == OK, call.message
    for change in bad_calls(function):
        with Call(function, **change) as call, Call(function, **change, error=None) as silent:
            assert call.run() in (ARGUMENT, INPUT) and call.message, change
            assert silent.run() in (ARGUMENT, INPUT), change


@pytest.mark.parametrize(
    ("function", "name"),
    [(f, name) for f in FALLIBLE for name in sorted(arguments.OPTIONAL.get(f, ()))],
)
def test_optional_pointers_may_be_null(function, name):
    with Call(function, **{name: None}) as call:
        assert call.run() == OK, call.message


@pytest.mark.parametrize("function", [name for name in OTHERS if any(bad_calls(name))])
def test_getters_give_nothing_for_bad_arguments(function):
    result = FUNCTIONS[function].result
    for change in bad_calls(function):
        with Call(function, **change) as call:
            got = call.run()
        assert math.isnan(got) if result.type == "double" else got in (None, -1), change


def test_no_option_takes_a_number_that_is_not_finite():
    assert len(OPTIONS) > 100
    for option, bad in itertools.product(OPTIONS, NOT_FINITE):
        name = option["name"].encode()
        with Call("wid_options_set_real", name=name, value=bad) as call:
            assert call.run() == ARGUMENT, name
        with Call("wid_options_set", name=name, value=str(bad).encode()) as call:
            assert call.run() == (OK if option["type"] in ("text", "list") else ARGUMENT), name


def fail_allocation(call, at):
    lib.test_heap_fail_after(at)
    status = call.run()
    return status, lib.test_heap_recover()


def cancel(call, at):
    calls = itertools.count()
    progress = PROGRESS(lambda *_: next(calls) >= at)
    lib.wid_options_set_progress(call.options, progress, None)
    status = call.run()
    lib.wid_options_set_progress(call.options, None, None)
    return status, next(calls) > at


def try_each_fault(function, fault, error):
    with Call(function) as call:
        assert call.run() == OK, call.message
        expected = call.results()
    live = lib.test_heap_live()
    for at in itertools.count():
        with Call(function) as call:
            status, is_reached = fault(call, at)
            assert status == OK or (is_reached and status == error), (at, call.message)
            assert status == OK or call.run() == OK, (at, call.message)
            assert call.results() == expected or function in arguments.UNREPEATABLE, at
        assert lib.test_heap_live() == live, at
        if not is_reached:
            break


@pytest.mark.parametrize("function", FALLIBLE)
def test_each_fault_is_clean_and_leaves_the_handles_usable(function):
    try_each_fault(function, fail_allocation, MEMORY)
    try_each_fault(function, cancel, CANCELLED)
