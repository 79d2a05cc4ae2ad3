"""Inventors, companies and patents by an id, or by a name or number as people type it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from graphrec.catalog.entries import names_of
from graphrec.catalog.lucene import any_of, token
from graphrec.catalog.results import counted
from graphrec.errors import NotFoundError
from graphrec.graph import Graph, Row
from graphrec.identity.companies import company_key
from graphrec.identity.likeness import closest, slips
from graphrec.identity.matching import Match, match, tags
from graphrec.identity.names import Name, parse
from graphrec.identity.numbers import patent_key, shared_number
from graphrec.identity.people import id_key

LISTED = 10  # likely matches in an error
_CONSIDERED = 300
_LONGEST_TEXT = 300


@dataclass(frozen=True)
class Found:
    """`name` is a patent's title."""

    key: str
    id: str
    name: str


Results: TypeAlias = dict[str, Found | NotFoundError]


def inventor(graph: Graph, text: str, *, company: str | None = None) -> Found:
    return _only(inventors(graph, [text], company=company))


def company(graph: Graph, text: str) -> Found:
    """Also by some words of a name, if only one company has them. A member gives its group."""
    return _only(companies(graph, [text], partly=True))


def company_itself(graph: Graph, text: str, *, partly: bool = True) -> Found:
    return _only(companies(graph, [text], partly=partly, grouped=False))


def patent(graph: Graph, text: str) -> Found:
    return _only(patents(graph, [text]))


def inventors(graph: Graph, texts: Iterable[str], *, company: str | None = None) -> Results:
    """An id wins, then a matching name, then the only person who has all the words given.

    Where several fit, those who invent for the company with the key `company` win.
    """
    keys = {text: (id_key(text.strip()), _clipped(text)) for text in texts}
    rows = graph.read("find/inventors_by_key", keys=[key for two in keys.values() for key in two])
    by_key = {row["key"]: _found(row) for row in rows}
    results: Results = {
        text: by_key[key] for text, two in keys.items() for key in two[::-1] if key in by_key
    }
    rest = [text for text in keys if text not in results]
    for text, rows in _search(graph, rest, _tag_query, company).items():
        if fitting := _best_fitting(text, _colleagues(rows)) or _best_fitting(text, rows):
            results[text] = _one_inventor(text, fitting)
    rest = [text for text in rest if text not in results]
    for text, rows in _search(graph, rest, _word_query, company).items():
        if rows:
            results[text] = _one_inventor(text, _colleagues(rows) or rows)
    rest = [text for text in rest if text not in results]
    for text, rows in _search(graph, rest, _fuzzy_query, company).items():
        rows.sort(key=_most_patents)
        rows.sort(key=lambda row: _slips(text, row["name"]))
        results[text] = _unknown("inventor", text, list(map(_describe, rows[:LISTED])))
    return {text: results[text] for text in keys}


def companies(
    graph: Graph, texts: Iterable[str], *, partly: bool = False, grouped: bool = True
) -> Results:
    """An id wins, then a name. A member gives its group, unless a company sheet listed it."""
    texts = list(dict.fromkeys(texts))
    wanted = [{"text": _clipped(text), "key": company_key(_clipped(text))} for text in texts]
    nearby = _by_position(graph.read("find/companies", wanted=wanted))
    results: Results = {}
    everyone: list[Row] = []
    for position, text in enumerate(texts):
        rows = _named_companies(wanted[position], nearby[position], partly)
        chosen = [r["top"] if grouped and not r["listed"] else r["company"] for r in rows]
        distinct = list(dict.fromkeys(map(_found, chosen)))
        if len(distinct) == 1:
            results[text] = distinct[0]
        elif distinct:
            results[text] = _ambiguous("companies", text, list(map(_name_and_id, distinct)))
        else:
            everyone = everyone or graph.read("find/company_names", part="")
            keys = [row["key"] for row in everyone]
            close = closest(wanted[position]["key"], keys, LISTED, least=80)
            likely = [_name_and_id(_found(everyone[index])) for index in close]
            results[text] = _unknown("company", text, likely)
    return results


def patents(graph: Graph, texts: Iterable[str]) -> Results:
    """By number in any source's spelling. An application's number also finds its grant."""
    keys = {text: patent_key(text) for text in texts}
    wanted = {form for key in keys.values() for form in (key, shared_number(key))}
    known = {r["key"]: _found(r) for r in graph.read("find/patents_by_key", keys=list(wanted))}
    missing = [key for key in keys.values() if key and key not in known]
    longer: dict[str, list[Found]] = defaultdict(list)
    for row in graph.read("find/patents_by_prefix", prefixes=list(set(missing)), limit=LISTED):
        longer[row["prefix"]].append(_found(row))
    results: Results = {}
    for text, key in keys.items():
        kinds = [found for found in longer[key] if shared_number(found.key) == key]
        found = known.get(key) or known.get(shared_number(key)) or next(iter(kinds), None)
        likely = [f"{other.id}  {other.name}" for other in longer[key]]
        results[text] = found or _unknown("patent", text, likely)
    return results


def suggest_inventors(
    graph: Graph, letters: str, limit: int = LISTED, *, company: str | None = None
) -> list[Found]:
    """People with words that begin as those in `letters` do: of `company`, if it has any such."""
    [rows] = _search(graph, [letters], _beginnings_query, company).values()
    return [_found(row) for row in sorted(_colleagues(rows) or rows, key=_most_patents)[:limit]]


