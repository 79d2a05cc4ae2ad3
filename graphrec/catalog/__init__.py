"""Patents, people and companies in the store: loading, finding, correcting and removing them."""

from graphrec.catalog.api import Catalog

__all__ = ["Catalog"]
