"""Files in, patent records out. Nothing here knows the database."""

from graphrec.sources.export import write_csv, write_skipped
from graphrec.sources.patents import read_patents
from graphrec.sources.reading import Reading, Skipped

__all__ = ["Reading", "Skipped", "read_patents", "write_csv", "write_skipped"]
