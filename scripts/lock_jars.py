"""Rewrite graphrec/graph/jars.lock for the Neo4j version in graphrec/graph/launch.py.

Run `python scripts/lock_jars.py` after changing that version. It needs Maven (`mvn`).
"""

import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from graphrec.graph.jars import LOCK_FILE
from graphrec.graph.launch import VERSION

ROOTS = [("org.neo4j", "neo4j", VERSION), ("org.neo4j.client", "neo4j-browser", "5.24.0")]
HEADER = "# Written by scripts/lock_jars.py. Maven coordinates, size in bytes, SHA-256.\n"
# group:artifact:jar[:classifier]:version:scope:path
RESOLVED = re.compile(
    r"(\S+?):(\S+?):jar(:[^:\s]+)?:([^:\s]+):(?:compile|runtime):(.+?\.jar)(?:\s|$)"
)


def resolve() -> str:
    """Maven's list of all that ROOTS need at run time."""
    dependencies = "".join(
        f"<dependency><groupId>{group}</groupId><artifactId>{artifact}</artifactId>"
        f"<version>{version}</version></dependency>"
        for group, artifact, version in ROOTS
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pom.xml").write_text(
            "<project><modelVersion>4.0.0</modelVersion><groupId>graphrec</groupId>"
            "<artifactId>jars</artifactId><version>1</version>"
            f"<dependencies>{dependencies}</dependencies></project>"
        )
        maven = shutil.which("mvn") or sys.exit("This script needs Maven: put `mvn` on the PATH.")
        options = ["includeScope=runtime", "outputFile=list", "outputAbsoluteArtifactFilename=true"]
        command = [maven, "-B", "-q", "dependency:list", *(f"-D{option}" for option in options)]
        subprocess.run(command, cwd=folder, check=True)
        return Path(folder, "list").read_text()


def main() -> None:
    lines = []
    for group, artifact, classifier, version, path in RESOLVED.findall(resolve()):
        content = Path(path).read_bytes()
        sha256 = hashlib.sha256(content).hexdigest()
        lines.append(f"{group}:{artifact}:{version}{classifier} {len(content)} {sha256}\n")
    LOCK_FILE.write_text(HEADER + "".join(sorted(lines)), newline="\n")
    print(f"Locked {len(lines)} jars in {LOCK_FILE}")


if __name__ == "__main__":
    main()
