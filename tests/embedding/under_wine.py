"""The Windows build against the Linux one. windows.sh builds it and runs these."""

import contextlib
import gzip
import itertools
import os
import pty
import random
import re
import subprocess
import termios

import pytest
from embedding_tools import HOST, ROOT, declared_functions, run

WINDOWS = ROOT / "build-windows/installed"
COMMANDS = {
    "linux": [ROOT / "build/examples/cli/wordident"],
    "windows": ["wine", WINDOWS / "bin/wordident.exe"],
}
# No Windows code page has all of these letters.
FOLDER = "Größe שלום 読む"


@pytest.fixture(scope="module", autouse=True)
def wine_prefix():
    """Makes the prefix first, as Wine reports that on standard error."""
    subprocess.run(["wine", "wineboot"], stdin=subprocess.DEVNULL, check=True)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    folder = tmp_path / FOLDER
    folder.mkdir()
    draw = random.Random(1)
    spellings = ["".join(letters) for letters in itertools.product("bgst", "aäeo", "lnr", "eßt")]
    words = [word + draw.choice(["", "", "n", "en", "ung"]) for word in spellings]
    weights = [1 / rank for rank in range(1, len(words) + 1)]
    lines = (" ".join(draw.choices(words, weights, k=10)) for _ in range(400))
    (folder / "märchen.txt").write_text("\n".join(lines) + "\n")
    rows = (f"{word}\t{draw.randint(1, 900)}\n" for word in words)
    (folder / "wörter.tsv").write_text("word\tfrequency\n" + "".join(rows))
    return folder


def call(system, *arguments, stdin=b"", status=0):
    """Standard output, or standard error if the command is to fail."""
    done = subprocess.run(
        [*COMMANDS[system], *arguments], input=stdin, capture_output=True, timeout=600, check=False
    )
    assert done.returncode == status, done.stderr.decode()
    return (done.stderr if status else done.stdout).decode()


def on_both(*arguments, **settings):
    return [call(system, *arguments, **settings) for system in COMMANDS]


def assert_same_but_for_rounding(expected, actual, tolerance=1e-9):
    """The two C libraries round exp and log differently."""
    assert expected.count("\n") > 1
    cells = [re.split(r"([\t\n])", text) for text in (expected, actual)]
    for one, other in zip(*cells, strict=True):
        if one != other:
            assert float(other) == pytest.approx(float(one), rel=tolerance, abs=tolerance)


def test_the_dll_exports_the_interface_and_needs_only_openblas():
    facts = run("x86_64-w64-mingw32-objdump", "-p", WINDOWS / "bin/libwordident-1.dll")
    assert set(re.findall(r"^\t\[ *\d+\] (\w+)$", facts, re.MULTILINE)) == declared_functions()
    needed = set(re.findall(r"DLL Name: (\S+)", facts))
    assert needed == {"KERNEL32.dll", "msvcrt.dll", "openblas.dll"}


@pytest.mark.parametrize("reader", ["chips", "timed"])
def test_a_reading_has_the_same_fixations(folder, reader):
    text = f"{FOLDER}/märchen.txt"
    read = ["read", text, "--corpus", text, "--lines", "--alpha", "0.9", "--readers", "3"]
    read += ["--reader", reader]
    paths = [
        [row.split("\t")[:4] for row in table.splitlines()]
        for table in on_both(*read, "--table", "fixations")
    ]
    assert len(paths[0]) > 5000 and paths[0] == paths[1]
    assert_same_but_for_rounding(*on_both(*read, "--table", "words"))


def test_a_fit_has_the_same_estimates(folder):
    words, trials = f"{FOLDER}/wörter.tsv", f"{FOLDER}/durchgänge.csv"
    simulate = ["simulate", words, "--lexicon", words, "--peak", "2", "--subjects", "60"]
    call("windows", *simulate, "-o", trials)
    assert (folder / "durchgänge.csv").read_bytes().decode() == call(
        "linux", *simulate, "--format", "csv"
    )
    fit = ["fit", trials, "--lexicon", words, "--bootstrap", "20"]
    assert_same_but_for_rounding(*on_both(*fit))
    assert_same_but_for_rounding(*on_both(*fit, "--table", "parameters"), tolerance=1e-5)


