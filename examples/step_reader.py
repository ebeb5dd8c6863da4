"""Steps Mr. Chips through a sentence. Here the eye lands where he aims; in an experiment, an eye
tracker would supply each position.

    python step_reader.py model.arpa "The old king had a beautiful daughter"
"""

import sys

import wordident as wi

if len(sys.argv) != 3:
    sys.exit("usage: step_reader.py MODEL SENTENCE")

reader = wi.ChipsReader(wi.NgramModel.load(sys.argv[1]))
reader.begin(sys.argv[2])
eye = 0
reader.fixate(eye)
while not reader.finished:
    likeliest = reader.table("candidates")["word"][0]
    print(
        f"eye at {eye:2}: the word at {reader.focus:2} has {reader.entropy:5.2f} bits of doubt, "
        f'and may be "{likeliest}"'
    )
    eye = reader.plan()
    reader.fixate(eye)
print(f"eye at {eye:2}: finished")
