"""Fits acuity curves to viewing-position trials, and asks whether they are asymmetric.

python fit_acuity.py trials.csv frequencies.csv
"""

import sys

import wordident as wi

if len(sys.argv) != 3:
    sys.exit("usage: fit_acuity.py TRIALS LEXICON")

fit = wi.fit(sys.argv[1], sys.argv[2])
for note in fit.tests.notes:
    print(f"note: {note}")
for parameter, estimate in fit.model("gaussian-asymmetric").parameters.items():
    print(f"{parameter:20} {estimate:6.3f}")
print(f"robust test of asymmetry: p = {fit.tests['p'][0]:.3g}")
