"""Answers looked up by name, such as `tied["wins"]`."""

from typing import NoReturn, TypeVar

from bunco._util.checks import shown

_Answer = TypeVar("_Answer")


class NoSuchAnswer(KeyError, ValueError):
    """A KeyError, as from any dict, and a ValueError, as from any other bad value."""

    __str__ = ValueError.__str__  # KeyError's would put the sentence in quotes.


class Answers(dict[str, _Answer]):
    """A dict whose error for a missing name says which names it has.

    >>> Answers("prize", {"wins": 0.4, "losses": 0.4})["win"]
    Traceback (most recent call last):
    bunco._util.answers.NoSuchAnswer: prize must be one of 'wins', 'losses', not 'win'
    """

    def __init__(self, field: str, answers: dict[str, _Answer], advice: str = "") -> None:
        super().__init__(answers)
        self._field, self._advice = field, advice

    def __missing__(self, name: object) -> NoReturn:
        if self:
            allowed = ("one of " if len(self) > 1 else "") + ", ".join(map(repr, self))
            problem = f"{self._field} must be {allowed}, not {shown(name)}"
        else:
            problem = f"no {self._field} has an answer here"
        raise NoSuchAnswer(f"{problem}; {self._advice}" if self._advice else problem)
