"""Text to stems: the one place that decides what counts as a word."""

import re
import threading
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import Stemmer

# Function words, and the boilerplate that every patent shares.
_STOP_LIST = """
a about above according across after again against all along also although among an and another
any are around as at be because been before being below between both but by can could did do does
during e each eg either etc for from further g had has have having he her here herein his how
however i ie if in into is it its itself least may me might more most must my no nor not of off on
one only onto or other others our out over own per respective respectively said same shall she
should so some such than that the their them then there thereby therefor therefore therefrom
therein thereof thereon thereto therewith these they this those through thus to toward towards
two under until up upon us use used uses using very via was we were what when where whereby
wherein whether which while who whose will with within without would you your
apparatus apparatuses aspect aspects based comprise comprises comprising described disclosed
disclosure embodiment embodiments example first include included includes including invention
method methods plurality present provide provided provides providing relates second technique
techniques third various
"""
STOP_WORDS = frozenset(_STOP_LIST.split())
LONGEST_WORD = 40

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # kana, Han and Hangul
_UNSPACED_RUN = re.compile(f"[{_UNSPACED}]+")
_WORD = re.compile(r"[^\W_]+")
_ASCII_WORDS = {n: chr(n).lower() if _WORD.match(chr(n)) else " " for n in range(128)}  # faster
_ACCENTS = re.compile("[\u0300-\u036f]")
_stemmer = Stemmer.Stemmer("english", 0)
_stemmer_lock = threading.Lock()


def words(text: str) -> list[str]:
    """Lower-case words without accents; scripts that use no spaces give character pairs."""
    if text.isascii():
        return text.translate(_ASCII_WORDS).split()
    text = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
    return _WORD.findall(_UNSPACED_RUN.sub(_character_pairs, text).casefold())


@lru_cache(maxsize=1 << 18)
def stem(word: str) -> str:
    """The stem of one of `words`, or an empty string if it says nothing about a subject."""
    if word in STOP_WORDS or word.isdigit() or not 1 < len(word) <= LONGEST_WORD:
        return ""
    with _stemmer_lock:
        return str(_stemmer.stemWord(word))


def stems(text: str) -> list[str]:
    """The stems of a text in order, repeats included."""
    return list(filter(None, map(stem, words(text))))


def bigrams(terms: Iterable[str]) -> list[str]:
    return [f"{left} {right}" for left, right in pairwise(terms)]


def class_levels(classes: Iterable[str]) -> list[str]:
    """Each patent class with its main group and subclass: G06F21/10, G06F21 and G06F."""
    return [level for code in classes for level in (code, code.partition("/")[0], code[:4])]


def spellings(texts: Iterable[str]) -> dict[str, str]:
    """For each stem, the word that most often gives it: what to show instead of the stem."""
    counts: Counter[str] = Counter()
    for text in texts:
        counts.update(words(text))
    return {stem(word): word for word, _ in reversed(counts.most_common()) if stem(word)}


def _character_pairs(run: re.Match[str]) -> str:
    return f" {' '.join(map(''.join, pairwise(run[0])))} "
