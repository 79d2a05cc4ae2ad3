"""Set graphrec up in .venv and run it. Needs only Python 3.11 or later.

python bootstrap.py demo         the demo
python bootstrap.py test [ARGS]  the tests; ARGS go to pytest
python bootstrap.py COMMAND ...  any other graphrec command
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")


def install(target):
    """Install `target` in .venv, unless that was done since pyproject.toml last changed."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + f"{ROOT} {target}".encode()
    done = ENVIRONMENT / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if done.exists() and PYTHON.exists():
        return
    print("Installing graphrec in .venv. This takes a minute, once.", file=sys.stderr)
    try:
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("This Python cannot create environments. On Debian or Ubuntu, add python3-venv.")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", target], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message is above. Run this again to retry.")
    done.touch()


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is how people find out
        sys.exit(f"graphrec needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] in ([], ["-h"], ["--help"]):
        print(__doc__)
        return 0
    if arguments[0] == "test":
        install(".[dev]")
        environment = {**os.environ, "PATH": f"{SCRIPTS}{os.pathsep}{os.environ.get('PATH', '')}"}
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT, env=environment)
    install(".")
    status = subprocess.call([SCRIPTS / "graphrec", *arguments])
    if arguments[0] == "demo" and status == 0:
        activate = os.path.relpath(SCRIPTS / "activate")
        command = activate if os.name == "nt" else f"source {activate}"
        print(f"\nTo get the `graphrec` command in this terminal: {command}", file=sys.stderr)
    return status


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
