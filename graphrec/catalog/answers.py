"""Searches and feedback follow their people and companies through every change of identity.

A moved answer notes where it has been, so that it returns when a merge or a grouping is undone.
Where a merge brings two answers to one question together, or makes someone their own candidate,
the surplus becomes a SET_ASIDE relationship until then.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from graphrec.catalog.entries import Entry
from graphrec.graph import Row, Transaction
from graphrec.identity.filings import Seat, filing_of
from graphrec.identity.likeness import likeness
from graphrec.identity.matching import match

_RESPELLED = 80  # how alike a corrected name must be to the one it replaces


class Succession:
    """Who took over whose seats, and which company whose patents."""

    def __init__(self, changed: Iterable[Entry], people: Mapping[str, Sequence[Seat]]) -> None:
        self.heirs: dict[str, Counter[str]] = defaultdict(Counter)
        self._new_owners: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._people = people
        for entry in changed:
            if not entry.stored or not entry.filing:
                continue
            for person, seat in _same_seats(entry):
                if seat.person != person:
                    self.heirs[person][seat.person] += 1
            before, after = set(entry.stored.owners), entry.filing.owners.keys()
            for company in before if before != after else ():
                gained = after - before or (() if company in after else after)
                for person in entry.stored.seats if gained else ():
                    self._new_owners[person, company].update(gained)

    def move_answers(
        self, tx: Transaction, gone: Collection[str], forgotten: set[str], closed: Collection[str]
    ) -> None:
        """Move the answers, and delete those of `forgotten` people and within `closed` companies.

        `gone` are the people who have no seat left. Feedback waits until `tx` ends.
        """
        movers = {*self.heirs, *gone, *(person for person, _ in self._new_owners)}
        if not (movers or forgotten or closed):
            return
        tx.run("catalog/hold_answers")
        if forgotten or closed:
            tx.run("catalog/forget_answers", people=list(forgotten), companies=list(closed))
        # An heir's own answers may meet the ones that arrive.
        involved = movers.union(*self.heirs.values())
        old = tx.run("catalog/read_answers", people=list(involved))
        moved = [self._move(answer, gone) for answer in old]
        _set_aside(moved)
        altered = [after for before, after in zip(old, moved, strict=True) if after != before]
        ids = [answer["id"] for answer in altered]
        companies = list({answer["properties"].get("company") for answer in old + altered})
        params = {"people": list(movers), "old": ids, "answers": altered, "companies": companies}
        tx.run("catalog/move_answers", **params)

    def _move(self, answer: Row, gone: Collection[str]) -> Row:
        properties = dict(answer["properties"])
        moved = {**answer, "properties": properties}
        for end in ("asker",) if answer["searched"] else ("asker", "target"):
            person, earlier = answer[end], properties.get(f"{end}_was", ())
            options = self.heirs.get(person) or Counter()
            if person in gone and not options:  # moved here by a change that was interrupted
                options = Counter(key for key in earlier if key in self._people)
            moved[end] = _follow(properties, f"{end}_was", person, options, person not in gone)
        company = properties.get("company", "")
        moves = (self._new_owners.get((answer[end], company)) for end in ("asker", "target"))
        if owners := next(filter(None, moves), None):
            if seats := self._people.get(moved["asker"]):
                stays = any(company in seat.filing.owners for seat in seats)
            else:  # gone, or out of this change's reach
                stays = answer["employed"] and moved["asker"] not in gone
            properties["company"] = _follow(properties, "company_was", company, owners, stays)
        return moved


def _follow(properties: Row, trail: str, key: str, options: Counter[str], stays: bool) -> str:
    """Go back to where an answer has been, or stay, or go on with the majority."""
    earlier = properties.pop(trail, [])
    if returns := [n for n, past in enumerate(earlier) if past in options]:
        key, earlier = earlier[returns[-1]], earlier[: returns[-1]]
    elif options and not stays:
        key, earlier = max(sorted(options), key=options.__getitem__), [*earlier, key]
    if earlier:
        properties[trail] = earlier
    return key


def _set_aside(answers: list[Row]) -> None:
    """Of answers to one question, the latest stands."""
    answered = set()
    for answer in sorted(answers, key=lambda a: str(a["properties"].get("at")), reverse=True):
        asker, target, properties = answer["asker"], answer["target"], answer["properties"]
        question = asker, target, properties.get("search"), properties.get("company")
        if question in answered or asker == target:
            answer["type"] = "SET_ASIDE"
        else:
            answer["type"] = "SEARCHED" if answer["searched"] else "FEEDBACK"
        answered.add(question)


def _same_seats(entry: Entry) -> Iterator[tuple[str, Seat]]:
    """Each person who was on a patent, with the seat that is theirs in its new record."""
    assert entry.stored and entry.filing
    if not entry.rewritten:
        yield from zip(entry.stored.seats, entry.filing.seats, strict=False)
        return
    old_seats = filing_of(entry.key, entry.stored.record, {}).seats
    before = dict(zip(old_seats, entry.stored.seats, strict=False))
    free = set(entry.filing.seats)
    pairs = [(_fit(old, before[old], new), old, new) for old in before for new in free]
    for fit, old, new in sorted(pairs, key=lambda pair: pair[0], reverse=True):
        if fit >= (False, 0, _RESPELLED) and old in before and new in free:
            free.remove(new)
            yield before.pop(old), new


def _fit(old: Seat, person: str, new: Seat) -> tuple[bool, int, float]:
    spelled = likeness(" ".join(old.name.words), " ".join(new.name.words))
    return new.person == person, max(match(old.name, name) for name in new.names()), spelled
