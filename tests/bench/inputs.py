"""The benchmark's input files, each made from the user's data when it is first needed."""

import functools
import gzip
import itertools
import random
import re
import string

from timing import Failure, Job

WORD = re.compile(r"[a-z0-9]+(?:'[a-z]+)*")  # ASCII, which the peers cut into the same words


def made_once(make):
    """Turns a method that gives a file's lines, or a Job that prints it, into its path."""

    @functools.wraps(make)
    @functools.cache
    def path_of(self, *arguments):
        name = "-".join(map(str, (make.__name__, *arguments)))
        content = make(self, *arguments)
        if not isinstance(content, Job):
            return self.write(name, content)
        self.timer.command(content, output=self.folder / name)
        return self.folder / name

    return path_of


def read(path):
    content = path.read_bytes()
    if path.suffix in (".gz", ".dz"):
        content = gzip.decompress(content)
    return content.decode("utf-8", "replace").replace("\r", "")


def frequency_list(pairs):
    return ["word\tfrequency", *(f"{word}\t{frequency}" for word, frequency in pairs)]


class Inputs:
    def __init__(self, arguments, folder, timer):
        self.arguments, self.folder, self.timer = arguments, folder, timer

    def given(self, name):
        if not vars(self.arguments)[name]:
            raise Failure(f"left out: --{name.replace('_', '-')} was not given")
        return vars(self.arguments)[name]

    def write(self, name, lines):
        path = self.folder / (name + (".tsv" if lines[0].startswith(("word\t", "item\t")) else ""))
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path

    @made_once
    def corpus(self, name, words=5_000_000):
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
    def passage(self, name, words=5_000_000):
        return [read(self.corpus(name, words)).replace("\n", " ").strip()]

    @made_once
    def model(self, name, order):
        """Grimm is one passage, as in the study."""
        corpus = self.passage(name) if name == "grimm" else self.corpus(name)
        return Job("train", {"corpus": corpus}, {"order": order, "lines": 1, "threads": 2})

    @made_once
    def sentence_model(self, order):
        return Job("train", {"corpus": self.given("novels")}, {"order": order, "sentences": 1})

    @made_once
    def with_unknown_words(self):
        """UCL's sentences, each with a made-up word in the place of its third."""
        rows, draw = ["item\ttext"], random.Random(1)
        for number, line in enumerate(read(self.given("sentences")).splitlines()[1:]):
            words = line.split("\t")[1].split()
            words[2:3] = ["".join(draw.choices(string.ascii_lowercase, k=6))]
            rows.append(f"{number}\t{' '.join(words)}")
        return rows

    @made_once
    def predictions(self):
        """Gives every word of UCL's sentences a probability of 0.95."""
        files = {"text": self.given("sentences"), "model": self.sentence_model(2)}
        self.timer.command(Job("score", files))
        rows = (f"{w['passage']}\t{w['word_index']}\t{w['word']}\t0.95" for w in self.timer.rows())
        return ["passage\tword_index\tcandidate\tprobability", *rows]

    @made_once
    def idiom(self):
        return ["item\ttext", "1\tHe said that it was better late than never and went home"]

    @made_once
    def idiom_predictions(self):
        rows = (
            f"1\t{n}\t{word}\t0.95" for n, word in enumerate(["late", "than", "never", "and"], 6)
        )
        return ["item\tword_index\tcandidate\tprobability", *rows]

    @made_once
    def dasher(self, name, first, count, per_line):
        words = re.findall(r"\w+", read(self.given("dasher") / f"training_{name}.txt").lower())
        return [" ".join(words[at : at + per_line]) for at in range(first, first + count, per_line)]

    def language(self, name, first):
        """A corpus of 40,000 words, and 200 lines of twelve from its word number `first` on."""
        lines = self.dasher(name, first, 2400, 12)
        return {"text": lines, "training": self.dasher(name, 0, 40_000, 40_000)}

    @made_once
    def generated(self, order, words):
        return Job("generate", {"model": self.model("grimm", order)}, {"words": words})

    @made_once
    def drawn(self, lexicon, words):
        return Job("generate", {"lexicon": self.lexicon(lexicon)}, {"words": words})

    @made_once
    def sentences(self, count):
        pieces = re.split(r"[.!?]", read(self.given("novels"))[:6_000_000].lower())
        short = (words for words in map(WORD.findall, pieces) if 5 <= len(words) <= 12)
        return [" ".join(words) for words in itertools.islice(short, count)]

    @made_once
    def stimuli(self, items):
        rows = ["item\tcondition\ttext"]
        for number, line in enumerate(read(self.sentences(2 * items)).splitlines()):
            words = line.split()
            words[3] = f"[{words[3]}]"
            rows.append(f"{number // 2}\t{'ab'[number % 2]}\t{' '.join(words)}")
        return rows

    @made_once
    def people(self, subjects):
        """The first few subjects, who are in the first column."""
        header, *rows = read(self.given("fixations")).splitlines()
        people = itertools.groupby(rows, key=lambda row: row.split("\t")[0])
        return [header, *(row for _, own in itertools.islice(people, subjects) for row in own)]

    @made_once
    def scanpath(self, words):
        files = {"text": self.passage("grimm", words), "model": self.model("grimm", 2)}
        return Job("read", files, table="fixations")

    def lexicon(self, name):
        made = {"long": self.long_german, "letters30": self.thirty_letters}
        return made[name]() if name in made else self.given(name)

    @functools.cache  # noqa: B019
    def frequencies(self, name):
        """As the library reads them."""
        self.timer.command(Job("next", {"lexicon": self.lexicon(name)}))
        return {row["word"]: float(row["probability"]) for row in self.timer.rows()}

    @made_once
    def long_german(self):
        return frequency_list(p for p in self.frequencies("german").items() if len(p[0]) >= 12)

    @made_once
    def thirty_letters(self):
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
    def words(self, lexicon, count):
        known = self.frequencies(lexicon)
        return frequency_list(random.Random(1).sample(sorted(known.items()), count))

    @made_once
    def trials(self, lexicon, words, subjects):
        files = {"design": self.words(lexicon, words), "lexicon": self.lexicon(lexicon)}
        return Job("simulate", files, {"subjects": subjects})

    @made_once
    def confusion(self):
        files = {"trials": self.trials("french", 180, 70), "lexicon": self.lexicon("french")}
        return Job("confusion", files)
