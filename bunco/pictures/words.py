"""Numbers as the book prints them."""

from typing import SupportsFloat

from bunco.estimate import Estimate


def percent(chance: SupportsFloat, places: int = 1) -> str:
    """A chance as a percentage that never passes the unlikely off as impossible.

    >>> percent(5 / 9), percent(1 / 216, 2), percent(1e-9), percent(0)
    ('55.6%', '0.46%', 'under 0.1%', '0%')
    """
    share, least = float(chance), 10.0 ** -(places + 2)
    if share in (0, 1):
        return f"{share:.0%}"
    if 0 < share < least / 2:
        return f"under {least:.{places}%}"
    if 1 - least / 2 < share < 1:
        return f"over {1 - least:.{places}%}"
    return f"{share:.{places}%}"


def with_margin(chance: SupportsFloat) -> str:
    """A percentage, and if it was simulated, its standard error (SE).

    >>> with_margin(Estimate.share(600, 1000)), with_margin(0.6)
    ('60.0% (SE 1.5%)', '60.0%')
    >>> with_margin(Estimate.share(6_000_000, 10_000_000))
    '60.00% (SE 0.02%)'
    """
    if not isinstance(chance, Estimate):
        return percent(chance)
    error = 100 * chance.stderr
    places = next((places for places in (1, 2, 3) if round(error, places)), 1)
    return f"{percent(chance, places)} (SE {error:.{places}f}%)"


def one_in(chance: SupportsFloat) -> str:
    """A chance as people say it.

    >>> one_in(1 / 1296), one_in(5 / 9), one_in(0)
    ('1 in 1,296', '1 in 1.8', 'never')
    """
    if float(chance) == 0:
        return "never"
    tries = 1 / float(chance)
    return f"1 in {tries:,.0f}" if tries >= 10 else f"1 in {tries:.2g}"


def plural(count: int, noun: str, nouns: str | None = None) -> str:
    """A count with its noun.

    >>> plural(1, "turn"), plural(2000, "die", "dice")
    ('1 turn', '2,000 dice')
    """
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"
