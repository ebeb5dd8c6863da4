"""Arguments, help, output and signals, which all the verbs share."""

import fcntl
import gzip
import os
import pty
import re
import resource
import signal
import struct
import subprocess
import termios
import time

import pytest

SCORE = ("score", "corpus.txt", "--corpus", "corpus.txt")


def start(wordident, *arguments, **keywords):
    return subprocess.Popen(
        [wordident.path, *arguments],
        cwd=wordident.folder,
        stderr=subprocess.PIPE,
        text=True,
        **keywords,
    )


def test_version(wordident):
    assert re.match(r"wordident \d+\.\d+\.\d+ ", wordident("--version").stdout)


def test_every_verb_has_help_that_lists_each_option_once(wordident):
    overview = wordident("--help").stdout
    assert max(map(len, overview.splitlines())) <= 80
    verbs = re.findall(r"^  (\S+) ", overview, re.MULTILINE)
    assert {"train", "score", "next", "generate"} <= set(verbs)
    for verb in verbs:
        text = wordident(verb, "--help").stdout
        assert text == wordident("help", verb).stdout
        assert f"Usage: wordident {verb}" in text
        options = re.findall(r"^  (--[\w-]+)", text, re.MULTILINE)
        assert len(options) == len(set(options)), verb


def test_help_gives_ranges_and_defaults(wordident):
    assert "(1 to 5; default 2)" in " ".join(wordident("train", "-h").stdout.split())


def test_help_describes_the_tables_and_says_what_where_is_about(wordident):
    text = " ".join(wordident("fit", "-h").stdout.split())
    assert "Tables: models each model's log-likelihood" in text
    assert "--where TEXT of the trials," in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "a verb is needed"),
        ("trian", "no verb `trian`"),
        ("train", "train needs CORPUS;"),
        ("train x --ordr 2", "did you mean `--order`?"),
        ("score x --modle m", "did you mean `--model`?"),
        ("train x --order 9", '`--order` cannot be "9": it takes a whole number from 1 to 5'),
        ("train x --order", "`--order` needs a value"),
        ("train x -o --lines", "`-o` needs a value"),
        ("train x --alpha 1", "train has no option `--alpha`"),
        ("train x -q", "train has no option `-q`"),
        ("train - -", "only one input"),
        ("score x", "needs one of --model"),
        ("score x --model a --lexicon b", "takes only one of"),
        ("score x --model a --model b", "`--model` is given twice"),
        ("score x --model a --order 3", "`--order` does not apply: it goes with --corpus"),
        ("score x --corpus a b", "each file of a corpus needs its own --corpus"),
    ],
)
def test_bad_usage_exits_with_2(wordident, arguments, message):
    assert message in wordident.refusal(*arguments.split(), status=2)


def test_messages_spell_options_as_typed_and_leave_other_names(wordident, corpus):
    wordident.file("bare.tsv", "duration\n200\n")
    message = wordident.refusal("measure", corpus, "bare.tsv")
    assert "column `position`" in message
    assert "options `--origin` and `--letter-width`" in message
    read = ("read", corpus, "--corpus", corpus, "--lines")
    assert "`--window-left` goes" in wordident.refusal(*read, "--window-left=1", status=2)
    renamed = (*read, "--table", "skipping", "--column-names", "dataviewer")
    assert "tables `words` and `fixations`" in wordident.refusal(*renamed, status=2)


def test_bad_input_exits_with_1(wordident):
    assert "absent.txt: No such file" in wordident.refusal("train", "absent.txt")
    assert "Is a directory" in wordident.refusal("train", ".")


def test_options_and_inputs_can_be_spelt_in_several_ways(wordident, corpus):
    expected = wordident("train", corpus, "--order", 3, "--keep-case").stdout
    wordident.file("-dash.gz", gzip.compress(corpus.read_bytes()))
    assert wordident("train", "--order=3", "--keep_case=yes", "--", "-dash.gz").stdout == expected
    piped = wordident("train", "-", "--order=3", "--keep-case", "-o", "-", stdin=corpus.read_text())
    assert piped.stdout == expected


