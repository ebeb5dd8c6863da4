"""Times the four acuity fits with a bootstrap of the largest, against a baseline program.

    python3 acuity_fit.py WORDIDENT LEXICON TRIALS [BASELINE.py]

The baseline takes LEXICON TRIALS REPLICATES, prints each model's name and log-likelihood, and ends
with `seconds=S` on standard error, without its loading. Ours is the whole command on one thread,
loading included, so the ratio errs against us. Both are processor time.
"""

import re
import subprocess
import sys

from word_jobs import processor_time, time_command


def run_baseline(script, lexicon, trials, replicates):
    start = processor_time()
    line = [sys.executable, script, lexicon, trials, str(replicates)]
    run = subprocess.run(line, capture_output=True, encoding="utf-8", check=True)
    whole = processor_time() - start
    own = float(re.search(r"seconds=([\d.]+)", run.stderr)[1])
    fits = dict(row.split("\t")[:2] for row in run.stdout.splitlines())
    return min(own, whole - start_up(script)), fits


def start_up(script):
    """What the baseline spends on its imports."""
    start = processor_time()
    load = f"import runpy; runpy.run_path({script!r})"
    subprocess.run([sys.executable, "-c", load], check=True)
    return processor_time() - start


def main(command, lexicon, trials, baseline=None):
    print("replicates\tseconds\tbaseline_seconds\tratio")
    for replicates in (100, 1000):
        bootstrap = ("--bootstrap", replicates, "--bootstrap-model", "free-asymmetric")
        seconds, rows = time_command(command, "fit", trials, "--lexicon", lexicon, *bootstrap)
        if not baseline:
            print(f"{replicates}\t{seconds:.3f}\t\t")
            continue
        theirs, fits = run_baseline(baseline, lexicon, trials, replicates)
        for row in rows:
            if float(row["log_likelihood"]) < float(fits[row["model"]]) - 0.01:
                sys.exit(f"the baseline fits {row['model']} better")
        print(f"{replicates}\t{seconds:.3f}\t{theirs:.3f}\t{theirs / seconds:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