def suggest_companies(graph: Graph, letters: str, limit: int = LISTED) -> list[Found]:
    part = company_key(_clipped(letters)) if letters.strip() else ""
    rows = [row for row in graph.read("find/company_names", part=part) if not row["member"]]
    rows.sort(key=lambda row: f"-{part}" not in f"-{row['key']}")  # whole words first
    return [_found(row) for row in rows[:limit]]


def suggest_patents(graph: Graph, letters: str, limit: int = LISTED) -> list[Found]:
    """Patents whose number begins with `letters`, then those with such words in their title."""
    from graphrec.text.words import stems

    compact = "".join(filter(str.isalnum, _clipped(letters).upper()))
    prefixes = list(dict.fromkeys([patent_key(letters), compact]))
    rows = graph.read("find/patents_by_prefix", prefixes=prefixes, limit=limit)
    if len(rows) < limit and (terms := stems(_clipped(letters))[:20]):
        query = " ".join(f"+title_terms:({token(term)} {token(term)}*)" for term in terms)
        rows += graph.read("find/patents_by_title", query=query, limit=limit)
    return list(dict.fromkeys(map(_found, rows)))[:limit]


def _search(
    graph: Graph, texts: list[str], query: Callable[[str], str], company: str | None
) -> dict[str, list[Row]]:
    if not texts:
        return {}
    queries = [query(_clipped(text)) or "words:_" for text in texts]
    rows = graph.read("find/inventors_by_name", queries=queries, company=company, limit=_CONSIDERED)
    found = _by_position(rows)
    return {text: found[position] for position, text in enumerate(texts)}


def _colleagues(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row["colleague"]]


def _tag_query(text: str) -> str:
    """Finds names that may match, and whoever took over an id in a merge."""
    return any_of("tags", [id_key(text), *tags(parse(text))[1]])[0]


def _word_query(text: str) -> str:
    return " ".join(f"+words:{word}" for word in map(token, parse(text).words))


def _beginnings_query(text: str) -> str:
    return " ".join(f"+words:({word} {word}*)" for word in map(token, parse(text).words))


def _fuzzy_query(text: str) -> str:
    words = [token(word) for word in parse(text).words if len(word) > 1][:4]
    return " ".join(f"words:({w}^3 {w}~{1 if len(w) < 6 else 2} {w}*)" for w in words)


def _best_fitting(text: str, rows: list[Row]) -> list[Row]:
    """The people whose names match best. Those without a company yield to those with one."""
    name = parse(_clipped(text))
    if merged := [row for row in rows if id_key(text.strip()) in row["tags"].split()]:
        return merged
    levels = [_level(name, row) for row in rows]
    best = max(levels, default=Match.NO)
    fitting = [row for row, level in zip(rows, levels, strict=True) if best and level == best]
    return [row for row in fitting if row["company"]] or fitting


def _level(name: Name, row: Row) -> Match:
    return max(match(name, other) for other in (parse(row["name"]), *names_of(row)))


def _slips(typed: str, name: str) -> int:
    """How many letters it takes to turn each typed word into the nearest word of a name."""
    words = parse(name).words or [""]
    return sum(min(slips(word, other) for other in words) for word in parse(_clipped(typed)).words)


def _one_inventor(text: str, rows: list[Row]) -> Found | NotFoundError:
    if len(rows) == 1:
        return _found(rows[0])
    return _ambiguous("inventors", text, [_describe(r) for r in sorted(rows, key=_most_patents)])


def _named_companies(wanted: Row, rows: list[Row], partly: bool) -> list[Row]:
    text, key = wanted["text"], wanted["key"]
    tests: list[Callable[[Row], bool]] = [
        lambda company: company["id"] == text,
        lambda company: company["name"].casefold() == text.casefold(),
        lambda company: company["key"] == text or company_key(company["name"]) == key,
        lambda company: company["key"] == key,
        lambda company: partly and company["key"].startswith(f"{key}-"),
    ]
    passing = ([row for row in rows if test(row["company"])] for test in tests)
    return next(filter(None, passing), [])


def _describe(row: Row) -> str:
    patents = counted(row["patents"], "patent")
    return f"{row['name']} (id {row['id']}; {row['company'] or 'no company'}; {patents})"


def _name_and_id(found: Found) -> str:
    return f"{found.name} (id {found.id})"


def _most_patents(row: Row) -> tuple[int, str, str]:
    return -row["patents"], row["name"], row["id"]


def _ambiguous(kinds: str, text: str, matches: Sequence[str]) -> NotFoundError:
    problem = f"Several {kinds} match {_clipped(text)!r}. Give the full name or the id of one:"
    return NotFoundError(problem, matches[:LISTED])


def _unknown(kind: str, text: str, likely: Sequence[str]) -> NotFoundError:
    advice = "Did you mean:" if likely else "Check the spelling and what is loaded."
    return NotFoundError(f"No {kind} matches {_clipped(text)!r}. {advice}", likely)


def _by_position(rows: list[Row]) -> dict[int, list[Row]]:
    grouped: dict[int, list[Row]] = defaultdict(list)
    for row in rows:
        grouped[row["position"]].append(row)
    return grouped


def _clipped(text: str) -> str:
    return text.strip()[:_LONGEST_TEXT]


def _found(row: Row) -> Found:
    return Found(row["key"], row["id"], row["name"])


def _only(results: Results) -> Found:
    [result] = results.values()
    if isinstance(result, NotFoundError):
        raise result
    return result
