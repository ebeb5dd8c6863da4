"""Steps the timed reader through a sentence. The eye lands where it aims.

python step_timed_reader.py model.arpa "the king rode into the forest"
"""

import sys

import wordident as wi

if len(sys.argv) != 3:
    sys.exit("usage: step_timed_reader.py MODEL SENTENCE")

reader = wi.TimedReader(wi.NgramModel.load(sys.argv[1]))
reader.begin(sys.argv[2])
eye = 1
while not reader.finished:
    duration, target = reader.fixate(eye)
    words = reader.table("identified").rows()
    belief = " ".join(row["word"] + "?" * (row["confidence"] < 0.9) for row in words)
    print(f"{duration:3.0f} ms at {eye:2}: {belief}")
    eye = target
