"""Python's libraries as the browser gets them: in packs, which live/packs.js opens.

Compiling is most of the cost of starting Python, so what the book imports goes as bytecode. Each
library has up to three packs: what importing it loads, what "-more" the book uses, and the "-rest".
A pack is a gzipped line of JSON, which gives each file's path and length, followed by the files.
"""

import gzip
import json
import re
import shutil
import sys
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import markupsafe

import bunco

from . import bytecode
from .downloads import ROOT, browser_wheel, cached, files_in, node_modules

STANDARD = "/lib/python3.14/"
PACKAGES = f"{STANDARD}site-packages/"
BYTECODE = ".cpython-314.pyc"

# MarkupSafe is small, every page needs it, and it works without its compiled part.
BOOK = [*(Path(each.__path__[0]) for each in (bunco, markupsafe)), ROOT / "book/_ext/worker"]

# Most pages never import these, so they wait in the book's second pack.
LATER = re.compile(r"bunco/(cli|host|spreadsheet|course/(homework|otter|questions))/")

# What goes in each wheel's first pack, and in its second.
NUMPY_USE = "import numpy.ma, numpy.typing"
FIRST_USE = """
import numpy, fpdf, fontTools.subset, font_source_sans_pro, sympy
x = sympy.Symbol("x")
sympy.latex(sympy.simplify(sympy.Matrix([[1, x], [x, 2]]).inv()[0].factor().series(x)))
"""
TYPESETTER_USE = "import latex2mathml.converter"
LATER_USE = f"import numpy.random; {TYPESETTER_USE}"


def book() -> Path:
    """A folder with the packs of `bunco` and the worker's jobs. They keep their source."""

    def fill(folder: Path) -> None:
        tree = folder / "tree"
        for package in BOOK:
            shutil.copytree(package, tree / package.name, ignore=_NOT_SHIPPED)
        (tree / "markupsafe" / "LICENSE").write_text(_MARKUPSAFE_LICENSE, encoding="utf-8")
        sources = [file.relative_to(tree) for file in tree.rglob("*.py")]
        targets = [file.parent / "__pycache__" / (file.stem + BYTECODE) for file in sources]
        pairs = [(a.as_posix(), b.as_posix()) for a, b in zip(sources, targets, strict=True)]
        bytecode.compile_files(tree, pairs, PACKAGES)
        names = sorted([*_names(tree), *(target for _, target in pairs)])
        _write(folder / "book.pack", tree, [n for n in names if not LATER.match(n)], PACKAGES)
        _write(folder / "book-more.pack", tree, [n for n in names if LATER.match(n)], PACKAGES)
        shutil.rmtree(tree)

    return cached("book", fill, *_makers(), *BOOK)


def wheels(pins: list[str]) -> Path:
    """A folder with the packs of these wheels, each named for its project."""

    def fill(folder: Path) -> None:
        tree = folder / "tree"
        names = {pin: _unzip(browser_wheel(pin), tree) for pin in pins}
        numpy, first, used = bytecode.trace(tree, NUMPY_USE, FIRST_USE, LATER_USE)
        # The other wheels import parts of numpy that most pages can do without.
        first -= {name for name in first - numpy if name.startswith("numpy.")}
        _compile(tree, used, PACKAGES)
        for pin in pins:
            _split(folder, pin.partition("==")[0], tree, names[pin], first, used, PACKAGES)
        shutil.rmtree(tree)

    return cached("wheels", fill, *_makers(), *map(browser_wheel, pins))


def standard_library(numpy_pin: str, typesetter_pin: str) -> Path:
    """A folder with the standard library's packs.

    The first has all that the book and numpy use, and the second what the typesetter adds.
    """
    program = "\n".join(
        f"try: import {name}\nexcept ImportError: pass"
        for name in [*_standard_imports(), "numpy.random", "numpy.ma", "encodings.cp437"]
    )

    def fill(folder: Path) -> None:
        tree, users = folder / "tree", folder / "users"
        names = _unzip(node_modules() / "pyodide" / "python_stdlib.zip", tree)
        for pin in numpy_pin, typesetter_pin:
            _unzip(browser_wheel(pin), users)
        first, used = bytecode.trace(users, program, TYPESETTER_USE)
        _compile(tree, used, STANDARD)
        _split(folder, "standard", tree, names, first, used, STANDARD)
        shutil.rmtree(tree)
        shutil.rmtree(users)

    return cached("standard", fill, *_makers(), program, numpy_pin, typesetter_pin)


def modules(pack: Path) -> list[str]:
    """The modules that a pack holds."""
    with gzip.open(pack) as opened:
        paths = json.loads(opened.readline())
    names = (path.removeprefix(PACKAGES).removeprefix(STANDARD) for path in paths)
    return [module for name in names if (module := _module(name))]


_NOT_SHIPPED = shutil.ignore_patterns("__pycache__", "*.ipynb", "_speedups*")
_MARKUPSAFE_LICENSE = distribution("markupsafe").read_text("licenses/LICENSE.txt") or ""
_IMPORT = re.compile(r"^ *(?:from|import) ([\w.]+)", re.MULTILINE)


def _makers() -> list[Path]:
    """A change to any of these changes every pack."""
    return [Path(__file__), Path(bytecode.__file__), node_modules() / "pyodide" / "package.json"]


def _standard_imports() -> list[str]:
    """Whatever the book's code imports from the standard library, commands aside."""
    names = set()
    for file in (file for package in BOOK for file in package.rglob("*.py")):
        if file.parent.name != "cli":
            names.update(_IMPORT.findall(file.read_text(encoding="utf-8")))
    return sorted(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def _unzip(archive: Path, tree: Path) -> list[str]:
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(tree)
        return sorted(name for name in opened.namelist() if not name.endswith("/"))


def _names(tree: Path) -> list[str]:
    return [file.relative_to(tree).as_posix() for file in files_in(tree)]


def _module(name: str) -> str | None:
    """The module that a file is, such as "numpy.random" for "numpy/random/__init__.py"."""
    if not name.endswith((".py", ".pyc", ".so")) or "__pycache__" in name:
        return None
    return name.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _compile(tree: Path, wanted: set[str], home: str) -> None:
    sources = [name for name in _names(tree) if name.endswith(".py") and _module(name) in wanted]
    bytecode.compile_files(tree, [(name, f"{name}c") for name in sources], home)


def _split(
    folder: Path,
    library: str,
    tree: Path,
    names: list[str],
    first: set[str],
    used: set[str],
    home: str,
) -> None:
    """Write a library's packs, with bytecode in place of source wherever there is some."""
    packs: dict[str, list[str]] = {}
    # A library that nothing has imported is not worth splitting.
    whole = first.isdisjoint(map(_module, names))
    for name in names:
        module = _module(name)
        # Pyodide would read a wheel's metadata at every start, and then refuse to make a snapshot.
        is_data = module is None and ".dist-info/" not in name
        later = "-more" if module in used else "-rest"
        pack = library if whole or is_data or module in first else library + later
        packs.setdefault(pack, []).append(f"{name}c" if (tree / f"{name}c").exists() else name)
    for pack, members in packs.items():
        _write(folder / f"{pack}.pack", tree, members, home)


def _write(pack: Path, tree: Path, names: list[str], home: str) -> None:
    files = {home + name: (tree / name).read_bytes() for name in names}
    index = json.dumps({path: len(content) for path, content in files.items()})
    pack.write_bytes(gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0))
