"""Four English corpora of fixations, as one table of stimuli and one of fixations.

The folder holds `ucl-sentences.tsv` and `ucl-fixations.tsv`, and the folders `devs`, `boundary`
and `provo`, each with `texts.tsv` and `fixations.tsv.gz`. doc/sources.md says where they are from.

UCL's sentences have `sent_id` and `sentence`, and its fixations `subj`, `sent_id`, `word_n`,
`letter_n`, `fix_duration` and `blink`. The other texts are tables of stimuli, and their fixations
have `subject`, `item`, `position`, `duration` and `blink`. Provo's norms are `provo/cloze.tsv`.
"""

import csv
from pathlib import Path
from typing import Any

import pandas as pd

import wordident as wi

CORPORA = ("ucl", "devs", "boundary", "provo")
INNER = {"exclude_edges": True, "exclude_punctuated": True}


def read_tsv(path: Path) -> pd.DataFrame:
    return pd.read_csv(
        path, sep="\t", quoting=csv.QUOTE_NONE, keep_default_na=False, na_values=["", "NA"]
    )


def load_ucl(folder: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    texts = read_tsv(folder / "ucl-sentences.tsv").set_axis(["item", "text"], axis=1)
    rows = read_tsv(folder / "ucl-fixations.tsv")
    fixations = pd.DataFrame(
        {
            "subject": rows["subj"],
            "item": rows["sent_id"],
            "position": (rows["letter_n"] - 1).where(rows["word_n"].notna()),
            "duration": rows["fix_duration"],
            "blink": rows["blink"].replace("-", "none"),
        }
    )
    return texts, fixations


def load(folder: Path, corpus: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    """One corpus's stimuli and fixations."""
    if corpus == "ucl":
        return load_ucl(folder)
    return read_tsv(folder / corpus / "texts.tsv"), read_tsv(folder / corpus / "fixations.tsv.gz")


def labelled(table: pd.DataFrame, corpus: str) -> pd.DataFrame:
    """The same rows, with items and subjects that no other corpus has."""
    table = table.assign(corpus=corpus, odd=table["item"] % 2 == 1)
    for column in {"item", "subject"} & set(table):
        table[column] = corpus + "-" + table[column].astype(str)
    return table if "condition" in table else table.assign(condition="valid")


def load_all(folder: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """All four, with the columns `corpus` and `odd`, which tells the odd-numbered items."""
    loaded = {corpus: load(folder, corpus) for corpus in CORPORA}
    texts = pd.concat([labelled(pair[0], name) for name, pair in loaded.items()])
    fixations = pd.concat([labelled(pair[1], name) for name, pair in loaded.items()])
    fixations["blink"] = fixations["blink"].astype(str)
    return texts.reset_index(drop=True), fixations.reset_index(drop=True)


def word_frequencies(language: str) -> wi.NgramModel:
    """The 50,000 commonest words in the package wordfreq, as a model without context."""
    return wi.NgramModel.from_lexicon(language)


def provo_cloze(folder: Path) -> pd.DataFrame:
    """Provo's norms, by `item` and `word_index`. Its numbering slips in a few texts."""
    norms = read_tsv(folder / "provo/cloze.tsv")
    norms = norms.assign(
        item="provo-" + norms["item"].astype(str),
        word_index=norms["word_number"] - 1,
        normed=norms["word"].str.lower(),
    )
    columns = ["item", "word_index", "normed", "cloze"]
    return norms[columns].dropna().drop_duplicates(["item", "word_index"])


def predictions(folder: Path, gpt2: Path) -> pd.DataFrame:
    """Each word's probability in context: people's cloze where there is one, and else GPT-2's.

    A word that none of Provo's 40 people gave has GPT-2's, up to half of one answer.
    """
    words = pd.read_csv(gpt2, sep="\t", keep_default_na=False)
    table = words[["item", "condition", "word_index"]].assign(
        candidate=words["word"], probability=2 ** -words["surprisal"]
    )
    table = table.merge(provo_cloze(folder), "left")
    normed = table["normed"] == table["candidate"]
    cloze = table["cloze"].clip(lower=table["probability"].clip(upper=0.5 / 40))
    table["probability"] = cloze.where(normed, table["probability"])
    return table.drop(columns=["normed", "cloze"])


def stimuli(texts: pd.DataFrame, model: wi.NgramModel, context: pd.DataFrame | None) -> wi.Text:
    text = wi.Text.from_stimuli(texts)
    if context is None:
        return text
    return text.with_predictions(model, context[context["item"].isin(texts["item"])])


def people(
    text: wi.Text, fixations: pd.DataFrame, model: wi.NgramModel, **options: Any
) -> wi.Scanpaths:
    columns = ["subject", "item", "condition", "position", "duration", "blink"]
    return wi.measure(text, fixations[columns], model=model, **options)


def word_means(paths: wi.Scanpaths) -> pd.DataFrame:
    """Each word's measures, averaged over its readers. Total time is 0 where there was none."""
    words = paths.words.to_pandas()
    words = words[~words["excluded"].astype(bool)].fillna({"total_time": 0})
    measures = ["skipped", "first_fixation_duration", "gaze_duration", "total_time"]
    measures += ["refixated", "regression_out"]
    return words[measures].astype(float).groupby([words["item"], words["word_index"]]).mean()
