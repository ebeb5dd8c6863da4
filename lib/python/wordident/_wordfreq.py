"""The lists of the package wordfreq, in the spellings that texts have."""

import itertools
import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from .errors import ArgumentError, Note, warn
from .text import Text

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([A-Z]{2}|Latn|Cyrl))?")
_OTHER_CODES = {"bs": "sh", "hr": "sh", "sr": "sh", "no": "nb", "tl": "fil"}

# Their lists were cut into words, or morphemes, by programs that wordfreq does not install.
_SEGMENTED = ("ja", "ko", "zh")

# wordfreq writes ß as ss. German has ß after a diphthong, and after the long vowels of these stems.
_SHARP_S = re.compile(
    r"(ei|ie|eu|äu|au(?=sse[nr])|strau|gr[oöuü]|stra|f[uü]|sü|mü(?=ssig)|mä|ma(?=ss(?!i|a[cgk]))"
    r"|sp[aä]|bl[oö]|st[oö]|b[uü]|s[aä]|^a(?=ss(en)?$)|fr[aä]|verga|gefä|[fk]l[oö]|^scho"
    r"|so(?=sse)|^mu(?=sse$)|^ru(?=ss$))ss(?!ch|ion)"
)

_CYRILLIC = dict(
    zip(
        ["lj", "nj", "dž", *"abvgdđežzijklmnoprstćufhcčš"],
        "љњџабвгдђежзијклмнопрстћуфхцчш",
        strict=True,
    )
)


def could_be_language(source: object) -> bool:
    """Whether `source` has the form of a language code, and names no file."""
    if not isinstance(source, str) or not _CODE.fullmatch(source):
        return False
    return os.path.isdir(source) or not os.path.lexists(source)


def _package() -> Any:
    try:
        import wordfreq
    except ImportError as error:
        raise ImportError("languages need wordfreq: pip install 'wordident[wordfreq]'") from error
    return wordfreq


def _list_name(language: str) -> str:
    """wordfreq itself would take the nearest language that it has, such as English for Welsh."""
    names = _package().available_languages()
    code = _CODE.fullmatch(language)
    name = _OTHER_CODES.get(code[1], code[1]) if code else None
    if not code or name not in names:
        known = ", ".join(sorted([*names, *_OTHER_CODES]))
        raise ArgumentError(f'wordfreq has no language "{language}"; it has {known}')
    if code[1] == "sr" and code[2] not in ("Latn", "Cyrl"):
        raise ArgumentError('Serbian has two scripts; choose "sr-Cyrl" or "sr-Latn"')
    return str(name)


def is_language(source: Any) -> bool:
    """Whether `source` names no file, but a language that wordfreq has."""
    try:
        return could_be_language(source) and bool(_list_name(source))
    except (ArgumentError, ImportError):
        return False


def is_turkish(language: str) -> bool:
    return _list_name(language) == "tr"


def _with_sharp_s(word: str) -> list[str]:
    """Each ss that could be ß is written both ways, since Masse and Maße are both words."""
    parts = _SHARP_S.sub(r"\1ß", word).split("ß")
    ways = itertools.product(("ss", "ß"), repeat=len(parts) - 1)
    return ["".join(map(str.__add__, parts, (*way, ""))) for way in ways]


def _spellings(entry: str, language: str, name: str) -> list[str]:
    entry = unicodedata.normalize("NFC", entry)
    if name == "de" and not language.endswith("CH"):
        return _with_sharp_s(entry)
    if name == "sh" and language.endswith("Cyrl"):
        return [re.sub("lj|nj|dž|.", lambda found: _CYRILLIC.get(found[0], found[0]), entry)]
    # The library ends a word at Catalan's middle dot and at the quote in a Hebrew abbreviation.
    return re.split('[·"]', entry) if name in ("ca", "he") else [entry]


def _rate(entry: str, name: str) -> float:
    if name in _SEGMENTED:
        return float(_package().get_frequency_dict(name).get(entry, 0))
    return float(_package().word_frequency(entry, name))


def commonest(language: str, size: int) -> dict[str, float]:
    """The rates of those of the `size` commonest entries that are words to the library."""
    name = _list_name(language)
    if size < 1:
        raise ArgumentError(f"`size` must be at least 1, not {size}")
    if name in _SEGMENTED:
        units = "morphemes" if name == "ko" else "words"
        warn(Note(f'wordfreq\'s "{name}" lists {units}, so a text needs spaces between them'))
    rates: dict[str, float] = defaultdict(float)
    for entry in _package().top_n_list(name, size):
        for spelling in _spellings(entry, language, name):
            rates[spelling] += _rate(entry, name)
    words = set(Text([" ".join(rates)]).table("words")["shown"])
    return {word: rate for word, rate in rates.items() if word in words and rate > 0}


def look_up(language: str, words: Iterable[str]) -> dict[str, float]:
    """The rates of words as a text spells them. Those such as l'homme are left to their parts."""
    name = _list_name(language)
    if name not in _SEGMENTED:
        words = [word for word in words if len(_package().tokenize(word, name)) == 1]
    return {word: rate for word in words if (rate := _rate(word, name)) > 0}
