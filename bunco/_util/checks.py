"""Checks on what users pass in. Each error names the field, the value and what is allowed."""

from __future__ import annotations

import math
import reprlib
from collections.abc import Callable, Iterable, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Rational, Real
from typing import TYPE_CHECKING, Any

from bunco._util.floats import as_float32, meant, precision

if TYPE_CHECKING:
    import numpy as np

MOST_TRIALS = 10**9  # Rounds, nights or games in one simulation.
_ROUNDINGS = 8  # How much dust a chance may carry.
_SLOPPIEST = 1e-9  # How far from 1 chances may add up.


def shown(value: object) -> str:
    """A value as an error message quotes it: short, and on one line."""
    try:
        return " ".join(reprlib.repr(value).splitlines())
    except ValueError:  # Python declines to print an integer of thousands of digits.
        return "a number too long to print"


def whole(name: str, value: object, low: int, high: int, instead: str = "") -> int:
    """A whole number from low to high. `instead` says what to do if it is too high."""
    advice = ""
    if isinstance(value, bool) or not isinstance(value, int | Integral):
        error: type[Exception] = TypeError
    elif low <= int(value) <= high:
        return int(value)
    else:
        error, advice = ValueError, f"; {instead}" if instead and int(value) > high else ""
    allowed = f"a whole number from {low:,} to {high:,}"
    raise error(f"{name} must be {allowed}, not {shown(value)}{advice}")


def trials(n: object) -> int:
    """How many rounds, nights or games to simulate."""
    return whole("n", n, 1, MOST_TRIALS, "try several runs, each with a seed of its own")


def checked_turns(name: str, value: object) -> int:
    """A length of round to ask about."""
    return whole(name, value, 0, 10**18)


def checked_bounds(more_than: object, at_most: object) -> tuple[int, int | None]:
    """Bounds on a round's turns, between which some length lies."""
    low = checked_turns("more_than", more_than)
    high = None if at_most is None else checked_turns("at_most", at_most)
    if high is not None and high <= low:
        raise ValueError(f"at_most must be above more_than, which is {low:,}, not {high:,}")
    return low, high


def flag(name: str, value: object) -> bool:
    """True or False, and nothing that merely behaves like them."""
    if type(value).__name__ != "bool":  # By name, so that numpy's passes without being imported.
        raise TypeError(f"{name} must be True or False, not {shown(value)}")
    return bool(value)


def choice(name: str, value: object, options: Iterable[str]) -> str:
    """One of a few words."""
    options = list(options)
    if isinstance(value, str) and value in options:
        return str(value)
    error = ValueError if isinstance(value, str) else TypeError
    raise error(f"{name} must be one of {', '.join(map(repr, options))}, not {shown(value)}")


def number(name: str, value: Any, low: float = -math.inf, high: float = math.inf) -> Fraction:
    """A finite number from low to high, with a float read as it was meant: 0.1 is 1/10."""
    if high < math.inf:
        allowed = f"a number from {low:g} to {high:g}"
    else:
        allowed = "a finite number" + (f", {low:g} or more" if low > -math.inf else "")
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        raise TypeError(f"{name} must be {allowed}, not {shown(value)}")
    exact = None
    if isinstance(value, Rational):
        exact = Fraction(int(value.numerator), int(value.denominator))
    elif math.isfinite(value):
        exact = meant(value)
    if exact is None or not low <= exact <= high:
        raise ValueError(f"{name} must be {allowed}, not {shown(value)}")
    return exact


def chances_in(values: Iterable[Any], whose: str = "", *, exact: bool = False) -> list[Any]:
    """Chances that add up to 1. They are floats if any was, unless `exact` asks for Fractions.

    Floats are forgiven their rounding dust, such as that of 1 - 0.8 - 0.2.
    """
    values, within = list(values), _SLOPPIEST
    if not exact and all(isinstance(p, float) and (p == 0 or 1e-15 < p <= 1) for p in values):
        chances, total = values, math.fsum(values)
    else:
        floats = list(filter(_is_float, values))
        dust = _ROUNDINGS * max(map(precision, floats), default=0)
        within = max(within, dust * len(values) ** 0.5)
        chances = [_chance(f"each chance{whose}", p, dust) for p in values]
        if floats and sum(p for p in chances if p > dust) == 1:
            # Dust has few digits in binary, which tells it from a chance that is really tiny.
            specks = {meant(p) for p in floats if 0 < p <= dust and float(p) * 2**64 % 1 == 0}
            chances = [p * (p not in specks) for p in chances]
        if floats and not exact:
            chances = list(map(as_float, chances))
        total = sum(chances)
    if abs(total - 1) > within:
        if narrow := as_float32(values):
            return chances_in(narrow, whose, exact=exact)
        raise ValueError(f"the chances{whose} must add up to 1, not {float(total):.10g}")
    return [p / total for p in chances] if abs(total - 1) > (0 if exact else 1e-12) else chances


def as_float(chance: Any) -> float:
    """A chance as a float. One that is too small for a float still counts as possible."""
    return (float(chance) or math.ulp(0)) if chance else 0.0


def _is_float(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, Rational)


def _chance(name: str, value: Any, dust: float) -> Fraction:
    if _is_float(value) and -dust <= value <= 1 + dust:
        return min(max(Fraction(0), meant(value, _ROUNDINGS)), Fraction(1))
    return number(name, value, 0, 1)


def function(name: str, value: object, example: str) -> None:
    """Something that can be called."""
    if not callable(value):
        raise TypeError(f"{name} must be a function, such as {example}, not {shown(value)}")


def asked(func: Callable[..., Any], *args: object) -> Any:
    """Call a reader's function. If it fails, the error shows what it was asked."""
    try:
        return func(*args)
    except Exception as error:
        raise ValueError(f"{call(func, *args)} raised {type(error).__name__}: {error}") from error


def call(func: object, *args: object) -> str:
    """A call as it would be written: straights((1, 2, 3), 6)."""
    return f"{named(func)}({', '.join(map(shown, args))})"


def named(func: object) -> str:
    """A function's name, without its address in memory."""
    return str(getattr(func, "__name__", type(func).__name__))


def several(name: str, values: Any, count: int, each: str) -> tuple[Any, ...]:
    """A sequence of exactly `count` things, as `each` describes them."""
    message = f"{name} must list {each} ({count} in all), not "
    is_sized = hasattr(values, "__len__") and getattr(values, "ndim", 1) > 0
    if isinstance(values, str | bytes | Mapping | Set) or not is_sized:
        raise TypeError(message + shown(values))
    if len(values) != count:
        raise ValueError(message + shown(values))
    return tuple(values)


def generator(seed: object) -> np.random.Generator:
    """A source of chance from a whole number, a numpy Generator, or None for a fresh one."""
    import numpy as np

    if seed is None or isinstance(seed, np.random.Generator):
        return np.random.default_rng(seed)
    message = "seed must be a whole number (0 or more), a numpy Generator or None, not "
    if isinstance(seed, bool) or not isinstance(seed, Integral):
        raise TypeError(message + shown(seed))
    if int(seed) < 0:
        raise ValueError(message + shown(seed))
    return np.random.default_rng(int(seed))
