"""`bunco`: the five headline figures, each saying how it was found."""

from __future__ import annotations

import json
import math
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Any, TypeAlias

from bunco._util.checks import MOST_TRIALS, generator, whole
from bunco._util.display import text
from bunco._util.fractions import written
from bunco.cli import flags
from bunco.estimate import Estimate
from bunco.night import Night
from bunco.pictures.words import plural
from bunco.round import Round
from bunco.rules import Rules
from bunco.simulate.dice import Dice
from bunco.simulate.nights import throws_at_table
from bunco.throw import Throw

# The type says how it was found: a Fraction is exact, an Estimate simulated, the rest computed.
Answer: TypeAlias = Fraction | Estimate | float | int

_MOST_NIGHTS = 100_000
_FEWEST_NIGHTS = 50
_THROWS_TO_SIMULATE = 4e8  # A few seconds' worth.
_ALIKE_COST = 20  # A throw with all dice alike takes as long to simulate as this many others.


@dataclass(frozen=True)
class _Figure:
    key: str
    label: str
    answer: Answer | ValueError
    base: str | None = None  # What a share is a share of, where there is a choice.


def add_arguments(parser: ArgumentParser) -> None:
    """Add the flags of the bare command."""
    parser.add_argument("--json", action="store_true", help="print JSON, with full fractions")
    parser.add_argument(
        "--target",
        type=int,
        metavar="FACE",
        help="the face that scores, for the throw and the round (default: the highest)",
    )
    flags.add_rules(parser)
    flags.add_night(parser)
    group = parser.add_argument_group("for a night that has to be simulated")
    group.add_argument(
        "--nights", type=int, metavar="N", help="how many to play (default: a few seconds' worth)"
    )
    group.add_argument("--seed", type=int, default=1, metavar="N", help="the dice (default 1)")


def run(args: Namespace) -> None:
    """Print the figures. One that has no answer says why, and the others still stand."""
    game = Round(flags.rules_from(args), args.target)
    # Bad flags are errors even where the rules leave them nothing to do.
    night = flags.night_from(args, Rules())
    generator(args.seed)
    if args.nights is not None:
        whole("nights", args.nights, 1, MOST_TRIALS)

    throw = Throw(game.rules, game.target)
    first = "pair" if game.rules.teams == 2 else "team"
    ties = _Ties(night, game.rules, args.nights, args.seed)
    tied = "The Bunco prize is tied"
    figures = [
        _Figure("bunco", "A throw is a Bunco", throw.plain.chance("bunco")),
        _Figure("blank", "A throw scores nothing", throw.points.plain.pmf(0)),
        _Figure("median_turns", "The median round", _attempt(lambda: game.turns.median())),
        _Figure("first_team_wins", f"The starting {first} wins", _attempt(partial(_first, game))),
        _Figure("tied_given_bunco", tied, ties.given_bunco, "nights with a Bunco"),
        _Figure("tied", tied, ties.of_all, "all nights"),
    ]
    if args.json:
        settings = {name: value for name, value in asdict(night).items() if name != "rules"}
        report = {
            "rules": {name: getattr(game.rules, name) for name in flags.RULES},
            "target": game.target,
            "night": settings,
            "simulation": {"nights": ties.nights, "seed": args.seed} if ties.nights else None,
            "figures": {figure.key: _record(figure) for figure in figures},
        }
        print(json.dumps(report, indent=2, default=str, allow_nan=False))
        return
    print(f"{game.rules}, target {game.target}; {night}\n")
    print(_lines(figures))
    if ties.nights:
        print(f"\nNights simulated: {ties.nights:,}, with seed {args.seed}. Intervals are 95%.")


class _Ties:
    """Both shares of tied nights: solved where that can be done, and otherwise simulated."""

    def __init__(self, night: Night, rules: Rules, nights: int | None, seed: int) -> None:
        self.nights = 0
        self.of_all: Answer | ValueError
        self.given_bunco: Answer | ValueError
        try:
            night = replace(night, rules=rules)
            try:
                result: Any = night.solve()
            except ValueError:
                result = night.simulate(nights or _affordable(night), seed)
                self.nights = result.nights
        except ValueError as refusal:
            self.of_all = self.given_bunco = refusal
        else:
            self.of_all = result.tied["buncos"]
            self.given_bunco = _attempt(lambda: result.tied_given_bunco)


def _affordable(night: Night) -> int:
    """A round number of nights, set by the rules and not by a clock, so that runs repeat."""
    dice = Dice(night.rules)
    alike = max(sum(ways[dice.ordinary :]) / sum(ways) for ways in dice.ways)
    throws = night.tables * night.rounds * max(50, throws_at_table(night, dice))
    throws *= 1 + _ALIKE_COST * alike
    nights = int(float(f"{_THROWS_TO_SIMULATE / throws:.1g}"))
    if nights < _FEWEST_NIGHTS:
        raise ValueError("a night this long is slow to simulate; give --nights N to play some")
    return min(nights, _MOST_NIGHTS)


def _first(game: Round) -> Answer:
    try:
        return game.plain.wins()[0]
    except ValueError:
        return float(game.wins()[0])


def _attempt(question: Callable[[], Answer]) -> Answer | ValueError:
    try:
        return question()
    except ValueError as refusal:
        return refusal


def _method(answer: Answer) -> str:
    if isinstance(answer, Estimate):
        return "simulated"
    return "exact" if isinstance(answer, Fraction) else "computed"


def _record(figure: _Figure) -> dict[str, object]:
    answer = figure.answer
    record: dict[str, object] = {"base": figure.base} if figure.base else {}
    if isinstance(answer, ValueError):
        return {"value": None, "method": None, **record, "reason": str(answer)}
    if isinstance(answer, Fraction):
        record["fraction"] = written(answer)
    if isinstance(answer, Estimate):
        record |= {"stderr": answer.stderr, "interval": answer.interval()}
    value = answer if isinstance(answer, int) else float(answer)
    return {"value": value, "method": _method(answer), **record}


def _lines(figures: list[_Figure]) -> str:
    """A row for each figure, in columns: what it is, how it was found, and its value."""
    rows, last = [], None
    for figure in figures:
        answer = figure.answer
        repeated = last is not None and last.label == figure.label
        if isinstance(answer, ValueError):
            method, value = (
                "no answer",
                f"of {figure.base}: {answer}" if figure.base else str(answer),
            )
        else:
            method, value = _method(answer), _in_words(figure.key, answer, figure.base)
        rows.append(f"{'' if repeated else figure.label:<25}{method:<11}{value}")
        last = figure
    return "\n".join(rows)


def _in_words(key: str, answer: Answer, base: str | None) -> str:
    if isinstance(answer, int):
        return plural(answer, "turn")
    words = _percent(float(answer)) + (f" of {base}" if base else "")
    if isinstance(answer, Estimate):
        return f"{words} ({' to '.join(map(_percent, answer.interval()))})"
    if not isinstance(answer, Fraction) or answer.denominator == 1:
        return words
    if key == "bunco" and answer.numerator == 1 and answer.denominator < 10**12:
        return f"1 in {text(answer.denominator)} ({words})"
    return f"{words} ({answer})" if answer.denominator < 10**12 else words


def _percent(share: float) -> str:
    """A share to a tenth of a point, or more finely where that would round it to 0 or 100."""
    nearest_end = 100 * min(share, 1 - share)
    places = max(1, 1 - math.floor(math.log10(nearest_end))) if nearest_end > 0 else 0
    return f"{share:.{places}%}" if places < 10 or share > 0.5 else f"{100 * share:.1e}%"
