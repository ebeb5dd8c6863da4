"""Times the timed reader on one thread, in words a second of processor time.

Loading is left out, by taking off the time of a run on the first few words. Caches start cold.
"""

import argparse
import re
import resource
import subprocess
import tempfile
from pathlib import Path

FEW = 20  # words


def processor_time(*arguments):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(list(map(str, arguments)), capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def words_per_second(run, count):
    return (count - FEW) / (run(count) - run(FEW))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordident", help="path of the command")
    parser.add_argument("model", help="an ARPA file of order 2")
    parser.add_argument("text", help="a text, which is read as one passage")
    parser.add_argument("--words", type=int, nargs="+", default=[40_000, 280_000])
    parser.add_argument("--baseline", help="a plain Mr. Chips that takes MODEL TEXT ALPHA WORDS")
    given = parser.parse_args()
    words = re.findall(r"[\w']+", Path(given.text).read_text(encoding="utf-8"))

    def ours(count):
        with tempfile.TemporaryDirectory() as folder:
            text = Path(folder, "text.txt")
            text.write_text(" ".join(words[:count]), encoding="utf-8")
            options = "--model", given.model, "--reader", "timed", "--threads", 1
            return processor_time(given.wordident, "read", text, *options)

    def plain(count):
        return processor_time(given.baseline, given.model, given.text, 0.9, count)

    baseline = words_per_second(plain, 600) if given.baseline else None
    print(f"baseline: {baseline:.0f} words a second" if baseline else "no baseline was given")
    for count in (min(count, len(words)) for count in given.words):
        speed = words_per_second(ours, count)
        ratio = f", {speed / baseline:.0f} times the baseline" if baseline else ""
        print(f"{count} words: {speed:.0f} a second{ratio}")


if __name__ == "__main__":
    main()
