"""A first `make book` on a machine that lacks something says so, and leaves nothing behind."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OLD_PYTHON = (
    "import runpy, sys; sys.version_info = (3, 9); runpy.run_path(sys.argv[1], {}, '__main__')"
)


@pytest.mark.parametrize(
    ("python", "node", "advice"),
    [
        (f'{sys.executable} -c "{OLD_PYTHON}"', "v20.0.0", "needs Python 3.11 or later"),
        (sys.executable, None, "needs Node.js with npm"),
        (sys.executable, "v16.2.0", "needs Node.js 18 or later, and this is v16.2.0"),
    ],
    ids=["old Python", "no Node.js", "old Node.js"],
)
def test_what_is_missing_is_named(tmp_path, python, node, advice):
    programs, clone = tmp_path / "bin", tmp_path / "clone"
    for folder in programs, clone / "tools":
        folder.mkdir(parents=True)
    for name in "Makefile", "requirements.txt", "pyproject.toml", "tools/prerequisites.py":
        shutil.copy(ROOT / name, clone / name)
    for name in ("node", "npm") if node else ():
        (programs / name).write_text(f"#!/bin/sh\necho {node}\n")
        (programs / name).chmod(0o755)
    before = set(clone.rglob("*"))
    command = [shutil.which("make"), "book", f"PYTHON={python}"]
    environment = {"PATH": str(programs), "HOME": os.environ["HOME"]}
    done = subprocess.run(command, cwd=clone, env=environment, capture_output=True, text=True)
    assert done.returncode and advice in done.stderr
    assert set(clone.rglob("*")) == before
