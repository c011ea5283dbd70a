"""Each contract in `.importlinter` catches the import that it is there to forbid."""

import os
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[2]

# One bad line for each contract, and the words that the report must then hold.
FAULTS = [
    ("throw.py", "import bunco.course", "bunco.throw is not allowed to import bunco.course"),
    ("host/a.py", "import bunco.course", "bunco.host is not allowed to import bunco.course"),
    ("novel.py", "", "- bunco.novel"),
    ("course/topics/a.py", "import bunco.course.homework", "course, imports run down BROKEN"),
    ("simulate/a.py", "import bunco.solve.race", "bunco.simulate.a -> bunco.solve.race"),
    ("solve/a.py", "from bunco import Round", "bunco.solve.a is not allowed to import bunco:"),
]


def test_the_contracts_can_fail(tmp_path):
    caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "bunco", tmp_path / "bunco", ignore=caches)
    shutil.copy(ROOT / ".importlinter", tmp_path)
    for file, line, _ in FAULTS:
        with (tmp_path / "bunco" / file).open("a", encoding="utf-8") as source:
            print(line, file=source)
    linted = subprocess.run(
        [sys.executable, "-c", "from importlinter.cli import lint_imports_command as c; c()"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
    )
    report = " ".join(linted.stdout.split())
    assert linted.returncode == 1
    assert "0 kept" in report
    assert [words for _, _, words in FAULTS if words not in report] == []


def test_no_imports_run_in_a_circle():
    """Imports inside functions count too. The error lists the circle."""
    graph = grimp.build_graph("bunco", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 100
