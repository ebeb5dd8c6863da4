"""Recovery of the parameters, and false alarms of both asymmetry tests, in simulated experiments.

    python3 asymmetry_tests.py WORDIDENT LEXICON DESIGN [EXPERIMENTS]

DESIGN is as for `wordident power`. doc/acuity-evidence.md has the results.
"""

import sys

from word_tables import run

# What the readers do that the plain model lacks, the term that matches it, and the share of the
# experiments that it gets: fitting the exponent is some twenty times as slow as the rest.
DEPARTURES = [
    ("none", "", "", 1),
    ("words vary by 0.5 logit", "--word-sd 0.5", "", 1),
    ("words vary by 1 logit", "--word-sd 1", "", 1),
    ("words and participants vary by 1 logit", "--word-sd 1 --subject-sd 1", "", 1),
    ("5% lapses", "--lapse 0.05", "--fit-lapse", 1),
    ("square root of frequency", "--frequency-exponent 0.5", "--fit-frequency-exponent", 0.25),
    ("gaze a quarter of a letter off", "--gaze-offset 0.25", "--fit-gaze-offset", 1),
]


def main(command, lexicon, design, experiments="2000"):
    def power(options, share=1):
        count = round(int(experiments) * share)
        line = ("power", design, "--lexicon", lexicon, "--experiments", count)
        return run(command, *line, *options.split())

    print(power("--table parameters").round(3).to_string(index=False), end="\n\n", flush=True)
    print("departure\tterm\texperiments\tuntested\trobust\tlikelihood-ratio")
    for name, truth, term, share in DEPARTURES:
        for fitted, part in [("", 1), (term, share)] if term else [("", 1)]:
            rows = power(f"--sigma 3 {truth} {fitted}", part)
            rates = (f"{rate:.1%}" for rate in rows.power)
            print(
                name, fitted, rows.experiments[0], rows.untested.max(), *rates, sep="\t", flush=True
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
