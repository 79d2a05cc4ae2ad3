"""Which seats on which patents belong to one person.

Given ids rule. Other seats are grouped by name within a company, and each group, the fullest
names first, joins the one person that it fits. Where several fit, or the fit is only possible,
shared co-inventors decide seat by seat. Every step takes its input in a canonical order, and
evidence is made of names and not of earlier decisions. So the result for a name depends only on
the seats of names that match it, whatever else is resolved along with them.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from graphrec.identity.filings import Seat
from graphrec.identity.folding import digest, folded_words, is_mixed_case
from graphrec.identity.matching import Match, core, match, readings, tags
from graphrec.identity.names import Name, is_initial, is_latin, shown
from graphrec.identity.unions import Unions
from graphrec.records import NameOrder

NO_OWNER = ""


@dataclass(frozen=True, slots=True)
class Profile:
    """What is shown of a person."""

    id: str
    name: str
    country: str
    location: str
    spellings: list[tuple[str, NameOrder]]


class _Cluster:
    """Seats known to be one person's."""

    __slots__ = ("_evidence", "id", "names", "scopes", "seats")

    def __init__(self, seats: Sequence[Seat], id: str = "") -> None:
        self.id = id
        self.seats: list[Seat] = []
        self.names: tuple[Name, ...] = ()
        self.scopes: tuple[str, ...] = ()
        self.add(seats)

    def add(self, seats: Sequence[Seat]) -> None:
        self.seats += seats
        self.names = tuple({*self.names, *(name for seat in seats for name in seat.names())})
        self.scopes = tuple({*self.scopes, *(scope for seat in seats for scope in scopes(seat))})
        self._evidence: set[str] | None = None

    def evidence(self) -> set[str]:
        if self._evidence is None:
            self._evidence = set().union(*map(evidence, self.seats))
        return self._evidence


def id_key(given_id: str) -> str:
    return digest("id", given_id)


def resolve(seats: Iterable[Seat]) -> dict[str, list[Seat]]:
    """The seats of each person, by key. With a name, `seats` must hold all that match it."""
    by_id: dict[str, list[Seat]] = defaultdict(list)
    unidentified: list[Seat] = []
    for seat in seats:
        (by_id[seat.mention.id] if seat.mention.id else unidentified).append(seat)
    if not unidentified:
        return {id_key(id): own for id, own in by_id.items()}

    identified = [_Cluster(own, id) for id, own in by_id.items()]
    names = {name for seat in unidentified for name in seat.names()}
    alike = alike_names(names.union(*(cluster.names for cluster in identified)))
    bearers = Counter(name for cluster in identified for name in cluster.names)
    groups = list(_same_names(unidentified, alike))
    bearers.update(name for group in groups for name in group.names)
    roster = _Roster(identified, alike)
    doubtful = []
    for group in groups:
        if any(name in alike or bearers[name] > 1 for name in group.names):
            doubtful.append(group)
        else:
            roster.clusters.append(group)
    for group in sorted(doubtful, key=_fullest_first):
        roster.place(group)
    return {_key_of(cluster): cluster.seats for cluster in roster.clusters}


def alike_names(names: Collection[Name]) -> dict[Name, dict[Name, Match]]:
    """For each name that matches others, those others and how well."""
    carriers: dict[int, list[Name]] = defaultdict(list)  # by a tag's hash, to save memory
    alike: dict[Name, dict[Name, Match]] = defaultdict(dict)
    for name in names:
        carried, sought = tags(name)
        for other in {other for tag in sought for other in carriers.get(hash(tag), ())}:
            if level := match(name, other):
                alike[name][other] = alike[other][name] = level
        for tag in carried:
            carriers[hash(tag)].append(name)
    return dict(alike)


def scopes(seat: Seat) -> tuple[str, ...]:
    """The companies within which a seat's name is matched."""
    return tuple(seat.filing.owners) or (NO_OWNER,)


def evidence(seat: Seat) -> set[str]:
    """What two seats of one person tend to share: co-inventors' names, and the title."""
    found = {core(name) for other in seat.filing.seats for name in other.names()}
    found -= set(map(core, seat.names()))
    return found | _title_evidence(seat.filing.record.title)


def profile(key: str, seats: Sequence[Seat]) -> Profile:
    """The best spelling and the latest whereabouts."""
    seats = sorted(seats, key=_earliest_first, reverse=True)
    ids = {seat.mention.id for seat in seats} - {""}
    spelled = {(seat.mention.name, seat.mention.order): seat for seat in seats}
    best = seats[0]
    if len(spelled) > 1:
        counts = Counter(seat.name for seat in seats)
        best = max(spelled.values(), key=lambda seat: _spelling_quality(seat, counts[seat.name]))
    return Profile(
        id=next((id for id in ids if id_key(id) == key), key),
        name=shown(best.mention.name, best.mention.order) or best.mention.id,
        country=next(filter(None, (seat.mention.country for seat in seats)), ""),
        location=next(filter(None, (seat.mention.location for seat in seats)), ""),
        spellings=sorted({(m.name, m.order) for s in seats for m in (s.mention, *s.aliases)}),
    )


