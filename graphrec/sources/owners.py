"""Keeping the patents of the companies that the user named."""

from collections import Counter
from collections.abc import Iterable, Sequence

from graphrec.errors import NotFoundError

SHOWN = 10


class OwnerFilter:
    """Matches owners across case, punctuation and legal form, and remembers whom it has seen."""

    def __init__(self, companies: Sequence[str]) -> None:
        from graphrec.identity.companies import company_key

        self._key_of = company_key
        self._wanted = {company_key(name): name for name in companies}
        self._keys: dict[str, str] = {}
        self._patents: Counter[str] = Counter()

    def keeps(self, owners: Iterable[str]) -> bool:
        kept = False
        for name in owners:
            if name not in self._keys:
                self._keys[name] = self._key_of(name)
            self._patents[name] += 1
            kept |= self._keys[name] in self._wanted
        return kept

    def refuse_unmatched(self) -> None:
        found = set(self._keys.values())
        for key, name in self._wanted.items():
            if key not in found:
                near = self._listed(self._containing(key) or self._resembling(key))
                advice = "Give --company one of these:" if near else "Leave out --company."
                raise NotFoundError(f"No patent in the files belongs to {name!r}. {advice}", near)

    def notes(self) -> list[str]:
        """Names the owners that were left out although their names hold a wanted one."""
        similar = self._listed({name for key in self._wanted for name in self._containing(key)})
        if not similar:
            return []
        return [f"Left out, unless you add a --company for each: {'; '.join(similar)}."]

    def _containing(self, wanted: str) -> list[str]:
        others = ((name, key) for name, key in self._keys.items() if key not in self._wanted)
        return [name for name, key in others if key.startswith(wanted) or f"-{wanted}" in key]

    def _resembling(self, wanted: str) -> list[str]:
        """Owners that are spelled alike or, failing that, all of them."""
        from rapidfuzz import fuzz, process

        alike = process.extract(
            wanted, self._keys, scorer=fuzz.WRatio, score_cutoff=80, limit=SHOWN
        )
        return [name for _, _, name in alike] or list(self._keys)

    def _listed(self, owners: Iterable[str]) -> list[str]:
        largest = sorted(owners, key=lambda name: (-self._patents[name], name))[:SHOWN]
        return [f"{name} ({self._patents[name]:,})" for name in largest]
