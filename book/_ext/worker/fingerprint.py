"""Tells whether anything in a set of variables has changed, however deep inside."""

import hashlib
import pickle
from functools import cache, cached_property
from types import FunctionType, MappingProxyType, ModuleType, SimpleNamespace
from typing import Any

from bunco.course.exercises import Step

# These hold none of the reader's data, so it is enough that they are the same objects.
_FIXED = ModuleType, Step, property, cached_property, staticmethod, classmethod
_CACHED: Any = type(cache(print))


def fingerprint(values: object) -> bytes | None:
    """A hash of everything that the values hold, or None if that cannot be known.

    A generator or an open file, for example, does not say how far it has gone.
    """
    digest = hashlib.sha256()
    try:
        _Reader(SimpleNamespace(write=digest.update)).dump(values)
    except Exception:
        return None
    return digest.digest()


class _Reader(pickle.Pickler):
    """Pickle saves only the name of a function or a class. This also reads what they hold."""

    def reducer_override(self, value: Any) -> Any:
        held: object
        if isinstance(value, _FIXED):
            held = None
        elif isinstance(value, MappingProxyType):
            held = dict(value)
        elif isinstance(value, FunctionType) and _is_made_here(value):
            closure = [cell.cell_contents for cell in value.__closure__ or ()]
            held = value.__defaults__, value.__kwdefaults__, closure, vars(value)
        elif isinstance(value, type) and value.__module__ == "__main__":
            own = {name: part for name, part in vars(value).items() if name[:2] != "__"}
            held = value.__bases__, {name: own[name] for name in own if name != "_abc_impl"}
        elif isinstance(value, _CACHED) and value.__module__ == "__main__":
            held = tuple(value.cache_info()), value.__wrapped__
        else:
            return NotImplemented
        return int, (id(value),), held


def _is_made_here(function: FunctionType) -> bool:
    """Is it the reader's, or one that a library made on request?"""
    return function.__module__ == "__main__" or "<" in function.__qualname__