def test_an_output_file_holds_what_would_be_printed(wordident, corpus):
    printed = wordident(*SCORE).stdout
    assert wordident(*SCORE, "-o", "out.tsv.gz").stdout == ""
    assert gzip.decompress((wordident.folder / "out.tsv.gz").read_bytes()).decode() == printed
    wordident(*SCORE, "--output=out.csv")
    assert (wordident.folder / "out.csv").read_text() == printed.replace("\t", ",")


def test_an_input_is_never_overwritten(wordident, corpus):
    before = corpus.read_bytes()
    assert "is an input" in wordident.refusal("train", corpus, "-o", "./corpus.txt", status=2)
    assert corpus.read_bytes() == before


def test_a_missing_output_folder_is_reported_before_any_work(wordident):
    assert "cannot write no/m" in wordident.refusal("train", "absent.txt", "-o", "no/m")


def test_output_to_dev_stdout_keeps_what_the_shell_appends_to(wordident, corpus):
    log = wordident.file("log", "earlier\n")
    with log.open("a") as stream:
        start(wordident, *SCORE, "-o", "/dev/stdout", stdout=stream).communicate()
    assert log.read_text() == "earlier\n" + wordident(*SCORE).stdout


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))


WRITERS = [SCORE, ("train", "corpus.txt"), ("generate", "--corpus", "corpus.txt")]


@pytest.mark.parametrize("arguments", WRITERS)
class TestFailedOutput:
    def test_no_room_is_an_error_that_keeps_the_old_file(self, wordident, corpus, arguments):
        old = wordident.file("out", "old")
        process = start(wordident, *arguments, "-o", "out", preexec_fn=limit_file_size)
        assert "cannot write out" in process.communicate()[1]
        assert process.returncode == 1
        assert old.read_text() == "old"
        assert sorted(os.listdir(wordident.folder)) == ["corpus.txt", "out"]


@pytest.mark.parametrize("arguments", [*WRITERS, ("measure", "--help")])
def test_a_closed_pipe_ends_the_command_quietly(wordident, corpus, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(wordident, *arguments, stdout=writer)
    os.close(writer)
    assert "pipe" not in process.communicate()[1]
    assert process.returncode == -signal.SIGPIPE


def test_a_terminal_gets_an_aligned_rounded_table(wordident, corpus):
    wordident.file("text", "the old king")
    screen, terminal = pty.openpty()
    start(wordident, "score", "text", "--corpus", corpus, stdout=terminal).communicate()
    shown = b""
    while shown.count(b"\n") < 4:
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"\t" not in shown
    assert re.search(rb" king +\d+\.\d{3} ", shown)


def test_a_wide_table_fits_the_terminal(wordident, corpus):
    wordident.file("text", "the old king")
    screen, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 60, 0, 0))
    arguments = "read", "text", "--corpus", corpus, "--table", "words"
    start(wordident, *arguments, stdout=terminal).communicate()
    os.write(terminal, b"END")
    shown = b""
    while not shown.endswith(b"END"):
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    panels = shown.decode().split("\r\n\r\n")
    assert len(panels) > 1 and all(" king" in panel for panel in panels)
    assert max(map(len, shown.splitlines())) <= 60


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP])
def test_a_signal_while_saving_leaves_no_partial_file(wordident, corpus, number):
    wordident.file("long.txt", corpus.read_text() * 300)
    old = wordident.file("out.gz", "old")
    process = start(
        wordident,
        *("score", "long.txt", "--corpus", corpus, "--format", "aligned", "-o", "out.gz"),
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    while process.poll() is None and not list(wordident.folder.glob(".*.part")):
        time.sleep(0.001)
    process.send_signal(number)
    process.communicate()
    assert process.returncode == -number
    assert old.read_text() == "old"
    assert not list(wordident.folder.glob(".*.part"))
