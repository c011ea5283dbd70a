"""What Python does before its first job: first what a snapshot may hold, then what it may not."""

import gc
import importlib
import pkgutil
import random
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import PathFinder

from .packs import PackFinder

# A part is one of the wheels' packs, or "everything" for the snapshot that suits every page.
IMPORTS = {"numpy": "numpy", "numpy-more": "numpy.random"}
EXPLORED = ["course.explorers", "solve", "simulate"]


def prepare(*parts: str) -> None:
    """Import what the first job would."""
    gc.disable()
    for name in "worker.dispatch", "worker.jobs", *filter(None, map(IMPORTS.get, parts)):
        importlib.import_module(name)
    if "everything" in parts:
        for name in "numpy.ma", "bunco.course.exercises", *_modules(*EXPLORED):
            with suppress(ImportError):  # It needs a pack that is fetched on demand.
                importlib.import_module(name)
    gc.freeze()
    gc.enable()


def _modules(*packages: str) -> Iterator[str]:
    for name in packages:
        package = importlib.import_module(f"bunco.{name}")
        for module in pkgutil.iter_modules(package.__path__, f"bunco.{name}."):
            yield module.name


def begin(packs: object) -> None:
    """Get ready for jobs. Without new seeds, every resumed Python would throw the same dice."""
    random.seed()
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()
    sys.meta_path.insert(sys.meta_path.index(PathFinder), PackFinder(packs))