def test_a_saved_model_replaces_an_older_file_and_leaves_no_draft(folder):
    text, model = f"{FOLDER}\\märchen.txt", folder / "modèle.arpa.gz"
    model.write_text("older")
    call("windows", "train", text, "-o", f"{FOLDER}\\{model.name}")
    call("linux", "train", folder / "märchen.txt", "-o", "linux.arpa")
    saved = (folder.parent / "linux.arpa").read_text(), gzip.decompress(model.read_bytes()).decode()
    assert_same_but_for_rounding(*saved, tolerance=1e-6)
    assert len(list(folder.iterdir())) == 3


def test_standard_input_is_read_as_bytes(folder):
    text = f"{FOLDER}/märchen.txt"
    packed = gzip.compress((folder / "märchen.txt").read_bytes(), compresslevel=1)
    assert b"\x1a" in packed  # which would end a stream in text mode
    assert_same_but_for_rounding(*on_both("score", "-", "--corpus", text, stdin=packed), 1e-6)


@pytest.mark.parametrize("encoding", ["windows-1252", "latin1", "utf-16"])
def test_other_encodings(folder, encoding):
    (folder / "alt.txt").write_bytes((folder / "märchen.txt").read_text().encode(encoding))
    text = f"{FOLDER}/alt.txt"
    encodings = "--encoding", encoding, "--corpus-encoding", encoding
    tables = on_both("score", text, "--corpus", text, *encodings)
    assert "ä" in tables[0]
    assert_same_but_for_rounding(*tables, tolerance=1e-6)


def test_wildcards_are_expanded(folder):
    (folder / "noch mehr.txt").write_text("bale bale gone\n")
    call("windows", "train", f"{FOLDER}\\*.txt", "-o", "both.arpa")
    assert {"gone", "bale"} <= set((folder.parent / "both.arpa").read_text().split())
    assert (folder.parent / "both.arpa").stat().st_size > 10000


@pytest.mark.parametrize(
    "output, text, status",
    [
        ("m.arpa", "fehlt ß.txt", 1),
        ("fehlt ß/m.arpa", "märchen.txt", 1),
        ("märchen.txt", "märchen.txt", 2),
    ],
)
def test_refusals_name_the_file(folder, output, text, status):
    linux, windows = on_both("train", f"{FOLDER}/{text}", "-o", f"{FOLDER}/{output}", status=status)
    assert FOLDER in windows and windows == linux


def test_a_host_of_the_dll_in_a_german_locale(results, tmp_path):
    sources = [HOST / "plain.c", HOST / "job.c"]
    flags = [f"-I{WINDOWS}/include", f"-L{WINDOWS}/lib", "-lwordident"]
    run("x86_64-w64-mingw32-gcc", *sources, "-o", tmp_path / "host.exe", *flags)
    printed = run("wine", tmp_path / "host.exe", "German_Germany", WINEPATH=WINDOWS / "bin")
    assert_same_but_for_rounding(results, printed, tolerance=1e-6)


def test_a_console_shows_any_letter(folder):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (40, 200))
    for lexicon in f"{FOLDER}/wörter.tsv", "fehlt_ß.txt":
        command = [*COMMANDS["windows"], "lexical", "größe", "--lexicon", lexicon]
        subprocess.run(
            command, stdin=theirs, stdout=theirs, stderr=theirs, timeout=600, check=False
        )
    os.close(theirs)
    shown = b""
    with contextlib.suppress(OSError):  # how a terminal ends
        while chunk := os.read(ours, 4096):
            shown += chunk
    assert "größe" in shown.decode() and "ß.txt" in shown.decode()


IN_PYTHON = """
import locale, sys
sys.path.insert(0, sys.argv[1])
import wordident as wi

locale.setlocale(locale.LC_ALL, "German_Germany")
model = wi.NgramModel.train(sys.argv[2], lines=True)
wi.simulate(model, sys.argv[2], lines=True, alpha=0.9).words.save(sys.argv[3])
"""


@pytest.mark.skipif("WINDOWS_PYTHON" not in os.environ, reason="WINDOWS_PYTHON is not set")
def test_the_python_package(folder):
    text, saved = f"{FOLDER}/märchen.txt", f"{FOLDER}/gelesen.tsv"
    (folder / "script.py").write_text(IN_PYTHON)
    python = ["wine", os.environ["WINDOWS_PYTHON"], f"{FOLDER}/script.py"]
    run(*python, WINDOWS / "python", text, saved)
    read = ["read", text, "--corpus", text, "--lines", "--alpha", "0.9", "--table", "words"]
    assert_same_but_for_rounding(call("linux", *read), (folder / "gelesen.tsv").read_text())
