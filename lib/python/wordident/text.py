"""Texts, and the passages that they are read in."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np

from . import _convert
from ._c import lib
from ._call import Handle, Options, refuse_type
from ._convert import FilePath
from ._options import SHEET_CALL, check_options, for_content, gives, only, takes, without
from ._record import options_of
from .errors import NotFoundError
from .table import Table, TableLike, Tables, as_boxes, as_table, counted

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _keywords as keywords
    from ._progress import Progress
    from .ngram import ModelLike
    from .predictability import CausalModelLike

TextLike = Any
"""A Text, one or several paths, prose in a string, a list of passages, or a table of stimuli."""

STIMULI_CALLS = f"wid_text_from_stimuli {SHEET_CALL}"

# For a function that takes any text, after its own call. Word rules come from the model or Text.
TEXT_CALLS = f"wid_text_load-words wid_text_from_stimuli-words {SHEET_CALL}"


class Passage(Handle):
    """What a reader reads at one go: *shown* as written, and *read* as words and single spaces."""

    _kind = "passage"
    _source: tuple[Callable[..., Passage], tuple[Any, ...]]

    @takes("wid_passage_new", progress=False)
    def __init__(self, shown: str, **options: Unpack[keywords.Passage]) -> None:
        """Makes one passage of a whole string."""
        self._create(lib.wid_passage_new, _convert.string(shown), options)
        self._source = _apply, (Passage, (shown,), options)

    @property
    def shown(self) -> str:
        """The passage as it was written."""
        return _convert.decode(lib.wid_passage_shown(self))

    @property
    def words(self) -> list[str]:
        """The words as read."""
        indices = range(lib.wid_passage_word_count(self))
        return [_convert.decode(lib.wid_passage_word(self, index)) for index in indices]

    @property
    def starts(self) -> list[int]:
        """The position, as read, of each word's first letter."""
        indices = range(lib.wid_passage_word_count(self))
        return [lib.wid_passage_word_start(self, index) for index in indices]

    def to_read(self, shown: SupportsIndex) -> int:
        """Converts any position as shown to one as read."""
        return int(lib.wid_passage_to_read(self, _convert.integer(shown)))

    def to_shown(self, read: SupportsIndex) -> int:
        """Converts any position as read to one as shown."""
        return int(lib.wid_passage_to_shown(self, _convert.integer(read)))

    def __len__(self) -> int:
        """The number of positions as read."""
        return int(lib.wid_passage_length(self))

    def __str__(self) -> str:
        return " ".join(self.words)

    def __repr__(self) -> str:
        shown = self.shown
        return f"Passage({shown if len(shown) <= 70 else shown[:67] + '...'!r})"

    def __reduce__(self) -> Any:
        return self._source


class Text(Tables):
    """A sequence of passages. A model reads any text by the model's own word rules."""

    _kind = "text"
    _source: tuple[Any, ...] | None = None  # how to remake one that is more than its passages

    @takes("wid_text_parse")
    def __init__(
        self, content: str | bytes | Iterable[str], **options: Unpack[keywords.Text]
    ) -> None:
        """Takes prose, in which a blank line ends a passage, or else a string for each passage."""
        if isinstance(content, str | bytes):
            self._create(
                lib.wid_text_parse, *_convert.content(content), for_content(options, content)
            )
            return
        if isinstance(content, os.PathLike):
            raise TypeError("Text() takes the text itself; a file goes to Text.load()")
        check_options(options, "wid_text_parse-passages", "each string of a list is one passage")
        passages = list(content)
        self._create(lib.wid_text_from_strings, _convert.strings(passages), len(passages), options)

    @classmethod
    @takes("wid_text_load")
    def load(
        cls, paths: FilePath | Iterable[FilePath], **options: Unpack[keywords.TextLoad]
    ) -> Text:
        """Reads one or several files, plain or gzipped, as one text.

        Spreadsheets and files named .csv or .tsv are tables of stimuli, unless an option is for
        plain text, as `lines` and `prose` are.
        """
        files = _convert.listed(paths)
        if is_tabular(files) and only(options, STIMULI_CALLS) == options:
            rules: Options = options
            return cls.from_stimuli(files, **rules)
        return cls._make(lib.wid_text_load, *_convert.paths(files), options)

    @classmethod
    @takes(STIMULI_CALLS)
    def from_stimuli(cls, stimuli: TableLike, **options: Unpack[keywords.TextFromStimuli]) -> Text:
        """Makes a passage of each row's `text`, whose target is in [brackets] or in `target`.

        `item`, `condition`, `preview` and `cloze` are understood, and all columns pass on to the
        results.
        """
        table = as_table(stimuli, options)
        text = cls._make(lib.wid_text_from_stimuli, table, options)
        text._source = Text.from_stimuli, (table,), _kept(options, "wid_text_from_stimuli")
        return text

    @classmethod
    @takes("wid_text_from_boxes wid_boxes_load")
    def from_boxes(cls, boxes: TableLike, **options: Unpack[keywords.TextFromBoxes]) -> Text:
        """Makes the text that the labels of boxes spell, such as an interest-area report's."""
        table = as_boxes(boxes, options)
        text = cls._make(lib.wid_text_from_boxes, table, options)
        text._source = Text.from_boxes, (table,), _kept(options, "wid_text_from_boxes")
        return text

    @takes("wid_text_with_predictions wid_sheet_load")
    def with_predictions(
        self,
        model: ModelLike | None,
        predictions: TableLike,
        **options: Unpack[keywords.TextWithPredictions],
    ) -> Text:
        """A copy, for `model`, in which cloze norms or another model's predictions replace its own.

        A row has a `passage`, a `word_index` (from 0) or `word_number` (from 1), a `candidate` and
        its `probability`. What a word's rows leave over goes to `model`. Or a row has a `word` of
        the text and its `surprisal`. Without a model, the copy keeps this text's word rules.
        """
        from .ngram import as_model

        inputs = self, None if model is None else as_model(model), as_table(predictions, options)
        text = Text._make(lib.wid_text_with_predictions, *inputs, options)
        text._source = Text.with_predictions, inputs, _kept(options, "wid_text_with_predictions")
        return text

    def with_surprisals(
        self,
        model: CausalModelLike,
        *,
        punctuation: bool = False,
        context: int | None = None,
        progress: Progress = None,
    ) -> Text:
        """A copy whose words have the `surprisals` of a causal model, such as GPT-2.

        By default these leave out punctuation, as those did that the timed reader was fitted with.
        """
        from .predictability import surprisals

        table = surprisals(self, model, punctuation=punctuation, context=context, progress=progress)
        return self.with_predictions(None, table)

    @gives("wid_text_table")
    def table(self, name: str = "words") -> Table:
        """Makes one of these tables."""
        return self._table(name)

    def _announce(self) -> None:
        self._table("summary")

    @property
    def word_count(self) -> int:
        """The number of words in all the passages."""
        return int(lib.wid_text_word_count(self))

    def __len__(self) -> int:
        return int(lib.wid_text_passage_count(self))

    def __getitem__(self, index: SupportsIndex) -> Passage:
        try:
            number = range(len(self))[_convert.integer(index)]
        except IndexError:
            raise IndexError(f"there is no passage {index} among {len(self)}") from None
        passage = Passage._make(lib.wid_text_passage, self, number)
        passage._source = Text.__getitem__, (self, number)
        return passage

    def __iter__(self) -> Iterator[Passage]:
        return (self[index] for index in range(len(self)))

    def __str__(self) -> str:
        return "\n\n".join(self.table("passages")["shown"])

    def __repr__(self) -> str:
        return f"<Text: {counted(len(self), 'passage')}, {counted(self.word_count, 'word')}>"

    def __reduce__(self) -> Any:
        shown = None if self._source else self.table("passages")["shown"].tolist()
        return _apply, self._source or (Text, (shown,), word_rules(self))