class _Roster:
    """The people found so far."""

    def __init__(self, identified: list[_Cluster], alike: dict[Name, dict[Name, Match]]) -> None:
        self.clusters = identified
        self._alike = alike
        self._bearers: dict[Name, list[_Cluster]] = defaultdict(list)
        for cluster in identified:
            for name in cluster.names:
                self._bearers[name].append(cluster)

    def place(self, group: _Cluster) -> None:
        fits = dict(self._fits(group))
        best = max(fits.values(), default=Match.NO)
        favourites = [cluster for cluster, level in fits.items() if level == best]
        obvious = favourites[0] if best >= Match.LIKELY and len(favourites) == 1 else None
        if obvious and (len(fits) == 1 or best == Match.SAME):
            self._join(obvious, group.seats)
            return
        choices: dict[_Cluster | None, list[Seat]] = defaultdict(list)
        for seat in group.seats:
            choices[_best_supported(seat, fits) if fits else None].append(seat)
        undecided = choices.pop(None, [])
        if len(choices) == 1:  # all the evidence there is points one way
            obvious = next(iter(choices))
        for cluster, seats in choices.items():
            self._join(cluster, seats)
        if undecided:
            self._join(obvious, undecided)

    def _join(self, cluster: _Cluster | None, seats: list[Seat]) -> None:
        known = cluster.names if cluster else ()
        if cluster:
            cluster.add(seats)
        else:
            self.clusters.append(cluster := _Cluster(seats))
        for name in cluster.names:
            if name not in known:
                self._bearers[name].append(cluster)

    def _fits(self, group: _Cluster) -> Iterator[tuple[_Cluster, Match]]:
        levels: dict[_Cluster, Match] = {}
        for name in group.names:
            for other, level in [(name, Match.SAME), *self._alike.get(name, {}).items()]:
                for cluster in self._bearers.get(other, ()):
                    levels[cluster] = max(level, levels.get(cluster, Match.NO))
        for cluster, level in levels.items():
            if not any(scope in cluster.scopes for scope in group.scopes):
                if group.scopes != (NO_OWNER,) or level < Match.LIKELY:
                    continue
                level = Match.POSSIBLE  # an application often names no owner yet
            if not self._conflict(group, cluster, level):
                yield cluster, level

    def _conflict(self, group: _Cluster, cluster: _Cluster, level: Match) -> bool:
        pairs = [
            (one, other)
            for one in group.names
            for other in cluster.names
            if one != other and one.east_asian == other.east_asian
        ]
        # A name in another script has many transcriptions, so only Latin names rule out.
        clashes = [(a, b) for a, b in pairs if not a.east_asian and b not in self._alike.get(a, ())]
        if cluster.id:  # an id may cover a change of surname
            clashes = [(a, b) for a, b in clashes if level < Match.SAME and _same_family(a, b)]
        if clashes:
            return True
        if level < Match.LIKELY or any(one.suffix != other.suffix for one, other in pairs):
            patents = {seat.filing.key for seat in group.seats}
            return any(seat.filing.key in patents for seat in cluster.seats)
        return False


def _same_names(seats: list[Seat], alike: dict[Name, dict[Name, Match]]) -> Iterator[_Cluster]:
    """Seats grouped by name and company. A patent with two owners joins their two groups."""
    spots: dict[tuple[Name, str], list[Seat]] = defaultdict(list)
    unions: Unions[tuple[Name, str]] = Unions()
    for seat in seats:
        first, *others = scopes(seat)
        spots[seat.name, first].append(seat)
        for other_scope in others:
            unions.join((seat.name, first), (seat.name, other_scope))
    present = {spot for spot in (*spots, *unions) if spot[0] in alike}
    for name, scope in present:
        for other, level in alike[name].items():
            if level == Match.SAME and (other, scope) in present:
                unions.join((name, scope), (other, scope))
    groups: dict[tuple[Name, str], list[Seat]] = defaultdict(list)
    while spots:
        spot, own = spots.popitem()
        groups[unions.root(spot)] += own
    return map(_Cluster, groups.values())


def _best_supported(seat: Seat, fits: Iterable[_Cluster]) -> _Cluster | None:
    own = evidence(seat)
    support = Counter({cluster: len(own & cluster.evidence()) for cluster in fits})
    (best, most), *runners_up = support.most_common(2)
    return best if most > (runners_up[0][1] if runners_up else 0) else None


def _fullest_first(group: _Cluster) -> tuple[object, ...]:
    def fullness(name: Name) -> tuple[bool, bool, int, int]:
        first = next(_given_names(name), ("",))[0]
        size = len(name.words) + bool(name.suffix)
        return name.east_asian, is_initial(first), -size, -sum(map(len, name.words))

    return (
        group.scopes == (NO_OWNER,),
        min(map(fullness, group.names)),
        min(group.names),
        min(group.scopes),
    )


def _same_family(one: Name, other: Name) -> bool:
    return any(readings(one)[0].family == reading.family for reading in readings(other))


def _given_names(name: Name) -> Iterator[tuple[str, ...]]:
    return (reading.given for reading in readings(name) if reading.given)


def _key_of(cluster: _Cluster) -> str:
    """Without an id, a person is named after their first seat, which later patents leave alone."""
    if cluster.id:
        return id_key(cluster.id)
    first = min(cluster.seats, key=_earliest_first)
    return digest(first.filing.key, first.mention.name)


def _earliest_first(seat: Seat) -> tuple[int, str, str]:
    return seat.filing.date, seat.filing.key, seat.mention.name


def _spelling_quality(seat: Seat, count: int) -> tuple[object, ...]:
    text, name = seat.mention.name, seat.name
    whole = not is_initial(next(_given_names(name), ("",))[0])
    legible = is_latin(text) and not set(text) & set("?¿\ufffd")
    ordered = name.sure, name.sure or is_mixed_case(text)
    size = sum(map(len, name.words))
    return legible, whole, ordered, count, size, not text.isascii(), is_mixed_case(text), text, name


@lru_cache(maxsize=1 << 12)
def _title_evidence(title: str) -> set[str]:
    words = folded_words(title)
    return {":".join(words)} if len(words) > 2 else set()
