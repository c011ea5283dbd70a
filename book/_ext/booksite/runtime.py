"""Python for the browser, in python/. Each name there holds a fingerprint, so editions share it."""

import json
import re
import shutil
import sys
from functools import cache
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

import bunco

from . import packs
from .downloads import ROOT, cached, fingerprint, node_modules, run

PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
# Python cannot start without these packs.
AT_START = ["standard", "book"]

_BOOT = [ROOT / "book" / "_static" / "live" / name for name in ("boot.js", "snapshot.js")]

_USES_PYTHON = re.compile(r'class="cell[ "]|<form|data-script=|type="module"')

_IMPORTS = """
import sys
from bunco.course.explorers import find
next(iter(find(sys.argv[1]).answers({})))
print(*sys.modules)
"""


def install(app: Sphinx) -> None:
    """Fill python/, and write the manifest that tells the worker what is where."""
    if app.builder.format != "html":
        return
    folder = Path(app.outdir, "python")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, source in _sources().items():
        shutil.copy(source, folder / files()[name])
    lock = json.loads((node_modules() / "pyodide" / "pyodide-lock.json").read_bytes())
    manifest = {
        "files": files(),
        "sizes": {name: source.stat().st_size for name, source in _sources().items()},
        "atStart": AT_START,
        "standard": packs.STANDARD.rstrip("/"),
        "pyodide": lock["info"],
        "snapshot": snapshot(),
        "modules": {pack: " ".join(modules) for pack, modules in _on_demand().items()},
    }
    script = Path(app.outdir, "_static", "runtime", "manifest.js")
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(f"export default {json.dumps(manifest)};\n", encoding="utf-8")


@cache
def files() -> dict[str, str]:
    """The name in python/ of each pack and each of Pyodide's files."""
    return {
        name: f"{source.stem}-{fingerprint(source)}{source.suffix}"
        for name, source in _sources().items()
    }


def snapshot() -> str:
    """The name under which a device keeps its image of a started Python."""
    return f"snapshot-{fingerprint(*files().values(), *_BOOT)}"


def pin_of(library: str) -> str:
    """The browser's version of a library, as "numpy==version"."""
    return next(pin for pin in _wheels() if pin.startswith(f"{library}=="))


def kept_by(page: str) -> list[str]:
    """The files in python/ that a page may come to need, given its HTML."""
    if "python-packs" not in page:
        return []
    unwanted = [
        pin.partition("==")[0] for pin, sign in _wheels().items() if not re.search(sign, page)
    ]
    library = {file: re.sub("-(more|rest)$", "", name) for name, file in files().items()}
    return [f"python/{file}" for file in library if library[file] not in unwanted]


def announce(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    """Tell a page that uses Python which packs its explorers will ask for, to fetch them early."""
    body = context.get("body") or context.get("form", "")
    if _USES_PYTHON.search(body + context.get("metatags", "")):
        # A notebook's own explorer starts with its data-sources, and is not looked up.
        explorers = re.findall(r'<form class="explorer" data-explorer="(\w+)"', body)
        wanted = {pack for explorer in explorers for pack in _needed_by(explorer)}
        context["python_packs"] = " ".join(sorted(wanted))


def _needed_by(explorer: str) -> set[str]:
    """The wheels' packs that an explorer's first answer loads."""

    def fill(folder: Path) -> None:
        loaded = run([sys.executable, "-c", _IMPORTS, explorer], f"{explorer} failed.", ROOT)
        (folder / "modules").write_text(loaded, encoding="utf-8")

    # Only speed depends on this, so it is not worked out afresh for every change to the package.
    source = Path(bunco.__file__).with_name("course") / "explorers" / f"{explorer}.py"
    loaded = set((cached(explorer, fill, source) / "modules").read_text(encoding="utf-8").split())
    return {
        pack
        for pack, modules in _on_demand().items()
        if not pack.startswith(tuple(AT_START)) and loaded.intersection(modules)
    }


@cache
def _wheels() -> dict[str, str]:
    """Each pin in wheels.txt, with the sign that a page may need it."""
    lines = (ROOT / "book" / "_ext" / "wheels.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.partition("#")[0].split() for line in lines)
    return {row[0]: "".join(row[1:]) for row in rows if row}


@cache
def _sources() -> dict[str, Path]:
    standard = packs.standard_library(pin_of("numpy"), pin_of("latex2mathml"))
    folders = standard, packs.book(), packs.wheels(list(_wheels()))
    return {name: node_modules() / "pyodide" / name for name in PYODIDE_FILES} | {
        pack.stem: pack for folder in folders for pack in sorted(folder.glob("*.pack"))
    }


@cache
def _on_demand() -> dict[str, list[str]]:
    """The packs that are fetched by importing one of their modules."""
    return {
        name: packs.modules(source)
        for name, source in _sources().items()
        if source.suffix == ".pack" and name not in AT_START
    }
