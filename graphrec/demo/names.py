"""Invented names. Family names are built from syllables, so any likeness to a person is chance."""

import random

_GIVEN = """
Ada Aiko Amara Anders Anika Arjun Astrid Beatriz Bilal Bruno Camille Carmen Chidi Clara Dalia
Darius Deepa Diego Edith Elena Elias Emeka Esther Farah Felix Freya Gideon Goran Greta Hamid Hana
Hugo Idris Ilse Imani Ines Ingrid Ivan Jamal Jonas Jorge Julia Kaito Kavya Kenji Kofi Lars Leila
Lucia Magnus Malik Marta Mateo Maya Milan Mirela Nadia Naomi Nikhil Noor Olga Omar Oscar Paloma
Pavel Priya Quentin Rafael Ravi Renata Rosa Ruben Sana Selim Signe Sofia Stefan Sunita Talia Tariq
Tessa Tomas Ulrich Uma Vera Viktor Wanda Wei Xavier Yara Yusuf Zainab Zoltan
"""
_STARTS = """
Al Bran Bel Cor Cal Dar Dun El Fen Far Gal Gor Hal Hes Is Jor Kel Kor Lan Lum Mar Mor Nel Nor Or
Pel Pra Quil Ros Ran Sel Sor Tal Tor Ul Vel Var Wen Yar Zel
"""
_MIDDLES = "a e i o u an en ir ol ur am es"
_ENDS = """
bek berg brook court dahl dane field ford gard holt kin lund mere mont nova quist rath rix sen
shaw stad thorn vane vik ward well wick worth zano zek
"""
GIVEN_NAMES = _GIVEN.split()
FAMILY_NAMES = [
    start + middle + end
    for end in _ENDS.split()
    for middle in _MIDDLES.split()
    for start in _STARTS.split()
]
random.Random(0).shuffle(FAMILY_NAMES)

# Country, location, and how many labs are there, relatively.
SITES = [
    ("US", "Port Alder, OR", 5),
    ("US", "Juniper Flats, TX", 3),
    ("DE", "Lindenbrück", 2),
    ("JP", "Minatohara", 2),
    ("IN", "Navagiri", 2),
    ("GB", "Wexcombe Vale", 1),
    ("CA", "Lac-Brumeux, QC", 1),
]


class Namer:
    """Hands out personal names, never the same one twice."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._taken: set[str] = set()

    def person(self) -> str:
        name = f"{self._rng.choice(GIVEN_NAMES)} {self._rng.choice(FAMILY_NAMES)}"
        while name in self._taken:
            name += f"-{self._rng.choice(FAMILY_NAMES)}"
        self._taken.add(name)
        return name
