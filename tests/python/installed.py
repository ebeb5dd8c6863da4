"""Runs a study and a fit on an installed package and on its command, which must agree."""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

import wordident as wi

package = Path(wi.__file__).parent
assert package.is_relative_to(sys.prefix) and (package / "py.typed").exists()


def command(*arguments):
    return subprocess.check_output([Path(sys.prefix, "bin/wordident"), *arguments], text=True)


draw = random.Random(1)
words = ["".join(draw.choices("abelt", k=draw.randint(3, 6))) for _ in range(3000)]
with tempfile.TemporaryDirectory() as folder:
    corpus, frequencies, trials = (Path(folder, name) for name in ("c.txt", "f.csv", "t.csv"))
    corpus.write_text(" ".join(draw.choices(words, [1 / n for n in range(1, 3001)], k=20000)))
    study = wi.study(corpus, words=1000)
    assert len(study) == 24 and study.to_string() == command("study", corpus, "--words", "1000")

    lexicon = wi.Lexicon.from_corpus(corpus)
    lexicon.table().save(frequencies)
    wi.simulate_trials(wi.AcuityModel(), lexicon, list(lexicon), subjects=20).save(trials)
    fit = wi.fit(trials, frequencies)
    assert fit.models.to_string() == command("fit", trials, "--lexicon", frequencies)
    peak = fit.model().parameters["peak"]
    assert abs(peak - wi.AcuityModel().parameters["peak"]) < 0.3

print(f"{wi.__version__} in {package}: {len(study)} conditions; a peak of {peak:.2f}")
