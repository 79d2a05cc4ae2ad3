"""Everything that graphrec stored, to one file and back."""

from graphrec.backup.file import Summary
from graphrec.backup.restoring import restore
from graphrec.backup.saving import backup

__all__ = ["Summary", "backup", "restore"]
