"""The benchmark's input files, each made from the user's data when it is first needed."""

import argparse
import collections
import csv
import functools
import gzip
import itertools
import random
import re
import string
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import eyelink
from timing import Failure, Job, Timer

WORD = re.compile(r"[a-z0-9]+(?:'[a-z]+)*")  # ASCII, which the peers cut into the same words
TO_EXCEL = "import pandas, sys; pandas.read_table(sys.argv[1]).to_excel(sys.argv[2], index=False)"


def made_once(make: Callable[..., list[str] | Job]) -> Callable[..., Path]:
    """Turns a method that gives a file's lines, or a Job that prints it, into its path."""

    @functools.wraps(make)
    @functools.cache
    def path_of(self: "Inputs", *arguments: object) -> Path:
        name = "-".join(map(str, (make.__name__, *arguments)))
        content = make(self, *arguments)
        if not isinstance(content, Job):
            return self.write(name, content)
        self.timer.command(content, output=self.folder / name)
        return self.folder / name

    return path_of


def read(path: Path) -> str:
    content = path.read_bytes()
    if path.suffix in (".gz", ".dz"):
        content = gzip.decompress(content)
    return content.decode("utf-8", "replace").replace("\r", "")


def read_table(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(read(path).splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


def frequency_list(pairs: Iterable[tuple[str, float]]) -> list[str]:
    return ["word\tfrequency", *(f"{word}\t{frequency}" for word, frequency in pairs)]


class Inputs:
    def __init__(self, arguments: argparse.Namespace, folder: Path, timer: Timer) -> None:
        self.arguments, self.folder, self.timer = arguments, folder, timer

    def given(self, name: str) -> Path:
        if not vars(self.arguments)[name]:
            raise Failure(f"left out: --{name.replace('_', '-')} was not given")
        return vars(self.arguments)[name]

    def write(self, name: str, lines: list[str]) -> Path:
        path = self.folder / (name + (".tsv" if lines[0].startswith(("word\t", "item\t")) else ""))
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path

    @made_once
    def corpus(self, name: str, words: int = 5_000_000) -> list[str]:
        """Normalised, with a paragraph on each line."""
        lines = []
        for paragraph in re.split(r"\n\s*\n", read(self.given(name))):
            found = WORD.findall(paragraph.lower())[:words]
            words -= len(found)
            lines += [" ".join(found)] if found else []
            if words == 0:
                break
        return lines

    @made_once
    def passage(self, name: str, words: int = 5_000_000) -> list[str]:
        return [read(self.corpus(name, words)).replace("\n", " ").strip()]

    @made_once
    def model(self, name: str, order: int) -> Job:
        """Grimm is one passage, as in the study."""
        corpus = self.passage(name) if name == "grimm" else self.corpus(name)
        return Job("train", {"corpus": corpus}, {"order": order, "lines": 1, "threads": 2})

    @made_once
    def sentence_model(self, order: int) -> Job:
        return Job("train", {"corpus": self.given("novels")}, {"order": order, "sentences": 1})

    @made_once
    def with_unknown_words(self) -> list[str]:
        """UCL's sentences, each with a made-up word in the place of its third."""
        rows, draw = ["item\ttext"], random.Random(1)
        for number, line in enumerate(read(self.given("sentences")).splitlines()[1:]):
            words = line.split("\t")[1].split()
            words[2:3] = ["".join(draw.choices(string.ascii_lowercase, k=6))]
            rows.append(f"{number}\t{' '.join(words)}")
        return rows

    @made_once
    def predictions(self) -> list[str]:
        """Gives every word of UCL's sentences a probability of 0.95."""
        files = {"text": self.given("sentences"), "model": self.sentence_model(2)}
        self.timer.command(Job("score", files))
        rows = (f"{w['passage']}\t{w['word_index']}\t{w['word']}\t0.95" for w in self.timer.rows())
        return ["passage\tword_index\tcandidate\tprobability", *rows]

    @made_once
    def idiom(self) -> list[str]:
        return ["item\ttext", "1\tHe said that it was better late than never and went home"]

    @made_once
    def idiom_predictions(self) -> list[str]:
        rows = (
            f"1\t{n}\t{word}\t0.95" for n, word in enumerate(["late", "than", "never", "and"], 6)
        )
        return ["item\tword_index\tcandidate\tprobability", *rows]

    @made_once
    def dasher(self, name: str, first: int, count: int, per_line: int) -> list[str]:
        words = re.findall(r"\w+", read(self.given("dasher") / f"training_{name}.txt").lower())
        return [" ".join(words[at : at + per_line]) for at in range(first, first + count, per_line)]

    def language(self, name: str, first: int) -> dict[str, Path]:
        """A corpus of 40,000 words, and 200 lines of twelve from its word number `first` on."""
        lines = self.dasher(name, first, 2400, 12)
        return {"text": lines, "training": self.dasher(name, 0, 40_000, 40_000)}

    @made_once
    def generated(self, order: int, words: int) -> Job:
        return Job("generate", {"model": self.model("grimm", order)}, {"words": words})

    @made_once
    def drawn(self, lexicon: str, words: int) -> Job:
        return Job("generate", {"lexicon": self.lexicon(lexicon)}, {"words": words})

    @made_once
    def sentences(self, count: int) -> list[str]:
        pieces = re.split(r"[.!?]", read(self.given("novels"))[:6_000_000].lower())
        short = (words for words in map(WORD.findall, pieces) if 5 <= len(words) <= 12)
        return [" ".join(words) for words in itertools.islice(short, count)]

    @made_once
    def spanish(self, words: int) -> list[str]:
        """Lines of twenty words."""
        text = read(self.given("dasher") / "training_spanish_ES.txt").lower()
        found = re.findall(r"[a-záéíñóúü]+", text)[:words]
        return [" ".join(found[at : at + 20]) for at in range(0, len(found), 20)]

    @made_once
    def spanish_model(self, words: int, order: int) -> Job:
        return Job("train", {"corpus": self.spanish(words)}, {"order": order, "lines": 1})

    @made_once
    def spanish_words(self) -> list[str]:
        return frequency_list(collections.Counter(read(self.spanish(250_000)).split()).items())

    @made_once
    def scanpath(self, words: int) -> Job:
        files = {"text": self.spanish(words), "model": self.spanish_model(250_000, 2)}
        return Job("read", files, {"lines": 1}, "fixations")

    @made_once
    def surprisals(self, words: int) -> list[str]:
        """Made-up ones for the Spanish text, which are matched to it by spelling alone."""
        rows = (f"{word}\t{2 * len(word)}" for word in read(self.spanish(words)).split())
        return ["word\tsurprisal_bits", *rows]

    @made_once
    def cloze_norms(self, words: int) -> list[str]:
        """Made-up ones for the Spanish text: each word, and up to two that follow it."""
        rows = ["passage\tword_index\tcandidate\tprobability"]
        for passage, line in enumerate(map(str.split, read(self.spanish(words)).splitlines())):
            for index in range(len(line)):
                rows += [f"{passage}\t{index}\t{word}\t0.2" for word in line[index : index + 3]]
        return rows

    @made_once
    def without_previews(self) -> list[str]:
        rows = read_table(self.given("boundary_stimuli"))
        return ["item\tcondition\ttext", *("{item}\t{condition}\t{text}".format(**r) for r in rows)]

    @made_once
    def experiments(self, count: int) -> Job:
        files = {"stimuli": self.given("boundary_stimuli"), "model": self.model("novels", 2)}
        return Job("reading-power", files, {"subjects": 3, "experiments": count}, "experiments")

    @made_once
    def people(self, subjects: int) -> list[str]:
        """The boundary experiment's first few subjects, who are in the first column."""
        header, *rows = read(self.given("boundary_fixations")).splitlines()
        people = itertools.groupby(rows, key=lambda row: row.split("\t")[0])
        return [header, *(row for _, own in itertools.islice(people, subjects) for row in own)]

    def readings(self, subjects: int) -> Iterator[eyelink.Trial]:
        stimuli = read_table(self.given("boundary_stimuli"))
        return eyelink.trials(stimuli, read_table(self.people(subjects)))

    @made_once
    def area_report(self, subjects: int) -> list[str]:
        return list(eyelink.area_report(self.readings(subjects)))

    @made_once
    def fixation_report(self, subjects: int) -> list[str]:
        return list(eyelink.fixation_report(self.readings(subjects)))

    @made_once
    def recording(self, subjects: int) -> list[str]:
        return list(eyelink.recording(self.readings(subjects)))

    def workbook(self, subjects: int) -> Path:
        path = self.folder / f"people-{subjects}.xlsx"
        self.timer.run(sys.executable, "-c", TO_EXCEL, self.people(subjects), path)
        return path

    @made_once
    def italian_model(self) -> Job:
        return Job("train", {"corpus": self.given("dasher") / "training_italian_IT.txt"})

    def lexicon(self, name: str) -> Path:
        made = {
            "long": self.long_german,
            "letters30": self.thirty_letters,
            "spanish": self.spanish_words,
        }
        return made[name]() if name in made else self.given(name)

    @functools.cache  # noqa: B019
    def frequencies(self, name: str) -> dict[str, float]:
        """As the library reads them."""
        self.timer.command(Job("next", {"lexicon": self.lexicon(name)}))
        return {row["word"]: float(row["probability"]) for row in self.timer.rows()}

    @made_once
    def long_german(self) -> list[str]:
        return frequency_list(p for p in self.frequencies("german").items() if len(p[0]) >= 12)

    @made_once
    def thirty_letters(self) -> list[str]:
        """5,000 strings that differ from one stem in two to eight letters."""
        draw, words = random.Random(1), {}
        stem = draw.choices(string.ascii_lowercase, k=30)
        while len(words) < 5000:
            word = stem.copy()
            for place in draw.sample(range(30), draw.randint(2, 8)):
                word[place] = draw.choice(string.ascii_lowercase)
            words["".join(word)] = 1e6 / (len(words) + 1)
        return frequency_list(words.items())

    @made_once
    def words(self, lexicon: str, count: int) -> list[str]:
        known = self.frequencies(lexicon)
        return frequency_list(random.Random(1).sample(sorted(known.items()), count))

    @made_once
    def commonest(self, lexicon: str, count: int) -> list[str]:
        return frequency_list(collections.Counter(self.frequencies(lexicon)).most_common(count))

    @made_once
    def trials(self, lexicon: str, words: int, subjects: int) -> Job:
        files = {"design": self.words(lexicon, words), "lexicon": self.lexicon(lexicon)}
        return Job("simulate", files, {"subjects": subjects})

    @made_once
    def confusion(self) -> Job:
        files = {"trials": self.trials("french", 180, 70), "lexicon": self.lexicon("french")}
        return Job("confusion", files)
