"""Language models."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _convert
from ._c import lib
from ._call import call, refuse_type, written
from ._convert import FilePath
from ._options import for_content, gives, loaded_by, takes
from ._wordfreq import could_be_language
from .lexicon import Lexicon, LexiconLike, as_lexicon
from .table import Table, Tables, counted, is_path
from .text import TEXT_CALLS, Text, TextLike, as_text, is_tabular, word_rules

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _keywords as keywords

ModelLike = Any
"""An NgramModel, the path of an ARPA file, or without context a Lexicon, a language ("en") or the
path of a frequency list (.csv, .tsv or .xlsx)."""


class NgramModel(Tables):
    """A back-off n-gram model of order 1 to 5. Threads can share one."""

    _kind = "ngram"
    _made_by = "NgramModel.train(), .load(), .parse() or .from_lexicon()"

    @classmethod
    @takes("wid_ngram_train wid_text_load")
    def train(cls, corpus: TextLike, **options: Unpack[keywords.NgramModelTrain]) -> NgramModel:
        """Estimates an interpolated modified Kneser-Ney model."""
        return cls._make(lib.wid_ngram_train, as_text(corpus, options), options)

    @classmethod
    @takes("wid_ngram_load")
    def load(cls, path: FilePath, **options: Unpack[keywords.NgramModelLoad]) -> NgramModel:
        """Reads an ARPA file, plain or gzipped."""
        return cls._make(lib.wid_ngram_load, _convert.path(path), options)

    @classmethod
    @takes("wid_ngram_parse")
    def parse(cls, arpa: str | bytes, **options: Unpack[keywords.NgramModelParse]) -> NgramModel:
        """Reads what an ARPA file would hold."""
        return cls._make(lib.wid_ngram_parse, *_convert.content(arpa), for_content(options, arpa))

    @classmethod
    def from_lexicon(cls, lexicon: LexiconLike) -> NgramModel:
        """The order-1 model of a lexicon's relative frequencies."""
        return cls._make(lib.wid_ngram_from_lexicon, as_lexicon(lexicon))

    @takes("wid_ngram_extend")
    def extend(
        self, lexicon: LexiconLike, **options: Unpack[keywords.NgramModelExtend]
    ) -> NgramModel:
        """A new model whose vocabulary also has the lexicon's words."""
        words = as_lexicon(lexicon, **word_rules(self.lexicon))
        return self._make(lib.wid_ngram_extend, self, words, options)

    @takes("wid_ngram_save")
    def save(self, path: FilePath, **options: Unpack[keywords.NgramModelSave]) -> None:
        """Writes an ARPA file, gzipped if its name ends in `.gz`."""
        call(lib.wid_ngram_save, self, _convert.path(path), options)

    @takes("wid_ngram_score", TEXT_CALLS)
    def score(self, text: TextLike, **options: Unpack[keywords.NgramModelScore]) -> Table:
        """Gives each word of a text its `surprisal`, in bits."""
        return Table._make(lib.wid_ngram_score, self, as_text(text, options), options)

    def predict(self, beginning: str = "") -> Table:
        """Gives every `word` its `probability` after the start of a passage, likeliest first."""
        return Table._make(lib.wid_ngram_predict, self, _convert.string(beginning))

    @takes("wid_ngram_generate")
    def generate(self, **options: Unpack[keywords.NgramModelGenerate]) -> Text:
        """Draws one passage from the model."""
        return Text._make(lib.wid_ngram_generate, self, options)

    @property
    def order(self) -> int:
        """Each word is predicted from this many words, less one."""
        return int(lib.wid_ngram_order(self))

    @property
    def lexicon(self) -> Lexicon:
        """The vocabulary, with unigram probabilities as frequencies."""
        borrowed = Lexicon._of(self._owner, [self])
        borrowed._as_parameter_ = lib.wid_ngram_lexicon(self)
        return borrowed

    @gives("wid_ngram_table")
    def table(self, name: str = "summary") -> Table:
        """Makes one of these tables."""
        return self._table(name)

    def _announce(self) -> None:
        self.table()

    def __repr__(self) -> str:
        return f"<NgramModel: order {self.order}, {counted(len(self.lexicon), 'word')}>"

    def __reduce__(self) -> Any:
        return NgramModel.parse, (written(lib.wid_ngram_write, self, {"progress": False}),)


def _is_list_file(source: object) -> bool:
    return is_path(source) and is_tabular(source)


def as_model(source: ModelLike) -> NgramModel:
    if isinstance(source, NgramModel):
        return source
    if isinstance(source, Lexicon) or could_be_language(source) or _is_list_file(source):
        return NgramModel.from_lexicon(source)
    if not is_path(source):
        refuse_type(
            source, "model", "an NgramModel, a Lexicon, a language or the path of a model or list"
        )
    return loaded_by(NgramModel.load, source)
