"""What the benchmarks of single words share. Times are processor time, the best of three."""

import csv
import importlib
import io
import os
import resource
import subprocess
import sys
import time

os.environ["OPENBLAS_NUM_THREADS"] = "1"


def peer(name):
    """Imports a peer, or says that it is missing and gives None."""
    try:
        return importlib.import_module(name)
    except ImportError:
        print(f"{name} is not installed, so there is no comparison", file=sys.stderr)
        return None


def processor_time():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def best_of_three(job):
    """Gives the seconds that `job` takes, and its result."""
    times = []
    for _ in range(3):
        start = processor_time()
        result = job()
        times.append(processor_time() - start)
    return min(times), result


def output_of(command, *arguments):
    line = [command, *map(str, arguments), "--threads", "1"]
    run = subprocess.run(line, capture_output=True, encoding="utf-8", check=False)
    if run.returncode != 0:
        sys.exit(run.stderr)
    return run.stdout


def rows_of(output):
    return list(csv.DictReader(io.StringIO(output), delimiter="\t"))


def time_command(command, *arguments):
    """Times a whole run on one thread, loading and printing included, and gives its rows too."""
    seconds, output = best_of_three(lambda: output_of(command, *arguments))
    return seconds, rows_of(output)


def lexicon_words(command, path):
    """The words and frequencies of a frequency list, as the library reads it."""
    rows = rows_of(output_of(command, "lexical", "--lexicon", path))
    return {row["word"]: float(row["frequency"]) for row in rows}


def write_words(path, frequencies):
    rows = "".join(f"{word}\t{frequency}\n" for word, frequency in frequencies.items())
    path.write_text("word\tfrequency\n" + rows, encoding="utf-8")
    return path
