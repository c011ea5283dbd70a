"""The explorers: one module each, holding a view and its controls as `explorer`."""

import importlib
import pkgutil

from bunco.course.explorers.kit import Choice, Explorer, Slider, Toggle

__all__ = ["Choice", "Explorer", "Slider", "Toggle", "every", "find"]


def _names() -> list[str]:
    modules = pkgutil.iter_modules(__path__)
    return sorted(m.name for m in modules if not m.ispkg)


def find(name: str) -> Explorer:
    """The explorer with this name."""
    if name not in _names():
        raise ValueError(f"there is no explorer called {name!r}; try one of {', '.join(_names())}")
    explorer: Explorer = importlib.import_module(f"{__name__}.{name}").explorer
    return explorer


def every() -> list[Explorer]:
    """All the explorers, by name."""
    return [find(name) for name in _names()]
