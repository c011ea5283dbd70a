"""The package as a stranger gets it: from a wheel or from git, far from this checkout."""

import ast
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CHAPTERS = sorted(path.name for path in ROOT.glob("notebooks/*.ipynb"))
FIGURES = ["1 in 216", "55.6%", "29", "51.8%", "60.4%", "61.4%"]


def run(*command, cwd, succeeds=True):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=1800
    )
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    return done


def installed(requirement, home):
    """Install into a new environment, and give a way to run its programs."""
    run(sys.executable, "-m", "venv", "env", cwd=home)

    def program(name, *arguments, **options):
        return run(home / "env" / "bin" / name, *arguments, cwd=home, **options)

    program("pip", "install", "--no-compile", requirement)
    return program


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a new repository, since this checkout may be shallow or uncommitted."""
    copy = tmp_path_factory.mktemp("repository")
    litter = shutil.ignore_patterns(".*", "_build", "__pycache__")
    shutil.copytree(ROOT, copy, ignore=litter, dirs_exist_ok=True)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *step, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def base(repository, tmp_path_factory):
    home = tmp_path_factory.mktemp("base")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", repository, cwd=home)
    return installed(next(home.glob("bunco-*.whl")), home)


@pytest.fixture(scope="module")
def teacher(repository, tmp_path_factory):
    # The pip that comes with Python 3.11 refuses a git+file address that names no host.
    address = f"git+file://localhost{repository}"
    return installed(f"bunco[lab] @ {address}", tmp_path_factory.mktemp("teacher"))


@pytest.mark.parametrize("install", ["base", "teacher"])
def test_the_command_prints_the_headline_figures(install, request):
    printed = request.getfixturevalue(install)("bunco").stdout
    assert [figure for figure in FIGURES if figure not in printed] == []


def test_the_base_install_holds_only_what_the_model_needs(base):
    packages = {
        package["name"] for package in json.loads(base("pip", "list", "--format=json").stdout)
    }
    small = {"chardet", "latex2mathml", "MarkupSafe"}
    assert packages - {"pip", "setuptools"} == {"bunco", "numpy", "sympy", "mpmath", *small}


def test_the_wheel_is_typed(base):
    assert "bunco/py.typed" in base("pip", "show", "--files", "bunco").stdout


@pytest.mark.parametrize("extra", ["lab", "sheets"])
def test_a_command_names_its_missing_extra(base, extra):
    complaint = base("bunco", extra, succeeds=False).stderr
    assert f"[{extra}]" in complaint and len(complaint.splitlines()) == 1


def test_a_teacher_gets_every_chapter_with_all_that_it_imports(teacher, tmp_path):
    teacher("bunco", "lab", "--no-launch", tmp_path)
    copied = sorted(tmp_path.rglob("*.ipynb"))
    assert CHAPTERS and set(CHAPTERS) <= {path.name for path in copied}
    cells = [cell for path in copied for cell in json.loads(path.read_bytes())["cells"]]
    code = [ast.parse("".join(cell["source"])) for cell in cells if cell["cell_type"] == "code"]
    nodes = (node for tree in code for node in ast.walk(tree))
    imports = {ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)}
    teacher("python", "-c", "\n".join(sorted(imports)))
    teacher("jupyter-execute", next(path for path in copied if path.name == CHAPTERS[0]))
