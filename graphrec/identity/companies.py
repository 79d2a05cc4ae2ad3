"""Which spellings name the same company."""

import re
from functools import lru_cache
from itertools import groupby

from graphrec.identity.folding import bounded, digest, folded_words

_LEGAL_WORDS = """
ab ag aktiebolag aktiengesellschaft aktiengesellshaft and aps as asa bhd bv bvba cie co company
corp corporation gmbh inc incorporated kg kgaa kk limited llc llp lp ltd ltda mbh nv oy oyj plc
pte pty publ pvt sa sarl sas sdn se sl spa sro srl ulc zrt
"""
_LEGAL_PHRASES = (
    "kabushiki kaisha|kabushiki gaisha|kabushikikaisha|societe anonyme|societa per azioni"
    "|limited liability|public limited|private limited|sa de cv|sp zoo|naamloze vennootschap"
    "|gesellschaft mit beschrankter haftung|ооо|оао|зао|пао|ао"
)
_ENDING = re.compile(f"(?: (?:{_LEGAL_PHRASES}|{'|'.join(_LEGAL_WORDS.split())}))+$")
_OPENING = re.compile(f"^(?:(?:the|{_LEGAL_PHRASES}) )+")
_UNSPACED_FORM = re.compile(
    r"株式会社|株式會社|有限会社|合同会社|(?:股份)?有限(?:责任|責任)?公司|주식회사|유한회사|[(（][주株][)）]|[㈜㈱]"
)
_TRAILING_TAG = re.compile(
    r"(?:\[[A-Z]{2}\]|(?<=[.] )\([A-Z]{2}\)|\(\d{4}-\d\d-\d\d\)"  # a country or a date
    r"|(?i:(?:, |\()an? (?:\w+ ){1,4}(?:corporation|corp|company|partnership)\.?\)?))$"
)
_MOST_WORDS = 60


@lru_cache(maxsize=1 << 16)
def company_key(name: str) -> str:
    """A company's identity: its name without case, accents, punctuation or legal form.

    `The Procter & Gamble Company` and `PROCTER AND GAMBLE CO.` give `procter-and-gamble`.
    """
    bare = _UNSPACED_FORM.sub(" ", _TRAILING_TAG.sub("", " ".join(name.split())))
    words = folded_words(bare.replace("&", " and ")) or folded_words(name)
    if not words:
        return digest(name.strip())
    text = " ".join(_join_letters(words[:_MOST_WORDS]))
    return bounded(_OPENING.sub("", _ENDING.sub("", text)).replace(" ", "-"))


@lru_cache(maxsize=1 << 16)
def has_legal_form(name: str) -> bool:
    return bool(_ENDING.search(" ".join(_join_letters(folded_words(name)[-_MOST_WORDS:]))))


def _join_letters(words: list[str]) -> list[str]:
    """`l l c` becomes `llc`."""
    joined: list[str] = []
    for single, run in groupby(words, key=lambda word: len(word) == 1):
        joined += ("" if single else " ").join(run).split()
    return joined
