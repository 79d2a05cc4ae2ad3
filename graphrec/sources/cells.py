"""The text of one cell: tidied, and cut into the entries of a list."""

import datetime
import html
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# What spreadsheets, databases and data frames write where there is no value.
_PLACEHOLDERS = r"- -- — NA N/A n/a <NA> NaN nan NaT NULL null None \N"
_EXCEL_ERRORS = "#N/A #REF! #VALUE! #NAME? #DIV/0! #NULL! #NUM!"
NO_VALUE = frozenset(_PLACEHOLDERS.split() + _EXCEL_ERRORS.split())

# Terminal colour codes, then controls, lone surrogates and marks that are not white space.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|"
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff]"
)
_GUARDS = ("'=", "'+", "'-", "'@")  # as graphrec.table.sheet_cell writes them
_EXPONENT = re.compile(r"(\d)[.,](\d+)[eE]\+(\d\d?)")
_GROUPED = re.compile(r"\d{1,3}(?:[,. '’]\d{3})+")
_BREAK = re.compile(r"\r\n|[\r\n|]")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[\da-fA-F]{1,6}|amp|lt|gt|quot|apos|nbsp|[A-Za-z]{4,7});")
_INLINE_TAG = re.compile(r"</?(?:su[bp]|[biu]|em)>", re.IGNORECASE)
_TAG = re.compile(r"""</?[a-zA-Z][\w:-]*(?:\s+[\w:-]+=(?:"[^"<]*"|'[^'<]*'))*\s*/?>""")
_CLASS = re.compile(
    r"\b([A-HY]) ?(\d\d) ?([A-Z])(?:[ -]*(\d{1,4})(?:(?: ?/ ?|(?=\d{6}\b))(\d+))?)?\b"
)
_NORMAL_CLASS = re.compile(r" ?([A-HY]\d\d[A-Z][1-9]\d*/\d+)", re.ASCII)


def tidy(text: str) -> str:
    """Text on one line, with single spaces and nothing that cannot be seen or stored."""
    if text.isascii() and text.isprintable() and "  " not in text:
        text = text.strip()
    else:
        text = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
    return text[1:] if text.startswith(_GUARDS) else text


def value(text: str) -> str:
    """Tidy text, or nothing where the cell only says that there is no value."""
    text = text and tidy(text)
    return "" if text in NO_VALUE else text


def identifier(text: str) -> str:
    """Tidy text. A whole number that was rewritten as `123.0` or `1.23E+02` is restored."""
    text = tidy(text)
    if match := _EXPONENT.fullmatch(text):
        digits, length = match[1] + match[2], int(match[3]) + 1
        return digits[:length] if len(digits) >= length and not digits[length:].strip("0") else text
    return text[:-2] if text.endswith(".0") and text[:-2].isdigit() else text


def is_rounded(number: str) -> bool:
    """Whether a spreadsheet has cut an identifier down to something like `1.2E+11`."""
    return _EXPONENT.fullmatch(number) is not None


def ungrouped(text: str) -> str:
    """An identifier in plain digits, without the thousands separators of a number format."""
    text = identifier(unicodedata.normalize("NFKC", text))
    return re.sub(r"\D", "", text) if _GROUPED.fullmatch(text) else text


def text_of(cell: object) -> str:
    """A typed cell of a workbook, JSON or Parquet, as CSV would hold it."""
    match cell:
        case str():
            return cell
        case None:
            return ""
        case float() if cell.is_integer() and abs(cell) < 1e15:
            return str(int(cell))
        case datetime.date():
            return cell.isoformat()[:10]
        case list():
            return "; ".join(_entry_text(entry).replace(";", ",") for entry in cell)
        case dict():
            return _entry_text(cell)
    return str(cell)


def _entry_text(entry: object) -> str:
    """An object stands for its name. Nothing deeper is read."""
    entry = entry.get("name") if isinstance(entry, dict) else entry
    return "" if isinstance(entry, list | dict) else text_of(entry)


def unescape(text: str) -> str:
    """Text with whole HTML entities, such as `&amp;`, decoded."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def without_markup(text: str) -> str:
    return unescape(_TAG.sub(" ", _INLINE_TAG.sub("", text)))


def entries(cell: str) -> list[str]:
    """A list cut at semicolons or, if it has none, at line breaks and bars. Gaps are kept."""
    cell = unescape(cell).replace("；", ";")
    return cell.split(";") if ";" in cell else _BREAK.split(cell.strip())


@lru_cache(maxsize=1 << 16)
def entry(text: str) -> str:
    """One entry of a list, free of the characters that separate entries."""
    return value(text.replace(";", ",").replace("；", ",").replace("|", ","))


def distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(entry, texts))))


def classes(texts: Iterable[str]) -> tuple[str, ...]:
    """CPC and IPC classes written as `G08B21/14`. Those of other schemes stay as they are."""
    return tuple(dict.fromkeys([code for text in texts for code in _codes(text)]))


@lru_cache(maxsize=1 << 16)
def _codes(text: str) -> tuple[str, ...]:
    if normal := _NORMAL_CLASS.fullmatch(text):
        return (normal[1],)
    text = entry(text)
    codes = [_code(match) for match in _CLASS.finditer(text.upper())]
    return tuple(filter(None, codes or [text]))


def _code(match: re.Match[str]) -> str:
    *subclass, group, subgroup = match.groups("")
    if subgroup and "/" not in match[0]:  # the fixed-width form, G08B0021140000
        subgroup = subgroup.rstrip("0").ljust(2, "0")
    return "".join(subclass) + group.lstrip("0") + (subgroup and f"/{subgroup}")
