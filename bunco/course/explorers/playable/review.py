"""A finished game, split into luck and decisions.

Your chance of winning runs from its opening value to 0 or 1. A throw moves it up or down, by 0 on
average: that is luck. A move leaves it alone if it is the best, and otherwise lowers it.
"""

from dataclasses import dataclass
from itertools import accumulate

from bunco.course.explorers.kit import answer
from bunco.course.explorers.playable.cousins import Dice
from bunco.course.explorers.playable.game import YOU, Game, Happening
from bunco.games.farkle import Move
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart
from bunco.pictures.svg import WIDTH, Drawing
from bunco.pictures.words import percent, plural

_NO_COST = 1e-9


@dataclass(frozen=True)
class Mistake:
    """One of your moves that was not the best, made after so many `throws` of the game."""

    step: Happening
    move: Move
    throws: int

    @property
    def cost(self) -> float:
        return self.step.before.chance - self.step.chance

    def __str__(self) -> str:
        game = self.step.before
        yours, its = game.scores
        if game.rules.picks:
            holding = f"{game.in_hand:,} in hand and a throw of {listed(game.faces)}"
        else:
            holding = f"{game.in_hand + game.best.points} in hand"
        return (
            f"At {yours:,} to {its:,}, with {holding}, you chose to {_told(game, self.move)} "
            f"({percent(self.step.chance, 2)}). The best was to {_told(game, game.best)} "
            f"({percent(game.chance, 2)})."
        )


def listed(faces: Dice) -> str:
    """Dice in words.

    >>> listed((4,)), listed((1, 5, 5))
    ('a 4', '1, 5, 5')
    """
    return f"a {faces[0]}" if len(faces) == 1 else ", ".join(map(str, faces))


def luck(game: Game) -> float:
    """What all the throws, yours and the computer's, added to your chance."""
    throws = (step for step in game.steps if not isinstance(step.event, Move))
    return sum(step.chance - step.before.chance for step in throws)


def mistakes(game: Game) -> list[Mistake]:
    """Your mistakes, the costliest first."""
    found = [
        Mistake(step, step.event, throws)
        for step, throws in zip(game.steps, _throws(game), strict=True)
        if isinstance(step.event, Move) and step.before.player == YOU
    ]
    return sorted((m for m in found if m.cost > _NO_COST), key=lambda m: -m.cost)


def review(game: Game) -> str:
    """The story of the game, as HTML."""
    start, errors = game.steps[0].before.chance, mistakes(game)
    cost = sum(error.cost for error in errors)
    # Luck takes up the rounding, so that the figures on show add up to the result.
    dice = luck(game) + (start - round(start, 3)) - (cost - round(cost, 3))
    lead = (
        f"You began with a {percent(start)} chance. **Luck {'added' if dice > 0 else 'took away'} "
        f"{100 * abs(dice):.1f}** percentage points, and "
    )
    if errors:
        lead += f"**{plural(len(errors), 'decision')} cost you {_points(cost)}**."
        notes = [f"Your costliest mistake cost {_points(errors[0].cost)}. {errors[0]}"]
    else:
        lead += "**your decisions cost nothing**: every one was the best."
        notes = []
    rows = [("The start", f"{100 * start:.2f}"), ("Luck", f"{100 * luck(game):+.2f}")]
    rows += [(str(error), f"{-100 * error.cost:.2f}") for error in errors]
    return answer(
        lead,
        _chart(game, errors),
        _split(start, dice, cost),
        notes=notes,
        numbers=Table(["Part of the result", "Percentage points"], rows, wordy=True),
    )


def _points(cost: float) -> str:
    return f"{100 * cost:.1f}" if cost >= 0.0005 else "less than 0.1"


def _told(game: Game, move: Move) -> str:
    words = game.rules.words
    then = words.bank if move.banks else words.throw
    return f"keep {listed(move.kept)} and {then}" if game.rules.picks else then


def _throws(game: Game) -> list[int]:
    """For each step, how many throws there had been by its end."""
    return list(accumulate(int(not isinstance(step.event, Move)) for step in game.steps))


def _chart(game: Game, errors: list[Mistake]) -> Chart:
    throws = [0, *_throws(game)]
    chances = [game.steps[0].before.chance, *(step.chance for step in game.steps)]
    noun = f"{game.rules.words.throw}s"
    chart = Chart(
        f"Your chance of winning moves from {percent(chances[0])} to {percent(chances[-1])} over "
        f"{throws[-1]} {noun}, with {plural(len(errors), 'drop')} caused by your decisions.",
        x=(0, throws[-1]),
        y=(0, 1),
        xlabel=f"{noun.capitalize()}, by both players",
        ylabel="Your chance of winning",
    )
    chart.line(throws, chances, palette.BLUE, "Moved by luck", width=2)
    for error in errors:
        drop = error.step.before.chance, error.step.chance
        chart.line([error.throws] * 2, drop, palette.ORANGE, "Moved by a decision", width=5)
        chart.dots([error.throws], drop[1:], palette.ORANGE, radius=3.5)
    if errors:
        chart.mark(errors[0].throws, "Costliest")
    return chart


def _split(start: float, dice: float, cost: float) -> Drawing:
    """Bars laid end to end, from the opening chance to the result."""
    result = round(start + dice - cost)
    bars = [
        ("Start", 0, start, palette.GREY, percent(start)),
        ("Luck", start, start + dice, palette.BLUE, f"{100 * dice:+.1f}"),
        ("Decisions", start + dice, result, palette.ORANGE, f"−{100 * cost:.1f}"),
        ("Won" if result else "Lost", 0, result, palette.GREY, percent(result)),
    ]
    drawing = Drawing(
        ", ".join(f"{name} {words}" for name, *_, words in bars) + ".", 28 * len(bars)
    )
    left, scale = 84, (WIDTH - 150) / max(1, start + dice)
    for row, (name, one_end, other_end, color, words) in enumerate(bars):
        low, high = sorted((one_end, other_end))
        drawing.text(0, 28 * row + 14, name, "start")
        drawing.rect(left + scale * low, 28 * row + 5, max(1.5, scale * (high - low)), 18, color)
        drawing.text(WIDTH, 28 * row + 14, words.replace("-", "−"), "end", bold=True)
    return drawing
