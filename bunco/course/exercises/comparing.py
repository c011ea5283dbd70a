"""Compare what a student's function returned with what was expected, and put both into words."""

import math
import numbers
import sys
from collections.abc import Iterator, Mapping, MutableSequence, Sequence, Set, ValuesView
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any

_FLOAT_ERROR = 1e-9
_DUST = 1e-12
_LONGEST_GENERATOR = 100_000
_MOST_ITEMS = 12
_MOST_LETTERS = 200


def plain(value: Any) -> Any:
    """A numpy or sympy value as Python's own, so that the choice of library does not matter."""
    if hasattr(value, "tolist") and not isinstance(value, type):
        return value.tolist()
    if isinstance(value, numbers.Rational) and not isinstance(value, int):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, Decimal):
        return float(value)
    # A value can be sympy's only if sympy is loaded, and loading it is slow.
    sympy = sys.modules.get("sympy")
    if sympy and isinstance(value, sympy.Basic):
        if value is sympy.true or value is sympy.false:
            return bool(value)
        if value.is_number and value.is_real:
            return float(value)
        for theirs, ours in (sympy.Tuple, tuple), (sympy.FiniteSet, set), (sympy.Dict, dict):
            if isinstance(value, theirs):
                return ours(value)
    return value


def taken(result: Any) -> Any:
    """A copy of a result in plain values, which the function's next call cannot change.

    >>> taken({"rolls": (n * n for n in range(3))})
    {'rolls': [0, 1, 4]}
    """
    result = plain(result)
    if isinstance(result, Mapping):
        return {key: taken(value) for key, value in result.items()}
    if isinstance(result, Set):
        return set(result)
    if isinstance(result, Iterator):
        result = list(islice(result, _LONGEST_GENERATOR))
    if isinstance(result, tuple):
        return tuple(map(taken, result))
    if isinstance(result, MutableSequence | ValuesView):
        return list(map(taken, result))
    return result


def dust(expected: Any, within: float) -> float:
    """The size below which a float is only rounding error, and is shown as 0.

    That is no size at all if the right results hold a number so small, and mean it.
    """
    if isinstance(expected, dict | list | tuple):
        parts = expected.values() if isinstance(expected, dict) else expected
        return min((dust(part, within) for part in parts), default=_DUST)
    tiny = isinstance(expected, float | Fraction) and within < abs(float(expected)) < _DUST
    return 0 if tiny else _DUST


def kind(value: Any) -> str:
    """What sort of thing this is, in a beginner's words."""
    kinds: list[tuple[Any, str]] = [
        (bool, "True or False"),
        (numbers.Real, "a number"),
        (str, "text"),
        (Mapping, "a dictionary"),
        (Set, "a set"),
        (Sequence, "a list"),
    ]
    value = plain(value)
    other = "a function" if callable(value) else f"a value of type {type(value).__name__}"
    return next((name for sort, name in kinds if isinstance(value, sort)), other)


def same(got: Any, expected: Any, within: float) -> bool:
    """Are these equal, but for rounding error or `within`, number by number?

    >>> same([0.1 + 0.2, 1], (Fraction(3, 10), 1), within=0)
    True
    """
    got, expected = plain(got), plain(expected)
    if _is_whole(got) and _is_whole(expected):
        return bool(abs(got - expected) <= within)
    if isinstance(got, numbers.Real) and isinstance(expected, numbers.Real):
        # No relative error is small enough beside zero.
        margin = within or (0 if expected else _DUST)
        try:
            return math.isclose(got, expected, rel_tol=_FLOAT_ERROR, abs_tol=margin)
        except OverflowError:
            return False
    if kind(got) != kind(expected):
        return False
    if kind(expected) == "a dictionary":
        keys = got.keys() == expected.keys()
        return bool(keys) and all(same(got[key], expected[key], within) for key in expected)
    if kind(expected) == "a list":
        pairs = zip(got, expected, strict=False)
        return len(got) == len(expected) and all(same(*pair, within) for pair in pairs)
    return bool(got == expected)


def _is_whole(value: Any) -> bool:
    return isinstance(value, numbers.Rational) and value.denominator == 1


def difference(got: Any, expected: Any, within: float) -> str:
    """Where two unequal values part, if that is not plain at a glance."""
    got, expected = plain(got), plain(expected)
    if kind(got) != kind(expected):
        return f"That is {kind(got)}, and this step asks for {kind(expected)}."
    if kind(expected) == "a dictionary":
        if missing := [key for key in expected if key not in got]:
            return f"It has no entry for {written(missing[0])}."
        if extra := [key for key in got if key not in expected]:
            return f"It should have no entry for {written(extra[0])}."
        places = list(expected)
    elif kind(expected) == "a list":
        if len(got) != len(expected):
            return f"Its length is {len(got)}, and should be {len(expected)}."
        places = list(range(len(expected)))
    elif kind(expected) == "a number" and same(got, expected, abs(expected) / 1000):
        return "That is close. If you rounded along the way, keep every digit."
    else:
        return ""
    at = next(place for place in places if not same(got[place], expected[place], within))
    has, wanted = written(got[at]), written(expected[at])
    if has == wanted:  # They part after the digits that are shown.
        return difference(got[at], expected[at], within)
    return f"At [{written(at)}] it has {has} for {wanted}."


def written(value: Any, dust: float = 0, depth: int = 0) -> str:
    """A value, short enough to read and the same on any machine.

    >>> written({"blank": Fraction(5, 9), "rest": [4 / 9]})
    "{'blank': 5/9, 'rest': [0.444444]}"
    """
    value = plain(value)
    if isinstance(value, numbers.Rational) and not isinstance(value, bool):
        top, bottom = int(value.numerator), int(value.denominator)
        if abs(top) > bottom * 10**_MOST_LETTERS:
            return "a huge number"
        return str(value) if bottom < 10**6 else f"{top / bottom:.6g}"
    if isinstance(value, float):
        return "0" if abs(value) <= dust else f"{value:.6g}"
    if kind(value) in ("a dictionary", "a set", "a list") and not isinstance(value, range):
        return _written_items(value, dust, depth + 1) if depth < 3 else "…"
    text = "…" if value is ... else repr(value)
    if " at 0x" in text.lower():
        return str(getattr(value, "__name__", type(value).__name__))
    return text if len(text) <= _MOST_LETTERS else text[:_MOST_LETTERS] + "…"


def _written_items(value: Any, dust: float, depth: int) -> str:
    """The first few items of a dictionary, a set or a list, in their brackets."""
    order = sorted(value, key=written) if isinstance(value, Set) else value
    first = list(islice(order, _MOST_ITEMS))
    if isinstance(value, Mapping):
        items = [
            f"{written(key, dust, depth)}: {written(value[key], dust, depth)}" for key in first
        ]
    else:
        items = [written(item, dust, depth) for item in first]
    if len(value) > _MOST_ITEMS:
        items.append(f"… {len(value):,} in all")
    left, right = "()" if isinstance(value, tuple) else "[]" if kind(value) == "a list" else "{}"
    lone_comma = "," if isinstance(value, tuple) and len(value) == 1 else ""
    return f"{left}{', '.join(items)}{lone_comma}{right}"
