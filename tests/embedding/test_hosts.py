"""Whatever the host does, the results are the same, and the host is left as it was."""

import re
import sys

import pytest
from embedding_tools import run, symbols


@pytest.fixture(scope="module")
def plugin(installed):
    flags = ["-shared", "-fPIC", *installed.flags("--cflags", "--libs")]
    return installed.build("plugin.so", ["job.c"], flags)


def test_a_decimal_comma_and_a_dotless_i_change_nothing(installed, plain, results, tmp_path):
    run("localedef", "-i", "tr_TR", "-f", "ISO-8859-9", tmp_path / "tr_TR")
    assert installed.run(plain, "tr_TR", LOCPATH=tmp_path) == results


def test_a_forked_child_works_with_its_parents_models(installed, results):
    assert installed.run(installed.build("fork", ["fork.c", "job.c"])) == results * 3


def test_threads_share_models_without_a_race(subproject, results):
    # GCC 12's ThreadSanitizer cannot cope with the address randomisation of newer kernels.
    assert run("setarch", "-R", subproject / "threads") == results * 8


def test_loading_and_unloading_leaves_nothing_behind(installed, plugin, results):
    host = installed.build("reload", ["reload.c"], ["-ldl"])
    assert installed.run(host, plugin, GLIBC_TUNABLES="glibc.malloc.tcache_count=0") == results * 20


@pytest.mark.parametrize("threads", [1, 4])
def test_openblas_threads_change_no_result(installed, plain, results, threads):
    assert installed.run(plain, OPENBLAS_NUM_THREADS=threads) == results


def test_the_hosts_blas_may_take_integers_of_64_bits(installed, plain, results):
    host = {"LD_PRELOAD": "libopenblas64.so.0"}
    bindings = installed.folder / "bindings"
    assert installed.run(plain, **host, LD_DEBUG="bindings", LD_DEBUG_OUTPUT=bindings) == results
    (log,) = installed.folder.glob("bindings.*")
    assert re.search(r"libwordident.* to .*libopenblas64.*`dgemm_'", log.read_text())


BESIDE_NUMPY = """
import ctypes, sys, threading

if sys.argv[2] == "library first":
    ctypes.CDLL(sys.argv[1], ctypes.RTLD_GLOBAL)
import numpy

plugin = ctypes.CDLL(sys.argv[1])
copies = {line.split()[-1] for line in open("/proc/self/maps") if "openblas" in line}
assert len(copies) >= 2, f"NumPy has no OpenBLAS of its own: {copies}"

matrix = numpy.random.default_rng(1).random((300, 300))
product = matrix @ matrix
job = threading.Thread(target=plugin.job_print)
job.start()
while job.is_alive():
    assert (matrix @ matrix == product).all()
assert numpy.float64(sys.float_info.min) / 2 > 0, "subnormal numbers were turned off"
"""


@pytest.mark.parametrize("order", ["library first", "NumPy first"])
def test_it_runs_beside_numpys_own_openblas(installed, plugin, results, order):
    assert installed.run(sys.executable, "-c", BESIDE_NUMPY, plugin, order) == results


def test_it_calls_nothing_that_prints_exits_or_changes_the_process(installed):
    banned = (
        "_?_?v?f?printf(_chk)?|f?puts|putchar|perror|stdout|stderr|_?[eE]xit|abort|__assert_fail|"
        "atexit|__cxa_atexit|signal|sigaction|raise|setlocale|__ctype_.*|[sg]etenv|s?rand(om)?|"
        "strtok|lgamma|chdir|umask|fork|system|fesetround|pthread_(atfork|key_create|detach)|"
        "openblas_set_num_threads|GOMP_.*"
    )
    called = symbols(installed.lib / "libwordident.a", "--undefined-only")
    assert "dgemm_" in called
    assert {name for name in called if re.fullmatch(banned, name)} == set()


def test_it_has_no_writable_global(installed):
    table = run("objdump", "--syms", installed.lib / "libwordident.a")
    objects = re.findall(r" (\.\S+|\*COM\*)\t0*[1-9a-f][0-9a-f]* +(.+)$", table, re.MULTILINE)
    assert any(section.startswith(".rodata") for section, _ in objects)
    writable = r"\.t?bss.*|\.tdata.*|\.data(?!\.rel\.ro).*|\*COM\*"
    assert [name for section, name in objects if re.fullmatch(writable, section)] == []
