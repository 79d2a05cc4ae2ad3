"""Text reduced to what identifies it, and short keys made from that."""

import base64
import hashlib
import re
import unicodedata

from anyascii import anyascii

LONGEST_KEY = 120

_ACCENTED_LATIN = re.compile("[\u00c0-\u02ff\u1e00-\u1eff]")
_DROPPED = re.compile("['`´‘’\u0300-\u036f\u00ad\u200b-\u200d\ufeff]")
_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0e7f])+")  # Indic and Thai vowel signs are not letters


def folded_words(text: str) -> list[str]:
    """Words without case, accents or punctuation. Other scripts than Latin stay as they are."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _DROPPED.sub("", unicodedata.normalize("NFC", text)))
        text = _ACCENTED_LATIN.sub(lambda letter: anyascii(letter[0]), text)
    return _WORD.findall(_DROPPED.sub("", text).casefold())


def digest(*parts: str) -> str:
    """Twelve letters and digits that stand for `parts`."""
    data = "\x1f".join(parts).encode(errors="replace")
    return base64.b32encode(hashlib.blake2b(data, digest_size=10).digest())[:12].decode().lower()


def bounded(key: str) -> str:
    """A key that an index accepts, however long the text it came from."""
    return key if len(key) <= LONGEST_KEY else key[: LONGEST_KEY - 12] + digest(key)


def is_mixed_case(text: str) -> bool:
    return not text.isupper() and not text.islower() and text.lower() != text
