"""Training, and a trained model as the plain properties of its node."""

import secrets
from dataclasses import asdict, dataclass, fields
from typing import Any, Self

from graphrec.graph import Row
from graphrec.licensing.blend import Blend, TextAlone
from graphrec.licensing.corpus import Corpus
from graphrec.licensing.matrices import Matrix
from graphrec.licensing.svm import Svm, SvmOptions

DRIFT = 0.2  # once answers change the number of links by this share, the weights are fitted again


@dataclass(frozen=True)
class Recipe:
    """What the user chose in `train`. It holds for every later, automatic training."""

    svm: SvmOptions | None = None
    embeddings: bool = False


@dataclass(frozen=True)
class Model:
    id: str
    basis: str  # the state of the patents, companies and imported links that it was trained on
    links: int
    recipe: Recipe
    fitted: Blend | Svm | TextAlone

    @classmethod
    def train(cls, corpus: Corpus, links: Matrix, recipe: Recipe, basis: str) -> Self:
        fitted: Blend | Svm | TextAlone
        if not links.nnz:
            fitted = TextAlone()
        elif recipe.svm:
            fitted = Svm.fit(corpus, links, recipe.svm)
        else:
            fitted = Blend.fit(corpus, links)
        return cls(secrets.token_hex(6), basis, links.nnz, recipe, fitted)

    def __str__(self) -> str:
        if isinstance(self.fitted, Svm):
            svm = self.fitted.options
            method = f"the paper's SVM ({svm.kernel}, weight {svm.weight:g}, {svm.transform})"
        else:
            method = "default" if self.links else "text alone"
        embeddings = ", with sentence embeddings" * self.recipe.embeddings
        return f"{method}{embeddings}, trained on {self.links:,} links"

    def suits(self, basis: str, links: Matrix) -> bool:
        return self.basis == basis and bool(abs(links.nnz - self.links) <= DRIFT * self.links)

    def properties(self) -> Row:
        learned = {f.name: getattr(self.fitted, f.name) for f in fields(self.fitted)}
        learned.pop("options", None)
        return {
            "id": self.id,
            "basis": self.basis,
            "links": self.links,
            "method": self.fitted.name,
            "embeddings": self.recipe.embeddings,
            **(asdict(self.recipe.svm) if self.recipe.svm else {}),
            **learned,
        }

    @classmethod
    def from_properties(cls, node: Row) -> Self:
        def build(kind: Any, **given: Any) -> Any:
            return kind(**{f.name: (node | given)[f.name] for f in fields(kind)})

        recipe = Recipe(build(SvmOptions) if "kernel" in node else None, node["embeddings"])
        kind = {Blend.name: Blend, Svm.name: Svm, TextAlone.name: TextAlone}[node["method"]]
        return cls(
            node["id"], node["basis"], node["links"], recipe, build(kind, options=recipe.svm)
        )
