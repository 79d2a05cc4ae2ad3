"""Who might license this patent?

From the bottom up: `corpus`, `signals`, `blend` and `svm` are arrays in, arrays out. `source` reads
the graph into a `market`, on which `jobs` ranks and `reasons` explains. `api` is the public face.
"""

from graphrec.licensing.api import Licensing
from graphrec.licensing.inputs import Company, Link
from graphrec.licensing.svm import SvmOptions

__all__ = ["Company", "Licensing", "Link", "SvmOptions"]
