"""Patents and companies as vectors. Nothing here knows about links or the database."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Protocol, Self

import numpy as np
from scipy import sparse

from graphrec.arrays import Floats, Ints, ratio
from graphrec.licensing.matrices import Matrix, incidence, scale_rows
from graphrec.text.vectors import Vocabulary, inverse_document_frequency, tf_idf, unit_rows
from graphrec.text.words import bigrams, class_levels, stems

OUTSIDE = -1  # the row of a text that was pasted, not stored

# How much each view counts when two patents, or two companies, are compared.
WORDS, TITLE, PHRASES, CLASSES = 0.55, 0.25, 0.2, 0.2
INDUSTRY = 0.1
FEW_WORDS = 3  # a patent of about this many, such as a bare title, matches too easily


class Embed(Protocol):
    """Texts to unit vectors. Only stored texts may be kept on disk."""

    def __call__(self, texts: Sequence[str], *, keep: bool) -> Floats: ...


@dataclass(frozen=True)
class PatentText:
    title: str
    abstract: str = ""
    classes: Sequence[str] = ()
    year: int = 0  # zero if unknown


@dataclass(frozen=True)
class CompanyText:
    description: str = ""
    industry: str = ""
    patents: Sequence[int] = ()  # rows of its own patents


@dataclass(frozen=True)
class Vectors:
    """Documents of one side, a row each."""

    rows: Ints  # positions in the corpus, or OUTSIDE
    counts: Matrix  # how often each stem occurs
    words: Matrix  # at most unit length; compares a patent with a company
    likeness: Matrix  # likewise; compares two documents of the same side
    meaning: Floats  # sentence embeddings; no columns unless they were asked for

    def __post_init__(self) -> None:
        # SciPy would sort them in place when it first needs to, under the feet of other threads.
        for matrix in self.counts, self.words, self.likeness:
            matrix.sort_indices()

    def __len__(self) -> int:
        return len(self.rows)

    def take(self, positions: Ints) -> Self:
        return replace(self, **{f.name: getattr(self, f.name)[positions] for f in fields(self)})

    def damped(self, factor: float) -> Self:
        return replace(self, words=self.words * factor, likeness=self.likeness * factor)


@dataclass(frozen=True)
class Patents(Vectors):
    years: Ints


@dataclass(frozen=True)
class Companies(Vectors):
    holdings: Matrix  # (companies, patents): who owns what
    detail: Floats  # the log length of the description, zero at the average


@dataclass(frozen=True)
class Terms:
    """The columns of one view, and the weight of each."""

    joined: str  # one string, because most commands never look a term up
    idf: Floats

    @classmethod
    def learn(cls, documents: Sequence[Sequence[str]], *, least: int) -> tuple[Self, Matrix]:
        """The terms of at least `least` documents, and their counts."""
        vocabulary = Vocabulary()
        counts = vocabulary.learn(documents)
        kept = np.flatnonzero(np.bincount(counts.indices, minlength=len(vocabulary)) >= least)
        counts, names = counts[:, kept], list(vocabulary)
        joined = "".join(names[column] + "\n" for column in kept)
        return cls(joined, inverse_document_frequency(counts)), counts

    @cached_property
    def names(self) -> list[str]:
        return self.joined.split("\n")[:-1]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary.of(self.names)

    def weigh(self, counts: Matrix) -> Matrix:
        return tf_idf(counts, self.idf.astype(np.float32, copy=False))

    def encode(self, documents: Sequence[Sequence[str]]) -> Matrix:
        return self.weigh(self.vocabulary.count(documents))

    def familiarity(self, terms: Sequence[str]) -> float:
        """How much of a text's vector the known terms make up, from zero to one.

        Without it, a text on another subject would match well on its few everyday words.
        """
        columns = [self.vocabulary.get(term) for term in set(terms)]
        known = sum(self.idf[column] ** 2 for column in columns if column is not None)
        unknown = columns.count(None) * self.idf.max(initial=0) ** 2
        return float(ratio(np.asarray(known), known + unknown) ** 0.5)


@dataclass(frozen=True)
class Corpus:
    """Every patent and company, and what it takes to place a new text among them."""

    patents: Patents
    companies: Companies
    words: Terms
    phrases: Terms
    classes: Terms
    company_idf: Floats  # the weight of each word when two descriptions are compared

    @classmethod
    def of(
        cls,
        patents: Sequence[PatentText],
        companies: Sequence[CompanyText],
        embed: Embed | None = None,
    ) -> Self:
        titles = [stems(patent.title) for patent in patents]
        bodies = [title + stems(p.abstract) for title, p in zip(titles, patents, strict=True)]
        words, counts = Terms.learn(bodies + [stems(c.description) for c in companies], least=1)
        phrases, phrase_counts = Terms.learn(list(map(bigrams, bodies)), least=2)
        classes, class_counts = Terms.learn([_class_terms(p.classes) for p in patents], least=2)
        texts = [f"{p.title}. {p.abstract}" for p in patents] + [c.description for c in companies]
        meaning = _embedded(texts, embed, keep=True)
        patent_vectors = _patents(
            patents,
            np.arange(len(patents)),
            counts[: len(patents)],
            words.vocabulary.count(titles),
            words,
            phrases.weigh(phrase_counts),
            classes.weigh(class_counts),
            meaning[: len(patents)],
        )
        descriptions = counts[len(patents) :]
        shared = np.bincount(descriptions.indices, minlength=counts.shape[1]) > 1
        company_idf = np.sqrt(inverse_document_frequency(descriptions)) * shared
        company_vectors = _companies(
            companies, descriptions, patent_vectors, words, company_idf, meaning[len(patents) :]
        )
        return cls(patent_vectors, company_vectors, words, phrases, classes, company_idf)

    def pasted_patent(self, text: str, embed: Embed | None = None) -> Patents:
        """A text that is not filed yet. Nothing marks a title in it, so all of it counts as one."""
        terms = stems(text)
        counts = self.words.vocabulary.count([terms])
        patent = _patents(
            [PatentText(text)],
            np.array([OUTSIDE]),
            counts,
            counts,
            self.words,
            self.phrases.encode([bigrams(terms)]),
            self.classes.encode([[]]),
            _embedded([text], embed, keep=False),
        )
        return patent.damped(self.words.familiarity(terms))

    def pasted_company(self, description: str, embed: Embed | None = None) -> Companies:
        terms = stems(description)
        counts = self.words.vocabulary.count([terms])
        texts, meaning = [CompanyText(description)], _embedded([description], embed, keep=False)
        company = _companies(texts, counts, self.patents, self.words, self.company_idf, meaning)
        company.likeness.resize(1, self.companies.likeness.shape[1])  # it is in no industry
        return replace(company, rows=np.array([OUTSIDE])).damped(self.words.familiarity(terms))


def _patents(
    texts: Sequence[PatentText],
    rows: Ints,
    counts: Matrix,
    title_counts: Matrix,
    terms: Terms,
    phrases: Matrix,
    classes: Matrix,
    meaning: Floats,
) -> Patents:
    words = terms.weigh(counts + title_counts)
    likeness = _side_by_side(
        (WORDS, words), (TITLE, terms.weigh(title_counts)), (PHRASES, phrases), (CLASSES, classes)
    )
    years = np.array([text.year for text in texts], np.int32)
    length = np.diff(counts.indptr)
    damping = np.sqrt(length / (length + FEW_WORDS))
    return Patents(
        rows, counts, scale_rows(words, damping), scale_rows(likeness, damping), meaning, years
    )


def _companies(
    texts: Sequence[CompanyText],
    counts: Matrix,
    patents: Patents,
    terms: Terms,
    company_idf: Floats,
    meaning: Floats,
) -> Companies:
    """A company is its description and its own patents, in equal parts."""
    holdings = incidence([text.patents for text in texts], len(patents))
    average = scale_rows(holdings, ratio(np.ones(len(texts)), np.diff(holdings.indptr)))
    footprint = unit_rows(average @ patents.words)
    industries = [[name] if (name := text.industry.strip().casefold()) else [] for text in texts]
    likeness = _side_by_side(
        (1, unit_rows(tf_idf(counts, company_idf.astype(np.float32)) + footprint)),
        (INDUSTRY, Vocabulary().learn(industries)),
    )
    meaning = meaning + average @ patents.meaning
    lengths = counts.sum(axis=1)
    detail = np.log1p(lengths)
    detail[lengths > 0] -= ratio(detail.sum(), int(np.count_nonzero(lengths)))
    return Companies(
        rows=np.arange(len(texts)),
        counts=counts + average @ patents.counts,
        words=unit_rows(terms.weigh(counts) + footprint),
        likeness=likeness,
        meaning=ratio(meaning, np.linalg.norm(meaning, axis=1, keepdims=True)),
        holdings=holdings,
        detail=detail,
    )


def _side_by_side(*views: tuple[float, Matrix]) -> Matrix:
    """Rows whose dot product is the weighted mean of the views' cosines."""
    scaled = [view * np.float32(weight**0.5) for weight, view in views]
    return unit_rows(sparse.hstack(scaled, format="csr"))


def _class_terms(classes: Sequence[str]) -> list[str]:
    return sorted(set(class_levels(classes)))


def _embedded(texts: Sequence[str], embed: Embed | None, *, keep: bool) -> Floats:
    return embed(texts, keep=keep) if embed else np.zeros((len(texts), 0), np.float32)
