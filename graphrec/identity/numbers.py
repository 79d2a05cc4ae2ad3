"""Which spellings of a number name the same patent."""

import re
import unicodedata

from graphrec.identity.folding import bounded

_PUNCTUATION = re.compile(r"[\s\-\u2010-\u2015/,.()]")
_US = re.compile(r"(?:US)?(D|RE|PP|H|T)?0*(\d+)(?:[ABCEHPS]\d?)?")
_BARE_US = re.compile(
    r"(?:D|RE|PP|H|T) ?[\d,]{4,}(?: ?[A-Z]\d?)?|\d[\d,]*(?: ?[AB]\d)?|\d{4}/\d{7}.*"
)
_ABROAD = re.compile(r"([A-Z]{2})([A-Z]{0,2})(\d{4,})(?:([A-Z])\d?)?")

# Offices that publish an application and its grant under one number.
_ONE_NUMBER = re.compile(r"((?:EP|CN|GB|FR|DE|CA|AU|NL|CH|AT|ES|RU|BR|EA|SE)[A-Z]{0,2}\d+)[BCT]")


def patent_key(id: str) -> str:
    """A patent's identity: office and number, however a source punctuates or pads them.

    A number without an office is a US one. US kind codes are dropped, since the number alone is
    unique. Elsewhere the kind's letter is kept unless it is `A`, because offices reuse numbers
    between applications, grants and utility models. An id that is no patent number, such as a
    docket number, keeps its punctuation.
    """
    text = " ".join(unicodedata.normalize("NFKC", id).upper().split())
    compact = _PUNCTUATION.sub("", text)
    if (text.startswith("US") or _BARE_US.fullmatch(text)) and (us := _US.fullmatch(compact)):
        series, number = us[1] or "", us[2]
        if len(number) == 10 and number.startswith("20"):  # an application that lost a zero
            number = f"{number[:4]}0{number[4:]}"
        return bounded(f"US{series}{number}")
    if abroad := _ABROAD.fullmatch(compact):
        office, series, number, kind = abroad.groups("")
        if office == "WO":
            number = _international(number)
        elif office == "KR" and len(number) == 13:  # with 10 for a patent, 20 for a utility model
            number, kind = number[2:], kind or ("U" if number.startswith("20") else "")
        return bounded(f"{office}{series}{number.lstrip('0')}{kind.removeprefix('A')}")
    return bounded(compact if compact.startswith("PCT") else text)


def shared_number(key: str) -> str:
    """The key of a grant's application, where the office gives both one number; else `key`."""
    grant = _ONE_NUMBER.fullmatch(key)
    return grant[1] if grant else key


def _international(number: str) -> str:
    """A WO number with four digits of year and six of serial."""
    if len(number) <= 8:
        number = ("19" if number >= "78" else "20") + number
    return number[:4] + number[4:].zfill(6)
