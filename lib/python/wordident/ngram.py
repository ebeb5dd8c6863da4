"""Language models."""

from __future__ import annotations

from typing import Any

from . import _convert
from ._c import lib
from ._call import call, refuse_type, written
from ._convert import FilePath
from ._options import for_content, loaded_by, takes
from .lexicon import Lexicon, LexiconLike, as_lexicon
from .table import Table, Tables, counted, is_path
from .text import STIMULI_GROUPS, Text, TextLike, as_text, word_rules

ModelLike = Any
"""An NgramModel, the path of an ARPA file, or a Lexicon as a model without context."""


class NgramModel(Tables):
    """A back-off n-gram model of order 1 to 5. Threads can share one."""

    _kind = "ngram"
    _made_by = "NgramModel.train(), .load(), .parse() or .from_lexicon()"

    @classmethod
    @takes("training file passages words threads progress")
    def train(cls, corpus: TextLike, **options: Any) -> NgramModel:
        """Estimates an interpolated modified Kneser-Ney model."""
        return cls._make(lib.wid_ngram_train, as_text(corpus, options), options)

    @classmethod
    @takes("model_file threads progress")
    def load(cls, path: FilePath, **options: Any) -> NgramModel:
        """Reads an ARPA file, plain or gzipped."""
        return cls._make(lib.wid_ngram_load, _convert.path(path), options)

    @classmethod
    @takes("model_file threads progress")
    def parse(cls, arpa: str | bytes, **options: Any) -> NgramModel:
        """Reads what an ARPA file would hold."""
        return cls._make(lib.wid_ngram_parse, *_convert.content(arpa), for_content(options, arpa))

    @classmethod
    def from_lexicon(cls, lexicon: LexiconLike) -> NgramModel:
        """The order-1 model of a lexicon's relative frequencies."""
        return cls._make(lib.wid_ngram_from_lexicon, as_lexicon(lexicon))

    @takes("extension threads progress")
    def extend(self, lexicon: LexiconLike, **options: Any) -> NgramModel:
        """A new model whose vocabulary also has the lexicon's words."""
        words = as_lexicon(lexicon, **word_rules(self.lexicon))
        return self._make(lib.wid_ngram_extend, self, words, options)

    @takes("threads progress")
    def save(self, path: FilePath, **options: Any) -> None:
        """Writes an ARPA file, gzipped if its name ends in `.gz`."""
        call(lib.wid_ngram_save, self, _convert.path(path), options)

    @takes(f"unknown threads {STIMULI_GROUPS} progress")
    def score(self, text: TextLike, **options: Any) -> Table:
        """Gives each word of a text its `surprisal`, in bits."""
        return Table._make(lib.wid_ngram_score, self, as_text(text, options), options)

    def predict(self, beginning: str = "") -> Table:
        """Gives every `word` its `probability` after the start of a passage, likeliest first."""
        return Table._make(lib.wid_ngram_predict, self, _convert.string(beginning))

    @takes("length seed progress")
    def generate(self, **options: Any) -> Text:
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

    def table(self, name: str = "summary") -> Table:
        """The table `summary`: the order, and the numbers of words and of n-grams."""
        return self._table(name)

    def _announce(self) -> None:
        self.table()

    def __repr__(self) -> str:
        return f"<NgramModel: order {self.order}, {counted(len(self.lexicon), 'word')}>"

    def __reduce__(self) -> Any:
        return NgramModel.parse, (written(lib.wid_ngram_write, self, {"progress": False}),)


def as_model(source: ModelLike) -> NgramModel:
    if isinstance(source, NgramModel):
        return source
    if isinstance(source, Lexicon):
        return NgramModel.from_lexicon(source)
    if not is_path(source):
        refuse_type(source, "model", "an NgramModel, a Lexicon or the path of an ARPA file")
    return loaded_by(NgramModel.load, source)