def _apply(function: Callable[..., Any], arguments: tuple[Any, ...], options: Options) -> Any:
    """Pickle passes no keywords."""
    return function(*arguments, **options)


def _kept(options: Options, call: str) -> Options:
    """What a pickle needs of the options. A progress function may not be picklable."""
    return without(only(options, call), "progress")


def word_rules(source: Tables) -> Options:
    """The options that make the same words again."""
    return only(source._table("summary").rows()[0], "wid_passage_new")


def is_file_name(item: object) -> bool:
    """Whether `item` is a Path, or a string that ends in an extension."""
    if not isinstance(item, str):
        return isinstance(item, os.PathLike)
    return "\n" not in item and re.search(r"[^\s.]\.[a-zA-Z]\w{1,4}$", item[-7:]) is not None


def _is_meant_as_path(item: object) -> bool:
    """A lone word counts, so that a mistyped name is not read as prose."""
    if is_file_name(item):
        return True
    return isinstance(item, str) and (bool(re.fullmatch(r"\S+", item)) or os.path.isfile(item))


def is_tabular(source: Any) -> bool:
    if isinstance(source, str | os.PathLike):
        ending = r"\.([ct]sv(\.gz)?|xls[xm]?|ods)$"
        return re.search(ending, os.fspath(source)[-7:], re.IGNORECASE) is not None
    if isinstance(source, list | tuple):
        return len(source) > 0 and is_tabular(source[0])
    if isinstance(source, np.ndarray):
        return source.dtype.names is not None
    return isinstance(source, Mapping) or hasattr(source, "columns")


def _load_or_hint(paths: Any, options: Options) -> Text:
    try:
        return Text.load(paths, **options)
    except NotFoundError as error:
        if isinstance(paths, os.PathLike):
            raise
        raise NotFoundError(f"{error}; if that is the text itself, pass Text(...)") from None


def _as_plain_text(source: Any, options: Options) -> Text:
    items = source if isinstance(source, list | tuple) else [source]
    if items and all(map(_is_meant_as_path, items)):
        return _load_or_hint(source, options)
    if not isinstance(source, Iterable):
        refuse_type(source, "a text", "a Text, a path, a string, a list of strings or a table")
    return Text(source, **options)


def as_text(source: TextLike, options: Options) -> Text:
    """Any argument that stands for a text, with the options of the call that takes it."""
    own = only(options, f"wid_text_load {STIMULI_CALLS}")
    if isinstance(source, Text):
        check_options(own, SHEET_CALL, "the Text is already made")
        return source
    if isinstance(source, Iterator):
        source = list(source)
        source = sorted(source) if all(isinstance(s, os.PathLike) for s in source) else source
    if is_tabular(source) or own.keys() & options_of("wid_text_from_stimuli-sheet-words").keys():
        check_options(own, STIMULI_CALLS, "each row of stimuli is one passage")
        return Text.from_stimuli(source, **own)
    check_options(own, f"wid_text_load {SHEET_CALL}", "plain text has no rows")
    return _as_plain_text(source, only(options, "wid_text_load"))
