"""Stop at once, with advice, if this machine cannot build the book. Any Python 3 can run this."""

import importlib.util
import shutil
import subprocess
import sys

OLDEST_PYTHON, OLDEST_NODE = (3, 11), 18


def missing() -> str:
    """What has to be installed first, if anything."""
    if sys.version_info < OLDEST_PYTHON:
        return (
            f"The book needs Python {OLDEST_PYTHON[0]}.{OLDEST_PYTHON[1]} or later, and this is "
            f"{sys.version.split()[0]}. Install a newer one and name it, as in: "
            "make book PYTHON=python3.13"
        )
    if not importlib.util.find_spec("ensurepip"):
        return "This Python cannot make a virtual environment. On Debian, install python3-venv."
    if "--python-only" in sys.argv:
        return ""
    if not (shutil.which("node") and shutil.which("npm")):
        return "Building the site needs Node.js with npm. Install them, and try again."
    version = subprocess.check_output(["node", "--version"]).decode().strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        return f"Building the site needs Node.js {OLDEST_NODE} or later, and this is {version}."
    return ""


if __name__ == "__main__":
    sys.exit(missing() or None)
