"""Lexicons, and the statistics of words."""

from __future__ import annotations

import ctypes
import functools
import numbers
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _convert, _wordfreq, _workbook
from ._c import lib
from ._call import Options, check, refuse_type
from ._convert import FilePath
from ._options import SHEET_CALL, check_options, gives, loaded_by, takes
from .errors import ArgumentError, NotFoundError
from .table import Table, TableLike, Tables, as_table, counted, is_path
from .text import Text, TextLike, _apply, as_text, is_file_name, word_rules

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _keywords as keywords

LexiconLike = Any
"""A Lexicon, a language such as "en", the path of a frequency list, or what `Lexicon()` takes."""

WordsLike = Any
"""A word, a list of words, or a table or file with a column `word`."""


class Lexicon(Tables):
    """Distinct spellings with their frequencies. `lexicon["word"]` is 0 for a missing word."""

    _kind = "lexicon"

    @takes("wid_lexicon_from_table")
    def __init__(
        self, words: TableLike, frequencies: Any = None, **options: Unpack[keywords.Lexicon]
    ) -> None:
        """Takes words and their frequencies: as two arrays, a dict, a series or a table.

        In a list of words alone, each counts once.
        """
        if is_path(words):
            raise TypeError("Lexicon() takes the words themselves; a file goes to Lexicon.load()")
        if frequencies is None and _maps_words_to_numbers(words):
            words, frequencies = list(words.keys()), [count for _, count in words.items()]
        if frequencies is None:
            self._create(lib.wid_lexicon_from_table, _table_of_words(words, {}), options)
            return
        check_options(options, "wid_lexicon_from_arrays", "the words are not a table")
        spellings = list(words)
        values, count = _convert.reals(frequencies)
        if count != len(spellings):
            raise ArgumentError(f"there are {len(spellings)} words but {count} frequencies")
        self._create(
            lib.wid_lexicon_from_arrays, _convert.strings(spellings), values, count, options
        )

    @classmethod
    @takes("wid_lexicon_load")
    def load(cls, path: FilePath, **options: Unpack[keywords.LexiconLoad]) -> Lexicon:
        """Reads a frequency list, or a plain list of words. `words_where` chooses its rows."""
        if not _workbook.is_workbook(path):
            return cls._make(lib.wid_lexicon_load, _convert.path(path), options)
        layout: dict[str, Any] = {"header_line": options.get("words_header_line")}
        return cls._make(lib.wid_lexicon_from_table, Table.load(path, **layout), options)

    @classmethod
    @takes("wid_text_load-passages")
    def from_corpus(
        cls, corpus: TextLike, **options: Unpack[keywords.LexiconFromCorpus]
    ) -> Lexicon:
        """Counts the words of a text."""
        return cls._make(lib.wid_lexicon_from_text, as_text(corpus, options))

    @classmethod
    def from_wordfreq(
        cls, language: str, size: int = 50_000, *, including: TextLike = None
    ) -> Lexicon:
        """The `size` commonest words of a language, such as "en", in the package wordfreq.

        The words of the text `including` are added, if wordfreq knows them in any spelling.

        A region may follow the code, as in "pt-BR". Serbian is "sr-Cyrl" or "sr-Latn". wordfreq
        writes German ß as ss, so where the rules allow both, each gets the entry's frequency;
        "de-CH" has only ss. Old German spellings, Romanian cedillas, and Arabic and Hebrew vowel
        marks need `including`. Korean entries are morphemes.
        """
        rates = _wordfreq.commonest(language, _convert.integer(size))
        turkish = _wordfreq.is_turkish(language)
        if including is not None:
            passages = as_text(including, {}).table("passages")["shown"]
            words = set(Text(passages, turkish=turkish).table("words")["word"])
            rates |= _wordfreq.look_up(language, words - rates.keys())
        return cls(list(rates), list(rates.values()), turkish=turkish)

    def save(self, path: FilePath) -> None:
        """Writes a frequency list, which `load` and the command's `--lexicon` read as this one."""
        words, frequencies = self._entries()
        rules = " ".join(name for name, holds in word_rules(self).items() if holds) or "default"
        rows = Table({"word": words, "frequency": frequencies, "word_rules": [rules] * len(words)})
        rows.take(np.argsort(np.negative(frequencies), kind="stable")).save(path)

    def _entries(self) -> tuple[list[Any], ...]:
        """The spellings and the frequencies, with those of the clitics."""
        tables = self.table(), self.table("clitics")
        return tuple(
            [cell for table in tables for cell in table[column].tolist()]
            for column in ("word", "frequency")
        )

    @gives("wid_lexicon_table")
    def table(self, name: str = "words") -> Table:
        """Makes one of these tables."""
        return self._table(name)

    @takes("wid_lexicon_statistics", SHEET_CALL)
    @gives("wid_lexicon_statistics")
    def statistics(
        self,
        words: WordsLike = None,
        table: str = "words",
        **options: Unpack[keywords.LexiconStatistics],
    ) -> Table:
        """Describes strings, which need not be words, or else the whole lexicon."""
        strings = as_words(words, options)
        return Table._make(lib.wid_lexicon_statistics, self, strings, table, options)

    def _announce(self) -> None:
        self._table("summary")

    def __len__(self) -> int:
        return int(lib.wid_lexicon_size(self))

    def __getitem__(self, word: str) -> float:
        frequency = ctypes.c_double()
        check(lib.wid_lexicon_frequency, self, _convert.string(word), ctypes.byref(frequency))
        return frequency.value

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self[word] > 0

    def __iter__(self) -> Iterator[str]:
        return iter(self.table()["word"])

    def __repr__(self) -> str:
        return f"<Lexicon: {counted(len(self), 'word')}>"

    def __reduce__(self) -> Any:
        return _apply, (Lexicon, self._entries(), word_rules(self))


def _maps_words_to_numbers(source: Any) -> bool:
    if hasattr(source, "columns") or not hasattr(source, "items"):
        return False
    return all(isinstance(value, numbers.Number) for _, value in source.items())


def _table_of_words(source: Any, options: Options) -> Table:
    is_table = isinstance(source, Mapping) or hasattr(source, "columns")
    if is_table or (isinstance(source, np.ndarray) and source.dtype.names):
        return as_table(source, options)
    items = list(source)
    is_rows = len(items) > 0 and isinstance(items[0], Mapping)
    return Table(items if is_rows else {"word": items})


def as_words(source: WordsLike, options: Options) -> Table | None:
    if source is None:
        return None
    if isinstance(source, str) and not any(mark in source for mark in "./\\"):
        return Table({"word": [source]})
    listed = isinstance(source, list | tuple) and len(source) > 0
    if is_path(source) or (listed and all(map(is_file_name, source))):
        return as_table(source, options)
    return _table_of_words(source, options)


@functools.lru_cache(maxsize=4)
def _of_language(code: str) -> Lexicon:
    """The code may as well be a mistyped file name, so a failure speaks of both."""
    try:
        return Lexicon.from_wordfreq(code)
    except (ArgumentError, ImportError) as error:
        raise NotFoundError(f'there is no file "{code}", and {error}') from None


def as_lexicon(source: LexiconLike, **rules: Any) -> Lexicon:
    if isinstance(source, Lexicon):
        return source
    if _wordfreq.could_be_language(source):
        return _of_language(source)
    if isinstance(source, Text):
        return Lexicon.from_corpus(source)
    if not is_path(source) and not isinstance(source, Iterable):
        refuse_type(source, "lexicon", "a Lexicon, a language, a path, a dict or a table")
    if is_path(source):
        return loaded_by(Lexicon.load, source, **rules)
    return Lexicon(source, **rules)
